// Package successor answers one question for every eviction: if this holder goes, will a pod come that can take its agent?
// It plays the workload controllers and the admission plugins whose rules are known. It may not make API calls, nor
// judge whether a pod fits a node, which package placement does.
//
//	file            question
//	forecast.go     Has the holder a controller that replaces pods, and would the next pod come to this pool?
//	replicaset.go   Does its ReplicaSet want another pod, and is it able to make one?
//	statefulset.go  Would its StatefulSet make that ordinal again now, and from which revision?
//	template.go     What would the pod be like when it is made?
//	limitrange.go   Would a LimitRange refuse it, as it is made or at its agent's size?
//	quota.go        Would a ResourceQuota, once the holder's share is free?
//
// Any other controller is taken to make a pod like the one that has gone. What only the API server can
// answer, such as an admission policy, is tried as a dry run just before the eviction: see claim.TrySuccessor.
package successor
