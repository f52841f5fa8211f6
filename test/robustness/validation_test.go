package robustness

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

var (
	errTooLittleTraffic = errors.New("too little traffic to prove anything")
	errCrash            = errors.New("a scheduler crashed")
)

// What a tally counts, beside each kind of fault and each cause of eviction.
const (
	assigned     = "assignments"
	evicted      = "evictions"
	podCreated   = "pods created"
	podDeleted   = "pods deleted"
	podFailed    = "pods failed"
	foreignWrite = "foreign writes"
	rosterEdit   = "roster edits"
	rollout      = "rollouts"
	weighed      = "evictions held to the budget"
	awaited      = "evicted agents awaited"
	revisions    = "etcd revisions"
	volumesKept  = "starts with an agent's earlier volume"
	gpuFilled    = "GPUs filled"
	cameraTaken  = "cameras taken"
)

var trafficKinds = []string{podCreated, podDeleted, podFailed, foreignWrite, rosterEdit, rollout, evicted, gpuFilled, cameraTaken}

func faultKinds() (names []string) {
	for _, f := range slices.Concat(networkFaults, processFaults) {
		names = append(names, f.name)
	}
	return names
}

// tally counts what has happened in a run, and adds it to the total for all runs.
type tally struct {
	total  *tally
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(kind string, n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[kind] += n
	if t.total != nil {
		t.total.add(kind, n)
	}
}

func (t *tally) get(kinds ...string) (sum int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, kind := range kinds {
		sum += t.counts[kind]
	}
	return sum
}

func (t *tally) faults() int { return t.get(append(faultKinds(), apiRestart)...) }

func (t *tally) list(kinds ...string) string {
	var parts []string
	for _, kind := range kinds {
		parts = append(parts, fmt.Sprint(kind, ": ", t.get(kind)))
	}
	return strings.Join(parts, ", ")
}

func causeKinds() (names []string) {
	for _, cause := range invariant.Causes {
		names = append(names, string(cause))
	}
	return names
}

func (t *tally) String() string {
	return fmt.Sprintf("%d assignments, %d faults, %d etcd revisions\nfaults: %s\ntraffic: %s\nevictions: %s",
		t.get(assigned), t.faults(), t.get(revisions), t.list(append(faultKinds(), apiRestart)...), t.list(trafficKinds...), t.list(causeKinds()...))
}

// count brings the tally up to date with what the checker has seen.
func (r *run) count() {
	revision, _ := r.history.Progress() // a gap fails the next Sync
	seen := map[string]int{volumesKept: r.fleet.Data.Returns(), assigned: r.fleet.Assignments(), revisions: int(revision)}
	seen[gpuFilled], seen[cameraTaken] = r.fleet.Filled(invariant.SharedPrefix), r.fleet.Filled(invariant.NetworkPrefix)
	seen[weighed], seen[awaited] = r.fleet.Judged()
	for cause, n := range r.fleet.Evictions() {
		seen[string(cause)] = n
		seen[evicted] += n
	}
	for kind, n := range seen {
		r.tally.add(kind, n-r.tally.get(kind))
	}
}

// lacking says what a run still needs to be proof of anything, or returns "".
func (r *run) lacking() string {
	var lacks []string
	need := func(what string, got, want int) {
		if got < want {
			lacks = append(lacks, fmt.Sprint(want-got, " ", what))
		}
	}
	need(assigned, r.tally.get(assigned), r.assignments)
	need("faults", r.tally.faults(), r.faults)
	need(apiRestart, r.tally.get(apiRestart), r.restarts)
	for _, kind := range slices.Concat(faultKinds(), trafficKinds) {
		need(kind, r.tally.get(kind), 1)
	}
	return strings.Join(lacks, ", ")
}

// validate waits, with no more faults or churn, for the fleet to settle, and returns the violations.
func (r *run) validate() error {
	ctx := context.Background()
	defer r.count()
	if err := r.fleet.Err(); err != nil {
		return err
	}
	err := cluster.Await(ctx, patience, func() error {
		var writes []write
		for _, p := range pools {
			writes = append(writes, r.refill(p, takeCensus(r.fleet.Pods(), p.name), p.plain+p.wired)...)
		}
		return errors.Join(r.supervise(ctx, nil), r.send(ctx, writes), r.fleet.Settled())
	})
	return errors.Join(err, r.history.Sync(ctx), r.fleet.Err(), r.audited())
}

func TestARunWithoutEveryKindOfFaultIsNotEnough(t *testing.T) {
	r := &run{plan: plan{assignments: 100, faults: 5}, tally: &tally{}}
	for _, kind := range slices.Concat(faultKinds()[1:], trafficKinds) {
		r.tally.add(kind, 1)
	}
	r.tally.add(assigned, 99)
	if got, want := r.lacking(), "1 assignments, 1 delay"; got != want {
		t.Errorf("the run lacks %q, want %q", got, want)
	}
}
