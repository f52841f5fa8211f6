package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

func disableCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:   "disable [POOL/]AGENT",
		Short: "Take an agent out of its pool, which evicts its holder",
		Long: `Take an agent out of its pool, which evicts its holder. This sets spec.disabled in the
agent's Agent, and creates one if there is none. For a pool of the file it says what to edit.`,
		Example: "  kubectl agents disable media-042 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.setDisabled(cmd.Context(), args[0], true) },
	})
}

func enableCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:     "enable [POOL/]AGENT",
		Short:   "Put a disabled agent back in its pool",
		Example: "  kubectl agents enable media-042 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.setDisabled(cmd.Context(), args[0], false) },
	})
}

// switched is what disable or enable did to an Agent: Created, Patched or None.
type switched struct {
	status.Name
	Disabled bool   `json:"disabled"`
	Object   string `json:"object,omitempty"`
	Action   string `json:"action"`
}

func (o *options) setDisabled(ctx context.Context, argument string, disabled bool) error {
	_, s, err := o.open(ctx)
	if err != nil {
		return err
	}
	pools, err := o.poolsStrictly(s.Roster)
	if err != nil {
		return err
	}
	pool, name, err := findAgent(pools, nil, argument)
	if err != nil {
		return err
	}
	word := map[bool]string{true: "disabled", false: "enabled"}[disabled]
	result, text := switched{Name: status.NameOf(pool.Agent(name)), Disabled: disabled, Action: "None"}, name+" is "+word+" already."
	switch {
	case pool.Tenant != nil && status.HealthOf(s.outcomes[pool.PoolKey].Group.Pool.Status.Conditions).Reason == agentsv1.ReasonShadowed && s.fromStatus:
		return fmt.Errorf("pool %s is also in the scheduler's file, which wins; ask its administrator to set disabled: %v for %s there", pool, disabled, name)
	case (pool.Find(name) == nil) == disabled && !pool.IsFrozen(name):
	case pool.Tenant == nil:
		return fmt.Errorf("pool %s is in %s, which this does not edit. In that pool's agents, set disabled: %v in the entry of %s; for a member of a range, add the entry {name: %[4]s, disabled: %[3]v}",
			pool, s.name, disabled, name)
	default:
		if result.Object, result.Action, err = o.writeAgent(ctx, s, pool.Agent(name), disabled); err != nil {
			return err
		}
		text = fmt.Sprintf("%s Agent %s/%s: %s is %s.", result.Action, pool.Namespace, result.Object, name, word)
		for _, refusal := range s.outcomes[pool.PoolKey].Refusals() {
			if refusal.Agent == name || refusal.Agent == "" {
				o.warn("this may have no effect while the object is refused: " + refusal.String())
			}
		}
	}
	if o.output.structured() {
		return encode(o, result)
	}
	o.say(text)
	return nil
}

func (o *options) writeAgent(ctx context.Context, s *source, key roster.AgentKey, disabled bool) (object, action string, err error) {
	client, err := o.dynamicClient()
	if err != nil {
		return "", "", err
	}
	agents := client.Resource(resourcesource.AgentResource).Namespace(key.Pool.Namespace)
	if existing := s.outcomes[key.Pool].Agent(key.Name); existing != nil {
		patch := fmt.Appendf(nil, `{"spec":{"disabled":%v}}`, disabled)
		_, err = agents.Patch(ctx, existing.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		return existing.Name, "Patched", err
	}
	// An Agent of another pool may have the name.
	for _, shared := range []bool{false, true} {
		agent := resourcesource.NewAgent(key, shared)
		agent.Spec.Disabled, object = &disabled, agent.Name
		fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(agent) // it is plain data
		if _, err = agents.Create(ctx, &unstructured.Unstructured{Object: fields}, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
			break
		}
	}
	return object, "Created", err
}
