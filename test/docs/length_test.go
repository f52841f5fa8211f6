package docs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// wordLimit keeps the users' pages short enough to be read. Words are counted as wc -w counts them.
const wordLimit = 20000

// uncounted has the contributors' pages, the generated reference and the changelog. Any other page is for users.
var uncounted = []string{
	"architecture.md", "building.md", "contributing.md", "e2e.md", "how-it-works.md", "performance.md", "robustness.md",
	"resource-reference.md", "changelog.md",
}

func TestTheUsersPagesStayWithinTheWordLimit(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	total := 0
	for _, page := range append(pages, "../../README.md") {
		if slices.Contains(uncounted, filepath.Base(page)) {
			continue
		}
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		words := len(strings.Fields(string(text)))
		t.Logf("%5d %s", words, filepath.Base(page))
		total += words
	}
	if total > wordLimit {
		t.Errorf("the users' pages have %d words, and may have %d; say each thing in one place, and keep internals in how-it-works.md", total, wordLimit)
	}
}
