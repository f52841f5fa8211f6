package disruption

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
)

// recheck is for conditions that other workloads' pods can end, since those are not watched.
const recheck = 10 * time.Second

// pass is one decision in the making.
type pass struct {
	in  State
	out Decision

	// holders is the pool's, in roster order and then those of removed agents.
	holders []*ledger.Holder
	// waiting is the pool's unbound pods that are not terminating, by name.
	waiting []*corev1.Pod
	ready   int
	// binding is set if one of the pool's pods is being bound.
	binding bool
	// removalWaits is set while update.removalDelay holds a mass removal.
	removalWaits bool
	rollouts     map[types.UID]*replicas.Rollout
	// disabled is nil until it has been worked out.
	disabled sets.Set[string]

	// failing is the holders whose time to fail over has come.
	failing map[types.UID]bool
	// unproven has the holders with an edit that are Ready, and have yet to show that they stay so.
	unproven map[types.UID]probation
	// nodes is nil until it has been worked out.
	nodes *nodeCensus

	budget budget
	places places
}

// Decide works out what to do in one pool.
func Decide(s State) Decision {
	p := newPass(s)
	p.findFailovers()
	p.keepPlaces()
	p.findDrift()
	p.delayRemovals()
	p.delayNarrowing()
	p.watchEditedHolders()
	p.endOutages()
	p.judgeMoves()
	for _, m := range methods {
		for proposal := range m.propose(p) {
			p.carryOut(m, proposal)
		}
	}
	p.withdraw()
	p.endUpdate()
	p.finishPlaces()
	p.reportFindings()
	p.reportOutages()
	p.reportUnready()
	p.reportIdle()
	return p.out
}

// Drifted returns the holders that differ from what is declared, or have lost their hardware. It asks about no place.
func Drifted(s State) []Finding {
	p := newPass(s)
	p.findDrift()
	return p.out.Findings
}

// Reservations returns the places that a record keeps, without judging them. A new
// leader publishes them before it places any pod.
func Reservations(s State) []ledger.Reservation {
	p := newPass(s)
	for agent, outage := range p.out.Record.Outages {
		if outage.Place != nil {
			p.out.Memory.successors[agent], _ = p.successorOf(agent, outage)
		}
	}
	p.finishPlaces()
	return p.out.Reservations
}

func newPass(s State) *pass {
	p := &pass{in: s, rollouts: map[types.UID]*replicas.Rollout{}}
	p.out.Record = Record{Outages: map[string]Outage{}, Blocked: map[string]Block{}, Update: s.Record.Update, Removal: s.Record.Removal}
	p.out.Record.Removed = maps.Clone(s.Record.Removed)
	p.out.Record.Narrowing = s.Record.Narrowing
	maps.Copy(p.out.Record.Outages, s.Record.Outages)
	maps.Copy(p.out.Record.Blocked, s.Record.Blocked)
	p.out.Record.Moves, p.failing = maps.Collect(maps.All(s.Record.Moves)), map[types.UID]bool{}
	p.out.Memory = Memory{
		since: map[condition]time.Time{}, refusals: map[question]refusal{}, successors: map[string]*corev1.Pod{},
		round: s.Memory.round, verified: s.Memory.verified, replugs: recentReplugs(s), began: cmp.Or(s.Memory.began, s.Now),
		nameless: s.Memory.nameless,
	}
	p.budget.evicting, p.places.assigned = map[types.UID]bool{}, map[types.UID]bool{}

	for _, agent := range s.Pool.Agents {
		if h := p.holder(agent.Name); h != nil {
			p.holders = append(p.holders, h)
			if p.up(h) {
				p.ready++
			}
		}
	}
	declared := len(p.holders)
	for key, h := range s.View.Holders {
		if key.Pool == s.Pool.PoolKey && s.Pool.Find(key.Name) == nil {
			p.holders = append(p.holders, h)
		}
	}
	slices.SortFunc(p.holders[declared:], func(a, b *ledger.Holder) int { return cmp.Compare(a.Agent.Name, b.Agent.Name) })
	for _, pod := range s.View.Waiting {
		if pod.DeletionTimestamp == nil && s.Pool.Selects(pod) {
			p.waiting, p.binding = append(p.waiting, pod), p.binding || s.View.Reserved[pod.UID]
		}
	}
	slices.SortFunc(p.waiting, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return p
}

func (p *pass) holder(agent string) *ledger.Holder { return p.in.View.Holders[p.in.Pool.Agent(agent)] }

// namesInDoubt reports whether an agent that the pool does not declare may yet be meant to run.
func (p *pass) namesInDoubt() bool {
	return p.in.RosterMayBeStale || p.in.Pool.Unfinished || p.removalWaits || p.in.Pool.Frozen || p.pruning()
}

// pruning reports whether the pool's Agents are being deleted one by one. Only the last deletion shows whether it is a mass removal.
func (p *pass) pruning() bool { return p.in.Now.Before(p.in.Pool.QuietAt) && !p.in.Eventually }

func (p *pass) leaving(h *ledger.Holder) bool {
	return h.Pod.DeletionTimestamp != nil || p.in.Evicted[h.Pod.UID]
}

func (p *pass) up(h *ledger.Holder) bool { return h.Ready() && !p.leaving(h) }

func (p *pass) survey(family *owners.Family) *replicas.Rollout {
	uid := family.Deployment.UID
	if p.rollouts[uid] == nil {
		p.rollouts[uid] = replicas.Survey(family, p.in.View, p.in.Cluster, p.in.Evicted, p.stuck)
	}
	return p.rollouts[uid]
}

// stuck reports whether a holder that is terminating is no longer expected to end soon.
func (p *pass) stuck(h *ledger.Holder) bool {
	stuck, from := h.Stuck(p.in.Cluster.Node(h.Pod.Spec.NodeName), p.in.Now)
	if !from.IsZero() {
		p.again(from.Sub(p.in.Now))
	}
	return stuck
}

// takers returns one waiting pod of each controller whose pods may take another agent.
func (p *pass) takers() (pods []*corev1.Pod) {
	seen := map[types.UID]bool{}
	for _, pod := range p.waiting {
		owner := kube.ControllerUID(pod)
		if seen[owner] || p.in.View.Reserved[pod.UID] || len(p.in.View.Roster.Selecting(pod)) > 1 {
			continue
		}
		seen[owner] = true
		if family, _ := owners.OfPod(p.in.Cluster, pod); family == nil || p.survey(family).Held < family.Replicas() {
			pods = append(pods, pod)
		}
	}
	return pods
}

func (p *pass) again(after time.Duration) {
	after = max(after, time.Millisecond)
	if p.out.RequeueAfter == 0 || after < p.out.RequeueAfter {
		p.out.RequeueAfter = after
	}
}

// watchCluster asks for another decision when room may have changed.
func (p *pass) watchCluster() {
	p.out.WatchesNodes = true
	p.again(recheck)
}

// lasted reports whether a condition that holds now has held for that long, in every decision since it began.
func (p *pass) lasted(c condition, patience time.Duration) bool {
	since, known := p.in.Memory.since[c]
	if !known {
		since = p.in.Now
	}
	p.out.Memory.since[c] = since
	left := since.Add(patience).Sub(p.in.Now)
	if left > 0 && !p.in.Eventually {
		p.again(left)
		return false
	}
	return true
}

// wait notes why an eviction is not made now.
func (p *pass) wait(why string) {
	if !slices.Contains(p.out.Waits, why) {
		p.out.Waits = append(p.out.Waits, why)
	}
}
