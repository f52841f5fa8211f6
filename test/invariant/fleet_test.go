package invariant

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

const (
	port = DevicePrefix + "A1"
	lag  = time.Minute
)

// story is a settled fleet in which pod p holds agent a and the only device, and agent b waits for that.
type story struct {
	*Fleet
	clock time.Time
	p     *corev1.Pod
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name)}
}

func newStory() *story {
	s := &story{Fleet: NewFleet("plant", lag), clock: time.Unix(1, 0)}
	s.now = func() time.Time { return s.clock }
	s.edit(func(*Agent) {})
	s.plug(port)
	s.deploy("v1", 2)
	s.p = s.place("p", "a", 5, true)
	s.lease("a", `{"pod":{"uid":"p"},"ticket":"1","agent":"a"}`)
	s.lease("port", `{"pod":{"uid":"p"},"ticket":"1","node":"n","device":"`+port+`"}`)
	s.list("first", "a", "p")
	return s
}

// edit changes agent a.
func (s *story) edit(change func(*Agent)) {
	roster := Roster{
		Pools:  []Pool{{Name: "field", App: "field", MaxUnavailable: 1, Follows: true, EvictsOnLoss: true}},
		Agents: []Agent{{Name: "a", App: "field", Devices: 1}, {Name: "b", App: "field", Devices: 1}},
	}
	change(&roster.Agents[0])
	s.SetRoster(roster)
}

// plug gives the node exactly those devices.
func (s *story) plug(devices ...string) {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "n", Labels: map[string]string{"zone": "east"}}}
	for _, device := range devices {
		node.Labels[device] = "ftdi"
	}
	s.Observe(node, false)
}

// wait adds a pod that has no node, and says why.
func (s *story) wait(message string) {
	s.change(stamped("w", "", false), func(pod *corev1.Pod) {
		pod.Status = corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodScheduled, Message: message}}}
	})
}

func (s *story) deploy(image string, replicas int32) {
	d := &appsv1.Deployment{ObjectMeta: named("field")}
	d.Spec.Replicas, d.Spec.Template.Spec.Containers = &replicas, []corev1.Container{{Image: image}}
	s.Observe(d, false)
}

func stamped(name, agent string, wired bool) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: named(name), Spec: corev1.PodSpec{SchedulerName: "agent-scheduler", Containers: []corev1.Container{{Image: "v1"}}}}
	pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	pod.OwnerReferences = []metav1.OwnerReference{{Controller: new(true)}}
	pod.Annotations = map[string]string{prefix + "agent": agent, prefix + "pool": "field"}
	pod.Labels = maps.Clone(pod.Annotations)
	devices := ""
	if wired {
		devices = `"port":[{"label":"` + port + `","id":"A1","value":"ftdi"}]`
		pod.Annotations["device."+prefix+"port"], pod.Annotations["device-id."+prefix+"port"] = "ftdi", "A1"
	}
	pod.Labels["app"], pod.Annotations[prefix+"revision"] = "field", "r"
	pod.Annotations[prefix+"assignment"] = `{"agent":"` + agent + `","pool":"field","node":"n","devices":{` + devices + `}}`
	return pod
}

func (s *story) change(pod *corev1.Pod, change func(*corev1.Pod)) *corev1.Pod {
	pod = pod.DeepCopy()
	change(pod)
	s.Observe(pod, false)
	return pod
}

func (s *story) bind(pod *corev1.Pod, epoch int) *corev1.Pod {
	return s.change(pod, func(pod *corev1.Pod) { pod.Spec.NodeName, pod.Annotations[prefix+"epoch"] = "n", fmt.Sprint(epoch) })
}

func (s *story) place(name, agent string, epoch int, wired bool) *corev1.Pod {
	pod := stamped(name, agent, wired)
	s.Observe(pod, false)
	return s.bind(pod, epoch)
}

func (s *story) evict() { s.evictPod(s.p) }

func (s *story) evictPod(pod *corev1.Pod) {
	s.change(pod, func(pod *corev1.Pod) {
		pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "EvictionByEvictionAPI"})
	})
}

func (s *story) lease(name, claim string) {
	s.Observe(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{prefix + "claim": claim}}}, false)
}

func (s *story) list(slice, agent string, pod types.UID) {
	meta := named(slice)
	meta.Labels = map[string]string{discoveryv1.LabelServiceName: "field"}
	s.Observe(&discoveryv1.EndpointSlice{ObjectMeta: meta, AddressType: discoveryv1.AddressTypeIPv4, Endpoints: []discoveryv1.Endpoint{
		{Hostname: &agent, Addresses: []string{"10.0.0.1"}, TargetRef: &corev1.ObjectReference{UID: pod}},
	}}, false)
}

func disable(a *Agent) { a.Disabled = true }

type storyCase struct {
	name string
	then func(*story)
	want error
}

func runStories(t *testing.T, judge func(*story) error, cases []storyCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			s := newStory()
			c.then(s)
			if err := judge(s); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
		})
	}
}

func TestAViolationTellsTheAgentsHistory(t *testing.T) {
	s := newStory()
	s.place("q", "a", 6, false)
	if s.Found(ErrEpoch) != nil || s.Found(ErrTwoHolders) == nil {
		t.Fatalf("got %v, want only %v", s.Err(), ErrTwoHolders)
	}
	for _, want := range []string{"history of agent plant/a", "pod p is bound to n with epoch 5", "pod q is bound to n with epoch 6"} {
		if got := s.Err().Error(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
