package compile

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

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// controllerLabels are set by Kubernetes' workload controllers, which find their pods by them.
var controllerLabels = []string{
	appsv1.DefaultDeploymentUniqueLabelKey, appsv1.ControllerRevisionHashLabelKey, appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel,
	batchv1.JobNameLabel, batchv1.ControllerUidLabel, batchv1.JobCompletionIndexAnnotation, "job-name", "controller-uid",
}

// quantitySyntax is narrower than Kubernetes' own, whose parser can take minutes over a long exponent.
var quantitySyntax = regexp.MustCompile(`^\d{0,19}\.?\d{1,9}([mkMGTPE]|[KMGTPE]i|[eE]\d{1,2})?$`)

var imageSyntax = regexp.MustCompile(`^[A-Za-z0-9\[][-A-Za-z0-9_.:/@+\]]{0,511}$`)

// compileOverrides substitutes and validates one agent's. It returns nil if there are none.
func (b *builder) compileOverrides(from *shared[roster.Overrides], agent declaredAgent, pool *roster.Pool) *roster.Overrides {
	if from.compiled != nil {
		return from.compiled
	}
	if from.isSameForAll && len(overrideValues(&from.layer.merged)) == 0 {
		return nil
	}
	c := agentCompiler{builder: b, layer: from.layer, scope: agent.scope()}
	failuresBefore := b.failures
	own := roster.Overrides{Images: c.images(), Labels: c.podLabels(pool), Annotations: c.podAnnotations(), Mounts: c.mounts()}
	c.scope.mayUseNode = agent.member.Node != ""
	c.scope.node = b.sourceNode
	own.Resources = c.resources()
	if c.scope.nodeUses > 0 {
		own.Formula = roster.Digest(from.layer.merged.Resources)
	}
	if own.Formula != "" && (b.sourceNode == nil || b.failures > failuresBefore) {
		own.Resources = nil
	}
	overrides := roster.NewOverrides(own)
	if b.mayReuse(from.isSameForAll, b.failures > failuresBefore) {
		from.compiled = overrides
	}
	return overrides
}

// overrideValues returns the images, amounts, mounted objects, and values of labels and annotations, as they are written.
func overrideValues(merged *agentsv1.AgentFields) []string {
	values := slices.AppendSeq(slices.Collect(maps.Values(merged.Images)), maps.Values(merged.Labels))
	values = slices.AppendSeq(values, maps.Values(merged.Annotations))
	for _, mount := range merged.Mounts {
		values = append(values, mount.Secret, mount.ConfigMap)
	}
	for _, size := range merged.Resources {
		for _, amount := range amountsOf(size) {
			values = append(values, amount.written)
		}
	}
	return values
}

func (c *agentCompiler) podLabels(pool *roster.Pool) map[string]string {
	written := c.layer.merged.Labels
	podLabels := make(map[string]string, len(written))
	for _, key := range slices.Sorted(maps.Keys(written)) {
		at := c.layer.originOfKey("labels", key, func(own *agentsv1.AgentFields) map[string]string { return own.Labels })
		c.checkPodLabelKey(key, at, pool)
		podLabels[key] = c.labelValue(written[key], at)
	}
	return podLabels
}

func (c *agentCompiler) checkPodLabelKey(key string, at *Path, pool *roster.Pool) {
	c.checkLabelKey(key, at)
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

func (c *agentCompiler) podAnnotations() map[string]string {
	originOf := func(key string) *Path {
		return c.layer.originOfKey("annotations", key, func(own *agentsv1.AgentFields) map[string]string { return own.Annotations })
	}
	if _, setsCost := c.layer.merged.Annotations[corev1.PodDeletionCost]; setsCost {
		c.fail(originOf(corev1.PodDeletionCost), "follows the agent's priority; set that instead")
	}
	return c.annotations(c.layer.merged.Annotations, originOf)
}

// annotations is for those of a pod or a Service. It returns nil if there are none.
func (c *agentCompiler) annotations(written map[string]string, originOf func(key string) *Path) map[string]string {
	if len(written) == 0 {
		return nil
	}
	annotations := make(map[string]string, len(written))
	size := 0
	for _, key := range slices.Sorted(maps.Keys(written)) {
		at := originOf(key)
		if len(validation.IsQualifiedName(strings.ToLower(key))) > 0 {
			c.fail(at, text.Quote(key)+" is not an annotation's key, such as example.com/owner")
		} else if assignment.IsInDomain(key) {
			c.fail(at, "is an annotation of the scheduler's own; choose another key")
		}
		annotations[key] = c.substitute(written[key], at)
		size += len(key) + len(annotations[key])
		if size > maxAnnotationBytes {
			c.fail(at, "takes the annotations over the limit of 32 KiB; shorten them")
			break
		}
	}
	return annotations
}

func (c *agentCompiler) checkContainerName(name string, at *Path) {
	if len(validation.IsDNS1123Label(name)) > 0 {
		c.fail(at, text.Quote(name)+" is not a container's name; use the name that the container has in the pod template")
	}
}

func (c *agentCompiler) images() map[string]string {
	written := c.layer.merged.Images
	images := make(map[string]string, len(written))
	for _, container := range slices.Sorted(maps.Keys(written)) {
		at := c.layer.originOfKey("images", container, func(own *agentsv1.AgentFields) map[string]string { return own.Images })
		c.checkContainerName(container, at)
		failuresBefore := c.failures
		image := c.substitute(written[container], at)
		if c.failures == failuresBefore && !imageSyntax.MatchString(image) {
			c.fail(at, text.Quote(image)+" is not an image, such as example.com/agent:2.1")
		}
		images[container] = image
	}
	return images
}

const (
	limitsList   = "limits"
	requestsList = "requests"
)

// amount is one quantity of a container, before substitution.
type amount struct {
	list     string
	resource corev1.ResourceName
	written  string
}

// amountsOf returns the limits before the requests, which are checked against them.
func amountsOf(size agentsv1.ContainerResources) (amounts []amount) {
	for _, list := range []string{limitsList, requestsList} {
		given := listIn(size, list)
		names := slices.AppendSeq([]string{string(corev1.ResourceCPU), string(corev1.ResourceMemory)}, maps.Keys(given.Others))
		slices.Sort(names)
		for _, name := range names {
			if written, found := amountIn(given, corev1.ResourceName(name)); found {
				amounts = append(amounts, amount{list, corev1.ResourceName(name), written})
			}
		}
	}
	return amounts
}

func listIn(size agentsv1.ContainerResources, list string) agentsv1.Amounts {
	if list == limitsList {
		return size.Limits
	}
	return size.Requests
}

func amountIn(amounts agentsv1.Amounts, name corev1.ResourceName) (written string, found bool) {
	switch {
	case name == corev1.ResourceCPU && amounts.CPU != nil:
		return amounts.CPU.String(), true
	case name == corev1.ResourceMemory && amounts.Memory != nil:
		return amounts.Memory.String(), true
	}
	written, found = amounts.Others[string(name)]
	return written, found
}

func (c *agentCompiler) resources() map[string]corev1.ResourceRequirements {
	written := c.layer.merged.Resources
	sizes := make(map[string]corev1.ResourceRequirements, len(written))
	for _, container := range slices.Sorted(maps.Keys(written)) {
		for _, given := range amountsOf(written[container]) {
			origin := c.layer.originOf(func(own *agentsv1.AgentFields) bool {
				_, found := amountIn(listIn(own.Resources[container], given.list), given.resource)
				return found
			})
			at := origin.Field("resources").Field(container).Field(given.list).Field(string(given.resource))
			c.checkContainerName(container, at)
			sizes[container] = c.withAmount(sizes[container], given, at)
		}
	}
	return sizes
}

func (c *agentCompiler) withAmount(size corev1.ResourceRequirements, given amount, at *Path) corev1.ResourceRequirements {
	failuresBefore := c.failures
	written := c.substitute(given.written, at)
	if given.resource != corev1.ResourceCPU && given.resource != corev1.ResourceMemory {
		c.fail(at, "cannot be set, since Kubernetes changes only the cpu and memory of a pod that exists; use a pool with another pod template")
	}
	if c.failures > failuresBefore {
		return size
	}
	if !quantitySyntax.MatchString(written) {
		c.fail(at, text.Quote(written)+" is not a quantity, such as 500m or 2 for cpu, and 512Mi or 8Gi for memory")
		return size
	}
	quantity := resource.MustParse(written)
	quantity.RoundUp(resource.Milli) // as the API server would
	if given.resource == corev1.ResourceMemory && strings.HasSuffix(written, "m") {
		c.fail(at, text.Quote(written)+" is in thousandths of a byte; write Mi for mebibytes")
	}
	hasStandIns := c.scope.nodeUses > 0 && c.scope.node == nil
	list := &size.Limits
	if given.list == requestsList {
		list = &size.Requests
		if limit, isLimited := size.Limits[given.resource]; isLimited && !hasStandIns && quantity.Cmp(limit) > 0 {
			c.fail(at, text.Quote(written)+" is more than the limit, "+limit.String()+"; raise the limit too")
		}
	}
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[given.resource] = quantity
	return size
}
