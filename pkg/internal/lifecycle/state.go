// Package lifecycle replaces holders that no longer match the roster, hands
// agents over in a rollout, and keeps a Deployment's replicas in step.
//
// Decide is pure: state in, actions out. The Controller feeds it and acts, and
// is the only place that evicts.
package lifecycle

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Cluster is what Decide may look up. It must not make API calls.
type Cluster interface {
	// Node returns nil if there is no such node.
	Node(name string) *corev1.Node
	// NodeInfos returns every node with its pods. Decide asks only if it has a
	// holder to move, and changes none of them.
	NodeInfos() []fwk.NodeInfo
	// Named and OfPod are those of owners.Cache.
	Named(namespace, deployment string) *owners.Family
	OfPod(pod *corev1.Pod) (family *owners.Family, known bool)
}

// State is everything that decides what happens in one pool.
type State struct {
	Now     time.Time
	Pool    *roster.Pool
	View    *ledger.View
	Cluster Cluster
	// Record and Memory are those of the last Decision.
	Record Record
	Memory Memory
	// Evicted is the pods that have been evicted, whether or not the view shows it yet.
	Evicted map[types.UID]bool
	// RosterMayBeStale is set while the roster may be a stale copy. Nothing is then evicted or scaled down.
	RosterMayBeStale bool
}

// Record is what a new leader must know. Its JSON is stored, so fields may only be added.
type Record struct {
	// Outages has the agents that count against maxUnavailable. One is stored
	// before its holder is evicted.
	Outages map[string]Outage `json:"outages,omitempty"`
	// Blocked has the Deployments whose new pod could not be placed after a handover.
	Blocked map[string]Block `json:"blocked,omitempty"`
}

// Outage is an agent that is down because of an eviction of ours.
type Outage struct {
	Pod   types.UID `json:"pod"`
	Cause string    `json:"cause"`
	// Since is in seconds since 1970.
	Since int64 `json:"since"`
	// Ready is how many of the pool's agents were up, or down in an outage. When as
	// many are Ready again, a better agent has taken this one's pod or room.
	Ready int `json:"ready"`
	// Inherited is set if the agent was still down from an earlier eviction when Pod's was decided.
	Inherited bool `json:"inherited,omitempty"`
	// Handover is set until the agent's next holder is known.
	Handover *Handover `json:"handover,omitempty"`
}

// Handover is an eviction for the sake of a Deployment's newest revision.
type Handover struct {
	Deployment string `json:"deployment"`
	Revision   int64  `json:"revision"`
	// Holders is how many agents that revision had.
	Holders int `json:"holders"`
}

// Block leaves a revision alone until something changes.
type Block struct {
	Revision int64  `json:"revision"`
	Agent    string `json:"agent"`
	// Conditions is a hash of the roster and of the agent's nodes.
	Conditions string `json:"world"`
	Tries      int    `json:"tries"`
}

// Memory is what a new leader may forget. Forgetting only delays things.
type Memory struct {
	// LostSince is when each holder was first seen without its hardware.
	LostSince map[types.UID]time.Time
	// Placeless is the outdated holders that were last found to have nowhere to go.
	Placeless map[types.UID]bool
	// StuckSince is when each Deployment was first seen stuck although a free agent seemed to fit.
	StuckSince map[string]time.Time
}

// Finding is a holder that is due to be evicted.
type Finding struct {
	*ledger.Holder
	// Cause is one of audit's eviction causes, and Why a sentence.
	Cause, Why string
	// Spared says why it is only reported, or is empty if it is evicted in its turn.
	Spared string
}

// Decision is what to do now.
type Decision struct {
	// Record must be stored before anything is evicted.
	Record Record
	Memory Memory
	// Findings is every holder that has drifted, in roster order, and Evict those whose turn it is.
	Findings, Evict []Finding
	// Confirm is the holders whose Lease should record that they meet the agent's present needs.
	Confirm []*ledger.Holder
	// Scale is a Deployment with the replicas that it should have.
	Scale *appsv1.Deployment
	// Retire is an old ReplicaSet, with no bound pods, that should have no replicas.
	Retire *appsv1.ReplicaSet
	// Reports is the conditions that hold now.
	Reports []audit.Entry
	// Again, if positive, is when to decide again even if nothing changes.
	Again time.Duration
}
