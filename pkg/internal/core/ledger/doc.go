// Package ledger knows who holds what, from pods, Leases and the pods that this scheduler is binding. It is a cache: it
// steers the scheduler, and safety never rests on it saying that something is free. It may not make API calls.
// The rules about renamed pools and moved agents are in package lineage, and the ledger keeps the state for them.
//
// # Words
//
//	holds        A bound pod holds one agent (holder.go).
//	blocks       A pod keeps agents and devices from all others: those that it holds, and any that it may be using (entry.go).
//	assumed      A pod is being bound, and blocks what it is to get. The word is kube-scheduler's (pods.go).
//	suspended    An agent or device is blocked for a time by no known pod (pods.go).
//	Reservation  A place is set aside for the successor of an evicted holder. It blocks nothing here: the ledger
//	             only publishes it, and package placement respects it (reservations.go).
//
// # How an update goes
//
// Each pod has an entry. An update changes what is known of the pod, and then calls refresh (index.go),
// which derives the entry's holder and what it blocks anew, and moves it in every index.
//
// # The lock
//
// One mutex guards all but the roster, and the scheduling cycle waits for it. So:
//
//   - Each exported method of Ledger takes it once, itself or through update. No unexported method but update
//     takes it, and all are called with it held.
//   - It is the innermost lock. Nothing that may block, lock or call back runs under it: the listener and the
//     subscribers are called after it is released, and so may call the ledger, and may hear of two updates in either order.
//   - The roster is swapped only under it and may be read without it. Under the lock it agrees with the indexes.
//   - Pods, Leases, claims, holders and views are shared and never changed. An entry never leaves the lock.
package ledger
