//go:build linux

// Package mounts keeps the files of the Secrets and ConfigMaps that a node's holders mount. It is the only code
// that reads a Secret for a pod. It writes values to a file system in memory and nowhere else, and puts none into an error.
package mounts

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Dir has a directory for each claim, and in that one for each mount. Only root may enter it.
const Dir = "/run/agent-scheduler"

// refusalPatience is how long an object must have been refused before its files are emptied. An API server
// that is starting refuses for a moment, and so does any while a Role is being replaced.
const refusalPatience = 10 * time.Second

// HostDir returns the directory of one of a claim's mounts, as the node knows it.
func HostDir(claim types.UID, directory string) string {
	return path.Join(Dir, string(claim), roster.Digest(directory))
}

// Wanted is what one claim mounts.
type Wanted struct {
	Namespace string
	Mounts    roster.Mounts
}

func (w Wanted) objectAt(directory string) inventory.Object {
	return inventory.Object{Namespace: w.Namespace, MountSource: w.Mounts[directory]}
}

// Config is what a Store needs to know.
type Config struct {
	HostRoot string
	Clock    clock.PassiveClock
	// Publish is given inventory.Report's Objects after each change. Arrived is set if a pod that was refused may now start.
	Publish func(objects map[string]inventory.Access, arrived bool)
}

// Store is safe for concurrent use.
type Store struct {
	config Config
	logger klog.Logger
	// follow starts to read an object, and returns what stops that.
	follow func(inventory.Object, func(reading)) context.CancelFunc

	// mu is never held during an API call.
	mu     sync.Mutex
	claims map[types.UID]Wanted
	// refused has the claims whose pods wait.
	refused  sets.Set[types.UID]
	asked    []inventory.Object
	followed map[inventory.Object]*followed
}

// followed is an object that is being read. Its access and content are the last that were known.
type followed struct {
	reading
	// changedAt is when the access last changed.
	changedAt time.Time
	stop      context.CancelFunc
	// tried is closed after the first reading.
	tried     chan struct{}
	markTried func()
}

// NewStore returns one that reads objects until ctx ends.
func NewStore(ctx context.Context, api kubernetes.Interface, config Config) *Store {
	return &Store{
		config: config, logger: klog.FromContext(ctx),
		claims: map[types.UID]Wanted{}, refused: sets.New[types.UID](), followed: map[inventory.Object]*followed{},
		follow: func(object inventory.Object, tell func(reading)) context.CancelFunc {
			ctx, stop := context.WithCancel(ctx)
			go follow(ctx, api, object, tell)
			return stop
		},
	}
}

func (s *Store) root() string { return filepath.Join(s.config.HostRoot, Dir) }

// TakeOver leaves the files of those claims as an earlier daemon has left them until it knows better, and removes all others.
func (s *Store) TakeOver(claims map[types.UID]Wanted) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims = claims
	s.followNeeded()
	entries, err := os.ReadDir(s.root())
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if _, isKnown := claims[types.UID(entry.Name())]; !isKnown {
			err = errors.Join(err, os.RemoveAll(filepath.Join(s.root(), entry.Name())))
		}
	}
	return err
}

// Prepare writes a claim's files, and keeps them up to date until Remove. Its error says why the pod must wait.
func (s *Store) Prepare(ctx context.Context, claim types.UID, wanted Wanted) error {
	if len(wanted.Mounts) == 0 {
		return nil
	}
	if err := s.makeRoot(); err != nil {
		return err
	}
	for _, tried := range s.add(claim, wanted) {
		select {
		case <-tried:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, isStillWanted := s.claims[claim]; !isStillWanted {
		return errors.New("the claim has been released")
	}
	for _, directory := range wanted.Mounts.Paths() {
		if err := s.prepareMount(claim, directory, wanted.objectAt(directory)); err != nil {
			s.refused.Insert(claim)
			return err
		}
	}
	s.refused.Delete(claim)
	return nil
}

func (s *Store) prepareMount(claim types.UID, directory string, object inventory.Object) error {
	switch last := s.followed[object]; last.access {
	case inventory.Readable:
		return s.write(claim, directory, last.content)
	case "":
		return last.err
	default:
		return fmt.Errorf("the pod waits for its mount %s, since %s", directory, last.access.WhyNot(object.MountSource))
	}
}

// makeRoot refuses a directory whose files would be on a disk.
func (s *Store) makeRoot() error {
	if err := errors.Join(os.MkdirAll(s.root(), 0o700), os.Chmod(s.root(), 0o700)); err != nil {
		return err
	}
	var stat unix.Statfs_t
	if err := unix.Statfs(s.root(), &stat); err != nil {
		return fmt.Errorf("finding the file system of %s: %w", Dir, err)
	}
	if stat.Type != unix.TMPFS_MAGIC {
		return fmt.Errorf("the pod gets no mounts, since %s is on a disk on this node; mount a tmpfs there, and then restart agent-devices", Dir)
	}
	return nil
}

// add returns a channel for each object, which is closed once that has been tried.
func (s *Store) add(claim types.UID, wanted Wanted) (tried []chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims[claim] = wanted
	s.followNeeded()
	for directory := range wanted.Mounts {
		tried = append(tried, s.followed[wanted.objectAt(directory)].tried)
	}
	return tried
}

// Remove deletes a claim's files.
func (s *Store) Remove(claim types.UID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, isKnown := s.claims[claim]; !isKnown {
		return nil
	}
	if err := os.RemoveAll(filepath.Join(s.root(), string(claim))); err != nil {
		return err
	}
	delete(s.claims, claim)
	s.refused.Delete(claim)
	s.followNeeded()
	return nil
}

// SetAsked has objects reported on that no pod of the node mounts.
func (s *Store) SetAsked(objects []inventory.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked = objects
	s.followNeeded()
}

// followNeeded starts and stops reading, so that only what is mounted or asked about is read.
func (s *Store) followNeeded() {
	needed := sets.New(s.asked...)
	for _, wanted := range s.claims {
		for directory := range wanted.Mounts {
			needed.Insert(wanted.objectAt(directory))
		}
	}
	for object, entry := range s.followed {
		if !needed.Has(object) {
			entry.stop()
			entry.markTried()
			delete(s.followed, object)
		}
	}
	for object := range needed {
		if s.followed[object] == nil {
			s.startFollowing(object)
		}
	}
	s.publish(false)
}

func (s *Store) startFollowing(object inventory.Object) {
	entry := &followed{tried: make(chan struct{})}
	entry.markTried = sync.OnceFunc(func() { close(entry.tried) })
	entry.stop = s.follow(object, func(next reading) { s.update(object, entry, next) })
	s.followed[object] = entry
}

// update keeps the files of an object that has been deleted, or cannot be reached, as a kubelet does. It empties those of one that may no longer be read.
func (s *Store) update(object inventory.Object, entry *followed, next reading) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.followed[object] != entry {
		return
	}
	defer entry.markTried()
	if next.err != nil {
		if entry.err == nil {
			s.logger.Error(next.err, "Leaving the files of a mount as they are")
		}
		entry.err = next.err
		return
	}
	hasChanged := entry.access != next.access
	entry.reading = next
	if hasChanged {
		entry.changedAt = s.config.Clock.Now()
	}
	keepsFiles := next.access == inventory.Missing || (next.access == inventory.Forbidden && s.config.Clock.Since(entry.changedAt) < refusalPatience)
	arrived := false
	for claim, wanted := range s.claims {
		for directory := range wanted.Mounts {
			if keepsFiles || wanted.objectAt(directory) != object {
				continue
			}
			arrived = arrived || (hasChanged && next.access == inventory.Readable && s.refused.Has(claim))
			if err := s.write(claim, directory, next.content); err != nil {
				s.logger.Error(err, "Cannot update a mount, and will try again", "claim", claim)
			}
		}
	}
	if hasChanged {
		s.logger.Info("Found out whether an object can be mounted", "namespace", object.Namespace, "object", object.String(), "access", next.access)
		s.publish(arrived)
	}
}

func (s *Store) write(claim types.UID, directory string, content keys) error {
	if err := s.makeRoot(); err != nil {
		return err
	}
	if err := writeDirectory(filepath.Join(s.config.HostRoot, HostDir(claim, directory)), content); err != nil {
		return fmt.Errorf("writing the files of mount %s: %w", directory, err)
	}
	return nil
}

func (s *Store) publish(arrived bool) {
	objects := map[string]inventory.Access{}
	for object, entry := range s.followed {
		if entry.access != "" {
			objects[object.Key()] = entry.access
		}
	}
	s.config.Publish(objects, arrived)
}
