//go:build linux

package daemon

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

func TestWhoseDataADiskHas(t *testing.T) {
	for scans, wantAgents := range map[string]bool{
		"blank":                       false,
		"data":                        false,
		"data held":                   false,
		"blank, data":                 false,
		"blank, data, data held":      false,
		"blank held, data held, data": true,
		"blank, data held, data":      true,
		"blank held, restart, data held, restart": true,
		"blank held, data, absent, data":          true,
		"blank held, blank, data":                 false,
		"blank held, data, restart, blank, data":  false,
	} {
		var history diskHistory
		var reported []string
		for scan := range strings.SplitSeq(scans, ", ") {
			if scan == "restart" {
				history = diskHistory{}
				continue
			}
			found := discover.Found{Labelled: map[string]discover.Device{}}
			if scan != "absent" {
				found.Labelled["disk"] = discover.Device{IsBlankDisk: strings.HasPrefix(scan, "blank")}
			}
			prepared := sets.New[string]()
			if strings.HasSuffix(scan, "held") {
				prepared.Insert("disk")
			}
			history.addScan(found, prepared)
			reported = history.update(reported)
		}
		if got := slices.Contains(reported, "disk"); got != wantAgents {
			t.Errorf("after %s: it is an agent's: got %t, want %t", scans, got, wantAgents)
		}
	}
}
