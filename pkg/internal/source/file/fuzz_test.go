package file

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strconv"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxAllocated is for all that one small input allocates, freed or not. The fuzzer itself fails an input that hangs.
const maxAllocated = 500 << 20

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// hasRaceDetector reports whether sync.Pool drops buffers at random, so that what is allocated says nothing of the parser.
func hasRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// parseSoundly returns the roster in data, or nil if it is refused with a cause.
func parseSoundly(t *testing.T, data []byte) *roster.Roster {
	before := allocated()
	file, err := Parse("fuzz", data, "")
	if used := allocated() - before; used > maxAllocated && !hasRaceDetector() {
		t.Fatalf("%d bytes of input allocated %d", len(data), used)
	}
	if err != nil {
		if refusal, ok := errors.AsType[*Error](err); !ok || len(refusal.Problems) == 0 || refusal.Problems[0].Message == "" {
			t.Fatalf("refused without a cause: %#v", err)
		}
		return nil
	}
	total := 0
	for _, pool := range file.Roster.Pools {
		for _, agent := range pool.Agents {
			total++
			if pool.Find(agent.Name) != agent {
				t.Fatalf("%s is in the pool twice", agent.Name)
			}
		}
		// The agents of a range differ only in their index, which is longest in the last.
		for _, agent := range slices.Concat(pool.Agents[max(0, len(pool.Agents)-5):], pool.Agents[:min(5, len(pool.Agents))]) {
			if len(validation.IsDNS1123Label(agent.Name)) > 0 || len(agent.Revision()) != 16 {
				t.Fatalf("accepted %q with revision %q", agent.Name, agent.Revision())
			}
		}
	}
	if total > compile.MaxAgents {
		t.Fatalf("accepted %d agents", total)
	}
	return file.Roster
}

func FuzzParse(f *testing.F) {
	examples, _ := filepath.Glob("../../../../manifests/examples/*/config.yaml")
	if len(examples) == 0 {
		f.Fatal("found no examples")
	}
	for _, path := range examples {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte(mergeChain(3)))
	f.Add([]byte(withAgent("nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [matchExpressions: [{key: k, operator: In, values: ['${name}']}]]}}")))
	f.Add([]byte(withPool("update: {maxUnavailable: 10%}\nhardwareLostAfter: 2m\ndns: {enabled: false}\ndefaults: &d {params: {a: ~}}\nagents: [{<<: *d, name: \"a\"}]")))
	f.Add([]byte(`{"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration", "profiles": [{"pluginConfig": [{"name": "AgentIdentity",
	"args": {"pools": [{"name": "p", "namespace": "n", "podSelector": {"matchLabels": {"a": "b"}}, "agents": [{"name": "a", "params": {"p": "\ud83d\ude00\/"}}]}]}}]}]}`))
	f.Add([]byte("\xff\xfea\x00:\x00 \x00b\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if first := parseSoundly(t, data); first != nil {
			same(t, first.Hash, mustParse(t, string(data)).Hash)
		}
	})
}

func FuzzRange(f *testing.F) {
	f.Add("agent{1..8}", "${index}")
	f.Add("cam-{08..12}-b", "$${name} ${name}")
	f.Add("a{999999999999999998..999999999999999999}", "${")
	f.Add("{0..0}", "")
	f.Fuzz(func(t *testing.T, name, param string) {
		r := parseSoundly(t, []byte(withPool("agents: [{name: "+strconv.Quote(name)+", params: {p: "+strconv.Quote(param)+"}}]")))
		if r == nil {
			return
		}
		want := 1
		if m := regexp.MustCompile(`\{(\d+)\.\.(\d+)\}`).FindStringSubmatch(name); m != nil {
			first, _ := strconv.Atoi(m[1])
			last, _ := strconv.Atoi(m[2])
			want = last - first + 1
		}
		same(t, want, len(r.Pools[0].Agents))
	})
}
