package integration

import (
	"fmt"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// ownGoroutines counts the goroutines that are running our code, or a binding cycle.
func (s *scheduler) ownGoroutines() (count int) {
	for stack := range strings.SplitSeq(s.get("/debug/pprof/goroutine?debug=2"), "\n\n") {
		if strings.Contains(stack, "agent-scheduler/pkg/") || strings.Contains(stack, "runBindingCycle") {
			count++
		}
	}
	return count
}

func TestChurnLeavesNoGoroutineBehind(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 50, "rs232=1"))
	pool := func(version int) string {
		return fmt.Sprintf("update: {maxUnavailable: 100%%, minReady: 0s}\ndefaults: {params: {v: %d}}\nagents: [name: 'a{1..20}', {name: b, devices: [{name: port, label: rs232}]}]", version)
	}
	f.write(cluster.Config(f.pool(pool(0))))
	s := f.leadServing()
	// The main one, the reloader, the controllers, and the workers that send events and statuses. One for each pod would be too many.
	var idle int
	f.deploy(25)
	f.awaitParam("v", "0", 21)
	f.await(func() error {
		idle = s.ownGoroutines()
		return equal(fmt.Sprint(idle, " goroutines are few"), idle >= 10 && idle <= 42, true)
	})
	for version := 1; version <= 2; version++ {
		s.BreakWatches()
		f.change(pool(version))
		f.awaitParam("v", fmt.Sprint(version), 21)
	}
	f.await(func() error { return equal("goroutines more than before", max(0, s.ownGoroutines()-idle), 0) })
}
