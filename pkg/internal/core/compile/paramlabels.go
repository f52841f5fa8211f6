package compile

import (
	"crypto/sha256"
	"encoding/binary"
	"iter"
	"strconv"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A nodeParam that has no default in params makes its label a need. Those labels add no weight, since that would
// refuse rosters that a release has accepted. So the work on them must be in proportion to the text, not to the agents.

// paramLayers is an agent's params and nodeParams.
type paramLayers struct{ params, nodeParams *paramLayer }

// labelOf returns the label key, before substitution, that the layers need for a name. It is empty if they need none.
func (l paramLayers) labelOf(name string) string {
	layer := l.nodeParams.layerOf(name)
	if layer == nil || l.params.has(name) {
		return ""
	}
	return layer.own[name]
}

// labelsOf yields the label keys that an agent needs, in no order.
func (l paramLayers) labelsOf(agent member) iter.Seq[string] {
	return func(yield func(string) bool) {
		for layer := l.nodeParams; layer != nil; layer = layer.parent {
			for name := range layer.own {
				if l.nodeParams.layerOf(name) != layer || l.params.has(name) {
					continue
				}
				key, _ := layer.valueOf(name, agent) // checkParams has reported what cannot be substituted
				if !yield(key) {
					return
				}
			}
		}
	}
}

// withoutSmallerLayer takes the top off the params or the nodeParams, and returns the layer that it has taken.
// An agent's own layer thus never costs more than its own text, however much it inherits.
func (l paramLayers) withoutSmallerLayer() (rest paramLayers, taken *paramLayer) {
	if l.params != nil && l.params.changes() <= l.nodeParams.changes() {
		return paramLayers{l.params.parent, l.nodeParams}, l.params
	}
	return paramLayers{l.params, l.nodeParams.parent}, l.nodeParams
}

// labelSummary stands for some label keys before substitution. Keys can be added and taken away in any order.
type labelSummary struct {
	// templates counts those of the keys that have ${...}, and so may differ from agent to agent.
	keys, templates int
	hashSum         uint64
}

// plus adds a key if sign is 1, and takes it away if sign is -1. An empty key changes nothing.
func (s labelSummary) plus(sign int, key string) labelSummary {
	if key == "" {
		return s
	}
	hash := sha256.Sum256([]byte(key))
	s.keys += sign
	s.hashSum += uint64(sign) * binary.BigEndian.Uint64(hash[:])
	if isTemplate(key) {
		s.templates += sign
	}
	return s
}

type needsAndParamLabels struct {
	needs  *roster.Needs
	labels labelSummary
}

// paramLabelCache lets agents that inherit the same nodeParams share the work, and their Needs.
type paramLabelCache struct {
	summaries map[paramLayers]labelSummary
	needs     map[needsAndParamLabels]*roster.Needs
}

func newParamLabelCache() paramLabelCache {
	return paramLabelCache{
		summaries: map[paramLayers]labelSummary{},
		needs:     map[needsAndParamLabels]*roster.Needs{},
	}
}

// withParamLabels returns needs that also ask for the labels of the agent's nodeParams that have no default.
func (b *builder) withParamLabels(needs *roster.Needs, declared declaredAgent) *roster.Needs {
	layers := paramLayers{declared.layer.params, declared.layer.nodeParams}
	summary := b.paramLabels.summarize(layers)
	if summary.keys == 0 {
		return needs
	}
	agent := declared.member
	hash := strconv.FormatUint(summary.hashSum, 16)
	if summary.templates > 0 {
		return needs.WithParamLabels(layers.labelsOf(agent), hash+"/"+agent.Name+"/"+agent.Index+"/"+agent.Node+"/"+agent.ID)
	}
	cacheKey := needsAndParamLabels{needs, summary}
	if b.paramLabels.needs[cacheKey] == nil {
		b.paramLabels.needs[cacheKey] = needs.WithParamLabels(layers.labelsOf(agent), hash)
	}
	return b.paramLabels.needs[cacheKey]
}

func (c paramLabelCache) summarize(layers paramLayers) labelSummary {
	if layers.nodeParams == nil {
		return labelSummary{}
	}
	if summary, isKnown := c.summaries[layers]; isKnown {
		return summary
	}
	rest, taken := layers.withoutSmallerLayer()
	summary := c.summarize(rest)
	for _, name := range taken.changedNames() {
		summary = summary.plus(-1, rest.labelOf(name))
		summary = summary.plus(1, layers.labelOf(name))
	}
	c.summaries[layers] = summary
	return summary
}
