package robustness

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// eachOperation is an operation for an eachSite.
type eachOperation struct {
	name   string
	weight int
	do     func(*eachSite, context.Context) (did string, err error)
}

var eachOperations = []eachOperation{
	{"node joined", 8, (*eachSite).joinNode},
	{"node deleted", 2, onEachNode((*eachSite).deleteNode)},
	{"node given its role", 6, onEachNode(settingLabel(invariant.RoleLabel, `"media"`))},
	{"node's role taken", 4, onEachNode(settingLabel(invariant.RoleLabel, "null"))},
	{"disk resized", 4, onEachNode(settingLabel(invariant.DiskLabel, `"100"`, `"250"`, `"999"`))},
	{"disk made no number", 1, onEachNode(settingLabel(invariant.DiskLabel, `"1T"`, "null"))},
	{"node resized", 2, onEachNode((*eachSite).resizeNode)},
	{"all labels gone for a moment", 1, (*eachSite).restartDiscovery},
	{"device plugged in", 10, onEachNode((*eachSite).plug)},
	{"device unplugged", 5, onEachNode((*eachSite).unplug)},
	{"device moved", 6, onEachNode((*eachSite).moveDevice)},
	{"pod deleted", 6, (*eachSite).deletePod},
	{"holder's Lease deleted", 2, (*eachSite).deleteLease},
	{"params edited", 1, (*eachSite).editParams},
	{"agent disabled or enabled", 3, (*eachSite).switchAgent},
	{"pool renamed", 1, (*eachSite).renamePool},
	{"rollout", 1, (*eachSite).rollOut},
	{"nodes seen late", 4, (*eachSite).stallNodes},
	{"scheduler killed", 1, (*eachSite).killScheduler},
}

var (
	// The last two nodes give the same name, and so do their ports.
	eachNodes = []string{"n1", "n2", "n3", "x.1", "x-1"}
	deviceIDs = []string{"A50285BI", "A7710XQ2", "A0417KL9", invariant.ProbedID + "3009ZZ7", invariant.PortID + "1"}
)

func onEachNode(do func(*eachSite, context.Context, *corev1.Node) (string, error)) func(*eachSite, context.Context) (string, error) {
	return func(s *eachSite, ctx context.Context) (string, error) {
		node, found := among(s.random, s.model.Nodes(), func(*corev1.Node) bool { return true })
		if !found {
			return "", nil
		}
		return do(s, ctx, node)
	}
}

// setLabel takes a value in JSON.
func (s *eachSite) setLabel(ctx context.Context, node, key, value string) (string, error) {
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:%s}}}`, key, value)
	_, err := s.Client.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, patch, metav1.PatchOptions{})
	return node + " " + key + "=" + value, err
}

func settingLabel(key string, values ...string) func(*eachSite, context.Context, *corev1.Node) (string, error) {
	return func(s *eachSite, ctx context.Context, node *corev1.Node) (string, error) {
		return s.setLabel(ctx, node.Name, key, pick(s.random, values))
	}
}

func (s *eachSite) joinNode(ctx context.Context) (string, error) {
	name := pick(s.random, eachNodes)
	return name, s.Create(ctx, cluster.Node(name, 40, invariant.RoleLabel+"=media", invariant.DiskLabel+"=500"))
}

func (s *eachSite) deleteNode(ctx context.Context, node *corev1.Node) (string, error) {
	return node.Name, s.Client.CoreV1().Nodes().Delete(ctx, node.Name, metav1.DeleteOptions{})
}

// collectPods does what the pod garbage collector does for a node that is gone.
func (s *eachSite) collectPods(ctx context.Context) (err error) {
	pods, _ := s.model.Pods()
	nodes := s.model.Nodes()
	for _, pod := range pods {
		if pod.Spec.NodeName != "" && !slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return node.Name == pod.Spec.NodeName }) {
			err = errors.Join(err, client.IgnoreNotFound(s.Objects.Delete(ctx, pod.DeepCopy(), client.GracePeriodSeconds(0))))
		}
	}
	return err
}

func (s *eachSite) resizeNode(ctx context.Context, node *corev1.Node) (string, error) {
	cpu := pick(s.random, []string{"4", "6", "8"})
	_, err := s.Client.CoreV1().Nodes().PatchStatus(ctx, node.Name, []byte(`{"status":{"allocatable":{"cpu":"`+cpu+`"}}}`))
	return node.Name + " to " + cpu, err
}

// restartDiscovery is sometimes quicker than forgetAfter, and sometimes not.
func (s *eachSite) restartDiscovery(ctx context.Context) (string, error) {
	nodes := s.model.Nodes()
	away := between(s.random, 0, 3*s.roster.ForgetAfter/2)
	var errs []error
	setAll := func(value func(had string) string) {
		for _, node := range nodes {
			for label, had := range node.Labels {
				if label == invariant.RoleLabel || strings.HasPrefix(label, invariant.DevicePrefix) {
					_, err := s.setLabel(ctx, node.Name, label, value(had))
					errs = append(errs, err)
				}
			}
		}
	}
	setAll(func(string) string { return "null" })
	pause(ctx, away)
	setAll(func(had string) string { return `"` + had + `"` })
	return fmt.Sprint("for ", away), errors.Join(errs...)
}

// plug may give a serial to a second node.
func (s *eachSite) plug(ctx context.Context, node *corev1.Node) (string, error) {
	return s.setLabel(ctx, node.Name, invariant.DevicePrefix+pick(s.random, deviceIDs), `"ftdi"`)
}

func (s *eachSite) unplug(ctx context.Context, node *corev1.Node) (string, error) {
	if len(devicesOf(node)) == 0 {
		return "", nil
	}
	return s.setLabel(ctx, node.Name, pick(s.random, devicesOf(node)), "null")
}

// moveDevice has the two nodes say so in either order.
func (s *eachSite) moveDevice(ctx context.Context, from *corev1.Node) (string, error) {
	to, found := among(s.random, s.model.Nodes(), func(node *corev1.Node) bool { return node.Name != from.Name })
	if !found || len(devicesOf(from)) == 0 {
		return "", nil
	}
	label := pick(s.random, devicesOf(from))
	values := map[string]string{from.Name: "null", to.Name: `"ftdi"`}
	order := pick(s.random, [][]string{{from.Name, to.Name}, {to.Name, from.Name}})
	_, firstErr := s.setLabel(ctx, order[0], label, values[order[0]])
	_, secondErr := s.setLabel(ctx, order[1], label, values[order[1]])
	return label + " from " + from.Name + " to " + to.Name, errors.Join(firstErr, secondErr)
}

func (s *eachSite) holder() (*corev1.Pod, bool) {
	pods, _ := s.model.Pods()
	return among(s.random, pods, isHolder)
}

func (s *eachSite) deletePod(ctx context.Context) (string, error) {
	pod, found := s.holder()
	if !found {
		return "", nil
	}
	return pod.Name, s.Objects.Delete(ctx, pod.DeepCopy())
}

// deleteLease is not for a site with two schedulers, where it is a stated exception, nor with volumes, where it is how a person hands those over.
func (s *eachSite) deleteLease(ctx context.Context) (string, error) {
	pod, found := s.holder()
	if !found || s.schedulers > 1 || s.volumes {
		return "", nil
	}
	name := strings.Join([]string{"agent", namespace, pod.Annotations[assignment.PoolKey], pod.Annotations[assignment.AgentKey]}, ".")
	return name, s.Objects.Delete(ctx, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: system, Name: name}})
}

func (s *eachSite) editParams(ctx context.Context) (string, error) {
	s.serial++
	s.roster.Edit = fmt.Sprint(s.serial)
	return "to " + s.roster.Edit, s.declare(ctx)
}

// switchAgent keeps at most two disabled.
func (s *eachSite) switchAgent(ctx context.Context) (string, error) {
	pod, found := s.holder()
	if disabled := s.roster.Disabled; len(disabled) > s.random.IntN(2) {
		s.roster.Disabled = disabled[1:]
		return disabled[0] + " enabled", s.declare(ctx)
	}
	if !found || slices.Contains(s.roster.Disabled, pod.Annotations[assignment.AgentKey]) {
		return "", nil
	}
	s.roster.Disabled = append(slices.Clip(s.roster.Disabled), pod.Annotations[assignment.AgentKey])
	return pod.Annotations[assignment.AgentKey] + " disabled", s.declare(ctx)
}

func (s *eachSite) renamePool(ctx context.Context) (string, error) {
	if s.eachPlan.resources {
		return "", nil
	}
	s.mediaPool, _ = among(s.random, []string{invariant.MediaApp, "video", "stream"}, func(name string) bool { return name != s.mediaPool })
	return "to " + s.mediaPool, s.declare(ctx)
}

func (s *eachSite) rollOut(ctx context.Context) (string, error) {
	s.serial++
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pick(s.random, eachApps)}}
	patch := fmt.Appendf(nil, `{"spec":{"template":{"spec":{"containers":[{"name":"agent","image":"v1-%d"}]}}}}`, s.serial)
	return "of " + deployment.Name, s.Objects.Patch(ctx, deployment, client.RawPatch(types.StrategicMergePatchType, patch))
}

// stallNodes holds back one scheduler's view of the nodes while other operations are made.
func (s *eachSite) stallNodes(context.Context) (string, error) {
	if time.Now().Before(s.stalledUntil) {
		return "", nil
	}
	length := between(s.random, 500*time.Millisecond, 3*time.Second)
	s.stalledUntil = time.Now().Add(length + time.Second)
	time.AfterFunc(length, pick(s.random, s.replicas).StallWatches("nodes"))
	return fmt.Sprint("for ", length), nil
}

// killScheduler first lets every scheduler load the file, since one that starts on another roster than the recorded one evicts nobody for two minutes.
func (s *eachSite) killScheduler(ctx context.Context) (string, error) {
	target, process := s.victim(s.random)
	if target == nil || !s.awaitReload(ctx) {
		return "", nil
	}
	process.Kill()
	if err := target.revive(); err != nil {
		return "", err
	}
	return "at any moment", target.process.AwaitLeading(ctx)
}
