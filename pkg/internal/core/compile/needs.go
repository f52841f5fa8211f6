package compile

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func isTemplate(written string) bool { return strings.Contains(written, "${") }

func needsHaveTemplate(merged *agentsv1.AgentFields) bool {
	for _, value := range merged.NodeSelector {
		if isTemplate(value) {
			return true
		}
	}
	for _, device := range merged.Devices {
		patterns := slices.Concat(device.Values, device.NotValues, device.IDs, device.NotIDs)
		if isTemplate(ptr.Deref(device.Label, "")) || isTemplate(ptr.Deref(device.Path, "")) || slices.ContainsFunc(patterns, isTemplate) {
			return true
		}
	}
	if merged.NodeAffinity == nil {
		return false
	}
	terms, _ := json.Marshal(merged.NodeAffinity) // plain data: it cannot fail
	return isTemplate(string(terms))
}

func (b *builder) compileNeeds(from *shared[roster.Needs], agent declaredAgent, reservedTaints []string) *roster.Needs {
	if from.compiled != nil {
		return from.compiled
	}
	c := agentCompiler{builder: b, layer: from.layer, scope: agent.scope(), failureWeight: from.weight / weightOfValue}
	failuresBefore := b.failures
	tolerates := from.layer.merged.Tolerates
	needs := c.withAffinity(roster.Needs{
		NodeSelector: c.nodeSelector(),
		Devices:      c.devices(),
		Tolerates:    tolerates,
		Avoids:       slices.DeleteFunc(slices.Sorted(slices.Values(reservedTaints)), func(key string) bool { return slices.Contains(tolerates, key) }),
	})
	for i, key := range tolerates {
		if !slices.Contains(reservedTaints, key) {
			at := from.layer.originOf(func(own *agentsv1.AgentFields) bool { return own.Tolerates != nil })
			c.fail(at.Field("tolerates").Item(i), text.Quote(key)+" is not one of the pool's reservedTaints; add it there")
		}
	}
	if b.mayReuse(from.isSameForAll, b.failures > failuresBefore) {
		from.compiled = needs
	}
	return needs
}

func (c *agentCompiler) nodeSelector() map[string]string {
	written := c.layer.merged.NodeSelector
	if len(written) == 0 {
		return nil
	}
	selector := make(map[string]string, len(written))
	for _, key := range slices.Sorted(maps.Keys(written)) {
		if c.Full() || c.isOverWeight() {
			break
		}
		at := c.layer.originOfKey("nodeSelector", key, func(own *agentsv1.AgentFields) map[string]string { return own.NodeSelector })
		c.checkLabelKey(key, at)
		selector[key] = c.labelValue(written[key], at)
	}
	return selector
}

func (c *agentCompiler) devices() []roster.Device {
	devices := slices.Grow([]roster.Device(nil), len(c.layer.merged.Devices))
	for _, written := range c.layer.merged.Devices {
		at := func(field string) *Path { return c.layer.originOfDevice(written.Name, field) }
		label := c.substitute(ptr.Deref(written.Label, ""), at("label"))
		if problem := deviceLabelProblem(label); problem != "" {
			c.fail(at("label"), problem)
		}
		devices = append(devices, roster.Device{
			Name:      written.Name,
			Label:     label,
			Values:    c.allowedPatterns(written.Values, at("values")),
			NotValues: c.patterns(written.NotValues, at("notValues")),
			IDs:       c.allowedPatterns(written.IDs, at("ids")),
			NotIDs:    c.patterns(written.NotIDs, at("notIds")),
			Optional:  ptr.Deref(written.Optional, false),
			All:       ptr.Deref(written.All, false),
			Path:      c.devicePath(&written, devices),
		})
	}
	return devices
}

// devicePath is given the agent's requests before this one.
func (c *agentCompiler) devicePath(written *agentsv1.Device, earlier []roster.Device) string {
	if written.Path == nil {
		return ""
	}
	at := c.layer.originOfDevice(written.Name, "path")
	path := c.substitute(*written.Path, at)
	clash := slices.IndexFunc(earlier, func(other roster.Device) bool { return other.Path != "" && roster.DevicePathsClash(other.Path, path) })
	switch problem := roster.DevicePathProblem(path); {
	case problem != "":
		c.fail(at, text.Quote(path)+" "+problem)
	case ptr.Deref(written.All, false):
		c.fail(at, "cannot go with all: true, since one path has one device; leave one of them out")
	case clash >= 0:
		c.fail(at, fmt.Sprintf("%s clashes with the path of device %s; give each device a path of its own", text.Quote(path), text.Quote(earlier[clash].Name)))
	}
	return path
}

// deviceLabelProblem says why a text is neither a label key nor a prefix and a *, or returns "".
func deviceLabelProblem(label string) string {
	switch prefix, isPrefix := strings.CutSuffix(label, "*"); {
	case label == "":
		return "is required: a node label key, or a prefix that ends in *"
	case !isPrefix && len(validation.IsQualifiedName(label)) > 0:
		return text.Quote(label) + labelKeyMessage
	case isPrefix && (prefix == "" || !startsLabelKey(prefix)):
		return text.Quote(label) + " is not the start of a label key and a *, such as tty.example.com/*"
	}
	return ""
}

func startsLabelKey(prefix string) bool {
	return len(validation.IsQualifiedName(prefix+"x")) == 0 || len(validation.IsDNS1123Subdomain(prefix+"x")) == 0
}

var patternSyntax = regexp.MustCompile(`^[-A-Za-z0-9_.*]{0,63}$`)

func (c *agentCompiler) allowedPatterns(list []string, at *Path) []string {
	if list != nil && len(list) == 0 {
		c.fail(at, "is empty, which would allow nothing; leave it out, or write null, to allow everything")
	}
	return c.patterns(list, at)
}

func (c *agentCompiler) patterns(list []string, at *Path) []string {
	list = slices.Clone(list)
	for i := range list {
		list[i] = c.substitute(list[i], at.Item(i))
		if !patternSyntax.MatchString(list[i]) {
			c.fail(at.Item(i), text.Quote(list[i])+" can match no label: use at most 63 letters, digits, '-', '_', '.' or *")
		}
	}
	return list
}

// withAffinity completes needs that have all else.
func (c *agentCompiler) withAffinity(needs roster.Needs) *roster.Needs {
	failuresBefore := c.failures
	at := c.layer.originOf(func(own *agentsv1.AgentFields) bool { return own.NodeAffinity != nil }).Field("nodeAffinity")
	if written := c.layer.merged.NodeAffinity; written != nil {
		needs.NodeAffinity = written.DeepCopy()
		c.substituteAffinity(needs.NodeAffinity, at)
	}
	completed, err := roster.NewNeeds(needs)
	if err != nil && c.failures == failuresBefore {
		c.fail(at, err.Error())
	}
	return completed
}

func (c *agentCompiler) substituteAffinity(affinity *corev1.NodeAffinity, at *Path) {
	if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		at := at.Field("requiredDuringSchedulingIgnoredDuringExecution").Field("nodeSelectorTerms")
		if len(required.NodeSelectorTerms) == 0 {
			c.fail(at, "needs at least one term")
		}
		for i := range required.NodeSelectorTerms {
			c.substituteTerm(&required.NodeSelectorTerms[i], at.Item(i))
		}
	}
	preferred := affinity.PreferredDuringSchedulingIgnoredDuringExecution
	for i := range preferred {
		at := at.Field("preferredDuringSchedulingIgnoredDuringExecution").Item(i)
		if weight := preferred[i].Weight; weight < 1 || weight > 100 {
			c.fail(at.Field("weight"), "must be from 1 to 100")
		}
		c.substituteTerm(&preferred[i].Preference, at.Field("preference"))
	}
}

func (c *agentCompiler) substituteTerm(term *corev1.NodeSelectorTerm, at *Path) {
	if len(term.MatchExpressions)+len(term.MatchFields) == 0 {
		c.fail(at, "matches no node; give it matchExpressions or matchFields")
	}
	for i, r := range term.MatchExpressions {
		at := at.Field("matchExpressions").Item(i)
		c.checkLabelKey(r.Key, at.Field("key"))
		for j := range r.Values {
			r.Values[j] = c.labelValue(r.Values[j], at.Field("values").Item(j))
		}
		if !slices.Contains([]string{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}, string(r.Operator)) {
			c.fail(at.Field("operator"), "must be In, NotIn, Exists, DoesNotExist, Gt or Lt")
		}
	}
	for i, r := range term.MatchFields {
		at := at.Field("matchFields").Item(i)
		if r.Key != metav1.ObjectNameField {
			c.fail(at.Field("key"), fmt.Sprintf("must be %s", metav1.ObjectNameField))
		}
		for j := range r.Values {
			r.Values[j] = c.substitute(r.Values[j], at.Field("values").Item(j))
		}
	}
}
