package roster

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Overrides is how an agent's pod differs from the pod template. Its JSON is part of the revision.
type Overrides struct {
	// Resources and Images are by container name.
	Resources map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images    map[string]string                      `json:"images,omitempty"`
	Labels    map[string]string                      `json:"labels,omitempty"`

	// size is a hash of Resources, and kind of all that bears on where the pod can run.
	size, kind string
}

// Size is equal for agents whose pods have the same resources. It is empty for those of the template, and for nil.
func (o *Overrides) Size() string { return ptr.Deref(o, Overrides{}).size }

// Kind is equal for overrides under which a pod fits the same nodes, and has the same problems. It is empty for nil.
func (o *Overrides) Kind() string { return ptr.Deref(o, Overrides{}).kind }

// Kind is equal for agents of one pool that have the same places.
func (p *Pool) Kind(agent *Agent) string {
	if len(p.Volumes) > 0 {
		return agent.Needs.Class() + "/" + agent.Name
	}
	return agent.Needs.Class() + agent.Overrides.Kind()
}

// PerAgent reports whether a pod is not the same whichever agent it takes.
func (p *Pool) PerAgent() bool { return p.overridden || len(p.Volumes) > 0 }

// Resizes reports whether any enabled agent has resources of its own.
func (p *Pool) Resizes() bool {
	return p.overridden && slices.ContainsFunc(p.Agents, func(a *Agent) bool { return a.Overrides.Size() != "" })
}

// controllerLabels are set by Kubernetes' workload controllers, which find their pods by them.
var controllerLabels = []string{
	appsv1.DefaultDeploymentUniqueLabelKey, appsv1.ControllerRevisionHashLabelKey, appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel,
	batchv1.JobNameLabel, batchv1.ControllerUidLabel, batchv1.JobCompletionIndexAnnotation, "job-name", "controller-uid",
}

// quantitySyntax is narrower than Kubernetes' own, whose parser can take minutes over a long exponent.
var quantitySyntax = regexp.MustCompile(`^\d{0,19}\.?\d{1,9}([mkMGTPE]|[KMGTPE]i|[eE]\d{1,2})?$`)

// overrides substitutes and validates one agent's. It returns nil if there are none.
func (b *builder) overrides(spec *overrideSpec, m member, pool *Pool) *Overrides {
	if spec == nil || len(spec.values) == 0 {
		return nil
	}
	if spec.compiled != nil || !b.spend(spec.weight, spec.at) {
		return spec.compiled
	}
	c, before := compiler{builder: b, spec: &needsSpec{at: spec.at}, member: m}, b.failures
	o, shared := &Overrides{Resources: map[string]corev1.ResourceRequirements{}, Images: map[string]string{}, Labels: map[string]string{}}, true
	for _, key := range slices.SortedFunc(maps.Keys(spec.values), overrideKey.compare) {
		value := spec.values[key]
		shared = shared && !strings.Contains(value.text, "${")
		switch key.field {
		case labelsField:
			c.podLabel(key.name, value.at, pool)
			o.Labels[key.name] = c.labelValue(value.text, value.at)
		case imagesField:
			o.Images[key.name] = c.image(key.name, value)
		default:
			o.Resources[key.name] = c.resource(o.Resources[key.name], key, value)
		}
	}
	if len(o.Resources) > 0 {
		o.size = Digest(o.Resources)
	}
	o.kind = o.size + Digest(o.Labels) + Digest(slices.Sorted(maps.Keys(o.Images)))
	// One member's errors stand for the whole range.
	if failed := b.failures > before; (shared && !failed) || (failed && !b.alone) {
		spec.compiled = o
	}
	return o
}

func (c *compiler) podLabel(key string, at *Path, pool *Pool) {
	c.labelKey(key, at)
	var required labels.Requirements
	if pool.Selector != nil {
		required, _ = pool.Selector.Requirements()
	}
	switch {
	case assignment.IsKey(key):
		c.fail(at, "is a label of the scheduler's own; choose another key")
	case slices.Contains(controllerLabels, key):
		c.fail(at, "is a label by which a controller finds its pods; choose another key")
	case slices.ContainsFunc(required, func(r labels.Requirement) bool { return r.Key() == key }):
		c.fail(at, "is a label that the pool's podSelector selects by; choose another key")
	}
}

func (c *compiler) container(name string, at *Path) {
	if len(validation.IsDNS1123Label(name)) > 0 {
		c.fail(at, text.Quote(name)+" is not a container's name; use the name that the container has in the pod template")
	}
}

var imageSyntax = regexp.MustCompile(`^[A-Za-z0-9\[][-A-Za-z0-9_.:/@+\]]{0,511}$`)

func (c *compiler) image(container string, value overrideValue) string {
	c.container(container, value.at)
	before := c.failures
	image := c.text(value.text, value.at)
	if c.failures == before && !imageSyntax.MatchString(image) {
		c.fail(value.at, text.Quote(image)+" is not an image, such as example.com/agent:2.1")
	}
	return image
}

// resource adds a quantity to a container's. The limits come before the requests.
func (c *compiler) resource(size corev1.ResourceRequirements, key overrideKey, value overrideValue) corev1.ResourceRequirements {
	c.container(key.name, value.at)
	name, before := corev1.ResourceName(key.resource), c.failures
	written := c.text(value.text, value.at)
	switch {
	case name != corev1.ResourceCPU && name != corev1.ResourceMemory:
		c.fail(value.at, "cannot be set, since Kubernetes changes only the cpu and memory of a pod that exists; use a pool with another pod template")
	case c.failures == before && !quantitySyntax.MatchString(written):
		c.fail(value.at, text.Quote(written)+" is not a quantity, such as 500m or 2 for cpu, and 512Mi or 8Gi for memory")
	}
	if c.failures > before {
		return size
	}
	quantity := resource.MustParse(written)
	quantity.RoundUp(resource.Milli) // as the API server would
	if name == corev1.ResourceMemory && strings.HasSuffix(written, "m") {
		c.fail(value.at, text.Quote(written)+" is in thousandths of a byte; write Mi for mebibytes")
	}
	if limit, limited := size.Limits[name]; limited && key.list == requestsList && quantity.Cmp(limit) > 0 {
		c.fail(value.at, text.Quote(written)+" is more than the limit, "+limit.String()+"; raise the limit too")
	}
	list := &size.Limits
	if key.list == requestsList {
		list = &size.Requests
	}
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[name] = quantity
	return size
}
