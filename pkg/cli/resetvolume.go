package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func resetVolumeCommand(o *options) *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "reset-volume [POOL/]AGENT",
		Short: "Let an agent that waits for its volume start with a new, empty one",
		Long: `Let an agent start with a new, empty volume if its own has vanished, if its node has
left the cluster, or if it waits for one that is an earlier namespace's or may be
another agent's. This writes to the agent's Lease, and marks a volume whose node has
gone as given up. It deletes nothing, and leaves alone a volume that the agent can use.`,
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
	unusable, givenUp, err := unusableVolumes(ctx, s.api, fleet, key)
	if err != nil {
		return err
	}
	result := volumesReset{Name: status.NameOf(key), Forgotten: map[string]string{}, DryRun: dryRun}
	for volume, names := range unusable {
		result.Forgotten[volume] = strings.Join(names, " or ")
	}
	if !dryRun {
		if err := claim.NewClient(s.api, fleet.Ledger, o.clock).ResetVolumes(ctx, key, unusable, givenUp); err != nil {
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

// unusableVolumes returns the volumes that keep an agent from starting, and those of them that must be marked as given up. It fails if there are none.
func unusableVolumes(ctx context.Context, api kubernetes.Interface, fleet *status.Fleet, agent roster.AgentKey) (map[string][]string, []*corev1.PersistentVolume, error) {
	objects, err := watch.ListStorage(ctx, api, agent.Pool.Namespace)
	if err != nil {
		return nil, nil, fmt.Errorf("reading the PersistentVolumes: %w", err)
	}
	storage, err := fit.StorageOf(objects)
	if err != nil {
		return nil, nil, err
	}
	nodes, err := api.CoreV1().Nodes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, nil, fmt.Errorf("reading the nodes: %w", err)
	}
	var all []*corev1.Node
	for i := range nodes.Items {
		all = append(all, &nodes.Items[i])
	}
	unusable, givenUp := volumes.Finder{Lookup: storage, Ledger: fleet}.Unusable(agent, slices.Values(all))
	if len(unusable) > 0 {
		return unusable, givenUp, nil
	}
	if recorded := status.VolumesOf(fleet.Ledger, agent); len(recorded) > 0 {
		return nil, nil, fmt.Errorf("%s still has %s; to give a volume up, stop the agent and remove the volume's annotation %s first", agent.Name, labels.Set(recorded), volumes.OwnerKey)
	}
	return nil, nil, fmt.Errorf("the Lease of %s records no volume, so there is nothing to reset", agent.Name)
}
