package outage

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
)

// Rules is what an outage's cause changes about its course. Each method of eviction has its own.
type Rules struct {
	// AlwaysUsesTurn counts the outage against maxUnavailable even if the holder was not Ready.
	AlwaysUsesTurn bool
	// EndsWithoutPlace ends the outage of a free agent that fits nowhere, so that it does not hold up every later eviction.
	EndsWithoutPlace bool
	// EnforcesGrant is set if the eviction is the administrator's, which nothing that a tenant declares may put off.
	EnforcesGrant bool
	// ByForce is set if the holder is deleted without waiting for its kubelet.
	ByForce bool
	// AtOnce is set if the holder is deleted with the least grace, whatever its disruption budgets and the roster say.
	AtOnce bool
}

// Event is Planned, PlaceChanged, LoanEnded, NotPlanned or Observed.
type Event interface{ isEvent() }

// Planned is a decision to evict the agent's present holder. Each decision repeats it until the holder is leaving.
type Planned struct {
	Cause    Cause
	Now      time.Time
	Place    *Place
	Handover *Handover
	Ring     []string
	Borrower types.UID
	Formerly []string
	// ExpectedReady is for Outage.Ready.
	ExpectedReady int
	// Relapsed is set if the holder is the successor of an outage that has ended, and is down again.
	Relapsed bool
}

// PlaceChanged moves the successor's reservation, or gives it up if Place is nil.
type PlaceChanged struct{ Place *Place }

// LoanEnded leaves the place to the successor.
type LoanEnded struct{}

// NotPlanned is a decision that does not evict the agent's present holder.
type NotPlanned struct{}

// Observed is a new look at the cluster.
type Observed struct {
	Declaration Declaration
	// ReadyAgents counts those of the pool.
	ReadyAgents int
	// These simulate the cluster or start timers, so Step asks each only if the answer matters.
	IsSuccessorProven func() bool
	IsPodComing       func() bool
	HasLostReplica    func() bool
	HasNoPlace        func() bool
}

func (Planned) isEvent()      {}
func (PlaceChanged) isEvent() {}
func (LoanEnded) isEvent()    {}
func (NotPlanned) isEvent()   {}
func (Observed) isEvent()     {}

// Declaration says whether an agent is meant to run.
type Declaration int

const (
	// Declared is an enabled agent.
	Declared Declaration = iota
	// InDoubt is one that the roster lacks, perhaps by mistake.
	InDoubt
	// Undeclared is one that has been removed or disabled.
	Undeclared
)

// Ending is why an outage is over.
type Ending string

const (
	// NoLongerWanted is for an eviction that was never made, and whose cause has gone.
	NoLongerWanted Ending = "NoLongerWanted"
	// Recovered is for an agent that runs again.
	Recovered Ending = "Recovered"
	// Superseded is for an agent whose pod or room another agent has taken.
	Superseded Ending = "Superseded"
	// ScaledDown is for an agent that no pod is left for.
	ScaledDown Ending = "ScaledDown"
	// Placeless is for an agent whose hardware or grant is gone for good.
	Placeless Ending = "Placeless"
	// AgentRemoved is for an agent that has left the roster.
	AgentRemoved Ending = "AgentRemoved"
)

// Transition is the result of a Step.
type Transition struct {
	// Next is nil if the agent has no outage now. Ending then says why, unless it had none before.
	Next   *Outage
	Ending Ending
	// SettledHandover is set in the one step that shows who has got what was handed over.
	SettledHandover *Handover
}

// Step returns what an event makes of an agent's outage, which is nil if it has none. It changes nothing that it is given.
// The rules are those of the event's cause if it is Planned, and otherwise those of the outage's.
func Step(current *Outage, holder Holder, rules Rules, event Event) Transition {
	if planned, isPlanned := event.(Planned); isPlanned {
		return Transition{Next: plan(current, holder, rules, planned)}
	}
	if current == nil {
		return Transition{}
	}
	next := *current
	phase := current.Phase(holder)
	switch event := event.(type) {
	case PlaceChanged:
		next.Place = event.Place
		if phase == Starting {
			next.Place = nil
		}
	case LoanEnded:
		next.Borrower = ""
	case NotPlanned:
		if phase != Pending {
			break
		}
		// The outage of a holder that is due to fail over for another cause waits for that.
		if !current.HasBegun(holder) && (rules.ByForce || !holder.FailingOver) {
			return Transition{Ending: NoLongerWanted}
		}
		next.Place = nil
	case Observed:
		return observe(next, phase, rules, event)
	}
	return Transition{Next: &next}
}

// plan keeps the start of an outage for as long as the same eviction is wanted.
func plan(current *Outage, holder Holder, rules Rules, planned Planned) *Outage {
	next := ptr.Deref(current, Outage{})
	followsEarlierOutage := current != nil && current.Pod != holder.UID
	if current == nil || followsEarlierOutage || current.Cause != planned.Cause || !ptr.Equal(current.Handover, planned.Handover) {
		next = Outage{
			Pod:       holder.UID,
			Cause:     planned.Cause,
			Since:     planned.Now.Unix(),
			Ready:     planned.ExpectedReady,
			Handover:  planned.Handover,
			Inherited: next.Inherited || planned.Relapsed || followsEarlierOutage,
		}
	}
	isDownByUs := planned.Relapsed || (current != nil && !current.WasDown)
	next.WasDown = !holder.Ready && !isDownByUs && !rules.AlwaysUsesTurn
	next.Ring = planned.Ring
	next.Borrower = planned.Borrower
	next.Place = planned.Place
	next.Formerly = planned.Formerly
	return &next
}

func observe(next Outage, phase Phase, rules Rules, observed Observed) Transition {
	transition := Transition{Ending: endingOf(next, phase, rules, observed)}
	if phase == Starting || transition.Ending == Superseded {
		transition.SettledHandover = next.Handover
		next.Handover = nil
	}
	if transition.Ending == "" {
		transition.Next = &next
	}
	return transition
}

// endingOf returns "" if the outage goes on.
func endingOf(o Outage, phase Phase, rules Rules, observed Observed) Ending {
	isAdrift := phase == Free && o.Place == nil
	switch {
	case phase == Starting && (o.WasDown || observed.IsSuccessorProven()):
		return Recovered
	case isAdrift && observed.ReadyAgents >= o.Ready && !observed.IsPodComing():
		return Superseded
	// A narrowed grant also takes an agent out of the roster, and its holder must still wait for a turn.
	case observed.Declaration == Undeclared && (phase == Free || !rules.EnforcesGrant):
		return AgentRemoved
	case isAdrift && observed.HasLostReplica():
		return ScaledDown
	case !isAdrift || !rules.EndsWithoutPlace:
		return ""
	case observed.Declaration == InDoubt && rules.EnforcesGrant, observed.Declaration == Declared && observed.HasNoPlace():
		return Placeless
	}
	return ""
}
