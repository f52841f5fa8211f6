package compile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// A text may name one of the agent's params, which may name others in turn.

// namingError is about all of the params that lead to it, so it is not worded as one's mistake inside another's.
type namingError string

func (e namingError) Error() string { return string(e) }

// lookUpParam is for a name that is neither built in nor a nodeParam. Its error is a clause.
func (s *scope) lookUpParam(name string) (string, error) {
	switch {
	case !s.params.params.has(name):
		return "", fmt.Errorf("%s is none of name, index, node, id, node.cpu, node.memory and the agent's params and nodeParams; %s", text.Quote(name), escapeAdvice)
	case !s.mayUseParams:
		return "", fmt.Errorf("%s is a param, which may not stand here", name)
	}
	value, err := s.fillParam(name)
	if len(s.naming) == 0 {
		s.namedBytes += len(value)
	}
	return value, err
}

// fillParam works out the value that params has for a name.
func (s *scope) fillParam(name string) (string, error) {
	if first := slices.Index(s.naming, name); first >= 0 {
		return "", namingError("params name each other in a cycle: " + strings.Join(s.naming[first:], " names ") + " names " + name)
	}
	if len(s.naming) == maxNamingDepth {
		return "", namingError(fmt.Sprintf("params that name each other are over the limit of %d levels", maxNamingDepth))
	}
	layer := s.params.params.layerOf(name)
	s.namingWeight += weigh(layer.own[name])
	if s.namingWeight > maxNamingWeight {
		return "", errTooMuchNaming
	}
	s.naming = append(s.naming, name)
	value, err := s.fillOwn(layer, name)
	s.naming = s.naming[:len(s.naming)-1]
	s.namingWeight += max(len(value)-len(layer.own[name]), 0)

	var aboutAll namingError
	switch {
	case errors.As(err, &aboutAll):
		return "", aboutAll
	case err != nil:
		return "", fmt.Errorf("the param %s %w", name, err)
	}
	return value, nil
}

const errTooMuchNaming namingError = "the params that an agent's texts name are over the limit of 128 KiB in all"

func (s *scope) fillOwn(layer *paramLayer, name string) (string, error) {
	if parsed, isComputed := layer.computed[name]; isComputed {
		return s.fill(parsed)
	}
	return substitute(layer.own[name], s.member)
}

// defaultOf returns the value that a nodeParam has on a node without its label.
func (s *scope) defaultOf(name string) (string, error) {
	mayUseNode := s.mayUseNode
	s.mayUseNode = false
	defer func() { s.mayUseNode = mayUseNode }()
	return s.fillParam(name)
}

// scopeOfParam is for one of the agent's params. The node is not known in it.
func (l paramLayers) scopeOfParam(agent member) scope {
	return scope{member: agent, params: l, mayUseNode: true, mayUseParams: true}
}

// For implements roster.Templates for the params.
func (l paramLayers) For(agent member) map[string]string {
	merged := l.params.templates()
	for name, written := range merged {
		if !isTemplate(written) {
			continue
		}
		withoutNode := scope{member: agent, params: l, mayUseParams: true}
		if value, err := withoutNode.fillOwn(l.params.layerOf(name), name); err == nil {
			merged[name] = value
		}
	}
	return merged
}

// weighNaming estimates the work on the params that one agent's params name. It is about the same for all agents of those layers.
func (b *builder) weighNaming(layers paramLayers) int {
	if weight, isKnown := b.namingWeights[layers]; isKnown || b.isOverWeight() {
		return weight
	}
	s := layers.scopeOfParam(member{Name: "name", Index: standIn, Node: standIn, ID: standIn})
	for param := range layers.params.computedInForce() {
		_, _ = s.fill(param.template()) // each agent's own try reports the mistakes
	}
	weight := min(s.namingWeight, maxNamingWeight)
	// An override has layers of its own, which are not asked about again.
	if len(b.namingWeights) < manyEntries {
		b.namingWeights[layers] = weight
	}
	return weight
}
