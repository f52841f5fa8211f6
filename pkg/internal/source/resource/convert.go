package resource

import (
	corev1 "k8s.io/api/core/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// asConfig returns an AgentPool as the file would have it.
func asConfig(pool *Pool) *configv1.Pool {
	given := &pool.Spec
	out := &configv1.Pool{
		Name: pool.Name, Namespace: pool.Namespace, PodSelector: &given.PodSelector, Defaults: fieldsAsConfig(&given.Defaults),
		Agents: make([]configv1.Agent, len(given.Agents)), ReservedTaints: given.ReservedTaints, Volumes: given.Volumes,
		Deployment: given.Deployment, ReplicaPolicy: configv1.ReplicaPolicy(given.ReplicaPolicy), DNS: configv1.DNS(given.DNS),
		Update: configv1.Update{
			Strategy: configv1.UpdateStrategy(given.Update.Strategy), MaxUnavailable: given.Update.MaxUnavailable, RemovalDelay: given.Update.RemovalDelay,
			MinReady: given.Update.MinReady,
		},
		HardwareLostAfter: given.HardwareLostAfter, Rebalance: retyped[configv1.RebalanceReason](given.Rebalance), RebalanceAfter: given.RebalanceAfter,
	}
	for i := range given.Agents {
		out.Agents[i] = configv1.Agent{Name: given.Agents[i].Name, AgentSpec: fieldsAsConfig(&given.Agents[i].AgentFields)}
	}
	return out
}

func fieldsAsConfig(given *agentsv1.AgentFields) configv1.AgentSpec {
	var devices []configv1.Device
	for _, d := range given.Devices {
		devices = append(devices, configv1.Device{
			Name: d.Name, Label: optional(d.Label), Optional: optional(d.Optional), All: optional(d.All),
			Values: optionalList(d.Values), NotValues: optionalList(d.NotValues), IDs: optionalList(d.IDs), NotIDs: optionalList(d.NotIDs),
		})
	}
	return configv1.AgentSpec{
		Disabled: optional(given.Disabled), Priority: optional(given.Priority), FailoverAfter: optional(given.FailoverAfter),
		NodeSelector: optionalMap(given.NodeSelector), NodeAffinity: optional(given.NodeAffinity), Tolerates: optionalList(given.Tolerates),
		Devices: optionalList(devices), Params: optionalMap(given.Params), NodeParams: optionalMap(given.NodeParams), Unset: optionalList(given.Unset),
		Resources: resourcesAsConfig(given.Resources), Images: optionalMap(given.Images), Labels: optionalMap(given.Labels),
	}
}

func resourcesAsConfig(given map[string]agentsv1.ContainerResources) configv1.Inheritable[map[string]*configv1.ContainerResources] {
	if len(given) == 0 {
		return configv1.Inheritable[map[string]*configv1.ContainerResources]{}
	}
	containers := make(map[string]*configv1.ContainerResources, len(given))
	for name, size := range given {
		containers[name] = &configv1.ContainerResources{Requests: amountsAsConfig(size.Requests), Limits: amountsAsConfig(size.Limits)}
	}
	return configv1.Set(containers)
}

func amountsAsConfig(given agentsv1.Amounts) configv1.Inheritable[map[string]*string] {
	amounts := map[string]string{}
	if given.CPU != nil {
		amounts[string(corev1.ResourceCPU)] = given.CPU.String()
	}
	if given.Memory != nil {
		amounts[string(corev1.ResourceMemory)] = given.Memory.String()
	}
	return optionalMap(amounts)
}

func optional[T any](value *T) configv1.Inheritable[T] {
	return configv1.Inheritable[T]{Given: value != nil, Value: value}
}

func optionalList[T any](list []T) configv1.Inheritable[[]T] {
	if list == nil {
		return configv1.Inheritable[[]T]{}
	}
	return configv1.Set(list)
}

func optionalMap(given map[string]string) configv1.Inheritable[map[string]*string] {
	if len(given) == 0 {
		return configv1.Inheritable[map[string]*string]{}
	}
	values := make(map[string]*string, len(given))
	for key, value := range given {
		values[key] = &value
	}
	return configv1.Set(values)
}

func retyped[To, From ~string](words []From) (out []To) {
	for _, word := range words {
		out = append(out, To(word))
	}
	return out
}
