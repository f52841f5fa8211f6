/*
 * One agent that an edit carries from pool OLD to pool NEW, and perhaps back, for the
 * Spin model checker. claim.pml explains the conventions.
 *
 * Each attempt goes by any of three rosters, as schedulers that reload at different
 * times do. Two attempts at once also stand for two binding cycles of one scheduler.
 *
 *   before  the agent is in OLD, and claims that Lease alone
 *   after   it is in NEW, and claims OLD's Lease and then NEW's, with one ticket
 *   back    it is in OLD again, and claims NEW's Lease and then OLD's
 *
 * With ONE_SCHEDULER the edits come in that order, and an attempt takes the latest.
 *
 * Each of these, given with -D, is a shortcut that must break an assertion:
 *
 * NEW_ONLY        a moved agent claims only the Lease of its new pool. This is also what
 *                 a scheduler does that knows nothing of the old pool
 * FORMER_LEFT_OUT the old pool's Lease is taken for one left from an attempt that failed
 */
#define OLD  0
#define NEW  1
#define NONE 2

typedef Pod {
	unsigned pool : 2 = NONE; /* the stamp */
	bit bound
}

typedef Lease {
	unsigned pod : 2 = NONE;
	bit live;    /* the ticket is the pod's present version */
	bit moved;   /* it was claimed for the agent in the other pool */
	bit witness  /* its epoch is the one that the pod was bound with */
}

typedef Attempt {
	unsigned pod : 2 = NONE;
	bit pool;
	bit ticket; /* the version that the stamp returned is current */
	bit epoch;  /* the Lease of its own pool is as this attempt wrote it */

	bit lease;  /* the one being claimed */
	bit fresh   /* it has not been written since it was read */
}

Pod pods[2];
Lease leases[2];
Attempt attempts[2];
byte edits, i, named;

#define my attempts[_pid]
#define L leases[my.lease]
#define W leases[pods[L.pod].pool]

#if defined(ONE_SCHEDULER)
#define inForce(n) (edits == n)
#else
#define inForce(n) true
#endif

#ifdef FORMER_LEFT_OUT
#define leftOut (W.pod == L.pod && W.witness && pods[L.pod].pool != my.lease)
#else
#define leftOut (W.pod == L.pod && W.witness && pods[L.pod].pool != my.lease && !L.moved)
#endif

inline written(target) {
	for (i : 0 .. 1) {
		leases[i].live = leases[i].live && leases[i].pod != target;
		attempts[i].ticket = attempts[i].ticket && attempts[i].pod != target
	}
	i = 0
}

inline giveUp() {
	my.pod = NONE; my.pool = OLD; my.ticket = false; my.epoch = false; my.lease = OLD; my.fresh = false;
	goto next
}

active [2] proctype scheduler() {
next:
	/* Reserve and stamp. */
	atomic {
		if :: my.pod = 0 :: my.pod = 1 fi;
		if
		:: inForce(0) -> my.pool = OLD; my.lease = OLD
#ifdef NEW_ONLY
		:: inForce(1) -> my.pool = NEW; my.lease = NEW
#else
		:: inForce(1) -> my.pool = NEW; my.lease = OLD
#endif
		:: inForce(2) -> my.pool = OLD; my.lease = NEW
		fi;
		if
		:: pods[my.pod].bound -> giveUp()
		:: !pods[my.pod].bound && pods[my.pod].pool == my.pool
		:: else -> d_step { written(my.pod); pods[my.pod].pool = my.pool }
		fi;
		my.ticket = true
	}

claim:
	/* Read the Lease, judge its ticket, and void the ticket if it is live. */
	atomic {
		if
		:: L.pod != NONE && pods[L.pod].bound && !leftOut -> giveUp()
		:: L.live -> d_step { named = L.pod; written(named); named = 0 }
		:: else
		fi;
		my.fresh = true
	}

	/* Swap. */
	atomic {
		if
		:: my.fresh ->
			d_step {
				for (i : 0 .. 1) {
					attempts[i].fresh = attempts[i].fresh && attempts[i].lease != my.lease;
					attempts[i].epoch = attempts[i].epoch && attempts[i].pool != my.lease
				}
				L.pod = my.pod; L.live = my.ticket; L.witness = false; L.moved = my.lease != my.pool;
				my.epoch = my.lease == my.pool;
				i = 0
			}
		:: giveUp()
		fi;
		if
		:: my.lease != my.pool -> my.lease = my.pool; goto claim
		:: else
		fi
	}

	/* Bind. */
	atomic {
		if
		:: my.ticket ->
			d_step {
				assert(!pods[my.pod].bound && pods[my.pod].pool == my.pool && my.epoch);
				/* The agent has one holder, whatever its pool. */
				assert(!pods[1 - my.pod].bound);
				pods[my.pod].bound = true; leases[my.pool].witness = true;
				written(my.pod)
			}
		:: skip
		fi;
		giveUp()
	}
}

inline replace(target) {
	written(target);
	pods[target].pool = NONE; pods[target].bound = false;
	for (i : 0 .. 1) {
		if :: leases[i].pod == target -> leases[i].pod = NONE; leases[i].witness = false :: else fi;
		if :: attempts[i].pod == target -> attempts[i].pod = NONE :: else fi
	}
	i = 0
}

active proctype otherClients() {
	do
	:: d_step { written(0) }
	:: d_step { written(1) }
	:: d_step { replace(0) }
	:: d_step { replace(1) }
#if defined(ONE_SCHEDULER)
	:: d_step { edits < 2 -> edits++ }
#endif
	od
}
