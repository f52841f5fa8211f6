package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Holdings is what a WhatIf needs to know of the ledger and of ReplicaSets, beyond its own pool's view.
type Holdings interface {
	HeldDevices() ledger.Users
	Quarantine() roster.Quarantine
	HolderOf(device roster.DeviceKey, asker roster.PoolKey) string
	volumes.Ledger
	owners.Templates
	Reservations() ([]ledger.Reservation, uint64)
	Awaited(ledger.Reservation) bool
}

// Disclosing is Holdings whose answers go to another reader than the pool's namespace.
type Disclosing interface {
	ReaderOf(roster.PoolKey) privacy.Reader
}

// WhatIf answers for one pool where its agents could go. It counts on no pod
// leaving but the holder in question, since any other may take for ever to stop.
type WhatIf struct {
	plan     *room.Plan
	cluster  Cluster
	holdings Holdings
	reader   privacy.Reader
	// reservedDevices names the agent for which each is reserved.
	reservedDevices map[roster.DeviceKey]string
	// reservedByOthers is the nodes on which other pools have places.
	reservedByOthers sets.Set[string]
	sampleFrom       int
	// handedOver is the holders that are still there, in whose stead the cluster has a pod of another revision.
	handedOver []standIn
	// downNodes is those that are not Ready.
	downNodes  map[string]bool
	quarantine roster.Quarantine
	// preferences is nil until it is needed, and after each change.
	preferences *preferences
}

type standIn struct {
	place  ledger.Reservation
	holder *corev1.Pod
}

// NewWhatIf starts from the cluster as it is, with the places that other pools have reserved
// already taken. It changes the cluster that simulate returns.
func NewWhatIf(pool *roster.Pool, view *ledger.View, holdings Holdings, simulate func() Cluster) *WhatIf {
	// Before the cluster is read, so that a successor which is bound meanwhile counts at least once.
	places, _ := holdings.Reservations()
	places = slices.DeleteFunc(slices.Clone(places), func(place ledger.Reservation) bool {
		return place.Agent.Pool == pool.PoolKey || !holdings.Awaited(place)
	})
	w := &WhatIf{
		plan:             room.NewPlan(pool, view.Roster.DeviceKinds),
		cluster:          simulate(),
		holdings:         holdings,
		reader:           privacy.Reader{Pool: pool.PoolKey},
		reservedDevices:  map[roster.DeviceKey]string{},
		reservedByOthers: sets.New[string](),
		downNodes:        map[string]bool{},
		quarantine:       holdings.Quarantine(),
	}
	if disclosing, is := holdings.(Disclosing); is {
		w.reader = disclosing.ReaderOf(pool.PoolKey)
	}
	for _, info := range w.cluster.Nodes() {
		if kube.IsNodeDown(info.Node()) {
			w.downNodes[info.Node().Name] = true
		}
	}
	for agent := range view.Agents {
		if agent.Pool == pool.PoolKey {
			w.plan.Flow.SetFree(agent.Name, false)
		}
	}
	for device, users := range holdings.HeldDevices() {
		w.plan.Flow.SetUsers(device, users)
	}
	for _, place := range places {
		w.Keep(place)
		w.reservedByOthers.Insert(place.Node)
	}
	return w
}

// Nodes counts the cluster's nodes.
func (w *WhatIf) Nodes() int { return len(w.cluster.Nodes()) }

// Keep takes a reserved place as given, without asking whether its successor fits.
func (w *WhatIf) Keep(place ledger.Reservation) {
	w.preferences = nil
	if place.Agent.Pool == w.plan.Pool.PoolKey {
		w.plan.Flow.SetFree(place.Agent.Name, false)
	}
	for _, label := range place.Devices {
		key := w.plan.Flow.Key(place.Node, label)
		w.reservedDevices[key] = w.reader.Agent(place.Agent)
		w.plan.Flow.AddUser(key, place.Holder)
	}
	if place.Successor == nil {
		return
	}
	if place.Node == place.From {
		if holder := w.cluster.Remove(place.Holder, place.From); holder != nil && place.Handover {
			w.handedOver = append(w.handedOver, standIn{place, holder})
		}
	} else {
		w.cluster.Terminate(place.Holder, place.From)
	}
	w.cluster.Add(successorWithAgent(w.volumeFinder(), place), place.Node)
}

func (w *WhatIf) volumeFinder() volumes.Finder {
	return volumes.Finder{Lookup: w.cluster.Volumes(), Ledger: w.holdings}
}

// Expect makes the matching leave a place for an agent that has yet to move, if it can.
func (w *WhatIf) Expect(agent string) { w.plan.Flow.SetFree(agent, true) }

// Forget undoes Expect.
func (w *WhatIf) Forget(agent string) { w.plan.Flow.SetFree(agent, false) }

// IsMatched reports whether the matching had a place for a free or expected agent at the last question. It asks no filter.
func (w *WhatIf) IsMatched(agent string) bool { return w.plan.Flow.Matched(agent) }

// holdersWithout leaves out the holder that is taken to have left.
func (w *WhatIf) holdersWithout(move Move) holderOf {
	return func(device roster.DeviceKey, asker roster.PoolKey) string {
		if slices.Contains(move.Held, device.Label) && device == w.plan.Flow.Key(move.From, device.Label) && w.plan.Flow.HasSeat(device) {
			return ""
		}
		return w.holdings.HolderOf(device, asker)
	}
}

// newSearch starts one for that very pod.
func (w *WhatIf) newSearch(pod *corev1.Pod) *search {
	s := &search{
		flow:            w.plan.Flow,
		pool:            w.plan.Pool,
		nodes:           w.cluster.Nodes(),
		pod:             pod,
		lastClaim:       w.holdings.LastClaim,
		sampleFrom:      &w.sampleFrom,
		reader:          w.reader,
		reservedDevices: w.reservedDevices,
	}
	if variesByAgent(w.volumeFinder(), s.pool, pod) {
		s.variants = newVariants(w.holdings.Roster(), s.pool, pod, w.holdings.Set(kube.ControllerUID(pod)), w.volumeFinder(), w.cluster.Filters)
	} else {
		s.shape = room.ShapeOf(pod)
		s.filters = w.cluster.Filters(pod)
	}
	s.updateMatching(w.plan, w.cluster.Rules(), w.quarantine)
	return s
}

// updateMatchingFor brings the matching up to date for such a pod, and returns its shape.
func (w *WhatIf) updateMatchingFor(pod *corev1.Pod) *room.Shape {
	defer w.cluster.Checkpoint()()
	return w.newSurvey(pod).shape
}

// newSurvey is newSearch for a question about agents, for which any pod of that one's template will do.
func (w *WhatIf) newSurvey(pod *corev1.Pod) *search {
	s := w.newSearch(pod)
	if s.variants != nil {
		s.variants.anyPod = true
	}
	return s
}

// HasHardware reports whether any node has an agent's hardware, free or not. It is for a WhatIf that has been asked about a pod.
func (w *WhatIf) HasHardware(agent *roster.Agent) bool {
	for range w.plan.Flow.WithHardwareFor(agent) {
		return true
	}
	return false
}

// HasPlace says whether a pod could take that free agent now, or any free agent if the name is empty.
func (w *WhatIf) HasPlace(pod *corev1.Pod, agent string) Answer {
	requested, why := requestedAgent(w.plan.Pool, pod)
	if why != "" || (requested != nil && agent != "" && agent != requested.Name) {
		return NoFit
	}
	if requested != nil {
		agent = requested.Name
	}
	return w.hasPlace(w.newSearch, pod, agent)
}

func (w *WhatIf) hasPlace(searchFor func(*corev1.Pod) *search, pod *corev1.Pod, agent string) Answer {
	if w.plan.Flow.Free() == 0 || (agent != "" && !w.plan.Flow.IsFree(agent)) {
		return NoFit
	}
	defer w.plan.Flow.Undo()
	defer w.cluster.Checkpoint()()
	s := searchFor(pod)
	find := s.placeAnyAgent
	if agent != "" {
		find = func() (*choice, error) { return s.placeAgent(w.plan.Pool.Find(agent)) }
	}
	switch chosen, err := find(); {
	case err != nil:
		return Unknown
	case chosen == nil:
		return NoFit
	}
	return Fits
}

// Explanation is what keeps an agent off each node.
type Explanation struct {
	Verdicts []Verdict
	// Matched is set if the agent has a place that no agent ahead of it needs.
	Matched bool
}

// Explain judges every node for a pod with that agent. If the agent has a holder, it is taken to have left.
func (w *WhatIf) Explain(pod *corev1.Pod, agent *roster.Agent, holder *ledger.Holder) Explanation {
	move := Move{Reservation: ledger.Reservation{Agent: w.plan.Pool.Agent(agent.Name)}}
	if holder != nil {
		move.Holder = holder.Pod.UID
		move.From = holder.Pod.Spec.NodeName
		move.Held = holder.Devices.Labels()
	}
	defer w.removeHolder(move)()
	s := w.newSurvey(pod)
	err := s.correctMatching()
	return Explanation{Verdicts: s.verdictsFor(agent, w.holdersWithout(move)), Matched: err == nil && s.flow.Matched(agent.Name)}
}

// Matched returns the free agents that would get a place if there were pods enough like that one.
func (w *WhatIf) Matched(pod *corev1.Pod) sets.Set[string] {
	defer w.plan.Flow.Undo()
	defer w.cluster.Checkpoint()()
	matched := sets.New[string]()
	s := w.newSurvey(pod)
	if err := s.correctMatching(); err == nil {
		for _, agent := range w.plan.Pool.Agents {
			if s.flow.Matched(agent.Name) {
				matched.Insert(agent.Name)
			}
		}
	}
	return matched
}

// Verdicts judges every node for a pod with that free agent.
func (w *WhatIf) Verdicts(pod *corev1.Pod, agent *roster.Agent) []Verdict {
	defer w.cluster.Checkpoint()()
	return w.newSurvey(pod).verdictsFor(agent, w.holdings.HolderOf)
}
