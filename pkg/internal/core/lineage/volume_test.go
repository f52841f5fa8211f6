package lineage

import (
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAVolumesLineageIsStoredUnderTheseKeys(t *testing.T) {
	const stored = `{"owner":"plant/field/x/data","selector":"s","scheduler":"agents",` +
		`"beside":[{"pool":"yard","selector":"t","lapsed":true}],"retired":true,"takenFrom":"lab"}`
	rostertest.Same(t, "what is written again", ParseVolume(stored).String(), stored)
	rostertest.Same(t, "one that cannot be read", ParseVolume(`{"owner":"a","beside":1}`).String(), `{"owner":""}`)
}

func TestAVolumeFollowsItsNamesakes(t *testing.T) {
	// The volume is field's, and yard was beside it.
	for name, test := range map[string]struct {
		after, want          string
		namesakeMayHaveMoved bool
	}{
		"unchanged":                             {"field east, yard west", "yard", false},
		"renamed":                               {"field east, lab west", "lab", false},
		"with another selector":                 {"field east, yard north", "yard", false},
		"joined by another":                     {"field east, lab north, yard west", "lab yard", false},
		"not joined by its own pool's new name": {"field east, lab east, yard west", "yard", false},
		"disabled":                              {"field east, yard west disabled", "yard:lapsed", true},
		"removed while the volume's agent runs": {"field east", "", false},
		"removed while the volume's agent is disabled": {"field east disabled", ":lapsed", true},
		"known by its selector before its name":        {"lab west, yard north", "lab", false},
	} {
		t.Run(name, func(t *testing.T) {
			r := rosterOf(t, test.after)
			declaring := PoolsDeclaring(r, "plant", "x")
			volume := recordOf(t, "field east, yard west", "").ForVolume()
			volume.Beside = FollowNamesakes(volume.Beside, "x", r.Pool(xOf("field").Pool), declaring)
			var got []string
			for _, namesake := range volume.Beside {
				got = append(got, namesake.Pool+map[bool]string{true: ":lapsed"}[namesake.Lapsed])
				if pool := r.Pool(xOf(namesake.Pool).Pool); pool != nil {
					rostertest.Same(t, "was ever beside", volume.WasEverBeside(pool, declaring), true)
					rostertest.Same(t, "is still beside", volume.IsStillBeside(pool, declaring), !namesake.Lapsed)
				}
			}
			rostertest.SameLines(t, got, strings.Fields(test.want)...)
			rostertest.Same(t, "a namesake may have moved", volume.MayHaveMovedNamesake("x", declaring), test.namesakeMayHaveMoved)
		})
	}
}

func TestTheLeaseOfAFormerPoolTellsNothingOfAVolume(t *testing.T) {
	rostertest.Same(t, "the lineage", recordOf(t, "yard west, lab east", "yard").ForVolume().String(), Volume{}.String())
}

func TestAVolumeThatAPersonGivesToANamesake(t *testing.T) {
	for pools, isAgentDeprived := range map[string]bool{
		"field east, yard west":          true,
		"field east disabled, yard west": false,
		"field north, yard west":         false,
		"yard west":                      false,
	} {
		r := rosterOf(t, pools)
		record := recordOf(t, "field east", "")
		rostertest.Same(t, pools, record.ForVolume().DeprivesAgent(r, xOf("field"), xOf("yard")), isAgentDeprived)
		rostertest.Same(t, pools+", later", Volume{TakenFrom: "field"}.WasTakenFrom(r, record), isAgentDeprived)
		rostertest.Same(t, pools+", to another name", record.ForVolume().DeprivesAgent(r, xOf("field"), xOf("yard").Pool.Agent("y")), false)
	}
}
