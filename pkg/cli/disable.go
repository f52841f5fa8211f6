package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/client-go/kubernetes"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

func disableCommand(o *options) *cobra.Command {
	var patience patience
	cmd := o.takeAgent(&cobra.Command{
		Use:   "disable [POOL/]AGENT",
		Short: "Take an agent out of its pool, and wait until its holder has ended",
		Long: `Take an agent out of its pool, and wait until its holder has ended. It fails, and says why,
if something keeps the holder running. The agent stays disabled even then.

For a pool of the file this stores a lock-out in a Lease of the pool's namespace, which no edit or
rollback of the file undoes. For an AgentPool it sets spec.disabled in the agent's Agent, and
creates one if there is none.`,
		Example: "  kubectl agents disable media-042 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.disable(cmd.Context(), args[0], patience) },
	})
	cmd.Flags().BoolVar(&patience.waits, "wait", true, "Wait until the holder has ended")
	cmd.Flags().DurationVar(&patience.timeout, "timeout", 0, "How long to wait. 0 means the pod's grace period and a minute")
	return cmd
}

func enableCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:   "enable [POOL/]AGENT",
		Short: "Put a disabled agent back in its pool",
		Long: `Put a disabled agent back in its pool. This undoes disable. It ends a lock-out, takes spec.disabled out of
the agent's Agent, and deletes an Agent that disable has created, unless that has gained anything else.
If the AgentPool itself disables the agent, it sets spec.disabled to false instead.`,
		Example: "  kubectl agents enable media-042 -n video",
		RunE:    func(cmd *cobra.Command, args []string) error { return o.enable(cmd.Context(), args[0]) },
	})
}

// switched is what disable or enable did: Created, Patched or Deleted an Agent, LockedOut, Unlocked or None.
type switched struct {
	status.Name
	Disabled bool   `json:"disabled"`
	Object   string `json:"object,omitempty"`
	Action   string `json:"action"`

	fallback fallback
}

// openForSwitch returns the pools among which the agent is.
func (o *options) openForSwitch(ctx context.Context) (kubernetes.Interface, *source, []*roster.Pool, error) {
	api, s, err := o.open(ctx)
	if err == nil {
		err = s.generate(ctx, api)
	}
	if err == nil {
		err = o.lockOut(ctx, api, s)
	}
	if err != nil {
		return nil, nil, nil, err
	}
	pools, err := o.poolsStrictly(s.Roster)
	return api, s, pools, err
}

func (o *options) disable(ctx context.Context, argument string, patience patience) error {
	api, s, pools, err := o.openForSwitch(ctx)
	if err != nil {
		return err
	}
	pool, name, err := s.findSwitchable(pools, argument)
	if err != nil {
		return err
	}
	result := switched{Name: status.NameOf(pool.Agent(name)), Disabled: true, Action: actionNone}
	if pool.Tenant != nil {
		err = o.switchAgent(ctx, s, pool, &result)
	} else if isChanged, lockErr := o.setLockOut(ctx, api, s.Roster, pool.Agent(name), true); isChanged {
		result.Action = actionLockedOut
	} else {
		err = lockErr
	}
	if err == nil {
		err = o.printSwitch(result)
	}
	if err != nil || !patience.waits {
		return err
	}
	return o.awaitNoHolder(ctx, pool.Agent(name), patience.timeout)
}

func (o *options) enable(ctx context.Context, argument string) error {
	api, s, pools, err := o.openForSwitch(ctx)
	if err != nil {
		return err
	}
	pool, name, err := s.findSwitchable(pools, argument)
	agent, isOnlyLocked := s.findLockedOut(o.namespace(), argument)
	if err == nil {
		agent = pool.Agent(name)
	} else if !isOnlyLocked {
		return err
	}
	result := switched{Name: status.NameOf(agent), Action: actionNone}
	if pool == nil || pool.Tenant == nil || s.lockOuts[agent.Pool.Namespace].Of(s.Roster, agent) != nil {
		isChanged, err := o.setLockOut(ctx, api, s.Roster, agent, false)
		if err != nil {
			return err
		}
		if isChanged {
			result.Action = actionUnlocked
		}
	}
	switch {
	case pool == nil:
	case pool.Tenant != nil:
		if err := o.switchAgent(ctx, s, pool, &result); err != nil {
			return err
		}
	case isDisabledIn(pool.Unlocked(), name):
		return fmt.Errorf("%s is not locked out now, but is disabled in %s, which this does not edit. In the agents of pool %s, set disabled: false in its entry; "+
			"for a member of a range, or a generated agent, add the entry {name: %[1]s, disabled: false}", name, s.name, pool)
	}
	return o.printSwitch(result)
}

// switchAgent writes the Agent of a custom resource's agent as the result asks, and notes there what it has done.
func (o *options) switchAgent(ctx context.Context, s *source, pool *roster.Pool, result *switched) error {
	name := result.Agent
	outcome := s.outcomes[pool.PoolKey]
	if status.HealthOf(outcome.Group.Pool.Status.Conditions).Reason == agentsv1.ReasonShadowed && s.fromStatus {
		return fmt.Errorf("pool %s is also in the scheduler's file, which wins; ask its administrator to set disabled: %v for %s there", pool, result.Disabled, name)
	}
	client, err := o.dynamicClient()
	if err != nil {
		return err
	}
	change := disabledChange{agent: pool.Agent(name), disabled: result.Disabled, object: outcome.Agent(name)}
	change.isAsWanted = isDisabledIn(pool.Unlocked(), name) == result.Disabled && !pool.IsFrozen(name)
	change.fallback = fallbackOf(s.Roster.File(), outcome.Group.Pool, change.object, name)
	object, action, err := change.apply(ctx, client.Resource(resourcesource.AgentResource).Namespace(pool.Namespace))
	if err != nil || action == actionNone {
		return err
	}
	result.Object = object
	result.Action = action
	result.fallback = change.fallback
	for _, refusal := range outcome.Refusals() {
		if refusal.Agent == name || refusal.Agent == "" {
			o.warn("this may have no effect while the object is refused: " + refusal.String())
		}
	}
	return nil
}

func (o *options) printSwitch(result switched) error {
	if o.output.structured() {
		return encode(o, result)
	}
	o.say(describeSwitch(result))
	return nil
}

func describeSwitch(result switched) string {
	state := "enabled"
	if result.Disabled {
		state = "disabled"
	}
	switch {
	case result.Action == actionNone:
		return result.Agent + " is " + state + " already."
	case result.Action == actionLockedOut:
		return result.Agent + " is locked out."
	case result.Action == actionUnlocked:
		return result.Agent + " is no longer locked out."
	case result.Action == actionDeleted && result.fallback.isUndeclared:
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
