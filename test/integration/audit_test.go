package integration

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// interrupt sends a signal to a scheduler while it places a burst of pods, and returns those that were bound once it has exited.
func interrupt(t *testing.T, signal syscall.Signal) (f *fleet, s *scheduler, bound []string) {
	const pods, before = 60, 30
	f = newFleet(t)
	f.create(cluster.Node("a", pods))
	f.deploy(pods)
	f.await(func() error { return equal("pods", len(f.pods()), pods) })
	f.write(cluster.Config(f.pool(fmt.Sprintf("agents: [name: 'a{1..%d}']", pods))))
	var bindings, inFlight atomic.Int32
	started := make(chan struct{})
	s = f.start(func(c *proxy.Call) {
		if !c.Is("create", "pods/binding") {
			c.Forward()
			return
		}
		inFlight.Add(1)
		defer inFlight.Add(-1)
		if bindings.Add(1) == before {
			<-started
			s.Signal(signal)
		}
		c.Forward()
	})
	s.ended = true
	close(started)
	f.await(func() error {
		return errors.Join(equal("exited", s.Exited(), true), equal("Bindings in flight", inFlight.Load(), 0))
	})
	for _, pod := range slices.DeleteFunc(f.pods(), func(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" }) {
		bound = append(bound, f.ns+"/"+pod.Name)
	}
	f.must(equal("enough pods were bound", len(bound) >= before, true))
	return f, s, bound
}

func unnamed(pods []string, lines []cluster.AuditLine) []string {
	return slices.DeleteFunc(slices.Clone(pods), func(pod string) bool {
		return slices.ContainsFunc(lines, func(line cluster.AuditLine) bool { return line.Pod == pod })
	})
}

func TestAGracefulStopLosesNoLineAndNoEvent(t *testing.T) {
	f, s, bound := interrupt(t, syscall.SIGTERM)
	f.must(equal("holders with no AgentAssigned line", unnamed(bound, s.Audit("AgentAssigned")), nil))
	f.must(equal("AgentAssigned events", len(f.events("AgentAssigned")), len(bound)))
}

func TestAKilledSchedulerLeavesNoHolderThatNoLineNames(t *testing.T) {
	f, s, bound := interrupt(t, syscall.SIGKILL)
	f.must(equal("holders with no line", unnamed(bound, s.Audit("AgentClaimed", "AgentAssigned")), nil))
}

func TestARostersTextReachesNoEventWithAControlCharacter(t *testing.T) {
	f := newFleet(t)
	f.run(oneAgent)
	f.write(cluster.Config(f.pool(`agents: [{name: only, params: {"a\e[2J\rb": x}}]`)))
	note := f.awaitEvent("RosterRejected", "[2J").Note
	f.must(equal("control characters in the event", strings.ContainsAny(note, "\x1b\r"), false))
	// With no last good version to start from, it prints the errors and exits.
	s := f.start(nil, "--last-good-lease=absent")
	f.wantExit(s, "[2J")
	f.must(equal("control characters on stderr", strings.ContainsAny(s.Output(), "\x1b\r"), false))
}
