package claim

import (
	"context"
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// LastGoodKey is the annotation that holds a last good version.
	LastGoodKey = "agent-scheduler.io/last-good"
	// LastGoodFileLease is the kind, and the default name, of the Lease that holds the file's.
	LastGoodFileLease = "last-good-file"
)

// LastGoodPoolNote holds the last good version of an AgentPool and its Agents.
var LastGoodPoolNote = PoolNoteKind{"last-good", LastGoodKey}

// LastGoodFileNote returns the note that holds the last good version of the file.
func LastGoodFileNote(leases coordinationclient.LeaseInterface, name string) *Note {
	return &Note{leases: leases, name: name, kind: LastGoodFileLease, key: LastGoodKey}
}

// ListLastGoodFiles returns the Leases of such notes, one for each installation.
func ListLastGoodFiles(ctx context.Context, leases coordinationclient.LeaseInterface) ([]coordinationv1.Lease, error) {
	list, err := leases.List(ctx, metav1.ListOptions{LabelSelector: KindLabel + "=" + LastGoodFileLease})
	if err != nil {
		return nil, fmt.Errorf("listing the last good versions of the file: %w", err)
	}
	return list.Items, nil
}

// ReadExisting reads every note of that kind, whether or not the roster has its pool.
func (k PoolNoteKind) ReadExisting(ctx context.Context, leases coordinationclient.LeaseInterface) (map[roster.PoolKey]*Note, error) {
	list, err := leases.List(ctx, metav1.ListOptions{LabelSelector: k.Selector()})
	if err != nil {
		return nil, fmt.Errorf("listing the pools' Leases: %w", err)
	}
	notes := map[roster.PoolKey]*Note{}
	for _, lease := range list.Items {
		if pool, _, isNote := k.In(&lease); isNote {
			note := k.For(leases, pool)
			note.lease = &lease
			note.read = true
			notes[pool] = note
		}
	}
	return notes, nil
}
