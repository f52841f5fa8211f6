package main

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// stage is something that happens to a pod once.
type stage int

const (
	created stage = iota
	// claimed is when the pod's ResourceClaim has been made.
	claimed
	refused
	// touched is the first write of a scheduler that places the pod: a stamp or a Binding.
	touched
	bound
	ready
	deleted
	stages
)

// tracker notes when one watch shows each pod of a namespace reach each stage.
type tracker struct {
	stop func()

	mu      sync.Mutex
	seen    map[types.UID]*[stages]bool
	times   [stages][]time.Time
	names   [stages][]string
	changed chan struct{}
	err     error
}

func track(ctx context.Context, api kubernetes.Interface, namespace string) (*tracker, error) {
	source := cache.NewFilteredListWatchFromClient(api.CoreV1().RESTClient(), "pods", namespace, func(*metav1.ListOptions) {})
	list, err := api.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, list.ResourceVersion, source)
	if err != nil {
		return nil, err
	}
	t := &tracker{stop: watcher.Stop, seen: map[types.UID]*[stages]bool{}, changed: make(chan struct{}, 1)}
	go func() {
		for event := range watcher.ResultChan() {
			t.note(event, time.Now())
		}
	}()
	return t, nil
}

func (t *tracker) note(event watch.Event, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case t.changed <- struct{}{}:
	default:
	}
	pod, ok := event.Object.(*corev1.Pod)
	if !ok {
		t.err = fmt.Errorf("the watch has a gap: %v", event.Object)
		return
	}
	has := func(kind corev1.PodConditionType, status corev1.ConditionStatus) bool {
		return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind && c.Status == status })
	}
	if t.seen[pod.UID] == nil {
		t.seen[pod.UID] = &[stages]bool{}
	}
	for s, reached := range [stages]bool{
		created: true, claimed: len(pod.Status.ResourceClaimStatuses) > 0, refused: has(corev1.PodScheduled, corev1.ConditionFalse),
		touched: pod.Spec.NodeName != "" || pod.Annotations[assignment.AgentKey] != "",
		bound:   pod.Spec.NodeName != "", ready: has(corev1.PodReady, corev1.ConditionTrue), deleted: event.Type == watch.Deleted,
	} {
		if reached && !t.seen[pod.UID][s] {
			t.seen[pod.UID][s] = true
			t.times[s] = append(t.times[s], now)
			t.names[s] = append(t.names[s], pod.Name)
		}
	}
}

// await returns when the nth pod reached a stage.
func (t *tracker) await(ctx context.Context, s stage, n int) (time.Time, error) {
	for timeout := time.After(patience); ; {
		t.mu.Lock()
		times, err := t.times[s], t.err
		t.mu.Unlock()
		if len(times) >= n {
			return times[n-1], err
		} else if err != nil {
			return time.Time{}, err
		}
		select {
		case <-t.changed:
		case <-ctx.Done():
			return time.Time{}, ctx.Err()
		case <-timeout:
			return time.Time{}, fmt.Errorf("gave up waiting: %d of %d pods have reached stage %d", len(times), n, s)
		}
	}
}

// reach is await for a caller that needs no time.
func (t *tracker) reach(ctx context.Context, s stage, n int) error {
	_, err := t.await(ctx, s, n)
	return err
}

// nameOf names the nth pod that has reached a stage.
func (t *tracker) nameOf(s stage, n int) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.names[s][n-1]
}
