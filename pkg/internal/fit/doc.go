// Package fit asks a profile's real filters, with their args, and its extenders
// whether a pod fits a node. It implements the interfaces of package placement,
// and may not choose an agent or write to the cluster.
//
// Inside a scheduling cycle, Filters asks that cycle's own framework, and a Memo
// spares it the nodes that have not changed since the last cycle. Outside one,
// a Simulator has a second framework, built from the same profile, that looks at a
// Simulation: the cluster with some pods added and removed, and with their volumes
// and devices. kubectl agents builds a Simulator from listed objects.
package fit
