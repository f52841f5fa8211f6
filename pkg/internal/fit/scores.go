package fit

import (
	"slices"

	klog "k8s.io/klog/v2"
	extenderv1 "k8s.io/kube-scheduler/extender/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// wishPlugins score what users have said, where the other stock plugins only balance the load.
var wishPlugins = []string{names.TaintToleration, names.NodeAffinity, names.InterPodAffinity, names.DynamicResources, names.PodTopologySpread}

// Scores implements placement.Filters.
func (f *Filters) Scores(nodes []string) ([]placement.Score, error) {
	infos, scored, err := f.scoreByPlugins(nodes)
	if err != nil {
		return nil, err
	}
	// Without constraints of the pod's own, PodTopologySpread goes by the profile's defaults.
	wishes := wishPlugins
	if !room.HasSoftSpread(f.pod) {
		wishes = wishes[:len(wishes)-1]
	}
	scores, all := make([]placement.Score, len(nodes)), make([]int64, len(nodes)*len(wishes))
	for i, node := range scored {
		scores[i] = placement.Score{Total: node.TotalScore, Wishes: all[i*len(wishes) : (i+1)*len(wishes)]}
		for _, part := range node.Scores {
			if j := slices.Index(wishes, part.Name); j >= 0 {
				scores[i].Wishes[j] = part.Score
			}
		}
	}
	for _, extender := range f.extenders {
		if extender.IsPrioritizer() && extender.IsInterested(f.pod) {
			byNode := f.scoreByExtender(extender, infos)
			for i, node := range nodes {
				scores[i].Total += byNode[node]
			}
		}
	}
	return scores, nil
}

func (f *Filters) scoreByPlugins(nodes []string) (infos []fwk.NodeInfo, scored []fwk.NodePluginScores, err error) {
	defer f.enter()()
	infos = make([]fwk.NodeInfo, len(nodes))
	for i, node := range nodes {
		if infos[i], err = f.nodes.Get(node); err != nil {
			return nil, nil, err
		}
	}
	preScored := f.pod
	spreadsByDefault := f.memo != nil && f.memo.spread != nil && len(f.pod.Spec.TopologySpreadConstraints) == 0
	if spreadsByDefault {
		preScored = withoutDefaultSpread(f.pod)
	}
	if status := f.framework.RunPreScorePlugins(f.ctx, f.state, preScored, infos); !status.IsSuccess() {
		return nil, nil, status.AsError()
	}
	scored, status := f.runScorePlugins(infos)
	if !status.IsSuccess() || !spreadsByDefault {
		return infos, scored, status.AsError()
	}
	all, err := f.nodes.List()
	if err == nil {
		f.memo.spread.addTo(scored, f.pod, infos, all)
	}
	return infos, scored, err
}

func (f *Filters) runScorePlugins(infos []fwk.NodeInfo) ([]fwk.NodePluginScores, *fwk.Status) {
	if f.memo == nil || !f.state.GetSkipScorePlugins().HasAll(f.memo.wideScores...) || !f.turnMemo() {
		return f.framework.RunScorePlugins(f.ctx, f.state, f.pod, infos)
	}
	scored := make([]fwk.NodePluginScores, len(infos))
	for i, info := range infos {
		answers := f.memo.of(info)
		if answers.scores == nil {
			scores, status := f.framework.RunRawScorePlugins(f.ctx, f.state, f.pod, info)
			if !status.IsSuccess() {
				return nil, status
			}
			answers.scores = scores
		}
		scored[i] = fwk.NodePluginScores{Name: info.Node().Name, RawScores: answers.scores}
	}
	return scored, f.framework.NormalizeScores(f.ctx, f.state, f.pod, scored)
}

// scoreByExtender gives no scores if the extender fails, as in the stock scheduler.
func (f *Filters) scoreByExtender(extender fwk.Extender, nodes []fwk.NodeInfo) map[string]int64 {
	priorities, weight, err := extender.Prioritize(f.pod, nodes)
	if err != nil {
		klog.FromContext(f.ctx).V(4).Info("An extender gave no scores", "extender", extender.Name(), "err", err)
		return nil
	}
	byNode := map[string]int64{}
	for _, priority := range *priorities {
		byNode[priority.Host] += priority.Score * weight * (fwk.MaxScore / extenderv1.MaxExtenderPriority)
	}
	return byNode
}
