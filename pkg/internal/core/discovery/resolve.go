package discovery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// resolution is what becomes of one name, before any limit.
type resolution struct {
	// origin has no generator if the name gets no agent.
	origin roster.Origin
	// isEstablished is set if the agent has run from that source, and has not been forgotten since.
	isEstablished bool
	// nodeCreatedAt is in seconds since 1970. Older nodes go first under a limit.
	nodeCreatedAt int64
	// isFrozen is set if the name is that of a running agent which an edit has made an override of.
	isFrozen bool
	// skip has no reason unless some match is passed over.
	skip roster.Skip
}

// resolve decides which of the matches for a name, if any, gets the agent.
func (s *poolSet) resolve(name string) resolution {
	if s.declared.IsFrozen(name) {
		return resolution{}
	}
	last, isUnderFormerName := s.lastWhereabouts(name)
	matches := slices.SortedFunc(slices.Values(s.matchesByName[name]), s.compareMatches)
	matches = slices.DeleteFunc(matches, func(m match) bool { return m.isWithheld && !isHeldAt(last, m) })
	if s.listed.Has(name) {
		return resolution{skip: skipOf(name, matches, "that is the name of a listed agent, or was", "change one of the two")}
	}
	if last == nil {
		return s.give(name, matches, matches, "")
	}
	recorded, isRecorded := recordedMatch(s.declared, s.kinds, name, last.Node, last.Devices)
	own := slices.DeleteFunc(slices.Clone(matches), func(m match) bool {
		return !isRecorded || m.source != recorded.source || slices.Contains(last.Twins, m.node)
	})
	_, isOverridden := s.declared.Override(name)
	switch {
	case len(own) > 0:
		resolved := s.give(name, own, matches, last.Node)
		resolved.isEstablished = last.IsRunning || !last.IsForgotten
		return resolved
	// Only an agent's own Lease can say that it is forgotten, so one that has none is absent only while its former holder runs.
	case isRecorded && !last.IsForgotten && (last.IsRunning || !isUnderFormerName):
		resolved := resolution{origin: s.originOf(recorded), isEstablished: true}
		resolved.origin.Absent = !s.lacksNodes
		resolved.skip = skipOf(name, matches, "that agent stands for "+describeMatch(recorded)+", which is absent", fixForSameName(matches))
		return resolved
	case !isRecorded && last.IsRunning && isOverridden:
		advice := roster.CapturedAdvice(name, s.declared.GeneratorOf(name))
		return resolution{isFrozen: true, skip: roster.Skip{Agent: name, Why: "Its holder is left as it is, since " + advice}}
	case last.HasStorage:
		return resolution{skip: skipOf(name, matches, "that name has the data of an agent that ran "+describePlace(last), fixForStorage(last))}
	case isRecorded && last.IsRunning:
		return resolution{skip: skipOf(name, matches, "that name's last holder still runs "+describePlace(last), "it gets the name once that pod has gone")}
	}
	return s.give(name, matches, matches, "")
}

// give chooses among the eligible matches, which are in order, and reports the rest of all. The agent stays on its last node, unless that is lost.
func (s *poolSet) give(name string, eligible, all []match, lastNode string) resolution {
	if len(eligible) == 0 {
		return resolution{}
	}
	chosen := eligible[0]
	if i := slices.IndexFunc(eligible, func(m match) bool { return m.node == lastNode }); i >= 0 && (!s.isLost(eligible[i]) || s.isLost(chosen)) {
		chosen = eligible[i]
	}
	origin := s.originOf(chosen)
	others := slices.DeleteFunc(slices.Clone(all), func(m match) bool {
		// A node that is lost may still show a device which has been moved.
		return m.source == chosen.source && (m.node == chosen.node || origin.Node == "" || s.isLost(m))
	})
	skip := skipOf(name, others, "that name is taken by "+describeMatch(chosen), fixForSameName(others))
	if chosen.node == lastNode && !s.isLost(chosen) {
		skip.Twins = twinsAmong(others, chosen)
	}
	return resolution{origin: origin, nodeCreatedAt: s.createdAt(chosen).Unix(), skip: skip}
}

func twinsAmong(others []match, chosen match) string {
	var nodes []string
	for _, other := range others {
		if other.source == chosen.source {
			nodes = append(nodes, other.node)
		}
	}
	slices.Sort(nodes)
	return strings.Join(nodes, ",")
}

// isHeldAt takes nil for an agent that has never run.
func isHeldAt(last *ledger.Whereabouts, m match) bool {
	return last != nil && last.IsRunning && last.Node == m.node && m.source.IsAt(last.Node, last.Devices)
}

func (s *poolSet) originOf(m match) roster.Origin {
	origin := roster.Origin{Generator: m.generator, Source: m.source, Node: m.node}
	if m.source.Label != "" && s.kinds.Of(m.source.Label).InCluster() {
		origin.Node = ""
	}
	return origin
}

func (s *poolSet) isLost(m match) bool { return kube.IsNodeUnreachable(s.nodes[m.node]) }

func (s *poolSet) createdAt(m match) time.Time { return s.nodes[m.node].CreationTimestamp.Time }

// compareMatches puts those of the first entry first, and then those on the nodes that can be reached and are oldest.
func (s *poolSet) compareMatches(a, b match) int {
	lostLast := func(m match) int {
		if s.isLost(m) {
			return 1
		}
		return 0
	}
	return cmp.Or(
		slices.Index(s.declared.Generators, a.generator)-slices.Index(s.declared.Generators, b.generator),
		lostLast(a)-lostLast(b),
		s.createdAt(a).Compare(s.createdAt(b)),
		cmp.Compare(a.node, b.node),
		cmp.Compare(a.source.Label, b.source.Label),
	)
}

// skipOf has no reason if there are no matches.
func skipOf(name string, matches []match, since, fix string) roster.Skip {
	if len(matches) == 0 {
		return roster.Skip{}
	}
	var described []string
	for _, m := range matches {
		described = append(described, describeMatch(m))
	}
	why := fmt.Sprintf("No agent is generated for %s, which would be %s, since %s", text.JoinLimit(slices.Compact(described), 3), name, since)
	return roster.Skip{Agent: name, Why: why, Fix: fix}
}

func describeMatch(m match) string {
	return roster.Source{Node: m.node, Label: m.source.Label}.String()
}

func describePlace(last *ledger.Whereabouts) string {
	if len(last.Devices) == 0 {
		return "on " + last.Node
	}
	return "on " + last.Node + " with " + strings.Join(last.Devices.Labels(), ", ")
}

func fixForSameName(matches []match) string {
	if len(matches) > 0 && matches[0].source.Label != "" {
		return "list an agent of another name for it, with its id and its node"
	}
	return "list an agent of another name for it, and leave it out of each.node"
}

func fixForStorage(last *ledger.Whereabouts) string {
	return "to hand that data over, delete the scheduler's Lease " + last.Lease + " once no pod holds the agent"
}
