package preflight

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Setup is what a scheduler is started with.
type Setup struct {
	Config *schedulerv1.KubeSchedulerConfiguration
	Roster *roster.Roster
	// UpdatesPods is set if assignments are written by update, and not by patch.
	UpdatesPods bool
	// LastGoodLease holds the file's last good version. It is zero if it is not known.
	LastGoodLease types.NamespacedName
}

// watched is what the scheduler caches from all namespaces: always, or if it runs
// one of the plugins named.
var watched = []struct {
	resource string
	plugins  []string
}{
	{resource: "pods"},
	{resource: "nodes"},
	{resource: "namespaces"},
	{resource: "services"},
	{resource: "endpointslices.discovery.k8s.io"},
	{resource: "deployments.apps"},
	{resource: "replicasets.apps"},
	{resource: "statefulsets.apps"},
	{resource: "csinodes.storage.k8s.io"},
	{resource: "deviceclasses.resource.k8s.io"},
	{resource: "resourceclaims.resource.k8s.io"},
	{resource: "resourceslices.resource.k8s.io"},
	{"replicationcontrollers", []string{names.PodTopologySpread}},
	{"poddisruptionbudgets.policy", []string{names.DefaultPreemption}},
	{"persistentvolumeclaims", []string{names.VolumeBinding, names.NodeVolumeLimits, names.VolumeZone, names.VolumeRestrictions}},
	{"persistentvolumes", []string{names.VolumeBinding, names.NodeVolumeLimits, names.VolumeZone}},
	{"storageclasses.storage.k8s.io", []string{names.VolumeBinding, names.NodeVolumeLimits, names.VolumeZone}},
	{"csidrivers.storage.k8s.io", []string{names.VolumeBinding, names.NodeVolumeLimits}},
	{"csistoragecapacities.storage.k8s.io", []string{names.VolumeBinding}},
	{"volumeattachments.storage.k8s.io", []string{names.VolumeBinding, names.NodeVolumeLimits}},
}

// Needed returns every permission that the scheduler uses with that setup on that
// server, under the default feature gates. The essential ones come first.
func Needed(setup Setup, server *version.Info) []Permission {
	list := permissions(Essential(setup, server))
	// These say whether a successor would be made.
	list.add(metav1.NamespaceAll, "resourcequotas", "list", "watch")
	list.add(metav1.NamespaceAll, "limitranges", "list", "watch")
	list.addNamed(metav1.NamespaceAll, "leases.coordination.k8s.io", lockout.Lease, "list", "watch", "update")
	if runs(setup, names.DefaultPreemption) {
		// A victim may be in any namespace.
		list.add(metav1.NamespaceAll, "pods", "delete")
		list.add(metav1.NamespaceAll, "pods/status", "patch")
	}
	for _, namespace := range podNamespaces(setup) {
		list.add(namespace, "pods/status", "patch")
		if setup.UpdatesPods {
			list.add(namespace, "pods", "update")
		}
		list.add(namespace, "events.events.k8s.io", "create", "patch")
		if runs(setup, names.VolumeBinding) {
			list.add(metav1.NamespaceAll, "persistentvolumes", "update")
			list.add(namespace, "persistentvolumeclaims", "update")
		}
		if runs(setup, names.DynamicResources) {
			list.addDynamicResources(namespace, server)
		}
	}
	list.add(setup.Roster.LeaseNamespace, "events.events.k8s.io", "create", "patch")
	list.add(setup.Roster.LeaseNamespace, "leases.coordination.k8s.io", "delete")
	if lease := setup.LastGoodLease; lease.Name != "" {
		list.add(lease.Namespace, "leases.coordination.k8s.io", "create")
		list.addNamed(lease.Namespace, "leases.coordination.k8s.io", lease.Name, "get", "update")
	}
	if namespace, _, elects := leaderLease(setup); elects {
		list.add(namespace, "events", "create")
	}
	for _, pool := range setup.Roster.File().Pools {
		list.addPool(pool)
		if !pool.OnDelete && runs(setup, names.DynamicResources) {
			// The claims of an evicted holder's successor are judged from their templates.
			list.add(pool.Namespace, claimTemplates, "get")
		}
		if inventory.AskedOf(pool) {
			list.add(metav1.NamespaceAll, claimTemplates, "list", "watch")
			list.add(pool.Namespace, claimTemplates, "get", "create")
		}
	}
	// Without tenants, these objects are told that they are not granted.
	for _, resource := range customResources {
		list.add(metav1.NamespaceAll, resource, "list", "watch")
		list.add(metav1.NamespaceAll, resource+"/status", "update")
	}
	if len(setup.Roster.Tenants) > 0 {
		list.addTenants(runs(setup, names.DynamicResources))
	}
	for _, pool := range setup.Roster.Pools {
		if pool.Tenant != nil {
			list.addPerAgent(pool)
		}
	}
	return list
}

var customResources = []string{"agentpools.agent-scheduler.io", "agents.agent-scheduler.io"}

// addTenants adds what any pool may need, in any namespace.
func (list *permissions) addTenants(claims bool) {
	list.addPool(&roster.Pool{Service: "any"})
	for _, resource := range customResources {
		list.add(metav1.NamespaceAll, resource, "get")
	}
	list.add(metav1.NamespaceAll, "deployments.apps/scale", "update")
	list.add(metav1.NamespaceAll, "replicasets.apps/scale", "update")
	list.add(metav1.NamespaceAll, priorityClasses, "list")
	if claims {
		list.add(metav1.NamespaceAll, claimTemplates, "get")
	}
}

const (
	priorityClasses = "priorityclasses.scheduling.k8s.io"
	claimTemplates  = "resourceclaimtemplates.resource.k8s.io"
)

// Essential returns the part of Needed without which the scheduler would not
// start, lead or bind a pod. A lack of any other costs one feature.
func Essential(setup Setup, server *version.Info) []Permission {
	var list permissions
	for _, w := range watched {
		if w.plugins == nil || slices.ContainsFunc(w.plugins, func(plugin string) bool { return runs(setup, plugin) }) {
			list.add(metav1.NamespaceAll, w.resource, "list", "watch")
		}
	}
	if serves(server, 37) {
		list.add(metav1.NamespaceAll, "devicetaintrules.resource.k8s.io", "list", "watch")
	}
	const leases = "leases.coordination.k8s.io"
	list.add(setup.Roster.LeaseNamespace, leases, "get", "list", "watch", "create", "update")
	if namespace, name, elects := leaderLease(setup); elects {
		list.add(namespace, leases, "create")
		list.addNamed(namespace, leases, name, "get", "update")
	}
	for _, namespace := range podNamespaces(setup) {
		list.add(namespace, "pods", "get", "patch")
		list.add(namespace, "pods/binding", "create")
	}
	return list
}

func (list *permissions) addPool(pool *roster.Pool) {
	list.add(pool.Namespace, "replicasets.apps/status", "patch")
	if !pool.OnDelete || pool.HardwareLostAfter > 0 || len(pool.Rebalance) > 0 {
		list.add(pool.Namespace, "pods/eviction", "create")
	}
	if pool.FailsOver() {
		list.add(pool.Namespace, "pods", "delete")
		list.add(metav1.NamespaceAll, "nodes", "get")
	}
	if len(pool.Generators) > 0 {
		list.add(metav1.NamespaceAll, "nodes", "get")
	}
	if pool.Service != "" {
		list.add(pool.Namespace, "services", "create", "update", "delete")
		list.add(pool.Namespace, "endpointslices.discovery.k8s.io", "get", "create", "update", "delete")
	}
	if pool.MayHave(func(agent *roster.Agent) bool { return agent.Service != nil }) {
		list.add(pool.Namespace, "services", "create", "update", "delete")
	}
	if pool.Deployment != "" {
		list.addNamed(pool.Namespace, "deployments.apps/scale", pool.Deployment, "update")
		list.add(pool.Namespace, "replicasets.apps/scale", "update")
	}
	list.addPerAgent(pool)
	if pool.Placeable {
		list.add(metav1.NamespaceAll, priorityClasses, "list")
		list.add(pool.Namespace, "poddisruptionbudgets.policy", "list")
	}
}

// addPerAgent adds what the agents' own volumes, sizes and placeholders need.
func (list *permissions) addPerAgent(pool *roster.Pool) {
	if pool.ProvisionNodes {
		list.add(pool.Namespace, "pods", "create", "delete")
	}
	if len(pool.Volumes) > 0 {
		list.add(metav1.NamespaceAll, "persistentvolumes", "get", "update")
		list.add(metav1.NamespaceAll, "persistentvolumeclaims", "get") // a volume's last claim may be in any namespace
		list.add(pool.Namespace, "persistentvolumeclaims", "patch")
		list.add(pool.Namespace, "events", "list")
		list.add(pool.Namespace, "pods", "delete")
	}
	if pool.Resizes() {
		list.add(pool.Namespace, "pods/resize", "patch")
	}
}

func (list *permissions) addDynamicResources(namespace string, server *version.Info) {
	const claims = "resourceclaims.resource.k8s.io"
	list.add(namespace, claims, "get", "update")
	list.add(namespace, claims+"/status", "update", "patch")
	if serves(server, 36) {
		// The scheduler makes a claim for an extended resource, and allocating takes a permission of its own.
		list.add(namespace, claims, "create", "delete")
		list.add(metav1.NamespaceAll, claims+"/binding", "update", "patch")
	}
}

// serves takes a version that cannot be read for the scheduler's own.
func serves(server *version.Info, minor uint) bool {
	served, err := servedVersion(server)
	return err != nil || served.AtLeast(utilversion.MajorMinor(1, minor))
}

// podNamespaces returns where the scheduler binds pods.
func podNamespaces(setup Setup) []string {
	if setup.Roster.UnmatchedPods == configv1.UnmatchedPodsSchedule || len(setup.Config.Profiles) > 1 || len(setup.Roster.Tenants) > 0 {
		return []string{metav1.NamespaceAll}
	}
	var namespaces []string
	for _, pool := range setup.Roster.Pools {
		namespaces = append(namespaces, pool.Namespace)
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}

func leaderLease(setup Setup) (namespace, name string, elects bool) {
	election := setup.Config.LeaderElection
	return cmp.Or(election.ResourceNamespace, setup.Roster.LeaseNamespace), cmp.Or(election.ResourceName, roster.DefaultName),
		election.LeaderElect == nil || *election.LeaderElect
}

// runs reports whether any profile builds one of the default plugins.
func runs(setup Setup, plugin string) bool {
	has := func(list []schedulerv1.Plugin, name string) bool {
		return slices.ContainsFunc(list, func(p schedulerv1.Plugin) bool { return p.Name == name })
	}
	return slices.ContainsFunc(setup.Config.Profiles, func(profile schedulerv1.KubeSchedulerProfile) bool {
		p := profile.Plugins
		if p == nil || (!has(p.MultiPoint.Disabled, plugin) && !has(p.MultiPoint.Disabled, "*")) {
			return true
		}
		return slices.ContainsFunc([]schedulerv1.PluginSet{
			p.MultiPoint, p.PreEnqueue, p.PreFilter, p.Filter, p.PostFilter, p.PreScore, p.Score, p.Reserve, p.PreBind,
		}, func(set schedulerv1.PluginSet) bool { return has(set.Enabled, plugin) })
	})
}
