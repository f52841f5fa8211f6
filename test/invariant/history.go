package invariant

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes/scheme"
)

// followed is where the API server stores the kinds that Fleet and Data take.
var followed = []string{
	"/registry/pods/", "/registry/endpointslices/", "/registry/minions/", "/registry/deployments/", "/registry/leases/",
	"/registry/resourcequotas/", "/registry/poddisruptionbudgets/", "/registry/persistentvolumes/", "/registry/persistentvolumeclaims/",
	"/registry/validatingadmissionpolicybindings/", "/registry/mutatingadmissionpolicybindings/",
}

// History reads every write from etcd itself, from the first. Unlike a watch on
// the API server it has one order for all kinds, and outlasts a restart of that.
// Each revision has a write, so a missing one shows.
type History struct {
	etcd    *clientv3.Client
	observe func(object metav1.Object, deleted bool)
	done    chan struct{}
	// stored has each object's last version, since a deletion comes without one.
	stored map[string]metav1.Object

	mu       sync.Mutex
	revision int64
	err      error
}

// Follow passes each version of each object to observe, until Close is called.
func Follow(etcdURL string, observe func(object metav1.Object, deleted bool)) (*History, error) {
	return followHistory(etcdURL, observe, func(*clientv3.Client) (int64, error) { return 1, nil })
}

// FollowFromNow is Follow for a cluster that has been in use. It leaves out what was written before.
func FollowFromNow(ctx context.Context, etcdURL string, observe func(object metav1.Object, deleted bool)) (*History, error) {
	return followHistory(etcdURL, observe, func(etcd *clientv3.Client) (int64, error) {
		now, err := etcd.Get(ctx, "any")
		if err != nil {
			return 0, err
		}
		return now.Header.Revision, nil
	})
}

func followHistory(etcdURL string, observe func(metav1.Object, bool), first func(*clientv3.Client) (int64, error)) (*History, error) {
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{etcdURL}})
	if err != nil {
		return nil, err
	}
	h := newHistory(observe)
	h.etcd = etcd
	if h.revision, err = first(etcd); err != nil {
		return nil, errors.Join(err, etcd.Close())
	}
	responses := etcd.Watch(etcd.Ctx(), "", clientv3.WithPrefix(), clientv3.WithRev(h.revision+1))
	go func() {
		defer close(h.done)
		for response := range responses {
			if err := response.Err(); err != nil {
				h.mu.Lock()
				h.err = fmt.Errorf("%w after revision %d: %w", ErrGap, h.revision, err)
				h.mu.Unlock()
			}
			for _, event := range response.Events {
				h.take(event.Kv.ModRevision, string(event.Kv.Key), event.Kv.Value)
			}
		}
	}()
	return h, nil
}

// newHistory starts at revision 1, which is an empty etcd's.
func newHistory(observe func(metav1.Object, bool)) *History {
	return &History{observe: observe, done: make(chan struct{}), stored: map[string]metav1.Object{}, revision: 1}
}

// take takes one write. A deletion has no value.
func (h *History) take(revision int64, key string, value []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if revision != h.revision && revision != h.revision+1 {
		h.err = fmt.Errorf("%w: revision %d follows %d", ErrGap, revision, h.revision)
	}
	h.revision = revision
	if !slices.ContainsFunc(followed, func(dir string) bool { return strings.HasPrefix(key, dir) }) {
		return
	}
	if len(value) == 0 {
		if last := h.stored[key]; last != nil {
			gone := last.(runtime.Object).DeepCopyObject().(metav1.Object)
			gone.SetResourceVersion(strconv.FormatInt(revision, 10))
			delete(h.stored, key)
			h.observe(gone, true)
		}
		return
	}
	decoded, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), value)
	if err != nil {
		h.err = fmt.Errorf("%w: %s at revision %d: %w", ErrGap, key, revision, err)
		return
	}
	object := decoded.(metav1.Object)
	object.SetResourceVersion(strconv.FormatInt(revision, 10))
	h.stored[key] = object
	h.observe(object, false)
}

// Progress returns the last revision seen, and an ErrGap if any before it was missed.
func (h *History) Progress() (revision int64, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.revision, h.err
}

// Sync waits until every write so far has been observed.
func (h *History) Sync(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	now, err := h.etcd.Get(ctx, "any")
	if err != nil {
		return err
	}
	return wait.PollUntilContextCancel(ctx, 5*time.Millisecond, true, func(context.Context) (bool, error) {
		revision, err := h.Progress()
		return revision >= now.Header.Revision, err
	})
}

// Close stops following.
func (h *History) Close() {
	_ = h.etcd.Close() // it reports its own cancellation
	<-h.done
}
