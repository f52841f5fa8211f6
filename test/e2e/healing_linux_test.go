package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
)

const (
	failoverAfter = 20 * time.Second
	// peerAddress is on a second network, which the node that is cut off can still reach.
	peerAddress = "10.201.0.1:8080"
	writeToPeer = "/write?peer=" + peerAddress
	accepted    = "204 No Content"
)

// outpost is two agents that prefer the node home. Only roamer fails over.
type outpost struct {
	lab
	roamer, stayer, successor running
}

func TestHealingOnRealNodes(t *testing.T) {
	enter(t)
	const port = "lab.example.com/port"
	o := &outpost{lab: lab{host: "server", site: startSite(t, []*corev1.Node{
		node("server", nil), node("home", map[string]string{port: "zero", "home": "yes"}), node("away", map[string]string{port: "zero"}),
	})}}
	o.play(t, []step{
		{"the peer accepts the holder", o.start},
		{"an agent fails over in time, and its name follows", o.cutOff},
		{"the peer refuses the old holder", o.fence},
		{"the old container is stopped when its node returns", o.reconnect},
		{"the agent moves back to the node that it prefers", o.moveBack},
	})
}

func ip(t *testing.T, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if output, err := exec.CommandContext(t.Context(), "ip", strings.Fields(command)...).CombinedOutput(); err != nil {
			t.Fatalf("ip %s: %v: %s", command, err, output)
		}
	}
}

func (o *outpost) start(t *testing.T) {
	ip(t, "link add plant up type veth peer name plant netns home", "address add 10.201.0.1/24 dev plant",
		"-n home link set plant up", "-n home address add 10.201.0.2/24 dev plant", "route replace 10.244.2.0/24 via 10.201.0.2")
	o.site.start(t, "peer", filepath.Join(cluster.Root(), "bin", "e2e", "fencing-peer"), "-listen", peerAddress)
	o.install(t, "paths: {lab.example.com/port: /dev/zero}", fmt.Sprintf(`
- {name: roamer, failoverAfter: %v, devices: [{name: data, label: lab.example.com/port}]}
- {name: stayer}
defaults:
  nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: home, operator: Exists}]}}]}
rebalance: [BetterPlace]
rebalanceAfter: 20s`, failoverAfter))
	o.roamer, o.stayer = o.container(t, "roamer"), o.container(t, "stayer")
	same(t, "their nodes", []string{o.roamer.pod.Spec.NodeName, o.stayer.pod.Spec.NodeName}, []string{"home", "home"})
	same(t, "the peer's answer", o.roamer.ask(t, writeToPeer), accepted)
	o.awaitName(t, o.roamer)
}

func (o *outpost) awaitName(t *testing.T, holder running) {
	t.Helper()
	resolver := net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, controlPlaneAddress+":53")
	}}
	o.await(t, func() error {
		addresses, err := resolver.LookupHost(t.Context(), holder.Env["AGENT_NAME"]+".field.plant.svc.cluster.local.")
		if err == nil && !slices.Equal(addresses, []string{holder.pod.Status.PodIP}) {
			return fmt.Errorf("the name leads to %v, and not to %s", addresses, holder.pod.Status.PodIP)
		}
		return err
	})
}

func (o *outpost) checkSuccessor(t *testing.T, next, last running, node string) {
	t.Helper()
	epoch := func(r running) int64 {
		number, err := strconv.ParseInt(r.Env["AGENT_EPOCH"], 10, 64)
		must(t, err)
		return number
	}
	same(t, "the node", next.pod.Spec.NodeName, node)
	same(t, "the epoch is higher", epoch(next) > epoch(last), true)
	same(t, "the device files", next.Devices, []string{"/dev/agent/data"})
	o.awaitName(t, next)
}

func (o *outpost) cutOff(t *testing.T) {
	ip(t, "link set node2 down")
	o.kubectl(t, "wait", "--for=condition=Ready=Unknown", "node/home", "--timeout=3m")
	unknown := time.Now()
	o.successor = o.container(t, "roamer", o.roamer)
	took := time.Since(unknown)
	t.Logf("with a failoverAfter of %v, the successor answers %v after the node turned Unknown", failoverAfter, took.Round(100*time.Millisecond))
	if took < failoverAfter-time.Second || took > failoverAfter+10*time.Second {
		t.Error("that is not within the ten seconds after failoverAfter")
	}
	o.checkSuccessor(t, o.successor, o.roamer, "away")
	o.still(t, o.stayer)
}

func (o *outpost) fence(t *testing.T) {
	same(t, "the answer to the successor", o.successor.ask(t, writeToPeer), accepted)
	same(t, "the answer to the old holder", o.roamer.ask(t, writeToPeer), "409 Conflict")
	same(t, "the answer to the agent that has stayed", o.stayer.ask(t, writeToPeer), accepted)
}

func (o *outpost) reconnect(t *testing.T) {
	ip(t, "link set node2 up")
	o.await(t, func() error {
		// Another pod may get its address.
		var now report.Container
		if answer, err := get(o.roamer.pod, "/"); err == nil && json.Unmarshal([]byte(answer), &now) == nil && now.Started == o.roamer.Started {
			return fmt.Errorf("the container of pod %s still answers", o.roamer.pod.Name)
		}
		return nil
	})
	o.still(t, o.stayer)
}

func (o *outpost) moveBack(t *testing.T) {
	o.checkSuccessor(t, o.container(t, "roamer", o.successor), o.successor, "home")
	o.still(t, o.stayer)
}
