//go:build linux

package mounts

import (
	"context"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

const (
	// watchFor is how long a right that has been withdrawn may still be used. The API server asks for it only
	// when a watch begins. That is why this is no informer, which would also keep quiet about a refusal.
	watchFor = 30 * time.Second
	// retryAfter is how long a right that has been granted may go unused.
	retryAfter  = 3 * time.Second
	readTimeout = 10 * time.Second
)

// reading is what one look at an object has found. It has an error if that says nothing of the object.
type reading struct {
	access  inventory.Access
	content keys
	err     error
}

// follow reads an object until ctx ends.
func follow(ctx context.Context, api kubernetes.Interface, object inventory.Object, tell func(reading)) {
	byName := fields.OneTermEqualSelector(metav1.ObjectNameField, object.Name())
	source := cache.NewListWatchFromClient(api.CoreV1().RESTClient(), object.Resource(), object.Namespace, byName)
	wait.NonSlidingUntilWithContext(ctx, func(ctx context.Context) {
		switch err := readAndWatch(ctx, source, tell); {
		case err == nil, ctx.Err() != nil:
		case apierrors.IsForbidden(err):
			tell(reading{access: inventory.Forbidden})
		default:
			tell(reading{err: fmt.Errorf("reading %s: %w", object, err)})
		}
	}, retryAfter)
}

// readAndWatch says nothing of an object until it has both rights.
func readAndWatch(ctx context.Context, source *cache.ListWatch, tell func(reading)) error {
	listing, cancelList := context.WithTimeout(ctx, readTimeout)
	defer cancelList()
	list, err := source.ListWithContext(listing, metav1.ListOptions{})
	if err != nil {
		return err
	}
	watching, cancelWatch := context.WithTimeout(ctx, watchFor)
	defer cancelWatch()
	events, err := source.WatchWithContext(watching, metav1.ListOptions{ResourceVersion: list.(metav1.ListInterface).GetResourceVersion()})
	if err != nil {
		return err
	}
	defer events.Stop()
	tell(readingOf(list))
	for event := range events.ResultChan() {
		switch event.Type {
		case watch.Added, watch.Modified:
			tell(readingOf(event.Object))
		case watch.Deleted:
			tell(reading{access: inventory.Missing})
		default: // the next list mends whatever has gone wrong
			return nil
		}
	}
	return nil
}

// readingOf takes the object, or a list that has it or is empty.
func readingOf(read runtime.Object) reading {
	switch typed := read.(type) {
	case *corev1.Secret:
		return reading{access: inventory.Readable, content: typed.Data}
	case *corev1.ConfigMap:
		content := keys{}
		for key, value := range typed.Data {
			content[key] = []byte(value)
		}
		maps.Copy(content, typed.BinaryData)
		return reading{access: inventory.Readable, content: content}
	case *corev1.SecretList:
		if len(typed.Items) > 0 {
			return readingOf(&typed.Items[0])
		}
	case *corev1.ConfigMapList:
		if len(typed.Items) > 0 {
			return readingOf(&typed.Items[0])
		}
	}
	return reading{access: inventory.Missing}
}
