package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhichHoldersFollowTheirHardware(t *testing.T) {
	const named = "agents: [{name: a, devices: [{name: port, label: tty/*, ids: [A]}]}]"
	const wild = "agents: [{name: a, devices: [{name: port, label: tty/*}]}]"
	const never = 24 * time.Hour
	for name, tt := range map[string]struct {
		pool string
		// here and there are the labels that the holder's node and another have afterwards.
		here, there []string
		room        int64
		after       time.Duration
	}{
		"the adapter has moved":            {named, nil, []string{"tty/A=ftdi"}, 1, 2 * time.Minute},
		"another adapter will do":          {wild, []string{"tty/B=ftdi"}, nil, 1, 2 * time.Minute},
		"the adapter is nowhere":           {named, nil, []string{"tty/B=ftdi"}, 1, never},
		"its new node is full":             {named, nil, []string{"tty/A=ftdi"}, 0, never},
		"it only has another value":        {wild, []string{"tty/A=loaded"}, []string{"tty/B=ftdi"}, 1, never},
		"the device is optional":           {"agents: [{name: a, devices: [{name: port, label: tty/A, optional: true}]}]", nil, []string{"tty/A=ftdi"}, 1, never},
		"the node has only lost a label":   {"agents: [{name: a, nodeSelector: {tty/A: ftdi}}]", nil, []string{"tty/A=ftdi"}, 1, never},
		"the pool evicts nobody":           {"update: {strategy: OnDelete}, " + named, nil, []string{"tty/A=ftdi"}, 1, never},
		"hardwareLostAfter is longer":      {"hardwareLostAfter: 1h, " + named, nil, []string{"tty/A=ftdi"}, 1, time.Hour},
		"hardwareLostAfter needs no place": {"hardwareLostAfter: 1m, " + named, nil, nil, 1, time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, tt.pool, "tty/A=ftdi")
			s.nodes["n"] = rostertest.Node("n", 20, tt.here...)
			s.nodes["m"] = rostertest.Node("m", tt.room, tt.there...)
			s.evictsNobody()
			s.pass(tt.after - time.Second)
			s.evictsNobody()
			if tt.after != never {
				s.pass(time.Second)
				s.expect("evict a: HardwareLost", "AgentConflict: "+s.last.Reports[0].Note)
			}
		})
	}
}

func TestHoldersFollowRelabelledDevicesInTurn(t *testing.T) {
	s := settled(t, "agents: [{name: 'a{1..2}', devices: [{name: port, label: tty/*, values: ['${index}']}]}]", "tty/1=1", "tty/2=2")
	s.nodes["n"] = rostertest.Node("n", 20, "tty/A=1", "tty/B=2")
	s.evictsNobody()
	s.pass(2 * time.Minute)
	rostertest.Same(t, "evictions", s.evicted(), 1)
}

func TestThePlaceOfAHolderThatFollowsItsDeviceIsKept(t *testing.T) {
	s := settled(t, "agents: [{name: a, devices: [{name: port, label: tty/A}]}]", "tty/A=ftdi")
	s.nodes["n"] = rostertest.Node("n", 20)
	s.evictsNobody()
	s.pass(time.Hour)
	s.evictsNobody()
	rostertest.Same(t, "watches the nodes", s.last.WatchesNodes, true)

	s.nodes["m"] = rostertest.Node("m", 1, "tty/A=ftdi")
	s.expect("evict a: HardwareLost", "AgentConflict: a has lost its hardware: node n no longer has tty/A=ftdi. It is replaced if that lasts 2m0s, once its successor has a place")
	s.gone("a")
	for range 3 {
		s.expect()
		s.pass(2 * time.Second)
	}
	rostertest.Same(t, "the kept node", s.last.Reservations[0].Node, "m")
}

func TestAHolderOnAnUnreachableNodeDoesNotFollowItsDevice(t *testing.T) {
	s := settled(t, "agents: [{name: a, devices: [{name: port, label: tty/A}]}]", "tty/A=ftdi")
	s.nodes["n"] = rostertest.Node("n", 20)
	s.nodes["n"].Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}
	s.nodes["m"] = rostertest.Node("m", 1, "tty/A=ftdi")
	s.evictsNobody()
	s.pass(time.Hour)
	s.evictsNobody()
}

func TestAHolderStaysOnANodeThatLacksTheLabelOfItsNodeParam(t *testing.T) {
	s := settled(t, "hardwareLostAfter: 1s, rebalance: [NodeChanged], agents: [{name: a, nodeParams: {rack: rack}}]", "rack=7")
	s.nodes["n"] = rostertest.Node("n", 20)
	s.nodes["m"] = rostertest.Node("m", 20, "rack=8")
	s.expect()
	s.pass(time.Hour)
	s.expect()
}
