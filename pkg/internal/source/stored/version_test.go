package stored

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
)

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestAVersionFitsALeaseOrSaysWhyNot(t *testing.T) {
	for name, tt := range map[string]struct {
		content []byte
		problem string
	}{
		"the largest that fits":       {noise(maxCompressedBytes - 100), ""},
		"too large after compression": {noise(maxCompressedBytes), TooLarge},
		"the largest file":            {make([]byte, maxContentBytes), ""},
		"larger than any file":        {make([]byte, maxContentBytes+1), TooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			version := NewVersion(strings.Repeat("o", 320), tt.content)
			version.LoadedAt = time.Now()
			version.Replaced = slices.Repeat([]string{version.Digest}, 20)
			if err := apivalidation.ValidateAnnotationsSize(map[string]string{"agent-scheduler.io/last-good": version.Encode()}); err != nil {
				t.Error(err)
			}
			content, err := Decode(version.Encode()).Content()
			if tt.problem == "" && (err != nil || !bytes.Equal(content, tt.content)) {
				t.Errorf("the content did not come back: %v", err)
			}
			if tt.problem != "" && (err == nil || !strings.Contains(err.Error(), tt.problem)) {
				t.Errorf("got error %v, want %q", err, tt.problem)
			}
		})
	}
}

func TestADamagedVersionHasNoContent(t *testing.T) {
	good := NewVersion("owner", []byte("content"))
	cut := good
	cut.Gzip = good.Gzip[:len(good.Gzip)-1]
	swapped := good
	swapped.Gzip = NewVersion("owner", []byte("other")).Gzip
	for _, text := range []string{"", "{", `{"gzip": "eA=="}`, cut.Encode(), swapped.Encode()} {
		if _, err := Decode(text).Content(); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s gives the error %v", text, err)
		}
	}
}
