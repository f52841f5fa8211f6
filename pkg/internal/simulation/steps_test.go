package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// kind is one kind of step. It reports whether it could be taken.
type kind struct {
	name   string
	weight int
	take   func(*history) bool
}

var kinds = []kind{
	{"pod created", 600, (*history).createPod},
	{"pod deleted", 20, onPod(func(h *history, pod *corev1.Pod) bool { return h.deletePod(pod, 30) })},
	{"pod forced out", 180, onPod(func(h *history, pod *corev1.Pod) bool { return pod.Spec.NodeName != "" && h.deletePod(pod, 0) })},
	{"pod failed", 6, onPod(failPod)},
	{"pod relabelled", 3, onPod(relabelPod)},
	{"foreign write", 15, onPod(annotatePod)},
	{"kubelet", 750, onPod((*history).kubelet)},

	{"scheduling cycle", 900, running(func(s *scheduler) bool {
		waiting := s.waiting()
		return len(waiting) > 0 && s.schedule(pick(s.random, waiting))
	})},
	{"Lease sync", 60, running((*scheduler).rebuildLeases)},
	{"collector", 6, running((*scheduler).collect)},
	{"disruption sync", 80, running(func(s *scheduler) bool { return s.disrupt(s.random.IntN(len(apps))) })},
	{"suspension ended", 60, running((*scheduler).endSuspensions)},
	{"reload", 60, running((*scheduler).reload)},

	{"request served", 3600, onRequest(false, func(s *scheduler, t *task) { s.serve(t.waitsFor) })},
	{"reply received", 3600, onRequest(true, func(_ *scheduler, t *task) { t.answer(t.waitsFor.err) })},
	{"request lost", 8, onRequest(false, func(_ *scheduler, t *task) { t.answer(errNoReply) })},
	{"reply lost", 12, onRequest(true, func(_ *scheduler, t *task) { t.answer(errNoReply) })},
	{"request timed out", 12, onRequest(false, func(s *scheduler, t *task) {
		s.late = append(s.late, new(*t.waitsFor))
		t.answer(errNoReply)
	})},
	{"request held up", 20, onRequest(false, func(s *scheduler, t *task) { s.delay(&t.heldUntil) })},
	{"Binding held up", 300, running((*scheduler).holdUpBinding)},
	{"late request served", 10, (*history).serveLate},

	{"pod events", 1200, running(func(s *scheduler) bool { return deliver(s, s.pods, "pods") })},
	{"Lease events", 750, running(func(s *scheduler) bool { return deliver(s, s.leases, "Leases") })},
	{"pod watch stalled", 4, running(func(s *scheduler) bool { return s.delay(&s.pods.stalledUntil) })},
	{"Lease watch stalled", 4, running(func(s *scheduler) bool { return s.delay(&s.leases.stalledUntil) })},
	{"pods listed again", 3, running(func(s *scheduler) bool { return relist(s, s.pods, "pods") })},
	{"Leases listed again", 3, running(func(s *scheduler) bool { return relist(s, s.leases, "Leases") })},
	{"pause", 5, running(func(s *scheduler) bool { return s.delay(&s.pausedUntil) })},
	{"crash", 3, running((*scheduler).crash)},

	{"pool renamed", 3, editing(renamePool)},
	{"agent moved", 4, editing(moveAgent)},
	{"agent renamed", 1, editing(renameAgent)},
	{"namesake added", 2, editing(addNamesake)},
	{"agent disabled or enabled", 2, editing(toggleAgent)},
	{"param changed", 2, editing(changeParam)},
	{"Lease deleted by hand", 20, (*history).deleteLease},
	{"a day passes", 1, (*history).passDay},
}

// deal returns each kind as often as it is to be tried. A history leans towards some rare kinds and leaves others out,
// since a fault that needs three of a kind would otherwise hardly be met.
func (h *history) deal() (deck []*kind) {
	for i, k := range kinds {
		if k.weight <= 20 {
			k.weight *= pick(h.random, []int{0, 0, 1, 1, 1, 1, 3, 3, 10})
		}
		deck = append(deck, slices.Repeat([]*kind{&kinds[i]}, k.weight)...)
	}
	return deck
}

func running(step func(*scheduler) bool) func(*history) bool {
	return func(h *history) bool {
		s := pick(h.random, h.schedulers)
		if s.pausedUntil > h.step {
			s.pausedUntil-- // so that a history goes on in which all else waits for it
			return false
		}
		return step(s)
	}
}

// onRequest picks a task whose request has been served, or has not.
func onRequest(served bool, step func(*scheduler, *task)) func(*history) bool {
	return running(func(s *scheduler) bool {
		if len(s.tasks) == 0 {
			return false
		}
		t := pick(s.random, s.tasks)
		if t.heldUntil > s.step {
			t.heldUntil--
			return false
		}
		if t.waitsFor.served != served {
			return false
		}
		step(s, t)
		s.tasks = slices.DeleteFunc(s.tasks, func(t *task) bool { return t.waitsFor == nil })
		return true
	})
}

func (h *history) serve(e *exchange) {
	_, object, _ := strings.Cut(e.request, " ")
	at := len(h.lines)
	e.served, e.err = true, e.serve()
	if h.lines == nil {
		return
	}
	// A write to a Lease is about the pod that it names.
	outcome := cmp.Or(string(apierrors.ReasonForError(e.err)), "ok")
	if len(h.lines) > at {
		object = h.lines[at].pod
	}
	h.lines = slices.Insert(h.lines, at, line{object, fmt.Sprintf("%5d %s: %s: %s", h.step, e.from, e.request, outcome)})
}

func (h *history) serveLate() bool {
	if len(h.late) == 0 {
		return false
	}
	i := h.random.IntN(len(h.late))
	h.late[i].from += ", late"
	h.serve(h.late[i])
	h.late = slices.Delete(h.late, i, i+1)
	return true
}

func deliver[T metav1.Object](s *scheduler, i *informer[T], what string) bool {
	if i.stalledUntil > s.step {
		i.stalledUntil--
		return false
	}
	last, delivered := i.deliver(1 + s.random.IntN(8))
	if delivered && s.lines != nil {
		s.sayOf(what, "%s has seen %s up to v%s", s.name, what, last.GetResourceVersion())
	}
	return delivered
}

func relist[T metav1.Object](s *scheduler, i *informer[T], what string) bool {
	s.say(nil, "%s lists %s again", s.name, what)
	i.relist()
	return true
}

func (s *scheduler) delay(until *int) bool {
	*until = s.step + 20 + s.random.IntN(300)
	return true
}

// holdUpBinding keeps a ticket live for long, which is when the protocol has most to do.
func (s *scheduler) holdUpBinding() bool {
	if !s.slowBindings {
		return false
	}
	i := slices.IndexFunc(s.tasks, func(t *task) bool {
		return t.heldUntil == 0 && !t.waitsFor.served && strings.HasPrefix(t.waitsFor.request, "bind ")
	})
	if i >= 0 {
		s.tasks[i].heldUntil = s.step + s.random.IntN(2000)
	}
	return i >= 0
}

// halt ends the process. The requests that it has sent are still on their way.
func (s *scheduler) halt() {
	for _, t := range s.tasks {
		if !t.waitsFor.served {
			s.late = append(s.late, t.waitsFor)
		}
		t.stop()
	}
}

// mayForget reports whether it need not know the editions before the latest. It would know nothing of an old pool
// in which it has seen no Lease of an agent, which is a stated exception while the other scheduler may still have that pool.
func (s *scheduler) mayForget(seen func(lease string) bool) bool {
	return !slices.ContainsFunc(s.schedulers, func(other *scheduler) bool { return other != s && !s.hasLeases(other.oldestEdition(), seen) })
}

// crash starts another process at once.
func (s *scheduler) crash() bool {
	if !s.mayForget(func(lease string) bool { return s.server.leases.objects[lease] != nil }) {
		return false
	}
	s.say(nil, "%s crashes, and starts again with edition %d", s.name, len(s.editions)-1)
	s.halt()
	// What a dead process has sent counts as a second scheduler's, and Leases are deleted only under one.
	for s.deletesLeases && s.serveLate() {
	}
	s.schedulers[slices.Index(s.schedulers, s)] = s.newScheduler(s.name)
	return true
}

// hasLeases reports whether each agent has a Lease in every pool that it has left since that edition.
func (h *history) hasLeases(since int, seen func(lease string) bool) bool {
	for _, e := range h.editions[since:] {
		for _, pool := range e.compiled.Pools {
			for _, agent := range pool.Agents {
				if key := pool.Agent(agent.Name); h.latest().compiled.Agent(key) == nil && !seen(ledger.AgentLease(key)) {
					return false
				}
			}
		}
	}
	return true
}

func (h *history) deleteLease() bool {
	if !h.deletesLeases || len(h.server.leases.objects) == 0 {
		return false
	}
	return h.server.deleteLease(pick(h.random, h.server.leases.list()).Name, metav1.DeleteOptions{}) == nil
}

// passDay first lets all that is under way end, since a request or a roster that is a day old is a stated exception.
func (h *history) passDay() bool {
	h.catchUp()
	h.say(nil, "a day passes")
	h.tick(25 * time.Hour)
	return true
}
