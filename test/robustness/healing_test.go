package robustness

import (
	"context"
	"errors"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// provokeHealing gives a fleet at rest a reason for each remedy, since in a burst few reasons last long enough.
func (s *site) provokeHealing(ctx context.Context) error {
	if !s.heals {
		return nil
	}
	if err := errors.Join(s.repair(ctx), s.settle(ctx, briefStillness)); err != nil {
		return err
	}
	var stranded string
	strand := func(s *site, r invariant.Roster, _ *invariant.Agent) string {
		stranded = s.pinToHeldDevice(r)
		return stranded
	}
	var errs []error
	for _, op := range []operation{{name: "agent pinned to a held device", do: editing(strand)}, turnPreferences, loseNode} {
		_, err := s.operate(ctx, op)
		errs = append(errs, err)
	}
	if err := errors.Join(errors.Join(errs...), s.rest(ctx)); err != nil {
		return err
	}
	_, err := s.operate(ctx, operation{name: "agent unpinned", do: editing(func(_ *site, r invariant.Roster, _ *invariant.Agent) string {
		if i := slices.IndexFunc(r.Agents, func(a invariant.Agent) bool { return a.Name == stranded }); i >= 0 {
			r.Agents[i].Port = ""
		}
		return stranded
	})})
	return err
}

// pinToHeldDevice replaces an agent that takes any device with one that needs the device of another holder of its pool. It returns the new name, or "".
func (s *site) pinToHeldDevice(r invariant.Roster) string {
	takesAny := func(a invariant.Agent) bool { return a.Devices == 1 && a.Prefix == "" && a.Port == "" && !a.Disabled }
	for _, pod := range s.fleet.Pods() {
		holder, device := pod.Annotations[assignment.AgentKey], pod.Annotations[assignment.DeviceIDPrefix+"port0"]
		i := slices.IndexFunc(r.Agents, func(a invariant.Agent) bool { return takesAny(a) && a.App == pod.Labels["app"] && a.Name != holder })
		canMove := slices.ContainsFunc(r.Agents, func(a invariant.Agent) bool { return a.Name == holder && takesAny(a) })
		if i >= 0 && canMove && pod.Spec.NodeName != "" && device != "" && !slices.ContainsFunc(r.Agents, func(a invariant.Agent) bool { return a.Port == device }) {
			a := &r.Agents[i]
			a.Name, a.Port, a.NodeSelector = s.next(a.Name[:1]), device, nil
			return a.Name
		}
	}
	return ""
}

func preferOtherZones(_ *site, r invariant.Roster, _ *invariant.Agent) (did string) {
	for i, a := range r.Agents {
		if a.Prefers != "" {
			did = "of all agents"
			r.Agents[i].Prefers = zones[1-slices.Index(zones, a.Prefers)]
		}
	}
	return did
}
