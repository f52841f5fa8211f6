package status

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Alerts, scripts and stored Leases rely on these words. One may be added, and none may be changed.
const (
	pinnedEventReasons = `AgentAssigned AgentReleased AgentEvicted AgentFailedOver AgentClaimed AgentConflict AgentWaiting NodeLost WriteRefused
		RolloutBlocked RosterLoaded RosterRejected RosterNotStored ResourcesListed ResourcesUnavailable ResourceRejected`
	pinnedConditions = `Impostor AgentBlocked Orphaned EpochLowered HardwareLost NodeUnreachable NotEvicted EvictionRefused RolloutStuck
		NotScaled WriteRefused NoDNSName NoPlace NoPod NotBound Rejected WrongVolume`
	pinnedStatusReasons = `Ready Disabled NotPlaceable Progressing Unassigned Terminating NotReady Blocked Invalid NotGranted Shadowed NoPool`
	pinnedOtherCauses   = `MissingLabel ReservedTaint DeviceHeld Kept NodesOwnDevice Cordoned Tainted PodSelector Resources HostPort AntiAffinity
		PodAffinity Spread Volume ResourceClaim NoDaemon NoCDI Extender NodeDown VolumeOutOfReach AgentVolume PodTemplate Filter Unknown Outranked NoNodes
		TooFewReplicas TooFewPods NoPods PodsNotCreated WrongScheduler TwoPools Preempting Binding NotTried Unschedulable
		NotReady Terminating NodeGone Outdated Removed Replugged NotGranted OptionalDeviceMissing NoDeviceClaim Failover
		Stranded BetterPlace NodeChanged Disabled RosterUnreadable NotInStatus Invalid Shadowed NoPool Spare Gated BoundWithout PoolRemoved`
	pinnedChecks = `Installation Roster LastGood Kubernetes Version RBAC Leader Name Resources Status Pods Agents Replicas Strategy DNS Keys
		Devices Volumes Overrides Failover Conditions`
)

// stringLiteralsIn returns those of the product's code in some directories, which are given from pkg.
func stringLiteralsIn(t *testing.T, directories ...string) sets.Set[string] {
	t.Helper()
	literals := sets.New[string]()
	collect := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var tokens scanner.Scanner
		tokens.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
			if value, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				literals.Insert(value)
			}
		}
		return err
	}
	for _, directory := range directories {
		if err := filepath.WalkDir(filepath.Join("..", "..", "..", directory), collect); err != nil {
			t.Fatal(err)
		}
	}
	return literals
}

func TestNoPinnedWordHasGone(t *testing.T) {
	for _, test := range []struct {
		what, words string
		directories []string
	}{
		{"event reason", pinnedEventReasons, []string{"internal/audit", "internal/core/status"}},
		{"condition", pinnedConditions, []string{"internal/core/status"}},
		{"status reason", pinnedStatusReasons, []string{"apis", "internal/core/status", "internal/core/ledger"}},
		{"cause", pinnedOtherCauses, []string{"apis", "internal/core/status", "internal/core/room", "internal/core/disruption"}},
		{"check", pinnedChecks, []string{"internal/checks", "internal/core/status"}},
	} {
		if gone := sets.New(strings.Fields(test.words)...).Difference(stringLiteralsIn(t, test.directories...)); len(gone) > 0 {
			t.Errorf("there is no %s named %v", test.what, sets.List(gone))
		}
	}
}
