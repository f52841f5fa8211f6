package resource

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
)

const (
	// listRetry is short and fixed, so that a CRD is picked up soon after it is installed.
	listRetry = 2 * time.Second
	// idleListRetry is for a scheduler that has no tenants, and may never have the CRDs.
	idleListRetry = time.Minute
)

// ListState is how far a Store can be believed.
type ListState struct {
	// Answered is set once a list has ended, well or not, and Complete while the store has all that the server had at some time.
	Answered, Complete bool
	// Missing is set if the server does not have the kind.
	Missing bool
	// Problem says why the last list failed.
	Problem string
}

// ListState returns how far the store can be believed now.
func (s *Store[D, S]) ListState() ListState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (s *Store[D, S]) setState(state ListState) {
	s.mu.Lock()
	changed := s.state != state
	s.state = state
	s.mu.Unlock()
	if changed {
		s.listener.ListStateChanged()
	}
}

// run fills the store until ctx ends.
func (s *Store[D, S]) run(ctx context.Context) {
	source := listThenWatch{&cache.ListWatch{ListWithContextFunc: s.listPatiently, WatchFuncWithContext: s.client.Watch}}
	reflector := cache.NewReflectorWithOptions(source, &unstructured.Unstructured{}, s, cache.ReflectorOptions{Name: s.kind})
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := reflector.ListAndWatchWithContext(ctx); err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "The watch has ended, and will be started again", "kind", s.kind)
		}
	}, listRetry/2)
}

// listThenWatch keeps a reflector from streaming its list, in which case a failure would not reach listPatiently.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

// listPatiently notes each failure, and tries again. It asks for the latest state, since an older one would look like an edit.
func (s *Store[D, S]) listPatiently(ctx context.Context, options metav1.ListOptions) (list runtime.Object, err error) {
	options.ResourceVersion, options.ResourceVersionMatch = "", ""
	for {
		list, err = s.client.List(ctx, options)
		switch state := s.ListState(); {
		case err == nil || apierrors.IsResourceExpired(err) || ctx.Err() != nil:
			return list, err
		case apierrors.IsNotFound(err):
			s.setState(ListState{Answered: true, Missing: true, Problem: "the CRD of " + s.kind + " is not installed; install the scheduler's CRDs"})
			s.replace(nil)
		case !state.Complete || apierrors.IsForbidden(err):
			s.setState(ListState{Answered: true, Complete: state.Complete, Missing: state.Missing, Problem: err.Error()})
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-s.becameNeeded:
		case <-time.After(s.pauseAfterFailure()):
		}
	}
}

func (s *Store[D, S]) pauseAfterFailure() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isIdle {
		return idleListRetry
	}
	return listRetry
}

// setNeeded forgets a failure from while the store was idle, which may be a minute old, and has the server asked again at once.
func (s *Store[D, S]) setNeeded(isNeeded bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	wasIdle := s.isIdle
	s.isIdle = !isNeeded
	if !wasIdle || !isNeeded {
		return
	}
	if !s.state.Complete {
		s.state = ListState{}
	}
	select {
	case s.becameNeeded <- struct{}{}:
	default:
	}
}
