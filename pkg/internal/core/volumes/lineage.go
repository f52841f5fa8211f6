package volumes

import (
	"cmp"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// lineage is what tells a volume's agent from its namesakes once pools have been renamed or retired. It is on the volume,
// since a Lease goes by the name of a pool, and another pool may take that. Its JSON is stored, so fields may only be added.
type lineage struct {
	// Owner is the annotation OwnerKey as the scheduler left it. If that differs now, a person has given the volume away.
	Owner string `json:"owner"`
	// Selector is the hash of the pool's podSelector. It is empty until the scheduler has seen the agent declared.
	Selector string `json:"selector,omitempty"`
	// Scheduler is the leaseNamespace of the installation that has seen it declared.
	Scheduler string `json:"scheduler,omitempty"`
	// Beside is the pools whose agents of this name are known to be other agents.
	Beside []namesake `json:"beside,omitempty"`
	// Retired is set once the scheduler has seen a roster in which the volume is nobody's.
	Retired bool `json:"retired,omitempty"`
	// TakenFrom is the pool from whose enabled agent a person has taken the volume, for a namesake. That agent must not start empty unasked.
	TakenFrom string `json:"takenFrom,omitempty"`
}

// namesake is a pool that had an enabled agent of the same name at the same time.
type namesake struct {
	// Pool and Selector are empty once no pool can be told to be that one.
	Pool     string `json:"pool,omitempty"`
	Selector string `json:"selector,omitempty"`
	// Lapsed is set if its agent has since been disabled or removed, and so may have gone to any pool.
	Lapsed bool `json:"lapsed,omitempty"`
}

// lineageOf returns the zero value if the volume has none that can be read.
func lineageOf(volume *corev1.PersistentVolume) lineage {
	var stored lineage
	if text := volume.Annotations[LineageKey]; text == "" || json.Unmarshal([]byte(text), &stored) != nil {
		return lineage{}
	}
	return stored
}

// givenByHand returns the lineage with which a volume begins anew if a person has given it to that owner.
func (l lineage) givenByHand(to Owner, r *roster.Roster) lineage {
	given := lineage{Owner: to.String()}
	from := parseOwner(l.Owner)
	if familyOf(from) == familyOf(to) && from != to && r.Agent(from.Agent) != nil && r.Pool(from.Agent.Pool).SelectorHash == l.Selector {
		given.TakenFrom = from.Agent.Pool.Name
	}
	return given
}

func (l lineage) String() string {
	text, _ := json.Marshal(l) // it is plain data
	return string(text)
}

// declaring returns the pools of a namespace that declare an agent of that name, be it disabled.
func declaring(r *roster.Roster, namespace, agent string) (pools []*roster.Pool) {
	for _, pool := range r.In(namespace) {
		if pool.Declares(agent) {
			pools = append(pools, pool)
		}
	}
	return pools
}

// among returns the pool that the namesake's has become, or nil. A pool keeps its selector when it is renamed, and its name when its selector is edited.
func (n namesake) among(pools []*roster.Pool) *roster.Pool {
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

// followNamesakes brings the known namesakes of a volume's agent up to date with the pools that declare its name.
// The agent's own pool is nil if the volume is nobody's.
func followNamesakes(known []namesake, agent string, own *roster.Pool, pools []*roster.Pool) (beside []namesake) {
	enabled := own != nil && own.Find(agent) != nil
	others := slices.DeleteFunc(slices.Clone(pools), func(pool *roster.Pool) bool { return pool == own })
	add := func(n namesake) {
		if !slices.ContainsFunc(beside, func(added namesake) bool { return added.Pool == n.Pool }) {
			beside = append(beside, n)
		}
	}
	for _, pool := range others {
		// A pool with the same selector can have no pod of its own, so it is this one under another name.
		if enabled && pool.Find(agent) != nil && pool.SelectorHash != own.SelectorHash {
			add(namesake{Pool: pool.Name, Selector: pool.SelectorHash})
		}
	}
	for _, n := range known {
		if pool := n.among(others); pool != nil {
			add(namesake{Pool: pool.Name, Selector: pool.SelectorHash, Lapsed: n.Lapsed || pool.Find(agent) == nil})
		} else if !enabled {
			add(namesake{Lapsed: true})
		}
	}
	slices.SortFunc(beside, func(a, b namesake) int { return cmp.Compare(a.Pool, b.Pool) })
	return beside
}
