package simulation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// restRounds is many more than a history needs. Each takes two seconds, so every wait of core ends.
const restRounds = 100

// catchUp serves every request, delivers every event, and loads the latest roster.
func (h *history) catchUp() {
	for h.serveLate() {
	}
	for _, s := range h.schedulers {
		s.finishTasks()
	}
	for _, s := range h.schedulers {
		for s.reload() {
		}
		s.pods.deliver(math.MaxInt)
		s.leases.deliver(math.MaxInt)
		s.endSuspensions()
	}
}

func (s *scheduler) finishTasks() {
	for _, t := range s.tasks {
		for t.waitsFor != nil {
			if !t.waitsFor.served {
				s.serve(t.waitsFor)
			}
			t.answer(t.waitsFor.err)
			s.tick(time.Millisecond)
		}
	}
	s.tasks = nil
}

// rest ends the faults and the edits, and leaves one scheduler to lead. Then every agent must get a holder with its present params.
func (h *history) rest() {
	h.say(nil, "the faults end")
	h.catchUp()
	leader := pick(h.random, h.schedulers)
	for _, pod := range h.server.pods.list() {
		if pod.Labels["app"] == "debug" {
			h.deletePod(pod, 0)
		}
	}
	for range restRounds {
		if h.err != nil || h.stranded() == nil {
			return
		}
		h.tick(2 * time.Second)
		for _, pod := range h.server.pods.list() {
			h.kubelet(pod)
		}
		for pool := range apps {
			h.createPodFor(pool)
			h.catchUp()
			for _, pod := range leader.strays(h.latest().compiled.Pools[pool].PoolKey) {
				h.deletePod(pod, 30)
			}
			leader.disrupt(pool)
		}
		leader.rebuildLeases()
		h.catchUp()
		for _, pod := range leader.waiting() {
			leader.schedule(pod)
		}
	}
	if a := h.stranded(); a != nil && h.err == nil {
		var pods []string
		for _, pod := range h.server.pods.list() {
			if pod.Annotations[assignment.AgentKey] == a.name {
				pods = append(pods, pod.Name)
			}
		}
		h.err = fmt.Errorf("%w: %s of pool %s, under scheduler %s; the pods with its name are %v", invariant.ErrNotPlaced, a.id, h.latest().pools[a.pool], leader.name, pods)
	}
}

// strays returns the pods that stand in the way since both their Leases and the pool in which they were bound have gone. The scheduler names them, and the manual says to delete them.
func (s *scheduler) strays(pool roster.PoolKey) (pods []*corev1.Pod) {
	view := s.ledger.PoolView(pool)
	for _, pod := range view.Blockers {
		if s.ledger.Holder(pod.UID) == nil && view.Roster.Pool(ledger.ShownAgent(pod).Pool) == nil {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pods
}

// stranded returns an agent that has no holder with its present params, or nil.
func (h *history) stranded() *agent {
	for _, a := range h.latest().agents {
		if !a.disabled && !h.runs(a) {
			return &a
		}
	}
	return nil
}

func (h *history) runs(a agent) bool {
	return slices.ContainsFunc(h.server.pods.list(), func(pod *corev1.Pod) bool {
		return pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && !kube.HasPodEnded(pod) && pod.Labels["app"] == apps[a.pool] &&
			pod.Annotations[assignment.ParamPrefix+"id"] == a.id && pod.Annotations[assignment.ParamPrefix+"setting"] == fmt.Sprint("s", a.setting)
	})
}
