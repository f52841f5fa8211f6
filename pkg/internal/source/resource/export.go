package resource

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Export returns a pool of the file as an AgentPool that declares the same agents, in the same order.
func Export(given *configv1.Pool) *agentsv1.AgentPool {
	pool := &agentsv1.AgentPool{
		TypeMeta:   metav1.TypeMeta{APIVersion: agentsv1.GroupVersion.String(), Kind: "AgentPool"},
		ObjectMeta: metav1.ObjectMeta{Namespace: given.Namespace, Name: given.Name},
		Spec: agentsv1.AgentPoolSpec{
			PodSelector: *given.PodSelector, Defaults: exportFields(&given.Defaults), ReservedTaints: given.ReservedTaints, Volumes: given.Volumes,
			Deployment: given.Deployment, ReplicaPolicy: string(given.ReplicaPolicy), DNS: agentsv1.DNS(given.DNS),
			Update: agentsv1.Update{
				Strategy: string(given.Update.Strategy), MaxUnavailable: given.Update.MaxUnavailable, RemovalDelay: given.Update.RemovalDelay,
				MinReady: given.Update.MinReady,
			},
			HardwareLostAfter: given.HardwareLostAfter, Rebalance: retyped[string](given.Rebalance), RebalanceAfter: given.RebalanceAfter,
		},
	}
	for i := range given.Agents {
		pool.Spec.Agents = append(pool.Spec.Agents, agentsv1.AgentEntry{Name: given.Agents[i].Name, AgentFields: exportFields(&given.Agents[i].AgentSpec)})
	}
	return pool
}

// Split takes the entries that are no ranges out of an AgentPool, and returns an Agent for each. Shared
// reports whether another pool of the namespace has an agent of that name.
func Split(pool *agentsv1.AgentPool, shared func(agent string) bool) (agents []*agentsv1.Agent) {
	pool.Spec.Agents = slices.DeleteFunc(pool.Spec.Agents, func(entry agentsv1.AgentEntry) bool {
		_, ranged := roster.RangeSize(entry.Name)
		if !ranged {
			agent := NewAgent(roster.PoolKey{Namespace: pool.Namespace, Name: pool.Name}.Agent(entry.Name), shared(entry.Name))
			agent.Spec.AgentFields, agents = entry.AgentFields, append(agents, agent)
		}
		return !ranged
	})
	return agents
}

// NewAgent returns an Agent that changes nothing. If the agent's name is shared, the object is named POOL.AGENT.
func NewAgent(key roster.AgentKey, shared bool) *agentsv1.Agent {
	agent := &agentsv1.Agent{
		TypeMeta:   metav1.TypeMeta{APIVersion: agentsv1.GroupVersion.String(), Kind: "Agent"},
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Pool.Namespace, Name: key.Name, Labels: map[string]string{assignment.PoolKey: key.Pool.Name}},
	}
	if shared {
		agent.Name, agent.Spec.AgentName = key.Pool.Name+"."+key.Name, key.Name
	}
	return agent
}

// exportFields turns each null into an entry of unset.
func exportFields(given *configv1.AgentSpec) agentsv1.AgentFields {
	unset := slices.Clone(ptr.Deref(given.Unset.Value, nil))
	out := agentsv1.AgentFields{
		Disabled: valueOf(given.Disabled, "disabled", &unset), Priority: valueOf(given.Priority, "priority", &unset), FailoverAfter: valueOf(given.FailoverAfter, "failoverAfter", &unset),
		NodeSelector: mapOf(given.NodeSelector, "nodeSelector", &unset), NodeAffinity: valueOf(given.NodeAffinity, "nodeAffinity", &unset),
		Tolerates: listOf(given.Tolerates, "tolerates", &unset),
		Params:    mapOf(given.Params, "params", &unset), NodeParams: mapOf(given.NodeParams, "nodeParams", &unset),
		Resources: resourcesOf(given.Resources, &unset), Images: mapOf(given.Images, "images", &unset), Labels: mapOf(given.Labels, "labels", &unset),
	}
	for _, d := range listOf(given.Devices, "devices", &unset) {
		at := "devices." + d.Name + "."
		out.Devices = append(out.Devices, agentsv1.Device{
			Name: d.Name, Label: valueOf(d.Label, at+"label", &unset),
			Values: listOf(d.Values, at+"values", &unset), NotValues: listOf(d.NotValues, at+"notValues", &unset),
			IDs: listOf(d.IDs, at+"ids", &unset), NotIDs: listOf(d.NotIDs, at+"notIds", &unset),
			Optional: valueOf(d.Optional, at+"optional", &unset), All: valueOf(d.All, at+"all", &unset),
		})
	}
	out.Unset = unset
	return out
}

func resourcesOf(field configv1.Inheritable[map[string]*configv1.ContainerResources], unset *[]string) map[string]agentsv1.ContainerResources {
	given, containers := ptr.Deref(valueOf(field, "resources", unset), nil), map[string]agentsv1.ContainerResources{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if at := "resources." + name; given[name] == nil {
			*unset = append(*unset, at)
		} else {
			containers[name] = agentsv1.ContainerResources{
				Requests: amountsOf(mapOf(given[name].Requests, at+".requests", unset)), Limits: amountsOf(mapOf(given[name].Limits, at+".limits", unset)),
			}
		}
	}
	return containers
}

func amountsOf(given map[string]string) agentsv1.Amounts {
	amount := func(name corev1.ResourceName) *intstr.IntOrString {
		if text, found := given[string(name)]; found {
			return new(intstr.FromString(text))
		}
		return nil
	}
	return agentsv1.Amounts{CPU: amount(corev1.ResourceCPU), Memory: amount(corev1.ResourceMemory)}
}

func valueOf[T any](field configv1.Inheritable[T], name string, unset *[]string) *T {
	if field.Given && field.Value == nil {
		*unset = append(*unset, name)
	}
	return field.Value
}

func listOf[T any](field configv1.Inheritable[[]T], name string, unset *[]string) []T {
	return ptr.Deref(valueOf(field, name, unset), nil)
}

func mapOf(field configv1.Inheritable[map[string]*string], name string, unset *[]string) map[string]string {
	given, values := ptr.Deref(valueOf(field, name, unset), nil), map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key] == nil {
			*unset = append(*unset, name+"."+key)
		} else {
			values[key] = *given[key]
		}
	}
	return values
}
