package file

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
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
)

// Reloader follows one file.
type Reloader struct {
	// Check, unless nil, may refuse a file that differs from the first in more than its roster. Set it before Run.
	Check func(*File) error

	path, namespace string
	// started is the file that the process started with, and good the content of the last one accepted.
	started *File
	good    []byte
	inForce *roster.Roster

	// seen is the content, or error, last read. It has been judged if pending is zero.
	seen    reading
	pending time.Time
}

// Outcome says what became of one content of the file.
type Outcome struct {
	Rejected bool
	Note     string
}

func loaded(r *roster.Roster) Outcome {
	agents := 0
	for _, pool := range r.Pools {
		agents += len(pool.Agents)
	}
	note := fmt.Sprintf("Roster %s is in force: %d agent(s) in %d pool(s)", r.Hash, agents, len(r.Pools))
	if len(r.Tenants) > 0 {
		note += fmt.Sprintf(", and %d tenant(s)", len(r.Tenants))
	}
	return Outcome{Note: note}
}

type reading struct {
	data []byte
	err  string
}

// Load reads the file for the first time. The namespace is the default for leaseNamespace.
func Load(path, namespace string) (*Reloader, *File, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := Parse(path, data, namespace)
	if err != nil {
		return nil, nil, err
	}
	return &Reloader{path: path, namespace: namespace, started: file, good: data, inForce: file.Roster, seen: reading{data: data}}, file, nil
}

// Run publishes each new roster, and records each change, until ctx ends.
func (r *Reloader) Run(ctx context.Context, publish func(*roster.Roster), record func(Outcome)) {
	record(loaded(r.inForce))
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

// poll returns an outcome once for each content that the file settles on.
func (r *Reloader) poll(now time.Time, publish func(*roster.Roster)) *Outcome {
	var read reading
	var err error
	if read.data, err = ReadFile(r.path); err != nil {
		read.err = err.Error()
	}
	if read.err != r.seen.err || !bytes.Equal(read.data, r.seen.data) {
		r.seen, r.pending = read, now
	}
	wait := settle
	if len(read.data) > 0 && len(read.data) < len(r.good) && bytes.HasPrefix(r.good, read.data) {
		wait = settlePrefix
	}
	if r.pending.IsZero() || now.Sub(r.pending) < wait {
		return nil
	}
	r.pending = time.Time{}

	var file *File
	if err == nil {
		file, err = r.accept(read.data)
	}
	if err != nil {
		return &Outcome{Rejected: true, Note: fmt.Sprintf("The file is rejected, and roster %s stays in force: %s", r.inForce.Hash, strings.ReplaceAll(err.Error(), "\n", "; "))}
	}
	r.good = read.data
	if file.Roster.Hash != r.inForce.Hash {
		r.inForce = file.Roster
		publish(r.inForce)
	}
	outcome := loaded(r.inForce)
	if stockDigest(file) != stockDigest(r.started) {
		outcome.Note += ". Changes outside the args of " + configv1.PluginName + " need a restart"
	}
	return &outcome
}

func (r *Reloader) accept(data []byte) (*File, error) {
	file, err := Parse(r.path, data, r.namespace)
	switch {
	case err != nil:
		return nil, err
	case len(data) < len(r.good) && endsLine(r.good) && !endsLine(data) && !json.Valid(data):
		return nil, errors.New("it is shorter than before and ends in the middle of a line, as if half written; if it is whole, end it with a newline")
	case file.Roster.LeaseNamespace != r.inForce.LeaseNamespace:
		return nil, errors.New("changing leaseNamespace needs a restart: stop every replica first")
	case file.Roster.SchedulerName != r.inForce.SchedulerName:
		return nil, errors.New("changing schedulerName needs a restart")
	case r.Check != nil && stockDigest(file) != stockDigest(r.started):
		return file, r.Check(file)
	}
	return file, nil
}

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
