package status

import (
	"context"
	"slices"
	"sync"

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

// statuses is those of one kind that have yet to be written. It is safe for concurrent use.
type statuses[Spec resourcesource.Spec, S resourcesource.Status] struct {
	writer *writer
	isPool bool
	head   func(*S) head

	mu     sync.Mutex
	wanted map[cache.ObjectName]*wanted[Spec, S]
	// written is the objects whose statuses are this leader's. It is kept only while the leader warms up.
	written sets.Set[types.UID]
}

// head is what the statuses of both kinds have.
type head struct {
	generation *int64
	scheduler  *string
	conditions *[]metav1.Condition
	// problems is for a pool. Facts stands for the part that needs no time to find out.
	problems []agentsv1.Problem
	facts    string
}

// redact takes the names of other namespaces out of every message of a status that is yet to be stored.
func (h head) redact(namespace string) {
	for i, condition := range *h.conditions {
		(*h.conditions)[i].Message = privacy.Redact(namespace, condition.Message)
	}
	for i, problem := range h.problems {
		h.problems[i].Message = privacy.Redact(namespace, problem.Message)
	}
}

type wanted[Spec resourcesource.Spec, S resourcesource.Status] struct {
	store *resourcesource.Store[Spec, S]
	// of is the version of the object that the status describes.
	of     *resourcesource.Object[Spec, S]
	status S
}

func newStatuses[Spec resourcesource.Spec, S resourcesource.Status](w *writer, isPool bool, head func(*S) head) *statuses[Spec, S] {
	return &statuses[Spec, S]{writer: w, isPool: isPool, head: head, wanted: map[cache.ObjectName]*wanted[Spec, S]{}, written: sets.New[types.UID]()}
}

// want asks for a status to be written, unless it is stored. It reports whether it has put that off,
// which it does while a new leader may not yet have found what the stored status tells of.
func (s *statuses[Spec, S]) want(store *resourcesource.Store[Spec, S], object *resourcesource.Object[Spec, S], value S, warming bool) (putOff bool) {
	name, w := cache.MetaObjectToName(object), &wanted[Spec, S]{store, object, value}
	now := s.head(&w.status)
	*now.generation, *now.scheduler = object.Generation, s.writer.scheduler
	now.redact(object.Namespace)
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, _ := s.due(w)
	if stored == nil {
		// A write that is in flight may have to be taken back.
		if s.wanted[name] != nil {
			s.wanted[name] = w
		}
		return false
	}
	old := s.head(&stored.Status)
	before, after := status.HealthOf(*old.conditions), status.HealthOf(*now.conditions)
	edited := *old.generation != object.Generation
	refused, wasRefused := after.IsRefusal(), before.IsRefusal()
	tookTime := before.Reason == agentsv1.ReasonBlocked || before.Reason == "NotPlaceable" || len(old.problems) > 0 || before.Type == agentsv1.ConditionReconciling
	if warming && !s.written.Has(object.UID) && tookTime && !edited && old.facts == now.facts && (!refused || before == after) && (!wasRefused || refused) {
		return true
	}
	if s.wanted[name] = w; warming {
		s.written.Insert(object.UID)
	} else {
		s.written = nil
	}
	lane := s.writer.routine
	if (refused && (edited || before != after)) || (edited && *old.generation > 0) || (s.isPool && before.Type != "" && before.Type != after.Type) {
		lane = s.writer.urgent
	}
	lane.Add(objectID{name, s.isPool})
	return false
}

// due returns the object as it is stored, and the status to give it. The object is nil if there is nothing to write.
func (s *statuses[Spec, S]) due(w *wanted[Spec, S]) (*resourcesource.Object[Spec, S], S) {
	stored, next := w.store.Get(cache.MetaObjectToName(w.of)), w.status
	if stored == nil || stored.UID != w.of.UID {
		return nil, next
	}
	old, now := s.head(&stored.Status), s.head(&next)
	// A namespace that is not ours may be another installation's.
	if *old.scheduler != "" && *old.scheduler != *now.scheduler && status.HealthOf(*now.conditions).Reason == agentsv1.ReasonNotGranted {
		return nil, next
	}
	// A status for a later generation has come from a scheduler that is ahead of this one.
	if *old.generation > w.of.Generation && *old.generation <= stored.Generation {
		return nil, next
	}
	conditions := slices.Clone(*now.conditions)
	for i, c := range conditions {
		conditions[i].LastTransitionTime = metav1.NewTime(s.writer.clock.Now()).Rfc3339Copy()
		if was := apimeta.FindStatusCondition(*old.conditions, c.Type); was != nil && was.Status == c.Status {
			conditions[i].LastTransitionTime = was.LastTransitionTime
		}
	}
	if *now.conditions = conditions; equality.Semantic.DeepEqual(stored.Status, next) {
		return nil, next
	}
	return stored, next
}

// write makes at most one request, and calls before ahead of it. It reports whether more is left to write.
func (s *statuses[Spec, S]) write(ctx context.Context, name cache.ObjectName, before func()) (pool roster.PoolKey, more bool, err error) {
	if w, _, _ := s.next(name); w != nil {
		before()
	}
	w, stored, value := s.next(name)
	if w == nil {
		return pool, false, nil
	}
	err = w.store.WriteStatus(ctx, stored, value)
	w, _, _ = s.next(name)
	return stored.PoolOf(), w != nil, err
}

// next forgets a status that needs no write, and then returns nil.
func (s *statuses[Spec, S]) next(name cache.ObjectName) (w *wanted[Spec, S], stored *resourcesource.Object[Spec, S], value S) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if w = s.wanted[name]; w != nil {
		stored, value = s.due(w)
	}
	if stored == nil {
		delete(s.wanted, name)
		return nil, nil, value
	}
	return w, stored, value
}
