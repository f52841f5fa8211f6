package cli

import (
	"fmt"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"
	"sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

var field = roster.PoolKey{Namespace: "plant", Name: "field"}

// site is a cluster in memory. It starts with nothing amiss: AgentPool field has Agent a, which pod a holds on node n.
type site struct {
	t   *testing.T
	now time.Time
	// filePools, poolFields and agentFields are YAML in flow style, without the outer brackets.
	filePools, poolFields, agentFields string
	otherPools                         []*resourcesource.Pool
	otherAgents                        []*resourcesource.Agent
	node                               *corev1.Node
	deployment                         *appsv1.Deployment
	objects                            status.Objects

	// storage is the classes, claims, volumes and attachments.
	storage []runtime.Object

	// filters, unless nil, stands in for the profile's.
	filters func(placement.Cluster) placement.Cluster
	// found, unless nil, is what a controller has found that only an API server or a history can show.
	found func(fleet *status.Fleet, holder *ledger.Holder) []status.Problem
	// assumed, unless nil, is a claim that the leader is binding.
	assumed *ledger.Claim

	// afterSync, unless nil, changes the cluster between the leader's last look and a command's.
	afterSync func()

	// explained is the argument of explain. The flags say how much its user can read.
	explained                          string
	byStatus, hasNoStatus, lacksRoster bool
}

func newSite(t *testing.T) *site {
	s := &site{t: t, now: time.Unix(1_800_000_000, 0), explained: "a", agentFields: "nodeSelector: {site: north}"}
	s.node = rostertest.Node("n", 5, "site=north")
	s.deployment = &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "agent", UID: "deployment"}}
	s.deployment.Spec.Replicas = new(int32(1))
	s.deployment.Spec.Template.Labels = map[string]string{"app": "agent"}
	s.deployment.Spec.Template.Spec = corev1.PodSpec{SchedulerName: roster.DefaultName, Containers: []corev1.Container{{Name: "agent"}}}
	owner := metav1.NewControllerRef(s.deployment, appsv1.SchemeGroupVersion.WithKind("Deployment"))
	set := &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "v1", UID: "v1", OwnerReferences: []metav1.OwnerReference{*owner}}}
	set.Spec.Replicas = s.deployment.Spec.Replicas
	s.objects = status.Objects{Nodes: []*corev1.Node{s.node}, Deployments: []*appsv1.Deployment{s.deployment}, Sets: []*appsv1.ReplicaSet{set}}
	s.run("a")
	return s
}

func specOf[Spec resourcesource.Spec](t *testing.T, fields string) (spec Spec) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte("{"+fields+"}"), &spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

func (s *site) agentPool(name, fields string) *resourcesource.Pool {
	meta := metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID("pool-" + name), Generation: 1}
	return &resourcesource.Pool{ObjectMeta: meta, Spec: specOf[agentsv1.AgentPoolSpec](s.t, "dns: {enabled: false}, "+fields)}
}

func (s *site) agent(name, pool, fields string) *resourcesource.Agent {
	meta := metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID("agent-" + name), Generation: 1, Labels: map[string]string{assignment.PoolKey: pool}}
	return &resourcesource.Agent{ObjectMeta: meta, Spec: specOf[agentsv1.AgentSpec](s.t, fields)}
}

func (s *site) compile() *source {
	s.t.Helper()
	file, err := filesource.Parse("test", fmt.Appendf(nil, `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args: {pools: [%s], tenants: [{namespaces: [plant], devices: [rs232, "tty.agent-scheduler.io/*"]}]}
`, s.filePools), "")
	if err != nil {
		s.t.Fatal(err)
	}
	compiled := &source{File: file}
	pools := append(slices.Clip(s.otherPools), s.agentPool("field", "podSelector: {matchLabels: {app: agent}}, "+s.poolFields))
	agents := append(slices.Clip(s.otherAgents), s.agent("a", "field", s.agentFields))
	compiled.Roster, compiled.outcomes = rostersource.CompileWithStored(file.Roster, resourcesource.Groups(pools, agents), "", nil)
	return compiled
}

func (s *site) addPod(name string) *corev1.Pod {
	pod := rostertest.Pod(name, "v1")
	pod.Spec = *s.deployment.Spec.Template.Spec.DeepCopy()
	s.objects.Pods = append(s.objects.Pods, pod)
	return pod
}

// run gives an agent, as it is declared now, a Ready holder of its own name on node n, with the devices that are there.
func (s *site) run(name string) *corev1.Pod {
	agent := s.compile().Roster.Agent(field.Agent(name))
	devices := roster.Grant{}
	for _, request := range agent.Needs.Devices {
		if offered := request.On(s.node); len(offered) > 0 {
			devices[request.Name] = offered[:1]
		}
	}
	pod := s.addPod(name)
	pod.Spec.NodeName = s.node.Name
	pod.Annotations = agent.Assignment(field.Name, s.node, devices).Annotations()
	pod.Annotations[assignment.EpochKey] = "1"
	rostertest.SetReady(pod, corev1.ConditionTrue)
	claim := &ledger.Claim{
		Pod: ledger.RefTo(pod), Pool: field.Name, Agent: name, Node: s.node.Name, Epoch: 1, Owner: "v1",
		Devices: devices, Needs: agent.Needs.Hash, Revision: agent.Revision(),
	}
	s.objects.Leases = append(s.objects.Leases, ledger.Lease{Name: claim.LeaseName(), ResourceVersion: "1", Claim: claim})
	return pod
}

// inAPIServer returns what a command reads for itself: the storage, and what tells the generated agents.
func (s *site) inAPIServer() []runtime.Object {
	objects := slices.Clone(s.storage)
	for _, node := range s.objects.Nodes {
		objects = append(objects, node)
	}
	for _, pod := range s.objects.Pods {
		objects = append(objects, pod)
	}
	return objects
}

func (s *site) removePods() {
	s.objects.Pods = nil
	s.objects.Leases = nil
}

// rerun declares a with other fields, and gives it a holder that has them.
func (s *site) rerun(fields string) *corev1.Pod {
	s.removePods()
	s.agentFields = fields
	return s.run("a")
}

// vacate leaves a with no holder, and returns a pod that waits for it.
func (s *site) vacate() *corev1.Pod {
	s.removePods()
	return s.addPod("pending")
}

// addAgentB also gives the Deployment a replica for it.
func (s *site) addAgentB(fields string) {
	s.otherAgents = append(s.otherAgents, s.agent("b", "field", fields))
	*s.deployment.Spec.Replicas = 2
}

func (s *site) makeHolderUnready() { rostertest.SetReady(s.objects.Pods[0], corev1.ConditionFalse) }

func (s *site) loseNode() {
	s.node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastTransitionTime: metav1.NewTime(s.now)}}
	s.makeHolderUnready()
}

// leaveOrphan adds a pod that holds agent x of a pool which has left the roster.
func (s *site) leaveOrphan() {
	pod := s.addPod("orphan")
	pod.Spec.NodeName = s.node.Name
	claim := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: "old", Agent: "x", Node: s.node.Name, Epoch: 1}
	s.objects.Leases = append(s.objects.Leases, ledger.Lease{Name: claim.LeaseName(), ResourceVersion: "1", Claim: claim})
}

func (s *site) fleet(r *roster.Roster, objects status.Objects) *status.Fleet {
	simulator := fittest.Simulator(s.t, s.storage...)
	return status.NewFleet(r, objects, func(nodes []fwk.NodeInfo) placement.Cluster {
		cluster := placement.Cluster(simulator.Simulate(s.t.Context(), nodes))
		if s.filters != nil {
			return s.filters(cluster)
		}
		return cluster
	})
}

// refusing is a cluster whose filters refuse every node for one cause.
type refusing struct {
	placement.Cluster
	kind room.CauseKind
}

func (c refusing) Filters(pod *corev1.Pod) placement.Filters {
	return refusingFilters{c.Cluster.Filters(pod), c.kind}
}

type refusingFilters struct {
	placement.Filters
	kind room.CauseKind
}

func (refusingFilters) Passing([]string, int) ([]string, error)   { return nil, nil }
func (refusingFilters) Promising([]string, int) ([]string, error) { return nil, nil }
func (f refusingFilters) Refusal(string) room.Cause {
	return room.Cause{Kind: f.kind, Text: "is refused"}
}
