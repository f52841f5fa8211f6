package checks

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// checkVolumes has no outcome for a pool that has no volumes and needs none.
func (c *Checker) checkVolumes(ctx context.Context, pool *roster.Pool) (outcomes []Outcome) {
	if traded := c.tradedVolumes(pool); len(traded) > 0 {
		outcomes = append(outcomes, Warned.with(fmt.Sprintf(
			"the StatefulSet's volumes follow its pods, so an agent may start on another's data; set volumes: [%s] on the pool", strings.Join(slices.Concat(pool.Volumes, traded), ", "))))
	}
	if len(pool.Volumes) == 0 {
		return outcomes
	}
	objects, err := watch.ListStorage(ctx, c.API, pool.Namespace)
	listed, indexErr := fit.StorageOf(objects)
	if err := cmp.Or(err, indexErr); err != nil {
		return append(outcomes, unknown(err))
	}
	finder := volumes.Finder{Lookup: listed, Ledger: c.Fleet}
	var all []*volumes.Mounts
	for _, t := range c.templates(pool) {
		mounts := finder.MountsOf(pool, t.pod)
		if mounts.Template != "" {
			return append(outcomes, Failed.with(mounts.Template))
		}
		all = append(all, mounts)
	}
	own, problems := ownVolumes(finder, pool, all)
	outcomes = slices.Concat(outcomes, problems.outcomes(Failed), c.strayVolumes(pool, listed.All(), own))
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("the agents have " + roster.Count(len(own), "volume") + ", and all are retained")}
	}
	return outcomes
}

// tradedVolumes names the volumes that a StatefulSet gives each of the pool's pods, and that are not the agent's.
func (c *Checker) tradedVolumes(pool *roster.Pool) []string {
	traded := sets.New[string]()
	for _, pod := range c.Fleet.PodsOf(pool) {
		for _, v := range pod.Spec.Volumes {
			if v.PersistentVolumeClaim != nil && v.PersistentVolumeClaim.ClaimName == v.Name+"-"+pod.Labels[appsv1.StatefulSetPodNameLabel] {
				traded.Insert(v.Name)
			}
		}
	}
	return sets.List(traded.Delete(pool.Volumes...))
}

// ownVolumes returns the names of the agents' volumes, and what is wrong with them.
func ownVolumes(finder volumes.Finder, pool *roster.Pool, templates []*volumes.Mounts) (sets.Set[string], byMessage) {
	names, problems := sets.New[string](), byMessage{}
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		for _, name := range pool.Volumes {
			own, why := finder.Own(volumes.Owner{Agent: pool.Agent(agent.Name), Volume: name})
			problems.add(agent.Name, why)
			if own == nil {
				continue
			}
			names.Insert(own.Name)
			if policy := own.Spec.PersistentVolumeReclaimPolicy; policy != corev1.PersistentVolumeReclaimRetain {
				problems.add(agent.Name, fmt.Sprintf("PersistentVolume %s has the reclaim policy %s, so it goes with its pod; set it to Retain", own.Name, policy))
			}
		}
		for _, mounts := range templates {
			if _, why := mounts.ForAnyPod(agent.Name); pool.Find(agent.Name) != nil {
				problems.add(agent.Name, why)
			}
		}
	}
	return names, problems
}

// strayVolumes names the volumes that have an owner and that no agent uses. Those of a pool that has gone are shown under each pool of its namespace.
func (c *Checker) strayVolumes(pool *roster.Pool, all []*corev1.PersistentVolume, own sets.Set[string]) (outcomes []Outcome) {
	var stray, unreadable []string
	for _, volume := range all {
		owner, owned := volumes.OwnerOf(volume)
		switch key := owner.Agent.Pool; {
		case !owned || own.Has(volume.Name):
		case owner.Volume == "":
			unreadable = append(unreadable, volume.Name)
		case key == pool.PoolKey || (key.Namespace == pool.Namespace && c.Fleet.Roster().Pool(key) == nil):
			stray = append(stray, volume.Name+" of "+owner.Agent.From(pool.PoolKey))
		}
	}
	if len(stray) > 0 {
		outcomes = append(outcomes, Warned.with("no agent uses "+roster.Some(stray, 5)+". The scheduler never deletes a volume, so delete those that you no longer need"))
	}
	if len(unreadable) > 0 {
		outcomes = append(outcomes, Failed.with(fmt.Sprintf("the annotation %s of %s must read NAMESPACE/POOL/AGENT/VOLUME", volumes.OwnerKey, roster.Some(unreadable, 5))))
	}
	return outcomes
}
