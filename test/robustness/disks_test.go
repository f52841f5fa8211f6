package robustness

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// These operations bear on which disk is an agent's.

// presentHolder returns the pod that runs an agent under the names that it and its pool have now, and that its Lease names. It may be nil.
func (s *site) presentHolder(a invariant.Agent) *corev1.Pod {
	pool := s.roster.Pool(a.App).Name
	claim := s.fleet.Lease(strings.Join([]string{"agent", namespace, pool, a.Declared()}, ".")).Annotations["agent-scheduler.io/claim"]
	pod, _ := among(s.random, s.fleet.Pods(), func(pod *corev1.Pod) bool {
		hasNames := pod.Annotations[assignment.AgentKey] == a.Declared() && pod.Annotations[assignment.PoolKey] == pool
		return hasNames && isRunning(pod) && strings.Contains(claim, string(pod.UID))
	})
	return pod
}

// hasNameInOneEdit leaves out an agent with an object of its own, which has to be replaced in two.
func hasNameInOneEdit(r invariant.Roster, a *invariant.Agent) bool {
	hasObject := r.Pool(a.App).Resource && ownObject(*a)
	return !a.IsNamesake() && !hasObject
}

// renameWithFormerly waits until the agent's last rename is over, as the manual asks.
func renameWithFormerly(s *site, r invariant.Roster, a *invariant.Agent) string {
	if !hasNameInOneEdit(r, a) || s.presentHolder(*a) == nil {
		return ""
	}
	a.FormerSuffix = a.Suffix
	a.Suffix = s.next(invariant.RenameMark)
	return a.Formerly() + " to " + a.Declared()
}

// undoFormerly reverts that edit, however far the rename has come.
func undoFormerly(s *site, r invariant.Roster, _ *invariant.Agent) string {
	for _, i := range s.random.Perm(len(r.Agents)) {
		if a := &r.Agents[i]; a.Formerly() != "" && hasNameInOneEdit(r, a) {
			did := a.Declared() + " to " + a.Formerly()
			a.Suffix = a.FormerSuffix
			return did
		}
	}
	return ""
}

// loseAndRestoreVolume backs up an agent's claim and volume, deletes them with its pod, and brings them back in one of the ways that a backup tool has.
func (s *site) loseAndRestoreVolume(ctx context.Context) (string, error) {
	agent := pick(s.random, s.roster.Agents)
	holder := s.presentHolder(agent)
	if !s.volumes || holder == nil || s.dead[holder.Spec.NodeName] != nil {
		return "", nil
	}
	backup, err := s.BackUpNamespace(ctx, namespace)
	if err != nil {
		return "", err
	}
	backup.Claims = slices.DeleteFunc(backup.Claims, func(claim corev1.PersistentVolumeClaim) bool { return claim.Name != invariant.ClaimOf(holder) })
	if len(backup.Claims) == 0 {
		return "", nil
	}
	claim := &backup.Claims[0]
	volume := &corev1.PersistentVolume{}
	volume.Name = claim.Spec.VolumeName
	s.fleet.SetCalm(false)
	s.fleet.Data.Lose(volume.Name)
	if err := s.destroy(ctx, volume, claim); err != nil {
		return "", err
	}
	how := pick(s.random, cluster.VolumeRestores)
	did := fmt.Sprintf("%s of %s, with %v", volume.Name, agent.Declared(), how)
	if err := s.RestoreStorage(ctx, backup, namespace, how); err != nil || !how.Unmarked {
		return did, err
	}
	return did, s.allowAdoption(ctx, claim)
}

// allowAdoption plays the administrator, without whom an AgentPool gets no volume that was not provisioned for it.
func (s *site) allowAdoption(ctx context.Context, backedUp *corev1.PersistentVolumeClaim) error {
	var restored corev1.PersistentVolumeClaim
	if err := s.Objects.Get(ctx, client.ObjectKeyFromObject(backedUp), &restored); err != nil {
		return err
	}
	volume := &corev1.PersistentVolume{}
	volume.Name = restored.Spec.VolumeName
	return s.mergePatch(ctx, volume, `{"metadata":{"annotations":{"agent-scheduler.io/adoptable-by":"`+namespace+`"}}}`)
}

// destroy deletes a volume and whichever pod has it by then, and waits until it has gone with its claim.
func (s *site) destroy(ctx context.Context, volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) error {
	if err := s.Objects.Delete(ctx, volume); err != nil {
		return err
	}
	return cluster.Await(ctx, patience, func() error {
		var latest corev1.PersistentVolume
		err := s.Objects.Get(ctx, client.ObjectKeyFromObject(volume), &latest)
		if apierrors.IsNotFound(err) && apierrors.IsNotFound(s.Objects.Get(ctx, client.ObjectKeyFromObject(claim), &corev1.PersistentVolumeClaim{})) {
			return nil
		}
		for _, pod := range s.fleet.Pods() {
			if ref := latest.Spec.ClaimRef; ref != nil && ref.Name == invariant.ClaimOf(pod) && anyPod(pod) {
				err = s.deletePod(ctx, pod)
			}
		}
		s.fleet.Data.Lose(volume.Name) // a pod may have started on it just before
		return errors.Join(err, errors.New("the volume or its claim still exists"))
	})
}
