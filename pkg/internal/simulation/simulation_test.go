package simulation

import (
	"flag"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"k8s.io/client-go/util/workqueue"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var (
	firstSeed   = flag.Uint64("seed", 1, "the first seed")
	assignments = flag.Int("assignments", 5000, "how many assignments to check in histories with two schedulers")
	alone       = flag.Bool("alone", false, "give every history one scheduler, and count the assignments of those")
	only        = flag.String("only", "", "pass over the histories whose errors do not match this regular expression")
	whole       = flag.Bool("transcript", false, "print all that happens with the first seed, and stop")
)

// failure plays a seed again, to tell what happened.
func failure(t testing.TB, seed uint64) string {
	h := play(t, seed, true)
	if h.err == nil {
		return fmt.Sprintf("seed %d failed, and did not when it was played again", seed)
	}
	return fmt.Sprintf("seed %d:\n%s", seed, h.transcript())
}

func TestThePromisesHoldInEveryHistory(t *testing.T) {
	if *whole {
		h := play(t, *firstSeed, true)
		for _, l := range h.lines {
			fmt.Println(l.text)
		}
		rostertest.Same(t, "the verdict", h.err, nil)
		return
	}
	const mostFailures = 10
	seen, racing, failures, seed := map[string]int{}, 0, 0, *firstSeed
	for racing < *assignments {
		batch := make([]*history, 16)
		workqueue.ParallelizeUntil(t.Context(), runtime.GOMAXPROCS(0), len(batch), func(i int) { batch[i] = play(t, seed+uint64(i), false) })
		for _, h := range batch {
			if h.err != nil && regexp.MustCompile(*only).MatchString(h.err.Error()) {
				t.Error(failure(t, seed))
				if failures++; failures == mostFailures || *only != "" {
					t.FailNow()
				}
			}
			for name, count := range h.seen {
				seen[name] += count
			}
			if len(h.schedulers) > 1 || *alone {
				racing += h.seen[assigned]
			}
			seed++
		}
	}
	names := slices.Clone(outcomes)
	for _, k := range kinds {
		names = append(names, k.name)
	}
	for _, name := range names {
		t.Logf("%10d %s", seen[name], name)
		if seen[name] == 0 {
			t.Errorf("this never happened: %s", name)
		}
	}
	t.Logf("seeds %d to %d had %d assignments with two schedulers", *firstSeed, seed-1, racing)
}

func TestASeedRepeatsExactly(t *testing.T) {
	texts := func(seed uint64) (texts []string) {
		for _, l := range play(t, seed, true).lines {
			texts = append(texts, l.text)
		}
		return texts
	}
	var last []string
	for seed := range uint64(max(10, *assignments/5000)) {
		first, second := texts(*firstSeed+seed), texts(*firstSeed+seed)
		if !slices.Equal(first, second) {
			t.Fatalf("seed %d gave two histories:\n%.3000s", *firstSeed+seed, gocmp.Diff(first, second))
		}
		if slices.Equal(first, last) {
			t.Fatalf("seed %d gave the history of the seed before it", *firstSeed+seed)
		}
		last = first
	}
}
