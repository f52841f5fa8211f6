package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// healing compares a settled fleet that has every reason to rebalance with the same fleet without. Its agents have
// something for each reason to look at: a preference that most cannot have, a node param, and a fellow with no place.
func (b *bench) healing(ctx context.Context) error {
	const (
		nodes, agents = 500, 10000
		// watchFor takes in one of the passes that look for room once a minute.
		watchFor = 60 * time.Second
	)
	pool := fmt.Sprintf(`defaults:
  failoverAfter: 5m
  nodeParams: {slot: slot}
  nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: slot, operator: Lt, values: ["11"]}]}}]}
agents:
- name: agent{1..%d}
- {name: stranded, nodeSelector: {slot: "1"}, priority: -1}`, agents)
	var load, writes [2]samples
	err := b.alone(ctx, cluster.Options{ControllerQPS: unthrottled}, nodes, func(t *trial) error {
		s, err := t.run(ctx, setup{pool: pool, qps: unthrottled})
		if err != nil {
			return err
		}
		if err := errors.Join(t.Create(ctx, cluster.Deployment(t.ns, "agent", agents+1)), t.pods.reach(ctx, ready, agents), s.awaitRest(ctx)); err != nil {
			return err
		}
		s.stop()
		if s, err = t.run(ctx, setup{pool: pool, counted: true}); err != nil {
			return err
		}
		for i := 0; i < 2*b.runs && err == nil; i++ {
			reasons := []string{"", "\nrebalance: [Stranded, BetterPlace, NodeChanged]\nrebalanceAfter: 1m"}[i%2]
			// The first wait is for the event that says that an agent waits.
			if err := errors.Join(t.configure(s, pool+reasons), pause(ctx, []time.Duration{40 * time.Second, 10 * time.Second}[min(i, 1)]), s.awaitRest(ctx)); err != nil {
				return err
			}
			before, used := s.allWrites(), 0.0
			finish := t.profile(ctx, s, fmt.Sprint("healing-", i%2), watchFor)
			used, err = s.cpuDuring(func() error { return pause(ctx, watchFor) })
			load[i%2].add(100 * used / watchFor.Seconds())
			writes[i%2].add(s.allWrites() - before)
			err = errors.Join(err, finish())
		}
		return err
	})
	if err != nil {
		return err
	}
	var extra samples
	for i := range load[0] {
		extra.add(load[1][i] - load[0][i])
	}
	load[0].print("Idle CPU, % of a core: without rebalance")
	load[1].print("Idle CPU, % of a core: with all three reasons")
	extra.atMost("Idle CPU, % of a core: the difference", 1)
	writes[1].atMost("Writes with all three reasons", 0)
	return nil
}
