/*
 * The claim protocol for a device that has several Leases. shared.pml and network.pml
 * include it, and say which Leases each choice of a seat takes.
 *
 * It is claim.pml with less freedom in what is not at stake here: each pod has an agent of
 * its own and always takes the device, and no Lease is collected. The seat is in the agent's
 * Lease and not in the stamp, so two attempts for one pod may differ only in their seats.
 */
#define NONE 3
#define END  7 /* after an attempt's last Lease. The agents' come first, and have their pods' numbers */

typedef Pod {
	bit stamp;         /* the node. A first stamp that changes the version is just another client's write */
	unsigned seat : 2;         /* the one that it was bound with; only the assertion reads it */
	bit bound
}

typedef Lease {
	unsigned pod : 2 = NONE;
	unsigned seat : 2; /* in an agent's Lease */
	bit live;
	bit witness
}

typedef Attempt {
	unsigned pod : 2 = NONE;
	unsigned seat : 2;
	unsigned lease : 3;
	bit ticket;
	bit fresh;
	bit epoch
}

Pod pods[PODS];
Lease leases[LEASES];
Attempt attempts[2];
byte i, named;

#define my attempts[_pid]
#define L leases[my.lease]
#define W leases[L.pod]
#define leftOut (my.lease >= PODS && W.pod == L.pod && W.witness && !takes(W.seat, my.lease))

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
	my.pod = NONE; my.seat = 0; my.ticket = false; my.epoch = false; my.lease = 0; my.fresh = false;
	goto next
}

active [2] proctype scheduler() {
next:
	atomic {
		/* Of three pods, both schedulers may pick the middle one, and each has one to itself. More does not fit in memory. */
		if :: my.pod = (PODS > 2 -> 2 * _pid : 0) :: my.pod = 1 fi;
		if PICK_SEAT fi;
		if
		:: pods[my.pod].bound -> giveUp()
		:: !pods[my.pod].bound && pods[my.pod].stamp == nodeOf(my.seat)
		:: else -> d_step { written(my.pod); pods[my.pod].stamp = nodeOf(my.seat) }
		fi;
		my.ticket = true; my.lease = my.pod
	}

claim:
	atomic {
		if
		:: L.pod != NONE && pods[L.pod].bound && !leftOut -> giveUp()
		:: L.pod != NONE && pods[L.pod].bound && leftOut -> assert(MAY_REACH)
		:: L.live -> d_step { named = L.pod; written(named); named = 0 }
		:: else
		fi;
		my.fresh = true
	}

	atomic {
		if
		:: my.fresh ->
			d_step {
				for (i : 0 .. 1) {
					attempts[i].fresh = attempts[i].fresh && attempts[i].lease != my.lease;
					attempts[i].epoch = attempts[i].epoch && (my.lease >= PODS || attempts[i].pod != my.lease)
				}
				L.pod = my.pod; L.live = my.ticket; L.witness = false;
				L.seat = (my.lease < PODS && my.pod != NONE -> my.seat : 0);
				my.epoch = my.epoch || my.lease < PODS;
				my.lease = after(my.seat, my.lease);
				i = 0
			}
		:: giveUp()
		fi;
		if :: my.lease != END -> goto claim :: else fi
	}

	atomic {
		if
		:: my.ticket ->
			d_step {
				assert(my.epoch && leases[my.pod].seat == my.seat);
				pods[my.pod].bound = true; pods[my.pod].seat = my.seat; leases[my.pod].witness = true;
				assert(SAFE);
				written(my.pod)
			}
		:: skip
		fi;
		giveUp()
	}
}

inline replace(target) {
	written(target);
	pods[target].stamp = 0; pods[target].seat = 0; pods[target].bound = false;
	for (i : 0 .. LEASES - 1) {
		if
		:: leases[i].pod == target -> leases[i].pod = NONE; leases[i].seat = 0; leases[i].witness = false
		:: else
		fi
	}
	for (i : 0 .. 1) {
		if :: attempts[i].pod == target -> attempts[i].pod = NONE :: else fi
	}
	i = 0
}

active proctype otherClients() {
	do
	:: d_step { written(0) }
	:: d_step { written(1) }
	:: d_step { PODS > 2; written(PODS - 1) }
	:: d_step { replace(0) }
	:: d_step { replace(1) }
	:: d_step { PODS > 2; replace(PODS - 1) }
	od
}
