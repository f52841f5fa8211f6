package volumes

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// replaceDisk deletes a volume, and assigns a copy with another name to the agent of a pool.
func (s *site) replaceDisk(lost, copyName, poolName string) {
	copied := s.volumes[lost].DeepCopy()
	s.must(s.api.CoreV1().PersistentVolumes().Delete(s.t.Context(), lost, metav1.DeleteOptions{}))
	delete(s.volumes, lost)
	copied.Name = copyName
	copied.Annotations[volumes.AssignKey] = poolName
	_, err := s.api.CoreV1().PersistentVolumes().Create(s.t.Context(), copied, metav1.CreateOptions{})
	s.must(err)
}

func TestTheReplacementOfALostDiskStaysThroughRenamesOfThePool(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		poolName, entry := "prod", withAgent
		h := &history{operator: &operator{t: rt}, rosterOf: func(...string) *roster.Roster { return rostertest.Of(t, entry(poolName, "east")) }}
		h.site = newSite(rt, h.roster())
		takeUp := func(next func(pool, app string) string) {
			entry = next
			h.ledger.SetRoster(h.roster())
			h.runControllers()
		}
		own := h.runOnce(poolName, "east")
		var running *corev1.Pod
		for i := range rapid.IntRange(1, 8).Draw(rt, "edits") {
			if running == nil && h.chance("lose the disk", 3) {
				replacement := fmt.Sprint("copy-", i)
				rt.Logf("==> %s replaces %s", replacement, own)
				h.replaceDisk(own, replacement, poolName)
				own = replacement
				h.runControllers()
			}
			// An AgentPool is renamed by deleting it and making another, so its agent is undeclared for a moment.
			if h.chance("gap", 2) {
				rt.Log("==> undeclared")
				takeUp(withoutAgent)
			}
			poolName = rapid.SampledFrom(poolNames).Draw(rt, "name")
			rt.Logf("==> pool: %s", poolName)
			takeUp(withAgent)
			if volume, why := h.finder.Own(volumes.Owner{Agent: keyOf(&pool{name: poolName}), Volume: volumeName}); volume == nil || volume.Name != own {
				rt.Fatalf("%v: %s", errNeedlessWait, why)
			}
			if running != nil && h.chance("stop", 2) {
				rt.Log("==> stop")
				h.deletePod(running.Name)
				running = nil
			}
			if running == nil && h.chance("start", 2) {
				rt.Log("==> start")
				running = h.createPod("east")
				_, err := h.start(running, poolName)
				h.must(err)
			}
		}
	})
}
