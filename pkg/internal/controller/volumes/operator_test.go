package volumes

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"
)

// The operator knows which agent each edit is about, and knows nothing of how the scheduler finds that out.

// agent is one of the namesakes, whatever pool it is in.
type agent struct {
	// disk is empty until it has started.
	disk string
	// pod is empty unless it runs.
	pod string
	// lastName and lastApp are those of the pool that declared it last.
	lastName, lastApp string
}

type pool struct {
	name, app string
	// agent is nil if the pool has none, or has only the disabled entry of one that has left or never started.
	agent              *agent
	declared, disabled bool
	// dropsVolumes is set while the pool has no volumes line.
	dropsVolumes bool
	// borrows is set if the agent has left a disabled entry behind, or one may stand for it. Such a move is complete only once a pod has started.
	borrows bool
}

func (p *pool) isEnabled() bool { return p.declared && !p.disabled }

func (p *pool) hasDisk() bool { return p.agent != nil && p.agent.disk != "" }

var poolNames = []string{"prod", "next", "old", "trial"}

type operator struct {
	t      *rapid.T
	pools  []*pool
	agents []*agent
	apps   int
}

// pick returns one of the elements that are wanted, or nil.
func pick[T any](t *rapid.T, what string, all []*T, wanted func(*T) bool) *T {
	fitting := slices.DeleteFunc(slices.Clone(all), func(element *T) bool { return !wanted(element) })
	if len(fitting) == 0 {
		return nil
	}
	return fitting[rapid.IntRange(0, len(fitting)-1).Draw(t, what)]
}

func (o *operator) pickPool(wanted func(*pool) bool) *pool { return pick(o.t, "pool", o.pools, wanted) }

func (o *operator) poolOf(a *agent) *pool {
	if i := slices.IndexFunc(o.pools, func(p *pool) bool { return p.agent == a }); i >= 0 {
		return o.pools[i]
	}
	return nil
}

// isDormant reports whether an agent has data, and is retired or disabled.
func (o *operator) isDormant(a *agent) bool {
	return a.disk != "" && (o.poolOf(a) == nil || o.poolOf(a).disabled)
}

// isRetiredFrom reports whether declaring the name in that pool brings the agent back.
func (o *operator) isRetiredFrom(p *pool) func(*agent) bool {
	return func(a *agent) bool {
		return a.disk != "" && o.poolOf(a) == nil && (a.lastName == p.name || a.lastApp == p.app)
	}
}

// freeName returns "" if there is none.
func (o *operator) freeName() string {
	free := slices.DeleteFunc(slices.Clone(poolNames), func(name string) bool {
		return slices.ContainsFunc(o.pools, func(p *pool) bool { return p.name == name })
	})
	if len(free) == 0 {
		return ""
	}
	return rapid.SampledFrom(free).Draw(o.t, "name")
}

func (o *operator) newApp() string {
	o.apps++
	return fmt.Sprint("app", o.apps)
}

// An edit returns what it did, or "" if it was not possible.
type edit func(*operator) string

// combinable edits mean the same if the scheduler sees several at once. The others do not: to declare a name in
// one pool and retire it in another is a move if it comes as one edit, and makes two agents if it comes as two.
var (
	combinable = []edit{(*operator).rename, (*operator).rename, (*operator).swapNames, (*operator).retirePool, (*operator).removeAgent, (*operator).disable, (*operator).enable}
	solitary   = []edit{(*operator).declare, (*operator).declare, (*operator).move, (*operator).editSelector, (*operator).toggleVolumes, (*operator).disableUnstarted}
)

func (o *operator) rename() string {
	p, name := o.pickPool(func(p *pool) bool { return p.agent != nil || !p.declared }), o.freeName()
	if p == nil || name == "" {
		return ""
	}
	did := "rename " + p.name + " to " + name
	p.name = name
	return did
}

func (o *operator) swapNames() string {
	first := o.pickPool((*pool).hasDisk)
	second := o.pickPool(func(p *pool) bool { return p != first && p.agent != nil })
	if first == nil || second == nil {
		return ""
	}
	first.name, second.name = second.name, first.name
	return "swap the names of " + first.name + " and " + second.name
}

func (o *operator) retirePool() string {
	retired := o.pickPool(func(*pool) bool { return true })
	if retired == nil {
		return ""
	}
	o.pools = slices.DeleteFunc(o.pools, func(p *pool) bool { return p == retired })
	return "retire " + retired.name
}

func (o *operator) removeAgent() string {
	p := o.pickPool(func(p *pool) bool { return p.declared })
	if p == nil {
		return ""
	}
	*p = pool{name: p.name, app: p.app}
	return "remove the agent from " + p.name
}

func (o *operator) disable() string {
	p := o.pickPool(func(p *pool) bool { return p.isEnabled() && p.hasDisk() })
	if p == nil {
		return ""
	}
	p.disabled = true
	return "disable the agent in " + p.name
}

func (o *operator) disableUnstarted() string {
	p := o.pickPool(func(p *pool) bool { return p.isEnabled() && !p.hasDisk() })
	if p == nil {
		return ""
	}
	*p = pool{name: p.name, app: p.app, declared: true, disabled: true}
	return "disable the agent in " + p.name
}

func (o *operator) enable() string {
	p := o.pickPool(func(p *pool) bool { return p.disabled && p.hasDisk() })
	if p == nil {
		return ""
	}
	p.disabled = false
	return "enable the agent in " + p.name
}

// editSelector may also give a pool the selector of one that is gone.
func (o *operator) editSelector() string {
	p := o.pickPool((*pool).hasDisk)
	if p == nil {
		return ""
	}
	former := pick(o.t, "agent", o.agents, func(a *agent) bool {
		return a.lastApp != "" && !slices.ContainsFunc(o.pools, func(p *pool) bool { return p.app == a.lastApp })
	})
	if former != nil && rapid.Bool().Draw(o.t, "reuse") {
		p.app = former.lastApp
	} else {
		p.app = o.newApp()
	}
	return "make " + p.name + " select " + p.app
}

func (o *operator) toggleVolumes() string {
	p := o.pickPool((*pool).hasDisk)
	if p == nil {
		return ""
	}
	p.dropsVolumes = !p.dropsVolumes
	return "toggle the volumes line of " + p.name
}

// vacantPool returns a pool that has no agent, which may be one that has yet to be added, or nil.
func (o *operator) vacantPool() *pool {
	candidates := slices.Clone(o.pools)
	if name := o.freeName(); name != "" {
		candidates = append(candidates, &pool{name: name, app: o.newApp()})
	}
	return pick(o.t, "pool", candidates, func(p *pool) bool { return p.agent == nil })
}

// put enables an agent in a vacant pool. The pool that it leaves may keep a disabled entry.
func (o *operator) put(a *agent, p *pool) {
	keepsEntry := false
	if left := o.poolOf(a); left != nil {
		keepsEntry = left.disabled || rapid.Bool().Draw(o.t, "keep the entry")
		*left = pool{name: left.name, app: left.app, declared: keepsEntry, disabled: keepsEntry}
	}
	hasBareEntry := func(other *pool) bool { return other != p && other.disabled && other.agent == nil }
	borrows := keepsEntry || (a.disk != "" && slices.ContainsFunc(o.pools, hasBareEntry))
	*p = pool{name: p.name, app: p.app, agent: a, declared: true, borrows: borrows}
	if !slices.Contains(o.pools, p) {
		o.pools = append(o.pools, p)
	}
}

// declare means what the manual says: the pool's own retired agent, or else a retired or disabled one, or else a new one.
func (o *operator) declare() string {
	p := o.vacantPool()
	if p == nil {
		return ""
	}
	wasHere := o.isRetiredFrom(p)
	a := pick(o.t, "agent", o.agents, func(a *agent) bool { return wasHere(a) && a.lastName == p.name && a.lastApp == p.app })
	if a == nil {
		// The pool selects that agent's pod, which has run on.
		a = pick(o.t, "agent", o.agents, func(a *agent) bool { return wasHere(a) && a.pod != "" && a.lastApp == p.app })
	}
	if a == nil {
		a = pick(o.t, "agent", o.agents, wasHere)
	}
	if a == nil {
		a = pick(o.t, "agent", o.agents, o.isDormant)
		hasRival := slices.ContainsFunc(o.agents, func(other *agent) bool { return other != a && o.isDormant(other) })
		if a == nil || (hasRival && rapid.Bool().Draw(o.t, "new")) {
			a = &agent{}
			o.agents = append(o.agents, a)
		}
	}
	o.put(a, p)
	return fmt.Sprintf("declare in %s the agent with disk %q", p.name, a.disk)
}

func (o *operator) move() string {
	from, to := o.pickPool(func(p *pool) bool { return p.isEnabled() && p.hasDisk() }), o.vacantPool()
	if from == nil || to == nil || slices.ContainsFunc(o.agents, o.isRetiredFrom(to)) {
		return ""
	}
	o.put(from.agent, to)
	return "move the agent from " + from.name + " to " + to.name
}
