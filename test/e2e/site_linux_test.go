package e2e

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// The addresses that hack/e2e/init.sh gives the control plane.
const (
	controlPlaneAddress = "10.200.0.1"
	serviceAddress      = "10.96.0.1"
)

// site is a cluster with real nodes. Nothing stops its processes: they end with
// this one, which is process 1 of their namespace.
type site struct {
	*cluster.Cluster
	processes map[string]*cluster.Process
	// commands has how each process was started.
	commands map[string][]string
}

// enter skips a test unless it has the namespaces of hack/e2e/run.sh, which are good for one site.
func enter(t *testing.T) {
	if os.Getenv("E2E_DIR") == "" {
		t.Skip("run make e2e, or make e2e-vm")
	}
	if os.Getpid() != 1 {
		t.Fatal("E2E_DIR is set, but this is not process 1 of the namespaces that make e2e makes")
	}
	log.SetLogger(logr.Discard())
}

// startSite starts the control plane, CoreDNS and those nodes. The one named vm is a virtual machine with that hardware.
func startSite(t *testing.T, nodes []*corev1.Node, hardware ...string) *site {
	s := &site{Cluster: &cluster.Cluster{Dir: os.Getenv("E2E_DIR")}, processes: map[string]*cluster.Process{}, commands: map[string][]string{}}
	s.writeCredentials(t, nodes)
	s.startControlPlane(t)
	for i, node := range nodes {
		script, args := "node.sh", []string{node.Name, strconv.Itoa(i + 1)}
		if node.Name == vm {
			script, args = "vm.sh", append(args, hardware...)
		}
		s.start(t, node.Name, filepath.Join(cluster.Root(), "hack", "e2e", script), args...)
	}
	for _, node := range nodes {
		s.await(t, func() error {
			_, err := s.Kubectl(t.Context(), "wait", "--for=create", "--for=condition=Ready", "node/"+node.Name, "--timeout=10s")
			return err
		})
		for key, value := range node.Labels {
			s.kubectl(t, "label", "node", node.Name, key+"="+value)
		}
	}
	s.kubectl(t, "wait", "--for=create", "serviceaccount/default", "--timeout=2m")
	return s
}

// writeCredentials makes one key for all purposes, and a token and a kubeconfig for each user.
func (s *site) writeCredentials(t *testing.T, nodes []*corev1.Node) {
	certificate, key, err := cert.GenerateSelfSignedCertKey(controlPlaneAddress, []net.IP{net.ParseIP(serviceAddress)}, nil)
	must(t, err)
	s.write(t, "tls.crt", string(certificate))
	s.write(t, "tls.key", string(key))
	var tokens strings.Builder
	add := func(file, user, group string) {
		token := rand.Text()
		fmt.Fprintf(&tokens, "%s,%s,%s,%s\n", token, user, user, group)
		must(t, clientcmd.WriteToFile(clientcmdapi.Config{
			Clusters:       map[string]*clientcmdapi.Cluster{"e2e": {Server: "https://" + controlPlaneAddress, CertificateAuthorityData: certificate}},
			AuthInfos:      map[string]*clientcmdapi.AuthInfo{"e2e": {Token: token}},
			Contexts:       map[string]*clientcmdapi.Context{"e2e": {Cluster: "e2e", AuthInfo: "e2e"}},
			CurrentContext: "e2e",
		}, s.path(file+".kubeconfig")))
	}
	add("admin", "admin", "system:masters")
	for _, node := range nodes {
		add(node.Name, "system:node:"+node.Name, "system:nodes")
	}
	s.write(t, "tokens.csv", tokens.String())

	s.Kubeconfig = s.path("admin.kubeconfig")
	s.Config, err = clientcmd.BuildConfigFromFlags("", s.Kubeconfig)
	must(t, err)
	s.Config.QPS = -1
	s.Client, err = kubernetes.NewForConfig(s.Config)
	must(t, err)
	s.Objects, err = client.New(s.Config, client.Options{})
	must(t, err)
}

func (s *site) startControlPlane(t *testing.T) {
	start := func(name string, args ...string) { s.start(t, name, filepath.Join(cluster.Assets(), name), args...) }
	const etcd = "http://127.0.0.1:2379"
	certificate, key := s.path("tls.crt"), s.path("tls.key")
	start("etcd", "--data-dir=/run/etcd", "--listen-client-urls="+etcd, "--advertise-client-urls="+etcd)
	start("kube-apiserver", "--etcd-servers="+etcd, "--secure-port=443", "--advertise-address="+controlPlaneAddress,
		"--service-cluster-ip-range="+serviceAddress+"/24", "--tls-cert-file="+certificate, "--tls-private-key-file="+key,
		"--token-auth-file="+s.path("tokens.csv"), "--authorization-mode=Node,RBAC", "--enable-admission-plugins=NodeRestriction",
		"--service-account-issuer=https://kubernetes.default.svc", "--service-account-key-file="+key, "--service-account-signing-key-file="+key,
		// No client has a certificate, but a scheduler logs errors until the server publishes these.
		"--client-ca-file="+certificate, "--requestheader-client-ca-file="+certificate,
		"--requestheader-allowed-names=front-proxy", "--requestheader-username-headers=X-Remote-User",
		"--allow-privileged", "--kubelet-preferred-address-types=InternalIP")
	s.await(t, func() error { return s.Client.CoreV1().RESTClient().Get().AbsPath("/readyz").Do(t.Context()).Error() })
	start("kube-controller-manager", "--kubeconfig="+s.Kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--root-ca-file="+certificate, "--service-account-private-key-file="+key, "--flex-volume-plugin-dir=/run/flex")
	start("kube-scheduler", "--kubeconfig="+s.Kubeconfig, "--leader-elect=false", "--secure-port=0")
	corefile := s.write(t, "Corefile", fmt.Sprintf(".:53 {\n bind %s\n log\n errors\n kubernetes cluster.local {\n  kubeconfig %s e2e\n }\n}\n", controlPlaneAddress, s.Kubeconfig))
	s.start(t, "coredns", filepath.Join(os.Getenv("E2E_NODE_TOOLS"), "bin", "coredns"), "-conf", corefile)
}

// start passes on the whole environment, which hack/e2e/run.sh has made.
func (s *site) start(t *testing.T, name, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Env = os.Environ()
	process, err := cluster.Launch(filepath.Join(os.Getenv("E2E_LOGS"), name+".log"), cmd)
	must(t, err)
	s.processes[name] = process
	s.commands[name] = cmd.Args
}

// cutPower kills those processes. A node's takes all that runs on the node with it.
func (s *site) cutPower(names ...string) {
	for _, name := range names {
		s.processes[name].Kill()
		delete(s.processes, name)
	}
}

// restorePower starts them again. A node has its /var/lib, and a new /run and /dev.
func (s *site) restorePower(t *testing.T, names ...string) {
	for _, name := range names {
		s.start(t, name, s.commands[name][0], s.commands[name][1:]...)
	}
}

// await waits until check passes. It gives up at once if a part of the site has ended.
func (s *site) await(t *testing.T, check func() error) {
	t.Helper()
	must(t, cluster.Await(t.Context(), 5*time.Minute, func() error {
		for name, process := range s.processes {
			if process.Exited() {
				t.Fatalf("%s has ended:\n%s", name, cluster.Tail(process.Log, 15))
			}
		}
		return check()
	}))
}

// step is a part of a test that the later ones build on.
type step struct {
	name string
	run  func(*testing.T)
}

// play runs the steps until one fails, checks the promises throughout, and returns how many assignments that saw.
func (s *site) play(t *testing.T, steps []step) int {
	watch, err := invariant.Start(t.Context(), s.Client)
	must(t, err)
	for _, step := range steps {
		if !t.Run(step.name, step.run) {
			break
		}
	}
	if err := watch.Finish(t.Context()); err != nil {
		t.Error(err)
	}
	t.Logf("the checker saw %d assignments", watch.Assignments())
	state := s.kubectl(t, "get", "pods,events", "-A", "-o", "wide")
	must(t, os.WriteFile(filepath.Join(os.Getenv("E2E_LOGS"), "pods-and-events.txt"), []byte(state), 0o644))
	return watch.Assignments()
}

func (s *site) kubectl(t *testing.T, args ...string) string {
	t.Helper()
	output, err := s.Kubectl(t.Context(), args...)
	must(t, err)
	return output
}

func (s *site) path(name string) string { return filepath.Join(s.Dir, name) }

func (s *site) write(t *testing.T, name, text string) string {
	must(t, os.WriteFile(s.path(name), []byte(text), 0o600))
	return s.path(name)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
