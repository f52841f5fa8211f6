// Package discovery gives the entries with each their agents. Which agents there are follows from the roster, the nodes,
// and where each agent is recorded to have run, so a new leader and kubectl agents come to the same. It may not keep
// time, and may not end a holder: an agent whose source has gone stays, as absent, until its Lease says that it is forgotten.
//
//	nodes ----> matches (source.go) ----> one for each name (resolve.go) ----> within the limits (admit.go) ----> roster
//	ledger.Whereabouts ------------------------^
//
// A Tracker keeps the first two steps from one change to the next, so a node's change costs them work for that node only.
package discovery
