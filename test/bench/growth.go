package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// growth runs the benchmarks of package plan, which need no cluster.
func (b *bench) growth(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "go", "test", "./pkg/internal/core/plan", "-run=^$", "-bench=.", "-benchtime=1x", "-timeout=1h", fmt.Sprint("-count=", b.runs))
	cmd.Dir = cluster.Root()
	output, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	reported := map[string]samples{}
	for _, unit := range []string{"hold", "pass", "seconds", "growth"} {
		for _, m := range regexp.MustCompile(`([\d.]+) `+unit+`\b`).FindAllSubmatch(output, -1) {
			value, _ := strconv.ParseFloat(string(m[1]), 64) // the pattern has only digits and dots
			reported[unit] = append(reported[unit], value)
		}
		if len(reported[unit]) != b.runs {
			return fmt.Errorf("the benchmarks do not report %s for each run:\n%s", unit, output)
		}
	}
	reported["hold"].atMost("1,000 pools over one: the longest hold of the ledger's lock", 2)
	reported["pass"].atMost("1,000 pools over one: an idle pass", 2)
	reported["seconds"].print("A plan for 100,000 agents, seconds")
	reported["growth"].atMost("A plan for 100,000 agents over one for 10,000", 12)
	return nil
}
