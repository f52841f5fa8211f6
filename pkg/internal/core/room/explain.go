package room

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// CauseKind is a kind of reason for which a node will not do.
type CauseKind string

// The kinds of cause. They appear in the JSON output of kubectl agents.
const (
	Fits          CauseKind = ""
	MissingLabel  CauseKind = "MissingLabel"
	ReservedTaint CauseKind = "ReservedTaint"
	DeviceHeld    CauseKind = "DeviceHeld"
	Cordoned      CauseKind = "Cordoned"
	Tainted       CauseKind = "Tainted"
	PodSelector   CauseKind = "PodSelector"
	Resources     CauseKind = "Resources"
	HostPort      CauseKind = "HostPort"
	AntiAffinity  CauseKind = "AntiAffinity"
)

// Cause is why a node will not do.
type Cause struct {
	Kind CauseKind
	// Text completes a sentence that starts with the node's name.
	Text string
}

// Verdict is the nodes that share a cause.
type Verdict struct {
	Cause
	Nodes []string
}

// HolderOf names who has a device, or returns "" if it is free.
type HolderOf func(roster.DeviceKey) string

// Explain sorts the plan's nodes by what keeps agent off them. Nodes that lack
// the hardware come last.
func (p *Plan) Explain(agent *roster.Agent, holderOf HolderOf) []Verdict {
	byCause := map[Cause][]string{}
	for _, info := range p.nodes {
		cause := p.cause(agent, info, holderOf)
		byCause[cause] = append(byCause[cause], info.Node().Name)
	}
	verdicts := make([]Verdict, 0, len(byCause))
	for cause, nodes := range byCause {
		slices.Sort(nodes)
		verdicts = append(verdicts, Verdict{cause, nodes})
	}
	lacks := func(v Verdict) int {
		if v.Kind == MissingLabel {
			return 1
		}
		return 0
	}
	slices.SortFunc(verdicts, func(a, b Verdict) int {
		return cmp.Or(lacks(a)-lacks(b), len(b.Nodes)-len(a.Nodes), cmp.Compare(a.Nodes[0], b.Nodes[0]))
	})
	return verdicts
}

func (p *Plan) cause(agent *roster.Agent, info fwk.NodeInfo, holderOf HolderOf) Cause {
	node := info.Node()
	if lacking := agent.Needs.Lacking(node); lacking != "" {
		return Cause{MissingLabel, "lacks " + lacking}
	}
	if key := agent.Needs.BarredBy(node); key != "" {
		return Cause{ReservedTaint, "has the reserved taint " + key + ", which the agent does not tolerate"}
	}
	if !p.Suits(agent, node.Name) {
		return deviceCause(agent, node, holderOf)
	}
	_, cause := p.shape.On(info)
	return cause
}

func deviceCause(agent *roster.Agent, node *corev1.Node, holderOf HolderOf) Cause {
	var held []string
	for i := range agent.Needs.Devices {
		request := &agent.Needs.Devices[i]
		for _, d := range request.On(node) {
			if holder := holderOf(roster.DeviceKey{Node: node.Name, Label: d.Label}); holder != "" && !request.Optional {
				held = append(held, d.ID+" held by "+holder)
			}
		}
	}
	slices.Sort(held)
	if len(held) == 0 {
		return Cause{DeviceHeld, "has too few free devices"}
	}
	return Cause{DeviceHeld, "has " + Some(slices.Compact(held), 3)}
}

// Shortage says in at most limit bytes what the free agents lack, a clause for each kind.
func (p *Plan) Shortage(holderOf HolderOf, limit int) string {
	const roomForRest = 40
	text, rest := "", p.Free()
	for i, kind := range p.Kinds() {
		clause := p.clause(kind, holderOf)
		if i == 0 && len(clause) > limit-roomForRest {
			clause = strings.ToValidUTF8(clause[:limit-roomForRest-3], "") + "..."
		} else if i > 0 {
			clause = "; " + clause
		}
		if len(text)+len(clause) > limit-roomForRest {
			return fmt.Sprintf("%s; and %d more free agent(s)", text, rest)
		}
		text, rest = text+clause, rest-kind.Count
	}
	return text
}

func (p *Plan) clause(kind match.Kind, holderOf HolderOf) string {
	verdicts := slices.DeleteFunc(p.Explain(kind.First, holderOf), func(v Verdict) bool { return v.Kind == MissingLabel })
	var nodes []string
	for _, v := range verdicts {
		nodes = append(nodes, v.Nodes...)
	}
	slices.Sort(nodes)

	text := kind.First.Name
	if kind.Count > 1 {
		text += fmt.Sprintf(" (and %d like it)", kind.Count-1)
	}
	switch needs := kind.First.Needs.String(); {
	case needs == "":
		text += " needs no hardware, but "
	case len(nodes) == 0:
		return text + " needs " + needs + ", which no node has"
	case len(nodes) == 1:
		return text + " needs " + needs + ", which only " + nodes[0] + " has, and that node " + verdicts[0].text()
	default:
		text += fmt.Sprintf(" needs %s, which %d nodes have, but ", needs, len(nodes))
	}
	const most = 3
	var parts []string
	for _, v := range verdicts[:min(len(verdicts), most)] {
		subject := v.Nodes[0]
		if len(v.Nodes) > 1 {
			subject = "each of " + Some(v.Nodes, 2)
		}
		parts, nodes = append(parts, subject+" "+v.text()), nodes[len(v.Nodes):]
	}
	if len(nodes) > 0 {
		parts = append(parts, fmt.Sprintf("%d more will not do", len(nodes)))
	}
	return text + strings.Join(parts, ", ")
}

// text is for a pod that could not be scheduled, although the node may have room.
func (v Verdict) text() string {
	return cmp.Or(v.Text, "is ruled out by another of the pod's rules")
}

// Some lists at most limit names, and counts the rest.
func Some(names []string, limit int) string {
	if len(names) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
