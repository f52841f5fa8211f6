package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	spareNode = "spare"
	// brokers has the manual's mounts. The oven stays on its node, where its device is.
	brokers = `
- name: press
  nodeSelector: {role: edge}
  mounts: &own {/run/auth: {secret: "${name}-auth"}, /etc/broker: {configMap: broker}}
  service: {type: NodePort, ports: [{port: 1883, nodePort: 30883}]}
- name: oven
  devices: [{name: port, label: lab.example.com/oven}]
  mounts: *own
  service: {type: NodePort, ports: [{port: 1883, nodePort: 30884}]}`
	// serverAddress is that of the first node, which runs no agent.
	serverAddress = "10.200.0.11"
	rotationDelay = 10 * time.Second
)

var nodePorts = map[string]string{"press": "30883", "oven": "30884"}

// plantWithBrokers has two agents that run mosquitto as Debian builds it.
type plantWithBrokers struct {
	lab
	device *loop
	// hashes has every line that a Secret has had.
	hashes []string
}

func TestAnAgentsOwnAddressSecretAndJobs(t *testing.T) {
	enter(t)
	edge := map[string]string{"role": "edge"}
	nodes := []*corev1.Node{node("server", nil), node(wired, map[string]string{"role": "edge", "lab.example.com/oven": "disk"}), node(spareNode, edge)}
	p := &plantWithBrokers{lab: lab{site: startSite(t, nodes), host: "server"}}
	p.device = p.plugLoop(t, "oven", firstMinor)
	defer p.unplug(t, p.device)
	for _, n := range nodes {
		p.startKubeProxy(t, n.Name)
	}
	p.play(t, []step{
		{"each broker has its own Secret, and a node port", p.start},
		{"a rotation reaches one broker and no other", p.rotate},
		{"the files outlast the daemon", p.restartDaemon},
		{"run flashes a device and returns the status", p.flash},
		{"the node port follows a holder that moves", p.move},
		{"the files are back after a reboot", p.reboot},
		{"no password is anywhere else", p.search},
	})
}

// startKubeProxy leaves the conntrack settings alone, since some are the whole machine's.
func (s *site) startKubeProxy(t *testing.T, node string) {
	s.start(t, "kube-proxy-"+node, "nsenter", "--net=/run/netns/"+node, filepath.Join(os.Getenv("E2E_NODE_TOOLS"), "bin", "kube-proxy"),
		"--kubeconfig="+s.Kubeconfig, "--hostname-override="+node, "--proxy-mode=iptables", "--oom-score-adj=0", "--iptables-localhost-nodeports=false",
		"--conntrack-max-per-core=0", "--conntrack-tcp-timeout-established=0", "--conntrack-tcp-timeout-close-wait=0")
}

// writePasswords makes the file of that name, for one user.
func (p *plantWithBrokers) writePasswords(t *testing.T, password string) (content string) {
	must(t, exec.Command("mosquitto_passwd", "-c", "-b", p.path("passwords"), "plc", password).Run())
	data, err := os.ReadFile(p.path("passwords"))
	must(t, err)
	p.hashes = append(p.hashes, strings.TrimSpace(string(data)))
	return string(data)
}

func (p *plantWithBrokers) start(t *testing.T) {
	spec := claimant(t)
	spec.Containers[0].Image = "localhost/mosquitto:v1"
	spec.Containers[0].Command = []string{"/usr/sbin/mosquitto", "-c", "/etc/broker/mosquitto.conf"}
	spec.Containers[0].Args = nil
	p.kubectl(t, "cordon", spareNode)
	p.installWith(t, "paths: {lab.example.com/oven: /dev/oven}", brokers, corev1.PodTemplateSpec{Spec: spec})
	p.kubectl(t, "create", "configmap", "broker", "-n", plant, "--from-literal=mosquitto.conf=listener 1883\npassword_file /run/auth/passwords\n")
	for agent := range nodePorts {
		p.writePasswords(t, agent+"-1")
		p.kubectl(t, "create", "secret", "generic", agent+"-auth", "-n", plant, "--from-file="+p.path("passwords"))
	}
	p.await(t, func() error {
		return contains(p.kubectl(t, "get", "events", "-n", plant), "agent-devices may not read ConfigMap broker")
	})
	checked, _ := p.Kubectl(t.Context(), "agents", "check") // it fails, and prints the remedy
	for line := range strings.Lines(checked) {
		if _, command, isRemedy := strings.Cut(line, "; run kubectl create role"); isRemedy {
			_, err := p.Shell(t.Context(), "kubectl create role"+command)
			must(t, err)
		}
	}
	p.awaitLogin(t, "press", "press-1")
	p.awaitLogin(t, "oven", "oven-1")
	must(t, contains(fmt.Sprint(login("press", "oven-1")), "not authorised"))
	p.kubectl(t, "uncordon", spareNode)
}

func contains(text, part string) error {
	if !strings.Contains(text, part) {
		return fmt.Errorf("%q is not in:\n%s", part, text)
	}
	return nil
}

// login comes from outside the pod network, by way of a node that runs no agent.
func login(agent, password string) error {
	output, err := exec.Command("timeout", "5", "mosquitto_pub", "-h", serverAddress, "-p", nodePorts[agent], "-u", "plc", "-P", password, "-t", "t", "-n").CombinedOutput()
	if err != nil {
		return fmt.Errorf("logging in to %s: %s: %w", agent, output, err)
	}
	return nil
}

func (p *plantWithBrokers) awaitLogin(t *testing.T, agent, password string) {
	t.Helper()
	p.await(t, func() error { return login(agent, password) })
}

// processOf returns the id of an agent's mosquitto. The tests' PID namespace has no other machine's.
func processOf(t *testing.T, agent string) int {
	t.Helper()
	files, err := filepath.Glob("/proc/[0-9]*/environ")
	must(t, err)
	for _, file := range files {
		if variables, _ := os.ReadFile(file); bytes.Contains(variables, []byte("AGENT_NAME="+agent+"\x00")) { // it may have ended
			pid, err := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			must(t, err)
			return pid
		}
	}
	t.Fatalf("%s has no process", agent)
	return 0
}

// passwordsOf returns the version that a container has, and its content.
func passwordsOf(pid int) string {
	dir := fmt.Sprintf("/proc/%d/root/run/auth/", pid)
	version, _ := os.Readlink(dir + "..data") // without them the text is not what a test expects
	content, _ := os.ReadFile(dir + "passwords")
	return version + " " + string(content)
}

func (p *plantWithBrokers) rotate(t *testing.T) { p.rotateTo(t, "press-2", "press-1") }

func (p *plantWithBrokers) rotateTo(t *testing.T, password, former string) {
	press, oven := processOf(t, "press"), processOf(t, "oven")
	others := passwordsOf(oven)
	content := p.writePasswords(t, password)
	began := time.Now()
	_, err := p.Shell(t.Context(), printed(t, "recipes.md", "kubectl replace"))
	must(t, err)
	p.await(t, func() error { return contains(passwordsOf(press), content) })
	t.Logf("the rotation arrives after %v", time.Since(began).Round(10*time.Millisecond))
	same(t, "it is in time", time.Since(began) < rotationDelay, true)
	must(t, syscall.Kill(press, syscall.SIGHUP))
	p.awaitLogin(t, "press", password)
	must(t, contains(fmt.Sprint(login("press", former)), "not authorised"))
	same(t, "the other's files", passwordsOf(oven), others)
	same(t, "the process", processOf(t, "press"), press)
}

func (p *plantWithBrokers) restartDaemon(t *testing.T) {
	press := processOf(t, "press")
	before := passwordsOf(press)
	p.kubectl(t, "delete", "pod", "-n", cluster.Daemon, p.daemon(t).Name)
	p.daemon(t)
	same(t, "the files", passwordsOf(press), before)
	p.rotateTo(t, "press-3", "press-2")
}

func (p *plantWithBrokers) flash(t *testing.T) {
	press := processOf(t, "press")
	command := replace(t, printed(t, "recipes.md", "kubectl agents run"), "run press", "run oven")
	command = replace(t, command, "example.com/flasher:2", "localhost/mosquitto:v1")
	command = replace(t, strings.TrimSpace(command), "flash /dev/agent/port", `sh -c 'printf firmware >/dev/agent/port; echo "flashed $AGENT_NAME"; exit 3'`)
	output, err := p.Shell(t.Context(), command+` || echo "status $?"`)
	must(t, err)
	t.Log(output)
	must(t, contains(output, "flashed oven\nstatus 3"))
	written := make([]byte, len("firmware"))
	_, err = p.device.open.ReadAt(written, 0)
	must(t, err)
	same(t, "what the device has", string(written), "firmware")
	p.awaitLogin(t, "oven", "oven-1")
	history, err := p.Shell(t.Context(), "kubectl agents history oven -n plant")
	must(t, err)
	must(t, contains(history, "Failed"))
	same(t, "the other agent's process", processOf(t, "press"), press)
}

func (p *plantWithBrokers) move(t *testing.T) {
	p.kubectl(t, "drain", wired, "--ignore-daemonsets", "--pod-selector", assignment.AgentKey+"=press")
	p.kubectl(t, "uncordon", wired)
	p.awaitLogin(t, "press", "press-3")
	same(t, "its node", p.kubectl(t, "get", "pods", "-n", plant, "-l", assignment.AgentKey+"=press", "-o", "jsonpath={.items[*].spec.nodeName}"), spareNode)
}

func (p *plantWithBrokers) reboot(t *testing.T) {
	p.cutPower(spareNode, "kube-proxy-"+spareNode)
	same(t, "it answers while its node is off", login("press", "press-3") == nil, false)
	p.restorePower(t, spareNode)
	p.awaitLogin(t, "press", "press-3")
}

// search reads the logs and the nodes' disks, which is all that a node has but its /run and its /dev.
func (p *plantWithBrokers) search(t *testing.T) {
	must(t, os.Remove(p.path("passwords")))
	searched := 0
	find := func(where string, content []byte) {
		searched++
		for _, hash := range p.hashes {
			same(t, where+" has a password", bytes.Contains(content, []byte(hash)), false)
		}
	}
	find("the cluster", []byte(p.kubectl(t, "get", "pods,leases,events,nodes,resourceclaims,services", "-A", "-o", "yaml")))
	for _, root := range []string{os.Getenv("E2E_LOGS"), p.Dir, p.inNode(wired, "/run/cdi/"), p.inNode(wired, "/dev/agent-scheduler/")} {
		must(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if info, _ := os.Lstat(path); err == nil && entry.Type().IsRegular() && info != nil && info.Size() < 8<<20 { // larger ones are programs and images
				content, _ := os.ReadFile(path) // it may have gone
				find(path, content)
			}
			return nil
		}))
	}
	t.Logf("searched %d files", searched)
}
