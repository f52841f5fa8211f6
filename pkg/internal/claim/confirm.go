package claim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// markedLister lists the marked volumes and claims live. One request serves all of its namespace who asked before it began.
type markedLister struct {
	begun atomic.Uint64

	mu        sync.Mutex
	answered  uint64
	namespace string
	answer    volumes.Marked
}

// ConfirmVolumes checks, live, those of an attempt's volumes of which the agent's Lease has no record. It must come before any is provisioned.
func (c *Client) ConfirmVolumes(ctx context.Context, a *Attempt) (err error) {
	a.confirmedAmong, err = c.confirmVolumes(ctx, a.Claim.AgentKey(), a.Volumes)
	return err
}

// confirmVolumes returns what was marked, if it has had to list that.
func (c *Client) confirmVolumes(ctx context.Context, agent roster.AgentKey, uses []volumes.Use) (volumes.Marked, error) {
	unrecorded, live, err := c.listForUnrecorded(ctx, agent, uses)
	for _, use := range unrecorded {
		err = cmp.Or(err, confirmUse(agent, use, live))
	}
	return live, err
}

// reconfirmVolumes is for an attempt that has claimed its Leases. Until then a restore could give the agent a volume, or another scheduler
// could record one under another name of the agent or its pool. Without a sign of that the first judgement stands, since the Leases have been rewritten.
func (c *Client) reconfirmVolumes(ctx context.Context, a *Attempt) error {
	agent := a.Claim.AgentKey()
	unrecorded, live, err := c.listForUnrecorded(ctx, agent, a.Volumes)
	for _, use := range unrecorded {
		if use.HasNewRival(agent, a.confirmedAmong, live) {
			err = cmp.Or(err, confirmUse(agent, use, live))
		}
	}
	return err
}

// listForUnrecorded returns the uses of which the agent's Lease has no record. It asks the API server only if there are any.
func (c *Client) listForUnrecorded(ctx context.Context, agent roster.AgentKey, uses []volumes.Use) (unrecorded []volumes.Use, live volumes.Marked, err error) {
	unrecorded = slices.DeleteFunc(slices.Clone(uses), func(use volumes.Use) bool { return use.IsRecorded(agent) })
	if len(unrecorded) == 0 {
		return nil, volumes.Marked{}, nil
	}
	if live, err = c.listMarked(ctx, agent.Pool.Namespace); err != nil {
		return nil, volumes.Marked{}, fmt.Errorf("looking for the agent's volumes: %w", err)
	}
	return unrecorded, live, nil
}

// confirmUse returns an error unless the use is the same by the live lists.
func confirmUse(agent roster.AgentKey, use volumes.Use, live volumes.Marked) error {
	later, why := use.Among(agent, live)
	if why != "" {
		return fmt.Errorf("%w: %s", ErrVolumesChanged, why)
	}
	if later.Source() != use.Source() {
		return fmt.Errorf("%w: its volume %s is %q", ErrVolumesChanged, use.Mount.Name, later.Source())
	}
	return nil
}

func (c *Client) listMarked(ctx context.Context, namespace string) (volumes.Marked, error) {
	lister := &c.marked
	asked := lister.begun.Load()
	lister.mu.Lock()
	defer lister.mu.Unlock()
	if lister.answered > asked && lister.namespace == namespace {
		return lister.answer, nil
	}
	request := lister.begun.Add(1)
	allVolumes, err := c.api.CoreV1().PersistentVolumes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return volumes.Marked{}, err
	}
	allClaims, err := c.api.CoreV1().PersistentVolumeClaims(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return volumes.Marked{}, err
	}
	var answer volumes.Marked
	for _, volume := range allVolumes.Items {
		if _, owned := volumes.OwnerOf(&volume); owned {
			answer.Volumes = append(answer.Volumes, &volume)
		}
	}
	for _, claim := range allClaims.Items {
		if len(volumes.AgentsOfClaim(&claim)) > 0 {
			answer.Claims = append(answer.Claims, &claim)
		}
	}
	lister.answered = request
	lister.namespace = namespace
	lister.answer = answer
	return answer, nil
}
