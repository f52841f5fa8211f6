package ledger

import (
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 100) }

// driver feeds a ledger, and keeps only the final state of what it was told.
type driver struct {
	ledger  *Ledger
	rosters []*roster.Roster
	pods    map[types.UID]*corev1.Pod
	leases  map[string]Lease
	assumed map[types.UID]*Claim
	version int
	// agents and devices are the sum of all that Drain has returned.
	agents  map[roster.AgentKey]bool
	devices map[roster.DeviceKey]int
}

func pick[T any](t *rapid.T, label string, from ...T) T {
	return rapid.SampledFrom(from).Draw(t, label)
}

func (h *driver) step(t *rapid.T) {
	name, agent := pick(t, "pod", "p", "q", "r"), pick(t, "agent", "a", "b", "removed")
	uid, devices := types.UID(name), pick(t, "devices", nil, []string{"x"}, []string{"x", "y"})
	switch pick(t, "action", "pod", "pod", "lease", "lease", "delete", "assume", "unassume", "reload") {
	case "pod":
		pod := podOf(name, pick(t, "node", "", "n", "m"), pick(t, "stamp", agent, ""), devices...)
		h.ledger.SetPod(pod)
		h.pods[uid] = pod
		if pod.Spec.NodeName != "" {
			delete(h.assumed, uid)
		}
	case "lease":
		claim := claimOf(name, pick(t, "ticket", "", "1", "2"), agent, devices...)
		claim.Pool = pick(t, "pool", "field", "yard")
		h.version++
		lease := leaseOf(pick(t, "claim", claim.WithDevices()...), h.version)
		h.ledger.SetLease(lease)
		h.leases[lease.Name] = lease
	case "delete":
		h.ledger.DeletePod(uid, pick(t, "certain", true, false))
		delete(h.pods, uid)
		delete(h.assumed, uid)
	case "assume":
		if claim := claimOf(name, "", agent, devices...); h.ledger.Assume(claim) {
			h.assumed[uid] = claim
		}
	case "unassume":
		h.ledger.Unassume(uid)
		delete(h.assumed, uid)
	case "reload":
		h.ledger.SetRoster(pick(t, "roster", h.rosters...))
	}
}

// rebuilt assumes first, since a bound pod may have claimed an assumed agent later.
func (h *driver) rebuilt() *Ledger {
	l := New(h.ledger.Roster())
	for _, uid := range slices.Sorted(maps.Keys(h.assumed)) {
		l.Assume(h.assumed[uid])
	}
	for _, name := range slices.Sorted(maps.Keys(h.leases)) {
		l.SetLease(h.leases[name])
	}
	for _, uid := range slices.Sorted(maps.Keys(h.pods)) {
		l.SetPod(h.pods[uid])
	}
	return l
}

func applyChanges[K, V comparable](taken, changes map[K]V, reset bool) {
	if reset {
		clear(taken)
	}
	maps.Copy(taken, changes)
	maps.DeleteFunc(taken, func(_ K, is V) bool { return is == *new(V) })
}

func counts(users Users) map[roster.DeviceKey]int {
	counts := map[roster.DeviceKey]int{}
	for device, pods := range users {
		counts[device] = len(pods)
	}
	return counts
}

func (h *driver) check(t *rapid.T) {
	changes, want := h.ledger.Drain(), h.rebuilt()
	if changes.Reset {
		changes.Agents, changes.Devices = changes.Taken, changes.Held
	}
	applyChanges(h.agents, changes.Agents, changes.Reset)
	applyChanges(h.devices, counts(changes.Devices), changes.Reset)
	pool := want.Roster().Pools[0].PoolKey
	for _, c := range []struct{ what, diff string }{
		{"view", diffOf(summarize(want), summarize(h.ledger))},
		{"free", diffOf(want.Free(pool), h.ledger.Free(pool))},
		{"owned", diffOf(want.Owned("set"), h.ledger.Owned("set"))},
		{"entries", diffOf(len(want.entries), len(h.ledger.entries))},
		{"drained agents", diffOf(want.View().Agents, h.agents)},
		{"drained devices", diffOf(counts(want.HeldDevices()), h.devices)},
	} {
		if c.diff != "" {
			t.Fatalf("%s (-rebuilt +incremental):\n%s", c.what, c.diff)
		}
	}
}

// resourceRosters returns rosters of one file, between which the ledger changes only what an edit concerns.
func resourceRosters(t *testing.T) (rosters []*roster.Roster) {
	file := rostertest.WithArgs(t, "tenants: [{namespaces: ['*'], devices: ['*']}]")
	for _, pool := range []string{
		rostertest.Pool("field", "agent", "agents: [name: a, name: b]"), rostertest.Pool("field", "agent", "agents: [{name: b, priority: 1}, name: a]"),
		rostertest.Pool("field", "agent", "agents: [name: a, name: removed]"), rostertest.Pool("field", "other", "agents: [name: a, name: b]"),
		rostertest.Pool("yard", "agent", "agents: [name: a, name: b]"),
	} {
		rosters = append(rosters, file.With([]*roster.Pool{rostertest.Of(t, pool).Pools[0].Within(file.Tenants[0], file)}, false))
	}
	return rosters
}

func TestIncrementalEqualsRebuilt(t *testing.T) {
	rosters := append(resourceRosters(t), rosterOf(t, "field"), rosterOf(t, "yard"))
	rapid.Check(t, func(t *rapid.T) {
		h := &driver{
			ledger: New(rosters[0]), rosters: rosters,
			pods: map[types.UID]*corev1.Pod{}, leases: map[string]Lease{}, assumed: map[types.UID]*Claim{},
			agents: map[roster.AgentKey]bool{}, devices: map[roster.DeviceKey]int{},
		}
		t.Repeat(map[string]func(*rapid.T){"step": h.step, "": h.check})
	})
}
