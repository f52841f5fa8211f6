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
	fleet, unverified := s.fleet(), func() []string { return nil }
	if !s.source.Roster.Inferred && !s.source.fromStatus {
		withFilters, filters, err := s.fleetWithFilters(ctx)
		if err != nil {
			return err
		}
		fleet, unverified = withFilters, filters.Unverified
	}
	pool, name, err := findAgent(s.pools, fleet.View(), argument)
	if pod := findPod(fleet, s.pools, argument); err != nil && pod != nil {
		h := fleet.Holder(pod.UID)
		if h == nil || fleet.Roster().Pool(h.Agent.Pool) == nil {
			return o.printPod(fleet.ExplainPod(pod, o.clock.Now()))
		}
		pool, name, err = fleet.Roster().Pool(h.Agent.Pool), h.Agent.Name, nil
	}
	if err != nil {
		return err
	}
	var e status.Explanation
	if s.source.fromStatus {
		e = fleet.ExplainByStatus(pool, name, s.source.outcomes[pool.PoolKey].Health(name))
	} else {
		e = fleet.Explain(pool, name, o.clock.Now())
		e.Unverified = unverified()
	}
	if o.output.structured() {
		return encode(o, e)
	}
	return o.printExplanation(e)
}

// findPod resolves NAME or pod/NAME in the pools' namespaces. It returns nil unless there is exactly one.
func findPod(fleet *status.Fleet, pools []*roster.Pool, argument string) *corev1.Pod {
	name, namespaces := strings.TrimPrefix(argument, "pod/"), namespacesOf(pools)
	if pods := slices.DeleteFunc(fleet.Pods(), func(pod *corev1.Pod) bool { return pod.Name != name || !slices.Contains(namespaces, pod.Namespace) }); len(pods) == 1 {
		return pods[0]
	}
	return nil
}

func (o *options) printPod(e status.PodExplanation) error {
	if o.output.structured() {
		return encode(o, e)
	}
	o.say("Pod " + e.Namespace + "/" + e.Pod + " holds no agent of the roster.")
	o.sayReasons(e.Reasons)
	return nil
}

func (o *options) sayReasons(reasons []status.Reason) {
	for _, r := range reasons {
		o.say("")
		o.say(r.Reason + ": " + r.Text + ".")
	}
}

func (o *options) printExplanation(e status.Explanation) error {
	head := fmt.Sprintf("%s of pool %s/%s is %s", e.Name.Agent, e.Namespace, e.Pool, e.State)
	if e.Pod != "" {
		head += fmt.Sprintf(": pod %s on %s, epoch %d", e.Pod, e.Node, e.Epoch)
	}
	if len(e.Devices) > 0 {
		head += ", with " + e.Devices.String()
	}
	o.say(head + ".")
	if e.Shape != "" {
		o.say("It needs " + cmp.Or(e.Needs, "no hardware") + ".")
	}
	o.sayReasons(e.Reasons)
	if len(e.Nodes) == 0 {
		return nil
	}
	o.say("")
	if e.Pod != "" {
		o.say("Where it could run if it had no holder, judged for " + e.Shape + ":")
	} else {
		o.say("For " + e.Shape + ":")
	}
	t := newTable(o.Out)
	t.row("CAUSE", "NODES", "DETAIL")
	for _, v := range e.Nodes {
		most := 4
		if o.output == wide {
			most = len(v.Names)
		}
		t.row(v.Cause, text.JoinLimit(v.Names, most), v.Text)
	}
	err := t.flush()
	o.sayUnverified(e.Unverified)
	return err
}
