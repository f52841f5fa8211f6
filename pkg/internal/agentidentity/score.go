package agentidentity

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
)

const (
	// ScoreWeight is the plugin's default weight. It outweighs the stock plugins
	// that only spread pods, which would draw plain agents to idle hardware.
	ScoreWeight = 10

	// plainShare of the score is for leaving scarce hardware to others, and the
	// rest is for the agent's preferences.
	plainShare = 30
	// optionalDeviceWeight counts a free optional device as a preferred term of the highest weight.
	optionalDeviceWeight = 100
)

// PreScore skips pods that get no agent.
func (*Plugin) PreScore(_ context.Context, state fwk.CycleState, _ *corev1.Pod, _ []fwk.NodeInfo) *fwk.Status {
	c, status := readCycle(state)
	if c != nil && c.pool == nil {
		return fwk.NewStatus(fwk.Skip)
	}
	return status
}

// Score returns twice the weight of the agent's preferences that the node
// meets, plus one if it has no hardware that others need more.
func (*Plugin) Score(_ context.Context, state fwk.CycleState, pod *corev1.Pod, info fwk.NodeInfo) (int64, *fwk.Status) {
	c, status := readCycle(state)
	if c == nil {
		return 0, status
	}
	node := info.Node()
	agent := c.agentOn(node.Name)
	if agent == nil {
		return 0, nil
	}
	preference := agent.Needs.Preference(node)
	for i := range agent.Needs.Devices {
		if request := &agent.Needs.Devices[i]; request.Optional && len(c.pool.FreeDevices(request, node)) > 0 {
			preference += optionalDeviceWeight
		}
	}
	if hasPreferences(pod) || c.pool.Scarce(agent, node.Name) {
		return 2 * preference, nil
	}
	return 2*preference + 1, nil
}

// hasPreferences reports whether the pod says where it would rather be. Our
// liking for plain nodes must not outvote that.
func hasPreferences(pod *corev1.Pod) bool {
	a := pod.Spec.Affinity
	return len(pod.Spec.TopologySpreadConstraints) > 0 || (a != nil &&
		((a.NodeAffinity != nil && len(a.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0) ||
			(a.PodAffinity != nil && len(a.PodAffinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0) ||
			(a.PodAntiAffinity != nil && len(a.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0)))
}

// ScoreExtensions implements fwk.ScorePlugin.
func (p *Plugin) ScoreExtensions() fwk.ScoreExtensions { return p }

// NormalizeScore scales the two parts of each score to their shares. Being plain
// counts only among the nodes that the agent likes best.
func (*Plugin) NormalizeScore(_ context.Context, _ fwk.CycleState, _ *corev1.Pod, scores fwk.NodeScoreList) *fwk.Status {
	var highest int64
	for _, s := range scores {
		highest = max(highest, s.Score/2)
	}
	for i, s := range scores {
		preference, plain := s.Score/2, s.Score%2
		scores[i].Score = 0
		if preference == highest {
			scores[i].Score = plain * plainShare
		}
		if highest > 0 {
			scores[i].Score += preference * (fwk.MaxScore - plainShare) / highest
		}
	}
	return nil
}
