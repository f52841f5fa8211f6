package lineage

import (
	"cmp"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Volume is what tells a volume's agent from its namesakes once pools have been renamed or retired. It is on the volume,
// since a Lease goes by the name of a pool, and another pool may take that. Its JSON is stored, so fields may only be added.
type Volume struct {
	// Owner is the volume's owner annotation as the scheduler left it. If that differs now, a person has given the volume away.
	Owner string `json:"owner"`
	// Selector is the hash of the pool's podSelector. It is empty until the scheduler has seen the agent declared.
	Selector string `json:"selector,omitempty"`
	// Scheduler is the leaseNamespace of the installation that has seen it declared.
	Scheduler string `json:"scheduler,omitempty"`
	// Beside is the pools whose agents of this name are known to be other agents.
	Beside []Namesake `json:"beside,omitempty"`
	// Retired is set once the scheduler has seen a roster in which the volume is nobody's.
	Retired bool `json:"retired,omitempty"`
	// TakenFrom is the pool from whose enabled agent a person has taken the volume, for a namesake. That agent must not start empty unasked.
	TakenFrom string `json:"takenFrom,omitempty"`
	// Unconfirmed is set on a new volume from its adoption until the agent's Lease records it. No pod is bound meanwhile, so it has no data.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	// Formerly has the names from which formerly has carried the volume, the latest last. If that is undone, the volume goes back.
	Formerly []string `json:"formerly,omitempty"`
	// Replaces is set on a restored or assigned volume until the agent's Lease records it in place of any other.
	Replaces bool `json:"replaces,omitempty"`
	// InPlaceOf goes with Replaces. It has the agent's lost volumes that Leases still name, so that the volume can follow the agent to another pool meanwhile.
	InPlaceOf []string `json:"inPlaceOf,omitempty"`
	// Superseded is set once the agent has been given another volume in place of this one.
	Superseded bool `json:"superseded,omitempty"`
	// GivenUp is set once a person has let the agent start afresh, although the volume exists.
	GivenUp bool `json:"givenUp,omitempty"`
	// Claim is, on a volume, the restored claim from which it was adopted. On a claim it is that claim's own, so that a restored copy differs.
	Claim types.UID `json:"claim,omitempty"`
}

// Namesake is a pool that had an enabled agent of the same name at the same time.
type Namesake struct {
	// Pool and Selector are empty once no pool can be told to be that one.
	Pool     string `json:"pool,omitempty"`
	Selector string `json:"selector,omitempty"`
	// Lapsed is set if its agent has since been disabled or removed, and so may have gone to any pool.
	Lapsed bool `json:"lapsed,omitempty"`
}

// ParseVolume returns the zero value for an annotation that cannot be read.
func ParseVolume(annotation string) Volume {
	var stored Volume
	if annotation == "" || json.Unmarshal([]byte(annotation), &stored) != nil {
		return Volume{}
	}
	return stored
}

// String returns the annotation.
func (v Volume) String() string {
	annotation, _ := json.Marshal(v) // it is plain data
	return string(annotation)
}

// ForVolume returns what a Lease can tell of a volume that it names. One that an agent has claimed after a move describes another pool.
func (rec Record) ForVolume() Volume {
	if rec.MovedTo != "" {
		return Volume{}
	}
	told := Volume{Selector: rec.Selector}
	for i, pool := range rec.Beside {
		namesake := Namesake{Pool: pool}
		if len(rec.BesideSelectors) == len(rec.Beside) {
			namesake.Selector = rec.BesideSelectors[i]
		}
		told.Beside = append(told.Beside, namesake)
	}
	return told
}

// ForClaim returns the part that a volume's claim has too. A tenant can write that, so nothing else is read from a claim.
func (v Volume) ForClaim() Volume {
	return Volume{Owner: v.Owner, Selector: v.Selector, Scheduler: v.Scheduler, Beside: v.Beside, Formerly: v.Formerly, Claim: v.Claim}
}

// maxFormerNames keeps the annotation small.
const maxFormerNames = 8

// FormerNamesFor returns Formerly for a volume that was marked for one name or for none, and now goes to an agent with those two.
// They are forgotten once the agent is seen without formerly, since a former name may then be given to a new agent.
func (v Volume) FormerNamesFor(marked, name, formerly string) []string {
	names := slices.Clip(v.Formerly)
	if undoneTo := slices.Index(names, name); undoneTo >= 0 {
		names = names[:undoneTo]
	} else if marked == formerly || marked == "" {
		names = append(names, formerly)
	}
	if formerly == "" || !slices.Contains(names, formerly) {
		return nil
	}
	return names[max(0, len(names)-maxFormerNames):]
}

// DeprivesAgent reports whether giving the volume from one agent to another takes it from an enabled agent, for a namesake.
func (v Volume) DeprivesAgent(r *roster.Roster, from, to roster.AgentKey) bool {
	areNamesakes := from != to && InPool(from, to.Pool.Name) == to
	return areNamesakes && r.Agent(from) != nil && r.Pool(from.Pool).SelectorHash == v.Selector
}

// WasTakenFrom reports whether a person has given a namesake the volume of a record's agent, which is still enabled.
func (v Volume) WasTakenFrom(r *roster.Roster, rec Record) bool {
	pool := r.Pool(rec.Agent.Pool)
	return v.TakenFrom == rec.Agent.Pool.Name && pool != nil && pool.Find(rec.Agent.Name) != nil && pool.SelectorHash == rec.Selector
}

// WasEverBeside reports whether a pool, of those that declare the name, once had another agent than the volume's.
func (v Volume) WasEverBeside(pool *roster.Pool, declaring []*roster.Pool) bool {
	return slices.ContainsFunc(v.Beside, func(namesake Namesake) bool { return namesake.poolAmong(declaring) == pool })
}

// IsStillBeside is WasEverBeside, if that other agent has been enabled ever since. The pool's agent is then known not to be the volume's.
func (v Volume) IsStillBeside(pool *roster.Pool, declaring []*roster.Pool) bool {
	return slices.ContainsFunc(v.Beside, func(namesake Namesake) bool { return !namesake.Lapsed && namesake.poolAmong(declaring) == pool })
}

// StillBeside returns the namesakes that have been enabled ever since, but for the agent that a person gives the volume to.
// If that one is disabled, nothing else would keep them from taking its volume.
func (v Volume) StillBeside(r *roster.Roster, to roster.AgentKey) (beside []Namesake) {
	declaring := PoolsDeclaring(r, to.Pool.Namespace, to.Name)
	for _, pool := range declaring {
		if pool.PoolKey != to.Pool && pool.Find(to.Name) != nil && v.IsStillBeside(pool, declaring) {
			beside = append(beside, Namesake{Pool: pool.Name, Selector: pool.SelectorHash})
		}
	}
	return beside
}

// MayHaveMovedNamesake reports whether an agent that was beside the volume's may have gone to another pool.
func (v Volume) MayHaveMovedNamesake(agent string, declaring []*roster.Pool) bool {
	return slices.ContainsFunc(v.Beside, func(namesake Namesake) bool { return namesake.hasLapsed(agent, declaring) })
}

func (n Namesake) hasLapsed(agent string, declaring []*roster.Pool) bool {
	pool := n.poolAmong(declaring)
	return n.Lapsed || pool == nil || pool.Find(agent) == nil
}

// FollowDisputedNamesakes is FollowNamesakes for a disputed volume. It also keeps the earlier pools and selectors, on which the dispute may rest.
// What it adds is lapsed, since two entries for one namesake must not prove two pools to have other agents.
func FollowDisputedNamesakes(known []Namesake, agent string, declaring []*roster.Pool) []Namesake {
	beside := slices.Clone(known)
	for i, namesake := range known {
		beside[i].Lapsed = namesake.hasLapsed(agent, declaring)
		pool := namesake.poolAmong(declaring)
		isThatPool := func(listed Namesake) bool { return listed.Pool == pool.Name && listed.Selector == pool.SelectorHash }
		if pool != nil && !slices.ContainsFunc(beside, isThatPool) {
			beside = append(beside, Namesake{Pool: pool.Name, Selector: pool.SelectorHash, Lapsed: true})
		}
	}
	return beside
}

// poolAmong returns the pool that the namesake's has become, or nil. The selector counts for more than the name.
func (n Namesake) poolAmong(pools []*roster.Pool) *roster.Pool {
	for _, fits := range []func(*roster.Pool) bool{
		func(pool *roster.Pool) bool { return pool.Name == n.Pool && pool.SelectorHash == n.Selector },
		func(pool *roster.Pool) bool { return n.Selector != "" && pool.SelectorHash == n.Selector },
		func(pool *roster.Pool) bool { return pool.Name == n.Pool },
	} {
		if i := slices.IndexFunc(pools, fits); i >= 0 {
			return pools[i]
		}
	}
	return nil
}

// FollowNamesakes brings the known namesakes of a volume's agent up to date with the pools that declare its name.
// The agent's own pool is nil if the volume is nobody's.
func FollowNamesakes(known []Namesake, agent string, own *roster.Pool, declaring []*roster.Pool) (beside []Namesake) {
	isEnabled := own != nil && own.Find(agent) != nil
	others := slices.DeleteFunc(slices.Clone(declaring), func(pool *roster.Pool) bool { return pool == own })
	addOnce := func(namesake Namesake) {
		if !slices.ContainsFunc(beside, func(added Namesake) bool { return added.Pool == namesake.Pool }) {
			beside = append(beside, namesake)
		}
	}
	for _, pool := range others {
		// A pool with the same selector can have no pod of its own, so it is this one under another name.
		if isEnabled && pool.Find(agent) != nil && pool.SelectorHash != own.SelectorHash {
			addOnce(Namesake{Pool: pool.Name, Selector: pool.SelectorHash})
		}
	}
	for _, namesake := range known {
		if pool := namesake.poolAmong(others); pool != nil {
			addOnce(Namesake{Pool: pool.Name, Selector: pool.SelectorHash, Lapsed: namesake.Lapsed || pool.Find(agent) == nil})
		} else if !isEnabled {
			addOnce(Namesake{Lapsed: true})
		}
	}
	slices.SortFunc(beside, func(a, b Namesake) int { return cmp.Compare(a.Pool, b.Pool) })
	return beside
}
