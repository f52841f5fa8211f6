package volumes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/klog/v2"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 400) }

var (
	errAnothersDisk = errors.New("an agent starts on another's disk")
	errEmptyDisk    = errors.New("an agent starts on an empty disk while its own exists")
	errNeedlessWait = errors.New("an agent waits although its disk is beyond doubt")
	errWrongAdvice  = errors.New("the advice to an agent that waits leaves out its disk")
)

// history is what one operator does to one site.
type history struct {
	*site
	operator *operator
	rosterOf func(pools ...string) *roster.Roster
}

func TestNamesakesKeepTheirDisksThroughAnyEdits(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		h := &history{operator: &operator{t: rt}, rosterOf: func(pools ...string) *roster.Roster { return rostertest.Of(t, pools...) }}
		h.site = newSite(rt, h.roster())
		for range rapid.IntRange(1, 3).Draw(rt, "namesakes") {
			h.apply([]edit{(*operator).declare})
		}
		for range rapid.IntRange(1, 20).Draw(rt, "edits") {
			if rapid.Bool().Draw(rt, "solitary") {
				h.apply([]edit{rapid.SampledFrom(solitary).Draw(rt, "edit")})
			} else {
				h.apply(rapid.SliceOfN(rapid.SampledFrom(combinable), 1, 3).Draw(rt, "edits"))
			}
		}
		for _, p := range h.operator.pools {
			h.replacePod(p)
		}
	})
}

func (h *history) roster() *roster.Roster {
	// A roster needs a pool.
	pools := []string{rostertest.Pool("bystander", "bystander", "agents: []")}
	for _, p := range h.operator.pools {
		fields := "agents: []"
		if p.declared {
			fields = fmt.Sprintf("agents: [{name: %s, disabled: %t}]", agentName, p.disabled)
		}
		if !p.dropsVolumes {
			fields += ", volumes: [" + volumeName + "]"
		}
		pools = append(pools, rostertest.Pool(p.name, p.app, fields))
	}
	return h.rosterOf(pools...)
}

func (h *history) chance(what string, oneIn int) bool {
	return rapid.IntRange(1, oneIn).Draw(h.t, what) == oneIn
}

func keyOf(p *pool) roster.AgentKey {
	return roster.PoolKey{Namespace: namespace, Name: p.name}.Agent(agentName)
}

// apply makes some edits as one. The scheduler may be down meanwhile, and the Leases may be lost.
func (h *history) apply(edits []edit) {
	settled := map[*pool]bool{}
	for _, p := range h.operator.pools {
		settled[p] = p.hasDisk() && len(edits) == 1
	}
	for _, change := range edits {
		if did := change(h.operator); did != "" {
			h.t.Log("==> " + did)
		}
	}
	h.takeUpEdit()
	// A pod may come before the controllers have seen the edit.
	for _, p := range h.operator.pools {
		if h.chance("early pod", 5) {
			h.replacePodUnlessBlocked(p)
		}
	}
	h.runControllers()
	for _, p := range h.operator.pools {
		h.answer(p, settled[p])
	}
	h.checkAdvice()
	h.restartPods()
}

// takeUpEdit gives the scheduler the operator's roster, by a reload or a restart.
func (h *history) takeUpEdit() {
	if h.chance("restart", 3) {
		if h.chance("lose the Leases", 4) {
			h.deleteLeases()
		}
		h.restart(h.roster())
	} else {
		h.ledger.SetRoster(h.roster())
	}
}

// restartPods evicts the holders that an edit has left behind, and starts and stops some others. Those of a retired pool may run on.
func (h *history) restartPods() {
	for _, a := range h.operator.agents {
		p := h.operator.poolOf(a)
		if p != nil {
			a.lastName, a.lastApp = p.name, p.app
		}
		if a.pod != "" && ((p != nil && (p.disabled || h.pods[a.pod].Labels["app"] != p.app)) || h.chance("stop", 3)) {
			h.stop(a)
		}
	}
	for _, p := range h.operator.pools {
		if p.borrows || h.chance("start", 2) {
			h.replacePod(p)
		}
		p.borrows = false
	}
}

// runControllers may be cut short by a restart after any write to a volume.
func (h *history) runControllers() {
	for range 10 {
		if h.chance("Leases first", 2) {
			h.recordHolders()
		}
		remarks := h.finder.Remarks(namespace)
		if len(remarks) == 0 {
			h.recordHolders()
			return
		}
		if h.chance("crash", 4) {
			h.write(remarks[rapid.IntRange(0, len(remarks)-1).Draw(h.t, "write")])
			h.restart(h.roster())
			continue
		}
		for _, remark := range remarks {
			h.write(remark)
		}
	}
	h.t.Fatal("the marks on the volumes do not come to rest")
}

// recordHolders does what the controllers of Leases and of volumes do for running holders.
func (h *history) recordHolders() {
	ctx := klog.NewContext(h.t.Context(), klog.Logger{}) // it discards
	for _, declared := range h.ledger.Roster().Pools {
		key := declared.Agent(h.agent)
		if holder := h.ledger.PoolView(key.Pool).Holders[key]; holder != nil && !h.client.Recorded(holder) {
			if err := h.client.Record(ctx, holder, ""); !errors.As(err, new(*claim.HeldError)) {
				h.must(err)
			}
		}
		if holder := h.ledger.PoolView(key.Pool).Holders[key]; holder != nil {
			adopter := &Controller{config: Config{Claims: h.client}}
			var result syncResult
			adopter.adoptVolumes(ctx, h.finder, declared, holder, &result)
			h.must(result.err)
			if result.requeueAfter > 0 {
				h.t.Fatalf("adopting the volume of %s was refused or met a conflict", key)
			}
		}
	}
}

// answer follows the advice for an agent that waits, which must then start with what the operator has chosen.
func (h *history) answer(p *pool, beyondDoubt bool) {
	if p.agent == nil {
		return
	}
	_, why := h.finder.Own(volumes.Owner{Agent: keyOf(p), Volume: volumeName})
	if why == "" {
		return
	}
	h.t.Log("==> " + p.name + " waits: " + why)
	unusable, _ := h.finder.Unusable(keyOf(p), nil) // no volume here is tied to a node
	switch {
	case beyondDoubt:
		h.t.Fatalf("%v: %s", errNeedlessWait, why)
	case p.agent.disk == "":
		h.must(h.client.ResetVolumes(h.t.Context(), keyOf(p), unusable, nil))
		h.replacePod(p)
	case !slices.Contains(unusable[volumeName], p.agent.disk) || (!strings.Contains(why, p.agent.disk+" ") && len(unusable[volumeName]) <= 5):
		h.t.Fatalf("%v: that of %s has %s: %s", errWrongAdvice, p.name, p.agent.disk, why)
	default:
		h.annotate(p.agent.disk, volumes.AssignKey, p.name)
	}
	h.runControllers()
	if _, why := h.finder.Own(volumes.Owner{Agent: keyOf(p), Volume: volumeName}); why != "" {
		h.t.Fatalf("the agent of %s still waits: %s", p.name, why)
	}
}

// checkAdvice fails if kubectl agents check would offer a declared agent's disk for deletion.
func (h *history) checkAdvice() {
	for _, unused := range h.finder.Unused(namespace) {
		if slices.ContainsFunc(h.operator.pools, func(p *pool) bool { return p.hasDisk() && p.agent.disk == unused.Name }) {
			h.t.Fatalf("%v: %s is said to be unused", errEmptyDisk, unused.Name)
		}
	}
}

func (h *history) stop(a *agent) {
	if a.pod != "" {
		h.deletePod(a.pod)
		a.pod = ""
	}
}

// deleteBlocker follows the advice to delete a pod that stands in an agent's way. That must not be the pod of a namesake that is in service.
func (h *history) deleteBlocker(p *pool, podName string) {
	blocker := h.operator.agents[slices.IndexFunc(h.operator.agents, func(a *agent) bool { return a.pod == podName })]
	if other := h.operator.poolOf(blocker); other != nil && other.isEnabled() && h.pods[podName].Labels["app"] == other.app && len(h.ledger.LeasesNaming(h.pods[podName].UID)) > 0 {
		h.t.Fatalf("the agent of %s is blocked by %s, which is the holder of %s", p.name, podName, other.name)
	}
	h.stop(blocker)
}

func (h *history) replacePod(p *pool) {
	if h.replacePodUnlessBlocked(p) == "" {
		return
	}
	// The end of a pod may have freed a Lease that a namesake's holder waits for, and the controller writes that at once.
	h.recordHolders()
	for blocker := h.replacePodUnlessBlocked(p); blocker != ""; blocker = h.replacePodUnlessBlocked(p) {
		h.deleteBlocker(p, blocker)
	}
}

// replacePodUnlessBlocked starts a pool's agent anew if the scheduler lets it. It names any pod that stands in the way.
func (h *history) replacePodUnlessBlocked(p *pool) (blocker string) {
	if !p.isEnabled() {
		return ""
	}
	h.stop(p.agent)
	if blockers := h.ledger.BoundPods(keyOf(p)); len(blockers) > 0 {
		return blockers[0].Name
	}
	pod, declared := h.createPod(p.app), h.ledger.Roster().Pool(keyOf(p).Pool)
	uses, why := h.finder.MountsOf(declared, pod).For(agentName)
	if why != "" {
		h.deletePod(pod.Name)
		return ""
	}
	if len(volumes.Adoptions(uses)) > 0 && h.chance("die after claiming", 5) {
		h.t.Log("==> the scheduler dies after claiming the agent of " + p.name)
		h.dieAfterClaiming(pod, p.name)
		h.restart(h.roster())
		return h.replacePodUnlessBlocked(p)
	}
	disk, err := h.bind(pod, declared, uses)
	var held *claim.HeldError
	if errors.As(err, &held) {
		h.deletePod(pod.Name)
		return held.Claim.Pod.Name
	}
	h.must(err)
	h.t.Log("==> " + pod.Name + " of " + p.name + " starts on " + disk)
	switch {
	case slices.ContainsFunc(h.operator.agents, func(a *agent) bool { return a != p.agent && a.disk == disk }):
		h.t.Fatalf("%v: that of %s has %q, and starts on %s", errAnothersDisk, p.name, p.agent.disk, disk)
	case p.agent.disk != "" && p.agent.disk != disk:
		h.t.Fatalf("%v: that of %s has %s", errEmptyDisk, p.name, p.agent.disk)
	}
	p.agent.disk, p.agent.pod = disk, pod.Name
	return ""
}
