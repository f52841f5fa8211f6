package integration

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	drav1 "k8s.io/kubelet/pkg/apis/dra/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	cdi "tags.cncf.io/container-device-interface/specs-go"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

// machine is a node named a, on which the real daemon reads a recorded sysfs, with the chart's
// rights and policies. The test is its kubelet.
type machine struct {
	*fleet
	*sysfs.Machine
	daemonAccount *rest.Config
	proxy         *proxy.Proxy
	daemon        *cluster.RunningDaemon
	// daemonProgram, unless empty, is started in place of this checkout's.
	daemonProgram string
}

func newMachine(f *fleet, runtime string) *machine {
	m := &machine{fleet: f, Machine: sysfs.NewMachine(f.t, sysfs.TwoAdapters)}
	node := cluster.Node("a", 20, tty+"stale=ftdi_sio", "rs232=1")
	node.Status.NodeInfo.ContainerRuntimeVersion = runtime
	f.create(node)
	m.install()
	token, err := f.Client.CoreV1().ServiceAccounts(cluster.Daemon).CreateToken(f.ctx, cluster.Daemon, &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{
		BoundObjectRef: &authenticationv1.BoundObjectReference{APIVersion: "v1", Kind: "Node", Name: node.Name, UID: node.UID},
	}}, metav1.CreateOptions{})
	f.must(err)
	m.daemonAccount = rest.AnonymousClientConfig(f.Config)
	m.daemonAccount.BearerToken = token.Status.Token
	m.proxy, err = proxy.Start(m.daemonAccount)
	f.must(err)
	f.t.Cleanup(func() {
		if m.daemon != nil {
			m.daemon.Close()
			if f.t.Failed() {
				f.t.Logf("daemon log:\n%s", cluster.Tail(m.daemon.Log, 25))
			}
		}
		m.proxy.Close()
		f.deleteSlots()
	})
	return m
}

// install leaves all but the DeviceClass for later tests, since nothing removes a namespace here.
func (m *machine) install() {
	data, err := os.ReadFile(filepath.Join(cluster.Root(), "manifests", "install-devices.yaml"))
	m.must(err)
	objects, err := cluster.Decode(data)
	m.must(err)
	for _, object := range objects {
		if object.GetNamespace() == cluster.Installed {
			object.SetNamespace(m.system)
		}
		if _, isClass := object.(*resourcev1.DeviceClass); isClass {
			m.createShared(object)
		} else {
			m.must(client.IgnoreAlreadyExists(m.Create(m.ctx, object)))
		}
	}
	m.must(m.AwaitAccess(m.ctx, cluster.Daemon, cluster.Daemon, authorizationv1.ResourceAttributes{Namespace: m.system, Verb: "get", Group: "coordination.k8s.io", Resource: "leases"}))
}

// startDaemon kills the last one, if that still runs.
func (m *machine) startDaemon(flags ...string) {
	m.t.Helper()
	if m.daemon != nil {
		m.daemon.Close()
	}
	var err error
	m.daemon, err = cluster.StartDaemon(cmp.Or(m.daemonProgram, cluster.Program(cluster.Daemon)), m.Root, m.proxy.URL, append(flags, "--node-name", "a", "--lease-namespace", m.system)...)
	m.must(err)
	m.await(m.scan)
}

func (m *machine) stopDaemon() {
	m.daemon.Signal(syscall.SIGTERM)
	m.must(m.daemon.Wait())
}

func (m *machine) scan() error { return m.daemon.Scan(m.ctx) }

func (m *machine) node() *corev1.Node {
	node, err := m.Client.CoreV1().Nodes().Get(m.ctx, "a", metav1.GetOptions{})
	m.must(err)
	return node
}

func (m *machine) awaitPorts(ids ...string) {
	m.t.Helper()
	want := map[string]string{tty + "ttyS0": "serial"}
	for _, id := range ids {
		want[tty+id] = "ftdi_sio"
	}
	m.await(func() error {
		labels := m.node().Labels
		maps.DeleteFunc(labels, func(key, _ string) bool { return !strings.HasPrefix(key, tty) })
		return equal("the ports", labels, want)
	})
}

func (m *machine) writes() int { return len(m.proxy.Requests(proxy.Request.IsWrite)) }

func (m *machine) claimOf(pod *corev1.Pod) *resourcev1.ResourceClaim {
	m.t.Helper()
	claim, err := m.Client.ResourceV1().ResourceClaims(m.ns).Get(m.ctx, *m.pod(pod.Name).Status.ResourceClaimStatuses[0].ResourceClaimName, metav1.GetOptions{})
	m.must(err)
	return claim
}

func (m *machine) askToPrepare(claim *resourcev1.ResourceClaim) *drav1.NodePrepareResourceResponse {
	m.t.Helper()
	response, err := m.daemon.Kubelet.NodePrepareResources(m.ctx, &drav1.NodePrepareResourcesRequest{Claims: []*drav1.Claim{{Namespace: claim.Namespace, Name: claim.Name, Uid: string(claim.UID)}}})
	m.must(err)
	return response.Claims[string(claim.UID)]
}

// refusalOf returns the daemon's, or "".
func (m *machine) refusalOf(claim *resourcev1.ResourceClaim) string {
	return m.askToPrepare(claim).Error
}

// prepare is refusalOf for a claim that takes no vendor's CDI device.
func (m *machine) prepare(claim *resourcev1.ResourceClaim) string {
	m.t.Helper()
	result := m.askToPrepare(claim)
	if result.Error == "" {
		m.must(equal("the CDI devices", result.Devices[0].CdiDeviceIds, []string{cluster.Driver + "/agent=" + string(claim.UID)}))
	}
	return result.Error
}

// edits returns what a container that started now would get, or nil.
func (m *machine) edits(claim *resourcev1.ResourceClaim) *cdi.ContainerEdits {
	m.t.Helper()
	data, err := os.ReadFile(m.Path("var/run/cdi/" + cluster.Driver + "-" + string(claim.UID) + ".json"))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	var spec cdi.Spec
	m.must(errors.Join(err, json.Unmarshal(data, &spec)))
	return &spec.Devices[0].ContainerEdits
}

// number returns that of a file in a claim's directory, or "".
func (m *machine) number(claim *resourcev1.ResourceClaim, file string) string {
	var stat unix.Stat_t
	if unix.Lstat(m.Path("dev/agent-scheduler/"+string(claim.UID)+"/"+file), &stat) != nil {
		return ""
	}
	return fmt.Sprintf("%d:%d %o", unix.Major(stat.Rdev), unix.Minor(stat.Rdev), stat.Mode)
}

// needMknod skips the test for a user who may not.
func (m *machine) needMknod() {
	if errors.Is(unix.Mknod(m.Path("probe"), unix.S_IFCHR, int(unix.Mkdev(188, 0))), unix.EPERM) {
		m.t.Skip("making a device file takes root")
	}
}
