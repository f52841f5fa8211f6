package compile

import (
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// builder is one run of the compiler. It reports problems, and keeps the work within the limits.
type builder struct {
	Problems
	// agents counts the agents, weight the bytes spent on them, and failures the problems with their values.
	agents, weight, failures int
	indexReported            map[*paramLayer]bool
	computedReported         sets.Set[computedParam]
	// queued agents have no Needs and no Overrides until compileQueued.
	queued      []queuedAgent
	paramLabels paramLabelCache
	// formulaNeeds lets agents with the same formulas share their Needs, and templates saves parsing a text for each agent.
	formulaNeeds map[needsAndFormulas]*roster.Needs
	templates    map[string]template
	// namingWeights remembers the answers of weighNaming.
	namingWeights map[paramLayers]int
	// sourceNode is that of the generated agent that is being compiled, if it is known.
	sourceNode *corev1.Node
	// renames has yet to be checked.
	renames []rename
	// excess is the first limit that was passed, or nil. Nothing more is compiled after that.
	excess     *Excess
	hasProblem bool

	// onlyWeighs is set if no agent is to be compiled, so that none need be kept.
	onlyWeighs bool
	// maxAgentWeight, unless it is 0, bounds one agent's needs, and its overrides.
	maxAgentWeight int
	// sharesLayers is set if other builders have the layers that this one inherits, and must find their mistakes again.
	sharesLayers bool
}

func newBuilder(problems Problems) *builder {
	return &builder{
		Problems:         problems,
		indexReported:    map[*paramLayer]bool{},
		computedReported: sets.New[computedParam](),
		paramLabels:      newParamLabelCache(),
		formulaNeeds:     map[needsAndFormulas]*roster.Needs{},
		templates:        map[string]template{},
		namingWeights:    map[paramLayers]int{},
	}
}

// Add reports a problem.
func (b *builder) Add(at *Path, message string) {
	b.hasProblem = true
	b.Problems.Add(at, message)
}

// exceed reports that a limit has been passed.
func (b *builder) exceed(at *Path, message string) {
	if b.excess == nil {
		b.excess = &Excess{At: at, Message: message}
	}
	b.Add(at, message)
}

func (b *builder) isOverWeight() bool { return b.weight > maxNeedsWeight }

// spend counts work on needs and overrides, and reports whether that is still within the limit.
func (b *builder) spend(weight int, at *Path) bool {
	if b.isOverWeight() {
		return false
	}
	b.weight += weight
	if b.isOverWeight() {
		b.exceed(at, tooHeavyMessage)
		return false
	}
	return true
}

// checkDNSLabel reports whether name is one.
func (b *builder) checkDNSLabel(name string, at *Path) bool {
	switch {
	case name == "":
		b.Add(at, "is required")
	case len(validation.IsDNS1123Label(name)) > 0:
		b.Add(at, text.Quote(name)+" is not a DNS label: at most 63 lower-case letters, digits or '-', with a letter or digit at each end")
	default:
		return true
	}
	return false
}

// agentCompiler substitutes and validates the needs, the overrides or the Service of one agent.
type agentCompiler struct {
	*builder
	layer *layer
	scope scope
	// failureWeight pays for finding a field's line, which is linear in its entry.
	failureWeight int
}

func (c *agentCompiler) fail(at *Path, message string) {
	c.failures++
	if c.Full() {
		return
	}
	if paid := c.spend(c.failureWeight, c.layer.at); paid {
		c.Add(at, message)
	}
}

func (c *agentCompiler) substitute(written string, at *Path) string {
	if !isTemplate(written) {
		return written
	}
	var value string
	parsed, err := c.parse(written)
	if err == nil {
		weightBefore := c.scope.namingWeight
		value, err = c.scope.fill(parsed)
		c.spend(c.scope.namingWeight-weightBefore, c.layer.at)
	}
	if errors.Is(err, errNoIndex) {
		c.fail(at, noIndexMessage(c.scope.member.Name))
	} else if err != nil {
		c.fail(at, err.Error())
	}
	return value
}

func (b *builder) parse(written string) (template, error) {
	if known, isKnown := b.templates[written]; isKnown {
		return known, nil
	}
	parsed, err := parseTemplate(written)
	if !parsed.isPlain() {
		b.templates[written] = parsed
	}
	return parsed, err
}

func (c *agentCompiler) labelValue(written string, at *Path) string {
	value := c.substitute(written, at)
	if len(validation.IsValidLabelValue(value)) > 0 {
		c.fail(at, text.Quote(value)+labelValueMessage)
	}
	return value
}

func (c *agentCompiler) checkLabelKey(key string, at *Path) {
	if len(validation.IsQualifiedName(key)) > 0 {
		c.fail(at, text.Quote(key)+labelKeyMessage)
	}
}

// mayReuse reports whether one agent's result stands for all that share its layer. One member's errors stand for the whole range.
func (b *builder) mayReuse(isSameForAll, failed bool) bool {
	if failed {
		return !b.sharesLayers
	}
	return isSameForAll
}
