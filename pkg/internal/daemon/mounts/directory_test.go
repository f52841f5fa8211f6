//go:build linux

package mounts

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestADirectoryHasJustTheLastContentWhateverWasLeftThere(t *testing.T) {
	anyContent := rapid.MapOf(rapid.SampledFrom([]string{"a", "tls.crt", ".hidden", "data"}), rapid.SliceOfN(rapid.Byte(), 0, 2))
	rapid.Check(t, func(rt *rapid.T) {
		dir := filepath.Join(t.TempDir(), "mount")
		for _, content := range rapid.SliceOfN(anyContent, 1, 4).Draw(rt, "versions") {
			// A daemon that was killed in a write leaves these.
			if rapid.Bool().Draw(rt, "cut short") {
				_ = os.MkdirAll(filepath.Join(dir, "..unfinished"), dirMode)
				_ = os.Symlink("..unfinished", filepath.Join(dir, nextLink))
			}
			if err := writeDirectory(dir, content); err != nil {
				rt.Fatal(err)
			}
			files, hidden := filesIn(rt, dir)
			if diff := cmp.Diff(content, files, cmpopts.EquateEmpty()); diff != "" || hidden != 2 {
				rt.Fatalf("it has %d entries of its own, want 2, and the files (-want +got):\n%s", hidden, diff)
			}
		}
	})
}

func filesIn(t *rapid.T, dir string) (files map[string][]byte, hidden int) {
	entries, err := os.ReadDir(dir)
	files = map[string][]byte{}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "..") {
			hidden++
		} else if err == nil {
			files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name()))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return files, hidden
}

func TestAKeyCannotLeaveItsDirectory(t *testing.T) {
	for _, key := range []string{"../x", "..data", "a/b", ""} {
		if err := writeDirectory(t.TempDir(), keys{key: []byte("value")}); err == nil || strings.Contains(err.Error(), "value") {
			t.Errorf("%q: got %v", key, err)
		}
	}
}
