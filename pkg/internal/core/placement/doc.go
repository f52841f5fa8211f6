// Package placement is the one answer to "where can this agent go?". It chooses a
// pod's pool, agent and node, and says what would happen if a holder left.
//
// A Placer decides for the scheduling cycle, and for kubectl agents plan. A WhatIf
// decides for evictions, and for kubectl agents explain. Both run the same search:
//
//  1. The matching, which goes by room, proposes an agent and the nodes where that
//     agent strands no other.
//  2. The Filters say which of those nodes the pod fits.
//  3. If it fits none, the Filters are asked about every node with hardware for a
//     free agent. Their answers correct room, and the matching proposes again.
//  4. The nodes that are left are ranked.
//
// So room only decides the order in which nodes are asked about. Whether a pod fits
// is for the Filters alone to say.
//
// To see where a pod gets its agent, read Place in placer.go. Then reservations.go has
// what is set aside for other pods, search.go has steps 1 to 3, and rank.go has step 4.
// NextPod is the one answer to "which pod will its controller make next?".
//
// The package may not make API calls, start goroutines or read the clock.
package placement
