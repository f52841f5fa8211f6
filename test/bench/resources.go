package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

const (
	resourcePools, agentsPerPool = 500, 20
	resourceAgents               = resourcePools * agentsPerPool
)

func poolName(i int) string { return fmt.Sprint("pool-", i) }

// declared is what a fleet of custom resources costs once it runs.
type declared struct{ edit, editWrites, otherWrites, idleWrites, restartWrites, statusSeconds, peak samples }

// resources places the same 10,000 agents from a file and from Agents, and then edits and restarts the latter.
func (b *bench) resources(ctx context.Context) error {
	var seconds [2]samples
	var filePeak samples
	var after declared
	request, err := requestedMiB()
	if err != nil {
		return err
	}
	for i := 0; i < 2*b.runs && err == nil; i++ {
		err = b.alone(ctx, cluster.Options{ControllerQPS: unthrottled}, 500, func(t *trial) error {
			if i%2 == 1 {
				return t.runResources(ctx, &seconds[1], &after)
			}
			s, err := t.placePools(ctx, t.poolsInFile(), &seconds[0], "resources-file")
			if err != nil {
				return err
			}
			peak, err := s.peakMiB()
			filePeak.add(peak)
			return err
		})
	}
	if err != nil {
		return err
	}
	seconds[0].print("Seconds to place 10,000 agents of 500 pools: from a file")
	seconds[1].print("Seconds to place 10,000 agents of 500 pools: from Agents")
	seconds[1].over(seconds[0]).atMost("Placement: from Agents over from a file", 1.15)
	after.statusSeconds.print("Seconds from the last binding until every status is Ready")
	filePeak.atMost("Peak MiB from a file, against the chart's request", request)
	after.peak.atMost("Peak MiB with Agents, against the chart's request", request)
	after.edit.atMost("One Agent's edit: seconds until its holder is evicted", 1)
	after.editWrites.print("One Agent's edit: statuses written for it and its pool")
	after.otherWrites.atMost("One Agent's edit: statuses written for other objects", 0)
	after.idleWrites.atMost("A settled fleet: writes in 90 seconds", 0)
	after.restartWrites.atMost("A restart: statuses written in 90 seconds", 0)
	return nil
}

func (t *trial) poolsInFile() string {
	var args strings.Builder
	args.WriteString("pools:\n")
	for i := 1; i <= resourcePools; i++ {
		args.WriteString(cluster.Pool(t.ns, poolName(i), poolName(i), fmt.Sprintf("agents: [{name: 'a%d-{1..%d}', params: {unit: '${index}'}}]", i, agentsPerPool)))
	}
	return args.String()
}

// placePools times a scheduler on pods that are waiting already, from its first write to a pod to the last binding.
func (t *trial) placePools(ctx context.Context, args string, seconds *samples, name string) (*scheduler, error) {
	err := inParallel(resourceAgents, func(i int) error {
		return t.Create(ctx, t.ownedPod(fmt.Sprint("pod-", i), poolName(1+i%resourcePools)))
	})
	if err != nil {
		return nil, err
	}
	s, err := t.launch(ctx, setup{args: args, qps: unthrottled})
	if err != nil {
		return nil, err
	}
	began, beganErr := t.pods.await(ctx, touched, 1)
	finish := t.profile(ctx, s, name, 30*time.Second)
	ended, err := t.pods.await(ctx, bound, resourceAgents)
	seconds.add(ended.Sub(began).Seconds())
	return s, errors.Join(beganErr, err, finish())
}

func (t *trial) runResources(ctx context.Context, seconds *samples, after *declared) error {
	if err := t.InstallCRDs(ctx); err != nil {
		return err
	}
	err := inParallel(resourcePools, func(i int) error {
		manifests := cluster.AgentPool(t.ns, poolName(i), poolName(i), "")
		for j := 1; j <= agentsPerPool; j++ {
			manifests += cluster.Agent(t.ns, poolName(i), fmt.Sprintf("a%d-%d", i, j), fmt.Sprintf("params: {unit: '%d'}", j))
		}
		return cluster.Apply(ctx, t.Objects, manifests)
	})
	if err != nil {
		return err
	}
	args := fmt.Sprintf("tenants: [{namespaces: [%s], maxAgents: %d}]", t.ns, resourceAgents)
	s, err := t.placePools(ctx, args, seconds, "resources")
	if err != nil {
		return err
	}
	placed := time.Now()
	if err := errors.Join(t.pods.reach(ctx, ready, resourceAgents), s.awaitRest(ctx), t.awaitStatuses(ctx)); err != nil {
		return err
	}
	after.statusSeconds.add(time.Since(placed).Seconds())
	peak, err := s.peakMiB()
	if after.peak.add(peak); err != nil {
		return err
	}
	s.stop()

	// That is longer than a new leader puts any status off.
	const watched = 90 * time.Second
	if s, err = t.run(ctx, setup{args: args, counted: true}); err != nil {
		return err
	}
	before := s.allWrites()
	err = pause(ctx, watched)
	after.restartWrites.add(float64(len(s.statusWrites())))
	after.idleWrites.add(s.allWrites() - before)
	return errors.Join(err, t.editAgent(ctx, s, after))
}

func (t *trial) editAgent(ctx context.Context, s *scheduler, after *declared) error {
	const agent, pool = "a250-7", "pool-250"
	if err := errors.Join(t.Create(ctx, t.ownedPod("spare", pool)), pause(ctx, 3*time.Second)); err != nil {
		return err
	}
	before, began := len(s.statusWrites()), time.Now()
	err := cluster.Apply(ctx, t.Objects, cluster.Agent(t.ns, pool, agent, "params: {unit: edited}"))
	evicted, awaitErr := t.pods.await(ctx, deleted, 1)
	after.edit.add(evicted.Sub(began).Seconds())
	err = errors.Join(err, awaitErr, t.pods.reach(ctx, ready, resourceAgents+1), pause(ctx, 5*time.Second), t.awaitStatuses(ctx))
	written := s.statusWrites()[before:]
	others := slices.DeleteFunc(slices.Clone(written), func(r proxy.Request) bool { return r.Name == agent || r.Name == pool })
	after.editWrites.add(float64(len(written) - len(others)))
	after.otherWrites.add(float64(len(others)))
	return err
}

func (s *scheduler) statusWrites() []proxy.Request {
	return s.proxy.Requests(func(r proxy.Request) bool {
		return r.Is("update", "agents/status") || r.Is("update", "agentpools/status")
	})
}

func (t *trial) awaitStatuses(ctx context.Context) error {
	return cluster.Await(ctx, patience, func() error {
		var pools agentsv1.AgentPoolList
		var agents agentsv1.AgentList
		err := errors.Join(t.Objects.List(ctx, &pools), t.Objects.List(ctx, &agents))
		if slices.ContainsFunc(pools.Items, func(p agentsv1.AgentPool) bool { return p.Status.Ready != agentsPerPool }) ||
			slices.ContainsFunc(agents.Items, func(a agentsv1.Agent) bool { return a.Status.State != "Ready" }) {
			return errors.Join(errors.New("not every status is Ready"), pause(ctx, 5*time.Second))
		}
		return err
	})
}

func requestedMiB() (float64, error) {
	var values struct{ Resources corev1.ResourceRequirements }
	data, err := os.ReadFile(filepath.Join(cluster.Chart(), "values.yaml"))
	err = errors.Join(err, yaml.Unmarshal(data, &values))
	return values.Resources.Requests.Memory().AsApproximateFloat64() / (1 << 20), err
}
