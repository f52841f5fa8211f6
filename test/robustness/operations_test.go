package robustness

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// operation is one thing that an operator does, or that happens to a site. It says what it did, or "" if there was nothing to do.
type operation struct {
	name string
	// weights says how often it is drawn.
	weights weights
	// alone is set if it is made only while one scheduler is active, as a stated exception to the first promise must be.
	alone bool
	do    func(*site, context.Context) (did string, err error)
}

// weights has one for each part of a round: the burst, the circumstances of a trial, and the change that the trial is of.
type weights [3]int

// The indexes of those.
const (
	inBurst = iota
	asCircumstance
	asChange
)

// In a burst each kind of damage weighs less than its repair, so that a site is mostly at work.
var allOperations = []operation{
	{"pool renamed", weights{3, 0, 0}, false, editing(renamePool)},
	{"agent renamed", weights{3, 0, 0}, false, editing(renameAgent)},
	{"pool and agent renamed", weights{1, 0, 1}, false, editing(renamePoolAndAgent)},
	{"agent renamed with formerly", weights{5, 1, 3}, false, editing(renameWithFormerly)},
	{"formerly undone", weights{3, 0, 1}, false, editing(undoFormerly)},
	{"agent moved", weights{4, 1, 1}, false, editing(moveAgent)},
	{"agent disabled", weights{3, 0, 0}, false, editing(disableAgent)},
	{"agent enabled", weights{6, 0, 0}, false, editing(enableAgent)},
	{"params edited", weights{5, 0, 0}, false, editing(editParams)},
	{"pool's params edited", weights{2, 0, 5}, false, editing(editAllParams(false))},
	{"pool's params broken", weights{1, 0, 2}, false, editing(editAllParams(true))},
	{"needs edited", weights{6, 0, 0}, false, editing(editNeeds)},
	{"agent sent to the other zone", weights{2, 0, 3}, false, editing(sendAway)},
	{"needs made impossible", weights{1, 0, 3}, false, editing(askForNowhere)},
	{"size edited", weights{2, 0, 3}, false, editing(editSize)},
	{"image edited", weights{2, 0, 3}, false, editing(editImage)},
	{"priorities edited", weights{1, 1, 0}, false, editing(editPriorities)},
	turnPreferences,
	{"replica policy switched", weights{1, 2, 0}, false, editing(switchReplicaPolicy)},
	growRoster, shrinkRoster, slip, unslip,
	{"removal delay set", weights{1, 3, 0}, false, editingRoster(settingRemovalDelay(removalDelay))},
	{"removal delay unset", weights{3, 0, 0}, false, editingRoster(settingRemovalDelay(0))},
	{"namesakes declared", weights{2, 1, 0}, false, editingRoster(addNamesakes)},
	{"namesakes removed", weights{1, 0, 0}, false, editingRoster(removing(isTwin))},
	// Only the leader's status tells when an edit of a custom resource is in force.
	{"pool moved to the other source", weights{3, 2, 0}, true, editing(changeSource)},
	narrow, widen,
	{"AgentPool made invalid", weights{2, 0, 0}, true, (*site).spoilPool},
	{"file made invalid", weights{2, 0, 0}, false, (*site).invalidate},
	{"file truncated", weights{2, 0, 0}, false, (*site).truncate},

	{"agent borrowed", weights{5, 0, 4}, false, (*site).borrow},
	{"borrower ended", weights{5, 0, 0}, false, onPod(isRunningBorrower, (*site).endCommand)},
	{"agent locked out", weights{3, 0, 2}, false, (*site).lockOut},
	{"lock-outs lifted", weights{3, 0, 0}, false, (*site).liftLockOuts},

	{"pod deleted", weights{8, 0, 0}, false, onPod(anyPod, (*site).deletePod)},
	{"holder relabelled", weights{2, 0, 0}, false, onPod(isHolder, (*site).relabel)},
	{"holder crash-loops", weights{2, 3, 0}, false, onPod(isRunning, (*site).crash)},
	{"holders slow to stop", weights{1, 2, 0}, false, (*site).slowStops},
	{"holder resized in place", weights{2, 3, 0}, false, onPod(isRunning, (*site).resize)},
	{"gated pod created", weights{2, 0, 0}, false, (*site).createGated},
	removeGate,
	deleteLoosePod,
	{"scaled", weights{5, 1, 0}, false, scaling(0, 0, 0, 0, 1, 2, -1, -2, -100)},
	{"scaled down", weights{0, 0, 2}, false, scaling(-2, -3)},
	{"rollout", weights{3, 0, 4}, false, (*site).rollOutImage},
	{"bad rollout", weights{1, 0, 0}, false, (*site).rollOutBadImage},
	{"rollback", weights{3, 0, 0}, false, (*site).rollBack},

	loseNode,
	{"dead node's pods timed out", weights{4, 1, 0}, false, onDeadNode(30)},
	{"dead node's pods forced out", weights{2, 0, 0}, false, onDeadNode(0)},
	returnNode,
	{"node drained", weights{2, 0, 1}, false, draining(1)},
	{"all nodes drained", weights{0, 0, 2}, false, draining(siteNodes)},
	uncordonNode,
	{"nodes filled", weights{1, 4, 0}, false, (*site).fillNodes},
	emptyNodes,
	{"device unplugged", weights{2, 1, 0}, false, (*site).unplug},
	plugDevice,
	{"device moved", weights{3, 0, 0}, false, (*site).moveDevice},
	replugDevice,

	{"volume lost and restored", weights{5, 1, 2}, false, (*site).loseAndRestoreVolume},
	{"Lease deleted", weights{4, 0, 0}, true, (*site).deleteLease},
	{"quota exhausted", weights{2, 0, 0}, false, (*site).exhaustQuota},
	{"pods limited", weights{1, 2, 0}, false, limiting(invariant.PodQuota, wholePod)},
	{"CPU limited", weights{1, 2, 0}, false, limiting(invariant.CPUQuota, milliCPU)},
	{"quota lifted", weights{10, 0, 0}, false, (*site).liftQuota},
	{"policy refuses", weights{2, 4, 0}, false, binding(invariant.PodPolicy, invariant.ImagePolicy, invariant.SizePolicy)},
	{"policy gates new pods", weights{1, 1, 0}, false, binding(invariant.GatePolicy)},
	{"policy lifted", weights{14, 0, 0}, false, (*site).unbindPolicy},
	{"budget refuses", weights{1, 1, 0}, false, (*site).refuseEvictions},
	{"budget limits", weights{1, 3, 0}, false, (*site).limitEvictions},
	{"budget deleted", weights{6, 0, 0}, false, (*site).deleteBudget},
	{"scheduler killed", weights{2, 0, 0}, false, (*site).killScheduler},
	{"scheduler killed at a Binding", weights{1, 0, 0}, false, (*site).killAtBinding},
	{"API server killed", weights{1, 0, 0}, false, (*site).killAPIServer},
}

// These are also made by name.
var (
	turnPreferences = operation{"preferences turned round", weights{1, 0, 1}, false, editing(preferOtherZones)}
	growRoster      = operation{"agents added", weights{1, 1, 2}, false, editingRoster(addAgents)}
	shrinkRoster    = operation{"added agents removed", weights{3, 0, 2}, false, editingRoster(removing(isAdded))}
	slip            = operation{"pool's names slipped", weights{1, 0, 2}, false, editingRoster(slipNames)}
	unslip          = operation{"slip undone", weights{4, 0, 0}, false, editingRoster(undoSlip)}
	narrow          = operation{"grant narrowed", weights{1, 0, 2}, true, editingRoster(narrowGrant)}
	widen           = operation{"grant widened", weights{3, 0, 0}, true, editingRoster(widenGrant)}
	removeGate      = operation{"gate removed", weights{8, 0, 0}, false, onPod(isGated, (*site).ungate)}
	deleteLoosePod  = operation{"loose pod deleted", weights{8, 0, 0}, false, onPod(isLoose, (*site).deletePod)}
	loseNode        = operation{"node died", weights{2, 2, 5}, false, (*site).killNode}
	returnNode      = operation{"node returned", weights{5, 0, 1}, false, (*site).reviveNode}
	uncordonNode    = operation{"node uncordoned", weights{6, 0, 0}, false, (*site).uncordon}
	emptyNodes      = operation{"nodes emptied", weights{4, 0, 0}, false, (*site).emptyNodes}
	plugDevice      = operation{"device plugged in", weights{5, 0, 1}, false, (*site).plug}
	replugDevice    = operation{"device replugged", weights{2, 0, 3}, false, (*site).replug}
)

// undoing has, by the name of a trial's change, the operation that takes it back.
var undoing = map[string]operation{growRoster.name: shrinkRoster, slip.name: unslip, narrow.name: widen}

// draw makes an operation that is drawn by its weight in that part of a round.
func (s *site) draw(ctx context.Context, part int) (operation, error) {
	var deck []operation
	for _, op := range allOperations {
		if s.schedulers == 1 || !op.alone {
			deck = append(deck, slices.Repeat([]operation{op}, op.weights[part])...)
		}
	}
	for {
		op := pick(s.random, deck)
		if made, err := s.operate(ctx, op); made || err != nil {
			return op, err
		}
	}
}

// operate reports whether the operation could be made. One that loses a race with a controller is not counted.
func (s *site) operate(ctx context.Context, op operation) (made bool, err error) {
	if err := s.history.Sync(ctx); err != nil {
		return false, err
	}
	did, err := op.do(s, ctx)
	if isLostRace(err) {
		return false, nil
	}
	if did != "" && err == nil {
		s.note(op.name + ": " + did)
		s.tally.add(op.name, 1)
		s.stretch.Insert(op.name)
	}
	return did != "", err
}

func isLostRace(err error) bool {
	return apierrors.IsConflict(err) || apierrors.IsNotFound(err) || apierrors.IsAlreadyExists(err) || apierrors.IsForbidden(err)
}

func (s *site) note(what string) {
	revision, _ := s.history.Progress() // a gap fails the next Sync
	s.diary = append(s.diary, fmt.Sprintf("%s, version %d: %s", time.Now().Format("15:04:05.0"), revision, what))
}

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
