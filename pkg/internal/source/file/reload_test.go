package file

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const good = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: field
        namespace: plant
        podSelector: {matchLabels: {app: agent}}
        agents:
        - name: first
        - name: second
`

type rig struct {
	*Reloader
	t   *testing.T
	now time.Time
	// agents has the size of each roster that was published.
	agents []int
}

func newRig(t *testing.T) *rig {
	r := &rig{Reloader: &Reloader{path: filepath.Join(t.TempDir(), "config.yaml")}, t: t, now: time.Unix(1, 0)}
	r.write(good)
	first := ReadFirst(r.path, "")
	if first.Err != nil {
		t.Fatal(first.Err)
	}
	r.Reloader = first.Accept()
	return r
}

func (r *rig) write(content string) {
	if err := os.WriteFile(r.path, []byte(content), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) pass(d time.Duration) (entries []Outcome) {
	for end := r.now.Add(d); r.now.Before(end); r.now = r.now.Add(interval) {
		if entry := r.poll(r.now, func(loaded *roster.Roster) { r.agents = append(r.agents, len(loaded.Pools[0].Agents)) }); entry != nil {
			entries = append(entries, *entry)
		}
	}
	return entries
}

func TestEachChangeIsJudgedOnceWithinFiveSeconds(t *testing.T) {
	for _, tt := range []struct {
		name, content string
		rejected      bool
		note          string
		published     int
	}{
		{"an agent more", good + "        - name: third\n", false, "3 agent(s)", 1},
		{"the last agent fewer", strings.TrimSuffix(good, "        - name: second\n"), false, "1 agent(s)", 1},
		{"a comment", good + "# no change\n", false, "2 agent(s)", 0},
		{"a stock field", good + "parallelism: 3\n", false, "need a restart", 0},
		{"empty", "", true, "the file is empty", 0},
		{"cut in a name", strings.TrimSuffix(good, "ond\n"), true, "half written", 0},
		{"another scheduler", strings.Replace(good, "- pluginConfig:", "- schedulerName: other\n  pluginConfig:", 1), true, "changing schedulerName", 0},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := newRig(t)
			r.write(tt.content)
			got := r.pass(5 * time.Second)
			if len(got) != 1 || got[0].Rejected != tt.rejected || !strings.Contains(got[0].Note, tt.note) || len(r.agents) != tt.published {
				t.Errorf("recorded %+v and published %v", got, r.agents)
			}
			if later := r.pass(time.Minute); len(later) > 0 {
				t.Errorf("recorded again: %+v", later)
			}
		})
	}
}

func TestASlowWriterNeverPublishesAPartOfTheFile(t *testing.T) {
	r := newRig(t)
	for end := range len(good) + 1 {
		r.write(good[:end])
		r.pass(3 * time.Second)
	}
	if len(r.agents) > 0 {
		t.Errorf("published rosters of %v agents", r.agents)
	}
}

func TestAFileThatGoesAndComesBack(t *testing.T) {
	r := newRig(t)
	if err := os.Remove(r.path); err != nil {
		t.Fatal(err)
	}
	got := r.pass(time.Minute)
	r.write(good)
	got = append(got, r.pass(time.Minute)...)
	if len(got) != 2 || !got[0].Rejected || got[1].Rejected || len(r.agents) > 0 {
		t.Errorf("recorded %+v and published %v", got, r.agents)
	}
}

func TestARejectionWithACauseOutsideTheFileEndsWithThatCause(t *testing.T) {
	r := newRig(t)
	var cause error = ExternalError{Err: os.ErrNotExist}
	r.Check = func(*File) error { return cause }
	r.write(good + "        - name: third\nparallelism: 3\n")
	same(t, 1, len(r.pass(time.Minute)))
	cause = ExternalError{Err: os.ErrPermission}
	same(t, 1, len(r.pass(time.Minute)))
	cause = nil
	same(t, 1, len(r.pass(time.Minute)))
	same(t, []int{3}, r.agents)
}
