package audit

import (
	"slices"
	"strings"
	"sync/atomic"

	"k8s.io/component-base/metrics"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	// maxAgentSeries bounds what a fleet costs Prometheus. The agents that are not Ready come first, since alerts need those.
	maxAgentSeries = 10_000
	// maxDevicesInLabel keeps the label short for an agent that takes many.
	maxDevicesInLabel = 8
)

var (
	agentInfo = metrics.NewDesc(subsystem+"_agent_info", "1 for each agent, with its state, and its holder's node and devices.",
		poolLabels("agent", "state", "node", "devices"), nil, metrics.ALPHA, "")
	omittedAgents = metrics.NewDesc(subsystem+"_agent_info_omitted", "Agents that have no series in agent_info, since that has reached its limit.",
		nil, nil, metrics.ALPHA, "")
)

// agentCollector works the series out when they are scraped, so none outlives its agent, and they cost no memory in between.
type agentCollector struct {
	metrics.BaseStableCollector
	ledger atomic.Pointer[ledger.Ledger]
}

var agentSeries = &agentCollector{}

// PublishAgents gives each agent a series. It is for the leader.
func PublishAgents(l *ledger.Ledger) { agentSeries.ledger.Store(l) }

// DescribeWithStability implements metrics.StableCollector.
func (*agentCollector) DescribeWithStability(descriptions chan<- *metrics.Desc) {
	descriptions <- agentInfo
	descriptions <- omittedAgents
}

// CollectWithStability implements metrics.StableCollector.
func (c *agentCollector) CollectWithStability(samples chan<- metrics.Metric) {
	l := c.ledger.Load()
	if l == nil {
		return
	}
	series, omitted := labelsOfAgents(l.View(), maxAgentSeries)
	for _, labels := range series {
		samples <- metrics.NewLazyConstMetric(agentInfo, metrics.GaugeValue, 1, labels...)
	}
	samples <- metrics.NewLazyConstMetric(omittedAgents, metrics.GaugeValue, float64(omitted))
}

// labelsOfAgents returns the values of each series' labels.
func labelsOfAgents(view *ledger.View, limit int) (series [][]string, omitted int) {
	var ailing, others [][]string
	for _, pool := range view.Roster.Pools {
		for _, name := range status.Names(pool, nil) {
			agent := pool.Agent(name)
			state := view.State(agent)
			group := &ailing
			if state == ledger.Ready || state == ledger.Disabled {
				group = &others
			}
			if len(*group) == limit {
				omitted++
				continue
			}
			node, devices := placeOf(view.Holders[agent])
			*group = append(*group, []string{pool.Namespace, pool.Name, name, string(state), node, devices})
		}
	}
	series = slices.Concat(ailing, others)
	kept := min(len(series), limit)
	return series[:kept], omitted + len(series) - kept
}

// placeOf takes nil too.
func placeOf(holder *ledger.Holder) (node, devices string) {
	if holder == nil {
		return "", ""
	}
	labels := holder.Devices.Labels()
	if len(labels) > maxDevicesInLabel {
		labels = append(labels[:maxDevicesInLabel:maxDevicesInLabel], "...")
	}
	return holder.Pod.Spec.NodeName, text.Printable(strings.Join(labels, ","))
}
