package app

import (
	"context"

	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/lastgood"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// addKeepers adds the controllers that store the last good versions.
func (p *parts) addKeepers() {
	leases := p.handle.ClientSet().CoordinationV1().Leases
	p.fileKeeper = lastgood.NewFileKeeper(lastgood.FileConfig{
		Note: claim.LastGoodFileNote(leases(ownNamespace()), p.lastGoodLease), Snapshot: p.reloader.Snapshot, Audit: p.audit, Clock: p.clock,
		Adopt: p.adoptFile, MarkOutdated: p.markFileOutdated,
		Account: func(ctx context.Context) (string, error) { return accountUID(ctx, p.handle.ClientSet()) },
	})
	p.poolKeeper = lastgood.NewPoolKeeper(lastgood.PoolConfig{Leases: leases(p.roster.LeaseNamespace), Source: p.source, Ledger: p.ledger, Audit: p.audit, Clock: p.clock})
	p.controllers = append(p.controllers, p.fileKeeper.Run, p.poolKeeper.Run)
}

func (p *parts) adoptFile(ctx context.Context, content []byte) error {
	adopted, err := p.reloader.Adopt(content, func(file *roster.Roster) { p.source.SetFile(ctx, file) })
	if adopted {
		p.recordFileOutcome(p.reloader.Outcome())
	}
	return err
}

func (p *parts) markFileOutdated(ctx context.Context) {
	if marked := p.reloader.MarkOutdated(func(file *roster.Roster) { p.source.SetFile(ctx, file) }); marked {
		p.recordFileOutcome(p.reloader.Outcome())
	}
}

func (p *parts) onFileOutcome(ctx context.Context, outcome filesource.Outcome) {
	if outcome.MustRestart {
		klog.FromContext(ctx).Info("Exiting to start from the file, which is valid again and differs from the last good version in more than its roster")
		p.shutDown()
		return
	}
	p.recordFileOutcome(outcome)
}

func (p *parts) recordFileOutcome(outcome filesource.Outcome) {
	entry := audit.Entry{Reason: audit.RosterLoaded, Note: outcome.Note}
	if outcome.Rejected {
		entry.Reason = audit.RosterRejected
	}
	p.audit.Record(entry)
	p.fileKeeper.FileChanged()
}
