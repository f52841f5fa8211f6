// Package planted puts bugs into copies of the source, to show that a test catches them. The go
// command reads the copies through an overlay, so the checkout is not touched.
package planted

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// Bug is a change to the source, and the errors of which a test must give one.
type Bug struct {
	Name    string
	Want    []error
	Patches []Patch
}

// Patch replaces a text that a file of pkg/internal has once. In the new text, ON is
// true if the process was started with this bug, so one build serves for all.
type Patch struct{ File, Old, New string }

// Env switches the bug on in a process.
func (b Bug) Env() string { return "PLANTED_BUG=" + b.Name }

// Caught returns the one of the bug's errors that err has, or nil.
func (b Bug) Caught(err error) error {
	if i := slices.IndexFunc(b.Want, func(want error) bool { return errors.Is(err, want) }); i >= 0 {
		return b.Want[i]
	}
	return nil
}

// Overlay returns the file for go build -overlay. It fails the test if a patch no longer applies.
func Overlay(t *testing.T, bugs ...Bug) string {
	t.Helper()
	files := map[string]string{}
	for _, b := range bugs {
		for _, p := range b.Patches {
			path := filepath.Join(cluster.Root(), "pkg", "internal", p.File)
			if files[path] == "" {
				data, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				files[path] = string(data)
			}
			if n := strings.Count(files[path], p.Old); n != 1 {
				t.Fatalf("bug %q no longer applies: %s has %q %d times, want once", b.Name, p.File, p.Old, n)
			}
			files[path] = strings.Replace(files[path], p.Old, strings.ReplaceAll(p.New, "ON", `(planted == "`+b.Name+`")`), 1)
			files[filepath.Join(filepath.Dir(path), "planted.go")] = "package " + filepath.Base(filepath.Dir(path)) + "\nimport \"os\"\nvar planted = os.Getenv(\"PLANTED_BUG\")\n"
		}
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for path, text := range files {
		overlay.Replace[path] = save(t, []byte(text))
	}
	data, err := json.Marshal(overlay)
	if err != nil {
		t.Fatal(err)
	}
	return save(t, data)
}

func save(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Build runs go build or go test -c with those arguments on a package, and returns the program.
func Build(t *testing.T, pkg string, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(pkg))
	build := exec.CommandContext(t.Context(), "go", slices.Concat(args, []string{"-o", program, pkg})...)
	build.Dir = cluster.Root()
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building with the planted bugs: %v\n%s", err, output)
	}
	return program
}
