package status

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// Alerts, scripts and stored Leases rely on these words. One may be added, and none may be changed.
const (
	pinnedEventReasons = `AgentAssigned AgentReleased AgentEvicted AgentFailedOver AgentClaimed AgentConflict AgentWaiting NodeLost WriteRefused
		RolloutBlocked RosterLoaded RosterRejected RosterNotStored ResourcesListed ResourcesUnavailable ResourceRejected VolumeProblem`
	pinnedConditions = `Impostor AgentBlocked Orphaned EpochLowered HardwareLost NodeUnreachable NotEvicted EvictionRefused RolloutStuck
		NotScaled ReplicaKept WriteRefused NoDNSName NoService NoPlace NoPod NotBound Rejected WrongVolume ClaimFailed VolumeMayStartEmpty VolumeDiffers NotGenerated`
	pinnedStatusReasons = `Ready Disabled NotPlaceable Progressing Unassigned Terminating NotReady Blocked Invalid NotGranted Shadowed NoPool`
	pinnedOtherCauses   = `MissingLabel ReservedTaint DeviceHeld Kept NodesOwnDevice Cordoned Tainted PodSelector Resources HostPort AntiAffinity
		PodAffinity Spread Volume ResourceClaim NoDaemon NoCDI Extender NodeDown VolumeOutOfReach AgentVolume PodTemplate Filter Unknown Outranked NoNodes
		TooFewReplicas TooFewPods NoPods PodsNotCreated WrongScheduler TwoPools Preempting Binding NotTried Unschedulable
		NotReady Terminating NodeGone Outdated Removed Replugged NotGranted OptionalDeviceMissing NoDeviceClaim NoDevicePath SameDevice Failover
		Stranded BetterPlace NodeChanged Disabled RosterUnreadable NotInStatus Invalid Shadowed NoPool Spare Gated BoundWithout PoolRemoved
		VolumeNodeGone VolumeAttached StartsEmpty Absent Borrowed NoMount`
	pinnedChecks = `Installation Roster LastGood Kubernetes Version RBAC Leader Name Resources Status Pods Agents Replicas Strategy DNS Keys
		Devices Volumes Overrides Failover Conditions Discovery Mounts Template`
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

func TestTheTableHasExactlyThePinnedCauses(t *testing.T) {
	var causes, conditions []string
	for _, row := range Table {
		causes = append(causes, string(row.Cause))
	}
	for _, cause := range ConditionCauses() {
		conditions = append(conditions, string(cause))
	}
	rostertest.SameLines(t, slices.Sorted(slices.Values(causes)), slices.Sorted(slices.Values(strings.Fields(pinnedConditions+" "+pinnedOtherCauses)))...)
	rostertest.SameLines(t, slices.Sorted(slices.Values(conditions)), slices.Sorted(slices.Values(strings.Fields(pinnedConditions)))...)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.FromSlash(path))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryCauseOfANodeIsInTheTable(t *testing.T) {
	kinds := regexp.MustCompile(`CauseKind = "(\w+)"`).FindAllStringSubmatch(readFile(t, "../room/cause.go"), -1)
	if len(kinds) == 0 {
		t.Fatal("found no kinds of cause in package room")
	}
	for _, kind := range kinds {
		rostertest.Same(t, "the condition for "+kind[1], Cause(kind[1]).Row().Condition, NoPlace)
	}
}

func TestTheManualAgreesWithTheTable(t *testing.T) {
	const docs = "../../../../docs/"
	troubleshooting := readFile(t, docs+"troubleshooting.md")
	commands := readFile(t, docs+"cli.md") + readFile(t, docs+"resources.md")
	for _, row := range Table {
		rostertest.Same(t, "the event for "+string(row.Cause), row.Event, row.Condition.Row().Event)
		if row.Condition == row.Cause && !strings.Contains(troubleshooting, "| `"+string(row.Cause)+"` | `"+string(row.Event)+"` |") {
			t.Errorf("troubleshooting.md lacks the condition %s with the event %s", row.Cause, row.Event)
		}
		if row.Condition != row.Cause && !strings.Contains(commands, "`"+string(row.Cause)+"`") {
			t.Errorf("the manual does not name the cause %s", row.Cause)
		}
	}
}
