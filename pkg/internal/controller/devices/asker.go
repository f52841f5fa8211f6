package devices

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// askAgainAfter bounds how long a question stays lost if somebody deletes its Lease.
const askAgainAfter = time.Minute

// question is the objects that one node is asked about.
type question = sets.Set[inventory.Object]

// Asker asks agent-devices whether it can read the objects that an edit has added to an agent's mounts. No holder is evicted before the answer.
type Asker struct {
	leases coordinationclient.LeaseInterface
	ledger *ledger.Ledger
	queue  *controller.Queue

	// questions is by pool, and then by the name of the node's Lease.
	questions map[roster.PoolKey]map[string]question
	// due names the Leases that may differ from the questions. It is nil until those of the last leader have been listed.
	due sets.Set[string]
}

// NewAsker returns one that is not yet running.
func NewAsker(leases coordinationclient.LeaseInterface, l *ledger.Ledger, problems *status.Board, clock clock.WithTicker) *Asker {
	a := &Asker{leases: leases, ledger: l, queue: controller.NewQueue("mounts", clock), questions: map[roster.PoolKey]map[string]question{}}
	a.queue.ReportRefusals(problems)
	a.queue.Follow(l)
	return a
}

// Run syncs pools until ctx ends.
func (a *Asker) Run(ctx context.Context) { a.queue.Run(ctx, a.sync) }

func (a *Asker) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, errs error) {
	if err := a.findLeftovers(ctx); err != nil {
		return 0, err
	}
	asked := a.questionsOf(key)
	a.due.Insert(slices.Collect(maps.Keys(a.questions[key]))...)
	a.due.Insert(slices.Collect(maps.Keys(asked))...)
	delete(a.questions, key)
	if len(asked) > 0 {
		a.questions[key] = asked
		requeueAfter = askAgainAfter
	}
	written, err := a.readDue(ctx)
	if err != nil {
		return 0, err
	}
	for name := range a.due {
		if err := a.write(ctx, name, written[name]); err != nil {
			errs = errors.Join(errs, err)
			continue
		}
		a.due.Delete(name)
	}
	return requeueAfter, errs
}

func (a *Asker) questionsOf(key roster.PoolKey) map[string]question {
	pool := a.ledger.Roster().Pool(key)
	if pool == nil || !pool.HasMounts() {
		return nil
	}
	byLease := map[string]question{}
	for node, objects := range observe.UnmountedObjects(pool, a.ledger.PoolView(key)) {
		byLease[inventory.QuestionLease(node)] = objects
	}
	return byLease
}

func (a *Asker) findLeftovers(ctx context.Context) error {
	if a.due != nil {
		return nil
	}
	written, err := a.list(ctx)
	if err == nil {
		a.due = sets.KeySet(written)
	}
	return err
}

// readDue makes no request unless a Lease is due.
func (a *Asker) readDue(ctx context.Context) (map[string]string, error) {
	if len(a.due) == 0 {
		return map[string]string{}, nil
	}
	return a.list(ctx)
}

// list returns the text of each Lease.
func (a *Asker) list(ctx context.Context) (map[string]string, error) {
	list, err := a.leases.List(ctx, metav1.ListOptions{LabelSelector: claim.KindLabel + "=" + inventory.QuestionKind})
	if err != nil {
		return nil, fmt.Errorf("listing the questions to agent-devices: %w", err)
	}
	written := map[string]string{}
	for _, lease := range list.Items {
		written[lease.Name] = lease.Annotations[inventory.QuestionKey]
	}
	return written, nil
}

func (a *Asker) write(ctx context.Context, name, written string) error {
	wanted := a.textOf(name)
	if wanted == written {
		return nil
	}
	note := claim.QuestionNote(a.leases, name)
	if err := note.Load(ctx); err != nil {
		return err
	}
	if wanted == "" {
		return note.Delete(ctx)
	}
	return note.Save(ctx, wanted)
}

// textOf returns "" if no pool has a question for that Lease.
func (a *Asker) textOf(name string) string {
	all := question{}
	for _, byLease := range a.questions {
		all = all.Union(byLease[name])
	}
	if len(all) == 0 {
		return ""
	}
	sorted := slices.SortedFunc(maps.Keys(all), func(x, y inventory.Object) int { return cmp.Compare(x.Key(), y.Key()) })
	data, _ := json.Marshal(sorted) // it is plain data
	return string(data)
}
