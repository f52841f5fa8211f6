// Package services decides what becomes of the Services that agents have of their own, and of the label by which each
// selects its holder. It works on one namespace, in which their names must differ. It may not make API calls.
package services

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// State is everything that decides what happens in one namespace.
type State struct {
	Now       time.Time
	Namespace string
	// View has at least the namespace's holders.
	View *ledger.View
	// Services is all of the namespace's, whoever has made them.
	Services []*corev1.Service
	// Renamed is a Service that has been deleted to be made again under another name, or nil.
	Renamed *corev1.Service
}

// Action is what is done to a Service.
type Action string

// The actions. Retire only starts the wait that ends with Delete, and Rename deletes a Service so that Create can give its addresses to another.
const (
	Create Action = "Create"
	Update Action = "Update"
	Rename Action = "Rename"
	Retire Action = "Retire"
	Delete Action = "Delete"
)

// Change is one write that is due.
type Change struct {
	Action Action
	Agent  roster.AgentKey
	// Old is nil for Create, and New for Delete.
	Old, New *corev1.Service
	// Until is when a Service that is retired may be deleted.
	Until time.Time
	// TakesAddresses is set for the Create that ends a rename.
	TakesAddresses bool
}

// Name returns that of the Service which is written, or results.
func (c Change) Name() string { return cmp.Or(c.New, c.Old).Name }

// Obstacle says why an agent's Service is not as declared.
type Obstacle struct {
	Agent roster.AgentKey
	// Why is a sentence, and Fix another.
	Why, Fix string
}

// Relabel gives a pod that token, or takes its label off if the token is empty.
type Relabel struct {
	Agent roster.AgentKey
	Pod   *corev1.Pod
	Token string
}

// Plan is what to do now.
type Plan struct {
	// Relabels must be done before any Service is created, so that a new one selects no pod by an old label.
	Relabels  []Relabel
	Changes   []Change
	Obstacles []Obstacle
	// Tokens has the label for each agent's next holder, and Existing the Services that lead to an agent.
	Tokens   map[TokenOwner]string
	Existing map[roster.AgentKey]*corev1.Service
	// AwaitsRenamed is set while the addresses of State.Renamed have yet to be taken over.
	AwaitsRenamed bool
	// RequeueAfter, if positive, is when to decide again even if nothing changes.
	RequeueAfter time.Duration
}

// own is a Service of this installation.
type own struct {
	*corev1.Service
	mark mark
}

type planner struct {
	State
	Plan
	roster *roster.Roster
	byName map[string]*corev1.Service
	// claimedBy has the names that this plan gives out.
	claimedBy   map[string]roster.AgentKey
	takenTokens sets.Set[string]
	// tokens has the label for each agent's present holder.
	tokens map[roster.AgentKey]string
	// displaced is State.Renamed until some Service has its addresses, or is planned to.
	displaced *own
	// displacedAgents has the keys under which its agent may be declared.
	displacedAgents []roster.AgentKey
}

// AreDeclared reports whether any of a namespace's agents has a Service, be it disabled.
func AreDeclared(r *roster.Roster, namespace string) bool {
	hasService := func(agent *roster.Agent) bool { return agent.Service != nil }
	return slices.ContainsFunc(r.In(namespace), func(pool *roster.Pool) bool {
		return slices.ContainsFunc(pool.Agents, hasService) || slices.ContainsFunc(pool.Disabled, hasService)
	})
}

// Decide works out what to do.
func Decide(state State) Plan {
	p := &planner{
		State: state, Plan: Plan{Tokens: map[TokenOwner]string{}, Existing: map[roster.AgentKey]*corev1.Service{}},
		roster: state.View.Roster, byName: map[string]*corev1.Service{}, claimedBy: map[string]roster.AgentKey{},
		takenTokens: sets.New[string](), tokens: map[roster.AgentKey]string{},
	}
	byAgent, ownerless := p.sortOut()
	for _, pool := range p.roster.In(p.Namespace) {
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
			key := pool.Agent(agent.Name)
			p.decideFor(pool, agent, byAgent[key])
			delete(byAgent, key)
		}
	}
	// It is not known what is declared for the agents that are left, since they are frozen.
	for key, frozen := range byAgent {
		p.leadTo(key, frozen[0])
		p.enforceGrant(key, frozen[0])
	}
	for _, service := range ownerless {
		key := service.mark.Key(p.roster, p.Namespace)
		if !p.roster.Declares(key) && p.Existing[key] == nil {
			p.leadTo(key, service)
		}
		p.retire(key, service)
	}
	p.restoreDisplaced()
	// No other write may take the node ports, or the room in a quota, that a rename has freed.
	if i := slices.IndexFunc(p.Changes, func(change Change) bool { return change.TakesAddresses }); i > 0 {
		p.Changes = slices.Concat(p.Changes[i:i+1], p.Changes[:i], p.Changes[i+1:])
	}
	p.relabel()
	return p.Plan
}

// sortOut finds the agent of each Service that is ours.
func (p *planner) sortOut() (byAgent map[roster.AgentKey][]*own, ownerless []*own) {
	byAgent = map[roster.AgentKey][]*own{}
	byName := func(a, b *corev1.Service) int { return cmp.Compare(a.Name, b.Name) }
	for _, service := range slices.SortedFunc(slices.Values(p.Services), byName) {
		p.byName[service.Name] = service
		switch found, keys := p.identify(service); {
		case found == nil:
		case len(keys) == 1:
			byAgent[keys[0]] = append(byAgent[keys[0]], found)
		default:
			ownerless = append(ownerless, found)
		}
	}
	p.findDisplaced()
	return byAgent, ownerless
}

func (p *planner) identify(service *corev1.Service) (*own, []roster.AgentKey) {
	stored := markOf(service, p.roster.LeaseNamespace)
	if stored == nil {
		return nil, nil
	}
	p.takenTokens.Insert(stored.Token)
	return &own{service, *stored}, stored.DeclaredAs(p.roster, p.Namespace)
}

// decideFor takes the agent's Services. It has more than one only if an edit has made one agent of two.
func (p *planner) decideFor(pool *roster.Pool, agent *roster.Agent, owned []*own) {
	key := pool.Agent(agent.Name)
	if len(owned) == 0 {
		if agent.Service != nil {
			p.create(pool, agent)
		}
		return
	}
	current := owned[max(0, slices.IndexFunc(owned, func(service *own) bool { return service.Name == agent.ServiceName() }))]
	p.leadTo(key, current)
	for _, surplus := range owned {
		if surplus != current {
			p.retire(key, surplus)
		}
	}
	switch {
	case current.DeletionTimestamp != nil:
	case agent.Service == nil:
		p.retire(key, current)
	case !p.isGranted(pool, agent):
		p.enforceGrant(key, current)
	default:
		p.update(pool, agent, current)
	}
}

// leadTo has a Service select an agent's holders.
func (p *planner) leadTo(key roster.AgentKey, service *own) {
	p.Existing[key] = service.Service
	p.giveToken(key, service.mark.Token)
}

func (p *planner) giveToken(key roster.AgentKey, token string) {
	p.takenTokens.Insert(token)
	p.tokens[key] = token
	if pool := p.roster.Pool(key.Pool); pool != nil {
		p.Tokens[TokenOwner{key, pool.SelectorHash}] = token
	}
}

// newMark takes the Service's last mark, which may be zero.
func (p *planner) newMark(pool *roster.Pool, agent *roster.Agent, name string, last mark) mark {
	key := pool.Agent(agent.Name)
	return mark{
		Reference: last.Renewed(p.roster, key), Service: name, Scheduler: p.roster.LeaseNamespace, Token: p.tokens[key],
		RemovalDelay: int64(pool.RemovalDelay.Seconds()), Tenant: pool.Tenant != nil,
	}
}

func (p *planner) create(pool *roster.Pool, agent *roster.Agent) {
	key := pool.Agent(agent.Name)
	if !p.isGranted(pool, agent) || !p.claimName(key, agent.ServiceName()) {
		return
	}
	former := p.takeDisplaced(key)
	service := blank(p.Namespace, agent.ServiceName(), nil)
	var last mark
	if former != nil {
		last = former.mark
		service = blank(p.Namespace, agent.ServiceName(), former.Service)
		p.giveToken(key, former.mark.Token)
	} else {
		p.giveToken(key, newToken(TokenOwner{key, pool.SelectorHash}, p.takenTokens.Has))
	}
	service = withDeclared(service, agent.Service, last, p.newMark(pool, agent, service.Name, last))
	p.Changes = append(p.Changes, Change{Action: Create, Agent: key, New: service, TakesAddresses: former != nil})
}

// update keeps a Service true under its present name for as long as it cannot have the declared one.
func (p *planner) update(pool *roster.Pool, agent *roster.Agent, current *own) {
	key := pool.Agent(agent.Name)
	name := agent.ServiceName()
	updated := withDeclared(current.Service, agent.Service, current.mark, p.newMark(pool, agent, current.Name, current.mark))
	switch {
	case !equality.Semantic.DeepEqual(updated, current.Service):
		// That comes before a rename, which then only has to carry over what is there.
		p.Changes = append(p.Changes, Change{Action: Update, Agent: key, Old: current.Service, New: updated})
	case name == current.Name:
	case len(current.Status.LoadBalancer.Ingress) > 0:
		p.report(key, fmt.Sprintf("The Service of %s keeps the name %s, since its load balancer might give a Service named %s another address", agent.Name, current.Name, name),
			"Set service.name to "+current.Name+", or delete the Service to have it made anew")
	case p.claimName(key, name):
		next := withDeclared(blank(p.Namespace, name, current.Service), agent.Service, current.mark, p.newMark(pool, agent, name, current.mark))
		p.Changes = append(p.Changes, Change{Action: Rename, Agent: key, Old: current.Service, New: next})
	}
}

func (p *planner) isGranted(pool *roster.Pool, agent *roster.Agent) bool {
	wanted := agent.Service.Type
	if pool.Tenant.AllowsService(wanted) {
		return true
	}
	p.report(pool.Agent(agent.Name), fmt.Sprintf("The Service of %s has the type %s, which namespace %s is not granted", agent.Name, wanted, p.Namespace),
		"Change service.type, or ask the scheduler's administrator to add it to the tenant's serviceTypes")
	return false
}

// claimName reports why if an agent's Service cannot have a name.
func (p *planner) claimName(key roster.AgentKey, name string) bool {
	why := p.whyNameIsUnfit(key, name)
	if why != "" {
		p.report(key, fmt.Sprintf("The Service of %s cannot be named %s, since %s", key.Name, text.Quote(name), why), "Set service.name to another")
		return false
	}
	p.claimedBy[name] = key
	return true
}

func (p *planner) whyNameIsUnfit(key roster.AgentKey, name string) string {
	if len(validation.IsDNS1035Label(name)) > 0 {
		return "that must be a DNS label which starts with a letter"
	}
	if pool := p.roster.Serving(p.Namespace, name); pool != nil {
		return "pool " + pool.Name + " has that name in DNS"
	}
	other, isClaimed := p.claimedBy[name]
	isClaimed = isClaimed && other != key
	if service := p.byName[name]; service != nil {
		stored := markOf(service, p.roster.LeaseNamespace)
		if stored == nil {
			return "somebody else's Service has that name"
		}
		other = stored.Key(p.roster, p.Namespace)
		isClaimed = true
	}
	if isClaimed {
		return "that of " + other.From(key.Pool) + " has the name"
	}
	return ""
}

func (p *planner) report(key roster.AgentKey, why, fix string) {
	p.Obstacles = append(p.Obstacles, Obstacle{Agent: key, Why: why, Fix: fix})
}

// inheritedToken lets the holder of an agent that has moved to another pool serve until it ends.
func (p *planner) inheritedToken(pod *corev1.Pod) string {
	if TokenOf(pod) == "" {
		return ""
	}
	for heir, blocker := range p.View.Blockers {
		if blocker.UID == pod.UID && p.tokens[heir] == TokenOf(pod) {
			return p.tokens[heir]
		}
	}
	return ""
}

// relabel leaves pods that wait alone. They have no address, and their stamp sets the label.
func (p *planner) relabel() {
	want := func(holder *ledger.Holder, token string) {
		if holder.Pod.Namespace == p.Namespace && TokenOf(holder.Pod) != token {
			p.Relabels = append(p.Relabels, Relabel{Agent: holder.Agent, Pod: holder.Pod, Token: token})
		}
	}
	for _, impostor := range p.View.Impostors {
		want(impostor.Holder, "")
	}
	for key, holder := range p.View.Holders {
		if !holder.Borrows() {
			want(holder, cmp.Or(p.tokens[key], p.inheritedToken(holder.Pod)))
		}
	}
	slices.SortFunc(p.Relabels, func(a, b Relabel) int { return cmp.Compare(a.Pod.Name, b.Pod.Name) })
}
