package status

import (
	"cmp"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Explanation is why an agent is in its state, and what keeps it off each node.
type Explanation struct {
	Agent
	Reasons Reasons `json:"reasons"`
	// Shape says whose requests, tolerations and selectors the nodes were judged by.
	Shape string        `json:"shape,omitempty"`
	Nodes []NodeVerdict `json:"nodes"`
	// Address describes its own Service as the cluster has it. It is for the caller to fill in.
	Address string `json:"address,omitempty"`
	// Unverified names the checks that could not be made, and were taken to pass.
	Unverified []string `json:"unverified,omitempty"`
}

// NodeVerdict is the nodes that share a cause.
type NodeVerdict struct {
	Cause string   `json:"cause"`
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

var (
	disabledInRoster = Problem{Cause: Disabled, Text: "The roster has disabled: true for it"}
	// rosterUnreadable is all that can be said of a wait without the roster.
	rosterUnreadable   = Problem{Cause: RosterUnreadable, Text: "The roster cannot be read, so it is not known what it waits for"}
	lockOutsUnreadable = Problem{Cause: RosterUnreadable, Text: "It does not start, since " + roster.UnknownLockOuts}
	notInStatus        = Problem{Cause: NotInStatus, Text: "The pool's status does not say why. It does so after ten seconds, and for the first 50 problems"}
)

// Explain leaves Unverified to the caller, who knows what the filters lacked.
func (f *Fleet) Explain(pool *roster.Pool, name string, now time.Time) Explanation {
	observed := observe.NewPool(pool, f.PoolView(pool.PoolKey))
	explanation := Explanation{Agent: Of(observed.View, pool, name), Nodes: []NodeVerdict{}}
	agent := pool.Find(name)
	switch holder := observed.Holder(name); {
	case holder != nil:
		explanation.Reasons = f.problemsOfHolder(pool, holder, now)
	case pool.HasUnknownLockOuts():
		explanation.Reasons = Reasons{lockOutsUnreadable}
	case pool.IsFrozen(name):
	case agent == nil:
		explanation.Reasons = whyDisabled(pool, name)
	case f.Roster().Inferred:
		explanation.Reasons = Reasons{rosterUnreadable}
	}
	if agent.IsAbsent() {
		explanation.Reasons = append(explanation.Reasons, OfAbsent(agent, observed.Holder(name) != nil))
	} else if agent != nil && !f.Roster().Inferred {
		f.addPlaces(&explanation, observed, agent, now)
		explanation.Reasons = append(explanation.Reasons, f.sameDevicesOf(pool.Agent(name))...)
	}

	stored := f.Conditions(pool.PoolKey)
	explanation.Conditions = stored.Of(name)
	explanation.Volumes = VolumesOf(f.Ledger, pool.Agent(name))
	explanation.Reasons = slices.DeleteFunc(explanation.Reasons, func(reason Problem) bool { return reason.IsExplainedBy(name, explanation.Conditions) })
	// What has just been worked out is fresher than the leader's word on the same.
	isSaidAlready := func(condition Problem) bool {
		return condition.Cause.IsWait() || HasCause(explanation.Reasons, condition.Cause)
	}
	fromLeader := slices.DeleteFunc(slices.Concat(explanation.Conditions, stored.OfWholePool(Names(pool, observed.View))), isSaidAlready)
	explanation.Reasons = append(explanation.Reasons, fromLeader...)
	return explanation
}

// whyDisabled has two reasons for an agent that is also locked out.
func whyDisabled(pool *roster.Pool, name string) (reasons Reasons) {
	if pool.Unlocked().Find(name) == nil {
		reasons = append(reasons, disabledInRoster)
	}
	if since, isLocked := pool.LockedOutSince(name); isLocked {
		reasons = append(reasons, Problem{
			Cause: Disabled,
			Text:  "It has been locked out since " + since.UTC().Format(time.RFC3339),
			Fix:   "To end that, run kubectl agents enable " + pool.Name + "/" + name + " -n " + pool.Namespace,
		})
	}
	return reasons
}

// addPlaces judges every node for an agent, and adds what follows from that.
func (f *Fleet) addPlaces(explanation *Explanation, pool *observe.Pool, agent *roster.Agent, now time.Time) {
	holder := pool.Holder(agent.Name)
	model, shape := observe.ModelPod(f, pool, agent.Name)
	explanation.Shape = shape
	places := placement.NewWhatIf(pool.Declared, pool.View, f, f.Simulate).Explain(model, agent, holder)
	for _, verdict := range places.Verdicts {
		switch {
		case len(verdict.Nodes) > 0:
			explanation.Nodes = append(explanation.Nodes, NodeVerdict{
				Cause: cmp.Or(string(verdict.Kind), "Fits"),
				Text:  cmp.Or(verdict.Text, "has the hardware and room"),
				Names: verdict.Nodes,
			})
		case holder != nil:
			explanation.Reasons = append(explanation.Reasons, Problem{Cause: Cause(verdict.Kind), Text: "Its next pod would not start: " + verdict.Text})
		}
	}
	if holder == nil {
		explanation.Reasons = WhyWaiting(observe.NewWaits(f, pool.Declared, now).OfJudged(agent, places))
		blocker := pool.View.Blockers[pool.Declared.Agent(agent.Name)]
		explanation.Reasons = append(explanation.Reasons, f.problemsOfBlocker(pool.Declared, blocker, now)...)
		explanation.Reasons = append(explanation.Reasons, f.emptyStartOf(pool.Declared, agent.Name, model)...)
	}
	advice := Advice(f, pool.Declared, now, func(name string) bool { return name == agent.Name })
	explanation.Reasons = append(explanation.Reasons, advice[agent.Name]...)
}

// ExplainByStatus is for someone who may not read the nodes. The fleet's conditions are the problems in the pool's status.
func (f *Fleet) ExplainByStatus(pool *roster.Pool, name string, health Health) Explanation {
	view := f.PoolView(pool.PoolKey)
	stored := f.Conditions(pool.PoolKey)
	explanation := Explanation{Agent: Of(view, pool, name), Nodes: []NodeVerdict{}}
	explanation.Conditions = stillTrueIn(explanation.State, stored.Of(name))
	explanation.Reasons = slices.Concat(explanation.Conditions, stored.OfWholePool(Names(pool, view)))
	if len(explanation.Conditions) == 0 {
		explanation.Reasons = append(explanation.Reasons, whyByState(explanation.State, view.Holders[pool.Agent(name)], health)...)
	}
	return explanation
}

// whyByState returns at most one problem, for an agent that the pool's status does not list.
func whyByState(state ledger.State, holder *ledger.Holder, health Health) []Problem {
	switch {
	case state == ledger.Ready && (Cause(health.Reason) == NotReady || Cause(health.Reason).IsWait() || health.Reason == string(ledger.Unassigned)):
		return nil // the status is behind
	case state == ledger.Disabled:
		return []Problem{disabledInRoster}
	case state == ledger.Borrowed:
		return []Problem{ofBorrower(holder)}
	case state == ledger.NotReady:
		return []Problem{whyNotReady(holder.Pod)}
	case health.Type != "" && health.Reason != reasonReady:
		return []Problem{{Cause: Cause(health.Reason), Text: health.Message}}
	case state == ledger.Terminating:
		return []Problem{whyTerminating(holder.Pod)}
	case holder == nil:
		return []Problem{notInStatus}
	}
	return nil
}
