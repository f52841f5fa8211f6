//go:build linux

package discover

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	recorded "agent-scheduler.io/agent-scheduler/test/sysfs"
)

var everything = Flags{Disks: true, Include: []string{"*/*"}, Kinds: []string{"lirc=/dev/lirc*"}}

func TestEveryLabelLeadsToTheSameHardwareAfterEveryBoot(t *testing.T) {
	b := newBoard(t, everything, recorded.AllFixtures...)
	want := b.offered()
	first := map[string]string{}
	for label, device := range b.scan().Labelled {
		first[label] = b.made.Roles[device.Nodes[0].Path]
	}
	check := func(seed uint64) {
		labelOf := map[Node]string{}
		for label, device := range b.scan().Labelled {
			if role := b.made.Roles[device.Nodes[0].Path]; role != first[label] {
				t.Fatalf("seed %d: %s leads to %q, and has led to %q", seed, label, role, first[label])
			}
			for _, node := range device.Nodes {
				if other, isTaken := labelOf[node.Number()]; isTaken {
					t.Fatalf("seed %d: %s is under %s and %s", seed, node.Path, label, other)
				}
				labelOf[node.Number()] = label
			}
		}
	}
	for seed := range uint64(12) {
		b.reboot(seed)
		check(seed)
		for _, i := range rand.New(rand.NewPCG(seed, 1)).Perm(len(b.made.Specs)) {
			b.made.Specs[i]()
			check(seed)
		}
		b.wantOffered(want...)
	}
}

// wronglyGiven is the start of each label of v0.2.0 that has to change.
var wronglyGiven = []string{
	"disk/naa.5000", "disk/naa.6000", "gpu/0000-04-00.0", "gpu/gpu.agent", "gpu/all", "gpu/card",
	"tty/R58M12ABCDE", "tty/port-1-3.0", "tty/tty.agent", "video/port-bcm2835-", "video/port-feb10000.codec",
}

// The file is what agent-devices list --disks -o json of v0.2.0 prints for all fixtures, probed in order.
func TestTheLabelsOfTheLastReleaseStayOrAreKeptForTheirHolders(t *testing.T) {
	data, err := os.ReadFile("testdata/v0.2.0.json")
	var given []struct {
		Label, Value string
		Paths        []string
	}
	b := newBoard(t, everything, recorded.AllFixtures...)
	b.must(err)
	b.must(json.Unmarshal(data, &given))
	memory, err := os.ReadFile("testdata/v0.2.0-memory.json")
	b.must(err)
	b.Write(memoryFile, string(memory))
	b.scanner = NewScanner(b.options)
	found := b.scan()
	for _, old := range given {
		device, isFound := found.Device(old.Label)
		if !isFound || device.Value != old.Value || !slices.Contains(old.Paths, device.Nodes[0].Path) {
			t.Errorf("%s was %s at %v, and is %s at %v", old.Label, old.Value, old.Paths, device.Value, device.Paths())
		}
		_, stays := found.Labelled[old.Label]
		isWrong := slices.ContainsFunc(wronglyGiven, func(start string) bool { return strings.HasPrefix(short(old.Label), start) })
		rostertest.Same(t, old.Label+" stays", stays, !isWrong)
		for label, other := range found.Labelled {
			shares := slices.ContainsFunc(other.Paths(), func(path string) bool { return slices.Contains(old.Paths, path) })
			if !stays && shares && !slices.Contains(found.Former[old.Label].Successors, label) {
				t.Errorf("%s could get a holder beside that of %s", label, old.Label)
			}
		}
	}
}
