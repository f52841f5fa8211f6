package leases

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhichHoldersWithNoLeaseMayHaveOne(t *testing.T) {
	pool := rostertest.Field("agents: [{name: a, nodeSelector: {site: east}, devices: [{name: port, label: tty}]}]").Pools[0]
	east := rostertest.Node("n", 1, "site=east")
	for name, test := range map[string]struct {
		agent, device string
		node          *corev1.Node
		want          bool
	}{
		"any that has no device":                   {"removed", "", nil, true},
		"one with its agent's device":              {"a", "tty", east, true},
		"not with another device":                  {"a", "gpu", east, false},
		"not on a node that its agent may not use": {"a", "tty", rostertest.Node("n", 1), false},
		"not on a node that is gone":               {"a", "tty", nil, false},
		"not for an agent that is not declared":    {"removed", "tty", east, false},
	} {
		holder := &ledger.Holder{Agent: pool.Agent(test.agent)}
		if test.device != "" {
			holder.Devices = roster.Grant{"port": {{Label: test.device, ID: test.device}}}
		}
		rostertest.Same(t, name, mayHaveLeases(pool, holder, test.node), test.want)
	}
}

func TestWhenABlockerIsReported(t *testing.T) {
	start := time.Unix(1e9, 0)
	pool := roster.PoolKey{Namespace: "plant", Name: "field"}
	running := rostertest.Pod("blocker", "set")
	stopping := running.DeepCopy()
	stopping.DeletionTimestamp = new(metav1.NewTime(start.Add(time.Minute)))
	c := &Controller{blockedSince: map[roster.PoolKey]map[string]time.Time{}}
	for _, step := range []struct {
		name          string
		at            time.Duration
		blocker       *corev1.Pod
		wantConflicts int
		wantRequeue   time.Duration
	}{
		{"not at first", 0, running, 0, blockPatience},
		{"once it has lasted", blockPatience, running, 1, 0},
		{"not in its grace period", time.Minute - time.Second, stopping, 0, blockPatience},
		{"but after that", time.Minute, stopping, 1, 0},
		{"not once it has gone", time.Minute, nil, 0, 0},
		{"the next one starts anew", time.Minute, running, 0, blockPatience},
	} {
		view := &ledger.View{}
		if step.blocker != nil {
			view.Blockers = map[roster.AgentKey]*corev1.Pod{pool.Agent("a"): step.blocker}
		}
		c.trackBlockedAgents(pool, view, start.Add(step.at))
		conflicts, requeueAfter := blockerConflicts(view, c.blockedSince[pool], start.Add(step.at))
		rostertest.Same(t, step.name, len(conflicts), step.wantConflicts)
		rostertest.Same(t, step.name+": requeue", requeueAfter, step.wantRequeue)
	}
}

func TestWhenAQuarantineIsOver(t *testing.T) {
	lost := ledger.LostNode{Name: "n", UID: "lost", GraceSeconds: 30}
	node := func(uid types.UID, ready corev1.ConditionStatus, transition int64) *corev1.Node {
		condition := corev1.NodeCondition{Type: corev1.NodeReady, Status: ready, LastTransitionTime: metav1.Unix(transition, 0)}
		return &corev1.Node{ObjectMeta: metav1.ObjectMeta{UID: uid}, Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{condition}}}
	}
	var returns nodeReturns
	for _, step := range []struct {
		name string
		at   int64
		node *corev1.Node
		want bool
	}{
		{"not while the node is silent", 100, node("lost", corev1.ConditionUnknown, 1), false},
		{"not by the node's own clock", 200, node("lost", corev1.ConditionTrue, 2), false},
		{"not within the grace period", 230, node("lost", corev1.ConditionTrue, 2), false},
		{"not if it has flapped", 231, node("lost", corev1.ConditionTrue, 3), false},
		{"after the grace period", 262, node("lost", corev1.ConditionTrue, 3), true},
		{"if the node is gone", 262, nil, true},
		{"if another has its name", 262, node("new", corev1.ConditionUnknown, 4), true},
	} {
		now := time.Unix(step.at, 0)
		returns.startRound()
		returns.observe(lost, step.node, now)
		rostertest.Same(t, step.name, returns.isQuarantineOver(lost, step.node, now), step.want)
	}
}
