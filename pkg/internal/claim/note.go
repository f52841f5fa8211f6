package claim

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// HashKey is the annotation of the roster's Lease that holds the hash of the leader's roster.
	HashKey       = "agent-scheduler.io/roster-hash"
	recordKey     = "agent-scheduler.io/record"
	conditionsKey = "agent-scheduler.io/conditions"
	// schedulerKey has the schedulerName of the installation that wrote a pool's note.
	schedulerKey = "agent-scheduler.io/scheduler"
)

// Note is one annotation on a Lease of its own, changed by compare-and-swap. It is
// how a leader tells the next one what it was doing.
type Note struct {
	leases          coordinationclient.LeaseInterface
	name, kind, key string
	// lease is the version last read or written, and nil if there is none.
	lease *coordinationv1.Lease
	read  bool
}

// RosterNote returns the note that holds the hash of the leader's roster.
func RosterNote(leases coordinationclient.LeaseInterface) *Note {
	return &Note{leases: leases, name: ledger.RosterLease, kind: "roster", key: HashKey}
}

// RenamedServiceLease names the Lease of RenamedServiceNote.
func RenamedServiceLease(namespace string) string { return "service." + namespace }

// RenamedServiceNote returns the note that holds an agent's Service of that namespace while it is being renamed.
func RenamedServiceNote(leases coordinationclient.LeaseInterface, namespace string) *Note {
	return &Note{leases: leases, name: RenamedServiceLease(namespace), kind: "service", key: "agent-scheduler.io/renamed-service"}
}

// QuestionNote returns the note that asks a node's agent-devices which objects it can read. Its name is an inventory.QuestionLease.
func QuestionNote(leases coordinationclient.LeaseInterface, name string) *Note {
	return &Note{leases: leases, name: name, kind: inventory.QuestionKind, key: inventory.QuestionKey}
}

// PoolNoteKind is one of the notes that each pool may have.
type PoolNoteKind struct{ kind, key string }

var (
	// RecordNote holds the record of a pool's evictions.
	RecordNote = PoolNoteKind{"pool", recordKey}
	// ConditionsNote holds what the leader has found amiss in a pool.
	ConditionsNote = PoolNoteKind{"status", conditionsKey}
)

// Selector selects the Leases of that kind.
func (k PoolNoteKind) Selector() string { return KindLabel + "=" + k.kind }

// For returns a pool's note, which has yet to be read.
func (k PoolNoteKind) For(leases coordinationclient.LeaseInterface, pool roster.PoolKey) *Note {
	return &Note{leases: leases, name: k.kind + "." + pool.Namespace + "." + pool.Name, kind: k.kind, key: k.key}
}

// Absent returns the note of a pool for which a list has shown no Lease.
func (k PoolNoteKind) Absent(leases coordinationclient.LeaseInterface, pool roster.PoolKey) *Note {
	note := k.For(leases, pool)
	note.read = true
	return note
}

// In returns the pool and the text of a Lease, if it is a note of that kind.
func (k PoolNoteKind) In(lease *coordinationv1.Lease) (pool roster.PoolKey, text string, ok bool) {
	rest, ok := strings.CutPrefix(lease.Name, k.kind+".")
	pool.Namespace, pool.Name, _ = strings.Cut(rest, ".")
	return pool, lease.Annotations[k.key], ok
}

// ReadAll reads the notes of those pools with one request.
func (k PoolNoteKind) ReadAll(ctx context.Context, leases coordinationclient.LeaseInterface, pools []*roster.Pool) (map[roster.PoolKey]*Note, error) {
	list, err := leases.List(ctx, metav1.ListOptions{LabelSelector: k.Selector()})
	if err != nil {
		return nil, fmt.Errorf("listing the pools' Leases: %w", err)
	}
	byName := map[string]*coordinationv1.Lease{}
	for i := range list.Items {
		byName[list.Items[i].Name] = &list.Items[i]
	}
	notes := map[roster.PoolKey]*Note{}
	for _, pool := range pools {
		note := k.For(leases, pool.PoolKey)
		note.lease, note.read = byName[note.name], true
		notes[pool.PoolKey] = note
	}
	return notes, nil
}

// Current reports whether the note has been read, and no request has failed since.
func (n *Note) Current() bool { return n.read }

// Load reads the note.
func (n *Note) Load(ctx context.Context) error {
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

// Exists reports whether the Lease was there when it was last read or written.
func (n *Note) Exists() bool { return n.lease != nil }

// Text returns what was last read or written, or "" if there is no note.
func (n *Note) Text() string {
	if n.lease == nil {
		return ""
	}
	return n.lease.Annotations[n.key]
}

// Save fails if another scheduler has written since the last Load.
func (n *Note) Save(ctx context.Context, text string) error {
	return n.write(ctx, map[string]string{n.key: text})
}

// SaveAs is Save, and says which installation the note belongs to.
func (n *Note) SaveAs(ctx context.Context, schedulerName, text string) error {
	return n.write(ctx, map[string]string{n.key: text, schedulerKey: schedulerName})
}

// IsAnothers reports whether the note was written by an installation with another schedulerName.
func (n *Note) IsAnothers(schedulerName string) bool {
	return n.lease != nil && cmp.Or(n.lease.Annotations[schedulerKey], schedulerName) != schedulerName
}

func (n *Note) write(ctx context.Context, annotations map[string]string) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: n.name, Labels: map[string]string{KindLabel: n.kind}, Annotations: annotations}}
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

// Delete removes the Lease, if it was there when it was last read or written.
func (n *Note) Delete(ctx context.Context) error {
	if n.lease == nil {
		return nil
	}
	err := n.leases.Delete(ctx, n.name, *metav1.NewPreconditionDeleteOptions(string(n.lease.UID)))
	if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		return fmt.Errorf("deleting Lease %s: %w", n.name, err)
	}
	n.lease = nil
	return nil
}
