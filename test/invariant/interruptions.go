package invariant

import (
	"maps"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// A loan and a lock-out each stop an agent with no edit of the roster. A test ends both before it asks whether the fleet has settled.

const (
	borrowKey         = prefix + "borrow"
	borrowDisabledKey = prefix + "borrow-disabled"
)

// IsBorrower reports whether a pod asks to borrow an agent.
func IsBorrower(pod *corev1.Pod) bool { return pod.Annotations[borrowKey] != "" }

func borrowedAgent(asked string) string {
	if _, agent, isQualified := strings.Cut(asked, "/"); isQualified {
		return agent
	}
	return asked
}

// lockOut is one agent's latest.
type lockOut struct {
	// lifted is zero while it stands.
	since, lifted time.Time
	// isFollowed is set once an edit has renamed or moved the agent. A scheduler that misses such edits may lose track of it.
	isFollowed bool
}

// LockingOut must be called before an agent is locked out, and done once that is stored.
func (f *Fleet) LockingOut(agent string) (done func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.lockOuts[agent] = &lockOut{since: f.now().Add(time.Hour)}
	delete(f.harm.down, agent)
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.lockOuts[agent].since = f.now()
	}
}

// Unlocking must be called before all lock-outs are lifted.
func (f *Fleet) Unlocking() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, locked := range f.lockOuts {
		if locked.lifted.IsZero() {
			locked.lifted = f.now()
		}
	}
	for _, pool := range f.editions.latest().Pools {
		f.harm.newcomers[pool.App] = f.now()
	}
}

// MayBeLockedOut reports whether an agent has been locked out since the lock-outs were last lifted.
func (f *Fleet) MayBeLockedOut(agent string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.wasLockedOut(agent, f.now())
}

func (f *Fleet) wasLockedOut(agent string, since time.Time) bool {
	locked := f.lockOuts[agent]
	return locked != nil && (locked.lifted.IsZero() || locked.lifted.After(since))
}

// judgeLockOut is for a pod that has just been bound.
func (f *Fleet) judgeLockOut(p *trackedPod) {
	locked := f.lockOuts[p.agent()]
	if locked == nil || !locked.lifted.IsZero() || locked.isFollowed || p.Annotations[borrowDisabledKey] != "" {
		return
	}
	if locked.since.Before(f.horizon()) {
		f.violate(ErrLockedOut, agentKey(p.Namespace, p.agent()), "pod "+p.Name)
	}
}

// observeBorrower is for any version of such a pod. It notes until when its agent was asked for.
func (f *Fleet) observeBorrower(p *trackedPod, deleted bool) {
	declared := borrowedAgent(p.Annotations[borrowKey])
	p.app = f.apps[p.Annotations[prefix+"pool"]]
	asked := f.requests[p.UID]
	asked.agent = withoutSuffix(declared)
	if asked.until.IsZero() && (deleted || p.Spec.NodeName != "") {
		asked.until = f.now()
	}
	f.requests[p.UID] = asked
	maps.DeleteFunc(f.requests, func(_ types.UID, old request) bool { return !old.until.IsZero() && old.until.Before(f.horizon()) })
}

// request is a borrower's. Until is zero while the pod waits.
type request struct {
	agent string
	until time.Time
}

func (f *Fleet) wasAskedFor(agent string, since time.Time) bool {
	for _, asked := range f.requests {
		if asked.agent == agent && (asked.until.IsZero() || asked.until.After(since)) {
			return true
		}
	}
	return false
}
