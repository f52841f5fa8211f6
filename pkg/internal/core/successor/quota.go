package successor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	quota "k8s.io/apiserver/pkg/quota/v1"
	evaluators "k8s.io/kubernetes/pkg/quota/v1/evaluator/core"
)

// These are the API server's own. They list nothing here, and are never shown a pod that is terminating, so they need no lister or clock.
var (
	podEvaluator   = evaluators.NewPodEvaluator(nil, nil)
	claimEvaluator = evaluators.NewPersistentVolumeClaimEvaluator(nil)
)

const resourceClaimCount corev1.ResourceName = "count/resourceclaims.resource.k8s.io"

// podUsage returns what a quota charges for a pod that has not ended.
func podUsage(q *corev1.ResourceQuota, pod *corev1.Pod) corev1.ResourceList {
	live := *pod
	live.DeletionTimestamp = nil
	// An evaluator fails only for an object of another kind, or a scope that the API server would not have stored.
	if matches, _ := podEvaluator.Matches(q, &live); !matches {
		return nil
	}
	usage, _ := podEvaluator.Usage(&live)
	return quota.Mask(usage, quota.ResourceNames(q.Status.Hard))
}

// claimUsage returns what it charges for the claims that are made for the pod, and go with it.
func claimUsage(q *corev1.ResourceQuota, pod *corev1.Pod) (total corev1.ResourceList) {
	for _, volume := range pod.Spec.Volumes {
		if volume.Ephemeral == nil || volume.Ephemeral.VolumeClaimTemplate == nil {
			continue
		}
		template := volume.Ephemeral.VolumeClaimTemplate
		claim := &corev1.PersistentVolumeClaim{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
		if matches, _ := claimEvaluator.Matches(q, claim); matches {
			usage, _ := claimEvaluator.Usage(claim)
			total = quota.Add(total, usage)
		}
	}
	for _, claim := range pod.Spec.ResourceClaims {
		if claim.ResourceClaimTemplateName != nil && !hasScopes(q) {
			total = quota.Add(total, countOf(resourceClaimCount, 1))
		}
	}
	return quota.Mask(total, quota.ResourceNames(q.Status.Hard))
}

func wholeUsage(q *corev1.ResourceQuota, pod *corev1.Pod) corev1.ResourceList {
	return quota.Add(podUsage(q, pod), claimUsage(q, pod))
}

func hasScopes(q *corev1.ResourceQuota) bool {
	return len(q.Spec.Scopes) > 0 || (q.Spec.ScopeSelector != nil && len(q.Spec.ScopeSelector.MatchExpressions) > 0)
}

func countOf(name corev1.ResourceName, count int) corev1.ResourceList {
	return corev1.ResourceList{name: *resource.NewQuantity(int64(count), resource.DecimalSI)}
}

// account is a quota, and what would be used of it.
type account struct {
	quota *corev1.ResourceQuota
	used  corev1.ResourceList
}

type accounts []*account

func accountsOf(quotas []*corev1.ResourceQuota) (all accounts) {
	for _, q := range quotas {
		all = append(all, &account{quota: q, used: q.Status.Used})
	}
	return all
}

// whyExceeded leaves what is used out of the message, since that changes with every pod of the namespace.
func (a *account) whyExceeded(requested corev1.ResourceList) string {
	requested = quota.RemoveZeros(requested)
	total := quota.Mask(quota.Add(a.used, requested), quota.ResourceNames(requested))
	fits, exceeded := quota.LessThanOrEqual(total, a.quota.Status.Hard)
	if fits {
		return ""
	}
	slices.Sort(exceeded)
	return fmt.Sprintf("exceeded quota: %s, requested: %s, limited: %s; raise the ResourceQuota",
		a.quota.Name, describe(requested, exceeded), describe(a.quota.Status.Hard, exceeded))
}

func describe(list corev1.ResourceList, names []corev1.ResourceName) string {
	var parts []string
	for _, name := range names {
		quantity := list[name]
		parts = append(parts, string(name)+"="+quantity.String())
	}
	return strings.Join(parts, ",")
}

// whyNotAdmitted is for the pod alone, without its claims.
func (a *account) whyNotAdmitted(pod *corev1.Pod) string {
	usage := podUsage(a.quota, pod)
	if usage == nil {
		return ""
	}
	limited := podEvaluator.MatchingResources(quota.ResourceNames(a.quota.Status.Hard))
	if err := podEvaluator.Constraints(limited, pod); err != nil {
		return fmt.Sprintf("failed quota: %s: %v; set that in the pod template", a.quota.Name, err)
	}
	for _, name := range limited {
		if _, isCounted := a.quota.Status.Used[name]; !isCounted {
			return "the usage of ResourceQuota " + a.quota.Name + " has yet to be counted"
		}
	}
	return a.whyExceeded(usage)
}

// create charges for a pod and its claims, or says why it cannot.
func (all accounts) create(pod *corev1.Pod) (refusal string) {
	for _, a := range all {
		if why := a.whyNotAdmitted(pod); why != "" {
			return why
		}
		if why := a.whyExceeded(claimUsage(a.quota, pod)); why != "" {
			return why
		}
	}
	for _, a := range all {
		a.used = quota.Add(a.used, wholeUsage(a.quota, pod))
	}
	return ""
}

func (all accounts) whyNotResized(pod, sized *corev1.Pod) string {
	for _, a := range all {
		if why := a.whyExceeded(quota.SubtractWithNonNegativeResult(podUsage(a.quota, sized), podUsage(a.quota, pod))); why != "" {
			return why
		}
	}
	return ""
}

// WhyNoRoomFor says which of the quotas would refuse to have that pod created now, or returns "".
func WhyNoRoomFor(quotas []*corev1.ResourceQuota, pod *corev1.Pod) string {
	for _, a := range accountsOf(quotas) {
		if why := a.whyNotAdmitted(pod); why != "" {
			return why
		}
	}
	return ""
}

// WhyNoRoomForLeases is WhyNoRoomFor for that many Leases. A dry run shows only that there is room for one.
func WhyNoRoomForLeases(quotas []*corev1.ResourceQuota, count int) string {
	for _, a := range accountsOf(quotas) {
		if why := a.whyExceeded(countOf("count/leases.coordination.k8s.io", count)); why != "" && !hasScopes(a.quota) {
			return why
		}
	}
	return ""
}

// quotaBook is a namespace's quotas, and what has been promised of them.
type quotaBook struct {
	cluster   Cluster
	namespace string
	now       time.Time
	quotas    []*corev1.ResourceQuota
	// promised and recounted are by the quota's name. The latter is filled as it is needed.
	promised, recounted map[string]corev1.ResourceList
}

func newQuotaBook(cluster Cluster, namespace string, now time.Time) *quotaBook {
	return &quotaBook{
		cluster:   cluster,
		namespace: namespace,
		now:       now,
		quotas:    cluster.Quotas(namespace),
		promised:  map[string]corev1.ResourceList{},
		recounted: map[string]corev1.ResourceList{},
	}
}

// share returns what a successor will need beyond what its holder and its own pod are charged now. What it will need less is not counted on.
func (b *quotaBook) share(q *corev1.ResourceQuota, r Replacement) corev1.ResourceList {
	var charged corev1.ResourceList
	switch {
	case r.Holder == nil:
	case b.isPastGrace(r.Holder):
		charged = lastingUsage(q, r.Holder)
	default:
		charged = wholeUsage(q, r.Holder)
	}
	if r.Exists {
		charged = quota.Add(charged, wholeUsage(q, r.Next))
	}
	return quota.SubtractWithNonNegativeResult(quota.Max(wholeUsage(q, r.Next), wholeUsage(q, r.sized())), charged)
}

func (b *quotaBook) promise(r Replacement) {
	for _, q := range b.quotas {
		b.promised[q.Name] = quota.Add(b.promised[q.Name], b.share(q, r))
	}
}

// takeBack undoes a promise in those accounts only.
func (b *quotaBook) takeBack(all accounts, r Replacement) {
	for _, a := range all {
		a.used = quota.SubtractWithNonNegativeResult(a.used, b.share(a.quota, r))
	}
}

// without returns the accounts as they would be once a holder had gone. A quota's status
// lacks the pods that were made while its controller last counted, and the holder's end corrects that.
func (b *quotaBook) without(holder *corev1.Pod) accounts {
	all := accountsOf(b.quotas)
	for _, a := range all {
		a.used = quota.SubtractWithNonNegativeResult(a.used, wholeUsage(a.quota, holder))
		if b.isPastGrace(holder) {
			a.used = overlay(a.used, b.recount(a.quota))
		} else {
			a.used = quota.Max(a.used, quota.SubtractWithNonNegativeResult(b.recount(a.quota), podUsage(a.quota, holder)))
		}
		a.used = quota.Add(a.used, b.promised[a.quota.Name])
	}
	return all
}

// isPastGrace reports whether the quota controller has stopped charging for all but a pod's object, or will when it next
// counts. No event marks that moment, so a quota's status may have such a pod or not.
func (b *quotaBook) isPastGrace(pod *corev1.Pod) bool {
	if pod.DeletionTimestamp == nil || pod.DeletionGracePeriodSeconds == nil {
		return false
	}
	return b.now.After(pod.DeletionTimestamp.Add(time.Duration(*pod.DeletionGracePeriodSeconds) * time.Second))
}

const podObjectCount corev1.ResourceName = "count/pods"

// lastingUsage is what such a pod is still charged.
func lastingUsage(q *corev1.ResourceQuota, pod *corev1.Pod) corev1.ResourceList {
	return quota.Add(quota.Mask(podUsage(q, pod), []corev1.ResourceName{podObjectCount}), claimUsage(q, pod))
}

// recount returns what the controller will find when the deletion of a pod makes it count again, but for the number of objects.
func (b *quotaBook) recount(q *corev1.ResourceQuota) corev1.ResourceList {
	if used, known := b.recounted[q.Name]; known {
		return used
	}
	used := corev1.ResourceList{}
	for _, name := range podEvaluator.MatchingResources(quota.ResourceNames(q.Status.Hard)) {
		used[name] = resource.Quantity{}
	}
	for _, pod := range b.cluster.PodsIn(b.namespace) {
		if !b.isPastGrace(pod) {
			used = quota.Add(used, podUsage(q, pod))
		}
	}
	delete(used, podObjectCount)
	b.recounted[q.Name] = used
	return used
}
