package compile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	defaultEachMax     = 1000
	defaultForgetAfter = 10 * time.Minute
	// maxGenerators bounds the work that one node's change costs a pool.
	maxGenerators = 64
)

var patternOfName = regexp.MustCompile(`^([^${}]*)\$\{(node|id)\}([^${}]*)$`)

func parsePattern(written string) (_ roster.NamePattern, isPattern bool) {
	parts := patternOfName.FindStringSubmatch(written)
	if parts == nil {
		return roster.NamePattern{}, false
	}
	return roster.NamePattern{Prefix: parts[1], Variable: parts[2], Suffix: parts[3]}, true
}

// checkPattern reports whether a pattern has that variable, and gives a valid name for any value.
func (b *builder) checkPattern(pattern roster.NamePattern, variable string, at *Path) bool {
	fixed := pattern.Prefix + pattern.Suffix
	switch {
	case pattern.Variable != variable && variable == nodeVariable:
		b.Add(at, "must have ${node} once, and no other variable, such as media-${node}")
	case pattern.Variable != variable:
		b.Add(at, "must have ${id} once, and no other variable, such as meter-${id}; an id that repeats from node to node gets the node's name by itself")
	case strings.Trim(fixed, "-") == "":
		b.Add(at, "must have some fixed text too, such as agent-${"+variable+"}")
	case len(fixed) > roster.MaxFixedText:
		b.Add(at, fmt.Sprintf("is over the limit of %d characters beside its variable", roster.MaxFixedText))
	case len(validation.IsDNS1123Label(pattern.Name(variable))) > 0:
		b.Add(at, text.Quote(pattern.String())+" gives no DNS label: use lower-case letters, digits or '-', with no '-' at either end")
	default:
		return true
	}
	return false
}

// poolLayers is what a pool's single agents inherit from.
type poolLayers struct {
	defaults *layer
	// generated has the entry of each of the pool's generators.
	generated map[*roster.Generator]declaredAgent
}

// single returns an agent that is declared by itself, before its own layer. If its name fits a pattern, it is an override.
func (l poolLayers) single(pool *roster.Pool, name string) declaredAgent {
	generator := pool.GeneratorOf(name)
	if generator == nil {
		return declaredAgent{member: member{Name: name}, layer: l.defaults}
	}
	declared := l.generated[generator]
	declared.member.Name = name
	declared.isOverride = true
	return declared
}

// compileGenerators gives a pool one for each entry that has each, and returns those entries.
func (b *builder) compileGenerators(pool *roster.Pool, defaults *layer, entries []agentsv1.AgentEntry, at *Path) map[*roster.Generator]declaredAgent {
	var generated map[*roster.Generator]declaredAgent
	for i := 0; i < len(entries) && !b.Full() && b.excess == nil; i++ {
		if entries[i].Each == nil {
			continue
		}
		at := at.Item(i)
		if len(pool.Generators) == maxGenerators {
			b.exceed(at, fmt.Sprintf("is over the limit of %d entries with each in a pool", maxGenerators))
			break
		}
		generator := b.compileEach(&entries[i], at)
		if generator == nil {
			continue
		}
		if first := slices.IndexFunc(pool.Generators, func(other *roster.Generator) bool { return other.Pattern.Overlaps(generator.Pattern) }); first >= 0 {
			other := pool.Generators[first]
			b.Add(at.Field("name"), describeOverlap(generator.Pattern, other.Pattern, b.Where(generated[other].layer.at)))
			continue
		}
		declared := declaredAgent{member: sampleMember(generator), layer: b.addLayer(defaults, &entries[i].AgentFields, at), generator: generator}
		if former, isPattern := parsePattern(ptr.Deref(declared.layer.settings.Formerly, "")); isPattern {
			generator.Formerly = &former
		}
		generator.Entry = newBlueprint(pool, declared, b.compileAgent(pool, declared))
		b.countGenerated(pool, declared, at)
		if generated == nil {
			generated = map[*roster.Generator]declaredAgent{}
		}
		generated[generator] = declared
		pool.Generators = append(pool.Generators, generator)
	}
	return generated
}

// describeOverlap is for patterns between which no override could choose.
func describeOverlap(pattern, earlier roster.NamePattern, where string) string {
	if pattern == earlier {
		return text.Quote(pattern.String()) + " is already declared " + where + "; give each entry fixed text of its own"
	}
	return "a name can fit both this and " + text.Quote(earlier.String()) + ", which is declared " + where + "; start each with fixed text that the other does not start with"
}

// countGenerated holds the most that an entry of the file can come to within the limits. A tenant's agents are bounded by its grant.
func (b *builder) countGenerated(pool *roster.Pool, declared declaredAgent, at *Path) {
	most := declared.generator.Max
	if b.maxAgentWeight > 0 {
		most = 1
	}
	b.agents += most
	if b.agents > MaxAgents {
		b.exceed(at.Field("each"), "with each.max, which defaults to 1000, "+TooManyAgents)
		return
	}
	b.payFor(declared.layer, pool, most-1)
}

// compileEach returns a generator with no blueprint yet, or nil if the entry does not say what it is for.
func (b *builder) compileEach(entry *agentsv1.AgentEntry, at *Path) *roster.Generator {
	each := entry.Each
	generator := &roster.Generator{
		Request:     each.Device,
		Max:         int(ptr.Deref(each.Max, defaultEachMax)),
		ForgetAfter: ptr.Deref(each.ForgetAfter, metav1.Duration{Duration: defaultForgetAfter}).Duration,
		Overrides:   map[string]roster.Blueprint{},
	}
	if generator.Max < 1 || generator.Max > MaxAgents {
		b.Add(at.Field("each").Field("max"), "must be from 1 to 100,000")
		generator.Max = 1
	}
	if generator.ForgetAfter <= 0 {
		b.Add(at.Field("each").Field("forgetAfter"), "must be more than 0, such as 10m")
	}
	if (each.Node == nil) == (each.Device == "") {
		b.Add(at.Field("each"), "must have either node, such as node: {} for every node, or device, with the name of one of the entry's devices")
		return nil
	}
	variable := idVariable
	if each.Node != nil {
		variable = nodeVariable
		generator.Nodes = b.compileNodeSelector(each.Node, at.Field("each").Field("node"))
	}
	generator.Pattern, _ = parsePattern(entry.Name) // it has no variable if the name is no pattern
	if !b.checkPattern(generator.Pattern, variable, at.Field("name")) {
		return nil
	}
	return generator
}

func (b *builder) compileNodeSelector(given *metav1.LabelSelector, at *Path) labels.Selector {
	if len(given.MatchLabels)+len(given.MatchExpressions) > MaxParams {
		b.exceed(at, "is over the limit of 2,000 requirements")
		return labels.Nothing()
	}
	selector, err := metav1.LabelSelectorAsSelector(given)
	if err != nil {
		b.Add(at, err.Error())
		return labels.Nothing()
	}
	return selector
}

// sampleMember has each variable's name for its value.
func sampleMember(generator *roster.Generator) member {
	variable := generator.Pattern.Variable
	sample := member{Name: generator.Pattern.Name(variable), InName: variable}
	if variable == nodeVariable {
		sample.Node = variable
	} else {
		sample.ID = variable
	}
	return sample
}

// checkEachDevice is for the request by which devices are found. That happens before there is an agent, so nothing in the search can depend on one.
func (b *builder) checkEachDevice(declared declaredAgent) {
	name := declared.generator.Request
	if name == "" {
		return
	}
	top := declared.layer
	i := indexOfDevice(top.merged.Devices, name)
	switch {
	case i < 0 && declared.isOverride:
		b.Add(top.at, "must keep the device "+text.Quote(name)+", for which the agent is generated")
		return
	case i < 0:
		b.Add(top.at.Field("each").Field("device"), text.Quote(name)+" is not the name of one of the entry's devices; add it to devices, with its label")
		return
	}
	request := top.merged.Devices[i]
	const takesOne = "cannot go with each.device, whose agents each take one device; leave it out"
	if ptr.Deref(request.Optional, false) {
		b.Add(top.originOfDevice(name, "optional"), takesOne)
	}
	if ptr.Deref(request.All, false) {
		b.Add(top.originOfDevice(name, "all"), takesOne)
	}
	request.Path = nil
	search := agentsv1.AgentFields{NodeSelector: top.merged.NodeSelector, NodeAffinity: top.merged.NodeAffinity, Devices: []agentsv1.Device{request}}
	if !declared.isOverride && needsHaveTemplate(&search) {
		b.Add(top.at.Field("each").Field("device"), "finds devices by that request, nodeSelector and nodeAffinity, so those cannot have ${...}")
	}
}

func newBlueprint(pool *roster.Pool, declared declaredAgent, sample *roster.Agent) roster.Blueprint {
	return roster.Blueprint{Sample: sample, Compile: func(source member, node *corev1.Node) (*roster.Agent, string) {
		problem := &firstProblem{root: declared.layer}
		b := newBuilder(problem)
		b.sharesLayers = true
		b.sourceNode = node
		generated := declared
		generated.member = source
		agent := b.compileAgent(pool, generated)
		b.compileAnyway(queuedAgent{generated, agent, pool})
		return agent, problem.text
	}}
}

// firstProblem names a field as the agent has it, since the reader may not know where it was written.
type firstProblem struct {
	ignoredProblems
	root *layer
	text string
}

func (p *firstProblem) Add(at *Path, message string) {
	steps := at.Steps()
	for layer := p.root; layer != nil; layer = layer.parent {
		if at.Under(layer.at) {
			steps = steps[len(layer.at.Steps()):]
			break
		}
	}
	var field *Path
	for _, step := range steps {
		field = &Path{field, step}
	}
	p.text = cmp.Or(p.text, field.String()+" ("+message+")")
}

// addOverride gives a generator the sample that has been compiled for an override. That is nil if it is too large.
func addOverride(pool *roster.Pool, declared declaredAgent, sample *roster.Agent) {
	if sample != nil {
		declared.generator.Overrides[declared.member.Name] = newBlueprint(pool, declared, sample)
	}
}
