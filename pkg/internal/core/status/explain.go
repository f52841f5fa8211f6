package status

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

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
	view := f.PoolView(pool.PoolKey)
	e := Explanation{Agent: Of(view, pool, name), Reasons: []Reason{}, Nodes: []NodeVerdict{}}
	agent, h := pool.Find(name), view.Holders[pool.Agent(name)]
	if h != nil {
		e.Reasons = f.holderReasons(pool, h, now)
	}
	if agent == nil {
		if h == nil {
			e.Reasons = []Reason{{"Disabled", "The roster has disabled: true for it"}}
		}
		return e
	}
	var pod *corev1.Pod
	pod, e.Shape = f.Model(pool, name)
	places := placement.NewWhatIf(pool, view, f, f.Simulate).Explain(pod, agent, h)
	for _, v := range places.Verdicts {
		e.Nodes = append(e.Nodes, NodeVerdict{cmp.Or(string(v.Kind), "Fits"), cmp.Or(v.Text, "has the hardware and room"), v.Nodes})
	}
	if h == nil {
		e.Reasons = f.vacancyReasons(pool, agent, places)
	}
	return e
}
