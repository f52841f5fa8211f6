package placement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Verdict is the nodes that share a cause. It has none if the cause is about no node.
type Verdict struct {
	room.Cause
	Nodes []string
}

// holderOf names who has a device, or returns "" if it is free.
type holderOf func(device roster.DeviceKey, asker roster.PoolKey) string

// verdictsFor sorts the nodes by what keeps agent off them. Nodes that lack the hardware come last.
func (s *search) verdictsFor(agent *roster.Agent, holder holderOf) []Verdict {
	if s.forAgent(agent) == nil {
		return []Verdict{{Cause: s.variants.of(agent).bar}}
	}
	if agent.Needs.IsUnmeetable() {
		return []Verdict{{Cause: room.Cause{Kind: room.MissingLabel, Text: "it needs " + agent.Needs.String()}}}
	}
	if why := s.whyVolumeIsStranded(agent); why != "" {
		return []Verdict{{Cause: room.Cause{Kind: room.VolumeNodeGone, Text: why}}}
	}
	s = s.forAgent(agent)
	suited := slices.Collect(s.flow.SuitedNodes(agent))
	passing, err := s.filters.Passing(suited, len(suited))
	passed := sets.New(passing...)
	byCause := map[room.Cause][]string{}
	for _, info := range s.nodesInQuestion(agent) {
		name := info.Node().Name
		cause := s.hardwareCause(agent, info.Node(), holder)
		switch {
		case cause.Kind != room.Fits:
		case s.rejectedNodes[name] != "":
			cause = room.Cause{Kind: room.Kept, Text: "would take the place that is kept for " + s.rejectedNodes[name]}
		case err != nil:
			cause = room.Cause{Kind: room.Unknown, Text: "cannot be judged: " + err.Error()}
		case !passed.Has(name):
			cause = s.filterCause(info)
		case s.downNodes[name]:
			cause = room.Cause{Kind: room.NodeDown, Text: "is not Ready"}
		}
		byCause[cause] = append(byCause[cause], name)
	}
	verdicts := make([]Verdict, 0, len(byCause))
	for cause, nodes := range byCause {
		slices.Sort(nodes)
		verdicts = append(verdicts, Verdict{cause, nodes})
	}
	slices.SortFunc(verdicts, func(a, b Verdict) int {
		return cmp.Or(a.hardwareLack()-b.hardwareLack(), len(b.Nodes)-len(a.Nodes), cmp.Compare(a.Nodes[0], b.Nodes[0]))
	})
	return verdicts
}

// nodesInQuestion leaves out the other nodes for an agent that is generated for one, so that they do not hide its cause.
func (s *search) nodesInQuestion(agent *roster.Agent) []fwk.NodeInfo {
	own := agent.Needs.StartsOn()
	if own == "" {
		return s.nodes
	}
	i := slices.IndexFunc(s.nodes, func(info fwk.NodeInfo) bool { return info.Node().Name == own })
	if i < 0 {
		return s.nodes
	}
	return s.nodes[i : i+1]
}

// hardwareLack is 0 for nodes that have all that the agent needs, and is highest for those without its hardware.
func (v Verdict) hardwareLack() int {
	return slices.Index([]room.CauseKind{room.VolumeOutOfReach, room.MissingLabel}, v.Kind) + 1
}

// filterCause is the filters' cause, in room's words where room knows the rule: those name the port or the resource.
func (s *search) filterCause(info fwk.NodeInfo) room.Cause {
	refusal := s.filters.Refusal(info.Node().Name)
	if taint := s.shape.UntoleratedTaint(info.Node()); refusal.Kind == room.Tainted && taint != nil && s.reader.SeesAll {
		return room.Cause{Kind: room.Tainted, Text: "has the taint " + taint.ToString() + ", which the pod does not tolerate"}
	}
	if _, known := s.shape.On(info); known.Kind == refusal.Kind {
		return known
	}
	return refusal
}

func (s *search) hardwareCause(agent *roster.Agent, node *corev1.Node, holder holderOf) room.Cause {
	if s.flow.Suits(agent, node.Name) {
		return room.Cause{}
	}
	if cause := unofferedDeviceCause(agent, node); cause.Kind != room.Fits {
		return cause
	}
	node = inventory.AsOffered(node)
	if lacking := agent.Needs.Lacking(node); lacking != "" {
		if _, reported := inventory.ReportOf(node); !reported && slices.ContainsFunc(agent.Needs.Devices, isFoundByDaemon) {
			lacking += ", and has never run agent-devices, which finds such devices"
		}
		return room.Cause{Kind: room.MissingLabel, Text: "lacks " + lacking}
	}
	if key := agent.Needs.BarredBy(node); key != "" {
		if s.reader.SeesAll {
			return room.Cause{Kind: room.ReservedTaint, Text: "has the reserved taint " + key + ", which the agent does not tolerate"}
		}
		return room.Cause{Kind: room.ReservedTaint, Text: "has a reserved taint that the agent does not tolerate"}
	}
	if !s.flow.Reaches(agent, node) {
		return room.Cause{Kind: room.VolumeOutOfReach, Text: "cannot reach the agent's volume"}
	}
	return s.takenDevicesCause(agent, node, holder)
}

// takenDevicesCause is for a node that has the agent's devices, but not enough of them free.
func (s *search) takenDevicesCause(agent *roster.Agent, node *corev1.Node, holder holderOf) room.Cause {
	kind := room.DeviceHeld
	var taken []string
	for i := range agent.Needs.Devices {
		request := &agent.Needs.Devices[i]
		for _, device := range request.On(node) {
			key := s.flow.Key(node.Name, device.Label)
			switch name := holder(key, s.pool.PoolKey); {
			case request.Optional:
			case name == privacy.OtherAgent:
				taken = append(taken, device.ID+" held "+privacy.Elsewhere)
			case name != "":
				taken = append(taken, device.ID+" held by "+name)
			case s.flow.PinnedAway(request, key) != nil:
				taken = append(taken, device.ID+" reserved for "+s.reader.Agent(*s.flow.PinnedAway(request, key)))
			case s.flow.QuarantinedFor(agent.Name, key) != nil:
				taken = append(taken, device.ID+" in quarantine since "+s.reader.Agent(*s.flow.QuarantinedFor(agent.Name, key))+" has failed over")
			case s.reservedDevices[key] != "":
				kind = room.Kept
				taken = append(taken, device.ID+" kept for "+s.reservedDevices[key])
			}
		}
	}
	slices.Sort(taken)
	if len(taken) == 0 {
		return room.Cause{Kind: kind, Text: "has too few free devices"}
	}
	return room.Cause{Kind: kind, Text: "has " + text.JoinLimit(slices.Compact(taken), 3)}
}

// unofferedDeviceCause is for a node that lacks nothing that the agent needs but devices which it does not offer.
func unofferedDeviceCause(agent *roster.Agent, node *corev1.Node) room.Cause {
	unoffered := inventory.UnofferedOn(node)
	if len(unoffered) == 0 || agent.Needs.Lacking(inventory.AsOffered(node)) == "" {
		return room.Cause{}
	}
	withAll := *node
	withAll.Labels = labels.Merge(node.Labels, nil)
	for label, device := range unoffered {
		withAll.Labels[label] = device.Value
	}
	if agent.Needs.Lacking(&withAll) != "" {
		return room.Cause{}
	}
	for _, request := range agent.Needs.Devices {
		for _, device := range request.On(&withAll) {
			switch kept, isListed := unoffered[device.Label]; {
			case !isListed || request.Optional:
			case kept.IsNodesOwn:
				return room.Cause{Kind: room.NodesOwnDevice, Text: "keeps " + device.ID + " for itself, which " + kept.Why + ", unless devices.include names it"}
			default:
				return room.Cause{Kind: room.MissingLabel, Text: "does not offer " + device.ID + ", which " + kept.Why}
			}
		}
	}
	return room.Cause{}
}

func isFoundByDaemon(request roster.Device) bool {
	return !request.Optional && inventory.IsDevice(request.Label)
}

// Summarize puts the verdicts on an agent that fits no node into one sentence, without its capital.
func Summarize(verdicts []Verdict) room.Cause {
	if len(verdicts) == 0 {
		return room.Cause{Kind: room.MissingLabel, Text: "the cluster has no nodes"}
	}
	// Nodes that lack the hardware come last. Of those, the one that lacks least is named.
	v := verdicts[0]
	if len(v.Nodes) == 0 {
		return v.Cause
	}
	if v.Kind == room.MissingLabel {
		v = slices.MinFunc(verdicts, func(a, b Verdict) int { return len(a.Text) - len(b.Text) })
		return room.Cause{Kind: v.Kind, Text: "no node has all that it needs; " + v.Sentence(3)}
	}
	return room.Cause{Kind: v.Kind, Text: "no node with its hardware will do; " + v.Sentence(3)}
}

// Sentence gives the cause with up to that many of the nodes, without its capital.
func (v Verdict) Sentence(names int) string {
	if len(v.Nodes) > 1 {
		return "each of " + text.JoinLimit(v.Nodes, names) + " " + v.Text
	}
	return v.Nodes[0] + " " + v.Text
}

// describeShortage says in at most limit bytes what the free agents lack, a clause for each kind.
func (s *search) describeShortage(holder holderOf, limit int) string {
	const roomForRest = 40
	message := ""
	agentsLeft := s.flow.Free()
	for kind := range s.freeKinds() {
		clause := s.describeKind(kind, holder)
		if message == "" && len(clause) > limit-roomForRest {
			clause = strings.ToValidUTF8(clause[:limit-roomForRest-3], "") + "..."
		} else if message != "" {
			clause = "; " + clause
		}
		if len(message)+len(clause) > limit-roomForRest {
			return fmt.Sprintf("%s; and %d more free agent(s)", message, agentsLeft)
		}
		message += clause
		agentsLeft -= kind.Count
	}
	return message
}

// describeKind says what one kind of free agent needs, and why no node that has it will do.
func (s *search) describeKind(kind match.Kind, holder holderOf) string {
	verdicts := slices.DeleteFunc(s.verdictsFor(kind.First, holder), func(v Verdict) bool { return v.hardwareLack() > 0 })
	nodes := 0
	for i, v := range verdicts {
		nodes += len(v.Nodes)
		verdicts[i].Text = cmp.Or(v.Text, "is needed for an agent whose place is kept")
	}
	clause := kind.First.Name
	switch {
	case s.requested != nil:
		clause += ", which this pod names,"
	case s.onlyAgent() != nil:
		clause += ", whose volume this pod has,"
	case kind.Count > 1:
		clause += fmt.Sprintf(" (and %d like it)", kind.Count-1)
	}
	needs := kind.First.Needs.String()
	if s.flow.IsConfined(kind.First) {
		needs = strings.TrimPrefix(needs+" and its volume", " and ")
	}
	switch {
	case nodes == 0 && len(verdicts) > 0:
		return clause + " cannot start: " + verdicts[0].Text
	case needs == "":
		clause += " needs no hardware, but "
	case nodes == 0:
		return clause + " needs " + needs + ", which no node has"
	case nodes == 1:
		return clause + " needs " + needs + ", which only " + verdicts[0].Nodes[0] + " has, and that node " + verdicts[0].Text
	default:
		clause += fmt.Sprintf(" needs %s, which %d nodes have, but ", needs, nodes)
	}
	const most = 3
	var parts []string
	for _, v := range verdicts[:min(len(verdicts), most)] {
		parts = append(parts, v.Sentence(2))
		nodes -= len(v.Nodes)
	}
	if nodes > 0 {
		parts = append(parts, fmt.Sprintf("%d more will not do", nodes))
	}
	return clause + strings.Join(parts, ", ")
}
