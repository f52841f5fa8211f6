package replicas

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// placelessPatience is how long an agent has no place before it loses its replica. The
// ledger can learn that a holder has gone before its room is seen to be free.
const placelessPatience = 5 * time.Second

// Places is what is known of which agents of a pool have neither a live holder nor a place.
type Places struct {
	// lackingSince is when each was first found so.
	lackingSince map[string]time.Time
	// hadReplica is the agents that the last update gave one. It is nil before the first.
	hadReplica sets.Set[string]
}

// Question is what Places is brought up to date with.
type Question struct {
	Pool    *roster.Pool
	View    *ledger.View
	Family  *owners.Family
	History History
	Now     time.Time
	Stuck   func(*ledger.Holder) bool
	// Placeless says which free agents have no place. It is called only if that matters.
	Placeless func() (sets.Set[string], placement.Answer)
	// Budgets returns the namespace's disruption budgets, or false if they cannot be read. It too is called only if that matters.
	Budgets func() (budgets []policyv1.PodDisruptionBudget, known bool)
}

// Verdict is the answer to a Question.
type Verdict struct {
	// Placeless is the agents that get no replica.
	Placeless sets.Set[string]
	// Drained has the last claims, in name order, of those that keep theirs only for the sake of Budget. That must be recorded in their Leases.
	Drained []*ledger.Claim
	Budget  string
	// MayChange is set if a change to any node or budget could alter this.
	MayChange bool
}

// Update takes the replica of each agent that has long had neither a live holder nor a place. One that a drain
// has evicted keeps it while a disruption budget counts by replicas, or each scale-down would let the drain evict another.
func (p *Places) Update(q Question) Verdict {
	lacking, hasAsked := p.lackingAgents(q)
	lackingSince := map[string]time.Time{}
	overdue := sets.New[string]()
	for agent := range lacking {
		lackingSince[agent] = cmp.Or(p.lackingSince[agent], q.Now)
		if q.Now.Sub(lackingSince[agent]) >= placelessPatience {
			overdue.Insert(agent)
		}
	}
	p.lackingSince = lackingSince

	verdict := Verdict{MayChange: hasAsked || len(lacking) > 0}
	lastClaims := map[string]*ledger.Claim{}
	for agent := range lacking {
		lastClaims[agent] = q.History.LastClaim(q.Pool.Agent(agent))
	}
	drained := p.drainedAgents(q, lastClaims)
	if len(drained) > 0 {
		budgets, known := q.Budgets()
		verdict.Budget = budgetByReplicas(budgets, q.Family, q.View)
		if known && verdict.Budget == "" {
			drained = nil
		}
	}
	if verdict.Budget != "" {
		for _, agent := range sets.List(drained.Intersection(overdue)) {
			verdict.Drained = append(verdict.Drained, lastClaims[agent])
		}
	}

	verdict.Placeless = overdue.Difference(drained)
	// Those that have no replica now need not wait, or each would get one for a moment.
	withoutReplica := agentsWithoutReplica(q)
	for _, agent := range sets.List(lacking.Difference(drained)) {
		if len(verdict.Placeless) < withoutReplica {
			verdict.Placeless.Insert(agent)
		}
	}
	p.hadReplica = sets.New[string]()
	for _, agent := range q.Pool.Agents {
		if !verdict.Placeless.Has(agent.Name) {
			p.hadReplica.Insert(agent.Name)
		}
	}
	return verdict
}

func agentsWithoutReplica(q Question) int {
	return len(q.Pool.Agents) + forgottenHolders(q.Pool, q.View) - q.Family.Replicas()
}

// lackingAgents returns those that have neither a live holder nor a place now.
func (p *Places) lackingAgents(q Question) (lacking sets.Set[string], hasAsked bool) {
	stuck, free := stuckAndFreeAgents(q)
	if len(free) == 0 || !p.mayLackPlaces(q) {
		return stuck, false
	}
	found, answer := q.Placeless()
	if answer == placement.Unknown {
		found = free.Intersection(sets.KeySet(p.lackingSince))
	}
	return stuck.Union(found), true
}

// drainedAgents takes the last claim, or nil, of each lacking agent. It returns those that a drain has evicted, and that still have a replica to keep.
func (p *Places) drainedAgents(q Question, lastClaims map[string]*ledger.Claim) sets.Set[string] {
	evidence := map[string]drainEvidence{}
	for agent, claim := range lastClaims {
		evidence[agent] = drainEvidenceIn(q.History, claim)
	}
	agents := sets.List(sets.KeySet(lastClaims))
	slices.SortStableFunc(agents, func(a, b string) int { return cmp.Compare(evidence[a], evidence[b]) })
	drained := sets.New[string]()
	withoutReplica := agentsWithoutReplica(q)
	for i, agent := range agents {
		hasReplica := p.hadReplica.Has(agent)
		if p.hadReplica == nil {
			// A new leader knows only how many have none, and takes them to be those that are least likely to have been drained.
			hasReplica = i >= withoutReplica
		}
		if evidence[agent] == recorded || (evidence[agent] != notDrained && hasReplica) {
			drained.Insert(agent)
		}
	}
	return drained
}

// stuckAndFreeAgents returns those whose holders cannot end or that can get none, and the others that nobody has taken.
func stuckAndFreeAgents(q Question) (stuck, free sets.Set[string]) {
	stuck = sets.New[string]()
	free = sets.New[string]()
	for _, agent := range q.Pool.Agents {
		key := q.Pool.Agent(agent.Name)
		switch holder := q.View.Holders[key]; {
		case holder != nil && q.Stuck(holder):
			stuck.Insert(agent.Name)
		case q.View.Agents[key]:
		case agent.Needs.IsUnmeetable():
			stuck.Insert(agent.Name)
		default:
			free.Insert(agent.Name)
		}
	}
	return stuck, free
}

// mayLackPlaces is false while every agent has a replica whose pod has yet to be tried, and will be: the scheduler's own attempts will tell.
func (p *Places) mayLackPlaces(q Question) bool {
	lacksReplicas := agentsWithoutReplica(q) > 0
	isHeldBack := func(pod *corev1.Pod) bool { return kube.WasFoundUnschedulable(pod) || kube.IsPodGated(pod) }
	return lacksReplicas || len(p.lackingSince) > 0 || slices.ContainsFunc(q.View.Waiting, isHeldBack) || slices.ContainsFunc(q.Family.Sets, hasFailed)
}
