package roster

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// compiler substitutes and validates one agent's needs.
type compiler struct {
	*builder
	spec   *needsSpec
	member member
}

// queuedNeeds is an agent whose needs are paid for but not yet compiled.
type queuedNeeds struct {
	agent    *Agent
	spec     *needsSpec
	reserved []string
}

// queue pays for an agent's needs. Compiling waits until all are paid for, so
// that a file past a limit is refused without that work.
func (b *builder) queue(a *Agent, spec *needsSpec, reserved []string) {
	if b.weight > maxNeedsWeight {
		return
	}
	if !spec.shared {
		b.spend(spec.weight+weightOfValue*len(reserved), spec.at)
		spec.shared = !spec.hasTemplate()
	}
	b.queued = append(b.queued, queuedNeeds{a, spec, reserved})
}

func (b *builder) compileQueued() {
	for _, q := range b.queued {
		if b.weight > maxNeedsWeight || b.agents > MaxAgents || b.Full() {
			return
		}
		needs := b.compile(q.spec, q.agent.member(), q.reserved)
		q.agent.Needs = b.withParamLabels(needs, q.agent)
	}
}

func (b *builder) compile(spec *needsSpec, m member, reserved []string) *Needs {
	if spec.compiled != nil {
		return spec.compiled
	}
	c, before := compiler{builder: b, spec: spec, member: m}, b.failures
	n := &Needs{NodeSelector: c.selector(), Tolerates: spec.tolerates, Devices: c.devices()}
	c.affinity(n)
	for i, key := range spec.tolerates {
		if !slices.Contains(reserved, key) {
			c.fail(spec.pathOf("tolerates", func(s *configv1.AgentSpec) bool { return s.Tolerates.Given }).Item(i), text.Quote(key)+" is not one of the pool's reservedTaints; add it there")
		}
	}
	n.Avoids = slices.DeleteFunc(slices.Sorted(slices.Values(reserved)), func(key string) bool { return slices.Contains(spec.tolerates, key) })
	n.Hash = hashNeeds(n)
	// One member's errors stand for the whole range.
	if failed := b.failures > before; (spec.shared && !failed) || (failed && !b.alone) {
		spec.compiled = n
	}
	return n
}

func hashNeeds(n *Needs) string {
	var required *corev1.NodeSelector
	if n.NodeAffinity != nil {
		required = n.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return Digest(struct {
		Selector map[string]string    `json:"selector,omitempty"`
		Required *corev1.NodeSelector `json:"required,omitempty"`
		Avoids   []string             `json:"avoids,omitempty"`
		Devices  []Device             `json:"devices,omitempty"`
	}{n.NodeSelector, required, n.Avoids, n.Devices})
}

func (c *compiler) fail(at *Path, message string) {
	c.failures++
	// Finding a field's line is linear in its entry, so pay for it.
	if !c.Full() && c.spend(c.spec.weight/weightOfValue, c.spec.at) {
		c.Add(at, message)
	}
}

func (c *compiler) text(text string, at *Path) string {
	out, err := substitute(text, c.member)
	if errors.Is(err, errNoIndex) {
		c.fail(at, noIndexMessage(c.member.name))
	} else if err != nil {
		c.fail(at, err.Error())
	}
	return out
}

func (c *compiler) labelValue(written string, at *Path) string {
	value := c.text(written, at)
	if len(validation.IsValidLabelValue(value)) > 0 {
		c.fail(at, text.Quote(value)+labelValueMessage)
	}
	return value
}

func (c *compiler) labelKey(key string, at *Path) {
	if len(validation.IsQualifiedName(key)) > 0 {
		c.fail(at, text.Quote(key)+labelKeyMessage)
	}
}

func (c *compiler) selector() map[string]string {
	if len(c.spec.selector) == 0 {
		return nil
	}
	selector := make(map[string]string, len(c.spec.selector))
	for _, key := range slices.Sorted(maps.Keys(c.spec.selector)) {
		at := c.spec.pathOfSelector(key)
		c.labelKey(key, at)
		selector[key] = c.labelValue(c.spec.selector[key], at)
	}
	return selector
}

func (c *compiler) devices() []Device {
	devices := slices.Clone(c.spec.devices)
	for i := range devices {
		d := &devices[i]
		at := func(field string) *Path { return c.spec.pathOfDevice(d.Name, field) }
		d.Label = c.text(d.Label, at("label"))
		if problem := deviceLabelProblem(d.Label); problem != "" {
			c.fail(at("label"), problem)
		}
		d.Values, d.NotValues = c.patterns(d.Values, at("values"), true), c.patterns(d.NotValues, at("notValues"), false)
		d.IDs, d.NotIDs = c.patterns(d.IDs, at("ids"), true), c.patterns(d.NotIDs, at("notIds"), false)
	}
	return devices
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

func (c *compiler) patterns(list []string, at *Path, allows bool) []string {
	if allows && list != nil && len(list) == 0 {
		c.fail(at, "is empty, which would allow nothing; leave it out, or write null, to allow everything")
	}
	list = slices.Clone(list)
	for i := range list {
		list[i] = c.text(list[i], at.Item(i))
		if !patternSyntax.MatchString(list[i]) {
			c.fail(at.Item(i), text.Quote(list[i])+" can match no label: use at most 63 letters, digits, '-', '_', '.' or *")
		}
	}
	return list
}

func (c *compiler) affinity(n *Needs) {
	if c.spec.affinity == nil {
		return
	}
	n.NodeAffinity = c.spec.affinity.DeepCopy()
	at, before := c.spec.pathOf("nodeAffinity", func(s *configv1.AgentSpec) bool { return s.NodeAffinity.Given }), c.failures
	var requiredErr, preferredErr error
	if required := n.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		at := at.Field("requiredDuringSchedulingIgnoredDuringExecution").Field("nodeSelectorTerms")
		if len(required.NodeSelectorTerms) == 0 {
			c.fail(at, "needs at least one term")
		}
		for i := range required.NodeSelectorTerms {
			c.term(&required.NodeSelectorTerms[i], at.Item(i))
		}
		n.required, requiredErr = nodeaffinity.NewNodeSelector(required)
	}
	if preferred := n.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution; len(preferred) > 0 {
		for i := range preferred {
			at := at.Field("preferredDuringSchedulingIgnoredDuringExecution").Item(i)
			if weight := preferred[i].Weight; weight < 1 || weight > 100 {
				c.fail(at.Field("weight"), "must be from 1 to 100")
			}
			c.term(&preferred[i].Preference, at.Field("preference"))
		}
		n.preferred, preferredErr = nodeaffinity.NewPreferredSchedulingTerms(preferred)
	}
	if err := errors.Join(requiredErr, preferredErr); err != nil && c.failures == before {
		c.fail(at, err.Error())
	}
}

func (c *compiler) term(term *corev1.NodeSelectorTerm, at *Path) {
	if len(term.MatchExpressions)+len(term.MatchFields) == 0 {
		c.fail(at, "matches no node; give it matchExpressions or matchFields")
	}
	for i, r := range term.MatchExpressions {
		at := at.Field("matchExpressions").Item(i)
		c.labelKey(r.Key, at.Field("key"))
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
			r.Values[j] = c.text(r.Values[j], at.Field("values").Item(j))
		}
	}
}
