package integration

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestAllThatIsOutsideAGrantIsRefused(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("north", 10, "site=north", "gpu/0=l4", "tty/A=ftdi"), cluster.Node("south", 10, "site=south", "gpu/1=l4"))
	s, team := f.runTenant("nodeSelector: {site: north}, devices: [gpu/*], maxAgents: 7"), f.team(f.ns)
	team.apply(f.agentPool("deployment: agent\nagents: [name: plain]"),
		f.agent("away", "nodeSelector: {site: south}"),
		f.agent("around", "nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [matchExpressions: [{key: site, operator: In, values: [south]}]]}}"),
		f.agent("serial", "devices: [{name: port, label: tty/*}]"),
		f.agent("maybe", "devices: [{name: port, label: tty/A, optional: true}]"),
		f.agent("gpu", "devices: [{name: gpu, label: gpu/*, all: true}]"),
		f.agent("unbound", "unset: [nodeSelector]"))
	f.must(team.objects.Create(f.ctx, cluster.Deployment(f.ns, "agent", 0)))
	h := f.awaitAgents("gpu", "maybe", "plain", "unbound")
	f.must(errors.Join(
		equal("nodes", h.nodes(), map[string]string{"gpu": "north", "maybe": "north", "plain": "north", "unbound": "north"}),
		equal("the devices of maybe", h["maybe"].Annotations[assignment.DeviceIDPrefix+"port"], ""),
		equal("the devices of gpu", h["gpu"].Annotations[assignment.DeviceIDPrefix+"gpu"], "0")))
	f.awaitStatus("Agent/away", "NotGranted", "its nodeSelector contradicts site=north")
	f.awaitStatus("Agent/serial", "NotGranted", "asks for tty/*, and the namespace is granted only gpu/*")

	f.awaitNextSecond()
	team.apply(f.agent("eighth", ""), cluster.AgentPool(f.ns, "second", "other", "agents: [name: 'a{1..999999999999}']"))
	f.awaitStatus("Agent/eighth", "NotGranted", "more than the 7 agents")
	f.awaitStatus("AgentPool/second", "NotGranted", "spec.agents", "more than the 7 agents")
	f.awaitStatus("Agent/around", "Blocked", "lacks")
	f.wantQuiet(h, 0)

	// What RBAC refuses, and a namespace that is no tenant.
	other := f.ns + "-other"
	f.must(f.CreateNamespace(f.ctx, other))
	f.afterwards(func() { f.deleteResources(other) })
	outside := cluster.AgentPool(other, "field", "agent", "agents: [name: a]")
	f.must(equal("whether another namespace is forbidden", apierrors.IsForbidden(cluster.Apply(f.ctx, team.objects, outside)), true))
	f.must(equal("whether a status is forbidden", apierrors.IsForbidden(team.objects.Status().Update(f.ctx, f.object("Agent/away"))), true))
	f.apply(outside)
	f.awaitStatus(other+"/AgentPool/field", "NotGranted", "is not among the scheduler's tenants")
	for _, r := range s.writes() {
		if !slices.Contains([]string{f.ns, f.system}, r.Namespace) && r.Resource != "agentpools/status" {
			t.Errorf("the scheduler wrote outside the tenant's namespace and its own: %+v", r)
		}
	}
}

// neighbour runs a pool of the same names in another namespace, and returns that.
func (f *fleet) neighbour(spec string) string {
	f.t.Helper()
	namespace := f.ns + "-next"
	f.must(f.CreateNamespace(f.ctx, namespace))
	f.apply(cluster.AgentPool(namespace, "field", "agent", spec))
	f.afterwards(func() {
		f.deleteResources(namespace)
		f.must(f.Objects.DeleteAllOf(f.ctx, &corev1.Pod{}, client.InNamespace(namespace), client.GracePeriodSeconds(0)))
	})
	return namespace
}

func TestATenantCannotKeepAnotherFromADevice(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 10, "tty/A=ftdi"))
	next := f.neighbour("agents: [name: plain, {name: pin, devices: [{name: port, label: tty/A}]}]")
	forged := cluster.Pod(next, "forged", "agent")
	forged.Spec.NodeName = "a"
	forged.Annotations = assignment.Assignment{Agent: "plain", Pool: "field", Node: "a", Devices: map[string][]assignment.Device{"port": {{Label: "tty/A", ID: "A", Value: "ftdi"}}}}.Annotations()
	// The promises' checker would take the forged pod for a second holder.
	f.must(f.watch.Finish(f.ctx))
	f.restore(forged)
	f.write(cluster.Config(f.tenants("devices: [tty/*]") + "- {namespaces: ['*']}\n"))
	f.apply(f.agentPool("agents: [{name: meter, devices: [{name: port, label: tty/*}]}]"))
	f.lead(noElection)
	f.await(func() error {
		return contains(fmt.Sprint(f.object(next + "/AgentPool/field").Object["status"]), "is not granted the device tty/A")
	})
	leases, err := f.Client.CoordinationV1().Leases(f.system).List(f.ctx, metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease in (agent,device)"})
	f.must(errors.Join(err, equal("Leases for the forged pod", len(leases.Items), 0)))

	f.deploy(1)
	f.must(equal("the device of meter", f.awaitAgents("meter")["meter"].Annotations[assignment.DeviceIDPrefix+"port"], "A"))
	f.must(f.Objects.Delete(f.ctx, forged, client.GracePeriodSeconds(0)))
	f.checkPromises()
}

func TestATenantsEditsLeaveAnotherTenantAlone(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 20))
	next := f.neighbour("agents: [name: a]")
	f.write(cluster.Config("tenants: [namespaces: ['" + f.ns + "*']]"))
	f.apply(f.agentPool("deployment: agent\nagents: [name: 'a{1..3}']"))
	s := f.lead(noElection)
	f.deploy(0)
	before := f.awaitImage("v1", 3)

	noisy, huge := f.team(next), strings.Repeat("x", 30_000)
	specs := []string{
		`{"agents":[{"name":"a{1..1000}","params":{"v":"%d"}}]}`,
		`{"agents":[{"name":"b{1..1000}","nodeSelector":{"slot":"${index}-%d"}}]}`,
		`{"agents":[{"name":"a{1..99999999999}","params":{"v":"%d"}}]}`,
		`{"agents":[{"name":"a","params":{"v":"${%d}"}}]}`,
		`{"agents":[{"name":"a{1..1000}","params":{"v":"%d` + huge + `"}}]}`,
	}
	ctx, stop := context.WithCancel(f.ctx)
	var editors sync.WaitGroup
	var edits atomic.Int32
	defer editors.Wait()
	defer stop()
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for range 4 {
		editors.Go(func() {
			for ; ctx.Err() == nil; <-ticker.C {
				n := int(edits.Add(1))
				pool := &agentsv1.AgentPool{ObjectMeta: metav1.ObjectMeta{Namespace: next, Name: "field"}}
				if err := noisy.objects.Patch(ctx, pool, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec":`+specs[n%len(specs)]+`}`, n))); err != nil && ctx.Err() == nil {
					t.Error(err)
				}
			}
		})
	}
	f.await(func() error { return equal("whether there have been 100 edits", edits.Load() > 100, true) })

	f.delete(before["a1"])
	f.awaitSuccessor(before["a1"])
	f.apply(f.agent("a2", "params: {v: '2'}"), f.agent("added", ""))
	f.awaitSuccessor(before["a2"])
	f.awaitStatus("AgentPool/field", "Ready", "4 of 4")
	f.wantQuiet(before, 1, "a1", "a2")
	stop()
	editors.Wait()
	for _, r := range s.writes() {
		if !slices.Contains([]string{f.ns, next, f.system}, r.Namespace) {
			t.Errorf("the scheduler wrote outside the tenants' namespaces and its own: %+v", r)
		}
	}
}

func TestANarrowedGrantEvictsInTurn(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("north", 1, "site=north", "tty/A=ftdi"), cluster.Node("south", 2, "site=south"))
	f.apply(f.agentPool("update: {strategy: OnDelete}\nagents: [name: 'a{1..2}', {name: serial, devices: [{name: port, label: tty/A}]}]"))
	s := f.runTenant("devices: [tty/*]")
	f.deploy(3)
	before := f.awaitImage("v1", 3)

	thaw := f.Kubelets.Freeze(before["a1"])
	f.changeArgs(f.tenants("devices: [tty/*], nodeSelector: {site: north}, removalDelay: 0s"))
	f.awaitEvent("AgentEvicted", "a1 may not run as it does, since its namespace is granted only nodes with site=north")
	f.wantQuiet(before, 1, "a1")
	thaw()
	f.awaitAgents("serial")

	s.kill()
	f.lead(noElection)
	f.changeArgs(f.tenants("nodeSelector: {site: north}"))
	f.awaitEvent("AgentEvicted", "its namespace is not granted the device tty/A")
	f.awaitAgents("a1")

	f.changeArgs("tenants: [namespaces: [other]]")
	f.awaitEvent("AgentEvicted", "its namespace is not among the scheduler's tenants")
	f.awaitHolders(0)
}

func TestTheCLIServesATeamWithRightsInOneNamespace(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.runTenant("")
	f.install(cluster.Config(f.tenants("")))
	team := f.team(f.ns)
	team.apply(f.agentPool("deployment: agent\nagents: [name: 'a{1..2}']"), f.agent("radio", "nodeSelector: {radio: 'yes'}"), f.agent("typo", "params: {v: '${v}'}"))
	f.deploy(0)
	before := f.awaitAgents("a1", "a2")
	f.awaitStatus("AgentPool/field", "Blocked")

	f.must(equal("list", team.run("list"), `POOL  AGENT  STATE  POD  NODE  DEVICES  AGE
field  a1  Ready  POD  a  -  AGE
field  a2  Ready  POD  a  -  AGE
field  radio  Unassigned,MissingLabel  -  -  -  -
field  typo  Unassigned,Invalid  -  -  -  -
`))
	f.must(equal("explain", team.run("explain radio"), "radio of pool plant/field is Unassigned.\n\nMissingLabel: No node has all that it needs; a lacks radio=yes.\n"))
	f.must(contains(team.run("explain typo"), "Invalid: spec.params.v: has \"${v}\""))
	f.must(contains(team.run("check"), "Skip  Installation", "Warn  Status  plant/field  Blocked: 2 of 3", "OK  DNS", "Fail  Conditions  plant/field  Invalid, typo", "1 check failed"))

	// An administrator gets the same pool, with the nodes.
	f.must(errors.Join(
		contains(f.onInstalled("list"), "field  a1  Ready", "typo  Unassigned,Invalid"),
		contains(f.onInstalled("explain radio"), "MissingLabel  a  lacks radio=yes"),
		contains(f.onInstalled("check"), "OK  Resources  -  found 1 AgentPool", "OK  Roster"),
		contains(f.onInstalled("plan -f "+f.saved(f.agent("a1", "params: {v: '2'}")+f.agent("radio", ""))), "Replace  plant/field  a1", "Place  plant/field  radio"),
		contains(f.onInstalled("plan -f "+f.saved(f.agent("a1", "devices: [{name: p, label: tty/A}]"))), "the namespace is granted no devices", "exit status 1")))

	f.must(contains(team.run("disable a2"), "Created Agent plant/a2: a2 is disabled.\n"))
	f.must(equal("agents when disable has returned", f.holders().agents(), []string{"a1"}))
	f.must(equal("disable again", team.run("disable a2"), "a2 is disabled already.\n"))
	f.must(equal("enable", team.run("enable field/a2"), "Deleted Agent plant/a2: a2 is enabled.\n"))
	f.awaitAgents("a1", "a2")
	f.must(contains(team.run("release a1"), "Evicted pod POD"))
	f.awaitSuccessor(before["a1"])
	team.awaitSaid("explain a1", "a1 of pool plant/field is Ready: pod POD on a, epoch EPOCH")

	watch := f.agentsCommand("list", "--watch", "--kubeconfig", team.kubeconfig, "-n", f.ns)
	process, err := cluster.Launch(filepath.Join(t.TempDir(), "watch.log"), watch)
	f.must(err)
	defer process.Kill()
	f.await(func() error { return contains(process.Output(), "radio") })
	team.apply(f.agent("later", ""))
	f.await(func() error { return contains(strings.Join(strings.Fields(process.Output()), " "), "later Ready") })
}
