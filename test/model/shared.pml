/*
 * Three pods want a device with holders: 2. Each scheduler picks either slot, as a
 * cache that is arbitrarily wrong might. No more than two pods are ever bound.
 *
 * Each of these, given with -D, must break an assertion:
 *
 * FIRST_SLOT_ONLY  only the first slot has a Lease
 * REACH            asserts that no Lease of a bound pod's earlier attempt is ever taken
 */
#define PODS   3
#define LEASES 5

#define PICK_SEAT :: my.seat = 0 :: my.seat = 1
#define nodeOf(seat) 0
#define takes(seat, lease) (lease == PODS + seat)
#ifdef FIRST_SLOT_ONLY
#define after(seat, lease) (lease < PODS && seat == 0 -> PODS : END)
#else
#define after(seat, lease) (lease < PODS -> PODS + seat : END)
#endif

#ifdef REACH
#define MAY_REACH false
#else
#define MAY_REACH true
#endif

#define SAFE (!pods[0].bound || !pods[1].bound || !pods[2].bound)

#include "seats.pml"
