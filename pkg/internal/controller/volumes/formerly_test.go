package volumes

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// drawRename returns an agent's name and its formerly after one edit: a rename with formerly, or its correction or undoing.
func drawRename(t *rapid.T, name, former, unused string) (nextName, nextFormer string) {
	switch edit := rapid.SampledFrom([]string{"rename", "correct", "undo"}).Draw(t, "edit"); {
	case former == "" || edit == "rename":
		return unused, name
	case edit == "correct":
		return unused, former
	}
	return former, ""
}

func TestAnAgentKeepsItsDiskThroughRenamesThatAreCorrectedOrUndone(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		name, former := agentName, ""
		poolName := "prod"
		h := &history{operator: &operator{t: rt}, rosterOf: func(...string) *roster.Roster {
			fields := "name: " + name
			if former != "" {
				fields += ", formerly: " + former
			}
			return rostertest.Of(t, rostertest.Pool(poolName, "east", "volumes: [data], agents: [{"+fields+"}]"))
		}}
		h.site = newSite(rt, h.roster())
		pod := h.createPod("east")
		own, err := h.start(pod, "prod")
		h.must(err)
		for i := range rapid.IntRange(1, 6).Draw(rt, "edits") {
			name, former = drawRename(rt, name, former, fmt.Sprint("db-", i))
			if h.chance("rename the pool", 4) {
				poolName = rapid.SampledFrom(poolNames).Draw(rt, "name")
			}
			rt.Logf("==> pool: %s, name: %s, formerly: %q", poolName, name, former)
			h.agent = name
			h.takeUpEdit()
			h.runControllers()
			owner := volumes.Owner{Agent: keyOf(&pool{name: poolName}).Pool.Agent(name), Volume: volumeName}
			if volume, why := h.finder.Own(owner); volume == nil || volume.Name != own {
				rt.Fatalf("%v: %s", errNeedlessWait, why)
			}
			if h.pods[pod.Name] != nil && h.chance("stop", 2) {
				h.deletePod(pod.Name)
			}
			if h.pods[pod.Name] == nil && h.chance("start", 2) {
				pod = h.createPod("east")
				got, err := h.start(pod, poolName)
				h.must(err)
				if got != own {
					rt.Fatalf("%v: it starts on %s", errEmptyDisk, got)
				}
			}
		}
	})
}
