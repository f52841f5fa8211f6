package robustness

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// render returns the configuration file for a roster.
func render(roster invariant.Roster) string {
	args := invariant.DeviceKinds(roster.SharedHolders) + "\ntenants:\n" + renderGrant(roster) + "pools:\n"
	for _, p := range roster.Pools {
		if p.Resource {
			continue
		}
		body := renderPolicy(p) + "agents:\n"
		for _, a := range roster.Agents {
			if a.App == p.App {
				body += renderAgent(a)
			}
		}
		args += cluster.Pool(namespace, p.Name, p.App, body)
	}
	return "podMaxBackoffSeconds: 1\n" + cluster.Config(args)
}

func renderGrant(roster invariant.Roster) string {
	text := fmt.Sprintf("- namespaces: [%s]\n  devices: [%s*, %s*]\n  removalDelay: 2s\n", namespace, invariant.DevicePrefix, invariant.SharedPrefix)
	if roster.GrantedRack != "" {
		text += fmt.Sprintf("  nodeSelector: {%s: %s}\n", invariant.RackLabel, roster.GrantedRack)
	}
	return text
}

func renderPolicy(p invariant.Pool) string {
	text := fmt.Sprintf("update: {maxUnavailable: %d, removalDelay: %v, minReady: %v}\n", p.MaxUnavailable, p.RemovalDelay, p.MinReady)
	if p.Follows {
		text += "deployment: " + p.App + "\n"
	}
	if p.Placeable {
		text += "replicaPolicy: Placeable\n"
	}
	if p.HasVolumes {
		text += "volumes: [" + invariant.DataVolume + "]\n"
	}
	if p.Rebalances {
		text += "rebalance: [Stranded, BetterPlace, NodeChanged]\nrebalanceAfter: 1s\n"
	}
	if p.EvictsOnLoss {
		text += "hardwareLostAfter: 2s\n"
	}
	return text
}

func renderAgent(a invariant.Agent) string {
	return "- name: " + a.Declared() + "\n" + cluster.Indent(renderFields(a), 2)
}

func renderFields(a invariant.Agent) string {
	text := fmt.Sprintf("disabled: %v\nparams: {edit: %q}\n", a.Disabled, a.Params["edit"])
	if former := a.Formerly(); former != "" {
		text += "formerly: " + former + "\n"
	}
	if zone := a.NodeSelector["zone"]; zone != "" {
		text += "nodeSelector: {zone: " + zone + "}\n"
	}
	if a.Prefers != "" {
		text += "nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: zone, operator: In, values: [" + a.Prefers + "]}]}}]}\n"
	}
	if a.Priority != 0 {
		text += fmt.Sprintf("priority: %d\n", a.Priority)
	}
	if a.MilliCPU != 0 {
		text += fmt.Sprintf("resources: {agent: {requests: {cpu: %dm}}}\n", a.MilliCPU)
	}
	if a.Image != "" {
		text += "images: {agent: " + a.Image + "}\n"
	}
	if a.FailsOver {
		text += "failoverAfter: 1s\n"
	}
	if a.Devices > 0 {
		text += "devices:\n"
	}
	for i := range a.Devices {
		text += fmt.Sprintf("- {name: port%d, label: %s%s}\n", i, cmp.Or(a.Prefix, invariant.DevicePrefix), cmp.Or(a.Port, "*"))
	}
	return text
}

// declare tells the checker of a roster that is all in the file, and then the schedulers.
func (r *run) declare(roster invariant.Roster) error {
	r.fleet.SetRoster(roster)
	return r.save(render(roster))
}

// save replaces the file in one step.
func (r *run) save(text string) error {
	if err := os.WriteFile(r.config+".new", []byte(text), 0o600); err != nil {
		return err
	}
	r.saved, r.text = time.Now(), text
	return os.Rename(r.config+".new", r.config)
}
