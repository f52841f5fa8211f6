package robustness

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// bug replaces a text in a copy of a file of pkg/internal. In the new text, ON is
// true if the process was started with this bug, so one build serves for all.
type bug struct {
	name           string
	want           error
	file, old, new string
}

var bugs = []bug{
	{
		"Binding without its precondition", invariant.ErrNoAssignment, "claim/claim.go",
		"err := c.api.CoreV1().Pods(a.Pod.Namespace).Bind(",
		"if ON { binding.ResourceVersion = \"\" }\nerr := c.api.CoreV1().Pods(a.Pod.Namespace).Bind(",
	},
	{
		"ticket overwritten without a void", invariant.ErrTwoHolders, "claim/swap.go",
		"case pod.ResourceVersion != old.Ticket:", "case ON || pod.ResourceVersion != old.Ticket:",
	},
	{
		"cache trusted to say free", invariant.ErrTwoHolders, "claim/swap.go",
		"HasEnded(old.Pod.UID); certain {", "HasEnded(old.Pod.UID); certain || (ON && !c.ledger.Placed(old.Pod.UID)) {",
	},
	{
		"device Lease skipped", invariant.ErrDeviceShared, "claim/claim.go",
		"range wanted.WithDevices() {", "range wanted.WithDevices() {\nif ON && claim.Device != \"\" { continue }",
	},
	{
		"epoch that does not grow", invariant.ErrEpoch, "claim/swap.go",
		"return max(last.Epoch+1,", "if ON && last.Epoch > 0 { return last.Epoch }\nreturn max(last.Epoch+1,",
	},
	{
		"bystander evicted", invariant.ErrNoCause, "core/disruption/drift.go",
		"case agent == nil:", "case agent == nil || (ON && len(p.out.Findings) == 1):",
	},
}

// plant returns the patched files by path.
func plant(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, b := range bugs {
		path := filepath.Join(cluster.Root(), "pkg", "internal", b.file)
		if files[path] == "" {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files[path] = string(data)
		}
		if n := strings.Count(files[path], b.old); n != 1 {
			t.Fatalf("bug %q no longer applies: %s has %q %d times, want once", b.name, b.file, b.old, n)
		}
		files[path] = strings.Replace(files[path], b.old, strings.ReplaceAll(b.new, "ON", `(planted == "`+b.name+`")`), 1)
		files[filepath.Join(filepath.Dir(path), "planted.go")] = "package " + filepath.Base(filepath.Dir(b.file)) + "\nimport \"os\"\nvar planted = os.Getenv(\"PLANTED_BUG\")\n"
	}
	return files
}

// buildPlanted builds through an overlay, so the checkout is not touched.
func buildPlanted(t *testing.T, files map[string]string) (program string) {
	t.Helper()
	save := func(data []byte) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for path, text := range files {
		overlay.Replace[path] = save([]byte(text))
	}
	data, err := json.Marshal(overlay)
	if err != nil {
		t.Fatal(err)
	}
	program = filepath.Join(t.TempDir(), "agent-scheduler")
	build := exec.CommandContext(t.Context(), "go", "build", "-overlay", save(data), "-ldflags", os.Getenv("PLANTED_LDFLAGS"), "-o", program, "./cmd/agent-scheduler")
	build.Dir = cluster.Root()
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building with the planted bugs: %v\n%s", err, output)
	}
	return program
}

func TestPlantedBugsAreCaught(t *testing.T) {
	files := plant(t)
	if !*planted {
		t.Skip("the patches apply; make robustness-bugs runs them")
	}
	program := buildPlanted(t, files)
	for _, b := range bugs {
		t.Run(b.name, func(t *testing.T) {
			r := start(t, plan{seed: *seed, assignments: 5000, faults: 5000, program: program, env: []string{"PLANTED_BUG=" + b.name}}, &tally{})
			deadline := time.Now().Add(patience)
			err := r.drive(func() bool { return r.fleet.Found(b.want) != nil || time.Now().After(deadline) })
			found := r.fleet.Found(b.want)
			if found == nil {
				t.Fatalf("seed %d: the checker did not say %q in %v\nthe run: %v\nthe checker: %v", *seed, b.want, r.tally, err, r.fleet.Err())
			}
			first, _, _ := strings.Cut(found.Error(), "\n")
			t.Logf("caught within %d assignments: %.160s", r.fleet.Assignments(), first)
		})
	}
}
