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
	args := "pools:\n"
	for _, p := range roster.Pools {
		body := fmt.Sprintf("update: {maxUnavailable: %d}\n", p.MaxUnavailable)
		if p.Follows {
			body += "deployment: " + p.App + "\n"
		}
		if p.EvictsOnLoss {
			body += "hardwareLostAfter: 2s\n"
		}
		body += "agents:\n"
		for _, a := range roster.Agents {
			if a.App == p.App {
				body += renderAgent(a)
			}
		}
		args += cluster.Pool(namespace, p.Name, p.App, body)
	}
	return "podMaxBackoffSeconds: 1\n" + cluster.Config(args)
}

func renderAgent(a invariant.Agent) string {
	text := fmt.Sprintf("- name: %s\n  disabled: %v\n  params: {edit: %q}\n", a.Name, a.Disabled, a.Params["edit"])
	if zone := a.NodeSelector["zone"]; zone != "" {
		text += "  nodeSelector: {zone: " + zone + "}\n"
	}
	if a.Devices > 0 {
		text += "  devices:\n"
	}
	for i := range a.Devices {
		text += fmt.Sprintf("  - {name: port%d, label: %s%s}\n", i, invariant.DevicePrefix, cmp.Or(a.Port, "*"))
	}
	return text
}

// declare tells the checker of a roster, and then the schedulers.
func (r *run) declare(roster invariant.Roster) error {
	r.fleet.SetRoster(roster)
	return r.save(render(roster))
}

// save replaces the file in one step.
func (r *run) save(text string) error {
	if err := os.WriteFile(r.config+".new", []byte(text), 0o600); err != nil {
		return err
	}
	r.saved = time.Now()
	return os.Rename(r.config+".new", r.config)
}
