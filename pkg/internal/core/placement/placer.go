package placement

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// maxShortage leaves room for the stock scheduler's text in an event of 1,024 bytes.
const maxShortage = 600

// Placer places pods one after another, and keeps each pool's matching from one to
// the next. It is the one consumer of its ledger's changes, and is for one goroutine.
type Placer struct {
	ledger *ledger.Ledger
	owners owners.Lookup
	rules  room.Rules

	roster *roster.Roster
	pools  map[roster.PoolKey]*pool
	// planned is the pools that have a matching, with the latest used last.
	planned []*pool
	// maxEntries bounds their size together.
	maxEntries int
	// taken and users are as the ledger had them at the last pod.
	taken map[roster.AgentKey]bool
	users ledger.Users
	// current is the decision whose tentative changes the matching has now.
	current *Decision
}

// NewPlacer returns a placer for a profile with those rules.
func NewPlacer(l *ledger.Ledger, lookup owners.Lookup, rules room.Rules) *Placer {
	return &Placer{ledger: l, owners: lookup, rules: rules, maxEntries: maxEntries}
}

// Request is a pod, and the cluster as the pod's scheduling cycle sees it.
type Request struct {
	Pod   *corev1.Pod
	Shape *room.Shape
	Now   time.Time
	Nodes []fwk.NodeInfo
	// Filters are asked only if a node has the hardware of a free agent.
	Filters Filters
	// FiltersFor is asked in their place if the pod is not the same with every agent. It gets a copy from volumes.Mounted.
	FiltersFor func(*corev1.Pod) Filters
	// Volumes is nil if the profile does not run VolumeBinding.
	Volumes volumes.Lookup
	// AwaitClaims is set for a pod that exists. It waits until the claims for its agent's volumes do too.
	AwaitClaims bool
	// Nominated returns the pods that wait for their victims to go. It may be nil.
	Nominated func() []Nomination
	// Ended reports whether a pod is known to have ended, which the ledger may have yet to hear. It may be nil.
	Ended func(*corev1.Pod) bool
	// Simulate returns a copy of that cluster. It is called only while a place is kept, or to choose an agent to preempt for.
	Simulate func() Cluster
}

// Nomination is a pod, and the node on which it has preempted others.
type Nomination struct {
	Pod  *corev1.Pod
	Node string
}

// Outcome is what becomes of a pod.
type Outcome int

const (
	// Wait is for a pod that no preemption can help.
	Wait Outcome = iota
	// NoRoom is for a pod that the filters keep off every node with a free agent's hardware.
	NoRoom
	// Failed is for a pod about which a filter or an extender gave no answer.
	Failed
	// Unmatched is for a pod that gets no agent, and that the stock scheduler's code places.
	Unmatched
	// Placed is for a pod that has an agent and a node.
	Placed
)

func (o Outcome) String() string {
	return [...]string{"Wait", "NoRoom", "Failed", "Unmatched", "Placed"}[o]
}

// Decision is the answer to a Request.
type Decision struct {
	Outcome Outcome
	// Pool is nil unless exactly one pool selects the pod.
	Pool *roster.Pool
	// Agent is also set for NoRoom, if Varies is and preemption could make room for that agent.
	Agent *roster.Agent
	Node  string
	// Pod is the pod as it would be with the agent, for a simulation. Varies is set if that is not the request's.
	Pod    *corev1.Pod
	Varies bool
	// Among is the nodes that were compared.
	Among []string
	// Why says why the pod waits, or why it goes to that node, and WhyAgent why it gets that agent.
	Why, WhyAgent string
	Err           error
	// RetryAt, unless zero, is when what the pod waits for will end by itself.
	RetryAt time.Time
	// Roster is the one that was in force.
	Roster *roster.Roster

	request Request
	sets    SetLookup
	finder  volumes.Finder
	pool    *pool
	search  *search
	kept    keptPlaces
	// devices is those that were kept for the agent.
	devices []string
	uses    []volumes.Use
	// particular is set if more than room and the ledger bears on the answer, so that it does not hold for the next pod.
	particular bool
}

// Place chooses the pod's pool, agent and node. It takes nothing: Reserve does.
func (p *Placer) Place(request Request) *Decision {
	d := &Decision{request: request, sets: p.owners, Pod: overrides.Template(request.Pod), finder: volumes.Finder{Lookup: request.Volumes, Ledger: p.ledger}}
	if !p.prepare(d) {
		return d
	}
	c, err := p.choose(d)
	if c == nil && err == nil && d.Varies {
		err = d.chooseTarget(p.rules)
	}
	switch {
	case err != nil:
		d.Outcome, d.Err = Failed, err
	case c != nil && p.ledgerBehind(request, c.node):
		d.Why = "pool " + d.Pool.Name + ": " + holderLeaving
	case c != nil:
		d.choose(c.agent)
		d.Outcome, d.Node, d.Among, d.Why = Placed, c.node, c.among, c.why
		d.WhyAgent = "no free agent with a higher priority, or earlier in the roster, has a place"
		if d.search.requested != nil {
			d.WhyAgent = "the pod names it"
		} else if d.kept.owns(c.agent.Name) {
			d.WhyAgent = "it was evicted for this pod to take"
		} else if c.node == request.Pod.Status.NominatedNodeName {
			d.WhyAgent = "it is the first free agent that suits the nominated node"
		}
	default:
		d.Outcome = NoRoom
		p.giveUp(d)
	}
	return d
}

func (d *Decision) choose(agent *roster.Agent) {
	d.Agent, d.Pod = agent, d.search.podWith(agent)
	if d.Varies {
		d.uses = d.search.variants.of(agent).uses
	}
}

// spoilsAs is Spoils for the pod with the agent of a choice.
func (d *Decision) spoilsAs(c *choice) bool {
	d.Pod = d.search.podWith(c.agent)
	return d.Spoils(c.node)
}

const holderLeaving = "waiting for the scheduler to see that a holder has left its node"

// ledgerBehind reports whether the room on a node may be that of a holder whose agent was not yet free when the pod's agent
// was chosen. An agent of lower priority would keep it from returning. The holder's end wakes the pod.
func (p *Placer) ledgerBehind(request Request, node string) bool {
	if request.Ended == nil {
		return false
	}
	holders, complete := p.ledger.Drained(node)
	return !complete || slices.ContainsFunc(holders, request.Ended)
}

// prepare brings the matching up to date for the pod, or says in d why there is nothing to search for.
func (p *Placer) prepare(d *Decision) (ok bool) {
	pod, changes := d.request.Pod, p.ledger.Drain()
	p.catchUp(changes, d.request.Now)
	p.current, d.Roster, d.Outcome, d.search = d, p.roster, Wait, nil
	d.kept = p.keptFor(pod, changes)
	if d.Pool, d.Why = PoolOf(p.roster, pod); d.Pool == nil {
		if IsUnmatched(p.roster, pod) {
			d.Outcome, d.Why = Unmatched, ""
		}
		return false
	}
	d.pool = p.pools[d.Pool.PoolKey]
	p.usePlan(d.pool, len(d.request.Nodes))
	if why := p.setAside(d); why != "" {
		d.Why = "pool " + d.Pool.Name + ": " + why
		return false
	}
	if !d.search.flow.AnyFits() {
		p.giveUp(d)
		return false
	}
	return true
}

// setAside takes out of the matching all that is not for this pod, or says why the pod must wait.
func (p *Placer) setAside(d *Decision) (why string) {
	request, pl := d.request, d.pool
	flow := pl.plan.Flow
	if d.Pool.Frozen {
		return "its AgentPool is not in force; the status of that object says why"
	}
	requested, why := requestedAgent(d.Pool, request.Pod)
	if why := cmp.Or(why, whyRequestedWaits(flow, requested)); why != "" {
		return why
	}
	if flow.Free() == 0 {
		return fmt.Sprintf("no agent is free (%d declared); this pod waits as a spare", len(d.Pool.Agents))
	}
	if pl.behind(request.Nodes) {
		return holderLeaving
	}
	if why := p.checkReplicas(d); why != "" {
		return why
	}
	s := &search{
		flow: flow, pool: d.Pool, pod: request.Pod, shape: request.Shape, nodes: request.Nodes, filters: request.Filters,
		lastClaim: p.ledger.LastClaim, start: &pl.start, reader: privacy.Reader{Pool: d.Pool.PoolKey}, requested: requested,
	}
	if d.Varies = differs(d.finder, d.Pool, request.Pod); d.Varies {
		s.variants = newVariants(p.roster, d.Pool, request.Pod, p.owners.Set(kube.ControllerUID(request.Pod)), d.finder, request.FiltersFor)
		if why := d.checkMounts(s.variants.mounts); why != "" {
			return why
		}
	}
	if s.observe(pl.plan, p.rules, p.ledger.Quarantine()) {
		pl.shortage = ""
	}
	d.search, d.particular = s, d.Varies || requested != nil || s.shape.Opaque() || len(d.kept.others)+len(d.kept.own) > 0
	d.RetryAt = time.Time{}
	if why := cmp.Or(p.withholdNewNames(d), p.applyHolds(d), p.applyKept(d)); why != "" {
		return why
	}
	p.holdForNominated(d)
	if why := whyRequestedWaits(flow, requested); why != "" {
		return why
	}
	if flow.Free() == 0 {
		return "every free agent is kept for another pod"
	}
	return ""
}

// checkMounts says why the pod's claims let it take no agent now, or returns "".
func (d *Decision) checkMounts(mounts *volumes.Mounts) (why string) {
	switch why := cmp.Or(mounts.Template, mounts.Unusable); {
	case why != "":
		return why
	case mounts.Awaited != "" && d.request.AwaitClaims:
		return "waiting for the pod's claim " + mounts.Awaited + " to be made"
	case mounts.Agent != "" && !d.pool.plan.Flow.IsFree(mounts.Agent):
		return "this pod has the volume of " + mounts.Agent + ", which is not free"
	}
	return ""
}

// checkReplicas keeps a Deployment's pods to as many agents as it has replicas.
// Otherwise a replacement would take an agent of low priority while one of high
// priority is still shutting down, and that one would never return.
func (p *Placer) checkReplicas(d *Decision) (why string) {
	family, known := owners.OfPod(p.owners, d.request.Pod)
	if !known {
		return "waiting to see the pod's ReplicaSet and Deployment"
	}
	if family == nil {
		return ""
	}
	nodeNamed := func(name string) *corev1.Node {
		if i := slices.IndexFunc(d.request.Nodes, func(info fwk.NodeInfo) bool { return info.Node().Name == name }); i >= 0 {
			return d.request.Nodes[i].Node()
		}
		return nil
	}
	spare, retryAt := HasSpareReplica(p.ledger, family, nodeNamed, d.request.Now)
	if spare {
		return ""
	}
	d.RetryAt = retryAt
	return fmt.Sprintf("the pods of Deployment %s already hold as many agents as it has replicas (%d)", family.Deployment.Name, family.Replicas())
}

// holdForNominated sets an agent aside for each pod that is waiting for its
// victims to go, so that no second pod preempts for the same agent.
func (p *Placer) holdForNominated(d *Decision) {
	if d.request.Nominated == nil {
		return
	}
	pod, flow := d.request.Pod, d.search.flow
	for _, other := range d.request.Nominated() {
		if other.Pod.UID == pod.UID || corev1helpers.PodPriority(other.Pod) < corev1helpers.PodPriority(pod) || p.ledger.Placed(other.Pod.UID) {
			continue
		}
		d.particular = true
		if agent := d.search.nominee(other.Pod, other.Node); agent != nil && d.Pool.Selects(other.Pod) && !d.kept.owns(agent.Name) {
			flow.Take(agent, other.Node, nil)
		}
	}
}

// choose tries the pod's own places first, and then looks for one that spoils no place that is kept for another pod.
func (p *Placer) choose(d *Decision) (*choice, error) {
	s := d.search
	if node := d.request.Pod.Status.NominatedNodeName; node != "" && !d.kept.spokenFor {
		c, err := s.at(s.agentOn(node), node, "the pod has preempted others there")
		if err != nil || (c != nil && !d.spoilsAs(c)) {
			return c, err
		}
	}
	if c, err := d.takeKept(); c != nil || err != nil {
		return c, err
	}
	for range maxSpoiled {
		c, err := d.searchFurther()
		if c == nil || err != nil || !d.spoilsAs(c) {
			return c, err
		}
	}
	return nil, nil
}

// giveUp says what the free agents lack. Thousands of alike pods may ask in a row.
func (p *Placer) giveUp(d *Decision) {
	if p.releaseHolds(d.pool, d.request.Pod) {
		d.RetryAt = d.request.Now
	}
	shortage := d.pool.shortage
	if shortage == "" || d.particular {
		shortage = d.search.shortage(p.ledger.HolderOf, maxShortage)
	}
	if !d.particular {
		d.pool.shortage = shortage
	}
	d.Why = "pool " + d.Pool.Name + ": " + shortage
}

// Admits says why preempting pods on a node would not help the pod, or returns "". It only reads.
func (d *Decision) Admits(node string) (why string) {
	switch {
	case d.Spoiled(node) || d.kept.bars(node):
		return KeptForAnother
	case d.search == nil:
		return ""
	case d.Varies && (d.Agent == nil || !d.search.flow.Suits(d.Agent, node)),
		d.kept.spokenFor && !slices.ContainsFunc(d.kept.own, func(k ledger.Reservation) bool { return d.search.flow.Suits(d.Pool.Find(k.Agent.Name), node) }),
		d.search.requested != nil && !d.search.flow.Suits(d.search.requested, node),
		d.search.flow.BestOn(node) == nil:
		return LacksHardware
	}
	return ""
}

// The reasons for which a node is ruled out, in the words of the scheduler's events.
const (
	LacksHardware  = "node(s) lack the hardware of every free agent"
	KeptForAnother = "node(s) are kept for an agent that is being replaced"
)

// Requested returns the pod of the request.
func (d *Decision) Requested() *corev1.Pod { return d.request.Pod }
