package privacy_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 300) }

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		"has 0 held by cam of pool video/media, and 1 by a of pool field": "has 0 held by an agent in another namespace, and 1 by a of pool field",
		"device gpu/0 on node a is held by pod video/agent-x.y. Wait":     "device gpu/0 on node a is held by a pod in another namespace. Wait",
		"pod plant/a claims device tty/A, which pod video/b holds":        "pod plant/a claims device tty/A, which a pod in another namespace holds",
		`whose owner is "video/media/cam/data". Delete the pod`:           "whose owner is in another namespace. Delete the pod",
		"is still bound to claim video/data-0":                            "is still bound to a claim in another namespace",
		"agent video/media/cam waits":                                     "an agent in another namespace waits",
		"reading Lease agent.video.media.cam: EOF":                        "reading Lease ...: EOF",
		`Get "https://api/api/v1/namespaces/video/pods/cam": EOF`:         `Get "https://api/api/v1/namespaces/...": EOF`,
		"pod plant-2/a": "a pod in another namespace",
	} {
		rostertest.Same(t, text, privacy.Redact("plant", text), want)
	}
}

func TestRedactLeavesWhatIsNoNameOfAnotherNamespace(t *testing.T) {
	for _, text := range []string{
		"0/3 nodes are available: pool field: a needs gpu/* and tty.example.com/A=ftdi, which no node has",
		"run `kubectl agents release field/a -n plant --force`",
		`Back-off pulling image "team/tools/agent:1"`,
		`agent field/a of pool plant/field has the owner "plant/field/a/data"`,
		"writing Lease agent.plant.field.a: pods/resize is forbidden",
		"the label agent.example.com/role",
	} {
		rostertest.Same(t, "the text", privacy.Redact("plant", text), text)
	}
}

// This ties Redact to the ways in which the other packages print a name.
func TestEveryFormOfANameIsRedactedForOthersAndKeptForItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`([a-z0-9][-a-z0-9]{0,5})?zq([-a-z0-9]{0,5}[a-z0-9])?`)
		pool := roster.PoolKey{Namespace: name.Draw(t, "namespace"), Name: name.Draw(t, "pool")}
		agent := pool.Agent(name.Draw(t, "agent"))
		pod := ledger.PodRef{Namespace: pool.Namespace, Name: name.Draw(t, "pod") + "." + name.Draw(t, "domain")}
		forms := rapid.SampledFrom([]string{
			agent.From(roster.PoolKey{Namespace: "plant"}), fmt.Sprint("agent ", agent), fmt.Sprint("pool ", pool), fmt.Sprint("AgentPool ", pool),
			fmt.Sprint("Pod ", pod), fmt.Sprintf("pod %q", pod), "Lease " + ledger.AgentLease(agent),
		})
		text := strings.Join(rapid.SliceOfN(forms, 1, 4).Draw(t, "forms"), rapid.SampledFrom([]string{", ", " and ", ". ", ": ", ") ("}).Draw(t, "separator"))
		if redacted := privacy.Redact("plant", text); strings.Contains(redacted, "zq") || privacy.Redact("plant", redacted) != redacted {
			t.Fatalf("%q became %q", text, redacted)
		}
		if kept := privacy.Redact(pool.Namespace, text); kept != text {
			t.Fatalf("in its own namespace %q became %q", text, kept)
		}
	})
}

func TestAReaderNamesOnlyWhatItMaySee(t *testing.T) {
	field := roster.PoolKey{Namespace: "plant", Name: "field"}
	neighbour := roster.PoolKey{Namespace: "plant", Name: "lab"}.Agent("b")
	stranger := roster.PoolKey{Namespace: "video", Name: "media"}.Agent("c")
	tenant := privacy.Reader{Pool: field}
	administrator := privacy.Reader{Pool: field, SeesAll: true}
	rostertest.SameLines(t, []string{tenant.Agent(field.Agent("a")), tenant.Agent(neighbour), tenant.Agent(stranger), administrator.Agent(stranger)},
		"a", "b of pool lab", "an agent in another namespace", "c of pool video/media")
}

func TestARedactedErrorKeepsItsCause(t *testing.T) {
	err := privacy.RedactError("plant", fmt.Errorf("reading pod video/cam: %w", io.EOF))
	rostertest.Same(t, "the text", err.Error(), "reading a pod in another namespace: EOF")
	rostertest.Same(t, "whether it is the cause", errors.Is(err, io.EOF), true)
	rostertest.Same(t, "no error", privacy.RedactError("plant", nil), nil)
}
