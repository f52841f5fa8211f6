package successor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Cluster is what a Forecast looks up. It may be behind, and makes no API calls.
type Cluster interface {
	owners.Templates
	// Quotas returns a namespace's ResourceQuotas by name, or none if they cannot be read.
	Quotas(namespace string) []*corev1.ResourceQuota
	// PodNamed and PodsIn find pods of any scheduler, unless they have ended.
	PodNamed(namespace, name string) *corev1.Pod
	PodsIn(namespace string) []*corev1.Pod
	// FailingSets returns the ReplicaSets whose last try to create a pod has failed.
	FailingSets(namespace string) []*appsv1.ReplicaSet
	StatefulSetsIn(namespace string) []*appsv1.StatefulSet
}

// WhyNever says why no pod would take a pod's work over, whatever else holds. It returns "" if one may.
func WhyNever(pod *corev1.Pod) string {
	switch owner := metav1.GetControllerOfNoCopy(pod); {
	case owner == nil:
		return "no controller would replace the pod; delete it when it suits you"
	case owner.Kind == "Job":
		return "the pod belongs to a Job"
	}
	return ""
}

// Replacement is a holder and the pod that is to take its agent.
type Replacement struct {
	// Holder is nil if it has ended.
	Holder *corev1.Pod
	// Next is that pod as it is made, or one like it. Exists is set if it is the very pod, as in a handover.
	Next   *corev1.Pod
	Exists bool
	// Overrides is the agent's, and may be nil.
	Overrides *roster.Overrides
}

// sized returns the successor as it will run.
func (r Replacement) sized() *corev1.Pod { return overrides.Apply(r.Next, r.Overrides) }

// Pool is one pool at one moment.
type Pool struct {
	Declared *roster.Pool
	View     *ledger.View
	Cluster  Cluster
	// Volumes, unless nil, returns the claims, or nil if they are not known.
	Volumes func() volumes.Lookup
	Now     time.Time
	// Evicted is the pods that have been evicted, whether or not the cluster shows it yet.
	Evicted map[types.UID]bool
	// InTurn takes each expected successor to be Ready before the next holder goes, as a plan does.
	InTurn bool
}

// boundPods returns the holders, and the pods that block one of the pool's agents, each once. All of them take up replicas.
func (p Pool) boundPods() (pods []*corev1.Pod) {
	blockers := map[types.UID]*corev1.Pod{}
	for agent, pod := range p.View.Blockers {
		if agent.Pool == p.Declared.PoolKey {
			blockers[pod.UID] = pod
		}
	}
	for agent, holder := range p.View.Holders {
		if agent.Pool == p.Declared.PoolKey {
			pods = append(pods, holder.Pod)
			delete(blockers, holder.Pod.UID)
		}
	}
	return slices.AppendSeq(pods, maps.Values(blockers))
}

// Forecast answers for one pool. Each answer allows for the successors that are expected already.
type Forecast struct {
	pool Pool
	// all is those successors, and expected has those whose holders are still there, by the holder.
	all      []Replacement
	expected map[types.UID]Replacement
	// pods is by the UID of a controller.
	pods   map[types.UID]*podCount
	quotas *quotaBook
	rivals func() []rival
	// lastReplaced has, for each StatefulSet, the highest ordinal among the replaced holders that are about to end.
	lastReplaced map[types.UID]int
	// firstUnavailable is filled for each StatefulSet as it is needed.
	firstUnavailable map[types.UID]int
}

// podCount is a controller's pods in the pool.
type podCount struct {
	// staying is bound pods, waiting is pods that could take an agent, and expected is successors.
	staying, waiting, expected int
}

// NewForecast expects no successor yet.
func NewForecast(pool Pool) *Forecast {
	f := &Forecast{
		pool:             pool,
		expected:         map[types.UID]Replacement{},
		pods:             map[types.UID]*podCount{},
		quotas:           newQuotaBook(pool.Cluster, pool.Declared.Namespace, pool.Now),
		lastReplaced:     map[types.UID]int{},
		firstUnavailable: map[types.UID]int{},
	}
	f.rivals = sync.OnceValue(f.findRivals)
	for _, pod := range pool.boundPods() {
		if !f.isLeaving(pod) {
			f.podsBeside(pod).staying++
		}
	}
	for _, pod := range pool.View.Waiting {
		if pod.DeletionTimestamp == nil && !kube.IsPodGated(pod) && !pool.View.Assumed[pod.UID] {
			f.podsBeside(pod).waiting++
		}
	}
	return f
}

func (f *Forecast) podsBeside(pod *corev1.Pod) *podCount {
	controller := kube.ControllerUID(pod)
	if f.pods[controller] == nil {
		f.pods[controller] = &podCount{}
	}
	return f.pods[controller]
}

func (f *Forecast) isLeaving(pod *corev1.Pod) bool {
	_, isReplaced := f.expected[pod.UID]
	return isReplaced || f.isTerminating(pod)
}

func (f *Forecast) isTerminating(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp != nil || f.pool.Evicted[pod.UID]
}

// countOtherSuccessors returns how many pods of the successor's controller are expected for other holders.
func (f *Forecast) countOtherSuccessors(r Replacement) int {
	count := f.podsBeside(r.Next).expected
	if own, isExpected := f.expected[r.Holder.UID]; isExpected && kube.ControllerUID(own.Next) == kube.ControllerUID(r.Next) {
		count--
	}
	return count
}

// Expect sets aside, for a holder that has been evicted or is about to be, its successor's replica and share of the quotas.
func (f *Forecast) Expect(r Replacement) {
	if r.Holder != nil {
		if _, isExpected := f.expected[r.Holder.UID]; isExpected {
			return
		}
		if !f.isLeaving(r.Holder) {
			f.podsBeside(r.Holder).staying--
		}
		f.expected[r.Holder.UID] = r
		f.noteReplacedOrdinal(r.Holder)
	}
	f.all = append(f.all, r)
	f.podsBeside(r.Next).expected++
	f.quotas.promise(r)
}

// WhyNotComing says why a holder's successor would not be made, would not come to this pool, or would be refused its
// agent's size, with the remedy. It returns "" if nothing is known to stand in the way.
func (f *Forecast) WhyNotComing(r Replacement) string {
	if why := cmp.Or(WhyNever(r.Holder), f.whyElsewhere(r.Next), f.whyNotWanted(r), f.whyClaimIsMissing(r)); why != "" {
		return why
	}
	limits := f.pool.Cluster.LimitRanges(r.Next.Namespace)
	mustBeMade := !r.Exists && !f.hasSparePod(r)
	if mustBeMade {
		if why := whyOutOfRange(limits, r.Next); why != "" {
			return notMade + why
		}
	}
	sized := r.sized()
	if !overrides.SameSize(r.Next, sized) {
		if why := whyOutOfRange(limits, sized); why != "" {
			return notResized + why
		}
	}
	if why := f.whyOverQuota(r, mustBeMade); why != "" || !mustBeMade {
		return why
	}
	return f.whyReplicaSetFails(r.Next)
}

// WhyNotComingTogether says why the successors of several holders would not all come, although each would alone.
// An ordered StatefulSet is no cause, since it makes them one after another.
func (f *Forecast) WhyNotComingTogether(replacements []Replacement) string {
	pool := f.pool
	pool.InTurn = true
	trial := NewForecast(pool)
	for _, r := range f.all {
		trial.Expect(r)
	}
	for _, r := range replacements {
		if why := trial.WhyNotComing(r); why != "" {
			return why
		}
		trial.Expect(r)
	}
	return ""
}

const (
	notMade    = "its successor could not be created: "
	notResized = "its successor would need other resources, which would be refused: "
)

func (f *Forecast) whyElsewhere(next *corev1.Pod) string {
	ours := f.pool.View.Roster.SchedulerName
	switch pools := f.pool.View.Roster.Selecting(next); {
	case len(pools) == 0:
		return "no pool selects the pod that would replace this one"
	case len(pools) > 1:
		return fmt.Sprintf("pools %s and %s both select the pod that would replace this one", pools[0].Name, pools[1].Name)
	case pools[0].PoolKey != f.pool.Declared.PoolKey:
		return "the pod that would replace this one belongs to pool " + pools[0].Name
	case next.Spec.SchedulerName != ours:
		return fmt.Sprintf("the pod that would replace this one has the schedulerName %s; set %s in its template", next.Spec.SchedulerName, ours)
	}
	return ""
}

// whyNotWanted says why the successor's controller would not try to make it.
func (f *Forecast) whyNotWanted(r Replacement) string {
	if r.Exists {
		return ""
	}
	owner := metav1.GetControllerOfNoCopy(r.Next)
	if owner == nil || owner.APIVersion != appsv1.SchemeGroupVersion.String() {
		return ""
	}
	switch owner.Kind {
	case "ReplicaSet":
		set := f.pool.Cluster.Set(owner.UID)
		if set == nil || set.DeletionTimestamp != nil {
			return "ReplicaSet " + owner.Name + " has been deleted, and makes no more pods"
		}
		return f.whyReplicaSetWantsNoPod(set, r)
	case "StatefulSet":
		set := f.pool.Cluster.StatefulSet(owner.UID)
		if set == nil || set.DeletionTimestamp != nil {
			return "StatefulSet " + owner.Name + " has been deleted, and makes no more pods"
		}
		return f.whyStatefulSetMakesNoPod(set, r.Holder)
	}
	return ""
}

// whyOverQuota asks first as if the successor were quickest, and then as if other workloads were.
func (f *Forecast) whyOverQuota(r Replacement, mustBeMade bool) string {
	if len(f.quotas.quotas) == 0 {
		return ""
	}
	if why := f.whyNoRoomIn(f.accountsWithout(r.Holder), r, mustBeMade); why != "" || len(f.rivals()) == 0 {
		return why
	}
	accounts := f.accountsWithout(r.Holder)
	if rival := f.letRivalsIn(accounts, r.Holder); rival != "" && f.whyNoRoomIn(accounts, r, mustBeMade) != "" {
		return "its successor might be refused: " + rival + " is waiting for room in a quota, and could take it first; raise the ResourceQuota"
	}
	return ""
}

func (f *Forecast) accountsWithout(holder *corev1.Pod) accounts {
	all := f.quotas.without(holder)
	if own, isExpected := f.expected[holder.UID]; isExpected {
		f.quotas.takeBack(all, own)
	}
	return all
}

// whyNoRoomIn plays what follows the holder's end: the controller makes pods, and then the successor is resized.
func (f *Forecast) whyNoRoomIn(accounts accounts, r Replacement, mustBeMade bool) string {
	if mustBeMade {
		if why := accounts.create(r.Next); why != "" {
			return notMade + why
		}
	}
	sized := r.sized()
	if overrides.SameSize(r.Next, sized) {
		return ""
	}
	// The holder's controller takes what room it can, and may be quicker than the resize.
	rival := AsCreated(f.pool.Cluster, r.Holder)
	for range f.countRivals(r, mustBeMade) {
		if refusal := accounts.create(rival); refusal != "" {
			break
		}
	}
	if why := accounts.whyNotResized(r.Next, sized); why != "" {
		return notResized + why
	}
	return ""
}
