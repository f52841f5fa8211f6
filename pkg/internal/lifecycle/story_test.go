package lifecycle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

var (
	field = roster.PoolKey{Namespace: "plant", Name: "field"}
	dawn  = time.Unix(1_800_000_000, 0)
)

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func sameLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// poolOf returns a pool in YAML's flow style that selects the pods of app.
func poolOf(name, app, fields string) string {
	return fmt.Sprintf("{name: %s, namespace: plant, podSelector: {matchLabels: {app: %s}}, %s}", name, app, fields)
}

func rosterOf(t *testing.T, pools ...string) *roster.Roster {
	t.Helper()
	file, err := filesource.Parse("test", fmt.Appendf(nil, `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args:
      pools: [%s]
`, strings.Join(pools, ", ")), "")
	if err != nil {
		t.Fatal(err)
	}
	return file.Roster
}

func nodeOf(name string, pods int64, labels ...string) *corev1.Node {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{}}}
	node.Status.Allocatable = corev1.ResourceList{corev1.ResourcePods: *resource.NewQuantity(pods, resource.DecimalSI)}
	for _, label := range labels {
		key, value, _ := strings.Cut(label, "=")
		node.Labels[key] = value
	}
	return node
}

// podOf returns a pod of a ReplicaSet that the scheduler has tried in vain.
func podOf(name, set string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "plant", Name: name, UID: types.UID(name), Labels: map[string]string{"app": "agent"},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: set, UID: types.UID(set), Controller: new(true)}},
		},
		Spec:   corev1.PodSpec{SchedulerName: roster.DefaultName},
		Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodScheduled, Reason: corev1.PodReasonUnschedulable}}},
	}
}

func setReady(pod *corev1.Pod, status corev1.ConditionStatus) {
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: status}}
}

// story is a cluster with one Deployment, whose ReplicaSets are v1, v2 and so on.
// The test plays the scheduler, the kubelets and the controllers, and Decide answers.
type story struct {
	t *testing.T
	State
	nodes   map[string]*corev1.Node
	holders map[string]*ledger.Holder
	waiting []*corev1.Pod
	roster  *roster.Roster
	pods    int

	replicas       int32
	maxUnavailable intstr.IntOrString
	// asks is the replicas of the ReplicaSets that do not have as many pods.
	asks map[string]int32
	// refusing is set while evictions are refused.
	refusing bool
	last     Decision
}

func newStory(t *testing.T, pool string, nodes ...*corev1.Node) *story {
	t.Helper()
	s := &story{t: t, nodes: map[string]*corev1.Node{}, holders: map[string]*ledger.Holder{}, maxUnavailable: intstr.FromString("25%")}
	s.State = State{Now: dawn, Cluster: s, Evicted: map[types.UID]bool{}}
	for _, node := range nodes {
		s.nodes[node.Name] = node
	}
	s.edit(pool)
	return s
}

// settled starts with a Ready holder for each agent, all on the node n.
func settled(t *testing.T, pool string, labels ...string) *story {
	t.Helper()
	s := newStory(t, pool, nodeOf("n", 20, labels...))
	for _, agent := range s.Pool.Agents {
		s.run(agent.Name)
	}
	s.expect()
	return s
}

func (s *story) edit(pool string) {
	s.t.Helper()
	s.roster = rosterOf(s.t, poolOf("field", "agent", pool))
	s.Pool = s.roster.Pool(field)
}

// run adds a replica that holds the agent and is Ready.
func (s *story) run(agent string) {
	s.replicas++
	s.create("v1")
	s.bind(agent, "v1", "n")
	s.ready(agent)
}

func (s *story) create(set string) *corev1.Pod {
	s.pods++
	pod := podOf(fmt.Sprintf("%s-%d", set, s.pods), set)
	s.waiting = append(s.waiting, pod)
	return pod
}

// drop takes one of a ReplicaSet's pods from those that wait.
func (s *story) drop(set string) *corev1.Pod {
	i := slices.IndexFunc(s.waiting, func(pod *corev1.Pod) bool { return ledger.OwnerOf(pod) == types.UID(set) })
	pod := s.waiting[i]
	s.waiting = slices.Delete(s.waiting, i, i+1)
	return pod
}

func (s *story) bind(name, set, node string) {
	pod, agent := s.drop(set), s.Pool.Find(name)
	pod.Spec.NodeName, pod.Status.Conditions = node, nil
	h := &ledger.Holder{Agent: field.Agent(name), Pod: pod, Devices: roster.Grant{}, Revision: agent.Revision(), Needs: agent.Needs.Hash, Lease: &ledger.Lease{}}
	for _, device := range agent.Needs.Devices {
		h.Devices[device.Name] = device.On(s.nodes[node])[:1]
	}
	s.holders[name] = h
}

func (s *story) ready(agent string)   { setReady(s.holders[agent].Pod, corev1.ConditionTrue) }
func (s *story) unready(agent string) { setReady(s.holders[agent].Pod, corev1.ConditionFalse) }
func (s *story) gone(agent string)    { delete(s.holders, agent) }

// replace takes an evicted holder's agent all the way to a Ready successor.
func (s *story) replace(agent, set, node string) {
	s.bind(agent, set, node)
	s.ready(agent)
}

func (s *story) pass(d time.Duration) { s.Now = s.Now.Add(d) }

// newLeader keeps only what is stored.
func (s *story) newLeader() { s.Memory, s.Evicted = Memory{}, map[types.UID]bool{} }

func (s *story) view() *ledger.View {
	v := &ledger.View{
		Roster: s.roster, Waiting: s.waiting,
		Holders: map[roster.AgentKey]*ledger.Holder{}, Agents: map[roster.AgentKey]bool{}, Devices: map[roster.DeviceKey]bool{},
	}
	for _, h := range s.holders {
		v.Holders[h.Agent], v.Agents[h.Agent] = h, true
		for _, label := range h.Devices.Labels() {
			v.Devices[roster.DeviceKey{Node: h.Pod.Spec.NodeName, Label: label}] = true
		}
	}
	return v
}

// expect decides once and compares the actions. An evicted pod then starts to
// terminate, and its ReplicaSet makes another.
func (s *story) expect(want ...string) {
	s.t.Helper()
	s.View = s.view()
	s.last = Decide(s.State)
	sameLines(s.t, transcript(s.last), want...)

	stored, err := json.Marshal(s.last.Record)
	s.Record, s.Memory = Record{}, s.last.Memory
	if err != nil || json.Unmarshal(stored, &s.Record) != nil {
		s.t.Fatalf("the record %s does not survive storage: %v", stored, err)
	}
	if s.refusing {
		return
	}
	for _, f := range s.last.Evict {
		s.Evicted[f.Pod.UID], f.Pod.DeletionTimestamp = true, &metav1.Time{Time: s.Now}
		s.create(string(ledger.OwnerOf(f.Pod)))
	}
}

func transcript(d Decision) []string {
	var lines []string
	for _, f := range d.Evict {
		lines = append(lines, "evict "+f.Agent.Name+": "+f.Cause)
	}
	for _, h := range d.Confirm {
		lines = append(lines, "confirm "+h.Agent.Name)
	}
	if d.Scale != nil {
		lines = append(lines, fmt.Sprint("scale to ", *d.Scale.Spec.Replicas))
	}
	if d.Retire != nil {
		lines = append(lines, "retire "+d.Retire.Name)
	}
	for _, e := range d.Reports {
		lines = append(lines, string(e.Reason)+": "+e.Note)
	}
	return lines
}

// counting checks which agents count against maxUnavailable.
func (s *story) counting(agents ...string) {
	s.t.Helper()
	sameLines(s.t, slices.Sorted(maps.Keys(s.Record.Outages)), agents...)
}

func (s *story) allPods() []*corev1.Pod {
	pods := slices.Clone(s.waiting)
	for _, h := range s.holders {
		pods = append(pods, h.Pod)
	}
	return pods
}

func (s *story) Node(name string) *corev1.Node { return s.nodes[name] }

func (s *story) NodeInfos() []fwk.NodeInfo {
	return room.NodeInfos(slices.Collect(maps.Values(s.nodes)), s.allPods())
}

func (s *story) OfPod(*corev1.Pod) (*owners.Family, bool) { return s.Named("plant", "agent"), true }

// Named makes the Deployment and its ReplicaSets from the pods that there are.
func (s *story) Named(namespace, name string) *owners.Family {
	if name != "agent" {
		return nil
	}
	meta := func(name string, revision string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name), Annotations: map[string]string{"deployment.kubernetes.io/revision": revision}}
	}
	sets := map[string]*appsv1.ReplicaSet{}
	for _, pod := range s.allPods() {
		owner := string(ledger.OwnerOf(pod))
		if sets[owner] == nil {
			sets[owner] = &appsv1.ReplicaSet{ObjectMeta: meta(owner, strings.TrimPrefix(owner, "v"))}
		}
		set := sets[owner]
		if pod.DeletionTimestamp == nil {
			set.Status.Replicas++
		}
		if (&ledger.Holder{Pod: pod}).Ready() {
			set.Status.AvailableReplicas++
		}
		set.Spec.Replicas = new(max(set.Status.Replicas, s.asks[owner]))
	}
	family := owners.NewFamily(&appsv1.Deployment{}, slices.Collect(maps.Values(sets)))
	family.Deployment.ObjectMeta = meta(name, strconv.FormatInt(owners.Revision(family.Newest()), 10))
	family.Deployment.Spec = appsv1.DeploymentSpec{
		Replicas: new(s.replicas),
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "agent"}}},
		Strategy: appsv1.DeploymentStrategy{RollingUpdate: &appsv1.RollingUpdateDeployment{
			MaxSurge: new(intstr.FromString("25%")), MaxUnavailable: new(s.maxUnavailable),
		}},
	}
	return family
}
