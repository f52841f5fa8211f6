package invariant

import (
	"encoding/json"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// These are further steps of a story.

func (s *story) pass() { s.clock = s.clock.Add(2 * lag) }

func (s *story) revise(change func(*Roster)) {
	roster := s.editions.latest().Clone()
	change(&roster)
	s.SetRoster(roster)
}

// withoutDevices makes a and b need no device, and gives b a holder.
func (s *story) withoutDevices() (q *corev1.Pod) {
	s.revise(func(r *Roster) {
		r.Agents[0].Devices = 0
		r.Agents[1].Devices = 0
	})
	return s.place("q", "b", 1, false)
}

// only returns a judge that applies one of the rules for a fleet at rest.
func only(check func(*Fleet, Roster) error) func(*story) error {
	return func(s *story) error { return check(s.Fleet, s.editions.latest()) }
}

func (s *story) changeNode(name string, change func(*corev1.Node)) {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
	if last := s.nodes[name].latest(); last != nil {
		node = last.DeepCopy()
	}
	change(node)
	s.Observe(node, false)
}

func die(node *corev1.Node) {
	node.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable}}
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}
}

func cordon(node *corev1.Node) { node.Spec.Unschedulable = true }

func cpu(milli int64) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: *resource.NewMilliQuantity(milli, resource.DecimalSI)}
}

func withRoom(milli int64) func(*corev1.Node) {
	return func(node *corev1.Node) { node.Status.Allocatable = cpu(milli) }
}

// placeOn binds a pod of the template's size to a node.
func (s *story) placeOn(node, name, agent string, epoch int) {
	pod := s.change(stamped(name, agent, false), func(pod *corev1.Pod) {
		pod.Spec.Containers[0].Resources.Requests = cpu(templateMilliCPU)
		pod.Annotations[prefix+"assignment"] = strings.Replace(pod.Annotations[prefix+"assignment"], `"node":"n"`, `"node":"`+node+`"`, 1)
	})
	s.change(pod, func(pod *corev1.Pod) {
		pod.Spec.NodeName = node
		pod.Annotations[prefix+"epoch"] = strings.Repeat("9", epoch)
	})
}

func (s *story) terminate(pod *corev1.Pod, graceSeconds int64) *corev1.Pod {
	return s.change(pod, func(pod *corev1.Pod) {
		pod.DeletionTimestamp = &metav1.Time{}
		pod.DeletionGracePeriodSeconds = &graceSeconds
	})
}

func (s *story) annotatedLease(name, key, value string) {
	s.Observe(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{prefix + key: value}}}, false)
}

// store sets the pool's conditions.
func (s *story) store(conditions ...Condition) {
	text, _ := json.Marshal(struct{ Items []Condition }{conditions}) // it is plain data
	s.annotatedLease("status.plant.field", "conditions", string(text))
}

func (s *story) quota(name corev1.ResourceName, used, hard string) {
	quota := &corev1.ResourceQuota{ObjectMeta: named(string(name))}
	quota.Spec.Hard = corev1.ResourceList{name: resource.MustParse(hard)}
	quota.Status.Used = corev1.ResourceList{name: resource.MustParse(used)}
	s.Observe(quota, false)
}

func (s *story) bindPolicy(name string) {
	s.Observe(&admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: named(name)}, false)
}

// budget lets one pod be down, and allows that many evictions now.
func (s *story) budget(allowed int32) {
	budget := &policyv1.PodDisruptionBudget{ObjectMeta: named("field")}
	budget.Spec.MaxUnavailable = new(intstr.FromInt32(1))
	budget.Status.DisruptionsAllowed = allowed
	s.Observe(budget, false)
}

func (s *story) drain(pod *corev1.Pod) {
	defer s.Draining(pod.Name)()
	s.evictPod(pod)
}

// rename gives agents new names, and a delay for which their holders may run on.
func (s *story) rename(names map[string]string) {
	s.revise(func(r *Roster) {
		r.Pools[0].RemovalDelay = 5 * lag
		for old, name := range names {
			r.Agents[slices.IndexFunc(r.Agents, func(a Agent) bool { return a.Name == old })].Name = name
		}
	})
}
