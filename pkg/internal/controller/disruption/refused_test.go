package disruption

import (
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestARefusalThatIsNotWantedStaysUnreportedUntilItsRetryIsDue(t *testing.T) {
	e, _, finding := testEvictor(t)
	wanted := []disruption.Eviction{{Finding: finding}}
	all := refusals{}
	(&poolState{evictor: e, refused: all}).noteObstacle(wanted[0], "a policy refuses", dawn)
	rostertest.Same(t, "reports while it is wanted", len(all.obstaclesTo(wanted)), 1)
	rostertest.Same(t, "reports while it is not", len(all.obstaclesTo(nil)), 0)

	rostertest.Same(t, "the next sync", all.forgetUnwanted(nil, dawn.Add(time.Second)), obstacleRetry-time.Second)
	all.forgetUnwanted(wanted, dawn.Add(time.Hour))
	rostertest.Same(t, "refusals", len(all), 1)
	rostertest.Same(t, "the sync after it is forgotten", all.forgetUnwanted(nil, dawn.Add(obstacleRetry)), soon)
	rostertest.Same(t, "refusals at last", len(all), 0)
}
