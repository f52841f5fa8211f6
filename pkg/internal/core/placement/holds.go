package placement

import (
	"cmp"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// holdPatience is how long a freed agent is held for a pod that has not turned up.
const holdPatience = 10 * time.Second

// preferredOwner says whose pod should get a freed agent: the last holder's ReplicaSet's, so
// that a drain does not spread a bad image, or after a handover the newest one's.
type preferredOwner struct {
	set      types.UID
	handover bool
}

// agentHold is the free agents that are held for one preferred owner. Unlike a
// kept place it follows any holder's end, covers no room or device, and soon lapses.
type agentHold struct {
	agents sets.Set[string]
	until  time.Time
}

func (pl *pool) holdFor(agent string, owner preferredOwner, now time.Time) {
	if pl.holds[owner] == nil {
		pl.holds[owner] = &agentHold{agents: sets.New[string]()}
	}
	pl.holds[owner].agents.Insert(agent)
	pl.holds[owner].until = now.Add(holdPatience)
}

func (p *Placer) resolve(owner preferredOwner) *appsv1.ReplicaSet {
	set := p.owners.Set(owner.set)
	if set != nil && owner.handover {
		if family, _ := owners.OfSet(p.owners, set); family != nil {
			return family.Newest()
		}
	}
	return set
}

// applyHolds sets aside the agents that are held for other ReplicaSets, or says why the pod must wait.
func (p *Placer) applyHolds(d *Decision) (why string) {
	var (
		pod         = d.request.Pod
		others      []string
		isPreferred = len(d.kept.own) > 0
	)
	for owner, hold := range d.pool.holds {
		set := p.resolve(owner)
		switch {
		case set == nil || len(hold.agents) == 0 || !d.request.Now.Before(hold.until):
			delete(d.pool.holds, owner)
		case set.UID == kube.ControllerUID(pod):
			isPreferred = true
		case p.ledger.Owned(set.UID) < owners.Replicas(set):
			others, why = slices.AppendSeq(others, maps.Keys(hold.agents)), cmp.Or(why, p.yieldTo(set, pod))
			if d.RetryAt.IsZero() || hold.until.Before(d.RetryAt) {
				d.RetryAt = hold.until
			}
		}
	}
	if why != "" && !isPreferred {
		return why
	}
	for _, agent := range others {
		if !d.kept.owns(agent) {
			d.search.flow.Withhold(agent)
			d.particular = true
		}
	}
	return ""
}

// yieldTo says why a pod waits altogether while an agent is set aside for a ReplicaSet of
// its own Deployment: by taking any agent it could use up the replica that the other needs.
func (p *Placer) yieldTo(set *appsv1.ReplicaSet, pod *corev1.Pod) (why string) {
	if family, _ := owners.OfPod(p.owners, pod); set != nil && family != nil && family.Deployment.UID == kube.ControllerUID(set) {
		return "a freed agent is kept for a pod of ReplicaSet " + set.Name
	}
	return ""
}

// releaseHolds lets other pods have the agents that were held for a pod which cannot be placed.
func (p *Placer) releaseHolds(pl *pool, pod *corev1.Pod) (released bool) {
	for owner := range pl.holds {
		if set := p.resolve(owner); set != nil && set.UID == kube.ControllerUID(pod) {
			delete(pl.holds, owner)
			released = true
		}
	}
	return released
}
