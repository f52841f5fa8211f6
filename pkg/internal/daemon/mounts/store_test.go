//go:build linux

package mounts

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func TestOnlyARefusalThatLastsEmptiesAMount(t *testing.T) {
	root, err := os.MkdirTemp("/dev/shm", "mounts")
	if err != nil {
		t.Skip("there is no file system in memory:", err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(root) })
	clock := clocktesting.NewFakePassiveClock(time.Unix(0, 0))
	s := NewStore(t.Context(), nil, Config{HostRoot: root, Clock: clock, Publish: func(map[string]inventory.Access, bool) {}})
	var tell func(reading)
	s.follow = func(_ inventory.Object, to func(reading)) context.CancelFunc {
		tell = to
		return func() {}
	}
	s.add("claim", Wanted{Namespace: "plant", Mounts: roster.Mounts{"/run/tls": {Secret: "tls"}}})

	readable := func(value string) reading {
		return reading{access: inventory.Readable, content: keys{"key": []byte(value)}}
	}
	forbidden := reading{access: inventory.Forbidden}
	for i, step := range []struct {
		after time.Duration
		next  reading
		want  string
	}{
		{0, readable("one"), "one"},
		{time.Hour, reading{err: errors.New("no route")}, "one"},
		{time.Hour, reading{access: inventory.Missing}, "one"},
		{time.Hour, forbidden, "one"},
		{retryAfter, forbidden, "one"},
		{retryAfter, readable("two"), "two"},
		{time.Hour, forbidden, "two"},
		{refusalPatience, forbidden, ""},
		{0, readable("two"), "two"},
	} {
		clock.SetTime(clock.Now().Add(step.after))
		tell(step.next)
		if got, _ := os.ReadFile(filepath.Join(root, HostDir("claim", "/run/tls"), "key")); string(got) != step.want {
			t.Errorf("step %d: the file has %q, want %q", i, got, step.want)
		}
	}
}
