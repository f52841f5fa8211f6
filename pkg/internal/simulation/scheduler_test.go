package simulation

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// scheduler is one process. It does with core and claim what the plugin and the controllers do, but only when a step says so.
type scheduler struct {
	*history
	name    string
	edition int
	api     *apiClient
	ledger  *ledger.Ledger
	placer  *placement.Placer
	claims  *claim.Client
	pods    *informer[*corev1.Pod]
	leases  *informer[*coordinationv1.Lease]
	tasks   []*task
	// busy has the pods that are being bound, and the controllers that are at work.
	busy map[string]bool
	// suspended gives back what a live read has shown to be held.
	suspended []func()
	notes     map[roster.PoolKey]*claim.Note
	memory    map[roster.PoolKey]disruption.Memory
	// pausedUntil is a step of the history.
	pausedUntil int
}

func (h *history) newScheduler(name string) *scheduler {
	l := ledger.New(h.latest().compiled)
	s := &scheduler{
		history: h, name: name, edition: len(h.editions) - 1, api: &apiClient{server: h.server, network: networkOf(name)}, ledger: l,
		placer: placement.NewPlacer(l, caches{l}, room.Rules{}),
		busy:   map[string]bool{}, notes: map[roster.PoolKey]*claim.Note{}, memory: map[roster.PoolKey]disruption.Memory{},
	}
	s.claims = claim.NewClient(s.api, l, h.clock)
	s.pods = newInformer(h.server.pods, watch.Handler(l.SetPod, func(pod *corev1.Pod, certain bool) { l.DeletePod(pod.UID, certain) }))
	s.leases = newInformer(h.server.leases, cache.FilteringResourceEventHandler{
		FilterFunc: func(object any) bool {
			name, _ := cache.DeletionHandlingObjectToName(object)
			return !strings.HasPrefix(name.Name, "pool.")
		},
		Handler: watch.Handler(
			func(lease *coordinationv1.Lease) { l.SetLease(ledger.DecodeLease(lease)) },
			func(lease *coordinationv1.Lease, _ bool) { l.DeleteLease(lease.Name, lease.UID) },
		),
	})
	return s
}

// spawn starts a task, unless the last one of that name still runs. It reports whether the task has made a request.
func (s *scheduler) spawn(name string, work func(context.Context)) bool {
	if s.busy[name] {
		return false
	}
	s.busy[name] = true
	t := start(s.edition, func(ctx context.Context) {
		defer delete(s.busy, name)
		work(ctx)
	})
	if t.waitsFor != nil {
		s.tasks = append(s.tasks, t)
	}
	return t.waitsFor != nil
}

// oldestEdition is that of the oldest roster by which it may still write.
func (s *scheduler) oldestEdition() int {
	oldest := s.edition
	for _, t := range s.tasks {
		oldest = min(oldest, t.edition)
	}
	return oldest
}

func (s *scheduler) waiting() (pods []*corev1.Pod) {
	for _, pod := range s.pods.known {
		if pod.Spec.NodeName == "" && !s.busy[string(pod.UID)] && !s.ledger.Placed(pod.UID) {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pods
}

// schedule is one scheduling cycle, and starts the binding cycle.
func (s *scheduler) schedule(pod *corev1.Pod) bool {
	filters := roomy{preferred: pick(s.random, nodes).Name}
	d := s.placer.Place(placement.Request{
		Pod: pod, Shape: room.ShapeOf(pod), Now: s.clock.Now(), Nodes: nodeInfos, Filters: filters, Simulate: func() placement.Cluster { return filters },
	})
	if d.Outcome != placement.Placed {
		return false
	}
	offer, err := s.placer.Reserve(d, d.Node)
	if err != nil {
		s.ledger.Unassume(pod.UID)
		return false
	}
	s.say(pod, "%s reserves %s/%s on %s %v for %s", s.name, d.Pool.Name, offer.Claim.Agent, d.Node, offer.Claim.Devices.Labels(), pod.Name)
	attempt := &claim.Attempt{Pod: pod, Node: d.Node, Claim: offer.Claim, Assignment: offer.Assignment, Wanted: d.Pool.Selects}
	return s.spawn(string(pod.UID), func(ctx context.Context) {
		err := s.claims.Prepare(ctx, attempt)
		if err == nil {
			err = s.claims.Bind(ctx, attempt)
		}
		if held, ok := errors.AsType[*claim.HeldError](err); ok && held.Claim.Pod.UID != pod.UID {
			s.suspended = append(s.suspended, s.ledger.Suspend(*held.Claim))
			s.seen[foundHeld]++
		}
		if err != nil {
			s.say(pod, "%s gives %s up: %v", s.name, pod.Name, err)
			s.ledger.Unassume(pod.UID)
		}
	})
}

func (s *scheduler) endSuspensions() bool {
	ending := s.suspended
	s.suspended = nil
	for _, resume := range ending {
		resume()
	}
	return len(ending) > 0
}

// rebuildLeases is the leases controller.
func (s *scheduler) rebuildLeases() bool {
	return s.spawn("leases", func(ctx context.Context) {
		view := s.ledger.View()
		for _, h := range slices.SortedFunc(maps.Values(view.Holders), func(a, b *ledger.Holder) int { return cmp.Compare(a.Pod.Name, b.Pod.Name) }) {
			if view.Roster.Pool(h.Agent.Pool) != nil && !s.claims.Recorded(h) {
				_ = s.claims.Record(ctx, h, h.Needs) // a later step tries again
			}
		}
	})
}

// collect is the collector of Leases, with no patience.
func (s *scheduler) collect() bool {
	return s.spawn("collector", func(ctx context.Context) {
		for _, lease := range slices.SortedFunc(slices.Values(s.ledger.Unused()), func(a, b *ledger.Lease) int { return cmp.Compare(a.Name, b.Name) }) {
			_ = s.claims.Collect(ctx, lease) // a later step tries again
		}
	})
}

// disrupt is the disruption controller, for one pool. It trusts its roster, however old that is.
func (s *scheduler) disrupt(index int) bool {
	return s.spawn("disruption", func(ctx context.Context) {
		key := s.ledger.Roster().Pools[index].PoolKey
		if s.notes[key] == nil {
			s.notes[key] = claim.RecordNote.For(s.api.CoordinationV1().Leases(namespace), key)
		}
		note := s.notes[key]
		if !note.Current() && note.Load(ctx) != nil {
			return
		}
		view := s.ledger.PoolView(key)
		pool := view.Roster.Pool(key)
		if pool == nil {
			return
		}
		decision := disruption.Decide(disruption.State{
			Now: s.clock.Now(), Pool: pool, View: view, Cluster: caches{s.ledger}, Record: disruption.DecodeRecord(note.Text()), Memory: s.memory[key],
		})
		s.memory[key] = decision.Memory
		if text := decision.Record.Encode(); text != cmp.Or(note.Text(), "{}") && note.Save(ctx, text) != nil {
			return
		}
		if s.ledger.Roster().Pool(key) != nil {
			s.ledger.SetReservations(key, decision.Reservations)
		}
		for _, eviction := range decision.Evict {
			if superseded, err := s.claims.Superseded(ctx, eviction.Holder); eviction.Checked && !superseded && err == nil {
				s.judgeEviction(s.name, pool, eviction.Holder.Pod)
				_ = claim.Evict(ctx, s.api, ledger.RefTo(eviction.Holder.Pod)) // a later step tries again
			}
		}
	})
}

// reload loads the latest edition, or the next if it may not miss any.
func (s *scheduler) reload() bool {
	if s.edition == len(s.editions)-1 {
		return false
	}
	old := s.ledger.Roster()
	s.edition++
	if s.mayForget(func(lease string) bool { return s.ledger.Lease(lease) != nil && s.server.leases.objects[lease] != nil }) {
		s.edition = len(s.editions) - 1
	}
	s.say(nil, "%s loads edition %d", s.name, s.edition)
	s.ledger.SetRoster(s.editions[s.edition].compiled)
	for _, pool := range old.Pools {
		if s.ledger.Roster().Pool(pool.PoolKey) == nil {
			s.ledger.SetReservations(pool.PoolKey, nil)
			delete(s.notes, pool.PoolKey)
		}
	}
	return true
}
