package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// volumesAttachedElsewhere returns at most one problem, for a holder that waits for a volume which another node has.
func (f *Fleet) volumesAttachedElsewhere(holder *ledger.Holder) []Problem {
	if holder.Ready() || holder.Pod.DeletionTimestamp != nil {
		return nil
	}
	sentence, name := volumes.Finder{Lookup: f.Volumes(), Ledger: f}.StillAttached(holder)
	if sentence == "" {
		return nil
	}
	problem := Problem{Cause: VolumeAttached, Text: sentence + ", and the pod starts once Kubernetes has detached it"}
	node := f.Node(name)
	isOutOfService := func(taint corev1.Taint) bool { return taint.Key == corev1.TaintNodeOutOfService }
	if node != nil && kube.IsNodeDown(node) && !slices.ContainsFunc(node.Spec.Taints, isOutOfService) {
		problem.Fix = fmt.Sprintf("That takes six minutes or more for a node that cannot be reached. "+
			"Once you know that the node is off, `kubectl taint node %s %s=nodeshutdown:NoExecute` frees it in seconds", name, corev1.TaintNodeOutOfService)
	}
	return []Problem{problem}
}

// UnfitVolumes gathers where a pool's volumes, or the class of its new ones, are not what its agents need.
type UnfitVolumes struct {
	pool   *roster.Pool
	agents map[Problem][]string
}

// NewUnfitVolumes has found nothing yet.
func NewUnfitVolumes(pool *roster.Pool) *UnfitVolumes {
	return &UnfitVolumes{pool: pool, agents: map[Problem][]string{}}
}

// Examine looks at what such a pod asks for, and at the volumes that those agents would have in it.
func (u *UnfitVolumes) Examine(finder volumes.Finder, pod *corev1.Pod, agents ...string) {
	mounts := finder.MountsOf(u.pool, pod)
	for _, m := range mounts.List {
		if m.Declared {
			u.add(VolumeMayStartEmpty, mounts.ClassMayStartEmpty(m), "")
		}
		for _, agent := range agents {
			if own, _ := finder.Own(volumes.Owner{Agent: u.pool.Agent(agent), Volume: m.Name}); own != nil {
				u.add(VolumeMayStartEmpty, volumes.MayStartEmpty(m, own), agent)
				u.add(VolumeDiffers, mounts.DiffersFromTemplate(m, own), agent)
			}
		}
	}
}

func (u *UnfitVolumes) add(cause Cause, why, agent string) {
	if why != "" {
		key := Problem{Cause: cause, Text: why}
		u.agents[key] = append(u.agents[key], agent)
	}
}

// Problems makes one of the agents that have the same.
func (u *UnfitVolumes) Problems() (problems []Problem) {
	byText := func(a, b Problem) int { return cmp.Compare(a.Text, b.Text) }
	for _, problem := range slices.SortedFunc(maps.Keys(u.agents), byText) {
		agents := slices.Compact(slices.Sorted(slices.Values(u.agents[problem])))
		if agents[0] != "" {
			problem.Text = "For " + text.JoinLimit(agents, 5) + ", " + problem.Text
		}
		problem.Subject = &Subject{Pool: u.pool.PoolKey}
		problems = append(problems, problem)
	}
	return problems
}

// OfFailedClaim is for a waiting pod whose claim has not been made or has no volume. The event is the last warning about that.
func OfFailedClaim(pool roster.PoolKey, awaited volumes.AwaitedClaim, event *corev1.Event) Problem {
	sentence := fmt.Sprintf("This pod waits for claim %s, of which Kubernetes says: %s: %s", awaited.Claim, event.Reason, event.Message)
	problem := Problem{Cause: ClaimFailed, Text: sentence, Subject: &Subject{Pool: pool, Pod: awaited.Pod}}
	if awaited.IsRestored {
		problem.Fix = "That claim has been restored. If its source cannot be had, delete the claim, which has no volume yet, and restore another backup or let the agent start afresh"
	}
	return problem
}

// emptyStartOf returns at most one problem, for an agent that such a pod would take.
func (f *Fleet) emptyStartOf(pool *roster.Pool, agent string, pod *corev1.Pod) []Problem {
	if len(pool.Volumes) == 0 || pod == nil {
		return nil
	}
	uses, _ := volumes.Finder{Lookup: f.Volumes(), Ledger: f}.MountsOf(pool, pod).ForAnyPod(agent)
	if names := volumes.NewAmong(uses); len(names) > 0 {
		return []Problem{OfEmptyStart(names, false)}
	}
	return nil
}

// OfEmptyStart is for an agent that would start with a new volume under each of those names.
func OfEmptyStart(names []string, mayBeRenamed bool) Problem {
	problem := Problem{Cause: StartsEmpty, Text: "It starts with a new, empty volume " + text.JoinLimit(names, 3)}
	if mayBeRenamed {
		problem.Fix = "If it is a removed agent under a new name, say so with formerly"
	}
	return problem
}
