// Package robustness runs real schedulers under churn, faults and an operator's work, and
// checks the promises against all that etcd has stored. See docs/robustness.md.
package robustness

import (
	"flag"
	"os"
	"testing"
	"time"

	"k8s.io/klog/v2"
)

var (
	seed        = flag.Uint64("seed", 1, "seeds the traffic and the faults")
	assignments = flag.Int("assignments", 300, "how many assignments the runs must check between them")
	faults      = flag.Int("faults", 20, "how many faults must hit between them")
	restarts    = flag.Int("restarts", 0, "how often each run restarts its API server")
	operations  = flag.Int("operations", 0, "how many operations the day-2 histories must have between them")
	seeds       = flag.String("seeds", "", "the seeds of the day-2 histories, in place of -seed, with spaces or commas between them")
	keepGoing   = flag.Bool("keep-going", false, "replace a day-2 site that has had a violation with a fresh one")
	restLimit   = flag.Duration("rest-limit", longestRest, "how long a day-2 site may take to come to rest")
	plant       = flag.Bool("planted", false, "build a scheduler with planted bugs, and check that each is caught")
)

func TestMain(m *testing.M) {
	klog.SetLogger(klog.Logger{})
	os.Exit(m.Run())
}

func TestPromisesHoldUnderFaults(t *testing.T) {
	started, total := time.Now(), &tally{}
	t.Cleanup(func() { t.Logf("total, seed %d, %v: %v", *seed, time.Since(started).Round(time.Second), total) })
	// Two active schedulers race for every pod, so an assignment costs them about three times as much.
	racing := plan{seed: *seed, assignments: *assignments / 6, faults: *faults / 3, restarts: *restarts}
	elected := plan{seed: *seed, elect: true, assignments: *assignments - racing.assignments, faults: *faults - racing.faults, restarts: *restarts}
	for name, p := range map[string]plan{"both active": racing, "one elected": elected} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t, p, total)
			err := r.drive(func() bool { return r.fleet.Err() != nil || r.lacking() == "" })
			if err == nil {
				err = r.validate()
			}
			t.Log(r.tally)
			if err != nil {
				t.Fatalf("seed %d: %v\n%s", *seed, err, r.logs())
			}
		})
	}
}
