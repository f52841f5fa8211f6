package disruption

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var (
	field = roster.PoolKey{Namespace: "plant", Name: "field"}
	dawn  = time.Unix(1_800_000_000, 0)
)

// story is a cluster with one Deployment, whose ReplicaSets are v1, v2 and so on.
// The test plays the scheduler, the kubelets and the controllers, and the Decide of
// this package and of replicas answer.
type story struct {
	t *testing.T
	State
	successor.Objects
	nodes     map[string]*corev1.Node
	holders   map[string]*ledger.Holder
	waiting   []*corev1.Pod
	borrowers []*corev1.Pod
	impostors []ledger.Impostor
	// predecessor, unless nil, holds one of the pool's agents under another pool.
	predecessor *ledger.Holder
	// blockers has, by agent, the other bound pods that it would wait for.
	blockers map[string][]*corev1.Pod
	// lastOwners has the controller of each agent's last holder, once that has gone.
	lastOwners map[string]types.UID
	roster     *roster.Roster
	pods       int

	replicas       int32
	maxUnavailable intstr.IntOrString
	// asks is the replicas of the ReplicaSets that do not have as many pods.
	asks map[string]int32
	// setConditions is those of every ReplicaSet.
	setConditions []appsv1.ReplicaSetCondition
	// refusing is set while evictions are refused.
	refusing bool
	// failing is set while the filters give no answer.
	failing bool
	// others is the pods of other workloads, and keptByOthers the places that other pools keep.
	others       []*corev1.Pod
	keptByOthers []ledger.Reservation
	otherPools   map[roster.PoolKey]*ledger.View
	// takenByOthers is set once the successors have taken those.
	takenByOthers bool
	simulator     *fit.Simulator
	scaling       replicas.Decision
	last          Decision
}

func newStory(t *testing.T, pool string, nodes ...*corev1.Node) *story {
	t.Helper()
	s := &story{t: t, nodes: map[string]*corev1.Node{}, holders: map[string]*ledger.Holder{}, maxUnavailable: intstr.FromString("25%")}
	s.lastOwners = map[string]types.UID{}
	s.simulator = fittest.Simulator(t)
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
	s := newStory(t, pool, rostertest.Node("n", 20, labels...))
	for _, agent := range s.Pool.Agents {
		s.run(agent.Name)
	}
	s.expect()
	s.pass(time.Second)
	return s
}

func (s *story) edit(pool string) {
	s.t.Helper()
	s.roster = rostertest.Of(s.t, rostertest.Pool("field", "agent", pool))
	s.Pool = s.roster.Pool(field)
	// Most stories are not about the pace of an update.
	if !strings.Contains(pool, "minReady") {
		s.Pool.MinReady = 0
	}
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
	pod := rostertest.Pod(fmt.Sprintf("%s-%d", set, s.pods), set)
	s.waiting = append(s.waiting, pod)
	return pod
}

// drop takes one of a ReplicaSet's pods from those that wait.
func (s *story) drop(set string) *corev1.Pod {
	i := slices.IndexFunc(s.waiting, func(pod *corev1.Pod) bool { return kube.ControllerUID(pod) == types.UID(set) })
	pod := s.waiting[i]
	s.waiting = slices.Delete(s.waiting, i, i+1)
	return pod
}

func (s *story) bind(name, set, node string) {
	pod, agent := s.drop(set), s.Pool.Find(name)
	pod.Spec.NodeName, pod.Status.Conditions = node, nil
	h := &ledger.Holder{Agent: field.Agent(name), Pod: pod, Devices: roster.Grant{}, Revision: agent.Revision(), Needs: agent.Needs.Hash, Lease: &ledger.Lease{}, Epoch: s.Now.UnixMilli()}
	for _, device := range agent.Needs.Devices {
		h.Devices[device.Name] = device.On(s.nodes[node])[:1]
	}
	pod.Annotations = agent.Assignment(field.Name, s.nodes[node], h.Devices).Annotations()
	s.holders[name] = h
}

func (s *story) ready(agent string) { rostertest.SetReady(s.holders[agent].Pod, corev1.ConditionTrue) }
func (s *story) unready(agent string) {
	rostertest.SetReady(s.holders[agent].Pod, corev1.ConditionFalse)
}

// assume counts the first waiting pod against a node, as the scheduling cycle may do just after the ledger was read.
func (s *story) assume(node string) {
	pod := s.waiting[0].DeepCopy()
	pod.Spec.NodeName = node
	s.others = append(s.others, pod)
}

func (s *story) gone(agent string) {
	if holder := s.holders[agent]; holder != nil {
		s.lastOwners[agent] = kube.ControllerUID(holder.Pod)
	}
	delete(s.holders, agent)
}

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
		Roster: s.roster, Waiting: s.waiting, Borrowers: s.borrowers, Impostors: s.impostors,
		Holders: map[roster.AgentKey]*ledger.Holder{}, Agents: map[roster.AgentKey]bool{},
	}
	for _, h := range s.holders {
		v.Holders[h.Agent], v.Agents[h.Agent] = h, true
	}
	if h := s.predecessor; h != nil {
		v.Agents[field.Agent(h.Agent.Name)] = true
		v.Blockers = map[roster.AgentKey]*corev1.Pod{field.Agent(h.Agent.Name): h.Pod}
	}
	return v
}

// decide makes one decision, and stores its record.
func (s *story) decide() {
	s.View = s.view()
	s.last, s.scaling = Decide(s.State), replicas.Decide(replicas.State{Pool: s.Pool, View: s.View, Cluster: s, RosterMayBeStale: s.RosterMayBeStale})
	s.Record, s.Memory = DecodeRecord(s.last.Record.Encode()), s.last.Memory
}

// expect decides as the controller does, and compares the actions. An evicted pod
// then starts to terminate, and its ReplicaSet makes another.
func (s *story) expect(want ...string) {
	s.t.Helper()
	s.decide()
	if slices.ContainsFunc(s.last.Evict, func(e Eviction) bool { return !e.Checked }) {
		s.decide()
	}
	rostertest.SameLines(s.t, s.transcript(), want...)
	if s.refusing {
		return
	}
	for _, e := range s.last.Evict {
		pod := e.Holder.Pod
		s.Evicted[pod.UID], pod.DeletionTimestamp = true, &metav1.Time{Time: s.Now}
		s.create(string(kube.ControllerUID(pod)))
	}
}

func (s *story) transcript() []string {
	var lines []string
	for _, e := range s.last.Evict {
		if e.Checked {
			lines = append(lines, "evict "+e.Holder.Agent.Name+": "+string(e.Cause))
		}
	}
	for _, h := range s.last.Confirm {
		lines = append(lines, "confirm "+h.Agent.Name)
	}
	if s.scaling.Replicas != nil {
		lines = append(lines, fmt.Sprint("scale to ", *s.scaling.Replicas))
	}
	if s.scaling.Retire != nil {
		lines = append(lines, "retire "+s.scaling.Retire.Name)
	}
	if s.scaling.Problem != "" {
		lines = append(lines, "RolloutBlocked: "+s.scaling.Problem)
	}
	for _, report := range s.last.Reports {
		lines = append(lines, cmp.Or(map[ReportKind]string{AboutHardware: "AgentConflict: ", AboutNode: "NodeLost: "}[report.Kind], "RolloutBlocked: ")+report.Note)
	}
	return lines
}

// counting checks which agents count against maxUnavailable.
func (s *story) counting(agents ...string) {
	s.t.Helper()
	rostertest.SameLines(s.t, slices.Sorted(maps.Keys(s.Record.Outages)), agents...)
}

func (s *story) allPods() []*corev1.Pod {
	pods := slices.Clone(s.waiting)
	for _, agent := range slices.Sorted(maps.Keys(s.holders)) {
		pods = append(pods, s.holders[agent].Pod)
	}
	return pods
}

func (s *story) PodNamed(_, name string) *corev1.Pod {
	pods := s.allPods()
	if i := slices.IndexFunc(pods, func(pod *corev1.Pod) bool { return pod.Name == name }); i >= 0 {
		return pods[i]
	}
	return nil
}

func (s *story) PodsIn(string) []*corev1.Pod { return s.allPods() }

func (*story) FailingSets(string) []*appsv1.ReplicaSet { return nil }

func (s *story) Node(name string) *corev1.Node { return s.nodes[name] }

func (s *story) Nodes() []*corev1.Node { return slices.Collect(maps.Values(s.nodes)) }

func (s *story) Simulate() placement.Cluster {
	cluster := s.simulator.Simulate(s.t.Context(), room.NodeInfos(s.Nodes(), slices.Concat(s.allPods(), s.others)))
	if s.failing {
		return fittest.Failing{Cluster: cluster}
	}
	return cluster
}

func (s *story) HeldDevices() ledger.Users {
	users := ledger.Users{}
	for _, h := range s.View.Holders {
		for _, label := range h.Devices.Labels() {
			key := s.View.Roster.DeviceKinds.Key(h.Pod.Spec.NodeName, label)
			users[key] = append(users[key], h.Pod.UID)
		}
	}
	return users
}

func (*story) HolderOf(roster.DeviceKey, roster.PoolKey) string { return "" }

func (s *story) LastClaim(agent roster.AgentKey) *ledger.Claim {
	if h := s.holders[agent.Name]; h != nil {
		return &ledger.Claim{Node: h.Pod.Spec.NodeName, Devices: h.Devices}
	}
	if owner := s.lastOwners[agent.Name]; owner != "" {
		return &ledger.Claim{Owner: owner}
	}
	return nil
}

func (s *story) Volumes() volumes.Lookup { return s.Simulate().Volumes() }

func (*story) Quarantine() roster.Quarantine { return nil }

func (s *story) Roster() *roster.Roster { return s.roster }

// No agent of a story has a volume.
func (*story) VolumeRecords(_, _ string) []*ledger.Claim              { return nil }
func (*story) AgentsWithVolume(_, _ string) []string                  { return nil }
func (*story) ClaimsOfPodsNamed(types.NamespacedName) []*ledger.Claim { return nil }
func (*story) Pod(types.UID) *corev1.Pod                              { return nil }

func (s *story) BoundPods(agent roster.AgentKey) []*corev1.Pod { return s.blockers[agent.Name] }

func (s *story) Holder(uid types.UID) *ledger.Holder {
	if s.predecessor != nil && s.predecessor.Pod.UID == uid {
		return s.predecessor
	}
	for _, holder := range s.holders {
		if holder.Pod.UID == uid {
			return holder
		}
	}
	return nil
}

func (s *story) Reservations() ([]ledger.Reservation, uint64) { return s.keptByOthers, 0 }

func (s *story) Awaited(ledger.Reservation) bool { return !s.takenByOthers }

func (s *story) PoolView(pool roster.PoolKey) *ledger.View { return s.otherPools[pool] }

func (*story) OwnerView(types.UID) *ledger.View { return &ledger.View{} }

func (s *story) Set(uid types.UID) *appsv1.ReplicaSet {
	for _, set := range s.Named("plant", "agent").Sets {
		if set.UID == uid {
			return set
		}
	}
	return nil
}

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
		owner := string(kube.ControllerUID(pod))
		if sets[owner] == nil {
			sets[owner] = &appsv1.ReplicaSet{ObjectMeta: meta(owner, strings.TrimPrefix(owner, "v"))}
			sets[owner].OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "Deployment", Name: name, UID: types.UID(name), Controller: new(true)}}
		}
		set := sets[owner]
		set.Status.Conditions = s.setConditions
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
