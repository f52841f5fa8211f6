// Package agentidentity is the scheduler plugin: the adapter between kube-scheduler's
// framework and package placement, and the queue of pods that wait for an agent. It
// may not decide anything. Which pool, agent and node is for placement to say, and
// the writes are package claim's.
//
// A pod's way, in order:
//
//  1. PreEnqueue (queue.go) holds the pod back if an alike one is already waiting, so
//     that one freed agent costs one attempt however many spares there are.
//
//  2. SchedulePod (schedule.go) stands in for kube-scheduler's search for a node. It
//     gives placement.Placer the cycle's snapshot, and the cycle's own PreFilter,
//     Filter and Score plugins and extenders as fit.Filters. The Placer finds the
//     pod's pool, chooses the agent, and chooses among the nodes that the filters
//     accept. A pod that gets no agent goes to kube-scheduler's own search instead.
//     Where agents have their own resources, labels or volumes, the filters and the
//     scheduler's cache see the pod as it would be with the agent (variants.go).
//
//  3. If there is no node, PostFilter (filter.go) says what the free agents lack, and
//     preemption runs. Our Filter keeps it to the nodes with a free agent's hardware.
//     A pod that has preempted others does step 5 while they stop (nominated.go).
//     Any other waits, until the ledger or a queueing hint wakes it (queue.go).
//
//  4. Reserve (reserve.go) takes the agent and its devices in the ledger. It writes
//     nothing, and Unreserve undoes it. The next pod's cycle starts here.
//
//  5. PreBind (bind.go) stamps the assignment on the pod, and swaps the Leases of the
//     agent and its devices to the pod's resulting resourceVersion: the ticket.
//
//  6. Bind (bind.go) posts the Binding, on condition that the pod still has that
//     version. It logs AgentClaimed before, and records AgentAssigned after. When the
//     watch shows the pod bound, the ledger knows it as the agent's holder.
//
// At -v=4, step 2 logs why this agent and which nodes were compared.
package agentidentity
