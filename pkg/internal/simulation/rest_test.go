package simulation

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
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
		if h.err != nil || h.stranded() == "" {
			return
		}
		h.tick(2 * time.Second)
		for _, pod := range h.server.pods.list() {
			h.kubelet(pod)
		}
		for pool := range apps {
			h.createPodFor(pool)
			h.catchUp()
			leader.disrupt(pool)
		}
		leader.rebuildLeases()
		h.catchUp()
		for _, pod := range leader.waiting() {
			leader.schedule(pod)
		}
	}
	if agent := h.stranded(); agent != "" && h.err == nil {
		h.err = fmt.Errorf("%w: %s, under scheduler %s, beside %v", invariant.ErrNotPlaced, agent, leader.name, slices.Sorted(maps.Keys(h.server.pods.objects)))
	}
}

// stranded names an agent that has no holder with its present params, or returns "".
func (h *history) stranded() string {
	for _, a := range h.latest().agents {
		holds := func(pod *corev1.Pod) bool {
			return pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && !ledger.Ended(pod) && pod.Labels["app"] == apps[a.pool] &&
				pod.Annotations[assignment.ParamPrefix+"id"] == a.id && pod.Annotations[assignment.ParamPrefix+"setting"] == fmt.Sprint("s", a.setting)
		}
		if !a.disabled && !slices.ContainsFunc(h.server.pods.list(), holds) {
			return a.id + " of pool " + h.latest().pools[a.pool]
		}
	}
	return ""
}
