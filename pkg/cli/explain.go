package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
)

func explainCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:   "explain [POOL/]AGENT",
		Short: "Say why an agent is where it is, or nowhere",
		Example: `  # Why is agent10 not running?
  kubectl agents explain agent10 -n plant

  # With the name of every node
  kubectl agents explain field/agent10 -n plant -o wide`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.explain(cmd.Context(), args[0]) },
	})
}

// explanation is why an agent is in its state, and what keeps it off each node.
type explanation struct {
	agentStatus
	Reasons []reason `json:"reasons"`
	// Shape says whose requests, tolerations and selectors the nodes were judged by.
	Shape string        `json:"shape,omitempty"`
	Nodes []nodeVerdict `json:"nodes"`
}

type nodeVerdict struct {
	Cause string   `json:"cause"`
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

func (o *options) explain(ctx context.Context, argument string) error {
	s, err := o.survey(ctx, o.pools, o.fetchAll)
	if err != nil {
		return err
	}
	pool, name, err := findAgent(s.pools, s.View(), argument)
	if err != nil {
		return err
	}
	e := s.explain(pool, name, o.clock.Now())
	if o.output.structured() {
		return encode(o, e)
	}
	return o.printExplanation(e)
}

func (f *fleet) explain(pool *roster.Pool, name string, now time.Time) explanation {
	view := f.View()
	e := explanation{agentStatus: statusOf(view, pool, name), Reasons: []reason{}, Nodes: []nodeVerdict{}}
	agent, h := pool.Find(name), view.Holders[pool.Agent(name)]
	if h != nil {
		e.Reasons = f.holderReasons(pool, h, now)
	}
	if agent == nil {
		if h == nil {
			e.Reasons = []reason{{"Disabled", "The roster has disabled: true for it"}}
		}
		return e
	}
	var pod *corev1.Pod
	pod, e.Shape = f.model(pool, name)
	plan := lifecycle.NewWhatIf(pool, view, f.NodeInfos())
	plan.For(room.ShapeOf(pod))
	if h != nil {
		plan.Remove(h)
	}
	verdicts := plan.Explain(agent, f.HolderOf)
	for _, v := range verdicts {
		e.Nodes = append(e.Nodes, nodeVerdict{cmp.Or(string(v.Kind), "Fits"), cmp.Or(v.Text, "has the hardware and room"), v.Nodes})
	}
	if h == nil {
		e.Reasons = f.vacancyReasons(plan, agent, verdicts)
	}
	return e
}

// model returns the pod by whose shape an agent's nodes are judged, and says which it is.
func (f *fleet) model(pool *roster.Pool, agent string) (*corev1.Pod, string) {
	if waiting := f.waiting(pool); len(waiting) > 0 {
		newest := slices.MaxFunc(waiting, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
		return newest, "waiting pod " + newest.Name
	}
	view := f.View()
	for _, name := range slices.Insert(agentsOf(pool, view), 0, agent) {
		if h := view.Holders[pool.Agent(name)]; h != nil {
			return h.Pod, "holder " + h.Pod.Name
		}
	}
	if families := f.familiesOf(pool); len(families) > 0 {
		return templatePod(families[0]), "the template of Deployment " + families[0].Deployment.Name
	}
	return barePod(pool), "a pod that asks for nothing"
}

func (o *options) printExplanation(e explanation) error {
	head := fmt.Sprintf("%s of pool %s/%s is %s", e.Agent, e.Namespace, e.Pool, e.State)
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
	for _, r := range e.Reasons {
		o.say("")
		o.say(r.Reason + ": " + r.Text + ".")
	}
	if len(e.Nodes) == 0 {
		return nil
	}
	o.say("")
	if e.Pod != "" {
		o.say("If it were free, for " + e.Shape + ":")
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
		t.row(v.Cause, room.Some(v.Names, most), v.Text)
	}
	return t.flush()
}
