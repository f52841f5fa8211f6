package placement

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Answer says whether there is a place.
type Answer int

const (
	// Unknown is the answer when a filter or an extender has failed. Nobody may be evicted on it.
	Unknown Answer = iota
	// NoFit is the answer when every node has been ruled out.
	NoFit
	// Fits is the answer when a node has been accepted.
	Fits
)

func (a Answer) String() string { return [...]string{"Unknown", "NoFit", "Fits"}[a] }

// Filters is a profile's real plugins and extenders, asked about one pod in one
// state of the cluster. An error makes the answer Unknown.
type Filters interface {
	// Passing returns those of the nodes that the pod fits, in order and in a list of its own. It may stop once it has enough.
	Passing(nodes []string, enough int) ([]string, error)
	// Promising is Passing for nodes of which only one will be chosen. It may leave out a costly filter that seldom refuses.
	Promising(nodes []string, enough int) ([]string, error)
	// Refusal says why the pod does not fit a node that Passing has ruled out.
	Refusal(node string) room.Cause
	// Scores returns a score for each of some nodes that are promising.
	Scores(nodes []string) ([]Score, error)
	// Sample is how many nodes are enough to choose among.
	Sample() int
	// Devices counts the devices that the pod's claims could have.
	Devices() room.Devices
}

// Score is what the profile thinks of a node.
type Score struct {
	Total int64
	// Wishes has the parts of Total that come from what users have said: PreferNoSchedule
	// taints and the pod's preferences. Its order is the same for every node.
	Wishes []int64
}

// Cluster is a copy of the cluster, which can be changed to see what would follow.
type Cluster interface {
	// Nodes keeps its order. The caller must not change it.
	Nodes() []fwk.NodeInfo
	Rules() room.Rules
	// Volumes is the real cluster's. It is nil if the profile does not run VolumeBinding.
	Volumes() volumes.Lookup
	// Filters are valid until the next change. They judge a claim or a volume that does not exist yet by its template.
	Filters(pod *corev1.Pod) Filters
	// Add puts a pod on a node, with the devices and volumes that it would get there.
	Add(pod *corev1.Pod, node string)
	// Remove takes a pod off a node if it is still there, and releases its devices and attachments.
	// It returns the pod, or nil if it was not there.
	Remove(pod types.UID, node string) *corev1.Pod
	// Terminate leaves a pod on its node, as one that is being deleted.
	Terminate(pod types.UID, node string)
	// Checkpoint returns a function that undoes all later changes.
	Checkpoint() (rollback func())
}

// PoolOf returns the one pool that selects a pod, or that it borrows from, or says why there is none.
func PoolOf(r *roster.Roster, pod *corev1.Pod) (pool *roster.Pool, why string) {
	if roster.IsBorrower(pod) {
		loan, why := agentrequest.LoanOf(r, pod)
		return loan.Pool, why
	}
	switch pools := r.Selecting(pod); len(pools) {
	case 0:
		if r.MayLack(pod.Namespace) {
			return nil, "the scheduler cannot list AgentPools and Agents, so it does not know whether a pool selects this pod; run kubectl agents check"
		}
		return nil, "no pool selects this pod; check its namespace and labels against the roster's podSelectors"
	case 1:
		return pools[0], ""
	default:
		return nil, fmt.Sprintf("pools %s and %s both select this pod; make their podSelectors distinct", pools[0].Name, pools[1].Name)
	}
}

// IsUnmatched reports whether a pod is placed as the stock scheduler would, with no agent. One that names an agent never is.
func IsUnmatched(r *roster.Roster, pod *corev1.Pod) bool {
	if r.UnmatchedPods != configv1.UnmatchedPodsSchedule {
		return false
	}
	isOfNoPool := len(r.Selecting(pod)) == 0 && !r.MayLack(pod.Namespace)
	return isOfNoPool && agentrequest.Of(pod).Agent == "" && !roster.IsBorrower(pod)
}
