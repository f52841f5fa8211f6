package volumes

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"slices"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/planted"
)

var plant = flag.Bool("planted", false, "build the test of namesakes with planted bugs, and check that each is caught")

func bug(name, file, old, patched string, want ...error) planted.Bug {
	return planted.Bug{Name: name, Want: want, Patches: []planted.Patch{{File: "core/" + file, Old: old, New: patched}}}
}

var bugs = []planted.Bug{
	bug("the first of two disks is taken", "volumes/resolve.go", "len(candidates[c]) > 1 ||", "(len(candidates[c]) > 1 && !ON) ||", errAnothersDisk, errEmptyDisk, errWrongAdvice),
	bug("a pool is known by its name alone", "volumes/resolve.go", `(d.lineage.Selector == "" || hasSelector(c, d))`, `(ON || d.lineage.Selector == "" || hasSelector(c, d))`, errAnothersDisk, errEmptyDisk),
	bug("a disabled agent's disk stays behind", "volumes/resolve.go", "if c.disk != nil && !c.enabled &&", "if !ON && c.disk != nil && !c.enabled &&", errEmptyDisk),
	bug("namesakes are not remembered", "lineage/volume.go", "	isEnabled := own != nil", "if ON { return nil }\n	isEnabled := own != nil", errAnothersDisk),
	bug("a retired disk counts as much as a current one", "volumes/remarks.go", "known.Retired = true", "known.Retired = !ON", errAnothersDisk, errNeedlessWait),
	bug("a volume is dropped with the pool's line", "volumes/finder.go", "if isPodsOwn &&", "if !ON && isPodsOwn &&", errEmptyDisk),
}

func TestPlantedBugsAreCaught(t *testing.T) {
	overlay := planted.Overlay(t, bugs...)
	if !*plant {
		t.Skip("the patches apply; make volume-bugs runs them")
	}
	program := planted.Build(t, "./pkg/internal/controller/volumes", "test", "-c", "-vet=off", "-overlay", overlay)
	for _, b := range bugs {
		t.Run(b.Name, func(t *testing.T) {
			run := exec.CommandContext(t.Context(), program, "-test.run", "NamesakesKeepTheirDisks", "-rapid.shrinktime=0s")
			run.Env = append(os.Environ(), b.Env())
			output, _ := run.CombinedOutput() // it is meant to fail
			i := slices.IndexFunc(b.Want, func(want error) bool { return bytes.Contains(output, []byte(want.Error())) })
			if i < 0 {
				t.Fatalf("the test did not say %q:\n%s", b.Want, output)
			}
			t.Logf("caught: %v", b.Want[i])
		})
	}
}
