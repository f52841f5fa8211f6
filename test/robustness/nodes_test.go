package robustness

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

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

// drain cordons a node and asks once for each eviction, which a budget may refuse.
func (s *site) drain(ctx context.Context) (string, error) {
	node, found := s.node(func(node *corev1.Node) bool { return !node.Spec.Unschedulable })
	if !found {
		return "", nil
	}
	if err := s.mergePatch(ctx, node, `{"spec":{"unschedulable":true}}`); err != nil {
		return "", err
	}
	for _, pod := range s.fleet.Pods() {
		if pod.Spec.NodeName == node.Name {
			defer s.fleet.Draining(pod.Name)()
			eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pod.Name}}
			_ = s.Client.CoreV1().RESTClient().Post().Namespace(namespace).Resource("pods").Name(pod.Name).SubResource("eviction").MaxRetries(0).Body(eviction).Do(ctx)
		}
	}
	return node.Name, s.history.Sync(ctx)
}

func (s *site) uncordon(ctx context.Context) (string, error) {
	node, found := s.node(func(node *corev1.Node) bool { return node.Spec.Unschedulable })
	if !found {
		return "", nil
	}
	return node.Name, s.mergePatch(ctx, node, `{"spec":{"unschedulable":null}}`)
}

func devicesOf(node *corev1.Node) (ids []string) {
	for _, label := range slices.Sorted(maps.Keys(node.Labels)) {
		if id, isDevice := strings.CutPrefix(label, invariant.DevicePrefix); isDevice {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *site) unplug(ctx context.Context) (string, error) {
	node, found := s.node(func(node *corev1.Node) bool { return len(devicesOf(node)) > 0 })
	if !found {
		return "", nil
	}
	id := pick(s.random, devicesOf(node))
	s.unplugged = append(s.unplugged, id)
	return id + " from " + node.Name, s.mergePatch(ctx, node, `{"metadata":{"labels":{"`+invariant.DevicePrefix+id+`":null}}}`)
}

// plug puts the device that was last unplugged into any node.
func (s *site) plug(ctx context.Context) (string, error) {
	if len(s.unplugged) == 0 {
		return "", nil
	}
	last := len(s.unplugged) - 1
	id, node := s.unplugged[last], pick(s.random, s.fleet.Nodes())
	s.unplugged = s.unplugged[:last]
	return id + " into " + node.Name, s.mergePatch(ctx, node, `{"metadata":{"labels":{"`+invariant.DevicePrefix+id+`":"ftdi"}}}`)
}

func (s *site) moveDevice(ctx context.Context) (string, error) {
	from, err := s.unplug(ctx)
	if from == "" || err != nil {
		return "", err
	}
	to, err := s.plug(ctx)
	return from + ", " + to, err
}
