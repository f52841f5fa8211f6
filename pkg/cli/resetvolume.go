package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func resetVolumeCommand(o *options) *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "reset-volume [POOL/]AGENT",
		Short: "Let an agent whose volume has vanished start with a new, empty one",
		Long: `Let an agent whose volume has vanished start with a new, empty one. This takes the
volume's name out of the agent's Lease. It deletes nothing, and leaves alone a volume
that still exists and is the agent's.`,
		Example: "  kubectl agents reset-volume media-07 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.resetVolume(cmd.Context(), args[0], dryRun) },
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "Say what would be forgotten, and change nothing")
	return o.takeAgent(cmd)
}

// volumesReset is what reset-volume did.
type volumesReset struct {
	status.Name
	// Forgotten has the PersistentVolumes, by their names in the pod template.
	Forgotten map[string]string `json:"forgotten"`
	DryRun    bool              `json:"dryRun,omitempty"`
}

func (o *options) resetVolume(ctx context.Context, argument string, dryRun bool) error {
	s, err := o.survey(ctx, o.poolsStrictly, watch.ListHolders)
	if err != nil {
		return err
	}
	if s.listed.Unread.Has("Lease") || s.source.fromStatus {
		return errors.New("this edits the agent's Lease, which you may not read; ask an administrator to run it")
	}
	fleet := s.fleet()
	pool, name, err := findAgent(s.pools, fleet.View(), argument)
	if err != nil {
		return err
	}
	key := pool.Agent(name)
	result, cleared := volumesReset{Name: status.NameOf(key), DryRun: dryRun}, map[string]string{}
	if result.Forgotten, err = lostVolumes(ctx, s.api, fleet, key); err != nil {
		return err
	}
	for volume := range result.Forgotten {
		cleared[volume] = ""
	}
	if !dryRun {
		lease := fleet.Lease(fleet.VolumeRecord(key).LeaseName())
		if err := claim.NewClient(s.api, fleet.Ledger, o.clock).RecordVolumes(ctx, lease, cleared); err != nil {
			return err
		}
	}
	if o.output.structured() {
		return encode(o, result)
	}
	text := fmt.Sprintf("%s starts afresh, without %s.", name, labels.Set(result.Forgotten))
	if dryRun {
		text = fmt.Sprintf("%s would start afresh, without %s. This was a dry run, and nothing has changed.", name, labels.Set(result.Forgotten))
	}
	o.say(text)
	return nil
}

// lostVolumes returns those of an agent's recorded volumes that are gone, or are no longer marked as its own. It fails if there are none.
func lostVolumes(ctx context.Context, api kubernetes.Interface, fleet *status.Fleet, agent roster.AgentKey) (map[string]string, error) {
	recorded, lost := status.VolumesOf(fleet.Ledger, agent), map[string]string{}
	for name, volumeName := range recorded {
		volume, err := api.CoreV1().PersistentVolumes().Get(ctx, volumeName, metav1.GetOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("reading PersistentVolume %s: %w", volumeName, err)
		}
		if err != nil || !(volumes.Finder{Ledger: fleet}).Owns(volumes.Owner{Agent: agent, Volume: name}, volume) {
			lost[name] = volumeName
		}
	}
	switch {
	case len(recorded) == 0:
		return nil, fmt.Errorf("the Lease of %s records no volume, so there is nothing to reset", agent.Name)
	case len(lost) == 0:
		return nil, fmt.Errorf("%s still has %s; to give a volume up, stop the agent and remove the volume's annotation %s first", agent.Name, labels.Set(recorded), volumes.OwnerKey)
	}
	return lost, nil
}
