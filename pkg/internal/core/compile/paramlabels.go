package compile

import (
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// paramLayers is an agent's params and nodeParams.
type paramLayers struct{ params, nodeParams *paramLayer }

// paramLabelSet is the label keys, before substitution, of the nodeParams that have no default in params.
type paramLabelSet struct {
	keys []string
	// perAgent is set if a key has ${...}, and so may differ from agent to agent.
	perAgent bool
}

type needsAndParamLabels struct {
	needs  *roster.Needs
	labels *paramLabelSet
}

// paramLabelCache lets agents that inherit the same nodeParams share the work, and their Needs.
type paramLabelCache struct {
	sets  map[paramLayers]*paramLabelSet
	needs map[needsAndParamLabels]*roster.Needs
}

func newParamLabelCache() paramLabelCache {
	return paramLabelCache{
		sets:  map[paramLayers]*paramLabelSet{},
		needs: map[needsAndParamLabels]*roster.Needs{},
	}
}

// withParamLabels returns needs that also ask for the labels of the agent's nodeParams that have no default.
// They add no weight, since that would refuse rosters that a release has accepted. The limits on params bound them for each agent.
func (b *builder) withParamLabels(needs *roster.Needs, declared declaredAgent) *roster.Needs {
	if declared.layer.nodeParams == nil {
		return needs
	}
	labels := b.paramLabelSet(paramLayers{declared.layer.params, declared.layer.nodeParams})
	if len(labels.keys) == 0 {
		return needs
	}
	cacheKey := needsAndParamLabels{needs, labels}
	if cached := b.paramLabels.needs[cacheKey]; cached != nil {
		return cached
	}
	keys := make([]string, len(labels.keys))
	for i, template := range labels.keys {
		keys[i], _ = substitute(template, declared.member) // checkParams has reported what cannot be substituted
	}
	extended := needs.WithParamLabels(keys)
	if !labels.perAgent {
		b.paramLabels.needs[cacheKey] = extended
	}
	return extended
}

func (b *builder) paramLabelSet(layers paramLayers) *paramLabelSet {
	set := b.paramLabels.sets[layers]
	if set != nil {
		return set
	}
	if layers.params != nil && !layers.params.namesAnyOf(layers.nodeParams) {
		set = b.paramLabelSet(paramLayers{layers.params.parent, layers.nodeParams})
	} else {
		set = findParamLabels(layers)
	}
	b.paramLabels.sets[layers] = set
	return set
}

func findParamLabels(layers paramLayers) *paramLabelSet {
	set := &paramLabelSet{}
	for name, key := range layers.nodeParams.templates() {
		if !layers.params.has(name) {
			set.keys = append(set.keys, key)
			set.perAgent = set.perAgent || strings.Contains(key, "${")
		}
	}
	return set
}

// namesAnyOf reports whether the layer itself sets or clears a name that the other has.
func (l *paramLayer) namesAnyOf(other *paramLayer) bool {
	return slices.ContainsFunc(l.changedNames(), other.has)
}
