package status

import (
	"cmp"
	"slices"
	"testing"
	"time"
)

func TestPoolsThatAreSyncedInStepAllGetSurveys(t *testing.T) {
	const (
		took   = 10 * time.Millisecond
		rounds = 720
		pace   = assignmentLull / 2
	)
	for _, pools := range []int{2, 10, 100} {
		var budget surveyBudget
		dueSince := make([]time.Time, pools)
		surveys := make([]int, pools)
		var spent time.Duration
		for round := range rounds {
			now := time.Unix(0, 0).Add(time.Duration(round) * pace)
			for pool := range pools {
				dueSince[pool] = cmp.Or(dueSince[pool], now)
				if budget.allows(dueSince[pool], now) {
					budget.spend(now, now.Add(took))
					now = now.Add(took)
					dueSince[pool] = time.Time{}
					surveys[pool]++
					spent += took
				}
			}
		}
		if fewest, most := slices.Min(surveys), slices.Max(surveys); 3*fewest < most {
			t.Errorf("of %d pools, one has had %d surveys and another %d", pools, fewest, most)
		}
		if share := spent.Seconds() / (rounds * pace).Seconds(); share > 0.011 {
			t.Errorf("the surveys of %d pools take %.3f of a core", pools, share)
		}
	}
}
