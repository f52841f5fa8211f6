package agentidentity

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/owners"
)

// heirPatience is how long a freed agent is kept for a pod that has not turned up.
const heirPatience = 10 * time.Second

// heir says whose pod should get a freed agent: the last holder's ReplicaSet's, so
// that a drain does not spread a bad image, or after a handover the newest one's.
type heir struct {
	set      types.UID
	handover bool
}

// estate is the free agents that are kept for one heir.
type estate struct {
	agents sets.Set[string]
	until  time.Time
	// alarm wakes the pods that were turned away, when the time is up.
	alarm *time.Timer
}

func (pl *pool) bequeath(agent string, to heir) {
	if pl.estates[to] == nil {
		pl.estates[to] = &estate{agents: sets.New[string]()}
	}
	pl.estates[to].agents.Insert(agent)
	pl.estates[to].until = time.Now().Add(heirPatience)
}

func (p *Plugin) resolve(h heir) *appsv1.ReplicaSet {
	set := p.owners.Set(h.set)
	if set != nil && h.handover {
		if family, _ := p.owners.OfSet(set); family != nil {
			return family.Newest()
		}
	}
	return set
}

// holdForHeirs sets aside the agents that are kept for other ReplicaSets. A pod
// of the heir's own Deployment waits altogether, since by taking any agent it
// could use up the replica or the room that the heir needs.
func (p *Plugin) holdForHeirs(pl *pool, pod *corev1.Pod) (why string) {
	var (
		others  []*estate
		isHeir  bool
		sibling *appsv1.ReplicaSet
	)
	for h, e := range pl.estates {
		set := p.resolve(h)
		switch {
		case set == nil || len(e.agents) == 0 || time.Now().After(e.until):
			delete(pl.estates, h)
		case set.UID == ledger.OwnerOf(pod):
			isHeir = true
		case p.ledger.Owned(set.UID) < owners.Replicas(set):
			others = append(others, e)
			if family, _ := p.owners.OfPod(pod); family != nil && family.Deployment.UID == ledger.OwnerOf(set) {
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
	if sibling != nil && !isHeir {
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

// renounce lets other pods have the agents that were kept for a pod which cannot be placed.
func (p *Plugin) renounce(pl *pool, pod *corev1.Pod) {
	for h, e := range pl.estates {
		if set := p.resolve(h); set != nil && set.UID == ledger.OwnerOf(pod) {
			if delete(pl.estates, h); e.alarm != nil {
				e.alarm.Reset(0)
			}
		}
	}
}
