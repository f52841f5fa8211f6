package robustness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func (s *site) node(suits func(*corev1.Node) bool) (*corev1.Node, bool) {
	return among(s.random, s.fleet.Nodes(), suits)
}

func (s *site) isAlive(node *corev1.Node) bool { return s.dead[node.Name] == nil }
func (s *site) isDead(node *corev1.Node) bool  { return !s.isAlive(node) }

// podsOn asks the API server, so that it also has a pod that has just been bound.
func (s *site) podsOn(ctx context.Context, node string) ([]corev1.Pod, error) {
	list, err := s.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + node})
	return list.Items, err
}

// setReachable does what the node lifecycle controller and the kubelet do. It leaves out the
// NoExecute taint, since timing the pods out is an operation of its own.
func (s *site) setReachable(ctx context.Context, node *corev1.Node, reachable bool) error {
	ready, taints := corev1.ConditionUnknown, `[{"key":"`+corev1.TaintNodeUnreachable+`","effect":"NoSchedule"}]`
	if reachable {
		ready, taints = corev1.ConditionTrue, "null"
	}
	_, statusErr := s.Client.CoreV1().Nodes().PatchStatus(ctx, node.Name, fmt.Appendf(nil, `{"status":{"conditions":[{"type":"Ready","status":%q}]}}`, ready))
	taintErr := s.mergePatch(ctx, node, `{"spec":{"taints":`+taints+`}}`)
	pods, err := s.podsOn(ctx, node.Name)
	errs := []error{statusErr, taintErr, err}
	for _, pod := range pods {
		if pod.Status.Phase == corev1.PodRunning {
			pod.ResourceVersion = ""
			errs = append(errs, client.IgnoreNotFound(cluster.PatchStatus(ctx, s.Client, &pod, corev1.PodStatus{Conditions: cluster.Readiness(reachable && !isBroken(&pod))})))
		}
	}
	return errors.Join(errs...)
}

func (s *site) killNode(ctx context.Context) (string, error) {
	if len(s.dead) >= 2 {
		return "", nil
	}
	node, _ := s.node(s.isAlive)
	s.dead[node.Name] = s.Kubelets.FreezeNode(node.Name)
	return node.Name, s.setReachable(ctx, node, false)
}

func (s *site) reviveNode(ctx context.Context) (string, error) {
	node, found := s.node(s.isDead)
	if !found {
		return "", nil
	}
	defer s.dead[node.Name]()
	delete(s.dead, node.Name)
	return node.Name, s.setReachable(ctx, node, true)
}

// onDeadNode deletes a dead node's pods with that grace. With any, they stay terminating.
func onDeadNode(grace int64) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		node, found := s.node(s.isDead)
		if !found {
			return "", nil
		}
		pods, err := s.podsOn(ctx, node.Name)
		for _, pod := range pods {
			err = errors.Join(err, s.remove(&pod, grace).send(ctx))
		}
		return node.Name, err
	}
}

// draining returns the operation that cordons up to that many nodes and evicts their pods. What a budget refuses is tried again while the site rests.
func draining(most int) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		var names []string
		for range most {
			node, found := s.node(func(node *corev1.Node) bool { return !s.draining.Has(node.Name) })
			if !found {
				break
			}
			if err := s.mergePatch(ctx, node, `{"spec":{"unschedulable":true}}`); err != nil {
				return "", err
			}
			s.draining.Insert(node.Name)
			names = append(names, node.Name)
		}
		return strings.Join(names, ", "), s.evictFromDrainingNodes(ctx)
	}
}

func (s *site) evictFromDrainingNodes(ctx context.Context) error {
	for _, pod := range s.fleet.Pods() {
		if !s.draining.Has(pod.Spec.NodeName) || pod.DeletionTimestamp != nil {
			continue
		}
		defer s.fleet.Draining(pod.Name)()
		eviction := &policyv1.Eviction{
			ObjectMeta:    metav1.ObjectMeta{Namespace: namespace, Name: pod.Name},
			DeleteOptions: &metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID))},
		}
		_ = s.Client.CoreV1().RESTClient().Post().Namespace(namespace).Resource("pods").Name(pod.Name).SubResource("eviction").MaxRetries(0).Body(eviction).Do(ctx)
	}
	return s.history.Sync(ctx)
}

func (s *site) uncordon(ctx context.Context) (string, error) {
	node, found := s.node(func(node *corev1.Node) bool { return node.Spec.Unschedulable })
	if !found {
		return "", nil
	}
	s.draining.Delete(node.Name)
	return node.Name, s.mergePatch(ctx, node, `{"spec":{"unschedulable":null}}`)
}

func devicesOf(node *corev1.Node) (labels []string) {
	for _, label := range slices.Sorted(maps.Keys(node.Labels)) {
		if strings.HasPrefix(label, invariant.DevicePrefix) || strings.HasPrefix(label, invariant.SharedPrefix) {
			labels = append(labels, label)
		}
	}
	return labels
}

func (s *site) unplug(ctx context.Context) (string, error) {
	node, found := s.node(func(node *corev1.Node) bool { return len(devicesOf(node)) > 0 })
	if !found {
		return "", nil
	}
	label := pick(s.random, devicesOf(node))
	s.unplugged = append(s.unplugged, label)
	return label + " from " + node.Name, s.mergePatch(ctx, node, `{"metadata":{"labels":{"`+label+`":null}}}`)
}

// plug puts the device that was last unplugged into any node.
func (s *site) plug(ctx context.Context) (string, error) {
	if len(s.unplugged) == 0 {
		return "", nil
	}
	last := len(s.unplugged) - 1
	label, node := s.unplugged[last], pick(s.random, s.fleet.Nodes())
	s.unplugged = s.unplugged[:last]
	return label + " into " + node.Name, s.mergePatch(ctx, node, `{"metadata":{"labels":{"`+label+`":"ftdi"}}}`)
}

func (s *site) moveDevice(ctx context.Context) (string, error) {
	from, err := s.unplug(ctx)
	if from == "" || err != nil {
		return "", err
	}
	to, err := s.plug(ctx)
	return from + ", " + to, err
}

// replug says, as agent-devices would, that a holder's device has come back with another number.
func (s *site) replug(ctx context.Context) (string, error) {
	pod, found := among(s.random, s.fleet.Pods(), func(pod *corev1.Pod) bool {
		return isHolder(pod) && len(pod.Spec.ResourceClaims) > 0 && s.dead[pod.Spec.NodeName] == nil && deviceOf(pod) != ""
	})
	if !found {
		return "", nil
	}
	return deviceOf(pod) + " of " + pod.Name, s.Report(ctx, pod.Spec.NodeName, fmt.Sprintf(`{"replugged":{%q:{"label":%q}}}`, pod.UID, deviceOf(pod)))
}

// deviceOf returns the label of a holder's device, or "".
func deviceOf(pod *corev1.Pod) string {
	var given assignment.Assignment
	if json.Unmarshal([]byte(pod.Annotations[assignment.AssignmentKey]), &given) != nil || len(given.Devices["port0"]) == 0 {
		return ""
	}
	return given.Devices["port0"][0].Label
}

// fillNodes gives the CPU that is free to pods of another team, but for one place on one node, or none.
func (s *site) fillNodes(ctx context.Context) (string, error) {
	nodes := s.fleet.Nodes()
	spare, left := pick(s.random, nodes), pick(s.random, []int64{0, 100, 100})
	var errs []error
	for _, node := range nodes {
		size := s.fleet.FreeMilliCPU(node)
		if node == spare {
			size -= left
		}
		if size <= 0 {
			continue
		}
		pod := cluster.Pod(system, s.next("filler-"), "filler")
		pod.Spec.SchedulerName = corev1.DefaultSchedulerName
		pod.Spec.NodeName = node.Name
		pod.Spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = *resource.NewMilliQuantity(size, resource.DecimalSI)
		errs = append(errs, s.Create(ctx, pod))
	}
	if len(errs) == 0 {
		return "", nil
	}
	return fmt.Sprintf("but for %dm on %s", left, spare.Name), errors.Join(errs...)
}

func (s *site) emptyNodes(ctx context.Context) (string, error) {
	var fillers corev1.PodList
	if err := s.Objects.List(ctx, &fillers, client.InNamespace(system)); err != nil || len(fillers.Items) == 0 {
		return "", err
	}
	return "of the other team's pods", s.Objects.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(system), client.GracePeriodSeconds(0))
}
