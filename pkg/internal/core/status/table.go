package status

import (
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// Row says how each surface shows the problems that have one cause. kubectl agents explain shows all, by their own causes.
type Row struct {
	Cause Cause
	// Condition is the cause under which the gauge counts it, the leader stores it, and list and check repeat it.
	// It is a wider cause where agents share a condition, and none if the leader reports no such problem.
	Condition Cause
	// Event is the reason of the event with which that condition begins.
	Event EventReason
	// Status is what it makes of the status of custom resources.
	Status Effect
	// Check is the check of kubectl agents check that reports it, and Severity how that comes out.
	Check    Check
	Severity Severity
}

const none = ""

// Table has every cause. docs/troubleshooting.md and docs/cli.md describe them.
var Table = []Row{
	// Cause, Condition, Event, Status, Check, Severity

	// An agent has no place. The cause is that of the nodes that have its hardware, if any do.
	{NoPlace, NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Outranked, NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{NoNodes, NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.MissingLabel), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.ReservedTaint), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.DeviceHeld), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.NodesOwnDevice), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Cordoned), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.NodeDown), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Tainted), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.PodSelector), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Resources), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.HostPort), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.AntiAffinity), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.PodAffinity), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Spread), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Volume), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.VolumeOutOfReach), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.AgentVolume), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.VolumeNodeGone), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.PodTemplate), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.ResourceClaim), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.NoDaemon), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.NoCDI), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Extender), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Filter), NoPlace, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{Cause(room.Kept), NoPlace, EventAgentWaiting, Passes, CheckConditions, Warns},
	{Cause(room.Unknown), NoPlace, EventAgentWaiting, Passes, CheckConditions, Warns},

	// An agent has no pod.
	{NoPod, NoPod, EventAgentWaiting, NotShown, CheckConditions, Warns},
	{TwoPools, NoPod, EventAgentWaiting, Blocks, CheckPods, Fails},
	{WrongScheduler, NoPod, EventAgentWaiting, Blocks, CheckPods, Fails},
	{PodsNotCreated, NoPod, EventAgentWaiting, Blocks, CheckConditions, Warns},
	{TooFewReplicas, NoPod, EventAgentWaiting, BlocksUnlessScaled, CheckReplicas, Warns},
	{NoPods, NoPod, EventAgentWaiting, BlocksUnlessScaled, CheckPods, Warns},
	{TooFewPods, NoPod, EventAgentWaiting, Passes, CheckConditions, Warns},

	// An agent has a place and a pod, which is not bound.
	{NotBound, NotBound, EventAgentWaiting, NotShown, CheckConditions, Warns},
	{Binding, NotBound, EventAgentWaiting, Passes, CheckConditions, Warns},
	{Preempting, NotBound, EventAgentWaiting, Passes, CheckConditions, Warns},
	{NotTried, NotBound, EventAgentWaiting, Passes, CheckConditions, Warns},
	{Unschedulable, NotBound, EventAgentWaiting, Blocks, CheckConditions, Warns},

	// The leader's controllers find these.
	{Impostor, Impostor, EventAgentConflict, Blocks, CheckConditions, Fails},
	{AgentBlocked, AgentBlocked, EventAgentConflict, Blocks, CheckConditions, Fails},
	{Orphaned, Orphaned, EventAgentConflict, Blocks, CheckConditions, Fails},
	{EpochLowered, EpochLowered, EventAgentConflict, Blocks, CheckConditions, Fails},
	{HardwareLost, HardwareLost, EventAgentConflict, Blocks, CheckConditions, Fails},
	{NoDNSName, NoDNSName, EventAgentConflict, Blocks, CheckConditions, Fails},
	{NoService, NoService, EventAgentConflict, Blocks, CheckConditions, Fails},
	{WrongVolume, WrongVolume, EventAgentConflict, Blocks, CheckConditions, Fails},
	{NodeUnreachable, NodeUnreachable, EventNodeLost, Blocks, CheckConditions, Fails},
	{NotEvicted, NotEvicted, EventRolloutBlocked, Blocks, CheckConditions, Fails},
	{EvictionRefused, EvictionRefused, EventRolloutBlocked, Blocks, CheckConditions, Fails},
	{RolloutStuck, RolloutStuck, EventRolloutBlocked, Blocks, CheckConditions, Fails},
	{NotScaled, NotScaled, EventRolloutBlocked, BlocksPool, CheckConditions, Fails},
	{ReplicaKept, ReplicaKept, EventRolloutBlocked, BlocksPool, CheckConditions, Warns},
	{WriteRefused, WriteRefused, EventWriteRefused, BlocksPool, CheckConditions, Fails},

	// Storage is not what agents need.
	{ClaimFailed, ClaimFailed, EventVolumeProblem, BlocksPool, CheckConditions, Fails},
	{VolumeMayStartEmpty, VolumeMayStartEmpty, EventVolumeProblem, Listed, CheckVolumes, Fails},
	{VolumeDiffers, VolumeDiffers, EventVolumeProblem, Listed, CheckVolumes, Warns},

	// A node or device has no agent, or a generated agent has no node or device.
	{NotGenerated, NotGenerated, EventAgentConflict, Listed, CheckConditions, Warns},
	{Absent, none, none, Listed, CheckDiscovery, Warns},

	// A custom resource is not in force as it is written. The last two are of no pool that is in force, and so in no gauge.
	{Rejected, Rejected, EventResourceRejected, NotShown, CheckConditions, Fails},
	{Invalid, Rejected, EventResourceRejected, Refuses, CheckConditions, Fails},
	{NotGranted, Rejected, EventResourceRejected, Refuses, CheckConditions, Fails},
	{Shadowed, none, none, Refuses, CheckResources, Warns},
	{NoPool, none, none, Refuses, CheckResources, Warns},

	// A holder is on its way in or out, which is no condition. The gauges agents and drifted_holders count these.
	{NotReady, none, none, Passes, CheckAgents, Warns},
	{Terminating, none, none, Passes, CheckAgents, Warns},
	{Borrowed, none, none, Passes, none, none},
	{Cause(disruption.Outdated), none, none, Passes, none, none},
	{Cause(disruption.Removed), none, none, Passes, none, none},
	{Cause(disruption.Replugged), none, none, Passes, none, none},

	// The leader does not look for these.
	{NoDeviceClaim, none, none, NotShown, CheckDevices, Warns},
	{NoDevicePath, none, none, NotShown, CheckDevices, Warns},
	{NoMount, none, none, NotShown, CheckMounts, Fails},
	{SameDevice, none, none, NotShown, CheckDevices, Warns},
	{BoundWithout, none, none, NotShown, CheckPods, Fails},

	// Only explain gives these, since they are details of another problem, advice, or as it should be.
	{NodeGone, none, none, NotShown, none, none},
	{VolumeAttached, none, none, NotShown, none, none},
	{StartsEmpty, none, none, NotShown, none, none},
	{Cause(disruption.Failover), none, none, NotShown, none, none},
	{OptionalDeviceMissing, none, none, NotShown, none, none},
	{Cause(disruption.Stranded), none, none, NotShown, none, none},
	{Cause(disruption.BetterPlace), none, none, NotShown, none, none},
	{Cause(disruption.NodeChanged), none, none, NotShown, none, none},
	{Disabled, none, none, NotShown, none, none},
	{Spare, none, none, NotShown, none, none},
	{Gated, none, none, NotShown, none, none},
	{PoolRemoved, none, none, NotShown, none, none},
	{RosterUnreadable, none, none, NotShown, none, none},
	{NotInStatus, none, none, NotShown, none, none},
}

// Effect is what a problem that has lasted makes of an Agent's conditions. The AgentPool's status lists it under its own cause.
type Effect int

const (
	// NotShown is for a cause that no status names.
	NotShown Effect = iota
	// Listed is only among the AgentPool's problems, since its agents run.
	Listed
	// Passes by itself: the Agent is Reconciling, and the reason is the cause.
	Passes
	// Blocks needs a person: the Agent is Stalled, and the reason is Blocked.
	Blocks
	// BlocksUnlessScaled is Passes if the scheduler scales the pool's Deployment, and otherwise Blocks.
	BlocksUnlessScaled
	// BlocksPool is Blocks, and does the same to the AgentPool if it is about the pool as a whole.
	BlocksPool
	// Refuses at once: the object is Stalled, and the reason is the cause. list and check name that too, and not the condition.
	Refuses
)

// EventReason is the reason of an event.
type EventReason string

// The reasons of the events with which conditions begin.
const (
	EventAgentWaiting     EventReason = "AgentWaiting"
	EventAgentConflict    EventReason = "AgentConflict"
	EventNodeLost         EventReason = "NodeLost"
	EventRolloutBlocked   EventReason = "RolloutBlocked"
	EventWriteRefused     EventReason = "WriteRefused"
	EventVolumeProblem    EventReason = "VolumeProblem"
	EventResourceRejected EventReason = "ResourceRejected"
)

// Check is the name of a check.
type Check = string

// The checks that report problems.
const (
	CheckConditions Check = "Conditions"
	CheckPods       Check = "Pods"
	CheckAgents     Check = "Agents"
	CheckReplicas   Check = "Replicas"
	CheckDevices    Check = "Devices"
	CheckMounts     Check = "Mounts"
	CheckVolumes    Check = "Volumes"
	CheckDiscovery  Check = "Discovery"
	CheckResources  Check = "Resources"
)

// Severity is how a check comes out that has found a problem.
type Severity string

// The severities. An agent that waits only warns, since a fleet may be declared before its hardware has arrived.
const (
	Warns Severity = "Warn"
	Fails Severity = "Fail"
)

var rowsByCause = func() map[Cause]Row {
	rows := map[Cause]Row{}
	for _, row := range Table {
		rows[row.Cause] = row
	}
	return rows
}()

// Row returns the cause's row. It is empty for one that only a later release knows.
func (c Cause) Row() Row { return rowsByCause[c] }

// IsWait reports whether agents have no holder for this cause. Those that wait for the same share a condition.
func (c Cause) IsWait() bool { return c.Row().Event == EventAgentWaiting }

// ConditionCauses returns those that the gauge has.
func ConditionCauses() (causes []Cause) {
	for _, row := range Table {
		if row.Condition == row.Cause {
			causes = append(causes, row.Cause)
		}
	}
	return causes
}
