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

type sharedNeedsAndParamLabels struct {
	needs  *shared[roster.Needs]
	labels *paramLabelSet
}

// paramLabelCache lets agents that inherit the same nodeParams share the work, and their Needs.
type paramLabelCache struct {
	sets  map[paramLayers]*paramLabelSet
	needs map[needsAndParamLabels]*roster.Needs
	// isPaidFor has the pairs that will come to the same Needs for every agent.
	isPaidFor map[sharedNeedsAndParamLabels]bool
}

func newParamLabelCache() paramLabelCache {
	return paramLabelCache{
		sets:      map[paramLayers]*paramLabelSet{},
		needs:     map[needsAndParamLabels]*roster.Needs{},
		isPaidFor: map[sharedNeedsAndParamLabels]bool{},
	}
}

// payForParamLabels spends what withParamLabels will take for an agent whose needs have been paid for.
// hasOwnNeeds is set if no other agent can share those.
func (b *builder) payForParamLabels(top *layer, hasOwnNeeds bool) {
	if top.nodeParams == nil {
		return
	}
	labels := b.paramLabelSet(paramLayers{top.params, top.nodeParams})
	pair := sharedNeedsAndParamLabels{top.needs, labels}
	if len(labels.keys) == 0 || b.paramLabels.isPaidFor[pair] {
		return
	}
	b.spend(weigh(labels.keys...), top.nodeParams.at)
	if top.needs.isSameForAll && !labels.perAgent && !hasOwnNeeds {
		b.paramLabels.isPaidFor[pair] = true
	}
}

// withParamLabels returns needs that also ask for the labels of the agent's nodeParams that have no default.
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
