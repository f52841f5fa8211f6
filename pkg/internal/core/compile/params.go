package compile

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// paramLayer is one layer's params or nodeParams on top of what it inherits. Unlike the other fields they are merged
// on demand, since a copy for each agent would take gigabytes at the limits. A nil paramLayer is empty.
type paramLayer struct {
	parent *paramLayer
	// cleared names the parent's that are unset.
	cleared sets.Set[string]
	own     map[string]string
	at      *Path
	// extent is that of the merged map.
	extent extent
	// computed has those of own that have more than ${name} and ${index}, and computedNames their names in order.
	computed      map[string]template
	computedNames []string
	// computedWeight estimates the work on those, and on the inherited ones, for one agent.
	computedWeight int
}

func (l *paramLayer) size() extent {
	if l == nil {
		return extent{}
	}
	return l.extent
}

// layerOf returns the layer whose value for a name is in force, or nil.
func (l *paramLayer) layerOf(name string) *paramLayer {
	for ; l != nil; l = l.parent {
		if _, found := l.own[name]; found {
			return l
		}
		if l.cleared.Has(name) {
			return nil
		}
	}
	return nil
}

func (l *paramLayer) has(name string) bool { return l.layerOf(name) != nil }

// changedNames returns those that the layer itself sets or clears.
func (l *paramLayer) changedNames() []string {
	return slices.AppendSeq(l.cleared.UnsortedList(), maps.Keys(l.own))
}

func (l *paramLayer) changes() int { return len(l.cleared) + len(l.own) }

// templates returns the merged map, before substitution.
func (l *paramLayer) templates() map[string]string {
	if l == nil {
		return map[string]string{}
	}
	merged := l.parent.templates()
	for name := range l.cleared {
		delete(merged, name)
	}
	maps.Copy(merged, l.own)
	return merged
}

// For implements roster.Templates for the nodeParams.
func (l *paramLayer) For(agent member) map[string]string {
	merged := l.templates()
	for name, written := range merged {
		if !isTemplate(written) {
			continue
		}
		if value, err := l.valueOf(name, agent); err == nil {
			merged[name] = value
		}
	}
	return merged
}

// valueOf is for a name that the layer has. It fails for a value that depends on the node, or names a param.
func (l *paramLayer) valueOf(name string, agent member) (string, error) {
	layer := l.layerOf(name)
	if parsed, isComputed := layer.computed[name]; isComputed {
		return (&scope{member: agent}).fill(parsed)
	}
	return substitute(layer.own[name], agent)
}

// pathOfIndex finds a value in force that uses ${index}.
func (l *paramLayer) pathOfIndex() *Path {
	for candidate := l; candidate != nil; candidate = candidate.parent {
		for _, name := range slices.Sorted(maps.Keys(candidate.own)) {
			if size, _, _ := measure(name, candidate.own[name]); size.indexes > 0 && l.layerOf(name) == candidate {
				return candidate.at.Field(name)
			}
		}
	}
	return l.at
}

// addParamLayer validates the params or nodeParams of a layer, as field says, and puts them on top of parent.
func (b *builder) addParamLayer(parent *paramLayer, field string, own map[string]string, of *layer) *paramLayer {
	keys, clearsAll := clearedKeys(of.own, field)
	if clearsAll {
		parent = nil
	}
	var cleared sets.Set[string]
	for _, name := range keys {
		if _, isGiven := own[name]; isGiven {
			continue
		}
		if cleared == nil {
			cleared = sets.New[string]()
		}
		cleared.Insert(name)
	}
	if len(own)+len(cleared) == 0 {
		return parent
	}
	next := &paramLayer{parent: parent, cleared: cleared, own: own, at: of.at.Field(field), extent: parent.size(), computedWeight: parent.weighComputed()}
	if len(own)+len(nullKeys(of.own, field)) > MaxParams {
		b.exceed(next.at, tooManyParamsMessage)
		return nil
	}
	names := next.changedNames()
	slices.Sort(names)
	for _, name := range names {
		if inherited := parent.layerOf(name); inherited != nil {
			size, _, _ := measure(name, inherited.own[name])
			next.extent = next.extent.plus(-1, size)
		}
		written, isGiven := own[name]
		if !isGiven {
			continue
		}
		size, parsed, err := measure(name, written)
		next.extent = next.extent.plus(1, size)
		if !parsed.isPlain() {
			next.addComputed(name, parsed)
		}
		switch {
		case !isKeyName(name):
			b.Add(next.at.Field(name), keyNameMessage)
		case err != nil:
			b.Add(next.at.Field(name), err.Error())
		case field == "nodeParams" && !isLabelKeyTemplate(parsed):
			b.Add(next.at.Field(name), text.Quote(written)+labelKeyMessage)
		}
	}
	return next
}

func (l *paramLayer) addComputed(name string, parsed template) {
	if l.computed == nil {
		l.computed = map[string]template{}
	}
	l.computed[name] = parsed
	l.computedNames = append(l.computedNames, name)
	l.computedWeight += weigh(l.own[name]) + weightOfValue*len(parsed)
}

func isLabelKeyTemplate(parsed template) bool {
	var sample strings.Builder
	for _, p := range parsed {
		sample.WriteString(p.literal)
		if p.inside != "" {
			sample.WriteString(standIn)
		}
	}
	return len(validation.IsQualifiedName(sample.String())) == 0
}

// checkParams applies the rules that depend on the agent's name.
func (b *builder) checkParams(declared declaredAgent) {
	top := declared.layer
	agent := declared.member
	for _, params := range []*paramLayer{top.params, top.nodeParams} {
		if agent.Index == "" && params.size().indexes > 0 && !b.indexReported[params] {
			b.indexReported[params] = true
			b.Add(params.pathOfIndex(), noIndexMessage(agent.Name))
		}
	}
	b.checkParamsSize(declared, 0)
}

// checkParamsSize takes the bytes that the agent's params get from naming each other.
func (b *builder) checkParamsSize(declared declaredAgent, namedBytes int) {
	top := declared.layer
	agent := declared.member
	switch total := top.params.size().plus(1, top.nodeParams.size()); {
	case total.bytes(agent)+namedBytes > MaxParamBytes:
		b.exceed(top.at.Field("params"), "the params of "+text.Clip(agent.Name)+" are over the limit of 32 KiB; put large values in a ConfigMap and name its key")
	case total.entries > MaxParams:
		b.exceed(top.at.Field("params"), tooManyParamsMessage)
	}
}

func noIndexMessage(agent string) string {
	return "uses ${index}, but " + text.Clip(agent) + " belongs to no range; give that agent its own value, or use ${name}"
}

// isKeyName reports whether name can follow one of the annotation prefixes.
func isKeyName(name string) bool {
	return !strings.Contains(name, "/") && len(validation.IsQualifiedName(name)) == 0
}

const (
	tooManyParamsMessage = "is over the limit of 2,000 params an agent; put them in a ConfigMap and name its key"
	keyNameMessage       = "the name must fit an annotation key: at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
	labelValueMessage    = " is not a label value: at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
	labelKeyMessage      = " is not a label key, such as rs232 or example.com/port"
)
