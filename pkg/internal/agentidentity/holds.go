package agentidentity

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// holdPatience is how long a freed agent is kept for a pod that has not turned up.
const holdPatience = 10 * time.Second

// preferredOwner says whose pod should get a freed agent: the last holder's ReplicaSet's, so
// that a drain does not spread a bad image, or after a handover the newest one's.
type preferredOwner struct {
	set      types.UID
	handover bool
}

// agentHold is the free agents that are kept for one preferredOwner.
type agentHold struct {
	agents sets.Set[string]
	until  time.Time
	// alarm wakes the pods that were turned away, when the time is up.
	alarm *time.Timer
}

func (pl *pool) holdFor(agent string, to preferredOwner) {
	if pl.holds[to] == nil {
		pl.holds[to] = &agentHold{agents: sets.New[string]()}
	}
	pl.holds[to].agents.Insert(agent)
	pl.holds[to].until = time.Now().Add(holdPatience)
}

func (p *Plugin) resolve(h preferredOwner) *appsv1.ReplicaSet {
	set := p.owners.Set(h.set)
	if set != nil && h.handover {
		if family, _ := owners.OfSet(p.owners, set); family != nil {
			return family.Newest()
		}
	}
	return set
}

// applyHolds sets aside the agents that are kept for other ReplicaSets. A pod
// of the preferredOwner's own Deployment waits altogether, since by taking any agent it
// could use up the replica or the room that the preferredOwner needs.
func (p *Plugin) applyHolds(pl *pool, pod *corev1.Pod) (why string) {
	var (
		others      []*agentHold
		isPreferred bool
		sibling     *appsv1.ReplicaSet
	)
	for h, e := range pl.holds {
		set := p.resolve(h)
		switch {
		case set == nil || len(e.agents) == 0 || time.Now().After(e.until):
			delete(pl.holds, h)
		case set.UID == ledger.OwnerOf(pod):
			isPreferred = true
		case p.ledger.Owned(set.UID) < owners.Replicas(set):
			others = append(others, e)
			if family, _ := owners.OfPod(p.owners, pod); family != nil && family.Deployment.UID == ledger.OwnerOf(set) {
				sibling = set
			}
		}
	}
	for _, e := range others {
		if e.alarm == nil {
			e.alarm = time.AfterFunc(time.Until(e.until), p.wakeAll)
		} else {
			e.alarm.Reset(time.Until(e.until))
		}
	}
	if sibling != nil && !isPreferred {
		return "a freed agent is kept for a pod of ReplicaSet " + sibling.Name
	}
	for _, e := range others {
		for agent := range e.agents {
			pl.Withhold(agent)
			pl.shortage = ""
		}
	}
	return ""
}

// releaseHolds lets other pods have the agents that were kept for a pod which cannot be placed.
func (p *Plugin) releaseHolds(pl *pool, pod *corev1.Pod) {
	for h, e := range pl.holds {
		if set := p.resolve(h); set != nil && set.UID == ledger.OwnerOf(pod) {
			delete(pl.holds, h)
			if e.alarm != nil {
				e.alarm.Reset(0)
			}
		}
	}
}
