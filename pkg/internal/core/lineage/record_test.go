package lineage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func noneBeside(PoolID) bool { return false }

// recordOf returns what the Lease of field's x says if it was claimed among those pools, or after a move to the pool movedTo.
func recordOf(t *testing.T, pools, movedTo string) Record {
	t.Helper()
	if pools == "" {
		return Record{Agent: xOf("field")} // as v0.1.0 wrote it
	}
	record := NewRecord(rosterOf(t, pools), xOf(cmp.Or(movedTo, "field")))
	record.Agent = xOf("field")
	record.MovedTo = movedTo
	return record
}

func TestWhatAnAgentMayHaveBecome(t *testing.T) {
	for name, test := range map[string]struct {
		before, movedTo, after string
		// blocked is the pools whose agent waits for a pod with the record, and heirs those that claim its Lease.
		blocked, heirs string
	}{
		"a renamed pool's":                            {before: "field east", after: "yard east", blocked: "yard", heirs: "yard"},
		"another pool's":                              {before: "field east", after: "field east empty, yard west", blocked: "yard", heirs: "yard"},
		"another pool's, while it is disabled":        {before: "field east", after: "field east disabled, yard west", blocked: "yard", heirs: "yard"},
		"not one that was beside it":                  {before: "field east, yard west", after: "yard west"},
		"nor if that pool is renamed":                 {before: "field east, yard west", after: "lab west"},
		"nor if its selector is edited":               {before: "field east, yard west", after: "yard north"},
		"one whose name came before the old one went": {before: "field east, yard east", after: "yard east", blocked: "yard", heirs: "yard"},
		"its own, of two renamed pools":               {before: "field east, yard west", after: "bench east, lab west", blocked: "bench", heirs: "bench"},
		"the one with its selector, of two new pools": {before: "field east", after: "lab west, yard east", blocked: "lab yard", heirs: "yard"},
		"either, if neither has its selector":         {before: "field east", after: "lab west, yard north", blocked: "lab yard", heirs: "lab yard"},
		"either, if it has no selector":               {after: "lab west, yard east", blocked: "lab yard", heirs: "lab yard"},
		"the one that it is known to have moved to":   {before: "yard east", movedTo: "yard", after: "lab north, yard west", blocked: "lab yard", heirs: "yard"},
		"that one, after its pool has been renamed":   {before: "yard east", movedTo: "yard", after: "lab east, yard west", blocked: "lab yard", heirs: "lab"},
		"that one, while it keeps its selector":       {before: "yard east", movedTo: "yard", after: "lab east, yard east", blocked: "lab yard", heirs: "yard"},
	} {
		t.Run(name, func(t *testing.T) {
			record := recordOf(t, test.before, test.movedTo)
			r := rosterOf(t, test.after)
			var blocked, heirs []string
			for heir := range PossibleHeirs(r, record.Agent, record.WasBeside) {
				blocked = append(blocked, heir.Pool.Name)
			}
			for _, pool := range Namesakes(r, record.Agent) {
				if record.MayHaveBecome(r, xOf(pool), noneBeside) {
					heirs = append(heirs, pool)
				}
			}
			rostertest.SameLines(t, blocked, strings.Fields(test.blocked)...)
			rostertest.SameLines(t, heirs, strings.Fields(test.heirs)...)
		})
	}
}

func TestAnAgentThatIsStillEnabledHasNoHeir(t *testing.T) {
	heirs := slices.Collect(PossibleHeirs(rosterOf(t, "field east, yard west"), xOf("field"), noneBeside))
	rostertest.Same(t, "heirs", len(heirs), 0)
}

func TestAnotherRecordCanShowTwoAgentsSideBySide(t *testing.T) {
	isYard := func(pool PoolID) bool { return pool.Name == "yard" }
	rostertest.Same(t, "may have become", recordOf(t, "", "").MayHaveBecome(rosterOf(t, "yard west"), xOf("yard"), isYard), false)
}

func TestWhenALeaseIsOutgrown(t *testing.T) {
	for name, test := range map[string]struct {
		before, movedTo, after string
		want                   bool
	}{
		"not if nothing has changed":                         {before: "field east", after: "field east"},
		"not if the selector is edited":                      {before: "field east", after: "field west"},
		"not while no pool has the name":                     {before: "field east", after: "yard east"},
		"not while the new pool of the name lacks the agent": {before: "field east", after: "field west empty, yard east"},
		"not if it has no selector to go by":                 {after: "field west, yard east"},
		"if a new pool takes the old name":                   {before: "field east", after: "field west, yard east", want: true},
		"even if the agent is disabled":                      {before: "field east", after: "field west, yard east disabled", want: true},
		"if a namesake's pool takes the name":                {before: "field east, yard west", after: "field west", want: true},
		"if the pool that it left declares the name again":   {before: "yard west", movedTo: "yard", after: "field east, yard west", want: true},
		"not if it moves back":                               {before: "yard west", movedTo: "yard", after: "field east"},
		"not by the namesakes of its new pool":               {before: "yard west, lab east", movedTo: "yard", after: "field east"},
	} {
		t.Run(name, func(t *testing.T) {
			rostertest.Same(t, "outgrown", recordOf(t, test.before, test.movedTo).IsOutgrown(rosterOf(t, test.after)), test.want)
		})
	}
}

func TestARunningHoldersRecordFollowsItsNamesakes(t *testing.T) {
	for after, want := range map[string]struct {
		beside string
		isSame bool
	}{
		"field east, yard west":  {"yard", true},
		"field east, yard north": {"yard", false},
		"field east, yard east":  {"yard", false},
		"field east, lab west":   {"lab", false},
		"field east":             {"", false},
		"lab north":              {"yard", true},
	} {
		record := recordOf(t, "field east, yard west", "")
		refreshed := record.Refreshed(rosterOf(t, after))
		rostertest.Same(t, after, strings.Join(refreshed.Beside, " "), want.beside)
		rostertest.Same(t, after+": selectors", len(refreshed.BesideSelectors), len(refreshed.Beside))
		rostertest.Same(t, after+": is the same", refreshed.HasSameNamesakes(record), want.isSame)
	}
}

func TestWhetherAnAgentHasMoved(t *testing.T) {
	beside := recordOf(t, "field east, yard west", "")
	rostertest.Same(t, "to a namesake's pool", recordOf(t, "yard west", "yard").HasMovedBeside(beside), true)
	rostertest.Same(t, "to a third pool", recordOf(t, "lab west", "lab").HasMovedBeside(beside), false)
}

func TestOnlyAnAgentsOwnVolumesGoWithIt(t *testing.T) {
	former := map[string]string{"data": "own", "logs": "namesakes", "cache": ""}
	carried := CarriedVolumes(former, map[string]string{"data": "own", "logs": "other"})
	rostertest.Same(t, "carried", fmt.Sprint(carried), "map[cache: data:own]")
	rostertest.Same(t, "volumes left in the former Lease", len(former), 3)
}
