package status

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// pendingStatuses is those of one kind that have yet to be written. It is safe for concurrent use.
type pendingStatuses[Spec resourcesource.Spec, S resourcesource.Status] struct {
	writer   *writer
	isPool   bool
	fieldsOf func(*S) commonFields

	mu       sync.Mutex
	requests map[cache.ObjectName]*statusRequest[Spec, S]
	// written is the objects whose statuses are this leader's. It is kept only while the leader warms up.
	written sets.Set[types.UID]
}

// commonFields is what the statuses of both kinds have.
type commonFields struct {
	generation *int64
	scheduler  *string
	conditions *[]metav1.Condition
	// problems is for a pool. immediateFacts stands for the part that needs no time to find out.
	problems       []agentsv1.Problem
	immediateFacts string
}

func (f commonFields) health() status.Health { return status.HealthOf(*f.conditions) }

// redact takes the names of other namespaces out of every message of a status that is yet to be stored.
func (f commonFields) redact(namespace string) {
	for i, condition := range *f.conditions {
		(*f.conditions)[i].Message = privacy.Redact(namespace, condition.Message)
	}
	for i, problem := range f.problems {
		f.problems[i].Message = privacy.Redact(namespace, problem.Message)
	}
}

type statusRequest[Spec resourcesource.Spec, S resourcesource.Status] struct {
	store *resourcesource.Store[Spec, S]
	// object is the version that the status describes.
	object *resourcesource.Object[Spec, S]
	status S
}

func newPendingStatuses[Spec resourcesource.Spec, S resourcesource.Status](w *writer, isPool bool, fieldsOf func(*S) commonFields) *pendingStatuses[Spec, S] {
	return &pendingStatuses[Spec, S]{
		writer:   w,
		isPool:   isPool,
		fieldsOf: fieldsOf,
		requests: map[cache.ObjectName]*statusRequest[Spec, S]{},
		written:  sets.New[types.UID](),
	}
}

// statusChange is a stored status, and the one that would replace it.
type statusChange struct{ stored, next commonFields }

func (c statusChange) followsEdit() bool { return *c.stored.generation != *c.next.generation }

// mayOnlyBeForgetting reports whether the stored status tells of something that takes time to find, and nothing else is known to have changed.
func (c statusChange) mayOnlyBeForgetting() bool {
	before := c.stored.health()
	after := c.next.health()
	tookTime := before.Reason == agentsv1.ReasonBlocked || before.Reason == status.ReasonNotPlaceable ||
		before.Type == agentsv1.ConditionReconciling || len(c.stored.problems) > 0
	poolHasCome := before.Reason == agentsv1.ReasonNoPool
	refusalChanges := (before.IsRefusal() || after.IsRefusal() || poolHasCome) && before != after
	return tookTime && !c.followsEdit() && !refusalChanges && c.stored.immediateFacts == c.next.immediateFacts
}

// isUrgent is for a refusal, the answer to an edit, and a pool that gets another of the three conditions.
func (c statusChange) isUrgent(isPool bool) bool {
	before := c.stored.health()
	after := c.next.health()
	switch {
	case after.IsRefusal() && (c.followsEdit() || before != after):
		return true
	case c.followsEdit() && *c.stored.generation > 0:
		return true
	}
	return isPool && before.Type != "" && before.Type != after.Type
}

// request asks for a status to be written, unless it is stored. It reports whether it has put that off,
// which it does while a new leader may not yet have found what the stored status tells of.
func (s *pendingStatuses[Spec, S]) request(store *resourcesource.Store[Spec, S], object *resourcesource.Object[Spec, S], value S, isWarmingUp bool) (putOff bool) {
	name := cache.MetaObjectToName(object)
	request := &statusRequest[Spec, S]{store: store, object: object, status: value}
	next := s.fieldsOf(&request.status)
	*next.generation = object.Generation
	*next.scheduler = s.writer.scheduler
	next.redact(object.Namespace)

	s.mu.Lock()
	defer s.mu.Unlock()
	stored, _ := s.neededWrite(request)
	if stored == nil {
		// A write that is in flight may have to be taken back.
		if s.requests[name] != nil {
			s.requests[name] = request
		}
		return false
	}
	change := statusChange{stored: s.fieldsOf(&stored.Status), next: next}
	if isWarmingUp && !s.written.Has(object.UID) && change.mayOnlyBeForgetting() {
		return true
	}
	s.requests[name] = request
	if isWarmingUp {
		s.written.Insert(object.UID)
	} else {
		s.written = nil
	}
	lane := s.writer.routine
	if change.isUrgent(s.isPool) {
		lane = s.writer.urgent
	}
	lane.Add(objectID{name: name, isPool: s.isPool})
	return false
}

// neededWrite returns the object as it is stored, and the status to give it. The object is nil if there is nothing to write.
func (s *pendingStatuses[Spec, S]) neededWrite(request *statusRequest[Spec, S]) (*resourcesource.Object[Spec, S], S) {
	value := request.status
	object := request.store.Get(cache.MetaObjectToName(request.object))
	if object == nil || object.UID != request.object.UID {
		return nil, value
	}
	stored := s.fieldsOf(&object.Status)
	next := s.fieldsOf(&value)
	// A namespace that is not ours may be another installation's.
	if *stored.scheduler != "" && *stored.scheduler != *next.scheduler && next.health().Reason == agentsv1.ReasonNotGranted {
		return nil, value
	}
	// A status for a later generation has come from a scheduler that is ahead of this one.
	if *stored.generation > request.object.Generation && *stored.generation <= object.Generation {
		return nil, value
	}
	*next.conditions = withTransitionTimes(*next.conditions, *stored.conditions, s.writer.clock.Now())
	if equality.Semantic.DeepEqual(object.Status, value) {
		return nil, value
	}
	return object, value
}

// withTransitionTimes returns the wanted conditions. Each keeps its stored time unless its status changes.
func withTransitionTimes(wanted, stored []metav1.Condition, now time.Time) (conditions []metav1.Condition) {
	for _, condition := range wanted {
		if last := apimeta.FindStatusCondition(stored, condition.Type); last != nil {
			conditions = append(conditions, *last)
		}
		condition.LastTransitionTime = metav1.NewTime(now).Rfc3339Copy()
		apimeta.SetStatusCondition(&conditions, condition)
	}
	return conditions
}

// write makes at most one request, and calls beforeRequest ahead of it. It reports whether more is left to write.
func (s *pendingStatuses[Spec, S]) write(ctx context.Context, name cache.ObjectName, beforeRequest func()) (pool roster.PoolKey, more bool, err error) {
	if request, _, _ := s.nextOrForget(name); request != nil {
		beforeRequest()
	}
	request, stored, value := s.nextOrForget(name)
	if request == nil {
		return pool, false, nil
	}
	err = request.store.WriteStatus(ctx, stored, value)
	request, _, _ = s.nextOrForget(name)
	return stored.PoolOf(), request != nil, err
}

// nextOrForget forgets a request that needs no write, and then returns nil.
func (s *pendingStatuses[Spec, S]) nextOrForget(name cache.ObjectName) (request *statusRequest[Spec, S], stored *resourcesource.Object[Spec, S], value S) {
	s.mu.Lock()
	defer s.mu.Unlock()
	request = s.requests[name]
	if request != nil {
		stored, value = s.neededWrite(request)
	}
	if stored == nil {
		delete(s.requests, name)
		return nil, nil, value
	}
	return request, stored, value
}
