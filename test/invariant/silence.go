package invariant

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Condition is one that the leader has stored for a pool.
type Condition struct{ Cause, Agent, Message string }

// Vacant returns the agents that a condition names as having no holder, and whether it leaves more unnamed.
func (c Condition) Vacant() (agents []string, more bool) {
	head, _, _ := strings.Cut(c.Message, ". ")
	list, found := strings.CutPrefix(head, "No pod holds ")
	if !found {
		return nil, false
	}
	agents = strings.Split(strings.Replace(list, " and ", ", ", 1), ", ")
	if strings.HasSuffix(list, " more") {
		return agents[:len(agents)-1], true
	}
	return agents, false
}

// Conditions returns those that are stored for the pool of that name.
func (f *Fleet) Conditions(pool string) []Condition {
	f.mu.Lock()
	defer f.mu.Unlock()
	conditions, _ := f.conditions(pool)
	return conditions
}

func (f *Fleet) conditions(pool string) (items []Condition, stored bool) {
	lease := f.leases["status."+f.namespace+"."+pool]
	if lease == nil {
		return nil, false
	}
	var all struct{ Items []Condition }
	_ = json.Unmarshal([]byte(lease.Annotations[prefix+"conditions"]), &all) // with none it is empty
	return all.Items, true
}

// Explained returns nil if all that waits in a fleet at rest says why, and all that is said is true.
// It is for one active scheduler, since two overwrite each other's conditions.
func (f *Fleet) Explained() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	r := f.editions.latest()
	for _, pool := range r.Pools {
		conditions, stored := f.conditions(pool.Name)
		if !stored && f.refuses(LeaseQuota) {
			continue
		}
		for _, w := range f.waits(r, pool) {
			if !slices.ContainsFunc(conditions, w.explainedBy) {
				return f.violation(ErrSilent, agentKey(f.namespace, w.agent), fmt.Sprintf("%s of pool %s %s, and the conditions are %v", w.agent, pool.Name, w.what, conditions))
			}
		}
		if err := cmp.Or(f.checkConditions(r, pool, conditions), f.checkWaitingPods(r, pool)); err != nil {
			return err
		}
	}
	for _, p := range f.pods {
		saysWhy := func(c corev1.PodCondition) bool { return c.Type == corev1.PodScheduled && c.Message != "" }
		if p.Spec.NodeName == "" && !slices.ContainsFunc(p.Status.Conditions, saysWhy) {
			return fmt.Errorf("%w: pod %s", ErrSilent, p.Name)
		}
	}
	return nil
}

func (f *Fleet) checkConditions(r Roster, pool Pool, conditions []Condition) error {
	for _, c := range conditions {
		subject := agentKey(f.namespace, Namesake(c.Agent, pool.App))
		if !f.isTrue(r, pool, c) {
			return f.violation(ErrFalseCause, subject, fmt.Sprint("pool ", pool.Name, " has ", c))
		}
		if untrue := f.falseStatement(r, pool, c); untrue != "" {
			return f.violation(ErrFalseCause, subject, fmt.Sprintf("pool %s has %v, in which %q is false", pool.Name, c, untrue))
		}
	}
	return nil
}

// delay is something that lasts, and the causes of which one must be given for its agent, or for anything in its pool.
type delay struct {
	agent, what     string
	ofAgent, ofPool []string
}

func (w delay) explainedBy(c Condition) bool {
	vacant, more := c.Vacant()
	name := Agent{Name: w.agent}.Declared()
	isNamed := slices.ContainsFunc(append(vacant, c.Agent), func(declared string) bool { return withoutSuffix(declared) == name })
	return slices.Contains(w.ofPool, c.Cause) || (slices.Contains(w.ofAgent, c.Cause) && (isNamed || more))
}

// drifts is the causes for which a holder must be evicted, or be said to be spared.
var drifts = []Cause{Removed, NotGranted, Replugged, Outdated, Misplaced}

func (f *Fleet) waits(r Roster, pool Pool) (waits []delay) {
	for _, agent := range r.Enabled(pool.App) {
		if p := f.holderOf(agent.Name); p == nil {
			// AgentBlocked is true of it only if it has a namesake.
			waits = append(waits, delay{agent: agent.Name, what: "has no holder", ofAgent: []string{"NoPlace", "NoPod", "NotBound", "WriteRefused", "AgentBlocked"}})
		} else if p.app != pool.App {
			waits = append(waits, delay{agent: agent.Name, what: "is held in another pool", ofAgent: []string{"AgentBlocked"}})
		}
	}
	listed, _ := f.names(r)
	for _, p := range f.holding() {
		if p.Labels["app"] != pool.App {
			continue
		}
		// A refused Lease may be the pool's record, without which nothing is decided.
		add := func(applies bool, what string, ofAgent []string, ofPool ...string) {
			if applies {
				waits = append(waits, delay{p.agent(), what, append(ofAgent, "Orphaned"), append(ofPool, "WriteRefused")})
			}
		}
		causes, runs := f.causesNow(p), p.DeletionTimestamp == nil
		add(f.isCutOff(p), "is on a dead node", []string{"NodeUnreachable"})
		add(!runs && !f.isCutOff(p), "is still stopping", nil)
		add(runs && causes.Has(HardwareLost) && !causes.HasAny(drifts...) && !pool.Unfinished, "has lost its hardware", []string{"HardwareLost"})
		add(runs && causes.HasAny(drifts...), "is due to be evicted", []string{"NotEvicted", "HardwareLost"}, "RolloutStuck", "EvictionRefused")
		add(runs && causes.Has(Handover) && !causes.Has(Removed) && p.controlled() && !pool.Unfinished, "has an old image", nil, "RolloutStuck", "EvictionRefused", "Orphaned")
		add(needsName(r, p) && !listed.Has(p.agent()), "has no DNS name", nil)
	}
	return waits
}

// isTrue reports whether the cause of a condition is there. One that no operation can bring about never is.
func (f *Fleet) isTrue(r Roster, pool Pool, c Condition) bool {
	name := Namesake(c.Agent, pool.App)
	agent, _ := r.findAnywhere(name)
	p, causes := f.holderOf(name), sets.New[Cause]()
	if p != nil {
		causes = f.causesNow(p)
	}
	switch c.Cause {
	case "NoPlace", "NoPod", "NotBound":
		agents, _ := c.Vacant()
		return len(agents) > 0 && !slices.ContainsFunc(agents, func(name string) bool { return !f.isVacantFor(r, pool, name, c.Cause) })
	case "AgentBlocked":
		return (p != nil && p.Labels["app"] != pool.App) || (p == nil && f.namesakeBlocking(r, agent) != nil)
	case "Orphaned":
		return p != nil && p.Labels["app"] == pool.App && isStray(r, p)
	case "NodeUnreachable":
		return p != nil && f.isCutOff(p)
	case "HardwareLost":
		return causes.HasAny(HardwareLost, Replugged)
	case "NotEvicted":
		return causes.HasAny(drifts...) || (p != nil && pool.Unfinished)
	case "EvictionRefused":
		return len(causes) > 0 && (!f.mayEvict(pool.App) || f.mayRefuseSuccessor(agent) || f.refusesRing(pool, c))
	case "RolloutStuck":
		return slices.ContainsFunc(f.holding(), func(p *trackedPod) bool { return p.app == pool.App && len(f.causesNow(p)) > 0 })
	case "ReplicaKept":
		return pool.Placeable && slices.ContainsFunc(r.Enabled(pool.App), f.keepsReplica)
	case "Rejected":
		return pool.Spoilt
	case "NotScaled":
		return pool.Unfinished
	case "WriteRefused":
		return f.refuses(LeaseQuota) || f.refuses(ServiceQuota) || (p == nil && f.refusesOverrides(agent))
	}
	return false
}

// refusesRing reports whether a condition is about agents that trade places, which a budget that allows one eviction may still refuse.
func (f *Fleet) refusesRing(pool Pool, c Condition) bool {
	budget := f.budgets[pool.App]
	return budget != nil && int(budget.Status.DisruptionsAllowed) < pool.MaxUnavailable && strings.Contains(c.Message, "together")
}

func (f *Fleet) isVacantFor(r Roster, pool Pool, declaredAs, cause string) bool {
	name := Namesake(declaredAs, pool.App)
	agent, declared := r.find(pool.App, name)
	if !declared || f.holderOf(name) != nil {
		return false
	}
	switch cause {
	case "NoPlace":
		return !f.hasUncontestedPlace(r, agent, nil)
	case "NoPod":
		return f.taker(r, agent) == nil
	}
	hasPod := len(f.waitingPods(pool.App, true))+len(f.waitingPods(pool.App, false)) > 0
	return f.refuses(LeaseQuota) || (hasPod && (f.taker(r, agent) == nil || f.refusesOverrides(agent)))
}
