// Package disruption decides which holders are evicted. Decide is pure: state in,
// evictions out. It may not make API calls, and may not judge for itself whether a
// pod fits a node, which package placement does.
//
// Each reason to evict is a method: a row of the table in methods.go, whose file has all that is particular to it.
//
//	cause         file            when
//	Exposed       exposure.go     its container can open another device, which has got its own one's number
//	Removed       removal.go      its agent has left the roster, or is disabled
//	Failover      failover.go     its node has been unreachable for failoverAfter
//	HardwareLost  hardware.go     its node has lacked its device or label for hardwareLostAfter
//	HardwareLost  hardware.go     in a pool without that field, it has lacked a required device for two minutes
//	Replugged     replug.go       its device is back, and only a new pod can open it
//	NotGranted    grant.go        the namespace's grant no longer allows it
//	Borrowed      loan.go         a Job's pod asks to borrow its agent
//	Outdated      update.go       its agent has been edited
//	Outdated      ring.go         the same, for agents that take each other's places
//	Handover      handover.go     a new revision of its Deployment needs its agent
//	Stranded      stranded.go     its move makes way for an agent that has no place
//	NodeChanged   nodechanged.go  its node has other params or more devices for it
//	BetterPlace   betterplace.go  another place suits it better
//
// Package observe says how each holder differs from what is declared, and a method only proposes holders. Only the first proposes a
// Job's pod, or one with no controller, except that a narrowed grant also ends a borrower. The executor (executor.go) holds every proposal to the same rules:
//
//  1. Nothing holds it back (holdback.go): the roster is neither a stale copy nor a stored version, the pool's
//     Agents are not coming or going one by one, and the holder's volumes have been adopted.
//  2. If the method needs a turn and the holder is Ready, fewer than update.maxUnavailable agents are down (budget.go).
//  3. If the method needs a place, a pod would come for the agent (forecast.go) and would fit a node (places.go).
//  4. That place has been reserved, and still fits on a cluster that was read afterwards: see Eviction.Checked.
//
// The controller then reads the roster and the holder live, and tries the successor's writes, before it sends the eviction.
//
// Every eviction but a removal is an outage in the pool's Record, and uses a turn until outage.Step ends it. That is
// usually when the successor has been Ready for its ReplicaSet's minReadySeconds. After an edit it also takes
// update.minReady, and ten minutes without a restart if there has been one (wave.go). The successor's place stays
// reserved until that pod is bound, unless it stops fitting, no pod is coming for it, or the holder is stuck (reservations.go).
// An eviction that the API server refuses has neither an outage nor a place, until a dry run passes: see State.Refused.
package disruption
