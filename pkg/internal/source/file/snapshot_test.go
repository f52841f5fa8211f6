package file

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func (r *rig) storedContent() []byte {
	r.t.Helper()
	content, err := r.Snapshot().Encode()
	if err != nil {
		r.t.Fatal(err)
	}
	return content
}

// startOn replaces the rig's process by one that starts on a valid file.
func (r *rig) startOn(text string) *File {
	r.t.Helper()
	r.write(text)
	first := ReadFirst(r.path, "")
	if first.Err != nil {
		r.t.Fatal(first.Err)
	}
	r.Reloader = first.Accept()
	return first.File
}

// restartOn replaces the rig's process by one that finds an invalid file, and what the last one has stored.
func (r *rig) restartOn(text string) (*File, error) {
	r.t.Helper()
	lastGood, err := ParseStored(r.storedContent(), "")
	if err != nil {
		r.t.Fatal(err)
	}
	r.write(text)
	first := ReadFirst(r.path, "")
	reloader, err := first.FallBack(lastGood, first.Err)
	if err == nil {
		r.Reloader = reloader
	}
	return lastGood.File, err
}

func TestAStoredFileMeansWhatTheFileDid(t *testing.T) {
	texts := []string{
		withPool("agents: []"), withPool("agents:"), withArgs("tenants: [namespaces: [a]]"),
		withAgent(`params: {a: 1.10, b: NO, c: null, d: "<é>\u2028\t", e: "null", f: "~"}, tolerates: null, priority: -1`),
		withPool("update: {maxUnavailable: 10%, removalDelay: 0s}\ndefaults: &d {params: {a: b}}\nagents: [{<<: *d, name: a}]"),
		good + "  - {name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}\n- schedulerName: second\n" +
			"clientConnection: {qps: 1.5}\nleaderElection: {leaderElect: false}\nextenders: [{urlPrefix: 'https://a', httpTimeout: 1s, tlsConfig: {caData: eA==, keyFile: /k}}]\n",
	}
	examples, _ := filepath.Glob("../../../../manifests/examples/*/config.yaml")
	fixtures, _ := filepath.Glob("../../../../test/integration/testdata/upgrade/*/config.yaml")
	if len(examples) == 0 || len(fixtures) == 0 {
		t.Fatal("found no examples or no fixtures")
	}
	for _, path := range append(examples, fixtures...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	for _, text := range texts {
		r := newRig(t)
		original := r.startOn(text)
		content := r.storedContent()
		restored, err := r.restartOn("[")
		if err != nil {
			t.Fatalf("%v, for\n%s", err, text)
		}
		same(t, original.Roster.Hash, restored.Roster.Hash)
		same(t, stockDigest(original), stockDigest(restored))
		same(t, true, restored.Roster.Stored)
		same(t, string(content), string(r.storedContent()))
	}
}

func TestOnlyWhatASchedulerHasStartedWithIsStoredBesideTheRoster(t *testing.T) {
	r := newRig(t)
	r.write(good + "        - name: third\nparallelism: 3\n")
	r.pass(time.Second)
	content := string(r.storedContent())
	same(t, true, strings.Contains(content, "third"))
	same(t, false, strings.Contains(content, "parallelism"))
}

func TestCredentialsAreWithheldAndComeBackFromTheRejectedFile(t *testing.T) {
	for name, tt := range map[string]struct{ section, secret, lacks string }{
		"a key":           {"extenders: [{urlPrefix: 'https://a', tlsConfig: {keyData: c2VjcmV0}}]\n", "c2VjcmV0", "the credentials of extender https://a"},
		"a password":      {"extenders: [urlPrefix: 'https://b', urlPrefix: 'https://me:secret@a/x']\n", "secret", "the credentials of extender https://a/x"},
		"a query":         {"extenders: [urlPrefix: 'https://a?token=secret&path=']\n", "secret", "the credentials of extender https://a"},
		"a plugin's args": {"  - {name: Ours, args: {token: secret}}\n", "secret", "the args of plugin Ours"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			original := r.startOn(good + tt.section)
			same(t, false, strings.Contains(string(r.storedContent()), tt.secret))

			for _, lacking := range []string{"[", good + "colour: red\n"} {
				if _, err := r.restartOn(lacking); err == nil || !strings.Contains(err.Error(), tt.lacks) {
					t.Errorf("got error %v, want %q", err, tt.lacks)
				}
			}
			restored, err := r.restartOn(strings.Replace(good, "first", "Not_A_Name", 1) + tt.section)
			if err != nil {
				t.Fatal(err)
			}
			same(t, stockDigest(original), stockDigest(restored))
			same(t, false, strings.Contains(string(r.storedContent()), tt.secret))
		})
	}
}

func TestAfterAStartFromTheStoredVersionTheFileIsJudgedAsBefore(t *testing.T) {
	r := newRig(t)
	if _, err := r.restartOn(""); err != nil {
		t.Fatal(err)
	}
	same(t, true, r.Outcome().Rejected)
	same(t, 0, len(r.pass(time.Minute)))

	r.write(strings.TrimSuffix(good, "ond\n"))
	same(t, true, strings.Contains(r.pass(time.Minute)[0].Note, "half written"))
	r.write(strings.TrimSuffix(good, "        - name: second\n"))
	same(t, 0, len(r.pass(3*time.Second)))

	// The roster is the same, but is no longer a stored one.
	r.write(good)
	same(t, false, r.pass(time.Second)[0].Rejected)
	same(t, []int{2}, r.agents)
}

func TestAProcessOnAStoredVersionEndsOnceTheFileIsValidAndNeedsARestart(t *testing.T) {
	renamed := strings.Replace(good, "- pluginConfig:", "- schedulerName: other\n  pluginConfig:", 1)
	for name, tt := range map[string]struct {
		edits       []string
		check       error
		mustRestart bool
	}{
		"another schedulerName":        {edits: []string{renamed}, mustRestart: true},
		"a stock field":                {edits: []string{good + "parallelism: 3\n"}, mustRestart: true},
		"another roster":               {edits: []string{good + "        - name: third\n"}},
		"another leaseNamespace":       {edits: []string{renamed + "      leaseNamespace: other\n"}},
		"a file that would not start":  {edits: []string{renamed}, check: errors.New("no such plugin")},
		"after the file has been used": {edits: []string{good, renamed}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if _, err := r.restartOn("["); err != nil {
				t.Fatal(err)
			}
			r.Check = func(*File) error { return tt.check }
			for _, edit := range tt.edits {
				r.write(edit)
				same(t, 1, len(r.pass(time.Minute)))
			}
			same(t, tt.mustRestart, r.Outcome().MustRestart)
		})
	}
}

func TestAnOutdatedRosterCountsAsStoredUntilTheFileIsMended(t *testing.T) {
	r := newRig(t)
	var published []bool
	publish := func(next *roster.Roster) { published = append(published, next.Stored) }
	same(t, false, r.MarkOutdated(publish))
	r.write("[")
	r.pass(time.Minute)
	same(t, true, r.MarkOutdated(publish))
	same(t, false, r.MarkOutdated(publish))
	same(t, []bool{true}, published)
	same(t, true, strings.Contains(r.Outcome().Note, "may have had a later one"))

	r.write(good)
	r.pass(time.Minute)
	same(t, []int{2}, r.agents)
	same(t, false, r.Snapshot().inForce.Roster.Stored)
}
