package status

import (
	"maps"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// grantedDevices spares each sync a look at every node. It is safe for concurrent use.
type grantedDevices struct {
	mu       sync.Mutex
	byTenant map[*roster.Tenant][]agentsv1.GrantedDevice
	// file is the roster that has those tenants.
	file *roster.Roster
}

func (g *grantedDevices) of(r *roster.Roster, tenant *roster.Tenant, nodes func() []*corev1.Node) []agentsv1.GrantedDevice {
	if len(tenant.Devices) == 0 {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.file != r.File() {
		g.file = r.File()
		g.byTenant = map[*roster.Tenant][]agentsv1.GrantedDevice{}
	}
	devices, isKnown := g.byTenant[tenant]
	if !isKnown {
		devices = status.GrantedDevices(tenant, nodes())
		g.byTenant[tenant] = devices
	}
	return devices
}

func (g *grantedDevices) forget(tenant *roster.Tenant) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.byTenant, tenant)
}

// NodeHandler must be added to the informer of the nodes.
func (c *Controller) NodeHandler() cache.ResourceEventHandler {
	handler := watch.Handler(c.nodeChanged, func(node *corev1.Node, _ bool) { c.nodeChanged(node) })
	handler.UpdateFunc = func(old, changed any) {
		before, after := old.(*corev1.Node), changed.(*corev1.Node)
		if !maps.Equal(before.Labels, after.Labels) || before.Annotations[inventory.ReportKey] != after.Annotations[inventory.ReportKey] {
			c.nodeChanged(before)
			c.nodeChanged(after)
		}
	}
	return handler
}

func (c *Controller) nodeChanged(node *corev1.Node) {
	r := c.config.Ledger.Roster()
	for _, tenant := range r.Tenants {
		if len(tenant.DevicesOn(node)) == 0 {
			continue
		}
		c.granted.forget(tenant)
		for _, pool := range r.Pools {
			if pool.Tenant == tenant {
				c.queue.Add(pool.PoolKey)
			}
		}
	}
}
