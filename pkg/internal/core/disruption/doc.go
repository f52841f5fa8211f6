// Package disruption decides which holders are evicted. Decide is pure: state in,
// evictions out. It may not make API calls, and may not judge for itself whether a
// pod fits a node, which package placement does.
//
// The methods are asked in order (methods.go). Each only proposes holders. One loop
// then holds every proposal to the same rules: the pool's budget (budget.go), and a
// place for the successor (places.go).
//
//	method         needs a turn   needs a place
//	removal        no             no
//	failover       no             yes
//	hardware loss  no             no
//	lost device    yes            yes
//	replug         no             yes
//	narrowed grant yes            no
//	drift          yes            yes
//	ring           yes            yes
//	handover       yes            yes
//	rebalance      yes            yes
//
// Every eviction but a removal is an outage in the pool's Record, which is stored
// before anybody is evicted, so that a new leader knows of it:
//
//	           place kept,               evicted              holder
//	           record stored             (last check)         has ended
//	proposed ---------------> pending --------------> leaving ---------> free
//	                             |                                        |  |
//	                             | no longer                    successor |  | another agent has
//	                             | wanted                       is bound  v  | its pod or its room
//	                             v                                  starting |
//	                           ended <------------------------------------+--+
//	                                              Ready
//
// The place is kept from pending until the successor is bound, unless it stops
// fitting or no pod is coming for it. The last check is a second decision, made on
// a cluster that was read after the place was kept: see Eviction.Checked.
package disruption
