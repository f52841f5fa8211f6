package roster

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 100) }

func TestGlobAgreesWithRegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`[ab.*]{0,6}`).Draw(t, "pattern")
		re := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$")
		for _, text := range rapid.SliceOfN(rapid.StringMatching(`[ab./]{0,6}`), 30, 30).Draw(t, "texts") {
			if want := re.MatchString(text); glob(pattern, text) != want {
				t.Fatalf("%q matches %q: want %v", pattern, text, want)
			}
		}
	})
}
