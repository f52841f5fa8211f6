package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxStranded bounds the kinds of free agent for which one pass finds a chain, and ten times as many are tried.
const maxStranded = 20

// chains yields the first move of the shortest chain for each kind of free agent that has no place, the highest priority first.
func (p *pass) chains(wanted func(agent string) bool) iter.Seq[opportunity] {
	return func(yield func(opportunity) bool) {
		free := slices.DeleteFunc(slices.Clone(p.in.Pool.Agents), func(agent *roster.Agent) bool {
			return p.in.View.Agents[p.in.Pool.Agent(agent.Name)] || !wanted(agent.Name)
		})
		if len(free) == 0 {
			return
		}
		movers := p.movers()
		if movers == nil {
			return
		}
		p.recheckRoom()
		slices.SortStableFunc(free, func(a, b *roster.Agent) int { return cmp.Compare(b.Priority, a.Priority) })
		tried, found := sets.New[string](), 0
		for _, agent := range free {
			kind := p.in.Pool.Kind(agent)
			if tried.Has(kind) || !p.whatIf().HasHardware(agent) {
				continue
			}
			tried.Insert(kind)
			if chain := movers.MakeWay(agent); chain != nil {
				found++
				if !yield(p.firstMove(agent, kind, chain)) {
					return
				}
			}
			if found == maxStranded || len(tried) == 10*maxStranded {
				return
			}
		}
	}
}

// movers returns nil if no pod would come for a free agent, or no holder may be moved.
func (p *pass) movers() *placement.Movers {
	holders := p.movable()
	if len(holders) == 0 {
		return nil
	}
	pod := p.copyOf(holders[0])
	pod.UID = "stranded"
	family, _ := owners.OfPod(p.in.Cluster, pod)
	switch takers := slices.DeleteFunc(p.takers(), func(pod *corev1.Pod) bool { return len(pod.Spec.SchedulingGates) > 0 }); {
	case len(takers) > 0:
		pod = takers[0]
	case family == nil:
		return nil
	case p.in.Pool.Placeable && family.Deployment.Name == p.in.Pool.Deployment:
	case !p.in.Eventually || p.survey(family).Held >= family.Replicas():
		return nil
	}
	// The least important are moved if there is a choice.
	slices.SortStableFunc(holders, func(a, b *ledger.Holder) int {
		return cmp.Compare(p.in.Pool.Find(b.Agent.Name).Priority, p.in.Pool.Find(a.Agent.Name).Priority)
	})
	moves := make([]placement.Move, len(holders))
	for i, h := range holders {
		moves[i] = placement.MoveOf(h, p.copyOf(h))
		p.recallPlace(&moves[i])
	}
	return p.whatIf().Movers(moves, pod)
}

func (p *pass) firstMove(agent *roster.Agent, kind string, chain []ledger.Reservation) opportunity {
	h := p.holder(chain[0].Agent.Name)
	return opportunity{
		Finding: Finding{Holder: h, Cause: Stranded, Why: fmt.Sprintf("%s has no place, and gets one if %s", agent.Name, describeChain(chain))},
		key:     kind, stranded: agent.Name, move: placement.Move{Reservation: chain[0], Held: h.Devices.Labels(), Only: true},
	}
}

func describeChain(chain []ledger.Reservation) string {
	const most = 4
	var moves []string
	for _, place := range chain[:min(len(chain), most)] {
		if place.Node == place.From {
			moves = append(moves, fmt.Sprintf("%s gives up a device on %s", place.Agent.Name, place.From))
		} else {
			moves = append(moves, fmt.Sprintf("%s moves from %s to %s", place.Agent.Name, place.From, place.Node))
		}
	}
	if len(chain) > most {
		moves = append(moves, fmt.Sprint(len(chain)-most, " more move"))
	}
	return strings.Join(moves, ", and then ")
}
