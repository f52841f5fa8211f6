/*
 * Two pods want a device that two nodes show. Each attempt picks a node. The second scheduler
 * may also take the first node's device for that node's own, as under an earlier roster. Two
 * holders never share a node, and are never both placed under scope: Cluster.
 *
 * Each of these, given with -D, must break an assertion:
 *
 * NO_CLUSTER_LEASE  only the node's Lease is claimed
 * NO_NODE_LEASE     only the cluster's Lease is claimed
 * REACH             asserts that no Lease of a bound pod's earlier attempt is ever taken
 */
#define PODS    2
#define LEASES  5
#define CLUSTER 4 /* its Lease comes after the two nodes' */

#define PICK_SEAT :: my.seat = 2 :: my.seat = 3 :: _pid == 1 -> my.seat = 0
#define nodeOf(seat) (seat % 2)
#define inCluster(seat) (seat >= 2)
#define takes(seat, lease) (lease == PODS + nodeOf(seat) || (lease == CLUSTER && inCluster(seat)))

#ifdef NO_CLUSTER_LEASE
#define afterAgent(seat) (PODS + nodeOf(seat))
#else
#define afterAgent(seat) (inCluster(seat) -> CLUSTER : PODS + nodeOf(seat))
#endif
#ifdef NO_NODE_LEASE
#define afterCluster(seat) END
#else
#define afterCluster(seat) (PODS + nodeOf(seat))
#endif
#define after(seat, lease) (lease < PODS -> afterAgent(seat) : (lease == CLUSTER -> afterCluster(seat) : END))

#ifdef REACH
#define MAY_REACH false
#else
#define MAY_REACH true
#endif

#define SAFE (!pods[0].bound || !pods[1].bound || (nodeOf(pods[0].seat) != nodeOf(pods[1].seat) && !(inCluster(pods[0].seat) && inCluster(pods[1].seat))))

#include "seats.pml"
