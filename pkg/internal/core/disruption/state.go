package disruption

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Cluster is what Decide may look up. It must not make API calls, except that the
// filters of a simulation may ask an extender or read a claim's template.
type Cluster interface {
	replicas.Cluster
	placement.Holdings
	successor.Cluster
	// Node returns nil if there is no such node.
	Node(name string) *corev1.Node
	Nodes() []*corev1.Node
	// Volumes is nil if they are not known.
	Volumes() volumes.Lookup
	// PoolView returns the holders of another pool.
	PoolView(roster.PoolKey) *ledger.View
	// Simulate returns a copy of the cluster. Decide calls it at most once, and only if it has a question about a place.
	Simulate() placement.Cluster
}

// State is everything that decides what happens in one pool.
type State struct {
	Now  time.Time
	Pool *roster.Pool
	// View has at least the pool's holders and waiting pods.
	View    *ledger.View
	Cluster Cluster
	// Record and Memory are those of the last Decision.
	Record Record
	Memory Memory
	// RecordIsShared is set if another scheduler seems to be active. It may carry out any eviction that is on record, whoever has planned it.
	RecordIsShared bool
	// Evicted is the pods that have been evicted, whether or not the view shows it yet.
	Evicted map[types.UID]bool
	// Refused has the holders whose eviction the API server refuses, each with the selector of the disruption budget
	// that does so, or labels.Nothing. They get no place reserved and no outage: see Decision.Retry.
	Refused map[types.UID]labels.Selector
	// RosterMayBeStale is set while the roster may be a stale copy. Nothing is then evicted.
	RosterMayBeStale bool
	// RosterIsUnrecorded is set beside that if the reason is a write which the API server refuses. The caller reports that.
	RosterIsUnrecorded bool
	// Eventually decides as if every wait had passed, for a plan.
	Eventually bool
	// Turns, if it is more than the pool's maxUnavailable, lets that many agents be down. It keeps a plan short.
	Turns int
}

// Memory is what a new leader may forget. Forgetting only delays things, or ends a backoff.
type Memory struct {
	timers timerMemory
	places placeMemory
	// successors has a pod like each outage's successor, by agent.
	successors map[string]*corev1.Pod
	// planned is the holders in the record whose evictions this scheduler has planned itself.
	planned sets.Set[types.UID]
	// verifiedAt is when the reservations were last found to fit.
	verifiedAt time.Time
	// downNodes has the nodes that are or lately were down, each with the time of its return.
	downNodes map[string]time.Time
	// replugs has the agents whose holders were lately cut off from a device.
	replugs map[string]replugRun
	// namelessHolders is nil if this leader has yet to look for them.
	namelessHolders sets.Set[types.UID]
	// beforeEdit is the pool as it was when its names were last followed. It is nil if they have yet to be.
	beforeEdit *observe.Pool
}

// Cause is why a holder is evicted.
type Cause = outage.Cause

// Finding is a holder that is due to be evicted.
type Finding struct {
	Holder *ledger.Holder
	Cause  Cause
	outage.Rules
	// Why is a sentence.
	Why string
	// Spared says why it is only reported, or is empty if it is evicted in its turn.
	Spared string

	// isInDoubt is set if its agent's removal may be a mistake.
	isInDoubt bool
	method    *method
}

// IsAboutHardware reports whether the holder's node has changed, and not what is declared for it.
func (f Finding) IsAboutHardware() bool { return f.method.hardwareOutlook != nil }

// Eviction is a holder whose turn it is.
type Eviction struct {
	Finding
	// Place is its successor's, or nil if it needs none.
	Place *ledger.Reservation
	// Checked is set if it needs no place, or if its place was in the State's record
	// already and still fits. Only then may it be carried out. Otherwise store the
	// record, publish the reservations, and decide again on a cluster read after that.
	Checked bool
	// Ring, unless nil, is the holders of which all or none must be evicted.
	Ring []*ledger.Holder
}

// ReportKind says what a report is about.
type ReportKind int

// The kinds: a rollout that is held up, a holder that is spared, lost hardware, and a node that is lost.
const (
	AboutRollout ReportKind = iota
	AboutSpared
	AboutHardware
	AboutNode
)

// Report is a condition that holds now, and that users should hear of.
type Report struct {
	Kind ReportKind
	Note string
	// It is about a holder, else about a Deployment, else about an agent.
	Holder     *ledger.Holder
	Deployment *appsv1.Deployment
	Agent      string
}

// Decision is what to do now.
type Decision struct {
	// Record must be stored, and Reservations published, before anything is evicted.
	Record       Record
	Reservations []ledger.Reservation
	Memory       Memory
	// Findings is every holder that has drifted, in roster order.
	Findings []Finding
	// Failovers is the holders on unreachable nodes whose agents have failoverAfter.
	Failovers []Finding
	Evict     []Eviction
	// Retry is the evictions of State.Refused that are still wanted. Try them without effect, and take those that would pass out of that set.
	Retry []Eviction
	// Confirm is the holders whose Lease should record that they meet the agent's present needs.
	Confirm []*ledger.Holder
	Reports []Report
	// Waits says why evictions that are due are not made now.
	Waits []string
	// RequeueAfter, if positive, is when to decide again even if nothing changes.
	RequeueAfter time.Duration
	// WatchesNodes is set if a change to any node could alter the decision.
	WatchesNodes bool
}
