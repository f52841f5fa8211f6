package robustness

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// operation is one thing that an operator does, or that happens to a site. It says what it did, or "" if there was nothing to do.
type operation struct {
	name   string
	weight int
	// alone is set if it is made only while one scheduler is active, as a stated exception to the first promise must be.
	alone bool
	do    func(*site, context.Context) (did string, err error)
}

// Each kind of damage weighs less than its repair, so that a site is mostly at work.
var allOperations = []operation{
	{"pool renamed", 3, false, editing(renamePool)},
	{"agent renamed", 3, false, editing(renameAgent)},
	{"agent moved", 4, false, editing(moveAgent)},
	{"agent disabled", 3, false, editing(disableAgent)},
	{"agent enabled", 6, false, editing(enableAgent)},
	{"params edited", 5, false, editing(editParams)},
	editAll,
	breakAll,
	{"needs edited", 6, false, editing(editNeeds)},
	displaceAgent,
	strandAgent,
	// Only the leader's status tells when an edit of a custom resource is in force.
	{"pool moved to the other source", 3, true, editing(changeSource)},
	{"AgentPool made invalid", 2, true, (*site).spoilPool},
	{"file made invalid", 2, false, (*site).invalidate},
	{"file truncated", 2, false, (*site).truncate},

	{"pod deleted", 8, false, onPod(anyPod, (*site).deletePod)},
	{"holder relabelled", 2, false, onPod(isHolder, (*site).relabel)},
	{"gated pod created", 2, false, (*site).createGated},
	{"gate removed", 3, false, onPod(isGated, (*site).ungate)},
	deleteLoosePod,
	{"scaled", 5, false, (*site).scale},
	rollOut,
	{"bad rollout", 1, false, (*site).rollOutBadImage},
	{"rollback", 3, false, (*site).rollBack},

	loseNode,
	{"dead node's pods timed out", 4, false, onDeadNode(30)},
	{"dead node's pods forced out", 2, false, onDeadNode(0)},
	returnNode,
	{"node drained", 2, false, (*site).drain},
	uncordonNode,
	{"device unplugged", 2, false, (*site).unplug},
	plugDevice,
	{"device moved", 3, false, (*site).moveDevice},

	{"Lease deleted", 4, true, (*site).deleteLease},
	{"quota exhausted", 2, false, (*site).exhaustQuota},
	{"quota lifted", 8, false, (*site).liftQuota},
	{"budget refuses", 1, false, (*site).createBudget},
	{"budget deleted", 6, false, (*site).deleteBudget},
	{"scheduler killed", 2, false, (*site).killScheduler},
	{"scheduler killed at a Binding", 1, false, (*site).killAtBinding},
	{"API server killed", 1, false, (*site).killAPIServer},
}

// These are also made on a fleet at rest, where it can be told exactly what harm they do.
var (
	editAll        = operation{"pool's params edited", 2, false, editing(editAllParams(false))}
	breakAll       = operation{"pool's params broken", 1, false, editing(editAllParams(true))}
	strandAgent    = operation{"needs made impossible", 1, false, editing(askForNowhere)}
	displaceAgent  = operation{"agent sent to the other zone", 2, false, editing(sendAway)}
	rollOut        = operation{"rollout", 3, false, (*site).rollOutImage}
	loseNode       = operation{"node died", 2, false, (*site).killNode}
	calmOperations = []operation{editAll, breakAll, displaceAgent, strandAgent, rollOut}
)

// These are also part of a repair.
var (
	returnNode     = operation{"node returned", 5, false, (*site).reviveNode}
	uncordonNode   = operation{"node uncordoned", 6, false, (*site).uncordon}
	plugDevice     = operation{"device plugged in", 5, false, (*site).plug}
	deleteLoosePod = operation{"loose pod deleted", 8, false, onPod(isLoose, (*site).deletePod)}
)

func (s *site) next(prefix string) string {
	s.serial++
	return fmt.Sprint(prefix, s.serial)
}

func (s *site) app() string { return pick(s.random, s.roster.Pools).App }

// among picks one of the items for which suits is true.
func among[T any](random *rand.Rand, items []T, suits func(T) bool) (item T, found bool) {
	items = slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !suits(item) })
	if len(items) == 0 {
		return item, false
	}
	return pick(random, items), true
}

func (s *site) mergePatch(ctx context.Context, object client.Object, patch string) error {
	return s.Objects.Patch(ctx, object.DeepCopyObject().(client.Object), client.RawPatch(types.MergePatchType, []byte(patch)))
}
