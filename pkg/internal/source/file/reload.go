package file

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// Polling by path follows the kubelet's symlink swap and works on any file system.
	interval = 250 * time.Millisecond
	// settle is how long new content must stay the same before it is believed.
	settle = 500 * time.Millisecond
	// settlePrefix is for the last file's first lines, which is what a half-written file looks like.
	settlePrefix = 4 * time.Second
	// rejudgeEvery is for a file that is rejected with an ExternalError.
	rejudgeEvery = 5 * time.Second
)

// ExternalError is a rejection whose cause is outside the file, and so may end with no edit.
type ExternalError struct{ Err error }

func (e ExternalError) Error() string { return e.Err.Error() }

func (e ExternalError) Unwrap() error { return e.Err }

// errMustRestart is for a valid file that a process which started from a stored version cannot take over.
var errMustRestart = errors.New("it is valid, but needs a restart")

// Reloader follows one file. It is safe for concurrent use.
type Reloader struct {
	// Check, unless nil, may refuse a file that differs from the first in more than its roster. Set it before Run.
	Check func(*File) error

	path, namespace string

	// mu is held while a roster is published, so that the last one published is the one in force.
	mu       sync.Mutex
	snapshot Snapshot
	// good is the content of the last file accepted. It is nil while a stored version is in force.
	good []byte
	// rejection is why the file is not in force, or nil.
	rejection error
	// awaitsFirstFile is set from a start on a stored version until the file is accepted.
	awaitsFirstFile bool
	// outdated is the roster that MarkOutdated has published.
	outdated *roster.Roster

	// seen is the content, or error, last read. It has been judged if pending is zero.
	seen    reading
	pending time.Time
	// judgedAt is when it was last judged.
	judgedAt time.Time
}

// Outcome says what became of one content of the file.
type Outcome struct {
	Rejected bool
	// MustRestart is set if the process should end, so that the next one starts from the file.
	MustRestart bool
	Note        string
}

func loaded(r *roster.Roster) Outcome {
	agents := 0
	for _, pool := range r.Pools {
		agents += len(pool.Agents)
	}
	note := fmt.Sprintf("Roster %s is in force: %d agent(s) in %d pool(s)", r.Hash, agents, len(r.Pools))
	if r.Generates() {
		note += ", beside those that are generated"
	}
	if len(r.Tenants) > 0 {
		note += fmt.Sprintf(", and %d tenant(s)", len(r.Tenants))
	}
	return Outcome{Note: note}
}

type reading struct {
	data []byte
	err  string
}

// Snapshot returns what is in force now.
func (r *Reloader) Snapshot() Snapshot {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.snapshot
}

// Outcome says what became of the file as it was last judged.
func (r *Reloader) Outcome() Outcome {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.outcome()
}

func (r *Reloader) outcome() Outcome {
	inForce := r.snapshot.inForce.Roster
	if r.rejection == nil {
		return loaded(inForce)
	}
	how := ""
	if inForce == r.outdated {
		how = ", but evicts nobody, since another scheduler may have had a later one"
	} else if inForce.Stored {
		how = " from its copy in the cluster, and evicts nobody"
	}
	why := strings.ReplaceAll(r.rejection.Error(), "\n", "; ")
	return Outcome{Rejected: true, MustRestart: errors.Is(r.rejection, errMustRestart), Note: fmt.Sprintf("The file is rejected, and roster %s stays in force%s: %s", inForce.Hash, how, why)}
}

// Adopt publishes the roster of a stored version that another scheduler has had after ours, and reports whether it did.
// It does so only while the file is rejected, since this scheduler will then never read that version from the file.
func (r *Reloader) Adopt(content []byte, publish func(*roster.Roster)) (bool, error) {
	lastGood, err := ParseStored(content, r.namespace)
	if err != nil {
		return false, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rejection == nil || lastGood.Roster.Hash == r.snapshot.inForce.Roster.Hash {
		return false, nil
	}
	if err := r.refuseIfRenamed(lastGood.Roster); err != nil {
		return false, err
	}
	r.good = nil
	r.snapshot = Snapshot{started: r.snapshot.started, inForce: lastGood.File, wholeSize: lastGood.wholeSize, Rejected: true}
	publish(lastGood.Roster)
	return true, nil
}

// MarkOutdated publishes the roster in force as a stored one, by which nobody is evicted, and reports whether it did.
// It is for when the file is rejected, and another scheduler may have had a later version that cannot be adopted.
func (r *Reloader) MarkOutdated(publish func(*roster.Roster)) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rejection == nil || r.snapshot.inForce.Roster.Stored {
		return false
	}
	file := *r.snapshot.inForce
	file.Roster = new(*file.Roster)
	file.Roster.Stored = true
	r.snapshot.inForce = &file
	r.outdated = file.Roster
	publish(file.Roster)
	return true
}

// Run publishes each new roster, and records each change, until ctx ends.
func (r *Reloader) Run(ctx context.Context, publish func(*roster.Roster), record func(Outcome)) {
	record(r.Outcome())
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			if outcome := r.poll(now, publish); outcome != nil {
				record(*outcome)
			}
		}
	}
}

// poll returns an outcome once for each content that the file settles on, and again if its ExternalError ends or changes.
func (r *Reloader) poll(now time.Time, publish func(*roster.Roster)) *Outcome {
	r.mu.Lock()
	defer r.mu.Unlock()
	var read reading
	var err error
	if read.data, err = ReadFile(r.path); err != nil {
		read.err = err.Error()
	}
	if read.err != r.seen.err || !bytes.Equal(read.data, r.seen.data) {
		r.seen, r.pending = read, now
	}
	wait := settle
	if r.mayBePrefix(read.data) {
		wait = settlePrefix
	}
	isEdited := !r.pending.IsZero()
	if (isEdited && now.Sub(r.pending) < wait) || (!isEdited && !r.isDueForRejudging(now)) {
		return nil
	}
	r.pending = time.Time{}
	r.judgedAt = now

	var file *File
	if err == nil {
		file, err = r.accept(read.data)
	}
	if !isEdited && err != nil && err.Error() == r.rejection.Error() {
		return nil
	}
	r.rejection = err
	r.snapshot.Rejected = err != nil
	if err != nil {
		return new(r.outcome())
	}
	r.good = read.data
	r.awaitsFirstFile = false
	r.snapshot.wholeSize = wholeSizeOf(read.data)
	r.snapshot.LoadedAt = now
	if old := r.snapshot.inForce.Roster; file.Roster.Hash != old.Hash || old.Stored {
		r.snapshot.inForce = file
		publish(file.Roster)
	}
	outcome := r.outcome()
	if stockDigest(file) != stockDigest(r.snapshot.started) {
		outcome.Note += ". Changes outside the args of " + configv1.PluginName + " need a restart"
	}
	return &outcome
}

func (r *Reloader) isDueForRejudging(now time.Time) bool {
	return errors.As(r.rejection, &ExternalError{}) && now.Sub(r.judgedAt) >= rejudgeEvery
}

// mayBePrefix reports whether data may be the first lines of the last good file. Of a stored one only the size is known.
func (r *Reloader) mayBePrefix(data []byte) bool {
	if r.good == nil {
		return len(data) > 0 && len(data) < r.snapshot.wholeSize
	}
	return len(data) > 0 && len(data) < len(r.good) && bytes.HasPrefix(r.good, data)
}

func (r *Reloader) accept(data []byte) (*File, error) {
	file, err := Parse(r.path, data, r.namespace)
	if err != nil {
		return nil, err
	}
	if err := refuseIfCut(data, r.snapshot.wholeSize); err != nil {
		return nil, err
	}
	if err := file.Roster.RefuseCaptures(r.snapshot.inForce.Roster); err != nil {
		return nil, err
	}
	needsRestart := stockDigest(file) != stockDigest(r.snapshot.started)
	if r.Check != nil && needsRestart {
		if err := r.Check(file); err != nil {
			return nil, err
		}
	}
	// Replicas with different leaseNamespaces would each lead, so none makes that change by itself.
	if needsRestart && r.awaitsFirstFile && file.Roster.LeaseNamespace == r.snapshot.inForce.Roster.LeaseNamespace {
		return nil, errMustRestart
	}
	return file, r.refuseIfRenamed(file.Roster)
}

func (r *Reloader) refuseIfRenamed(next *roster.Roster) error {
	switch inForce := r.snapshot.inForce.Roster; {
	case next.LeaseNamespace != inForce.LeaseNamespace:
		return errors.New("changing leaseNamespace needs a restart: stop every replica first")
	case next.SchedulerName != inForce.SchedulerName:
		return errors.New("changing schedulerName needs a restart")
	}
	return nil
}

// wholeSizeOf returns 0 for a file with no final newline, whose next version cannot be expected to have one.
func wholeSizeOf(data []byte) int {
	if !endsLine(data) {
		return 0
	}
	return len(data)
}

func refuseIfCut(data []byte, wholeSize int) error {
	if len(data) < wholeSize && endsAbruptly(data) {
		return errors.New("it is shorter than before and ends in the middle of a line, as if half written; if it is whole, end it with a newline")
	}
	return nil
}

func endsAbruptly(data []byte) bool { return !endsLine(data) && !json.Valid(data) }

// endsLine allows for UTF-16.
func endsLine(data []byte) bool {
	data = bytes.TrimRight(data, "\x00")
	return bytes.HasSuffix(data, []byte("\n")) || bytes.HasSuffix(data, []byte("\r"))
}

// stockDigest covers all of the configuration but the roster.
func stockDigest(file *File) string {
	config := file.Config.DeepCopy()
	plugins := config.Profiles[file.Profile].PluginConfig
	for i := range plugins {
		if plugins[i].Name == configv1.PluginName {
			plugins[i] = schedulerv1.PluginConfig{}
		}
	}
	return roster.Digest(config)
}
