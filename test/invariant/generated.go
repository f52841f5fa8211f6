package invariant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// ErrWrongSource is for a generated agent.
var ErrWrongSource = errors.New("an agent was given to a node or device that it does not stand for, or with values that are not that node's")

// The pools that Generated knows, by the app of their pods, which also starts each agent's name.
const (
	// MediaApp has an agent for each node with RoleLabel, whose param cache is 80% of DiskLabel, and whose CPU is a tenth of the node's.
	MediaApp = "media"
	// MeterApp has one for each device under DevicePrefix, and ProbeApp for those of them whose id starts with ProbedID.
	MeterApp = "meter"
	ProbeApp = "probe"

	RoleLabel = "role"
	DiskLabel = "disk"
	ProbedID  = "B"
	// PortID starts the id of a device that has no serial.
	PortID = "port-"
)

// EachRoster is what a test has declared for those pools.
type EachRoster struct {
	ForgetAfter time.Duration
	// Edit is every agent's param of that name, and Disabled has the names of the overrides that are.
	Edit     string
	Disabled []string
	// EvictsOnLoss is set if the pools have hardwareLostAfter.
	EvictsOnLoss bool
}

// Generated judges a fleet whose agents are all generated. Like Fleet, it reads nothing that the scheduler says about them.
type Generated struct {
	*Checker
	Data *Data
	// HasTwoSchedulers is set if both are active.
	HasTwoSchedulers bool
	lag              time.Duration

	// The checker's lock guards the rest.
	editions    versions[EachRoster]
	nodes       map[string]versions[*corev1.Node]
	deployments map[string]versions[*appsv1.Deployment]
	pods        map[string]*trackedPod
	// sources has what each agent that has a volume first stood for.
	sources     map[string]source
	lastHolders map[string]*trackedPod
	evictions   map[Cause]int
	// handovers counts the evictions of older pods by the image that their Deployment had.
	handovers map[string]int
	// inTurn names the agents that have been evicted, and for which no successor is known to have run since.
	inTurn     sets.Set[string]
	podWritten time.Time
}

// source is a node, or a device. Its node is empty for one with a serial.
type source struct{ app, node, label string }

// NewGenerated shares the checks that hold for any fleet with one that observes nothing itself.
func NewGenerated(shared *Fleet) *Generated {
	return &Generated{
		Checker: shared.Checker, Data: shared.Data, lag: shared.lag,
		nodes: map[string]versions[*corev1.Node]{}, deployments: map[string]versions[*appsv1.Deployment]{}, pods: map[string]*trackedPod{},
		sources: map[string]source{}, lastHolders: map[string]*trackedPod{}, evictions: map[Cause]int{}, handovers: map[string]int{},
		inTurn: sets.New[string](),
	}
}

func (s source) name() string {
	words := slices.DeleteFunc([]string{s.app, s.node, strings.TrimPrefix(s.label, DevicePrefix)}, func(word string) bool { return word == "" })
	return strings.ToLower(strings.ReplaceAll(strings.Join(words, "-"), ".", "-"))
}

// sourcesOn takes nil for a node that is gone.
func sourcesOn(node *corev1.Node) (sources []source) {
	if node == nil {
		return nil
	}
	for label := range node.Labels {
		id, isDevice := strings.CutPrefix(label, DevicePrefix)
		switch {
		case label == RoleLabel:
			sources = append(sources, source{app: MediaApp, node: node.Name})
		case isDevice && strings.HasPrefix(id, ProbedID):
			sources = append(sources, deviceSource(ProbeApp, node.Name, label))
			fallthrough
		case isDevice:
			sources = append(sources, deviceSource(MeterApp, node.Name, label))
		}
	}
	return sources
}

func deviceSource(app, node, label string) source {
	if !strings.HasPrefix(label, DevicePrefix+PortID) {
		node = ""
	}
	return source{app, node, label}
}

func sourceOf(p *trackedPod) source {
	if labels := p.deviceLabels(); len(labels) > 0 {
		return deviceSource(p.app, p.Spec.NodeName, labels[0])
	}
	return source{app: p.app, node: p.Spec.NodeName}
}

// SetRoster must be called before the file is written.
func (g *Generated) SetRoster(roster EachRoster) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.editions = g.editions.then(roster, time.Now())
}

// Observe takes the next version of any object, in the order in which they were stored.
func (g *Generated) Observe(object metav1.Object, deleted bool) {
	g.Data.Observe(object, deleted)
	switch o := object.(type) {
	case *corev1.Pod:
		g.Pod(o, deleted)
	case *discoveryv1.EndpointSlice:
		g.Slice(o, deleted)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	switch name := object.GetName(); o := object.(type) {
	case *corev1.Pod:
		g.observePod(o, deleted)
	case *corev1.Node:
		if deleted {
			o = nil
		}
		g.nodes[name] = g.nodes[name].then(o, time.Now())
	case *appsv1.Deployment:
		g.deployments[name] = g.deployments[name].then(o, time.Now())
	}
}

func (g *Generated) observePod(pod *corev1.Pod, deleted bool) {
	p := g.pods[pod.Name]
	if p == nil {
		p = &trackedPod{Pod: &corev1.Pod{}, created: pod, app: pod.Labels["app"]}
	}
	before := p.Pod
	p.Pod = pod
	p.name = pod.Annotations[prefix+"agent"]
	g.podWritten = time.Now()
	keep(g.pods, pod.Name, p, deleted)
	if before.Spec.NodeName == "" && pod.Spec.NodeName != "" {
		p.bound = time.Now()
		p.given = assignmentOf(pod)
		g.lastHolders[p.name] = p
		g.judgeBinding(p)
	}
	// A scheduler may miss a holder that was Ready for less than its lag.
	if p.given != nil && !isEvicted(before) && hasCondition(before, corev1.PodReady) && time.Since(p.bound) > g.lag {
		g.inTurn.Delete(p.name)
	}
	if isEvicted(pod) && !isEvicted(before) {
		g.inTurn.Insert(p.name)
		g.judgeEviction(p)
	}
}

// isUpToDate reports whether a holder has the values that a version of its node gives. The node may be nil.
func isUpToDate(p *trackedPod, node *corev1.Node) bool {
	return hasParamsOf(p, node) && hasSizeOf(p, node)
}

func hasParamsOf(p *trackedPod, node *corev1.Node) bool {
	if node == nil || p.app != MediaApp {
		return node != nil
	}
	disk, err := strconv.Atoi(node.Labels[DiskLabel])
	return err == nil && p.given.Params["cache"] == strconv.Itoa(disk*80/100)
}

func hasSizeOf(p *trackedPod, node *corev1.Node) bool {
	return node != nil && (p.app != MediaApp || milliCPUOf(p.Pod) == node.Status.Allocatable.Cpu().MilliValue()/10)
}

func (g *Generated) judgeBinding(p *trackedPod) {
	if p.given == nil {
		return // the checker has said so
	}
	own, subject := sourceOf(p), agentKey(p.Namespace, p.name)
	recent := g.nodes[p.Spec.NodeName].since(time.Now().Add(-g.lag))
	first, hasRun := g.sources[p.name]
	switch {
	case own.name() != p.name:
		g.violate(ErrWrongSource, subject, fmt.Sprintf("pod %s has %v", p.Name, own))
	case !slices.ContainsFunc(recent, func(node *corev1.Node) bool { return slices.Contains(sourcesOn(node), own) }):
		g.violate(ErrWrongSource, subject, fmt.Sprintf("pod %s has %v, which has not been there lately", p.Name, own))
	// The size is worked out when the agent is generated, and the params when it is placed, so each may be of another version.
	case !slices.ContainsFunc(recent, func(node *corev1.Node) bool { return hasParamsOf(p, node) }),
		!slices.ContainsFunc(recent, func(node *corev1.Node) bool { return hasSizeOf(p, node) }):
		g.violate(ErrWrongSource, subject, fmt.Sprintf("pod %s has %v and %dm", p.Name, p.given.Params, milliCPUOf(p.Pod)))
	case hasRun && first != own:
		g.violate(ErrWrongSource, subject, fmt.Sprintf("pod %s has %v, and the agent's volume is that of %v", p.Name, own, first))
	case ClaimOf(p.Pod) != "":
		g.sources[p.name] = own
	}
}

// isThereAt reports whether any node but those had a source at that time.
func (g *Generated) isThereAt(own source, at time.Time, twins ...string) bool {
	for name, node := range g.nodes {
		if !slices.Contains(twins, name) && slices.Contains(sourcesOn(node.at(at)), own) {
			return true
		}
	}
	return false
}

// twinsOf returns the other nodes that have shown a serial beside that node for so long that a scheduler may have noted it since that time.
func (g *Generated) twinsOf(own source, home string, since time.Time) (twins []string) {
	const step, patience = 100 * time.Millisecond, 30 * time.Second
	shows := func(node string, at time.Time) bool { return slices.Contains(sourcesOn(g.nodes[node].at(at)), own) }
	for name := range g.nodes {
		// A scheduler may miss a break that is shorter than its lag.
		var began, lastSeen time.Time
		// The two may have been side by side before then, under an earlier holder.
		for at := since.Add(-patience); name != home && own.node == "" && at.Before(time.Now()); at = at.Add(step) {
			if !shows(home, at) || !shows(name, at) {
				continue
			}
			if at.Sub(lastSeen) > g.lag {
				began = at
			}
			lastSeen = at
			if at.Sub(began) >= patience-g.lag {
				twins = append(twins, name)
				break
			}
		}
	}
	return twins
}

// mayBeForgotten reports whether a source went away at least forgetAfter ago, and was still away lately.
// A scheduler may miss that it was back meanwhile, unless that lasted longer than its lag.
func (g *Generated) mayBeForgotten(p *trackedPod, own source, forgetAfter time.Duration) bool {
	const step = 20 * time.Millisecond
	twins := g.twinsOf(own, p.Spec.NodeName, p.bound)
	now := time.Now()
	lastAway := now
	for at := now; lastAway.Sub(at) <= g.lag; at = at.Add(-step) {
		if g.isThereAt(own, at, twins...) {
			continue
		}
		if now.Sub(at) >= forgetAfter {
			return true
		}
		lastAway = at
	}
	return false
}

func (g *Generated) judgeEviction(p *trackedPod) {
	since, own := time.Now().Add(-g.lag), sourceOf(p)
	recent := g.nodes[p.Spec.NodeName].since(since)
	lacksSource := func(node *corev1.Node) bool { return !slices.Contains(sourcesOn(node), own) }
	causes := sets.New[Cause]()
	note := func(cause Cause, applies bool) {
		if applies {
			causes.Insert(cause)
		}
	}
	for _, r := range g.editions.since(since) {
		note(Removed, slices.Contains(r.Disabled, p.name))
		note(Forgotten, g.mayBeForgotten(p, own, r.ForgetAfter))
		note(Outdated, r.Edit != p.given.Params["edit"])
		note(HardwareLost, own.label != "" && slices.ContainsFunc(recent, lacksSource) && (r.EvictsOnLoss || lacksSource(g.nodes[p.Spec.NodeName].at(time.Now().Add(-followsAfter)))))
	}
	note(NodeChanged, slices.ContainsFunc(recent, func(node *corev1.Node) bool { return node != nil && !isUpToDate(p, node) }))
	for _, d := range g.deployments[p.app].since(since) {
		note(Handover, d.Spec.Template.Spec.Containers[0].Image != imageOf(p.created))
	}
	if causes.Has(Handover) {
		g.handovers[g.wantedImage(p.app)]++
	}
	subject := agentKey(p.Namespace, p.name)
	g.note(subject, p.Pod, "is evicted")
	if i := slices.IndexFunc(GeneratedCauses, causes.Has); i >= 0 {
		g.evictions[GeneratedCauses[i]]++
	} else {
		g.violate(ErrNoCause, subject, "pod "+p.Name+" with "+p.Annotations[prefix+"assignment"])
	}
}

// These are causes only for a generated agent.
const (
	Forgotten   Cause = "forgotten"
	NodeChanged Cause = "node changed"
)

// GeneratedCauses is all for which one is evicted.
var GeneratedCauses = []Cause{Removed, Forgotten, HardwareLost, Outdated, Handover, NodeChanged}

// Evictions counts those that had a cause.
func (g *Generated) Evictions() map[Cause]int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return maps.Clone(g.evictions)
}

// Pods returns those that exist, by name, and when one was last written. The caller must not change them.
func (g *Generated) Pods() (pods []*corev1.Pod, writtenAt time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(g.pods)) {
		pods = append(pods, g.pods[name].Pod)
	}
	return pods, g.podWritten
}

// Nodes returns those that exist, by name. The caller must not change them.
func (g *Generated) Nodes() (nodes []*corev1.Node) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(g.nodes)) {
		if node := g.nodes[name].latest(); node != nil {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
