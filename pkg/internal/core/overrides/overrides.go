// Package overrides gives a pod its agent's resources, images, labels and annotations, and takes them
// off again. It works on copies, and may not make API calls.
package overrides

import (
	"cmp"
	"encoding/json"
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// TemplateKey is the annotation that records what a pod had before it was given an agent's overrides.
const TemplateKey = "agent-scheduler.io/template"

// record is that annotation. Its JSON is stored, so fields may only be added.
type record struct {
	Resources map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images    map[string]string                      `json:"images,omitempty"`
	// Labels and Annotations have nil for one that the pod did not have.
	Labels      map[string]*string `json:"labels,omitempty"`
	Annotations map[string]*string `json:"annotations,omitempty"`
}

// Containers yields a pod's init containers and containers.
func Containers(pod *corev1.Pod) iter.Seq[*corev1.Container] {
	return func(yield func(*corev1.Container) bool) {
		for _, list := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

func containerNamed(pod *corev1.Pod, name string) *corev1.Container {
	for c := range Containers(pod) {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// editable returns a copy whose labels, annotations and containers may be replaced.
func editable(pod *corev1.Pod) *corev1.Pod {
	edited := *pod
	edited.Labels, edited.Annotations = labels.Merge(pod.Labels, nil), labels.Merge(pod.Annotations, nil)
	edited.Spec.InitContainers, edited.Spec.Containers = slices.Clone(pod.Spec.InitContainers), slices.Clone(pod.Spec.Containers)
	return &edited
}

// IsRecorded reports whether a pod may have been given an agent's overrides.
func IsRecorded(pod *corev1.Pod) bool { return metav1.HasAnnotation(pod.ObjectMeta, TemplateKey) }

// Template returns a pod as it was before it had any agent's overrides. That may be the pod itself.
func Template(pod *corev1.Pod) *corev1.Pod {
	text, recorded := pod.Annotations[TemplateKey]
	if !recorded {
		return pod
	}
	var was record
	pod = editable(pod)
	delete(pod.Annotations, TemplateKey)
	if json.Unmarshal([]byte(text), &was) != nil {
		return pod
	}
	for c := range Containers(pod) {
		c.Image, c.Resources = cmp.Or(was.Images[c.Name], c.Image), resized(c.Resources, was.Resources[c.Name])
	}
	restore(pod.Labels, was.Labels)
	restore(pod.Annotations, was.Annotations)
	return pod
}

func restore(keyed map[string]string, was map[string]*string) {
	for key, value := range was {
		if value == nil {
			delete(keyed, key)
		} else {
			keyed[key] = *value
		}
	}
}

// replace sets those keys, and returns what restore needs to undo that.
func replace(keyed, values map[string]string) (was map[string]*string) {
	was = map[string]*string{}
	for key, value := range values {
		was[key] = nil
		if old, had := keyed[key]; had {
			was[key] = &old
		}
		keyed[key] = value
	}
	return was
}

// Apply returns a pod with those overrides in place of any that it had, and with the record that
// undoes them. They may be nil. It passes over what the pod does not declare, which Problem reports.
func Apply(pod *corev1.Pod, o *roster.Overrides) *corev1.Pod {
	pod = Template(pod)
	if o == nil {
		return pod
	}
	pod = editable(pod)
	was := record{Resources: map[string]corev1.ResourceRequirements{}, Images: map[string]string{}}
	for c := range Containers(pod) {
		if image, set := o.Images[c.Name]; set {
			was.Images[c.Name], c.Image = c.Image, image
		}
		if size, set := o.Resources[c.Name]; set {
			was.Resources[c.Name], c.Resources = resizable(c.Resources), resized(c.Resources, withoutAutoscaled(pod, c.Name, size))
		}
	}
	was.Labels = replace(pod.Labels, o.Labels)
	was.Annotations = replace(pod.Annotations, o.Annotations)
	pod.Annotations[TemplateKey] = was.encode()
	return pod
}

func (r record) encode() string {
	data, _ := json.Marshal(r) // it is plain data
	return string(data)
}

// Unresized returns the record that a pod must carry before its resources are changed to those of wanted, which
// Apply has made of it. The two cannot be written together, and the record must hold whichever size the pod has.
func Unresized(pod, wanted *corev1.Pod) string {
	var had, needed record
	_ = json.Unmarshal([]byte(pod.Annotations[TemplateKey]), &had) // what cannot be read records nothing
	_ = json.Unmarshal([]byte(wanted.Annotations[TemplateKey]), &needed)
	had.Resources = maps.Collect(maps.All(had.Resources))
	maps.Copy(had.Resources, needed.Resources)
	return had.encode()
}

// resizable leaves out all but CPU and memory.
func resizable(size corev1.ResourceRequirements) corev1.ResourceRequirements {
	only := func(list corev1.ResourceList) corev1.ResourceList {
		list = maps.Clone(list)
		maps.DeleteFunc(list, func(name corev1.ResourceName, _ resource.Quantity) bool {
			return name != corev1.ResourceCPU && name != corev1.ResourceMemory
		})
		return list
	}
	return corev1.ResourceRequirements{Requests: only(size.Requests), Limits: only(size.Limits)}
}

// resized replaces only what size declares.
func resized(size, by corev1.ResourceRequirements) corev1.ResourceRequirements {
	resize := func(list, by corev1.ResourceList) corev1.ResourceList {
		list = maps.Clone(list)
		for name, quantity := range by {
			if _, declared := list[name]; declared {
				list[name] = quantity
			}
		}
		return list
	}
	size.Requests, size.Limits = resize(size.Requests, by.Requests), resize(size.Limits, by.Limits)
	return size
}

// SameSize reports whether two versions of a pod have the same resources.
func SameSize(a, b *corev1.Pod) bool {
	return sameContainers(a, b, func(x, y corev1.Container) bool { return equality.Semantic.DeepEqual(x.Resources, y.Resources) })
}

// Has reports whether a pod is as those overrides, which may be nil, would make it.
func Has(pod *corev1.Pod, o *roster.Overrides) bool {
	wanted := Apply(pod, o)
	return maps.Equal(pod.Annotations, wanted.Annotations) && maps.Equal(pod.Labels, wanted.Labels) && SameSize(pod, wanted) &&
		sameContainers(pod, wanted, func(x, y corev1.Container) bool { return x.Image == y.Image })
}

// SameRequests is SameSize, but for the limits.
func SameRequests(a, b *corev1.Pod) bool {
	return sameContainers(a, b, func(x, y corev1.Container) bool {
		return equality.Semantic.DeepEqual(x.Resources.Requests, y.Resources.Requests)
	})
}

func sameContainers(a, b *corev1.Pod, same func(x, y corev1.Container) bool) bool {
	return slices.EqualFunc(a.Spec.Containers, b.Spec.Containers, same) && slices.EqualFunc(a.Spec.InitContainers, b.Spec.InitContainers, same)
}

// Smallest returns a pod of which each request is the least that it has with any of the agents.
func Smallest(pod *corev1.Pod, agents []*roster.Agent) *corev1.Pod {
	template := Template(pod)
	smallest, seen := editable(template), sets.New[string]()
	for _, agent := range agents {
		if seen.Has(agent.Overrides.Size()) {
			continue
		}
		sized := Apply(template, agent.Overrides)
		for c := range Containers(smallest) {
			requests := maps.Clone(containerNamed(sized, c.Name).Resources.Requests)
			for name, least := range c.Resources.Requests {
				if len(seen) > 0 && least.Cmp(requests[name]) < 0 {
					requests[name] = least
				}
			}
			c.Resources.Requests = requests
		}
		seen.Insert(agent.Overrides.Size())
	}
	return smallest
}
