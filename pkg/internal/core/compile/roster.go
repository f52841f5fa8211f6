package compile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	defaultMaxAgents = 1000
	// maxKinds keeps the look-up cheap, which every device of every holder needs.
	maxKinds   = 256
	maxHolders = 1000
)

// Roster compiles the plugin's args, whose pools are given as entries. The namespace is the
// default for leaseNamespace. The result is of no use if there were problems.
func Roster(args *configv1.AgentIdentityArgs, entries []PoolEntry, namespace string, problems Problems) *roster.Roster {
	var at *Path
	b := newBuilder(problems)
	compiled := &roster.Roster{
		LeaseNamespace: cmp.Or(args.LeaseNamespace, namespace),
		UnmatchedPods:  cmp.Or(args.UnmatchedPods, configv1.UnmatchedPodsWait),
	}
	if kind := configv1.PluginName + "Args"; args.Kind != "" && args.Kind != kind {
		b.Add(at.Field("kind"), "must be "+kind+", or left out")
	}
	b.checkDNSLabel(compiled.LeaseNamespace, at.Field("leaseNamespace"))
	if policy := compiled.UnmatchedPods; policy != configv1.UnmatchedPodsWait && policy != configv1.UnmatchedPodsSchedule {
		b.Add(at.Field("unmatchedPods"), text.Quote(string(policy))+" must be Wait or Schedule")
	}
	compiled.DeviceKinds = b.compileDeviceKinds(args.DeviceKinds, at.Field("deviceKinds"))
	if len(entries)+len(args.Tenants) == 0 {
		b.Add(at.Field("pools"), "needs at least one pool, unless there are tenants")
	}
	for i := 0; i < len(args.Tenants) && !b.Full(); i++ {
		compiled.Tenants = append(compiled.Tenants, b.compileTenant(&args.Tenants[i], at.Field("tenants").Item(i)))
	}
	if b.weighIfLong(entries) {
		compiled.SetPools(b.compilePools(entries))
	}
	return compiled
}

func (b *builder) compilePools(entries []PoolEntry) (pools []*roster.Pool) {
	taken := map[poolName]*Path{}
	agentsOf := make([]agentList, len(entries))
	for i, entry := range entries {
		if b.Full() || b.agents > MaxAgents {
			break
		}
		pool, _ := b.compilePool(entry, func(pool *roster.Pool, declared declaredAgent) {
			if agent := b.compileAgent(pool, declared); declared.isGenerated() {
				addOverride(pool, declared, agent)
			} else {
				agentsOf[i].add(agent)
			}
		})
		pools = append(pools, pool)
		if len(b.renames) > 0 {
			b.checkRenames(newPoolNames(agentsOf[i].names()))
		}

		at := entry.Origin
		isFirstOfName := b.takeName(taken, poolName{"pool", pool.Namespace, pool.Name}, at.Field("name"))
		b.takeName(taken, poolName{"Deployment", pool.Namespace, pool.Deployment}, at.Field("deployment"))
		if isFirstOfName || pool.Service != pool.Name {
			b.takeName(taken, poolName{"Service", pool.Namespace, pool.Service}, at.Field("dns").Field("serviceName"))
		}
	}
	b.compileQueued()
	for i, pool := range pools {
		pool.SetAgents(agentsOf[i].enabled, agentsOf[i].disabled, nil)
	}
	return pools
}

// poolName is a name that only one pool of a namespace may have: its own, its Deployment's or its Service's.
type poolName struct{ kind, namespace, name string }

const nameTakenMessage = "the pool %s already has the %s name %s in this namespace; choose another"

// takeName reports whether the name was still free.
func (b *builder) takeName(taken map[poolName]*Path, name poolName, at *Path) bool {
	if first, isTaken := taken[name]; isTaken {
		b.Add(at, fmt.Sprintf(nameTakenMessage, b.Where(first), name.kind, text.Quote(name.name)))
		return false
	}
	if name.name != "" {
		taken[name] = at
	}
	return true
}

// Clash says which of a pool's names another pool of its namespace has already, or returns nil. The origin is the first pool's.
func Clash(pool, other *roster.Pool, origin *Path) (at *Path, message string) {
	switch {
	case pool.Deployment != "" && pool.Deployment == other.Deployment:
		return origin.Field("deployment"), fmt.Sprintf(nameTakenMessage, other.Name, "Deployment", text.Quote(pool.Deployment))
	case pool.Service != "" && pool.Service == other.Service:
		return origin.Field("dns").Field("serviceName"), fmt.Sprintf(nameTakenMessage, other.Name, "Service", text.Quote(pool.Service))
	}
	return nil, ""
}

var namespacePattern = regexp.MustCompile(`^[-a-z0-9*]{1,63}$`)

func (b *builder) compileTenant(given *configv1.Tenant, at *Path) *roster.Tenant {
	tenant := roster.NewTenant(roster.Tenant{
		Namespaces:   given.Namespaces,
		NodeSelector: given.NodeSelector,
		Devices:      given.Devices,
		MaxAgents:    int(ptr.Deref(given.MaxAgents, defaultMaxAgents)),
		ServiceTypes: b.compileServiceTypes(given.ServiceTypes, at.Field("serviceTypes")),
		RemovalDelay: b.compileDelay(given.RemovalDelay, roster.DefaultRemovalDelay, at.Field("removalDelay")),
	})
	if len(tenant.Namespaces) == 0 {
		b.Add(at.Field("namespaces"), "is required, such as [video, lab-*]")
	}
	for i, pattern := range tenant.Namespaces {
		if !namespacePattern.MatchString(pattern) {
			b.Add(at.Field("namespaces").Item(i), text.Quote(pattern)+" can match no namespace: use lower-case letters, digits, '-' or *")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(tenant.NodeSelector)) {
		if at := at.Field("nodeSelector").Field(key); len(validation.IsQualifiedName(key)) > 0 {
			b.Add(at, text.Quote(key)+labelKeyMessage)
		} else if value := tenant.NodeSelector[key]; len(validation.IsValidLabelValue(value)) > 0 {
			b.Add(at, text.Quote(value)+labelValueMessage)
		}
	}
	for i, label := range tenant.Devices {
		if label != "*" && deviceLabelProblem(label) != "" {
			b.Add(at.Field("devices").Item(i), text.Quote(label)+" is not a label key, or the start of one and a *, such as tty.example.com/*")
		}
	}
	if tenant.MaxAgents < 1 || tenant.MaxAgents > MaxAgents {
		b.Add(at.Field("maxAgents"), "must be from 1 to 100,000")
	}
	return tenant
}

func (b *builder) compileDeviceKinds(given []configv1.DeviceKind, at *Path) (kinds roster.DeviceKinds) {
	if len(given) > maxKinds {
		b.exceed(at, fmt.Sprintf("is over the limit of %d entries; match many labels with a prefix and a *", maxKinds))
		return nil
	}
	for i, entry := range given {
		at := at.Item(i)
		kind := roster.DeviceKind{Label: entry.Label, Holders: int(ptr.Deref(entry.Holders, 1)), Scope: cmp.Or(entry.Scope, configv1.ScopeNode)}
		wider := slices.IndexFunc(kinds, func(earlier roster.DeviceKind) bool { return earlier.Matches(kind.Label) })
		if problem := deviceLabelProblem(kind.Label); problem != "" {
			b.Add(at.Field("label"), problem)
		} else if wider >= 0 {
			b.Add(at.Field("label"), text.Quote(kind.Label)+" would never apply, since "+text.Quote(kinds[wider].Label)+
				" comes first and matches all that it does; put the narrower entry first")
		}
		if kind.Holders < 1 || kind.Holders > maxHolders {
			b.Add(at.Field("holders"), fmt.Sprintf("must be from 1 to %d", maxHolders))
		}
		if kind.Scope != configv1.ScopeNode && !kind.InCluster() {
			b.Add(at.Field("scope"), text.Quote(string(kind.Scope))+" must be Node or Cluster")
		}
		kinds = append(kinds, kind)
	}
	return kinds
}
