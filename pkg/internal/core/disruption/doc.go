// Package disruption decides which holders are evicted. Decide is pure: state in,
// evictions out. It may not make API calls, and may not judge for itself whether a
// pod fits a node, which package placement does.
//
// Each reason to evict is a method: a row of the table in methods.go, whose file has all that is particular to it.
//
//	cause         file            when
//	Removed       removal.go      its agent has left the roster, or is disabled
//	Failover      failover.go     its node has been unreachable for failoverAfter
//	HardwareLost  hardware.go     its node has lost its device or label
//	Replugged     replug.go       its device is back, and only a new pod can open it
//	NotGranted    grant.go        the namespace's grant no longer allows it
//	Outdated      update.go       its agent has been edited
//	Outdated      ring.go         the same, for agents that take each other's places
//	Handover      handover.go     a new revision of its Deployment needs its agent
//	Stranded      stranded.go     its move makes way for an agent that has no place
//	NodeChanged   nodechanged.go  its node has other params or more devices for it
//	BetterPlace   betterplace.go  another place suits it better
//
// Package observe says how each holder differs from what is declared, and a method only proposes holders. The executor
// (executor.go) then holds every proposal to the same rules: nothing holds it back, the pool's budget has a turn for it
// (budget.go), and its successor has a place (places.go).
//
// Every eviction but a removal is an outage in the pool's Record, whose phases package outage has. The
// successor's place is reserved until that pod is bound, unless it stops fitting or no pod is coming for it
// (reservations.go). A holder is evicted only after a second decision, made on a cluster that was read after
// the place was reserved: see Eviction.Checked.
package disruption
