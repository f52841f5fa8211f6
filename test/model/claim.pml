/*
 * The claim protocol, for the Spin model checker. check.sh runs it.
 *
 * Two schedulers both believe that they lead. Each picks any pod and any agent,
 * with or without the device, as a cache that is arbitrarily wrong might. Either
 * may stall between any two API calls, or give up there, which also stands for a
 * crash or a lost reply. Other clients write to pods, delete them and make new
 * ones. Each atomic block is one API call, but for the one that says otherwise.
 *
 * A resourceVersion never comes back and is only compared for equality. So a
 * remembered version is one bit here, "still current", which a write clears. That
 * makes the model finite with no bound on attempts, writes or generations of pods.
 *
 * A leader may delete a Lease whose ticket is dead. That a Lease does not exist is
 * the one state that can come back, so an attempt remembers it as such.
 *
 * Not modelled: Leases that anyone else deletes, edited annotations, and rebuilding Leases.
 *
 * Each of these, given with -D, is a shortcut that must break an assertion:
 *
 * BLIND_STAMP   the stamp may land on a pod that is already bound
 * BLIND_SWAP    a Lease is written whatever its version
 * BLIND_BIND    the Binding carries no resourceVersion
 * NO_VOID       a live ticket is overwritten without being voided
 * OWN_TICKET    a ticket that names the same pod is taken for the scheduler's own
 * TRUST_CACHE   a pod that a cache lacks is taken to be gone
 * AGENT_ONLY    the device's Lease is left unclaimed
 * NO_WITNESS    a bound pod's Lease is taken without the word of its agent's Lease
 * COLLECT_LIVE  a Lease is deleted although its ticket is live
 *
 * And REACH asserts that the deepest path is never taken, so it must fail too.
 */
#define PODS   2
#define AGENTS 2
#define DEVICE AGENTS /* the device's Lease comes after the agents' */
#define LEASES 3
#define NONE   3

typedef Pod {
	unsigned agent : 2 = NONE; /* the stamp */
	bit device;
	bit bound
}

typedef Lease {
	unsigned pod : 2 = NONE;
	bit absent = true;
	bit live;    /* the ticket is the pod's present version */
	bit device;  /* an agent's Lease records its devices */
	bit witness  /* its epoch is the one that the pod was bound with */
}

typedef Attempt {
	unsigned pod : 2 = NONE;
	unsigned agent : 2;
	bit device;
	bit ticket; /* the version that the stamp returned is current */
	bit epoch;  /* the agent's Lease is as this attempt wrote it */

	unsigned lease : 2; /* the one being claimed */
	bit absent;         /* it did not exist when it was read */
	bit fresh           /* it has not been written since it was read */
}

Pod pods[PODS];
Lease leases[LEASES];
Attempt attempts[2];
byte i, named; /* 0 between steps */

#define my attempts[_pid]
#define L leases[my.lease]

inline written(target) {
	for (i : 0 .. LEASES - 1) {
		leases[i].live = leases[i].live && leases[i].pod != target
	}
	for (i : 0 .. 1) {
		attempts[i].ticket = attempts[i].ticket && attempts[i].pod != target
	}
	i = 0
}

inline giveUp() {
	my.pod = NONE; my.agent = 0; my.device = false; my.ticket = false; my.epoch = false; my.lease = 0; my.fresh = false; my.absent = false;
	goto next
}

/* The pod's agent's Lease confirms that it was bound without the Lease in hand. */
#define W leases[pods[L.pod].agent]
#ifdef NO_WITNESS
#define leftOut true
#else
#define leftOut (W.pod == L.pod && W.witness && pods[L.pod].agent != my.lease && (my.lease != DEVICE || !W.device))
#endif

active [2] proctype scheduler() {
next:
	/* Reserve and stamp. A stamp that changes nothing keeps the version. */
	atomic {
		if :: my.pod = 0 :: my.pod = 1 fi;
		if :: my.agent = 0 :: my.agent = 1 fi;
		if :: my.device = false :: my.device = true fi;
		if
#ifndef BLIND_STAMP
		:: pods[my.pod].bound -> giveUp()
#endif
		:: !pods[my.pod].bound && pods[my.pod].agent == my.agent && pods[my.pod].device == my.device
		:: else ->
			assert(!pods[my.pod].bound); /* a bound pod's assignment never changes */
			d_step { written(my.pod); pods[my.pod].agent = my.agent; pods[my.pod].device = my.device }
		fi;
		my.ticket = true; my.lease = my.agent
	}

claim:
	/*
	 * Read the Lease, judge its ticket by the pod that it names, and void the ticket
	 * if it is live. These calls make one step without hiding a run: the swap needs
	 * the Lease unchanged since the first, a dead ticket stays dead, the void needs
	 * the pod unchanged, and a void in vain is just another client's write.
	 */
	atomic {
		if
		:: L.pod != NONE && pods[L.pod].bound && !leftOut -> giveUp()
#ifdef REACH
		:: L.pod != NONE && pods[L.pod].bound && leftOut && my.lease == DEVICE -> assert(false)
#endif
#ifdef TRUST_CACHE
		:: L.pod != NONE
#endif
#ifdef NO_VOID
		:: L.live
#endif
#ifdef OWN_TICKET
		:: L.live && L.pod == my.pod
#endif
		:: L.live -> d_step { named = L.pod; written(named); named = 0 }
		:: else
		fi;
		my.fresh = !L.absent; my.absent = L.absent
	}

	/* Swap. */
	atomic {
		if
#ifdef BLIND_SWAP
		:: true ->
#else
		:: my.fresh || (my.absent && L.absent) ->
#endif
			d_step {
				for (i : 0 .. 1) {
					attempts[i].fresh = attempts[i].fresh && attempts[i].lease != my.lease;
					attempts[i].epoch = attempts[i].epoch && attempts[i].agent != my.lease
				}
				L.pod = my.pod; L.live = my.ticket; L.witness = false; L.absent = false; my.absent = false;
				L.device = my.device && my.lease != DEVICE && my.pod != NONE;
				my.epoch = my.epoch || my.lease != DEVICE;
				i = 0
			}
		:: giveUp()
		fi;
		if
#ifndef AGENT_ONLY
		:: my.device && my.lease != DEVICE -> my.lease = DEVICE; goto claim
#endif
		:: else
		fi
	}

	/* Bind. */
	atomic {
		if
#ifdef BLIND_BIND
		:: my.pod != NONE && !pods[my.pod].bound ->
#else
		:: my.ticket ->
#endif
			d_step {
				/* The pod gets the assignment that was claimed, and the agent's highest epoch. */
				assert(!pods[my.pod].bound && pods[my.pod].agent == my.agent && pods[my.pod].device == my.device);
				assert(my.epoch);
				/* The agent and the device have one holder. */
				assert(!pods[1 - my.pod].bound || pods[1 - my.pod].agent != my.agent);
				assert(!pods[1 - my.pod].bound || !pods[1 - my.pod].device || !my.device);
				pods[my.pod].bound = true; leases[my.agent].witness = true;
				written(my.pod)
			}
		:: skip
		fi;
		giveUp()
	}
}

/* A new pod takes the place of the one that is deleted. Nothing names its UID yet. */
inline replace(target) {
	written(target);
	pods[target].agent = NONE; pods[target].device = false; pods[target].bound = false;
	for (i : 0 .. LEASES - 1) {
		if
		:: leases[i].pod == target -> leases[i].pod = NONE; leases[i].device = false; leases[i].witness = false
		:: else
		fi
	}
	for (i : 0 .. 1) {
		if :: attempts[i].pod == target -> attempts[i].pod = NONE :: else fi
	}
	i = 0
}

/* The judgement and the deletion make one step, since the deletion needs the Lease unchanged. */
#ifdef COLLECT_LIVE
#define collectable(n) (!leases[n].absent && (leases[n].pod == NONE || !pods[leases[n].pod].bound))
#else
#define collectable(n) (!leases[n].absent && leases[n].pod == NONE)
#endif

inline collect(n) {
	leases[n].absent = true; leases[n].pod = NONE; leases[n].live = false; leases[n].device = false; leases[n].witness = false;
	for (i : 0 .. 1) {
		attempts[i].fresh = attempts[i].fresh && attempts[i].lease != n;
		attempts[i].epoch = attempts[i].epoch && attempts[i].agent != n
	}
	i = 0
}

active proctype otherClients() {
	do
	:: d_step { collectable(0); collect(0) }
	:: d_step { collectable(1); collect(1) }
	:: d_step { collectable(DEVICE); collect(DEVICE) }
	:: d_step { written(0) }
	:: d_step { written(1) }
	:: d_step { replace(0) }
	:: d_step { replace(1) }
	od
}
