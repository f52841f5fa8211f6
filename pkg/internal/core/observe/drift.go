package observe

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Drift is every way in which a holder differs from what is declared. Each text is a sentence, or is empty if the holder does not differ so.
// One that is NotGranted or Removed has nothing else.
type Drift struct {
	// NotGranted is set if the namespace's grant does not allow the holder, and WasGranted if an earlier one did.
	NotGranted string
	WasGranted bool
	// Removed is set if its agent is not in the roster, or is disabled.
	Removed string
	// Outdated is set if an edit of its agent needs a new pod.
	Outdated string
	// HardwareLost is set if its node no longer has a device or a label that it had.
	HardwareLost string
	// LacksRequiredDevice is set if it cannot do its work for that loss. Without an optional device or a label, it may be running well.
	LacksRequiredDevice bool
	// Replugged is set if its node has one of its devices again, which the running container cannot open.
	Replugged string
	// MeetsEditedNeeds is set if its agent's needs have been edited, and its place meets the new ones too.
	MeetsEditedNeeds bool
}

// DriftOf compares what a holder was given with what its pool declares now. The node is nil if it is gone.
func DriftOf(pool *roster.Pool, holder *ledger.Holder, node *corev1.Node) Drift {
	name := holder.Agent.Name
	agent := pool.Find(name)
	excluded, wasGranted := pool.Tenant.Excludes(holder.Needs, node, holder.Devices)
	switch {
	case excluded != "" && (agent != nil || wasGranted || pool.IsFrozen(name)):
		return Drift{NotGranted: name + " may not run as it does, since " + excluded, WasGranted: wasGranted}
	case pool.IsFrozen(name), holder.Borrows() && isStillLent(pool, holder):
		return Drift{}
	case agent == nil:
		return Drift{Removed: whyRemoved(pool, holder)}
	case agent.IsAbsent():
		return driftOfAbsent(pool, agent, holder, node)
	}
	drift := Drift{Outdated: editedSettings(agent, holder)}
	if node == nil {
		return drift // the pod garbage collector deals with it
	}
	if drift.Outdated == "" && holder.Needs != agent.Needs.Hash {
		drift.Outdated = unmetNeeds(agent, holder, node)
		drift.MeetsEditedNeeds = drift.Outdated == "" && MeetsNeeds(agent, holder, node)
	}
	// An edited selector that the node does not match is no loss.
	hadSelectedLabels := drift.Outdated == "" || agent.Needs.SameAs(holder.Needs)
	drift.HardwareLost = lostHardware(agent, holder, node, hadSelectedLabels)
	drift.LacksRequiredDevice = drift.HardwareLost != "" && lacksRequiredDevice(holder.Devices, agent.Needs, node)
	drift.Replugged = repluggedDevice(agent, holder, node)
	return drift
}

// isStillLent ignores a borrower's hardware, since a device in its bootloader comes back as another.
func isStillLent(pool *roster.Pool, borrower *ledger.Holder) bool {
	name := borrower.Agent.Name
	return pool.Find(name) != nil || (pool.Declares(name) && agentrequest.AcceptsDisabled(borrower.Pod))
}

// whyRemoved returns "" for a holder that discovery has yet to hear of, since that will find its agent to be absent.
func whyRemoved(pool *roster.Pool, holder *ledger.Holder) string {
	name := holder.Agent.Name
	switch generator := GeneratorOf(pool, holder); {
	case generator == nil:
		return name + " is no longer in the roster, or is disabled"
	case holder.ForgottenAt() == 0:
		return ""
	case generator.Nodes != nil:
		return fmt.Sprintf("The node of %s has not matched for its forgetAfter, %v", name, generator.ForgetAfter)
	default:
		return fmt.Sprintf("The device of %s has not been found for its forgetAfter, %v", name, generator.ForgetAfter)
	}
}

// GeneratorOf is for a holder whose agent the pool does not declare. It returns the generator that has given the holder its name, or nil if an edit has taken that.
func GeneratorOf(pool *roster.Pool, holder *ledger.Holder) *roster.Generator {
	if len(pool.Generators) == 0 || pool.Declares(holder.Agent.Name) {
		return nil
	}
	return discovery.GeneratorOfHolder(pool, holder.Agent.Name, holder.Pod.Spec.NodeName, holder.Devices)
}

// driftOfAbsent leaves an edit for when the agent is back, since no successor could start. The loss counts only if the pool asks for that.
func driftOfAbsent(pool *roster.Pool, agent *roster.Agent, holder *ledger.Holder, node *corev1.Node) Drift {
	if node == nil || pool.HardwareLostAfter == 0 {
		return Drift{}
	}
	return Drift{HardwareLost: lostHardware(agent, holder, node, agent.Needs.SameAs(holder.Needs))}
}

func editedSettings(agent *roster.Agent, holder *ledger.Holder) string {
	switch {
	case holder.RunsAs != "":
		return holder.RunsAs + " has been renamed to " + agent.Name
	case holder.Revision == "" || holder.Revision == agent.Revision():
		return ""
	case !maps.Equal(holder.Mounts(), agent.Mounts()):
		return "The mounts of " + agent.Name + " have changed"
	case !overrides.Has(holder.Pod, agent.Overrides):
		return "The resources, images, labels or annotations of " + agent.Name + " have changed"
	}
	return "The params or device names of " + agent.Name + " have changed"
}

func unmetNeeds(agent *roster.Agent, holder *ledger.Holder, node *corev1.Node) string {
	// A rebuilt Lease does not say under which needs the pod was placed. Then a
	// node that does not suit may just as well have lost a label.
	wasEdited := holder.Needs != "" && !agent.Needs.SameAs(holder.Needs)
	if agent.Needs.ServedBy(holder.Devices) && (!wasEdited || MeetsNeeds(agent, holder, node)) {
		return ""
	}
	return fmt.Sprintf("The needs of %s have changed, and its place on %s does not meet them", agent.Name, node.Name)
}

// MeetsNeeds reports whether a holder's node and devices meet its agent's present needs. The node is nil if it is gone.
func MeetsNeeds(agent *roster.Agent, holder *ledger.Holder, node *corev1.Node) bool {
	needs := agent.Needs
	return node != nil && needs.MatchesSelectors(node) && needs.BarredBy(node) == "" && needs.ServedBy(holder.Devices)
}
