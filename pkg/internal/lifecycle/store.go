package lifecycle

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	recordKey = "agent-scheduler.io/record"
	// HashKey is the annotation of the roster's Lease that holds the leader's roster's hash.
	HashKey = "agent-scheduler.io/roster-hash"

	// doubt outlasts the time that a kubelet takes to update a ConfigMap volume.
	doubt = 2 * time.Minute
)

// note is one annotation on a Lease of its own, changed by compare-and-swap.
type note struct {
	leases          coordinationclient.LeaseInterface
	name, kind, key string
	// lease is the version last read or written, and nil if there is none.
	lease *coordinationv1.Lease
	read  bool
}

func (n *note) load(ctx context.Context) error {
	lease, err := n.leases.Get(ctx, n.name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		lease, err = nil, nil
	}
	n.read = err == nil
	if err != nil {
		return fmt.Errorf("reading Lease %s: %w", n.name, err)
	}
	n.lease = lease
	return nil
}

func (n *note) text() string {
	if n.lease == nil {
		return ""
	}
	return n.lease.Annotations[n.key]
}

// save fails if another scheduler has written since the last load.
func (n *note) save(ctx context.Context, text string) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{
		Name: n.name, Labels: map[string]string{claim.KindLabel: n.kind}, Annotations: map[string]string{n.key: text},
	}}
	var err error
	if n.lease == nil {
		lease, err = n.leases.Create(ctx, lease, metav1.CreateOptions{})
	} else {
		lease.UID, lease.ResourceVersion = n.lease.UID, n.lease.ResourceVersion
		lease, err = n.leases.Update(ctx, lease, metav1.UpdateOptions{})
	}
	n.read = err == nil
	if err != nil {
		return fmt.Errorf("writing Lease %s: %w", n.name, err)
	}
	n.lease = lease
	return nil
}

// RecordLease returns the name of the Lease that stores a pool's record.
func RecordLease(pool roster.PoolKey) string { return "pool." + pool.Namespace + "." + pool.Name }

// DecodeRecord reads the record in a pool's Lease, which may be nil. One that cannot be read is empty.
func DecodeRecord(lease *coordinationv1.Lease) Record {
	var record Record
	if lease != nil && json.Unmarshal([]byte(lease.Annotations[recordKey]), &record) != nil {
		return Record{}
	}
	return record
}

func (n *note) saveRecord(ctx context.Context, record Record) error {
	data, err := json.Marshal(record)
	if text := string(data); err == nil && text != n.text() && (n.lease != nil || text != "{}") {
		err = n.save(ctx, text)
	}
	return err
}

// guard keeps a leader whose copy of the file is stale from acting on it.
type guard struct {
	note
	// trusted is the hash that was last found in, or written to, the Lease.
	trusted string
	// foreign is another leader's hash, first seen at since.
	foreign string
	since   time.Time
}

func newGuard(leases coordinationclient.LeaseInterface) *guard {
	return &guard{note: note{leases: leases, name: audit.RosterLease, kind: "roster", key: HashKey}}
}

// check reads the Lease, and returns how much longer the roster with that hash must be doubted.
func (g *guard) check(ctx context.Context, hash string, now time.Time) (time.Duration, error) {
	if err := g.load(ctx); err != nil {
		return 0, err
	}
	recorded := g.text()
	if recorded != "" && recorded != hash && recorded != g.trusted {
		g.trusted = ""
		if g.foreign != recorded {
			g.foreign, g.since = recorded, now
			klog.FromContext(ctx).Info("The last leader had another roster, so nothing is evicted or scaled down for now", "ours", hash, "recorded", recorded, "for", doubt)
		}
		if left := g.since.Add(doubt).Sub(now); left > 0 {
			return left, nil
		}
	}
	if recorded != hash {
		if err := g.save(ctx, hash); err != nil {
			return 0, err
		}
	}
	g.trusted, g.foreign = hash, ""
	return 0, nil
}
