package status

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Explanation is why an agent is in its state, and what keeps it off each node.
type Explanation struct {
	Agent
	Reasons []Reason `json:"reasons"`
	// Shape says whose requests, tolerations and selectors the nodes were judged by.
	Shape string        `json:"shape,omitempty"`
	Nodes []NodeVerdict `json:"nodes"`
	// Unverified names the checks that could not be made, and were taken to pass.
	Unverified []string `json:"unverified,omitempty"`
}

// NodeVerdict is the nodes that share a cause.
type NodeVerdict struct {
	Cause string   `json:"cause"`
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

// Explain leaves Unverified to the caller, who knows what the filters lacked.
func (f *Fleet) Explain(pool *roster.Pool, name string, now time.Time) Explanation {
	e, stored := f.explain(pool, name, now), f.Conditions(pool.PoolKey)
	e.Conditions, e.Volumes = stored.Of(name), VolumesOf(f.Ledger, pool.Agent(name))
	e.Reasons = append(e.Reasons, leaderReasons(slices.Concat(e.Conditions, stored.Of("")), e.Reasons)...)
	return e
}

// ExplainByStatus is for someone who may not read the nodes. The fleet's conditions are the problems in the pool's status.
func (f *Fleet) ExplainByStatus(pool *roster.Pool, name string, health Health) Explanation {
	view, stored := f.PoolView(pool.PoolKey), f.Conditions(pool.PoolKey)
	e := Explanation{Agent: Of(view, pool, name), Reasons: []Reason{}, Nodes: []NodeVerdict{}}
	e.Conditions = stored.Of(name)
	for _, c := range slices.Concat(e.Conditions, stored.Of("")) {
		e.Reasons = append(e.Reasons, Reason{string(c.Cause), c.Message})
	}
	switch h := view.Holders[pool.Agent(name)]; {
	case len(e.Conditions) > 0:
	case e.State == ledger.Disabled:
		e.Reasons = append(e.Reasons, Reason{"Disabled", "The roster has disabled: true for it"})
	case e.State == ledger.NotReady:
		e.Reasons = append(e.Reasons, Reason{"NotReady", whyNotReady(h.Pod)})
	case health.Type != "" && health.Reason != "Ready":
		e.Reasons = append(e.Reasons, Reason{health.Reason, health.Message})
	case e.State == ledger.Terminating:
		e.Reasons = append(e.Reasons, Reason{"Terminating", "The pod keeps the agent until it has gone" + Finalizers(h.Pod)})
	case h == nil:
		e.Reasons = append(e.Reasons, Reason{"NotInStatus", "The pool's status does not say why. It does so after ten seconds, and for the first 50 problems"})
	}
	return e
}

func (f *Fleet) explain(pool *roster.Pool, name string, now time.Time) Explanation {
	view := f.PoolView(pool.PoolKey)
	e := Explanation{Agent: Of(view, pool, name), Reasons: []Reason{}, Nodes: []NodeVerdict{}}
	agent, h := pool.Find(name), view.Holders[pool.Agent(name)]
	if h != nil {
		e.Reasons = f.holderReasons(pool, h, now)
	}
	switch {
	case pool.IsFrozen(name):
	case h == nil && agent == nil:
		e.Reasons = []Reason{{"Disabled", "The roster has disabled: true for it"}}
	case h == nil && view.Roster.Inferred:
		e.Reasons = []Reason{unreadable}
	}
	if agent == nil || view.Roster.Inferred {
		return e
	}
	var pod *corev1.Pod
	pod, e.Shape = model(f, pool, view, name)
	places := placement.NewWhatIf(pool, view, f, f.Simulate).Explain(pod, agent, h)
	for _, v := range places.Verdicts {
		if len(v.Nodes) == 0 {
			e.Reasons = append(e.Reasons, Reason{string(v.Kind), "Its next pod would not start: " + v.Text})
			continue
		}
		e.Nodes = append(e.Nodes, NodeVerdict{cmp.Or(string(v.Kind), "Fits"), cmp.Or(v.Text, "has the hardware and room"), v.Nodes})
	}
	if h == nil {
		e.Reasons = NewVacancies(f, pool, now).reasons(name, places)
	}
	e.Reasons = append(e.Reasons, Advice(f, pool, now, func(agent string) bool { return agent == name })[name]...)
	return e
}
