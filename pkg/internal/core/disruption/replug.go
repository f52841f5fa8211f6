package disruption

import (
	"fmt"
	"iter"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// Replugged is the cause for a holder that cannot open a device which has been plugged in again.
const Replugged Cause = "Replugged"

// replug needs no turn, since the holder is cut off from its device already.
var replug = &method{
	cause:         Replugged,
	Rules:         outage.Rules{EndsWithoutPlace: true},
	needsPlace:    true,
	obeysOnDelete: true,
	diagnose:      func(_ *pass, _ *ledger.Holder, drift observe.Drift) diagnosis { return diagnosis{why: drift.Replugged} },
	propose: func(p *pass, m *method) iter.Seq[proposal] {
		return proposeEach(p, p.findingsOf(m), func(holder *ledger.Holder) bool { return backOffReplug(p, holder) })
	},
}

const (
	// replugPatience lets a container that restarts by itself do so, and its kubelet report that.
	replugPatience = 10 * time.Second
	// The patience doubles with each further holder that is cut off within replugMemory of the last, up to
	// that many times. A program that resets its own device would otherwise be evicted as fast as it starts.
	replugDoublings = 6
	replugMemory    = 10 * time.Minute
)

// replugRun is a run of holders of one agent that were each cut off.
type replugRun struct {
	lastHolder     types.UID
	lastSeen       time.Time
	earlierHolders int
}

func (r replugRun) patience() time.Duration { return replugPatience << r.earlierHolders }

func recentReplugs(state State) map[string]replugRun {
	recent := map[string]replugRun{}
	for agent, run := range state.Memory.replugs {
		if state.Now.Sub(run.lastSeen) <= replugMemory+run.patience() {
			recent[agent] = run
		}
	}
	return recent
}

// backOffReplug adds a holder to its agent's run, and reports whether it has waited as long as the run calls for.
func backOffReplug(p *pass, holder *ledger.Holder) (isDue bool) {
	agent := holder.Agent.Name
	run, isKnown := p.memory.replugs[agent]
	if isKnown && run.lastHolder != holder.Pod.UID {
		run.earlierHolders = min(run.earlierHolders+1, replugDoublings)
	}
	run.lastHolder = holder.Pod.UID
	run.lastSeen = p.pool.state.Now
	p.memory.replugs[agent] = run

	isDue = p.timers.hasLasted(timerKey{deviceReplugged, string(holder.Pod.UID)}, run.patience())
	if !isDue && run.earlierHolders > 0 {
		p.notices.report(Report{Kind: AboutHardware, Holder: holder, Note: fmt.Sprintf(
			"A device of %s has come back with another number again, so this pod is replaced only after %v. Check the cable, and whether the program resets the device", agent, run.patience())})
	}
	return isDue
}
