package overrides

import (
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 500) }

var (
	amounts = rapid.MapOf(rapid.SampledFrom([]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory}),
		rapid.Map(rapid.SampledFrom([]string{"1", "2", "500m"}), resource.MustParse))
	size = rapid.Custom(func(t *rapid.T) corev1.ResourceRequirements {
		return corev1.ResourceRequirements{Requests: amounts.Draw(t, "requests"), Limits: amounts.Draw(t, "limits")}
	})
	containerName = rapid.SampledFrom([]string{"agent", "setup", "missing"})
	someLabels    = rapid.MapOf(rapid.SampledFrom([]string{"track", "tier"}), rapid.SampledFrom([]string{"", "a", "b"}))
	someOverrides = rapid.Ptr(rapid.Custom(func(t *rapid.T) roster.Overrides {
		return roster.Overrides{
			Resources: rapid.MapOf(containerName, size).Draw(t, "resources"), Labels: someLabels.Draw(t, "labels"),
			Images: rapid.MapOf(containerName, rapid.SampledFrom([]string{"v1", "v2"})).Draw(t, "images"),
		}
	}), true)
)

func drawTemplate(t *rapid.T) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: someLabels.Draw(t, "labels")}, Spec: corev1.PodSpec{
		InitContainers: []corev1.Container{{Name: "setup", Image: "v1", Resources: size.Draw(t, "setup")}},
		Containers:     []corev1.Container{{Name: "agent", Image: "v1", Resources: size.Draw(t, "agent")}},
	}}
}

func samePods(t *rapid.T, what string, got, want *corev1.Pod) {
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func TestEarlierAgentsLeaveNoTraceOnAPod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		template := drawTemplate(t)
		pod, untouched := template, template.DeepCopy()
		for _, o := range rapid.SliceOfN(someOverrides, 1, 4).Draw(t, "agents") {
			pod = Apply(pod, o)
			samePods(t, "the pod", pod, Apply(template, o))
			samePods(t, "its template", Template(pod), untouched)
			if !Has(pod, o) {
				t.Fatal("the pod does not have what was applied")
			}
		}
		samePods(t, "the object that was passed", template, untouched)
	})
}

// The record, the resources and the rest are three writes, and an attempt may end after any of them.
func TestTheTemplateIsKnownBetweenAnyTwoWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		template := drawTemplate(t)
		pod := template
		for _, o := range rapid.SliceOfN(someOverrides, 1, 4).Draw(t, "agents") {
			wanted, writes := Apply(pod, o), rapid.IntRange(1, 3).Draw(t, "writes")
			pod = pod.DeepCopy()
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, TemplateKey, Unresized(pod, wanted))
			if writes > 1 {
				for c := range Containers(pod) {
					c.Resources = containerNamed(wanted, c.Name).Resources
				}
			}
			if writes > 2 {
				pod = wanted
			}
			samePods(t, "its template", Template(pod), template)
		}
	})
}
