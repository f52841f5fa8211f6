package plan

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// make bench runs these, and reads the ratios that they report.

func rosterOf(b *testing.B, agents, pools int) *roster.Roster {
	declared := make([]string, pools)
	for i := range declared {
		name := fmt.Sprint("p", i)
		declared[i] = rostertest.Pool(name, name, fmt.Sprintf("agents: [{name: '%s-{1..%d}', params: {unit: '${index}'}}]", name, agents/pools))
	}
	return rostertest.Of(b, declared...)
}

// planned returns a fleet on 1,000 nodes in which a plan has placed every agent, and how long that took.
func planned(b *testing.B, agents, pools int) (*status.Fleet, time.Duration) {
	nodes, simulator := make([]*corev1.Node, 1000), fittest.Simulator(b)
	for i := range nodes {
		nodes[i] = rostertest.Node(fmt.Sprint("node-", i), 110)
	}
	fleet := status.NewFleet(rosterOf(b, agents, pools), status.Objects{Nodes: nodes}, func(infos []fwk.NodeInfo) placement.Cluster { return simulator.Simulate(b.Context(), infos) })
	took := timed(func() { Make(fleet, func(string) bool { return true }, time.Now()) })
	rostertest.Same(b, "holders", len(fleet.View().Holders), agents)
	return fleet, took
}

func timed(do func()) time.Duration {
	runtime.GC()
	began := time.Now()
	do()
	return time.Since(began)
}

// fastest leaves out what other processes have added.
func fastest(do func() time.Duration) float64 {
	return float64(min(do(), do(), do(), do(), do()))
}

func BenchmarkPlan(b *testing.B) {
	for b.Loop() {
		_, small := planned(b, 10_000, 1)
		_, large := planned(b, 100_000, 1)
		b.ReportMetric(large.Seconds(), "seconds")
		b.ReportMetric(large.Seconds()/small.Seconds(), "growth")
	}
}

// BenchmarkPools compares 10,000 holders in 1,000 pools with as many in one.
func BenchmarkPools(b *testing.B) {
	const agents = 10_000
	for b.Loop() {
		var holds, passes []float64
		for _, pools := range []int{1, 1000} {
			fleet, _ := planned(b, agents, pools)
			// These calls hold the lock throughout, and are the ones that visit every pod or Lease.
			holds = append(holds, fastest(func() time.Duration {
				reloaded := rosterOf(b, agents, pools)
				return slices.Max([]time.Duration{
					timed(func() { fleet.SetRoster(reloaded) }), timed(func() { fleet.Drain() }), timed(func() { fleet.View() }), timed(func() { fleet.Unused() }),
				})
			}))
			passes = append(passes, fastest(func() time.Duration { return timed(func() { idlePass(b, fleet) }) }))
		}
		b.ReportMetric(holds[1]/holds[0], "hold")
		b.ReportMetric(passes[1]/passes[0], "pass")
	}
}

func idlePass(b *testing.B, fleet *status.Fleet) {
	for _, pool := range fleet.Roster().Pools {
		view := fleet.PoolView(pool.PoolKey)
		replicas.Decide(replicas.State{Pool: pool, View: view, Cluster: fleet})
		rostertest.Same(b, "evictions", len(disruption.Decide(disruption.State{Now: time.Now(), Pool: pool, View: view, Cluster: fleet}).Evict), 0)
	}
}
