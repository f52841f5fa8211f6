package fit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	schedulermetrics "k8s.io/kubernetes/pkg/scheduler/metrics"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// Filters implements placement.Filters for one pod. It runs the PreFilter plugins
// when it is first asked, and asks about each node only once.
type Filters struct {
	ctx       context.Context
	framework framework.Framework
	state     fwk.CycleState
	pod       *corev1.Pod
	nodes     fwk.NodeInfoLister
	extenders []fwk.Extender
	sample    int
	counter   *DeviceCounter
	// memo is nil in a simulation, and for a pod of a group: the snapshot counts the group's pods with no new generation.
	memo *Memo
	// clusterSize is the number of nodes.
	clusterSize int
	// enter points the framework at the cluster that is meant, until leave is called.
	enter func() (leave func())
	// strict makes the failure of an ignorable extender an error too.
	strict bool
	// allowed, unless nil, is the only nodes that the pod may go to.
	allowed sets.Set[string]

	preFiltered bool
	// recalls is set while the memo's word is taken.
	recalls bool
	err     error
	passed  sets.Set[string]
	refused map[string]*fwk.Status
	// rejection is a PreFilter plugin's refusal of every node.
	rejection *fwk.Status
	// narrowed is the refusal of the nodes that are not allowed.
	narrowed *fwk.Status
}

var _ placement.Filters = (*Filters)(nil)

// ForCycle returns the filters of a scheduling cycle, which leave their state in the cycle's.
func (p *Profile) ForCycle(ctx context.Context, f framework.Framework, state fwk.CycleState, pod *corev1.Pod, nodes int, memo *Memo) *Filters {
	filters := &Filters{
		ctx: ctx, framework: f, state: state, pod: pod, nodes: f.SnapshotSharedLister().NodeInfos(), extenders: f.Extenders(),
		sample: p.sample(nodes), counter: memo.devices, clusterSize: nodes, enter: func() func() { return func() {} },
	}
	if pod.Spec.SchedulingGroup == nil {
		filters.memo = memo
	}
	return filters
}

// turnMemo points the memo at the pod. It reports false if volumes, or devices of dynamic resource allocation, bear on the answers.
func (f *Filters) turnMemo() bool {
	if room.HasClaims(f.pod) || hasExtendedClass(f.framework.SharedDRAManager(), f.pod) {
		return false
	}
	f.memo.turnTo(f.pod, f.clusterSize)
	return true
}

// Restrict rules out all but those nodes, as the placement of a pod's group does.
func (f *Filters) Restrict(nodes []fwk.NodeInfo) {
	f.allowed, f.narrowed = sets.New[string](), fwk.NewStatus(fwk.UnschedulableAndUnresolvable, "node(s) are outside the placement of the pod's group")
	for _, info := range nodes {
		f.allowed.Insert(info.Node().Name)
	}
}

// Pod returns the pod that is asked about.
func (f *Filters) Pod() *corev1.Pod { return f.pod }

// Sample implements placement.Filters.
func (f *Filters) Sample() int { return f.sample }

// Devices implements placement.Filters.
func (f *Filters) Devices() room.Devices {
	defer f.enter()()
	return f.counter.count(f.ctx, f.framework.SharedDRAManager(), f.pod)
}

// PreFilter runs the PreFilter plugins, unless they have run.
func (f *Filters) PreFilter() error {
	if f.preFiltered || f.err != nil {
		return f.err
	}
	defer f.enter()()
	f.preFiltered, f.passed, f.refused = true, sets.New[string](), map[string]*fwk.Status{}
	result, status, narrowers := f.framework.RunPreFilterPlugins(f.ctx, f.state, f.pod)
	switch {
	case status.IsRejected():
		f.rejection = status
	case !status.IsSuccess():
		f.err = status.AsError()
	case !result.AllNodes():
		plugins := sets.List(narrowers)
		f.allowed = result.Merge(&fwk.PreFilterResult{NodeNames: f.allowed}).NodeNames
		f.narrowed = fwk.NewStatus(fwk.UnschedulableAndUnresolvable, fmt.Sprintf("node(s) didn't satisfy plugin(s) %v", plugins)).WithPlugin(plugins[0])
	}
	return f.err
}

// Passing implements placement.Filters.
func (f *Filters) Passing(nodes []string, enough int) ([]string, error) {
	if len(nodes) == 0 {
		return nil, nil
	}
	if err := f.PreFilter(); err != nil {
		return nil, err
	}
	return f.search(nodes, enough)
}

// Promising implements placement.Filters. It takes the memo's word for a node that has not changed. It also leaves out the allocation
// of a slot for the agent's devices, which costs more than all other filters together, and fails only where the daemon has stopped.
func (f *Filters) Promising(nodes []string, enough int) ([]string, error) {
	if len(nodes) < 2 || len(f.extenders) > 0 {
		return f.Passing(nodes, enough)
	}
	if err := f.PreFilter(); err != nil {
		return nil, err
	}
	skipsSlot := inventory.HasOnlyOurClaim(&f.pod.Spec) && len(f.Devices().Extended) == 0
	if skipsSlot {
		skipped := f.state.GetSkipFilterPlugins()
		f.state.SetSkipFilterPlugins(skipped.Union(sets.New(names.DynamicResources)))
		defer f.state.SetSkipFilterPlugins(skipped)
	}
	f.recalls = f.mayRecall()
	if !skipsSlot && !f.recalls {
		return f.search(nodes, enough)
	}
	// What passes here has not passed all the filters in this cycle.
	passed := f.passed
	f.passed = make(sets.Set[string], len(passed)+min(enough, len(nodes)))
	maps.Copy(f.passed, passed)
	defer func() {
		f.passed = passed
		f.recalls = false
	}()
	return f.search(nodes, enough)
}

// mayRecall reports whether only local filters have a say.
func (f *Filters) mayRecall() bool {
	return f.memo != nil && f.state.GetSkipFilterPlugins().HasAll(f.memo.wideFilters...) && f.turnMemo()
}

func (f *Filters) search(nodes []string, enough int) (passing []string, err error) {
	if f.rejection != nil {
		return nil, nil
	}
	// Most nodes pass, so a batch is no larger than what is still wanted, until one brings too few.
	for least := 1; len(nodes) > 0 && len(passing) < enough; least *= 4 {
		batch := nodes[:min(max(enough-len(passing), least), len(nodes))]
		nodes = nodes[len(batch):]
		f.err = f.ask(batch)
		if f.err != nil {
			return nil, f.err
		}
		for _, node := range batch {
			if f.passed.Has(node) {
				passing = append(passing, node)
			}
		}
	}
	return passing, nil
}

func (f *Filters) ask(nodes []string) error {
	passing, err := f.askPlugins(nodes)
	for _, extender := range f.extenders {
		if err == nil && len(passing) > 0 && extender.IsInterested(f.pod) {
			passing, err = f.askExtender(extender, passing)
		}
	}
	for _, info := range passing {
		f.passed.Insert(info.Node().Name)
	}
	return err
}

func (f *Filters) askPlugins(nodes []string) (passing []fwk.NodeInfo, err error) {
	defer f.enter()()
	var infos []fwk.NodeInfo
	for _, node := range nodes {
		if f.passed.Has(node) || f.refused[node] != nil {
			continue
		}
		if f.allowed != nil && !f.allowed.Has(node) {
			f.refused[node] = f.narrowed
			continue
		}
		info, err := f.nodes.Get(node)
		if err != nil {
			return nil, err
		}
		if f.recalls && f.memo.of(info).passes && len(f.framework.NominatedPodsForNode(node)) == 0 {
			f.passed.Insert(node)
			continue
		}
		infos = append(infos, info)
	}
	started, code := time.Now(), fwk.Success
	defer func() {
		schedulermetrics.FrameworkExtensionPointDuration.WithLabelValues(schedulermetrics.Filter, code.String(), f.framework.ProfileName()).Observe(time.Since(started).Seconds())
	}()
	statuses := make([]*fwk.Status, len(infos))
	f.framework.Parallelizer().Until(f.ctx, len(infos), func(i int) {
		statuses[i] = f.framework.RunFilterPluginsWithNominatedPods(f.ctx, f.state, f.pod, infos[i])
	}, schedulermetrics.Filter)
	if err := f.ctx.Err(); err != nil {
		return nil, err // some nodes may not have been asked about
	}
	for i, status := range statuses {
		switch {
		case status.IsSuccess():
			passing = append(passing, infos[i])
			if f.recalls {
				f.memo.of(infos[i]).passes = true
			}
		case status.IsRejected():
			f.refused[infos[i].Node().Name] = status
		default:
			code = fwk.Error
			return nil, status.AsError()
		}
	}
	return passing, nil
}

func (f *Filters) askExtender(extender fwk.Extender, nodes []fwk.NodeInfo) ([]fwk.NodeInfo, error) {
	accepted, failed, unresolvable, err := extender.Filter(f.pod, nodes)
	if err != nil && extender.IsIgnorable() && !f.strict {
		klog.FromContext(f.ctx).Info("Skipping an ignorable extender that returned an error", "extender", extender.Name(), "err", err)
		return nodes, nil
	} else if err != nil {
		return nil, fmt.Errorf("extender %s: %w", extender.Name(), err)
	}
	kept := sets.New[string]()
	for _, info := range accepted {
		kept.Insert(info.Node().Name)
	}
	// An extender may answer with nodes of its own making, which have no pods.
	return slices.DeleteFunc(slices.Clone(nodes), func(info fwk.NodeInfo) bool {
		name := info.Node().Name
		if kept.Has(name) {
			return false
		}
		status := fwk.NewStatus(fwk.Unschedulable, cmp.Or(failed[name], "node(s) were refused by an extender"))
		if message, isFinal := unresolvable[name]; isFinal {
			status = fwk.NewStatus(fwk.UnschedulableAndUnresolvable, message)
		}
		f.refused[name] = status.WithPlugin(framework.ExtenderName)
		return true
	}), nil
}

// Asked counts the nodes that have been asked about.
func (f *Filters) Asked() int { return len(f.passed) + len(f.refused) }

// Diagnosis describes a pod that fits none of the nodes as the stock scheduler
// would, for preemption and for the pod's event. The rest is the status of the
// nodes that the filters have not refused.
func (f *Filters) Diagnosis(rest func(node string) *fwk.Status, absent *fwk.Status) framework.Diagnosis {
	d := framework.Diagnosis{NodeToStatus: framework.NewNodeToStatus(map[string]*fwk.Status{}, absent)}
	d.AddPluginStatus(absent)
	if f.rejection != nil {
		d.NodeToStatus.SetAbsentNodesStatus(f.rejection)
		d.PreFilterMsg = f.rejection.Message()
		d.AddPluginStatus(f.rejection)
	}
	for node, status := range f.refused {
		d.NodeToStatus.Set(node, status)
		d.AddPluginStatus(status)
	}
	for node := range f.passed {
		d.NodeToStatus.Set(node, rest(node))
	}
	return d
}

// Refusers names the plugins that have refused a node, whose events may help the pod.
func (f *Filters) Refusers() sets.Set[string] {
	var d framework.Diagnosis
	if f.rejection != nil {
		d.AddPluginStatus(f.rejection)
	}
	for _, status := range f.refused {
		d.AddPluginStatus(status)
	}
	return d.UnschedulablePlugins
}

// causeKinds has the stock filters.
var causeKinds = map[string]room.CauseKind{
	names.NodeUnschedulable: room.Cordoned, names.TaintToleration: room.Tainted, names.NodeAffinity: room.PodSelector, names.NodeName: room.PodSelector,
	names.NodePorts: room.HostPort, names.NodeResourcesFit: room.Resources, names.NodeDeclaredFeatures: room.Filter,
	names.InterPodAffinity: room.AntiAffinity, names.PodTopologySpread: room.Spread, names.DynamicResources: room.ResourceClaim,
	names.VolumeBinding: room.Volume, names.VolumeRestrictions: room.Volume, names.VolumeZone: room.Volume, names.NodeVolumeLimits: room.Volume,
}

// Refusal implements placement.Filters.
func (f *Filters) Refusal(node string) room.Cause {
	status := cmp.Or(f.rejection, f.refused[node])
	kind, message := cmp.Or(causeKinds[status.Plugin()], room.Filter), strings.TrimPrefix(status.Message(), "node(s) ")
	switch {
	case status.Plugin() == framework.ExtenderName:
		return room.Cause{Kind: room.Extender, Text: "is refused by an extender (" + message + ")"}
	case status.Message() == interpodaffinity.ErrReasonAffinityRulesNotMatch:
		kind = room.PodAffinity
	case kind == room.ResourceClaim && inventory.ClaimName(&f.pod.Spec) != "":
		if cause := f.daemonCause(node, message); cause.Kind != room.Fits {
			return cause
		}
	}
	return room.Cause{Kind: kind, Text: "is ruled out by another of the pod's rules (" + status.Plugin() + ": " + message + ")"}
}

// daemonCause says what keeps a node from serving the claim on the agent's devices, if that is why DynamicResources has refused it.
func (f *Filters) daemonCause(node, message string) room.Cause {
	defer f.enter()()
	info, err := f.nodes.Get(node)
	if err != nil {
		return room.Cause{}
	}
	cause := room.DaemonCause(info.Node())
	if cause.Kind == room.Fits && inventory.HasOnlyOurClaim(&f.pod.Spec) && strings.Contains(message, "cannot allocate") {
		return room.DaemonDown
	}
	return cause
}
