package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// weighHistories starts a scheduler on the running fleet, before and after each agent is given ten earlier holders.
func (t *trial) weighHistories(ctx context.Context, how setup, peaks *[2]samples) error {
	if err := t.addPeakAtRest(ctx, how, &peaks[0]); err != nil {
		return err
	}
	var leases coordinationv1.LeaseList
	if err := t.Objects.List(ctx, &leases, client.InNamespace(cluster.Installed), client.MatchingLabels{"agent-scheduler.io/lease": "agent"}); err != nil {
		return err
	}
	err := inParallel(len(leases.Items), func(i int) error {
		lease := &leases.Items[i-1]
		lease.Annotations["agent-scheduler.io/history"] = fullHistory(i)
		return t.Objects.Update(ctx, lease)
	})
	if err != nil {
		return err
	}
	return t.addPeakAtRest(ctx, how, &peaks[1])
}

func (t *trial) addPeakAtRest(ctx context.Context, how setup, peaks *samples) error {
	s, err := t.run(ctx, how)
	if err != nil {
		return err
	}
	defer s.stop()
	peak, err := s.peakMiB()
	peaks.add(peak)
	return err
}

func fullHistory(agent int) string {
	const tenure = `{"pod":"agent-5c8f7d9b4-%05d","uid":"%08d-0000-4000-8000-%012d","node":"node-%[2]d","epoch":%[3]d,"devices":["tty.agent-scheduler.io/A50285BI"],` +
		`"from":%[4]d,"until":%[4]d,"cause":"Evicted","detail":"Outdated"}`
	var tenures []string
	for i := range 10 {
		tenures = append(tenures, fmt.Sprintf(tenure, i, agent, i+1, time.Now().Unix()))
	}
	return "[" + strings.Join(tenures, ",") + "]"
}
