//go:build linux

package discover

import (
	"errors"
	"fmt"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestABusKeepsTheNumberThatItFirstHad(t *testing.T) {
	a := func(number int) usbBus { return usbBus{Controller: "a", Model: "intel", Number: number} }
	b := func(number int) usbBus { return usbBus{Controller: "b", Model: "renesas", Number: number} }
	moved := usbBus{Controller: "c", Model: "renesas", Number: 2}
	for name, test := range map[string]struct {
		boots [][]usbBus
		want  string
	}{
		"they trade":                      {[][]usbBus{{a(1), b(2)}, {b(1), a(2)}}, "map[1:2 2:1]"},
		"one is late":                     {[][]usbBus{{a(1), b(2)}, {b(1)}}, "map[1:2]"},
		"a new one comes first":           {[][]usbBus{{a(1)}, {b(1), a(2)}}, "map[1:2 2:1]"},
		"and the old one is late":         {[][]usbBus{{a(1)}, {b(1)}}, "map[1:2]"},
		"two that are alike have shifted": {[][]usbBus{{b(1), moved}, {{Controller: "c", Model: "renesas", Number: 1}, {Controller: "d", Model: "renesas", Number: 2}}}, "map[1:1 2:2]"},
		"one like it is added in front":   {[][]usbBus{{b(1)}, {{Controller: "c", Model: "renesas", Number: 1}, b(2)}}, "map[1:2 2:1]"},
		"a PCI address has shifted":       {[][]usbBus{{a(1), b(2)}, {a(1), moved}, {a(1), moved}}, "map[1:1 2:2]"},
	} {
		var past history
		var got map[string]string
		for _, buses := range test.boots {
			got = past.numberBuses(buses)
		}
		rostertest.Same(t, name, fmt.Sprint(got), test.want)
	}
}

func TestOnlyADirectoryOfTheNodeIsMeasured(t *testing.T) {
	const mounts = `1 0 0:1 / / rw - overlay overlay rw
2 1 8:1 /srv /filesystems/srv ro - ext4 /dev/sda1 rw
3 1 8:1 /my\040data /filesystems/my\040data ro - ext4 /dev/sda1 rw
4 1 8:16 / /filesystems/pool ro - xfs /dev/sdb rw
`
	for _, test := range []struct {
		dir     string
		isEmpty bool
		want    error
	}{
		{"/srv/media", true, nil},
		{"/pool", true, nil},
		{"/my data", false, nil},
		{"/my data", true, errMadeForUs},
		{"", false, errNotMounted},
	} {
		if err := checkIsTheNodes("/filesystems", "/filesystems"+test.dir, mounts, test.isEmpty); !errors.Is(err, test.want) {
			t.Errorf("%q: got %v, want %v", test.dir, err, test.want)
		}
	}
}
