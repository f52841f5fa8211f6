package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// classIndex finds the classes that might fit a node from its labels. Without
// it, thousands of agents pinned to thousands of nodes would cost their product.
type classIndex struct {
	byFact map[fact][]*class
	// rest is the classes for which no fact is necessary.
	rest []*class
}

// fact is something true of a node: it has a label with a value, it has a
// label whose id is the value, or it has the name.
type fact struct{ key, value string }

const (
	nameFact = "\x00name"
	idFact   = "\x00id"
)

func newClassIndex(classes []*class) classIndex {
	options := make([][][]fact, len(classes))
	demand := map[fact]int{}
	for i, c := range classes {
		options[i] = necessaryFacts(c)
		for _, f := range slices.Concat(options[i]...) {
			demand[f]++
		}
	}
	// The facts that the fewest classes ask for are the best guess at the rarest.
	cost := func(facts []fact) (sum int) {
		for _, f := range facts {
			sum += demand[f]
		}
		return sum
	}
	index := classIndex{byFact: map[fact][]*class{}}
	for i, c := range classes {
		if len(options[i]) == 0 {
			index.rest = append(index.rest, c)
			continue
		}
		for _, f := range slices.MinFunc(options[i], func(a, b []fact) int { return cmp.Compare(cost(a), cost(b)) }) {
			index.byFact[f] = append(index.byFact[f], c)
		}
	}
	return index
}

// necessaryFacts returns lists of facts. A node that fits c has one from each list.
func necessaryFacts(c *class) [][]fact {
	if c.needs.IsUnmeetable() {
		return [][]fact{nil}
	}
	if node := c.needs.StartsOn(); node != "" {
		return [][]fact{{{nameFact, node}}}
	}
	var lists [][]fact
	for _, key := range slices.Sorted(maps.Keys(c.needs.NodeSelector)) {
		lists = append(lists, []fact{{key, c.needs.NodeSelector[key]}})
	}
	for _, d := range c.required {
		if exact(d.Values) && exact([]string{d.Label}) {
			lists = append(lists, factsOf(d.Label, d.Values))
		}
		if exact(d.IDs) {
			lists = append(lists, factsOf(idFact, d.IDs))
		} else if exact([]string{d.Label}) {
			lists = append(lists, []fact{{idFact, roster.DeviceID(d.Label)}})
		}
	}
	if a := c.needs.NodeAffinity; a != nil && a.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		if facts := affinityFacts(a.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms); facts != nil {
			lists = append(lists, facts)
		}
	}
	for _, selector := range c.within {
		if facts := affinityFacts(selector.NodeSelectorTerms); facts != nil {
			lists = append(lists, facts)
		}
	}
	return lists
}

func affinityFacts(terms []corev1.NodeSelectorTerm) []fact {
	isIn := func(r corev1.NodeSelectorRequirement) bool { return r.Operator == corev1.NodeSelectorOpIn }
	var facts []fact
	for _, term := range terms {
		if i := slices.IndexFunc(term.MatchFields, isIn); i >= 0 && term.MatchFields[i].Key == metav1.ObjectNameField {
			facts = append(facts, factsOf(nameFact, term.MatchFields[i].Values)...)
		} else if i := slices.IndexFunc(term.MatchExpressions, isIn); i >= 0 {
			facts = append(facts, factsOf(term.MatchExpressions[i].Key, term.MatchExpressions[i].Values)...)
		} else {
			return nil
		}
	}
	return facts
}

func exact(patterns []string) bool {
	return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(p string) bool { return strings.Contains(p, "*") })
}

func factsOf(key string, values []string) []fact {
	facts := make([]fact, len(values))
	for i, value := range values {
		facts[i] = fact{key, value}
	}
	return facts
}

// candidates returns, by id, at least the classes that fit node.
func (x classIndex) candidates(node *corev1.Node) []*class {
	found := slices.Concat(x.rest, x.byFact[fact{nameFact, node.Name}])
	for key, value := range node.Labels {
		found = append(found, x.byFact[fact{key, value}]...)
		found = append(found, x.byFact[fact{idFact, roster.DeviceID(key)}]...)
	}
	slices.SortFunc(found, func(a, b *class) int { return a.id - b.id })
	return slices.Compact(found)
}
