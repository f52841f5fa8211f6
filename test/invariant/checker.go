// Package invariant checks the promises against the API server's own history.
// It shares no logic with the scheduler.
package invariant

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// One error for each way in which a promise can be broken.
var (
	ErrTwoHolders        = errors.New("an agent has two holders")
	ErrDeviceShared      = errors.New("a device has more holders than it may")
	ErrNoAssignment      = errors.New("a pod was bound without its whole assignment")
	ErrAssignmentChanged = errors.New("a bound pod's assignment changed")
	ErrEpoch             = errors.New("an epoch did not grow")
	ErrNameShared        = errors.New("a DNS name lists two pods")
	ErrNoCause           = errors.New("a pod was evicted without a cause")
	ErrForcedOut         = errors.New("a holder was deleted by force, and was not due to fail over")
	ErrNotPlaced         = errors.New("an agent that has a place is not held")
	ErrOverBudget        = errors.New("an eviction exceeded maxUnavailable")
	ErrNotBack           = errors.New("an agent that was evicted to be updated has not come back")
	ErrEvictedTwice      = errors.New("an agent was evicted twice for one rollout")
	ErrBudgetRefilled    = errors.New("a drain took more agents than their disruption budget allows")
	ErrReservationKept   = errors.New("a place is kept for a successor that does not come")
	ErrPriority          = errors.New("an agent is left down for one of lower priority")
	ErrSilent            = errors.New("something waits and does not say why")
	ErrFalseCause        = errors.New("a cause is given that is not true")
	ErrFalseStatus       = errors.New("the status of a custom resource is not true")
	ErrAuditHole         = errors.New("the log does not name a holder")
	ErrWrongVolume       = errors.New("an agent has started without its own data, or its volume is open to others")
	ErrVolumeLost        = errors.New("an agent's volume was deleted")
	ErrLockedOut         = errors.New("a pod was bound with an agent that is locked out")
	ErrLeak              = errors.New("something has leaked")
	ErrGap               = errors.New("the history has a gap")
)

const (
	prefix = "agent-scheduler.io/"
	// ExemptKey is a pod label. The test itself gives such a pod a false
	// assignment, or means it to get none.
	ExemptKey = "invariant.test/exempt"
	// EditedKey is an annotation that a test adds when it edits a pod's assignment by hand.
	EditedKey = "invariant.test/edited"
)

// Checker takes each object's versions in the order of a watch. It is safe for concurrent use.
type Checker struct {
	// Identify says which agent a pod runs. It goes by the name, unless a test that has namesakes replaces it before the first pod.
	Identify func(*corev1.Pod) string
	// Holders is the limit for the devices under SharedPrefix. It is 4, unless a test changes it before the first pod.
	Holders int

	mu sync.Mutex
	// waiting is the last unbound version of each pod.
	waiting map[types.UID]*corev1.Pod
	holders map[types.UID]*holder
	// held is keyed by agent or by device. An agent is known by its namespace and
	// name, so that renaming its pool hides nothing.
	held    map[string]*holder
	epochs  map[string]int64
	slices  map[types.UID]*discoveryv1.EndpointSlice
	history map[string][]string
	filled  map[string]int

	assignments []Assignment
	violations  []error
}

type holder struct {
	pod   string
	keys  map[string]string
	holds []string
}

// NewChecker returns a checker that has seen nothing.
func NewChecker() *Checker {
	return &Checker{
		Identify: func(pod *corev1.Pod) string { return withoutSuffix(pod.Annotations[prefix+"agent"]) },
		waiting:  map[types.UID]*corev1.Pod{}, holders: map[types.UID]*holder{}, held: map[string]*holder{},
		epochs: map[string]int64{}, slices: map[types.UID]*discoveryv1.EndpointSlice{}, history: map[string][]string{},
		Holders: 4, filled: map[string]int{},
	}
}

// Err returns the violations so far, each with the history of its agent or device.
func (c *Checker) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(c.violations[:min(len(c.violations), 5)]...)
}

// Found returns the first violation of that kind, or nil.
func (c *Checker) Found(kind error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.violations, func(err error) bool { return errors.Is(err, kind) }); i >= 0 {
		return c.violations[i]
	}
	return nil
}

// Assignments counts the pods that were seen to be bound with an agent.
func (c *Checker) Assignments() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.assignments)
}

// Assignment is one of those.
type Assignment struct {
	// Pod has its namespace too.
	Pod, Agent string
	Epoch      int64
}

// Audited returns an error unless every assignment is among those that the log names.
func (c *Checker) Audited(logged sets.Set[Assignment]) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, a := range c.assignments {
		if !logged.Has(a) {
			return fmt.Errorf("%w: %+v", ErrAuditHole, a)
		}
	}
	return nil
}

// History returns the latest things that happened to an agent.
func (c *Checker) History(namespace, agent string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.story(agentKey(namespace, agent))
}

func agentKey(namespace, agent string) string { return "agent " + namespace + "/" + agent }

func (c *Checker) story(subject string) string {
	return "history of " + subject + ":\n  " + strings.Join(c.history[subject], "\n  ")
}

func (c *Checker) note(subject string, pod *corev1.Pod, what string) {
	lines := c.history[subject]
	c.history[subject] = append(lines[max(0, len(lines)-30):], fmt.Sprintf("version %s: pod %s %s", pod.ResourceVersion, pod.Name, what))
}

func (c *Checker) violate(kind error, subject, detail string) {
	c.violations = append(c.violations, c.violation(kind, subject, detail))
}

func (c *Checker) violation(kind error, subject, detail string) error {
	return fmt.Errorf("%w: %s\n%s", kind, detail, c.story(subject))
}

// Pod takes the next version of a pod.
func (c *Checker) Pod(pod *corev1.Pod, deleted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	agent := agentKey(pod.Namespace, c.Identify(pod))
	switch h := c.holders[pod.UID]; {
	case deleted || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed:
		c.end(pod)
	case !strings.HasPrefix(pod.Spec.SchedulerName, "agent-scheduler") || pod.Labels[ExemptKey] != "":
	case pod.Spec.NodeName == "":
		if before := c.waiting[pod.UID]; before != nil && !maps.Equal(ourKeys(before), ourKeys(pod)) {
			c.note(agent, pod, "is stamped or voided")
		}
		c.waiting[pod.UID] = pod
	case h == nil:
		c.bind(pod, agent)
	case pod.Annotations[EditedKey] == "" && !maps.Equal(h.keys, ourKeys(pod)):
		c.violate(ErrAssignmentChanged, h.holds[0], fmt.Sprintf("pod %s had %v and has %v", pod.Name, h.keys, ourKeys(pod)))
		h.keys = ourKeys(pod)
	}
}

func (c *Checker) end(pod *corev1.Pod) {
	if h := c.holders[pod.UID]; h != nil {
		for _, subject := range h.holds {
			c.note(subject, pod, "ends")
			if c.held[subject] == h {
				delete(c.held, subject)
			}
		}
	}
	delete(c.holders, pod.UID)
	delete(c.waiting, pod.UID)
}

func (c *Checker) bind(pod *corev1.Pod, agent string) {
	h := &holder{pod: pod.Name, keys: ourKeys(pod), holds: []string{agent}}
	c.holders[pod.UID] = h
	epoch, _ := strconv.ParseInt(h.keys[prefix+"epoch"], 10, 64)
	devices, err := checkWhole(pod, epoch)
	for _, label := range devices {
		h.holds = append(h.holds, c.seatFor(pod.Spec.NodeName, label))
	}
	for i, subject := range h.holds {
		c.note(subject, pod, fmt.Sprintf("is bound to %s with epoch %d", pod.Spec.NodeName, epoch))
		if other := c.held[subject]; other != nil {
			c.violate([]error{ErrTwoHolders, ErrDeviceShared}[min(i, 1)], subject, "pods "+other.pod+" and "+pod.Name)
		}
		c.held[subject] = h
	}
	// A pod that is created on its node, as by a restore, was not placed by a scheduler.
	if before := c.waiting[pod.UID]; before != nil {
		c.assignments = append(c.assignments, Assignment{pod.Namespace + "/" + pod.Name, h.keys[prefix+"agent"], epoch})
		stamped := ourKeys(before)
		stamped[prefix+"epoch"] = h.keys[prefix+"epoch"]
		if err == nil && !maps.Equal(stamped, h.keys) {
			err = errors.New("it was not on the pod before the binding")
		}
		if epoch <= c.epochs[agent] {
			c.violate(ErrEpoch, agent, fmt.Sprintf("pod %s has %d, after %d", pod.Name, epoch, c.epochs[agent]))
		}
	}
	if err != nil {
		c.violate(ErrNoAssignment, agent, fmt.Sprintf("pod %s: %v", pod.Name, err))
	}
	c.epochs[agent] = max(c.epochs[agent], epoch)
	delete(c.waiting, pod.UID)
}

// checkWhole checks that a pod's keys are exactly those that its assignment
// calls for, and returns its devices' labels.
func checkWhole(pod *corev1.Pod, epoch int64) (labels []string, err error) {
	var a struct {
		Agent, Pool, Node string
		Params            map[string]string
		Devices           map[string][]struct{ Label, ID, Value string }
	}
	got := ourKeys(pod)
	if err := json.Unmarshal([]byte(got[prefix+"assignment"]), &a); err != nil {
		return nil, err
	}
	want := map[string]string{prefix + "agent": a.Agent, prefix + "pool": a.Pool, "label:" + prefix + "agent": a.Agent, "label:" + prefix + "pool": a.Pool}
	for _, key := range []string{"assignment", "revision", "epoch"} {
		want[prefix+key] = got[prefix+key]
	}
	if record, overridden := got[prefix+"template"]; overridden {
		want[prefix+"template"] = record
	}
	// A borrower keeps its request, and gets no label by which a Service could find it.
	if asked, borrows := got[borrowKey]; borrows {
		if borrowedAgent(asked) == a.Agent {
			want[borrowKey] = asked
		}
		delete(want, "label:"+prefix+"agent")
		delete(want, "label:"+prefix+"pool")
	}
	if value, isSet := got[borrowDisabledKey]; isSet {
		want[borrowDisabledKey] = value
	}
	// A pod that has named its agent must have that one.
	if _, named := got[prefix+"requested-agent"]; named {
		want[prefix+"requested-agent"] = a.Agent
	}
	for name, value := range a.Params {
		want["param."+prefix+name] = value
	}
	for name, devices := range a.Devices {
		var ids, values []string
		for _, d := range devices {
			labels, ids, values = append(labels, d.Label), append(ids, d.ID), append(values, d.Value)
		}
		want["device."+prefix+name], want["device-id."+prefix+name] = strings.Join(values, ","), strings.Join(ids, ",")
	}
	if a.Node != pod.Spec.NodeName || epoch <= 0 || !maps.Equal(got, want) {
		err = fmt.Errorf("on node %s it has %v", pod.Spec.NodeName, got)
	}
	return labels, err
}

func ourKeys(pod *corev1.Pod) map[string]string {
	keys := map[string]string{}
	for kind, all := range map[string]map[string]string{"": pod.Annotations, "label:": pod.Labels} {
		for key, value := range all {
			// The one that wakes a kubelet is no part of the assignment, nor are the records of what others read, the label for a Service and the user's two.
			if strings.Contains(key, prefix) && !slices.Contains([]string{"retry", "deletion-cost", "protected-by", "service", "inject", "inject-devices"}, strings.TrimPrefix(key, prefix)) {
				keys[kind+key] = value
			}
		}
	}
	return keys
}

// Slice takes the next version of an EndpointSlice.
func (c *Checker) Slice(slice *discoveryv1.EndpointSlice, deleted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.slices, slice.UID)
	if deleted {
		return
	}
	c.slices[slice.UID] = slice
	listed := map[string]string{}
	for _, s := range c.slices {
		if s.Namespace != slice.Namespace || s.AddressType != slice.AddressType || s.Labels[discoveryv1.LabelServiceName] != slice.Labels[discoveryv1.LabelServiceName] {
			continue
		}
		for _, e := range slices.DeleteFunc(slices.Clone(s.Endpoints), func(e discoveryv1.Endpoint) bool { return e.Hostname == nil }) {
			here := fmt.Sprintf("%v in %s", e.Addresses, s.Name)
			if other, twice := listed[*e.Hostname]; twice || len(e.Addresses) != 1 {
				c.violate(ErrNameShared, agentKey(s.Namespace, *e.Hostname), other+" and "+here)
			}
			listed[*e.Hostname] = here
		}
	}
}
