package status

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxGrantedDevices is as many as the status has room for.
const maxGrantedDevices = 200

// GrantOf leaves out the namespaces that share the grant. It returns nil if there is none.
func GrantOf(tenant *roster.Tenant) *agentsv1.Grant {
	if tenant == nil || tenant == roster.Revoked {
		return nil
	}
	grant := &agentsv1.Grant{NodeSelector: tenant.NodeSelector, Devices: tenant.Devices, MaxAgents: int32(tenant.MaxAgents)}
	for _, serviceType := range tenant.ServiceTypes {
		grant.ServiceTypes = append(grant.ServiceTypes, string(serviceType))
	}
	return grant
}

// GrantedDevices returns the first of those that a tenant's agents may be given, by node and label.
func GrantedDevices(tenant *roster.Tenant, nodes []*corev1.Node) (devices []agentsv1.GrantedDevice) {
	// Such a grant allows every label, of which few stand for devices.
	allowsAll := slices.Contains(tenant.Devices, "*")
	byName := func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) }
	for _, node := range slices.SortedFunc(slices.Values(nodes), byName) {
		unoffered := inventory.UnofferedOn(node)
		for _, label := range tenant.DevicesOn(node) {
			if _, isUnoffered := unoffered[label]; isUnoffered || (allowsAll && !inventory.IsDevice(label)) {
				continue
			}
			devices = append(devices, agentsv1.GrantedDevice{Node: node.Name, Label: label, Value: node.Labels[label]})
			if len(devices) == maxGrantedDevices {
				return devices
			}
		}
	}
	return devices
}

// WithOwnHolders returns a copy that names the holders of one pool, and no others.
func WithOwnHolders(devices []agentsv1.GrantedDevice, view *ledger.View, pool roster.PoolKey) []agentsv1.GrantedDevice {
	if len(devices) == 0 {
		return nil
	}
	kinds := view.Roster.DeviceKinds
	agents := map[roster.DeviceKey][]string{}
	for agent, holder := range view.Holders {
		for _, label := range holder.Devices.Labels() {
			if device := kinds.Key(holder.Pod.Spec.NodeName, label); agent.Pool == pool {
				agents[device] = append(agents[device], agent.Name)
			}
		}
	}
	held := slices.Clone(devices)
	for i, device := range held {
		held[i].Agents = slices.Sorted(slices.Values(agents[kinds.Key(device.Node, device.Label)]))
	}
	return held
}
