package compile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/arithmetic"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// The built-in variables, which win over nodeParams.
const (
	nameVariable   = "name"
	indexVariable  = "index"
	nodeVariable   = "node"
	idVariable     = "id"
	cpuVariable    = "node.cpu"
	memoryVariable = "node.memory"
)

func isBuiltIn(name string) bool {
	return slices.Contains([]string{nameVariable, indexVariable, nodeVariable, idVariable, cpuVariable, memoryVariable}, name)
}

var errNoIndex = errors.New("uses ${index}, but the agent belongs to no range")

// standIn is the value of whatever depends on a node that is not known.
const standIn = "1"

// scope says what the variables stand for in one field of one agent.
type scope struct {
	member member
	params paramLayers
	// mayUseNode is set for a field that may be worked out from the node. That is nil while it is not known.
	mayUseNode bool
	node       *corev1.Node
	// nodeUses counts the variables that have come from the node, or would have.
	nodeUses int

	// mayUseParams is set for a field that may name the agent's params. The rest is for naming.go.
	mayUseParams bool
	// naming is the params that are being worked out, the outermost first.
	naming []string
	// namedBytes is how much longer params have made the texts, and namingWeight estimates the work on them.
	namedBytes, namingWeight int
}

// fill returns an error that goes on from a field's path.
func (s *scope) fill(parsed template) (string, error) {
	var out strings.Builder
	for _, p := range parsed {
		out.WriteString(p.literal)
		if p.inside == "" {
			continue
		}
		value, err := s.valueOf(p)
		if err != nil {
			return "", p.errorOf(err)
		}
		out.WriteString(value)
	}
	return out.String(), nil
}

func (s *scope) valueOf(p piece) (string, error) {
	if p.sum == nil || s.params.nodeParams.has(p.inside) || s.params.params.has(p.inside) {
		return s.lookUp(p.inside)
	}
	usesBefore := s.nodeUses
	values := map[string]string{}
	for _, name := range p.sum.Names() {
		if p.inside != name && strings.Contains(name, ".") && !isBuiltIn(name) {
			return "", fmt.Errorf("%s is neither a whole number, node.cpu nor node.memory; a name with - or . may only stand alone", text.Quote(name))
		}
		if name == nameVariable || name == nodeVariable || name == idVariable {
			return "", fmt.Errorf("%s is text, and may only stand alone", name)
		}
		var err error
		if values[name], err = s.lookUp(name); err != nil {
			return "", err
		}
	}
	if s.nodeUses > usesBefore && s.node == nil {
		return standIn, nil
	}
	number, err := p.sum.Evaluate(func(name string) (int64, error) { return arithmetic.Number(values[name]) })
	return strconv.FormatInt(number, 10), err
}

// lookUp returns an error that is a clause.
func (s *scope) lookUp(name string) (string, error) {
	switch {
	case name == nameVariable:
		return s.member.Name, nil
	case name == indexVariable && s.member.Index == "":
		return "", errNoIndex
	case name == indexVariable:
		return s.member.Index, nil
	case name == idVariable && s.member.ID == "":
		return "", errors.New("only an agent of each.device has an id")
	case name == idVariable:
		return s.member.ID, nil
	case name == nodeVariable && s.member.Node != "":
		return s.member.Node, nil
	case !isBuiltIn(name) && !s.params.nodeParams.has(name):
		return s.lookUpParam(name)
	case !s.mayUseNode:
		return "", fmt.Errorf("%s depends on the node, so it may only stand in params, and with each.node in resources", name)
	}
	s.nodeUses++
	if !isBuiltIn(name) {
		return s.lookUpNodeParam(name)
	}
	switch {
	case s.node == nil:
		return standIn, nil
	case name == cpuVariable:
		return s.allocatable(corev1.ResourceCPU, s.node.Status.Allocatable.Cpu().MilliValue())
	case name == memoryVariable:
		return s.allocatable(corev1.ResourceMemory, s.node.Status.Allocatable.Memory().Value()>>20)
	}
	return s.node.Name, nil
}

func (s *scope) allocatable(resource corev1.ResourceName, amount int64) (string, error) {
	if _, isReported := s.node.Status.Allocatable[resource]; !isReported {
		return "", fmt.Errorf("the node reports no allocatable %s", resource)
	}
	return strconv.FormatInt(amount, 10), nil
}

func (s *scope) lookUpNodeParam(name string) (string, error) {
	label, _ := s.params.nodeParams.valueOf(name, s.member) // checkParams reports what cannot be substituted
	fallback, hasDefault := "", s.params.params.has(name)
	if hasDefault {
		var err error
		if fallback, err = s.defaultOf(name); err != nil || len(fallback) > validation.LabelValueMaxLength {
			return "", fmt.Errorf("the default of %s must be no longer than a label's value, and must not depend on the node", name)
		}
	}
	if s.node == nil {
		return standIn, nil
	}
	if value, found := s.node.Labels[label]; found {
		return value, nil
	}
	if !hasDefault {
		return "", fmt.Errorf("the node has no label %s", label)
	}
	return fallback, nil
}
