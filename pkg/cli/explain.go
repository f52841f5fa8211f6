package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func explainCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:   "explain [POOL/]AGENT | POD",
		Short: "Say why an agent is where it is, or nowhere",
		Example: `  # Why is agent10 not running?
  kubectl agents explain agent10 -n plant

  # Which agent does this pod hold, or why has it none?
  kubectl agents explain agent-7d4b9c-x2x5k -n plant

  # With the name of every node
  kubectl agents explain field/agent10 -n plant -o wide`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.explain(cmd.Context(), args[0]) },
	})
}

func (o *options) explain(ctx context.Context, argument string) error {
	s, err := o.surveyHolders(ctx, o.pools, watch.ListAll)
	if err != nil {
		return err
	}
	if s.source.Roster.Inferred || s.source.fromStatus {
		return o.explainSurveyed(s, s.fleet(), argument, func() []string { return nil })
	}
	fleet, filters, err := s.fleetWithFilters(ctx)
	if err != nil {
		return err
	}
	return o.explainSurveyed(s, fleet, argument, func() []string { return s.unverified(filters) })
}

// explainSurveyed calls unverified once the fleet's filters have been asked.
func (o *options) explainSurveyed(s *survey, fleet *status.Fleet, argument string, unverified func() []string) error {
	pool, name, err := findAgent(s.pools, fleet.View(), argument)
	if err != nil {
		pod := findPod(fleet, s.pools, argument)
		if pod == nil {
			return err
		}
		holder := fleet.Holder(pod.UID)
		if holder == nil || fleet.Roster().Pool(holder.Agent.Pool) == nil {
			return o.printPod(fleet.ExplainPod(pod, o.clock.Now()))
		}
		pool = fleet.Roster().Pool(holder.Agent.Pool)
		name = holder.Agent.Name
	}
	var explanation status.Explanation
	if s.source.fromStatus {
		explanation = fleet.ExplainByStatus(pool, name, s.source.outcomes[pool.PoolKey].Health(name))
	} else {
		explanation = fleet.Explain(pool, name, o.clock.Now())
		explanation.Unverified = unverified()
	}
	explanation.Address = s.addressOf(fleet.View(), pool.Agent(name), o.clock.Now())
	if o.output.structured() {
		return encode(o, explanation)
	}
	return o.printExplanation(explanation)
}

// findPod resolves NAME or pod/NAME in the pools' namespaces. It returns nil unless there is exactly one.
func findPod(fleet *status.Fleet, pools []*roster.Pool, argument string) *corev1.Pod {
	name := strings.TrimPrefix(argument, "pod/")
	namespaces := namespacesOf(pools)
	isAnother := func(pod *corev1.Pod) bool { return pod.Name != name || !slices.Contains(namespaces, pod.Namespace) }
	if pods := slices.DeleteFunc(fleet.Pods(), isAnother); len(pods) == 1 {
		return pods[0]
	}
	return nil
}

func (o *options) printPod(explanation status.PodExplanation) error {
	if o.output.structured() {
		return encode(o, explanation)
	}
	o.say("Pod " + explanation.Namespace + "/" + explanation.Pod + " holds no agent of the roster.")
	o.sayReasons(explanation.Reasons)
	return nil
}

func (o *options) sayReasons(problems []status.Problem) {
	for _, problem := range problems {
		o.say("")
		o.say(string(problem.Cause) + ": " + problem.Message() + ".")
	}
}

func (o *options) printExplanation(explanation status.Explanation) error {
	head := fmt.Sprintf("%s of pool %s/%s is %s", explanation.Name.Agent, explanation.Namespace, explanation.Pool, explanation.State)
	if explanation.Pod != "" {
		head += fmt.Sprintf(": pod %s on %s, epoch %d", explanation.Pod, explanation.Node, explanation.Epoch)
	}
	if len(explanation.Devices) > 0 {
		head += ", with " + explanation.Devices.String()
	}
	o.say(head + ".")
	if explanation.Shape != "" {
		o.say("It needs " + cmp.Or(explanation.Needs, "no hardware") + ".")
	}
	if explanation.Address != "" {
		o.say("It has " + explanation.Address + ".")
	}
	o.sayReasons(explanation.Reasons)
	if len(explanation.Nodes) == 0 {
		return nil
	}
	o.say("")
	if explanation.Pod != "" {
		o.say("Where it could run if it had no holder, judged for " + explanation.Shape + ":")
	} else {
		o.say("For " + explanation.Shape + ":")
	}
	t := newTable(o.Out)
	t.row("CAUSE", "NODES", "DETAIL")
	for _, verdict := range explanation.Nodes {
		most := 4
		if o.output == wide {
			most = len(verdict.Names)
		}
		t.row(verdict.Cause, text.JoinLimit(verdict.Names, most), verdict.Text)
	}
	err := t.flush()
	o.sayUnverified(explanation.Unverified)
	return err
}
