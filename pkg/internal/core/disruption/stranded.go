package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Stranded is the cause for a holder whose move makes way for a free agent that has no place.
const Stranded = Cause(configv1.RebalanceStranded)

var stranded = newRebalanceMethod(Stranded, findChains)

const (
	// maxChains bounds the kinds of free agent for which one decision finds a chain, and maxChainSearches those that it tries.
	maxChains        = 20
	maxChainSearches = 10 * maxChains
	// maxMovesNamed keeps the description of a chain short.
	maxMovesNamed = 4
)

// findChains yields the first move of the shortest chain for each kind of free agent that has no place, the highest priority first.
func findChains(p *pass, wanted func(agent string) bool) iter.Seq[helpfulMove] {
	return func(yield func(helpfulMove) bool) {
		free := slices.DeleteFunc(slices.Clone(p.pool.Declared.Agents), func(agent *roster.Agent) bool {
			return p.pool.IsTaken(agent.Name) || !wanted(agent.Name)
		})
		if len(free) == 0 {
			return
		}
		movers := moversOf(p)
		if movers == nil {
			return
		}
		requeueForRoom(p)
		slices.SortStableFunc(free, func(a, b *roster.Agent) int { return cmp.Compare(b.Priority, a.Priority) })
		triedKinds := sets.New[string]()
		chains := 0
		for _, agent := range free {
			kind := p.pool.Declared.Kind(agent)
			if triedKinds.Has(kind) || !p.places.whatIf().HasHardware(agent) {
				continue
			}
			triedKinds.Insert(kind)
			if chain := movers.MakeWay(agent); chain != nil {
				chains++
				if !yield(firstMoveOf(p.pool, chain, agent.Name, kind)) {
					return
				}
			}
			if chains == maxChains || len(triedKinds) == maxChainSearches {
				return
			}
		}
	}
}

// moversOf returns nil if no pod would come for a free agent, or no holder may be moved.
func moversOf(p *pass) *placement.Movers {
	holders := movableHolders(p)
	if len(holders) == 0 {
		return nil
	}
	pod := podForFreeAgent(p.pool, holders[0])
	if pod == nil {
		return nil
	}
	// The least important are moved if there is a choice.
	slices.SortStableFunc(holders, func(a, b *ledger.Holder) int {
		return cmp.Compare(p.pool.agentOf(b).Priority, p.pool.agentOf(a).Priority)
	})
	moves := make([]placement.Move, len(holders))
	for i, holder := range holders {
		moves[i] = placement.MoveOf(holder, p.pool.nextPod(holder))
		p.reservations.preferStoredPlace(&moves[i])
	}
	return p.places.whatIf().Movers(moves, pod)
}

// podForFreeAgent returns a pod that waits, or one like a holder's if its Deployment would make another. Otherwise it returns nil.
func podForFreeAgent(pool *pool, like *ledger.Holder) *corev1.Pod {
	if eligible := slices.DeleteFunc(pool.eligiblePendingPods(), kube.IsPodGated); len(eligible) > 0 {
		return eligible[0]
	}
	family := pool.familyOf(like.Pod)
	if family == nil {
		return nil
	}
	getsReplicaWithPlace := pool.Declared.Placeable && family.Deployment.Name == pool.Declared.Deployment
	if !getsReplicaWithPlace && (!pool.state.Eventually || pool.rolloutOf(family).Held >= family.Replicas()) {
		return nil
	}
	pod := pool.nextPod(like)
	pod.UID = "stranded"
	return pod
}

func firstMoveOf(pool *pool, chain []ledger.Reservation, strandedAgent, kind string) helpfulMove {
	holder := pool.Holder(chain[0].Agent.Name)
	why := fmt.Sprintf("%s has no place, and gets one if %s", strandedAgent, describeChain(chain))
	return helpfulMove{
		holder:        holder,
		move:          placement.Move{Reservation: chain[0], Held: holder.Devices.Labels(), Only: true},
		timerName:     kind,
		why:           func(string) string { return why },
		strandedAgent: strandedAgent,
	}
}

func describeChain(chain []ledger.Reservation) string {
	var moves []string
	for _, place := range chain[:min(len(chain), maxMovesNamed)] {
		if place.Node == place.From {
			moves = append(moves, fmt.Sprintf("%s gives up a device on %s", place.Agent.Name, place.From))
		} else {
			moves = append(moves, fmt.Sprintf("%s moves from %s to %s", place.Agent.Name, place.From, place.Node))
		}
	}
	if len(chain) > maxMovesNamed {
		moves = append(moves, fmt.Sprint(len(chain)-maxMovesNamed, " more move"))
	}
	return strings.Join(moves, ", and then ")
}
