package integration

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// nodeWithKubeletAPI returns a node whose kubelet answers each request for logs with its URL, and refuses any other with its URL.
func (f *fleet) nodeWithKubeletAPI(name string) *corev1.Node {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/containerLogs/") {
			w.WriteHeader(http.StatusTeapot)
		}
		fmt.Fprintln(w, r.URL.Path, r.URL.Query())
		if r.URL.Query().Has("follow") {
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		}
	}))
	f.t.Cleanup(server.Close)
	f.t.Cleanup(server.CloseClientConnections)
	node := cluster.Node(name, 9)
	node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "127.0.0.1"}}
	node.Status.DaemonEndpoints.KubeletEndpoint.Port = int32(server.Listener.Addr().(*net.TCPAddr).Port)
	return node
}

// throughKubectl starts a command as users do, as a plugin of the real kubectl.
func (f *fleet) throughKubectl(line string) *cluster.Process {
	f.t.Helper()
	command, rest, _ := strings.Cut(line, " ")
	arguments := append([]string{"agents", command, "--scheduler-namespace", f.system, "-n", f.ns}, strings.Fields(rest)...)
	cmd := exec.Command(filepath.Join(cluster.Assets(), "kubectl"), arguments...)
	cmd.Env = []string{"KUBECONFIG=" + f.Kubeconfig, "HOME=" + f.Dir, "PATH=" + cluster.Assets() + ":" + filepath.Dir(cluster.Program("kubectl-agents"))}
	process, err := cluster.Launch(filepath.Join(f.t.TempDir(), "output"), cmd)
	f.must(err)
	f.t.Cleanup(process.Kill)
	return process
}

func (f *fleet) startContainer(pod *corev1.Pod) {
	f.t.Helper()
	running := corev1.ContainerStatus{Name: "agent", State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}
	f.setStatus(pod, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{running}})
}

func TestLogsExecAndPortForwardReachTheHolder(t *testing.T) {
	f := newFleet(t)
	f.create(f.nodeWithKubeletAPI("a"))
	pool := "agents: [name: press, name: oven, {name: resting, disabled: true}]"
	f.install(cluster.Config(f.pool(pool)))
	f.run(pool)
	f.deploy(2)
	holder := f.awaitHolders(2)["press"]
	f.startContainer(holder)
	path := "/" + f.ns + "/" + holder.Name
	for _, tt := range []struct {
		line, want string
		fails      bool
	}{
		{"logs press --tail 3 --timestamps", "/containerLogs" + path + "/agent map[tailLines:[3] timestamps:[true]]", false},
		{"exec field/press -c agent -- ls -l", "/exec" + path + "/agent map[command:[ls -l]", true},
		{"port-forward press :80", "/portForward" + path, true},
		{"logs resting", "resting has no holder; kubectl agents explain resting", true},
		{"exec press date", "put -- between the agent and the command", true},
	} {
		process := f.throughKubectl(tt.line)
		err := process.Wait()
		f.must(contains(process.Output(), tt.want))
		f.must(equal(tt.line+" fails", err != nil, tt.fails))
	}
	f.must(contains(f.agents("__complete", "logs", "--scheduler-namespace", f.system, "-n", f.ns, "pr"), "press"))

	follower := f.throughKubectl("logs press -f --tail 3")
	f.await(func() error { return contains(follower.Output(), path+"/agent map[follow:[true] tailLines:[3]]") })
	f.delete(holder)
	successor := f.awaitSuccessor(holder)
	f.startContainer(successor)
	f.await(func() error {
		return contains(follower.Output(), "Going on with pod "+successor.Name, successor.Name+"/agent map[follow:[true]]")
	})
	follower.Signal(syscall.SIGINT)
	f.must(contains(fmt.Sprint(follower.Wait()), "exit status 130"))
}
