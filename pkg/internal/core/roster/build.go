package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// builder validates, defaults and expands decoded args.
type builder struct {
	Problems
	agents, weight, failures int
	indexReported            map[*paramLayer]bool
	// queued agents have no Needs until compileQueued.
	queued      []queuedNeeds
	paramLabels paramLabelCache

	// The rest is for custom resources. Unless it is 0, maxNeeds bounds the weight of one agent's needs.
	maxNeeds int
	// divert, unless nil, sees each agent of a pool's entries, and reports whether it is left to another builder.
	divert func(spec, member) bool
	// alone is set if other builders share the specs that this one inherits, and must find their mistakes again.
	alone bool
}

func newBuilder(problems Problems) *builder {
	return &builder{Problems: problems, indexReported: map[*paramLayer]bool{}, paramLabels: newParamLabelCache()}
}

// spend counts work on needs, and reports whether it is still within the limit.
func (b *builder) spend(weight int, at *Path) bool {
	if b.weight > maxNeedsWeight {
		return false
	}
	b.weight += weight
	if b.weight > maxNeedsWeight {
		b.Add(at, "the selectors and devices of all agents, written out with their resources, images and labels, are over the limit of 128 MiB; shorten them or the ranges")
		return false
	}
	return true
}

// Compile validates, defaults and expands the plugin's args. The namespace is the
// default for leaseNamespace. The result is of no use if there were problems.
func Compile(args *configv1.AgentIdentityArgs, namespace string, problems Problems) *Roster {
	b := newBuilder(problems)
	r := b.roster(nil, args, namespace)
	b.compileQueued()
	r.index = indexPools(r.Pools)
	var wild map[*Pool]bool
	r.pins, wild = pinsOf(r.Pools)
	for _, pool := range r.Pools {
		pool.Pins = pinsFor(wild[pool], r.pins)
	}
	return r
}

func (b *builder) roster(at *Path, args *configv1.AgentIdentityArgs, namespace string) *Roster {
	r := &Roster{
		LeaseNamespace: cmp.Or(args.LeaseNamespace, namespace),
		UnmatchedPods:  cmp.Or(args.UnmatchedPods, configv1.UnmatchedPodsWait),
	}
	if kind := configv1.PluginName + "Args"; args.Kind != "" && args.Kind != kind {
		b.Add(at.Field("kind"), "must be "+kind+", or left out")
	}
	b.dnsLabel(r.LeaseNamespace, at.Field("leaseNamespace"))
	if r.UnmatchedPods != configv1.UnmatchedPodsWait && r.UnmatchedPods != configv1.UnmatchedPodsSchedule {
		b.Add(at.Field("unmatchedPods"), text.Quote(string(r.UnmatchedPods))+" must be Wait or Schedule")
	}
	r.DeviceKinds = b.deviceKinds(args.DeviceKinds, at.Field("deviceKinds"))
	pools := at.Field("pools")
	if len(args.Pools)+len(args.Tenants) == 0 {
		b.Add(pools, "needs at least one pool, unless there are tenants")
	}
	for i := 0; i < len(args.Tenants) && !b.Full(); i++ {
		r.Tenants = append(r.Tenants, b.tenant(&args.Tenants[i], at.Field("tenants").Item(i)))
	}
	taken := map[string]*Path{}
	for i := 0; i < len(args.Pools) && !b.Full(); i++ {
		at := pools.Item(i)
		pool, _ := b.pool(&args.Pools[i], at)
		repeated := !b.unique(taken, "pool", pool.Namespace, pool.Name, at.Field("name"))
		b.unique(taken, "Deployment", pool.Namespace, pool.Deployment, at.Field("deployment"))
		if pool.Service != pool.Name || !repeated {
			b.unique(taken, "Service", pool.Namespace, pool.Service, at.Field("dns").Field("serviceName"))
		}
		r.Pools = append(r.Pools, pool)
	}
	return r
}

// unique reports a name that two pools of one namespace use for the same kind of thing.
func (b *builder) unique(taken map[string]*Path, kind, namespace, name string, at *Path) bool {
	key := kind + "/" + namespace + "/" + name
	first, repeated := taken[key]
	if repeated {
		b.Add(at, fmt.Sprintf("the pool %s already has the %s name %s in this namespace; choose another", b.Where(first), kind, text.Quote(name)))
	} else if name != "" {
		taken[key] = at
	}
	return !repeated
}

func (b *builder) dnsLabel(name string, at *Path) bool {
	switch {
	case name == "":
		b.Add(at, "is required")
	case len(validation.IsDNS1123Label(name)) > 0:
		b.Add(at, text.Quote(name)+" is not a DNS label: at most 63 lower-case letters, digits or '-', with a letter or digit at each end")
	default:
		return true
	}
	return false
}

func (b *builder) pool(given *configv1.Pool, at *Path) (pool *Pool, defaults spec) {
	pool = &Pool{
		PoolKey:        PoolKey{Namespace: given.Namespace, Name: given.Name},
		ReservedTaints: given.ReservedTaints,
		Volumes:        given.Volumes,
		Unfinished:     given.Agents == nil,
		byName:         map[string]*Agent{},
	}
	b.dnsLabel(pool.Name, at.Field("name"))
	b.dnsLabel(pool.Namespace, at.Field("namespace"))
	b.podSelector(pool, given.PodSelector, at.Field("podSelector"))
	for i, key := range pool.ReservedTaints {
		if len(validation.IsQualifiedName(key)) > 0 {
			b.Add(at.Field("reservedTaints").Item(i), text.Quote(key)+" is not a taint key, such as example.com/hardware")
		}
	}
	defaults = b.entry(spec{needs: &needsSpec{at: at}}, &given.Defaults, at.Field("defaults"))
	b.expand(pool, defaults, given.Agents, at.Field("agents"))
	b.volumes(pool, at.Field("volumes"))
	b.dns(pool, &given.DNS, at)
	b.lifecycle(pool, given, at)
	b.rebalance(pool, given, at)
	return pool, defaults
}

func (b *builder) podSelector(pool *Pool, given *metav1.LabelSelector, at *Path) {
	if given == nil {
		b.Add(at, "is required, such as {matchLabels: {app: agent}}")
		return
	}
	keys := slices.Collect(maps.Keys(given.MatchLabels))
	for _, r := range given.MatchExpressions {
		keys = append(keys, r.Key)
	}
	if slices.ContainsFunc(keys, assignment.IsKey) {
		b.Add(at, "uses a label that the scheduler itself sets; select by a label of the pod template")
	}
	if len(keys) > MaxParams {
		b.Add(at, "is over the limit of 2,000 requirements")
		return
	}
	var err error
	if pool.Selector, err = metav1.LabelSelectorAsSelector(given); err != nil {
		b.Add(at, err.Error())
		return
	}
	pool.SelectorHash = Digest(pool.Selector.String())
}

// expand adds the agents of all entries in roster order. An override takes the
// position of the member that it overrides.
func (b *builder) expand(pool *Pool, defaults spec, given []configv1.Agent, at *Path) {
	members, inRange := b.members(given, at)
	overrides := map[string]int{}
	for i := range given {
		if name := given[i].Name; isRange(name) {
			continue
		} else if first, repeated := overrides[name]; repeated {
			b.Add(at.Item(i).Field("name"), fmt.Sprintf("%s is already declared %s; merge the two entries", text.Quote(name), b.Where(at.Item(first))))
		} else {
			overrides[name] = i
		}
	}
	for i := 0; i < len(given) && !b.Full(); i++ {
		if _, isOverride := inRange[given[i].Name]; isOverride {
			continue
		}
		entry := b.entry(defaults, &given[i].AgentSpec, at.Item(i))
		for _, m := range members[i] {
			merged, last := entry, i
			if j, overridden := overrides[m.name]; overridden && m.index != "" {
				merged, last = b.entry(entry, &given[j].AgentSpec, at.Item(j)), j
			}
			b.agents++
			if b.agents > MaxAgents {
				b.Add(at, TooManyAgents)
				return
			}
			if b.divert == nil || !b.divert(merged, m) {
				b.agent(pool, merged, m, func() *Path { return at.Item(last) })
			}
		}
	}
}

// members returns the agents that each entry names, and for each member of a
// range, the entry that declares it.
func (b *builder) members(given []configv1.Agent, at *Path) ([][]member, map[string]int) {
	members, inRange := make([][]member, len(given)), map[string]int{}
	for i := range given {
		name, here := given[i].Name, at.Item(i).Field("name")
		if !isRange(name) {
			if !b.dnsLabel(name, here) {
				name = "invalid" // so that the rest of the entry is still checked
			}
			members[i] = []member{{name: name}}
			continue
		}
		names, err := parseRange(name)
		if err != nil {
			b.Add(here, text.Quote(name)+" "+err.Error())
		}
		// The last member is the longest, and all have the same letters.
		if err != nil || !b.dnsLabel(names.member(names.last).name, here) {
			members[i] = []member{{name: "invalid", index: "0"}}
			continue
		}
		for n := names.first; n <= names.last; n++ {
			m := names.member(n)
			if first, repeated := inRange[m.name]; repeated {
				b.Add(here, fmt.Sprintf("%s is already in the range %s; ranges must not overlap", m.name, b.Where(at.Item(first))))
				break
			}
			inRange[m.name], members[i] = i, append(members[i], m)
		}
	}
	return members, inRange
}

func (b *builder) agent(pool *Pool, s spec, m member, at func() *Path) {
	a := &Agent{
		Name: m.name, index: m.index, Priority: s.priority, FailoverAfter: s.failoverAfter.Duration, params: s.params, nodeParams: s.nodeParams,
	}
	if b.maxNeeds > 0 && s.needs.weight > b.maxNeeds {
		b.Add(s.needs.at, "the selectors and devices of "+a.Name+" are over the limit of 32 KiB; shorten them")
		return
	}
	if b.maxNeeds > 0 && s.overrides != nil && s.overrides.weight > b.maxNeeds {
		b.Add(s.overrides.at, "the resources, images and labels of "+a.Name+" are over the limit of 32 KiB; shorten them")
		return
	}
	a.Overrides = b.overrides(s.overrides, m, pool)
	b.queue(a, s.needs, pool.ReservedTaints)
	b.checkParams(a, at)
	if s.disabled {
		pool.Disabled = append(pool.Disabled, a)
		return
	}
	pool.enable(a)
}

func (p *Pool) enable(a *Agent) {
	p.Agents, p.byName[a.Name], p.overridden = append(p.Agents, a), a, p.overridden || a.Overrides != nil
}
