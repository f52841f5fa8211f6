package lastgood

import (
	"context"
	"errors"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

const refusedProblem = "the API server refused it; see the event RosterNotStored"

// save writes a version. If the API server refuses that, as a policy or etcd may for its size, the older content is
// taken out of the Lease, so that it does not pass for the last good version.
func save(ctx context.Context, note *claim.Note, version stored.Version) error {
	hasOlderContent := len(stored.Decode(note.Text()).Gzip) > 0
	err := note.Save(ctx, version.Encode())
	if claim.IsRefusal(err) && hasOlderContent {
		return errors.Join(err, note.Save(ctx, version.WithoutContent(refusedProblem).Encode()))
	}
	return err
}
