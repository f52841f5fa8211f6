package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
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
		Use:   "enable [POOL/]AGENT",
		Short: "Put a disabled agent back in its pool",
		Long: `Put a disabled agent back in its pool. This undoes disable: it takes spec.disabled out of the
agent's Agent, and deletes an Agent that disable has created, unless that has gained anything else.
If the AgentPool itself disables the agent, it sets spec.disabled to false instead.`,
		Example: "  kubectl agents enable media-042 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.setDisabled(cmd.Context(), args[0], false) },
	})
}

// switched is what disable or enable did to an Agent: Created, Patched, Deleted or None.
type switched struct {
	status.Name
	Disabled bool   `json:"disabled"`
	Object   string `json:"object,omitempty"`
	Action   string `json:"action"`
}

func (o *options) setDisabled(ctx context.Context, argument string, disabled bool) error {
	api, s, err := o.open(ctx)
	if err != nil {
		return err
	}
	if err := s.generate(ctx, api); err != nil {
		return err
	}
	pools, err := o.poolsStrictly(s.Roster)
	if err != nil {
		return err
	}
	pool, name, err := s.findSwitchable(pools, argument)
	if err != nil {
		return err
	}
	change := disabledChange{agent: pool.Agent(name), disabled: disabled, isAsWanted: isDisabledIn(pool, name) == disabled && !pool.IsFrozen(name)}
	result := switched{Name: status.NameOf(change.agent), Disabled: disabled, Action: actionNone}
	outcome := s.outcomes[pool.PoolKey]
	switch {
	case pool.Tenant == nil && change.isAsWanted:
	case pool.Tenant == nil:
		return fmt.Errorf("pool %s is in %s, which this does not edit. In that pool's agents, set disabled: %v in the entry of %s; for a member of a range, or a generated agent, add the entry {name: %[4]s, disabled: %[3]v}",
			pool, s.name, disabled, name)
	case status.HealthOf(outcome.Group.Pool.Status.Conditions).Reason == agentsv1.ReasonShadowed && s.fromStatus:
		return fmt.Errorf("pool %s is also in the scheduler's file, which wins; ask its administrator to set disabled: %v for %s there", pool, disabled, name)
	default:
		client, err := o.dynamicClient()
		if err != nil {
			return err
		}
		change.object = outcome.Agent(name)
		change.fallback = fallbackOf(s.Roster.File(), outcome.Group.Pool, change.object, name)
		if result.Object, result.Action, err = change.apply(ctx, client.Resource(resourcesource.AgentResource).Namespace(pool.Namespace)); err != nil {
			return err
		}
		for _, refusal := range outcome.Refusals() {
			if result.Action != actionNone && (refusal.Agent == name || refusal.Agent == "") {
				o.warn("this may have no effect while the object is refused: " + refusal.String())
			}
		}
	}
	if o.output.structured() {
		return encode(o, result)
	}
	o.say(describeSwitch(result, change.fallback))
	return nil
}

func describeSwitch(result switched, fallback fallback) string {
	state := "enabled"
	if result.Disabled {
		state = "disabled"
	}
	if result.Action == actionNone {
		return result.Agent + " is " + state + " already."
	}
	if result.Action == actionDeleted && fallback.isUndeclared {
		state = "gone, since its AgentPool no longer declares it"
	}
	return fmt.Sprintf("%s Agent %s/%s: %s is %s.", result.Action, result.Namespace, result.Object, result.Agent, state)
}

// fallback is what becomes of an agent if its Agent has no spec.disabled.
type fallback struct {
	// isKnown is false if the AgentPool or the Agent is invalid. The rest is then false too.
	isKnown    bool
	isDisabled bool
	// isUndeclared is set if the AgentPool does not have the agent.
	isUndeclared bool
}

// fallbackOf asks the compiler, since ranges, defaults and unset all have a say. The object may be nil.
func fallbackOf(file *roster.Roster, pool *resourcesource.Pool, object *resourcesource.Agent, name string) fallback {
	if object == nil {
		return fallback{}
	}
	compileWith := func(agents ...*resourcesource.Agent) *rostersource.Outcome {
		_, outcomes := rostersource.Compile(file, resourcesource.Groups([]*resourcesource.Pool{pool}, agents), "")
		return outcomes[pool.PoolOf()]
	}
	silent := new(*object)
	silent.Spec.Disabled = nil
	withSilent := compileWith(silent).InForce
	if withSilent == nil || withSilent.IsFrozen(name) {
		return fallback{}
	}
	return fallback{
		isKnown:      true,
		isDisabled:   isDisabledIn(withSilent, name),
		isUndeclared: !compileWith().InForce.Declares(name) && withSilent.GeneratorOf(name) == nil,
	}
}
