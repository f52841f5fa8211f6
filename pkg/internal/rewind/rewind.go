// Package rewind notices that the API server's resourceVersions have gone back, as when k3s moves from SQLite to etcd, or
// etcd is restored with no bump of its revision. A watch from a later version then stays open and shows nothing.
// Caches, also those of Kubernetes' own libraries, pass over a lower version, so the only remedy is a new process.
package rewind

import (
	"context"
	"fmt"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/wait"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

const (
	// readTimeout keeps a server that does not answer from holding up the next check.
	readTimeout = 10 * time.Second
	// catchUpTime is for an API server on kine, which polls for what the others have written once a second.
	catchUpTime = 3 * time.Second
)

// Detector compares the versions of one resource. It is safe for concurrent use.
type Detector struct {
	// Watched returns the version that a watch has reached.
	Watched func() string
	// Live returns the version of a consistent list, which is never below one that the server has shown before.
	Live func(context.Context) (string, error)

	mu      sync.Mutex
	highest string
}

// ListOf returns a Detector's Live for a typed client's List. It lists the objects of one name, which costs the server no more than a get.
func ListOf[List metav1.ListInterface](list func(context.Context, metav1.ListOptions) (List, error), name string) func(context.Context) (string, error) {
	options := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()}
	return func(ctx context.Context) (string, error) {
		listed, err := list(ctx, options)
		if err != nil {
			return "", err
		}
		return listed.GetResourceVersion(), nil
	}
}

// Check returns an error only if the versions have gone back. A list that fails proves nothing.
func (d *Detector) Check(ctx context.Context) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.raise(d.Watched())
	live := d.read(ctx)
	if kube.IsNewerVersion(d.highest, live) {
		time.Sleep(catchUpTime)
		live = d.read(ctx)
	}
	if kube.IsNewerVersion(d.highest, live) {
		return fmt.Errorf("the API server's resourceVersions have gone back from %s to %s, as after etcd is restored or replaced", d.highest, live)
	}
	d.raise(live)
	return nil
}

// read returns "" if the list fails.
func (d *Detector) read(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	live, err := d.Live(ctx)
	if err != nil {
		return ""
	}
	return live
}

func (d *Detector) raise(version string) {
	if !kube.IsNewerVersion(d.highest, version) && version != "" {
		d.highest = version
	}
}

// Await checks until the versions have gone back, and returns that error. It returns nil when ctx ends.
func (d *Detector) Await(ctx context.Context, period time.Duration) (rewound error) {
	_ = wait.PollUntilContextCancel(ctx, period, true, func(ctx context.Context) (bool, error) {
		rewound = d.Check(ctx)
		return rewound != nil, nil
	})
	return rewound
}
