package compile

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A param or a nodeParam is computed if it has more than ${name} and ${index}. Each agent's are tried
// when it is compiled, since a sum may fail for one index. A param that then needs the node is a formula.

// computedParam is one of a layer's own.
type computedParam struct {
	layer *paramLayer
	name  string
}

func (p computedParam) template() template { return p.layer.computed[p.name] }

// computedInForce yields them layer by layer, and in each by name.
func (l *paramLayer) computedInForce() iter.Seq[computedParam] {
	return func(yield func(computedParam) bool) {
		for layer := l; layer.weighComputed() > 0; layer = layer.parent {
			for _, name := range layer.computedNames {
				if l.layerOf(name) == layer && !yield(computedParam{layer, name}) {
					return
				}
			}
		}
	}
}

func (l *paramLayer) weighComputed() int {
	if l == nil {
		return 0
	}
	return l.computedWeight
}

// withFormulas tries an agent's computed params, and returns needs that also ask for a node on which its formulas can be worked out.
func (b *builder) withFormulas(needs *roster.Needs, declared declaredAgent) *roster.Needs {
	layers := paramLayers{declared.layer.params, declared.layer.nodeParams}
	for param := range layers.nodeParams.computedInForce() {
		b.tryComputed(param, &scope{member: declared.member, params: layers})
	}
	s := layers.scopeOfParam(declared.member)
	for param := range layers.params.computedInForce() {
		b.tryComputed(param, &s)
		if s.namingWeight > maxNamingWeight {
			return needs
		}
	}
	if s.namedBytes > 0 {
		b.checkParamsSize(declared, s.namedBytes)
	}
	if s.nodeUses == 0 {
		return needs
	}
	f := formulas{layers, declared.member}
	key := needsAndFormulas{needs, f.hash()}
	if b.formulaNeeds[key] == nil {
		b.formulaNeeds[key] = needs.WithFormulas(f, key.hash)
	}
	return b.formulaNeeds[key]
}

type needsAndFormulas struct {
	needs *roster.Needs
	hash  string
}

// tryComputed reports a field only for the first agent for which it fails.
func (b *builder) tryComputed(param computedParam, s *scope) {
	_, err := s.fill(param.template())
	if err == nil || b.computedReported.Has(param) || b.Full() {
		return
	}
	b.computedReported.Insert(param)
	message := err.Error()
	if errors.Is(err, errNoIndex) {
		message = noIndexMessage(s.member.Name)
	} else if s.member.Index != "" {
		message += " (for " + s.member.Name + ")"
	}
	b.Add(param.layer.at.Field(param.name), message)
}

// formulas implements roster.Formulas.
type formulas struct {
	layers paramLayers
	member member
}

// all yields each with its name.
func (f formulas) all() iter.Seq2[string, template] {
	return func(yield func(string, template) bool) {
		for param := range f.layers.params.computedInForce() {
			s := f.layers.scopeOfParam(f.member)
			_, _ = s.fill(param.template()) // a roster in which this fails is refused
			if s.nodeUses > 0 && !yield(param.name, param.template()) {
				return
			}
		}
	}
}

func (f formulas) Names() []string { return slices.Sorted(maps.Keys(maps.Collect(f.all()))) }

func (f formulas) On(node *corev1.Node) (map[string]string, error) {
	values := map[string]string{}
	for param := range f.layers.params.computedInForce() {
		s := f.layers.scopeOfParam(f.member)
		s.node = node
		value, err := s.fill(param.template())
		if err != nil {
			return nil, fmt.Errorf("a value for the param %s (that %w)", param.name, err)
		}
		if s.nodeUses > 0 {
			values[param.name] = value
		}
	}
	return values, nil
}

// hash is equal for agents whose formulas come to the same on every node, so that they can share their needs.
func (f formulas) hash() string {
	var parts []string
	for name, parsed := range f.all() {
		parts = append(parts, name, f.layers.params.layerOf(name).own[name])
		for _, p := range parsed {
			names := []string{p.inside}
			if p.sum != nil {
				names = append(names, p.sum.Names()...)
			}
			for _, variable := range names {
				parts = append(parts, f.meaningOf(variable))
			}
		}
	}
	return roster.Digest(parts)
}

// meaningOf returns what a variable stands for, as far as that differs from agent to agent.
// A param that depends on the node is a formula itself, and so is in the hash by itself.
func (f formulas) meaningOf(variable string) string {
	withoutNode := &scope{member: f.member, params: f.layers, mayUseParams: true}
	if isBuiltIn(variable) || !f.layers.nodeParams.has(variable) {
		value, _ := withoutNode.lookUp(variable) // it is empty for one that comes from the node
		return value
	}
	label, _ := f.layers.nodeParams.valueOf(variable, f.member)
	if !f.layers.params.has(variable) {
		return label
	}
	fallback, _ := withoutNode.defaultOf(variable)
	return label + "=" + fallback
}
