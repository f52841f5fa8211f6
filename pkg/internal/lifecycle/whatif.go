package lifecycle

import (
	"slices"

	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// WhatIf is the scheduler's own plan for a pool, from which holders can be taken away.
type WhatIf struct {
	*room.Plan
	nodes    []fwk.NodeInfo
	position map[string]int
	shape    *room.Shape
}

// NewWhatIf starts from the view. It never changes the nodes. Call For before asking it anything.
func NewWhatIf(pool *roster.Pool, view *ledger.View, nodes []fwk.NodeInfo) *WhatIf {
	w := &WhatIf{Plan: room.NewPlan(pool), nodes: slices.Clone(nodes), position: make(map[string]int, len(nodes))}
	for i, info := range nodes {
		w.position[info.Node().Name] = i
	}
	for agent := range view.Agents {
		if agent.Pool == pool.PoolKey {
			w.SetFree(agent.Name, false)
		}
	}
	for device := range view.Devices {
		w.SetHeld(device, true)
	}
	return w
}

// For sets the shape of the pods to be placed.
func (w *WhatIf) For(shape *room.Shape) {
	if w.shape == nil || w.shape.Key != shape.Key {
		w.shape = shape
		w.Observe(shape, w.nodes)
	}
}

// Remove frees a holder's agent, devices and room, until restore is called. The holder may be of any pool.
func (w *WhatIf) Remove(h *ledger.Holder) (restore func()) {
	i, known := w.position[h.Pod.Spec.NodeName]
	set := func(info fwk.NodeInfo, gone bool) {
		if h.Agent.Pool == w.Pool.PoolKey {
			w.SetFree(h.Agent.Name, gone)
		}
		for _, label := range h.Devices.Labels() {
			w.SetHeld(roster.DeviceKey{Node: h.Pod.Spec.NodeName, Label: label}, !gone)
		}
		if known {
			w.nodes[i] = info
			if w.shape != nil {
				w.Refresh(info)
			}
		}
	}
	var with, without fwk.NodeInfo
	if known {
		with, without = w.nodes[i], w.nodes[i].Snapshot()
		_ = without.RemovePod(klog.Background(), h.Pod) // the pod may have gone already
	}
	set(without, true)
	return func() { set(with, false) }
}
