package roster

import (
	"maps"
	"slices"
	"strings"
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
	needs  *Needs
	labels *paramLabelSet
}

// paramLabelCache lets agents that inherit the same nodeParams share the work, and their Needs.
type paramLabelCache struct {
	sets  map[paramLayers]*paramLabelSet
	needs map[needsAndParamLabels]*Needs
}

func newParamLabelCache() paramLabelCache {
	return paramLabelCache{sets: map[paramLayers]*paramLabelSet{}, needs: map[needsAndParamLabels]*Needs{}}
}

// withParamLabels returns needs that also ask for the labels of the agent's nodeParams that have no default.
func (b *builder) withParamLabels(needs *Needs, agent *Agent) *Needs {
	if agent.nodeParams == nil {
		return needs
	}
	labels := b.paramLabelSet(paramLayers{agent.params, agent.nodeParams})
	if len(labels.keys) == 0 {
		return needs
	}
	cacheKey := needsAndParamLabels{needs, labels}
	if shared := b.paramLabels.needs[cacheKey]; shared != nil {
		return shared
	}
	if !b.spend(weigh(labels.keys...), agent.nodeParams.at) {
		return needs
	}
	keys := make([]string, len(labels.keys))
	for i, template := range labels.keys {
		keys[i], _ = substitute(template, agent.member()) // checkParams has reported what cannot be substituted
	}
	slices.Sort(keys)
	extended := *needs
	extended.ParamLabels = slices.Compact(keys)
	extended.paramLabelsHash = "/" + Digest(extended.ParamLabels)
	if !labels.perAgent {
		b.paramLabels.needs[cacheKey] = &extended
	}
	return &extended
}

func (b *builder) paramLabelSet(layers paramLayers) *paramLabelSet {
	set := b.paramLabels.sets[layers]
	if set != nil {
		return set
	}
	if layers.params != nil && !layers.params.namesAnyOf(layers.nodeParams) {
		set = b.paramLabelSet(paramLayers{layers.params.parent, layers.nodeParams})
	} else {
		set = b.findParamLabels(layers)
	}
	b.paramLabels.sets[layers] = set
	return set
}

func (b *builder) findParamLabels(layers paramLayers) *paramLabelSet {
	set := &paramLabelSet{}
	if !b.spend(layers.nodeParams.size().entries*weightOfValue, layers.nodeParams.at) {
		return set
	}
	for name, key := range layers.nodeParams.templates() {
		if layers.params.get(name) == nil {
			set.keys = append(set.keys, key)
			set.perAgent = set.perAgent || strings.Contains(key, "${")
		}
	}
	return set
}

// namesAnyOf reports whether the layer itself sets or clears a name that the other has.
func (l *paramLayer) namesAnyOf(other *paramLayer) bool {
	for name := range maps.Keys(l.own) {
		if other.get(name) != nil {
			return true
		}
	}
	return false
}
