package invariant

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Fleet is a Checker that also knows the roster, the nodes and the Deployments, so that it
// can judge evictions and the state at rest. Of a node's room it counts only the CPU.
type Fleet struct {
	*Checker
	Data      *Data
	namespace string
	lag       time.Duration
	now       func() time.Time

	// The checker's lock guards the rest.
	editions    versions[Roster]
	nodes       map[string]versions[*corev1.Node]
	deployments map[string]versions[*appsv1.Deployment]
	pods        map[string]*trackedPod
	leases      map[string]*coordinationv1.Lease
	quotas      map[string]*corev1.ResourceQuota
	budgets     map[string]*policyv1.PodDisruptionBudget
	// policies names the admission policies that are bound, and bystanders has the pods of other namespaces.
	policies   sets.Set[string]
	bystanders map[string]*corev1.Pod
	// apps has the app of every name that a pool has had.
	apps         map[string]string
	reservations map[reservationKey]reservation
	removals     map[string]*removals
	// drainedOut is the agents that a drain has evicted, or may have, and that have had no holder since.
	drainedOut sets.Set[string]
	// lastNodes has the node on which each agent's holder has ended, and unseenEnds those of them that a scheduler has started after.
	lastNodes, unseenEnds map[string]string
	// moved is the agents that have ever left a pool, or whose pool has been renamed, and renamed is when each pool last was.
	moved   map[string]bool
	renamed map[string]time.Time
	// fullUntil is when each node last lacked the room for some agent, as a pod left it.
	fullUntil map[string]time.Time
	// outage is when the API server was last stopped, and podWritten when a pod was last written.
	outage, podWritten time.Time

	// forced is the pods that the test deletes by force.
	forced    map[string]bool
	lockOuts  map[string]*lockOut
	requests  map[types.UID]request
	evictions map[Cause]int
	harm      harm
	// calm is nil unless the fleet is left alone.
	calm *calm
	// statementsChecked is the kinds of statement that have been compared with the cluster.
	statementsChecked sets.Set[string]
}

// trackedPod is a pod's latest version, and what its earlier ones have shown.
type trackedPod struct {
	*corev1.Pod
	// app is its label when it was bound, and name is the Name of the agent that it shows.
	app, name string
	// created is its first version, and givenCPU and givenImage what it had in place of that one's when it was bound.
	created    *corev1.Pod
	givenCPU   int64
	givenImage string
	// given is nil until it is bound with an assignment that can be read.
	given *assignment
	// readySince is zero unless it is Ready, and released unless it has lost its controller.
	readySince, released time.Time
	bound                time.Time
	// forgotten is set if a Lease that named it has been deleted, and drained while the test itself evicts it.
	forgotten, drained bool
}

func (p *trackedPod) agent() string { return p.name }

// runs reports whether it is Ready, and has not been asked to stop.
func (p *trackedPod) runs() bool { return !p.readySince.IsZero() && p.DeletionTimestamp == nil }

// owner returns its controller, or the zero one.
func (p *trackedPod) owner() metav1.OwnerReference {
	return *cmp.Or(metav1.GetControllerOfNoCopy(p), &metav1.OwnerReference{})
}

func milliCPUOf(pod *corev1.Pod) int64 {
	return pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
}

func imageOf(pod *corev1.Pod) string { return pod.Spec.Containers[0].Image }

// isGone also tells a StatefulSet's pod from the next of its name.
func (f *Fleet) isGone(p *trackedPod) bool { return f.pods[p.Name] != p }

// nameIn returns the Name of the agent that the pool of that name declares so.
func (f *Fleet) nameIn(pool, declared string) string { return Namesake(declared, f.apps[pool]) }

func (p *trackedPod) controlled() bool { return metav1.GetControllerOfNoCopy(p) != nil }

// NewFleet returns a fleet whose pools are in that namespace. For as long as lag after a change, a
// scheduler may still act as if it had not happened: it may be paused, and its watch or its request delayed.
func NewFleet(namespace string, lag time.Duration) *Fleet {
	f := &Fleet{
		Checker: NewChecker(), Data: NewData(), namespace: namespace, lag: lag, now: time.Now,
		nodes: map[string]versions[*corev1.Node]{}, deployments: map[string]versions[*appsv1.Deployment]{}, pods: map[string]*trackedPod{},
		leases: map[string]*coordinationv1.Lease{}, quotas: map[string]*corev1.ResourceQuota{}, budgets: map[string]*policyv1.PodDisruptionBudget{},
		moved: map[string]bool{}, forced: map[string]bool{}, renamed: map[string]time.Time{}, fullUntil: map[string]time.Time{},
		evictions: map[Cause]int{}, harm: harm{down: map[string]downtime{}, newcomers: map[string]time.Time{}},
		policies: sets.New[string](), bystanders: map[string]*corev1.Pod{}, apps: map[string]string{}, drainedOut: sets.New[string](),
		lockOuts: map[string]*lockOut{}, requests: map[types.UID]request{},
		lastNodes: map[string]string{}, unseenEnds: map[string]string{},
		reservations: map[reservationKey]reservation{}, removals: map[string]*removals{}, statementsChecked: sets.New[string](),
	}
	f.Identify = func(pod *corev1.Pod) string {
		return f.nameIn(pod.Annotations[prefix+"pool"], pod.Annotations[prefix+"agent"])
	}
	return f
}

// Err returns the violations so far.
func (f *Fleet) Err() error { return errors.Join(f.Checker.Err(), f.Data.Err()) }

// SetRoster must be called before the file is written. The caller must not change the roster afterwards.
func (f *Fleet) SetRoster(roster Roster) {
	f.mu.Lock()
	defer f.mu.Unlock()
	old := f.editions.latest()
	for _, pool := range old.Pools {
		if roster.Pool(pool.App).Name != pool.Name {
			f.renamed[pool.App] = f.now()
		}
	}
	for _, agent := range old.Agents {
		stays := func(a Agent) bool {
			return a.Name == agent.Name && a.Suffix == agent.Suffix && roster.Pool(a.App).Name == old.Pool(agent.App).Name
		}
		f.moved[agent.Name] = f.moved[agent.Name] || !slices.ContainsFunc(roster.Agents, stays)
		if locked := f.lockOuts[agent.Name]; locked != nil && !slices.ContainsFunc(roster.Agents, stays) {
			locked.isFollowed = true
		}
	}
	f.harm.edited(old, roster, f.now())
	for _, pool := range roster.Pools {
		f.apps[pool.Name] = pool.App
	}
	f.editions = f.editions.then(roster, f.now())
	f.noteNamelessHolders()
	f.noteSlip(old, roster)
}

// Declaring is for a roster that takes several writes, any of which may be slow. The one before it stays in force until done is called.
func (f *Fleet) Declaring(roster Roster) (done func()) {
	f.SetRoster(roster)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.editions.setLastReplaced(f.now().Add(time.Hour))
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.editions.setLastReplaced(f.now())
	}
}

// NoteOutage must be called before the API server is stopped.
func (f *Fleet) NoteOutage() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.outage = f.horizon().Add(f.lag)
}

// NoteRestart must be called once a new scheduler leads. It cannot know how the holders ended that are gone by then.
func (f *Fleet) NoteRestart() {
	f.mu.Lock()
	defer f.mu.Unlock()
	maps.Copy(f.unseenEnds, f.lastNodes)
}

// relistTime is how long the clients of an API server that has been stopped may take to have listed again.
const relistTime = 90 * time.Second

// horizon is the earliest moment whose state a scheduler may take for the present.
func (f *Fleet) horizon() time.Time {
	if f.now().Sub(f.outage) < relistTime {
		return f.outage.Add(-f.lag)
	}
	return f.now().Add(-f.lag)
}

// Observe takes the next version of any object, in the order in which they were stored.
func (f *Fleet) Observe(object metav1.Object, deleted bool) {
	f.Data.Observe(object, deleted)
	switch o := object.(type) {
	case *corev1.Pod:
		if deleted {
			f.mu.Lock()
			f.noteIfFull(o.Spec.NodeName)
			f.mu.Unlock()
		}
		f.Pod(o, deleted)
	case *discoveryv1.EndpointSlice:
		f.Slice(o, deleted)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	switch name := object.GetName(); o := object.(type) {
	case *corev1.Pod:
		if o.Namespace == f.namespace {
			f.observePod(o, deleted)
		} else {
			keep(f.bystanders, name, o, deleted)
		}
	case *corev1.Node:
		f.rememberSuspectedDrains(name)
		keep(f.nodes, name, f.nodes[name].then(o, f.now()), deleted)
	case *appsv1.Deployment:
		keep(f.deployments, name, f.deployments[name].then(o, f.now()), deleted)
	case *coordinationv1.Lease:
		keep(f.leases, name, o, deleted)
		if deleted {
			f.leaseDeleted(o)
		}
		f.observeRecord(name)
	case *admissionv1.ValidatingAdmissionPolicyBinding, *admissionv1.MutatingAdmissionPolicyBinding:
		keep(f.policies, name, sets.Empty{}, deleted)
	case *corev1.ResourceQuota:
		keep(f.quotas, name, o, deleted)
	case *policyv1.PodDisruptionBudget:
		keep(f.budgets, name, o, deleted)
	}
}

func keep[T any](objects map[string]T, name string, object T, deleted bool) {
	objects[name] = object
	if deleted {
		delete(objects, name)
	}
}

func (f *Fleet) observePod(pod *corev1.Pod, deleted bool) {
	now, p := f.now(), cmp.Or(f.pods[pod.Name], &trackedPod{Pod: &corev1.Pod{}, created: pod})
	before := *p
	p.Pod, f.podWritten = pod, now
	p.name = f.Identify(pod)
	keep(f.pods, pod.Name, p, deleted)
	if before.Spec.NodeName == "" {
		p.app = pod.Labels["app"]
	}
	if IsBorrower(pod) {
		f.observeBorrower(p, deleted)
	}
	if before.Spec.NodeName == "" && pod.Spec.NodeName != "" {
		f.observeBinding(p)
	}
	if before.controlled() && !p.controlled() {
		p.released = now
	}
	if ready := hasCondition(pod, corev1.PodReady); !ready {
		p.readySince = time.Time{}
	} else if p.readySince.IsZero() && !IsBorrower(pod) {
		p.readySince = now
		f.harm.turnedReady(p, now)
	}
	switch isJustEvicted := isEvicted(pod) && !isEvicted(before.Pod); {
	case isJustEvicted && p.drained:
		f.judgeDrain(p)
	case isJustEvicted:
		f.judgeEviction(p)
	case before.runs() && pod.DeletionTimestamp != nil && !isEvicted(pod):
		f.noteDeletion(p)
	}
	ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
	if pod.Spec.NodeName != "" && !ended && hasNoGrace(pod) && !hasNoGrace(before.Pod) {
		f.judgeForce(p, before.DeletionTimestamp != nil)
	}
	if deleted {
		delete(f.forced, pod.Name)
	}
	if deleted && p.given != nil {
		f.lastNodes[p.agent()] = pod.Spec.NodeName
	}
}

func (f *Fleet) observeBinding(p *trackedPod) {
	p.bound = f.now()
	p.given = assignmentOf(p.Pod)
	if milliCPUOf(p.Pod) != milliCPUOf(p.created) {
		p.givenCPU = milliCPUOf(p.Pod)
	}
	if imageOf(p.Pod) != imageOf(p.created) {
		p.givenImage = imageOf(p.Pod)
	}
	f.judgeLockOut(p)
	f.drainedOut.Delete(p.agent())
	delete(f.lastNodes, p.agent())
	delete(f.unseenEnds, p.agent())
	if f.calm != nil && !IsBorrower(p.Pod) {
		delete(f.calm.owed, p.agent())
	}
	if !f.editions.latest().lists(p.app, p.agent()) {
		f.noteNamelessHolders()
	}
}

func hasCondition(pod *corev1.Pod, kind corev1.PodConditionType, reasons ...string) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == kind && c.Status == corev1.ConditionTrue && (len(reasons) == 0 || slices.Contains(reasons, c.Reason))
	})
}

// storedClaim is what the checker reads of an agent's or a device's Lease.
type storedClaim struct {
	Pod struct {
		Name string
		UID  types.UID
	}
	Ticket, Pool, Agent, Node, Device, MovedTo string
}

func claimIn(lease *coordinationv1.Lease) (claim storedClaim, found bool) {
	err := json.Unmarshal([]byte(lease.Annotations[prefix+"claim"]), &claim)
	return claim, err == nil
}

func (f *Fleet) leaseDeleted(lease *coordinationv1.Lease) {
	if claim, found := claimIn(lease); found && f.pods[claim.Pod.Name] != nil && f.pods[claim.Pod.Name].UID == claim.Pod.UID {
		f.pods[claim.Pod.Name].forgotten = true
	}
	if strings.HasPrefix(lease.Name, "pool.") {
		clear(f.harm.down)
		f.noteNamelessHolders()
	}
}

// Pods returns the pods that exist, by name. The caller must not change them.
func (f *Fleet) Pods() (pods []*corev1.Pod) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(f.pods)) {
		pods = append(pods, f.pods[name].Pod)
	}
	return pods
}

// Nodes returns the nodes, by name. The caller must not change them.
func (f *Fleet) Nodes() (nodes []*corev1.Node) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(f.nodes)) {
		nodes = append(nodes, f.nodes[name].latest())
	}
	return nodes
}

// Lease returns the Lease of that name, or an empty one. The caller must not change it.
func (f *Fleet) Lease(name string) *coordinationv1.Lease {
	f.mu.Lock()
	defer f.mu.Unlock()
	return cmp.Or(f.leases[name], &coordinationv1.Lease{})
}

// PodWritten returns when a pod was last written.
func (f *Fleet) PodWritten() time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.podWritten
}
