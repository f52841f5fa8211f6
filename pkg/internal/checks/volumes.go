package checks

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// checkVolumes has no outcome for a pool that has no volumes, unless an agent's data is out of reach in a StatefulSet's claim.
func (c *Checker) checkVolumes(pool *roster.Pool, listStorage storageLister) (outcomes []Outcome) {
	pods := c.Fleet.PodsOf(pool)
	if !c.mayHaveVolumes(pool) {
		return nil
	}
	listed, err := listStorage()
	if err != nil {
		return append(outcomes, unknown(err))
	}
	finder := volumes.Finder{Lookup: listed, Ledger: c.Fleet}.ForOnePass()
	var all []*volumes.Mounts
	followed := sets.New(pool.Volumes...)
	unfit := status.NewUnfitVolumes(pool)
	holders := c.Fleet.PoolView(pool.PoolKey).Holders
	for _, t := range c.templates(pool) {
		mounts := finder.MountsOf(pool, t.pod)
		if mounts.Template != "" {
			return append(outcomes, Failed.with(mounts.Template))
		}
		all = append(all, mounts)
		followed.Insert(mounts.Followed...)
		unfit.Examine(finder, t.pod, slices.DeleteFunc(status.Names(pool, nil), func(name string) bool { return holders[pool.Agent(name)] != nil })...)
	}
	for agent, holder := range holders {
		unfit.Examine(finder, holder.Pod, agent.Name)
	}
	stranded := strandedData(pool, pods, all).outcomes(Failed)
	if len(followed) == 0 {
		return stranded
	}
	own, problems := ownVolumes(finder, pool, sets.List(followed), all)
	outcomes = slices.Concat(problems.outcomes(Failed), stranded, unreadableOwners(listed.All()))
	for _, problem := range unfit.Problems() {
		outcomes = append(outcomes, outcomeOf(problem))
	}
	outcomes = slices.Concat(outcomes, c.strayVolumes(pool, finder.Unused(pool.Namespace)), c.idleClaims(pool, finder.IdleClaims(pool.Namespace)))
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("the agents have " + text.Count(len(own), "volume") + ", and all are retained")}
	}
	return outcomes
}

func (c *Checker) mayHaveVolumes(pool *roster.Pool) bool {
	isOfPool := func(agent string) bool { return pool.Declares(pool.NameNow(agent)) }
	return len(pool.Volumes) > 0 || slices.ContainsFunc(c.Fleet.PodsOf(pool), volumes.HasOrdinalClaims) || slices.ContainsFunc(c.Fleet.AgentsWithVolumes(pool.Namespace), isOfPool)
}

// storageLister asks the API server when it is first called, and only then.
type storageLister func() (*fit.Storage, error)

func (c *Checker) newStorageLister(ctx context.Context, namespace string) storageLister {
	return sync.OnceValues(func() (*fit.Storage, error) {
		objects, err := watch.ListStorage(ctx, c.API, namespace)
		listed, indexErr := fit.StorageOf(objects)
		return listed, cmp.Or(err, indexErr)
	})
}

// ownVolumes returns the names of the agents' volumes, and what is wrong with them.
func ownVolumes(finder volumes.Finder, pool *roster.Pool, followed []string, templates []*volumes.Mounts) (sets.Set[string], byMessage) {
	names := sets.New[string]()
	problems := byMessage{}
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		for _, name := range followed {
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

// strandedData finds the agents whose data is in the claim of a StatefulSet's pod that does not exist.
func strandedData(pool *roster.Pool, pods []*corev1.Pod, templates []*volumes.Mounts) byMessage {
	existing := sets.New[string]()
	for _, pod := range pods {
		existing.Insert(pod.Name)
	}
	problems := byMessage{}
	for _, agent := range pool.Agents {
		for _, mounts := range templates {
			problems.add(agent.Name, mounts.DataInAbsentPod(agent.Name, existing))
		}
	}
	return problems
}

// strayVolumes names the volumes that have an owner and that no agent uses.
func (c *Checker) strayVolumes(pool *roster.Pool, unused []*corev1.PersistentVolume) []Outcome {
	var stray []string
	for _, volume := range unused {
		if owner, _ := volumes.OwnerOf(volume); c.isShownUnder(pool, owner) {
			stray = append(stray, volume.Name+" of "+owner.Agent.From(pool.PoolKey))
		}
	}
	if len(stray) == 0 {
		return nil
	}
	return []Outcome{Warned.with("no agent uses " + text.JoinLimit(stray, 5) +
		". Each may be the only copy of that agent's data. To use it, declare the agent, name it in another's formerly, or annotate the volume with " + volumes.AssignKey + "=POOL")}
}

// isShownUnder shows what is marked for a pool that has gone under each pool of its namespace.
func (c *Checker) isShownUnder(pool *roster.Pool, owner volumes.Owner) bool {
	return owner.Agent.Pool == pool.PoolKey || c.Fleet.Roster().Pool(owner.Agent.Pool) == nil
}

// idleClaims advises deleting only a claim that has no data.
func (c *Checker) idleClaims(pool *roster.Pool, idle []volumes.IdleClaim) (outcomes []Outcome) {
	var withData, empty []string
	for _, found := range idle {
		switch {
		case !c.isShownUnder(pool, found.Owner):
		case found.HasData:
			withData = append(withData, found.Claim.Name+" of "+found.Owner.Agent.From(pool.PoolKey))
		default:
			empty = append(empty, found.Claim.Name)
		}
	}
	if len(withData) > 0 {
		outcomes = append(outcomes, Warned.with("no agent uses the data in claim "+text.JoinLimit(withData, 5)+". To give it to one, annotate the claim with "+volumes.AssignKey+"=POOL/AGENT"))
	}
	if len(empty) > 0 {
		outcomes = append(outcomes, Warned.with("claim "+text.JoinLimit(empty, 5)+" is left from a restore and has no volume, so you can delete it"))
	}
	return outcomes
}

func unreadableOwners(all []*corev1.PersistentVolume) []Outcome {
	var unreadable []string
	for _, volume := range all {
		if owner, owned := volumes.OwnerOf(volume); owned && owner.Volume == "" {
			unreadable = append(unreadable, volume.Name)
		}
	}
	if len(unreadable) == 0 {
		return nil
	}
	return []Outcome{Failed.with(fmt.Sprintf("the annotation %s of %s must read NAMESPACE/POOL/AGENT/VOLUME", volumes.OwnerKey, text.JoinLimit(unreadable, 5)))}
}
