package integration

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// migration follows docs/migrating.md for the agents meter-0, meter-1 and meter-2.
type migration struct {
	*fleet
	// enabled is the overrides, and fields is more of the pool's.
	enabled [3]string
	fields  string
}

func prepareMigration(t *testing.T) *migration {
	m := &migration{fleet: newFleet(t)}
	m.create(cluster.Node("a", 20))
	m.stockScheduler()
	m.declare()
	m.lead()
	pool := cluster.Deployment(m.ns, "meter-pool", 0)
	pool.Spec.Replicas = nil
	m.create(pool)
	return m
}

// step returns a block of the page, with that agent in place of its example.
func (m *migration) step(text string, agent int) string {
	return strings.NewReplacer("plant", m.ns, "meter-2", fmt.Sprint("meter-", agent), "--replicas=2", fmt.Sprint("--replicas=", agent)).Replace(m.printed("migrating.md", text))
}

func (m *migration) declare() {
	m.write(cluster.Config(m.step("defaults: {disabled: true}", 0) + cluster.Indent(strings.Join(m.enabled[:], "")+m.fields, 2)))
}

func (m *migration) enable(agent int) {
	m.enabled[agent] = m.step("disabled: false", agent)
	m.declare()
	m.await(func() error { return equal("the agent runs", m.holders()[fmt.Sprint("meter-", agent)] != nil, true) })
}

func (m *migration) disable(agent int) {
	m.enabled[agent] = ""
	m.declare()
	m.shell(m.step("agent-scheduler.io/agent=meter-2 --timeout", agent))
}

func oldWorkload(namespace, name string, replicas int) *appsv1.Deployment {
	d := cluster.Deployment(namespace, name, replicas)
	stock(&d.Spec.Template)
	d.Spec.Template.Annotations = map[string]string{cluster.StopDelayKey: "500ms"}
	return d
}

// wantNoOverlap reads the history of all pods. agentOfOld says which agent an old pod runs.
func (m *migration) wantNoOverlap(agentOfOld func(*corev1.Pod) string, turns int) {
	running, starts := map[string]types.UID{}, 0
	for _, pod := range m.history() {
		agent := cmp.Or(agentOf(pod.Pod), agentOfOld(pod.Pod))
		switch {
		case pod.Spec.NodeName == "":
		case pod.deleted || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed:
			if running[agent] == pod.UID {
				delete(running, agent)
			}
		case running[agent] == "":
			running[agent], starts = pod.UID, starts+1
		default:
			m.must(equal("the one pod that runs "+agent, running[agent], pod.UID))
		}
	}
	m.must(equal("starts", starts, turns))
}

func TestMigratingFromAStatefulSetAndBackWorksAsWritten(t *testing.T) {
	m := prepareMigration(t)
	old := oldWorkload(m.ns, "meter", 3)
	service := &corev1.Service{ObjectMeta: old.ObjectMeta, Spec: corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone, Selector: old.Spec.Selector.MatchLabels}}
	m.create(service.DeepCopy(), &appsv1.StatefulSet{ObjectMeta: old.ObjectMeta, Spec: appsv1.StatefulSetSpec{
		ServiceName: "meter", Replicas: old.Spec.Replicas, Selector: old.Spec.Selector, Template: old.Spec.Template,
	}})
	m.kubectl("rollout", "status", "statefulset/meter")
	for _, agent := range []int{2, 1, 0} {
		m.shell(m.step("scale statefulset", agent))
		m.enable(agent)
	}
	m.kubectl("delete", "service", "meter")
	m.fields = "dns: {serviceName: meter}"
	m.declare()
	m.awaitNames("meter", m.awaitImage("v1", 3))

	m.fields = ""
	m.declare()
	m.shell(m.step("service/meter", 0))
	m.create(service)
	for agent := range 3 {
		m.disable(agent)
		m.kubectl("scale", "statefulset/meter", fmt.Sprint("--replicas=", agent+1))
		m.kubectl("rollout", "status", "statefulset/meter")
	}
	m.wantNoOverlap(func(pod *corev1.Pod) string { return pod.Name }, 9)
}

func TestMigratingFromADeploymentPerAgentAndBackWorksAsWritten(t *testing.T) {
	m := prepareMigration(t)
	for agent := range 2 {
		name := fmt.Sprint("meter-", agent)
		m.create(oldWorkload(m.ns, name, 1))
		m.kubectl("rollout", "status", "deployment/"+name)
	}
	for agent := range 2 {
		m.shell(m.step("scale deployment", agent))
		m.enable(agent)
	}
	for agent := range 2 {
		m.disable(agent)
		m.kubectl("scale", fmt.Sprint("deployment/meter-", agent), "--replicas=1")
		m.kubectl("rollout", "status", fmt.Sprint("deployment/meter-", agent))
	}
	m.wantNoOverlap(func(pod *corev1.Pod) string { return pod.Labels["app"] }, 6)
}
