package volumes

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A claim that has an agent's data ties its pod to that agent. Each function here says why the pod can take no agent, or returns "".

func (all *Mounts) tie(pod *corev1.Pod, m Mount) (why string) {
	f, pool := all.finder, all.pool
	if m.obstacle != nil {
		return all.whyObstructed(m)
	}
	if restored := f.restoreOf(m.Claim); restored != nil && (!restored.isHollow() || m.Given == nil) {
		return all.tieToRestored(m, restored)
	}
	if m.Given == nil && m.Claim != nil && m.Claim.Spec.VolumeName != "" && f.Lookup.Complete() {
		return fmt.Sprintf("this pod's claim %s has PersistentVolume %s, which does not exist; restore that, or delete the claim and the pod", m.Claim.Name, m.Claim.Spec.VolumeName)
	}
	owner, owned := OwnerOf(m.Given)
	if !owned {
		agent, why := all.tieToLastUser(pod, m)
		if why == "" && m.Given != nil && m.Declared {
			why = NotAdoptable(pool, m.Given, m.Claim)
			all.NotAdoptable = all.NotAdoptable || why != ""
		}
		return cmp.Or(all.tieTo(agent), why)
	}
	agent := nameIn(pool, owner.Agent.Name, lineageOf(m.Given).Formerly)
	switch {
	case lineageOf(m.Given).GivenUp && m.Given.Annotations[AssignKey] == "":
		return fmt.Sprintf("this pod's claim %s has PersistentVolume %s, which has been given up; delete the claim and the pod%s", m.Claim.Name, m.Given.Name, retainFirst(m.Given))
	case pool.Find(agent) == nil || !f.mayOwn(Owner{pool.Agent(agent), m.Name}, m.Given):
		return fmt.Sprintf("this pod's claim %s has PersistentVolume %s, which is not that of an enabled agent of the pool: its owner %s; declare that agent, or delete the claim and the pod%s",
			m.Claim.Name, m.Given.Name, describeOwner(m.Given, pool.Namespace), retainFirst(m.Given))
	}
	return all.tieTo(agent)
}

// tieTo does nothing if the name is empty.
func (all *Mounts) tieTo(agent string) (why string) {
	if agent != "" && all.Agent != "" && agent != all.Agent {
		return fmt.Sprintf("this pod's claims have volumes of both %s and %s; set their reclaim policy to Retain, and delete the claims and the pod", all.Agent, agent)
	}
	all.Agent = cmp.Or(agent, all.Agent)
	return ""
}

// tieToName is for data that is marked with a name, and those before it. The subject begins a sentence that "the data of" goes on with.
func (all *Mounts) tieToName(marked string, formerly []string, subject string) (why string) {
	agent := nameIn(all.pool, marked, formerly)
	if agent != "" && all.pool.Find(agent) == nil {
		return fmt.Sprintf("%s the data of %s, which is not an enabled agent of the pool; declare it, or name it in another agent's formerly", subject, marked)
	}
	return all.tieTo(agent)
}

// tieToRestored is for a StatefulSet's pod, or one with no controller, whose own claim has been restored.
func (all *Mounts) tieToRestored(m Mount, restored *restore) (why string) {
	if why := all.tieToName(restored.owner.Agent.Name, restored.lineage.Formerly, "this pod's restored claim "+m.Claim.Name+" has"); why != "" || restored.isHollow() {
		return why
	}
	owner := Owner{all.pool.Agent(all.Agent), m.Name}
	c := all.finder.claimantOf(owner)
	isIt := func(d *disk) bool { return d != nil && d.restore != nil && d.restore.claim.UID == m.Claim.UID }
	if isIt(c.disk) || slices.ContainsFunc(c.disputed, isIt) {
		return ""
	}
	return fmt.Sprintf("this pod's restored claim %s is not known to have the data of %s of this pool; if it has, %s", m.Claim.Name, all.Agent, assignClaim(owner, m.Claim.Name))
}

// whyObstructed is for a pod whose ephemeral claim Kubernetes cannot make.
func (all *Mounts) whyObstructed(m Mount) string {
	why := "claim " + m.obstacle.Name + " is not this pod's own, as when both have been restored, so the pod cannot start; "
	volume := all.finder.Lookup.Volume(m.obstacle.Spec.VolumeName)
	switch {
	case all.isReplaceable:
		return why + "delete the pod, unless the scheduler does"
	case volume == nil && hasSource(m.obstacle):
		return why + "give the pod template's volume a claim template of the StatefulSet in its place, or use a Deployment"
	}
	return why + "delete that claim" + retainFirst(volume)
}

// restoreHelper is the init container with which Velero holds a restored pod back while it copies files into the pod's volumes.
const restoreHelper = "restore-wait"

// isFilledByRestore reports whether a pod's volumes will get the data of the agent that it held when it was backed up.
func isFilledByRestore(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.InitContainers, func(container corev1.Container) bool { return container.Name == restoreHelper })
}
