package integration

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

const (
	lastGoodFile = "last-good-file"
	syntaxError  = "profiles: ["
)

// storedVersion returns a Lease's annotation, followed by its content after decompression.
func (f *fleet) storedVersion(name string) (string, error) {
	var lease coordinationv1.Lease
	if err := f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.system, Name: name}, &lease); err != nil {
		return "", err
	}
	text := lease.Annotations["agent-scheduler.io/last-good"]
	var version struct{ Gzip []byte }
	if err := json.Unmarshal([]byte(text), &version); err != nil || version.Gzip == nil {
		return text, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(version.Gzip))
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(reader)
	return text + string(content), err
}

// awaitStored waits until a last good version has all of parts.
func (f *fleet) awaitStored(name string, parts ...string) (text string) {
	f.t.Helper()
	f.await(func() (err error) {
		if text, err = f.storedVersion(name); err != nil {
			return err
		}
		return contains(text, parts...)
	})
	return text
}

// expectStored is awaitStored for a test that goes on regardless, to show what a restart does with no stored version.
func (f *fleet) expectStored(name, part string) {
	f.t.Helper()
	err := cluster.Await(f.ctx, 30*time.Second, func() error {
		text, err := f.storedVersion(name)
		return errors.Join(err, contains(text, part))
	})
	if err != nil {
		f.t.Error(err)
	}
}

// restartLast kills the last scheduler, and starts another on the file as it is.
func (f *fleet) restartLast() *scheduler {
	f.t.Helper()
	f.schedulers[len(f.schedulers)-1].kill()
	return f.lead(noElection)
}

// wantSuccessorWith deletes a holder, and returns its successor, which must have that value of the param v.
func (f *fleet) wantSuccessorWith(holder *corev1.Pod, value string) *corev1.Pod {
	f.t.Helper()
	f.delete(holder)
	next := f.awaitSuccessor(holder)
	f.must(equal("the successor's param", next.Annotations[assignment.ParamPrefix+"v"], value))
	return next
}

func (f *fleet) configWith(value string) string {
	return cluster.Config(f.pool("deployment: agent\ndefaults: {params: {v: " + value + "}}\nagents:\n- name: first\n- name: second-agent"))
}

// incompressible returns the entries of 200 agents whose params take 200 KiB however they are compressed.
func incompressible() string {
	var agents strings.Builder
	for i := range 200 {
		fmt.Fprintf(&agents, "- {name: filler-%d, disabled: true, params: {noise: 'x", i)
		for j := range 32 {
			fmt.Fprintf(&agents, "%x", sha256.Sum256(fmt.Append(nil, i, j)))
		}
		agents.WriteString("'}}\n")
	}
	return agents.String()
}

func TestARestartWithABadFileRunsOnTheLastGoodOne(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	good := f.configWith("good")
	f.write(good)
	f.lead(noElection)
	f.deploy(1)
	holder := f.awaitImage("v1", 2)["first"]
	f.expectStored(lastGoodFile, `"v":"good"`)

	for _, bad := range []struct{ content, why string }{
		{syntaxError, "not valid YAML"},
		{"", "the file is empty"},
		{strings.TrimSuffix(good, "-agent\n"), "as if half written"},
		{strings.Replace(f.configWith("other"), "  pluginConfig:", "  plugins: {multiPoint: {enabled: [name: NodeResourceFit]}}\n  pluginConfig:", 1), "which does not exist"},
		{good + "extenders: [{urlPrefix: 'https://127.0.0.1:1', tlsConfig: {caFile: " + filepath.Join(t.TempDir(), "absent") + "}}]\n", "extenders[0]"},
		{"", "config.yaml: no such file"},
	} {
		f.write(bad.content)
		if strings.Contains(bad.why, "no such file") {
			f.must(os.Remove(f.config))
		}
		s := f.restartLast()
		f.awaitEvent("RosterRejected", "from its copy in the cluster", bad.why)
		holder = f.wantSuccessorWith(holder, "good")
		f.must(equal("loads", s.Audit("RosterLoaded"), nil))
	}
	f.awaitAgents("first", "second-agent")
	f.must(equal("evictions", f.evictions(), 0))
}

// A power cut can do both.
func TestAHalfWrittenFileIsRefusedAlthoughTheAPIServerStartsLater(t *testing.T) {
	f := newFleet(t)
	good := f.configWith("good")
	f.write(good)
	first := f.lead(noElection)
	f.awaitStored(lastGoodFile, `"v":"good"`)
	first.kill()
	f.write(strings.TrimSuffix(good, "-agent\n"))

	var up atomic.Bool
	s := f.startBehind(failing(http.StatusServiceUnavailable, func(string) bool { return !up.Load() }), noElection)
	s.awaitOutput("Waiting for the API server")
	up.Store(true)
	f.awaitEvent("RosterRejected", "from its copy in the cluster", "as if half written")
}

func TestAStoredFileEvictsNobodyUntilTheFileIsMended(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(f.configWith("old"))
	f.lead(noElection)
	f.deploy(1)
	before := f.awaitImage("v1", 2)
	f.budget()
	latest := cluster.Config(f.pool("deployment: agent\nagents: [{name: first, params: {v: new}}, {name: second-agent, params: {v: old}}]"))
	f.write(latest)
	f.awaitEvent("RolloutBlocked", "a disruption budget refuses")
	f.awaitStored(lastGoodFile, `"v":"new"`)

	f.write(syntaxError)
	s := f.restartLast()
	f.kubectl("delete", "poddisruptionbudgets", "--all")
	f.awaitEvent("RolloutBlocked", "until the scheduler's file is valid again")
	f.awaitStored(lastGoodFile, `"fileRejected":true`)
	f.wantQuiet(before, 0)
	writes := s.Requests(func(r proxy.Request) bool { return r.IsWrite() && r.Name == lastGoodFile })
	f.must(equal("writes of the stored version, to mark the file as rejected", len(writes), 1))

	f.write(latest)
	f.awaitParam("v", "new", 1)
	f.wantQuiet(before, 1, "first")
}

func TestAStaleStandbyKeepsTheLaterVersionAndTakesItOver(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(f.configWith("old"))
	f.lead(noElection)
	f.awaitStored(lastGoodFile, `"v":"old"`)
	f.write(f.configWith("new"))
	f.awaitStored(lastGoodFile, `"v":"new"`)
	f.await(func() error { return equal("loads", len(f.schedulers[0].Audit("RosterLoaded")), 2) })
	f.deploy(1)
	before := f.awaitParam("v", "new", 2)

	// The next leader's kubelet is behind, and then goes straight to a version that is broken.
	f.config = filepath.Join(t.TempDir(), "config.yaml")
	f.write(f.configWith("old"))
	f.restartLast()
	f.wantQuiet(before, 0)
	f.awaitStored(lastGoodFile, `"v":"new"`)
	f.write(syntaxError)
	f.awaitEvent("RosterRejected", "from its copy in the cluster")
	f.wantSuccessorWith(before["first"], "new")
	f.must(equal("evictions", f.evictions(), 0))
}

func TestAFileTooLargeToStoreLeavesNoOlderOneInItsPlace(t *testing.T) {
	f := newFleet(t)
	f.write(f.configWith("old"))
	s := f.lead(noElection)
	f.awaitStored(lastGoodFile, `"v":"old"`)
	large := cluster.Config(f.pool("agents:\n" + incompressible()))
	f.write(large)
	f.awaitEvent("RosterNotStored", "too large")
	f.install(large)
	f.must(contains(f.onInstalled("check"), "Warn  LastGood", "too large"))

	s.kill()
	f.write(syntaxError)
	f.wantExit(f.start(nil), "not valid YAML", "was not stored, since it is too large")
}

func TestNoCredentialIsStored(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	// No pod asks for the resource that the extender manages, so it is never called.
	const extender = "# the old password was hunter1\nextenders: [{urlPrefix: 'http://me:hunter2@127.0.0.1:1', managedResources: [name: example.com/x]}]\n"
	f.write(f.configWith("good") + extender)
	f.lead(noElection)
	f.deploy(1)
	holder := f.awaitImage("v1", 2)["first"]
	f.must(equal("a password is stored", strings.Contains(f.awaitStored(lastGoodFile, "http://127.0.0.1:1"), "hunter"), false))

	f.write(f.configWith("[not, text]") + extender)
	s := f.restartLast()
	f.wantSuccessorWith(holder, "good")
	s.kill()
	f.write(syntaxError)
	f.wantExit(f.start(nil), "not valid YAML", "leaves out the credentials of extender http://127.0.0.1:1")
}

func TestTheStoredFileIsFoundUnderAnotherLeaseNamespace(t *testing.T) {
	f := newFleet(t)
	leases := f.system + "-leases"
	f.must(errors.Join(f.CreateNamespace(f.ctx, leases), f.GrantLeases(f.ctx, leases)))
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config("leaseNamespace: " + leases + "\n" + f.pool("agents: [{name: only, params: {v: good}}]")))
	f.lead(noElection)
	f.awaitStored(lastGoodFile, leases)
	f.write(syntaxError)
	f.restartLast()
	f.deploy(1)
	f.awaitParam("v", "good", 1)
	_, err := f.Client.CoordinationV1().Leases(leases).Get(f.ctx, "agent."+f.ns+".field.only", metav1.GetOptions{})
	f.must(err)

	// Another installation in this namespace does not start from it.
	f.wantExit(f.start(nil, "--last-good-lease=second"), "not valid YAML", "no last good version is stored")
}

func TestTheCommandsGoByTheStoredFileWhileItIsInForce(t *testing.T) {
	const warning = "! Warning: the installed roster cannot be used, so this goes by the last good version in Lease"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	good := cluster.Config(f.pool("agents: [name: plain, {name: radio, nodeSelector: {radio: 'yes'}}]"))
	f.write(good)
	f.lead(noElection)
	f.deploy(2)
	f.awaitImage("v1", 1)
	f.awaitStored(lastGoodFile, "radio")

	// A ConfigMap that kubectl create has made has no label.
	configMap := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: "agent-scheduler"}}
	f.create(configMap)
	f.afterwards(func() { f.must(f.Objects.Delete(f.ctx, configMap)) })
	mistyped := strings.Replace(cluster.Config(f.pool(oneAgent)), "  pluginConfig:", "  plugins: {multiPoint: {enabled: [name: Nope]}}\n  pluginConfig:", 1)
	for _, bad := range []struct{ content, why string }{{syntaxError, "not valid YAML"}, {mistyped, `"Nope", which does not exist`}, {"", "ConfigMap"}} {
		f.write(bad.content)
		edit(f, configMap, func(c *corev1.ConfigMap) {
			c.Data = nil
			if bad.content != "" {
				c.Data = map[string]string{"config.yaml": bad.content}
			}
		})
		f.awaitStored(lastGoodFile, `"fileRejected":true`)
		f.must(contains(f.onInstalled("list"), "field  plain  Ready", "field  radio  Unassigned", warning, bad.why))
		f.must(contains(f.onInstalled("explain radio"), "lacks radio=yes", warning))
		f.must(contains(f.onInstalled("check"), "Fail  Roster", bad.why, "Replicas  plant/field", "exit status 1"))
		f.must(contains(f.onInstalled("validate"), bad.why, "exit status 1"))
	}

	f.write(good)
	edit(f, configMap, func(c *corev1.ConfigMap) { c.Data = map[string]string{"config.yaml": good} })
	f.await(func() error { return equal("warns", strings.Contains(f.onInstalled("list"), "Warning"), false) })
}
