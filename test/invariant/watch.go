package invariant

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
)

// Watch feeds a checker with every version of every pod and EndpointSlice. It
// never lists again, since that would skip versions: a gap is an error.
type Watch struct {
	*Checker
	streams []*stream
}

type stream struct {
	source *cache.ListWatch
	stop   func()

	mu      sync.Mutex
	version string
	gap     error
}

// Start begins to watch a cluster. Each of observers sees every version of every pod.
func Start(ctx context.Context, client kubernetes.Interface, observers ...func(pod *corev1.Pod, deleted bool)) (*Watch, error) {
	w := &Watch{Checker: NewChecker()}
	all := func(*metav1.ListOptions) {}
	pods, err := follow(ctx, cache.NewFilteredListWatchFromClient(client.CoreV1().RESTClient(), "pods", "", all), func(pod *corev1.Pod, deleted bool) {
		w.Pod(pod, deleted)
		for _, observe := range observers {
			observe(pod, deleted)
		}
	})
	if err != nil {
		return nil, err
	}
	slices, err := follow(ctx, cache.NewFilteredListWatchFromClient(client.DiscoveryV1().RESTClient(), "endpointslices", "", all),
		func(slice *discoveryv1.EndpointSlice, deleted bool) { w.Slice(slice, deleted) })
	if err != nil {
		pods.stop()
		return nil, err
	}
	w.streams = []*stream{pods, slices}
	return w, nil
}

func follow[T metav1.Object](ctx context.Context, source *cache.ListWatch, take func(object T, deleted bool)) (*stream, error) {
	list, err := source.ListWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	s := &stream{source: source, version: list.(metav1.ListInterface).GetResourceVersion()}
	if err := meta.EachListItem(list, func(object runtime.Object) error { take(object.(T), false); return nil }); err != nil {
		return nil, err
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(context.WithoutCancel(ctx), s.version, source)
	if err != nil {
		return nil, err
	}
	done := make(chan struct{})
	s.stop = func() { watcher.Stop(); <-done }
	go func() {
		defer close(done)
		for event := range watcher.ResultChan() {
			s.mu.Lock()
			if object, ok := event.Object.(T); ok {
				take(object, event.Type == watch.Deleted)
				s.version = object.GetResourceVersion()
			} else {
				s.gap = fmt.Errorf("%w after version %s: %v", ErrGap, s.version, event.Object)
			}
			s.mu.Unlock()
		}
	}()
	return s, nil
}

// Sync waits until the checker has seen every object as it is now.
func (w *Watch) Sync(ctx context.Context) error {
	var errs []error
	for _, s := range w.streams {
		errs = append(errs, s.sync(ctx))
	}
	return errors.Join(errs...)
}

func (s *stream) sync(ctx context.Context) error {
	list, err := s.source.ListWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	return meta.EachListItem(list, func(object runtime.Object) error {
		return wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
			s.mu.Lock()
			defer s.mu.Unlock()
			order, err := resourceversion.CompareResourceVersion(s.version, object.(metav1.Object).GetResourceVersion())
			return order >= 0, errors.Join(s.gap, err)
		})
	})
}

// Finish catches up, stops watching, and returns the violations.
func (w *Watch) Finish(ctx context.Context) error {
	err := w.Sync(ctx)
	for _, s := range w.streams {
		s.stop()
		err = errors.Join(err, s.gap)
	}
	return errors.Join(err, w.Err())
}
