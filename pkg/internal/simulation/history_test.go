package simulation

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// historyLength is in steps. Short histories keep transcripts short, and the first claim of an agent frequent.
const historyLength = 4000

// Things that are counted beside the steps, since they must happen too.
const (
	assigned    = "assignment"
	voided      = "ticket voided"
	foundHeld   = "Lease found held"
	formerly    = "former Lease claimed"
	rebuilt     = "Lease rebuilt"
	collected   = "Lease collected"
	evicted     = "eviction"
	gpuFilled   = "shared device filled"
	cameraTaken = "network device taken"
)

var outcomes = []string{assigned, voided, foundHeld, formerly, rebuilt, collected, evicted, gpuFilled, cameraTaken}

// history is one seed's cluster, and all that happens in it.
type history struct {
	t      testing.TB
	random *rand.Rand
	clock  *clocktesting.FakePassiveClock
	step   int
	// namesakes is set if two pools may have agents of one name. deletesLeases is set only with one scheduler.
	namesakes, deletesLeases bool
	// slowBindings is set if a Binding may be held up for long, which costs assignments.
	slowBindings bool

	server     *server
	editions   []edition
	schedulers []*scheduler
	// late is the requests that are still on their way although nobody waits for them.
	late []*exchange
	// created counts the pods, and freedName is that of the last one to go.
	created   int
	freedName string

	checker *invariant.Checker
	err     error
	seen    map[string]int
	// lines is nil unless a transcript is wanted.
	lines []line
}

// line is one line of a transcript, and the name of the pod that it is about, if any.
type line struct{ pod, text string }

// play runs one seed's history, and then lets it come to rest.
func play(t testing.TB, seed uint64, transcribe bool) *history {
	h := &history{
		t: t, random: rand.New(rand.NewPCG(seed, 0)), clock: clocktesting.NewFakePassiveClock(time.Unix(1_800_000_000, 0)),
		checker: invariant.NewChecker(), seen: map[string]int{}, namesakes: seed%3 == 0, deletesLeases: seed%16 == 0, slowBindings: seed%4 == 1,
	}
	if transcribe {
		h.lines = []line{}
	}
	h.checker.Identify = func(pod *corev1.Pod) string { return pod.Annotations[assignment.ParamPrefix+"id"] }
	h.checker.Holders = holders
	h.server = newServer(h.clock.Now)
	h.server.pods.observe, h.server.leases.observe = h.observePod, h.observeLease
	h.publish(firstEdition(seed))
	h.schedulers = []*scheduler{h.newScheduler("one")}
	if seed%8 != 0 && !*alone {
		h.schedulers = append(h.schedulers, h.newScheduler("two"))
	}
	for deck := h.deal(); h.step < historyLength && h.err == nil; {
		if kind := pick(h.random, deck); kind.take(h) {
			h.seen[kind.name]++
			h.tick(time.Duration(1+h.random.IntN(20)) * time.Millisecond)
		}
	}
	if h.err == nil {
		h.rest()
	}
	for _, s := range h.schedulers {
		s.halt()
	}
	h.seen[assigned] = h.checker.Assignments()
	h.seen[gpuFilled], h.seen[cameraTaken] = h.checker.Filled(invariant.SharedPrefix), h.checker.Filled(invariant.NetworkPrefix)
	return h
}

func (h *history) tick(d time.Duration) {
	h.step++
	h.clock.SetTime(h.clock.Now().Add(d))
}

func (h *history) latest() *edition { return &h.editions[len(h.editions)-1] }

func (h *history) publish(e edition) {
	e.compile(h.t)
	h.editions = append(h.editions, e)
}

func (h *history) say(about *corev1.Pod, format string, args ...any) {
	if about == nil {
		about = &corev1.Pod{}
	}
	h.sayOf(about.Name, format, args...)
}

func (h *history) sayOf(pod, format string, args ...any) {
	if h.lines != nil && h.err == nil {
		h.lines = append(h.lines, line{pod, fmt.Sprintf("%5d ", h.step) + fmt.Sprintf(format, args...)})
	}
}

func (h *history) observePod(c change[*corev1.Pod]) {
	pod := c.object
	if c.deleted {
		h.freedName = pod.Name
		h.say(pod, "  v%s: %s is gone", pod.ResourceVersion, pod.Name)
	} else if h.lines != nil {
		h.say(pod, "  v%s: %s shows %s/%s, node %q, terminating %v, phase %q", pod.ResourceVersion, pod.Name,
			pod.Annotations[assignment.PoolKey], pod.Annotations[assignment.AgentKey], pod.Spec.NodeName, pod.DeletionTimestamp != nil, pod.Status.Phase)
	}
	if before := c.before; before != nil && pod.Annotations["agent-scheduler.io/void"] == before.ResourceVersion {
		h.seen[voided]++
	}
	h.checker.Pod(pod, c.deleted)
	if h.err == nil {
		h.err = h.checker.Err()
	}
}

func (h *history) observeLease(c change[*coordinationv1.Lease]) {
	written := ledger.DecodeLease(c.object).Claim
	switch {
	case written == nil:
		return
	case c.deleted && written.DeadSince != 0:
		h.seen[collected]++
	case written.MovedTo != "":
		h.seen[formerly]++
	case written.Ticket == "":
		h.seen[rebuilt]++
	}
	h.sayOf(written.Pod.Name, "  v%s: %s names %s, ticket %q, epoch %d, moved to %q, beside %v, dead %v, deleted %v", c.object.ResourceVersion, c.object.Name,
		written.Pod.Name, written.Ticket, written.Epoch%1e9, written.MovedTo, written.Beside, written.DeadSince != 0, c.deleted)
}

// judgeEviction goes by what the pod was given, and by the roster of the scheduler that evicts it.
func (h *history) judgeEviction(by string, pool *roster.Pool, pod *corev1.Pod) {
	// The request names the pod's UID, so it is harmless if the pod has ended.
	if now := h.server.pods.objects[pod.Name]; now == nil || now.UID != pod.UID || kube.HasPodEnded(now) {
		return
	}
	h.seen[evicted]++
	h.say(pod, "%s decides to evict %s from pool %s", by, pod.Name, pool.Name)
	given, _ := assignment.Parse([]byte(pod.Annotations[assignment.AssignmentKey])) // the checker has read it
	if agent := pool.Find(given.Agent); agent != nil && maps.Equal(agent.Params(), given.Params) && h.err == nil {
		h.err = fmt.Errorf("%w: pod %s", invariant.ErrNoCause, pod.Name)
	}
}

// transcript returns the last lines that are about the pods which the error names, or about no pod.
func (h *history) transcript() string {
	const most = 50
	verdict, _, _ := strings.Cut(h.err.Error(), "\n")
	named := regexp.MustCompile(`pod-\d+`).FindAllString(verdict, -1)
	var texts []string
	for _, l := range h.lines {
		if slices.Contains(named, l.pod) || (l.pod == "" && (len(texts) > 0 || strings.Contains(l.text, " edition "))) {
			texts = append(texts, l.text)
		}
	}
	return strings.Join(append(texts[max(0, len(texts)-most):], verdict), "\n")
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
