// Package seeded makes property tests repeatable.
package seeded

import (
	"flag"
	"os"
	"strconv"
	"testing"

	_ "pgregory.net/rapid" // its flags
)

// Main runs a package's tests with a fixed seed and that many checks of each
// property. Pass -rapid.seed=0 for a new seed, and -rapid.checks for more checks.
func Main(m *testing.M, checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}
