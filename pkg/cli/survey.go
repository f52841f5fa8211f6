package cli

import (
	"context"

	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// survey is a live cluster, as far as a command has read it.
type survey struct {
	*fleet
	api    kubernetes.Interface
	source *source
	// pools is those that the command is about.
	pools []*roster.Pool
}

// survey loads the roster, chooses among its pools, and fetches what the command needs of them.
func (o *options) survey(ctx context.Context, choose func(*roster.Roster) ([]*roster.Pool, error),
	fetch func(context.Context, kubernetes.Interface, *roster.Roster, []*roster.Pool) (*objects, error),
) (*survey, error) {
	api, s, err := o.open(ctx)
	if err != nil {
		return nil, err
	}
	pools, err := choose(s.Roster)
	if err != nil {
		return nil, err
	}
	c, err := fetch(ctx, api, s.Roster, pools)
	if err != nil {
		return nil, err
	}
	return &survey{newFleet(s.Roster, c), api, s, pools}, nil
}
