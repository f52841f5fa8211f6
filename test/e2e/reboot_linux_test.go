package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	rebootAgents = `
- {name: meter, devices: [{name: data, label: lab.example.com/meter}], params: {baud: "9600"}}
- {name: plain, nodeSelector: {kubernetes.io/hostname: server}}`
	// deviceDelay is the most that an agent may start after its node's daemon.
	deviceDelay = 10 * time.Second
)

var controlPlane = []string{"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "coredns"}

// factory has one agent with a device, in a pod such as another's chart makes.
type factory struct {
	lab
	meter running
}

func TestRebootsOfRealNodes(t *testing.T) {
	enter(t)
	t.Setenv("E2E_DEFAULT_SYNC", "1")
	nodes := []*corev1.Node{node("server", nil), node(wired, map[string]string{"lab.example.com/meter": "disk"})}
	f := &factory{lab: lab{site: startSite(t, nodes), host: "server"}}
	device := f.plugLoop(t, "meter", firstMinor)
	must(t, unix.Mknod(f.path(wired+"/devices/meter"), unix.S_IFBLK|0o600, int(unix.Mkdev(loopMajor, device.minor))))
	defer func() {
		device.file = f.path(wired + "/devices/meter")
		f.unplug(t, device)
	}()
	f.play(t, []step{
		{"a pod with only the annotation has its agent and its device", f.start},
		{"an edit replaces it", f.edit},
		{"it has its device soon after its node reboots", f.reboot},
	})
	// The checker cannot watch across a restart of the API server.
	if !t.Failed() && t.Run("and after the whole site has lost power", f.powerCut) {
		f.play(t, []step{{"a node that is off holds up no edit, upgrade or installation", f.switchOff}})
	}
}

func (f *factory) start(t *testing.T) {
	template := corev1.PodTemplateSpec{Spec: claimant(t)}
	template.Spec.SchedulerName = ""
	template.Spec.ResourceClaims = nil
	template.Spec.Containers[0].Resources.Claims = nil
	template.Annotations = podAnnotations(t)
	f.installWith(t, "paths: {lab.example.com/meter: /dev/meter}", rebootAgents, template)
	f.meter = f.container(t, "meter")
	same(t, "what its device says", f.meter.ask(t, readOwn), "meter")
	f.container(t, "plain")
	f.awaitSound(t)
	must(t, os.CopyFS(f.path("manifests"), os.DirFS(filepath.Join(cluster.Root(), "manifests"))))
}

func (f *factory) awaitSound(t *testing.T) {
	f.await(t, func() error {
		output, err := f.Kubectl(t.Context(), "agents", "check")
		if err == nil && (grep(output, "Warn") != "" || grep(output, "OK", "Injection") == "" || grep(output, "OK", "Devices") == "") {
			return fmt.Errorf("kubectl agents check:\n%s", output)
		}
		return err
	})
}

// helmUpgrade runs the manual's command, with those flags added.
func (f *factory) helmUpgrade(t *testing.T, flags string) {
	t.Helper()
	command := replace(t, printed(t, "install.md", "helm upgrade --install"), exampleImage, builtImage)
	command = replace(t, command, "manifests/examples/field/config.yaml", "config.yaml -f values.yaml "+flags)
	_, err := f.Shell(t.Context(), command)
	must(t, err)
}

func (f *factory) edit(t *testing.T) {
	f.writeRoster(t, strings.Replace(rebootAgents, "9600", "19200", 1))
	if plan := f.kubectl(t, "agents", "plan", "-n", plant, "-f", f.path("config.yaml")); grep(plan, "meter", "Replace", wired) == "" {
		t.Errorf("the plan does not replace the meter:\n%s", plan)
	}
	f.helmUpgrade(t, "")
	// This makes the kubelet update the file now, and not within a minute.
	f.kubectl(t, "annotate", "pods", "--all", "-n", cluster.Installed, "example.com/sync=now")
	f.meter = f.container(t, "meter", f.meter)
	same(t, "the param", f.meter.Env["AGENT_PARAM_BAUD"], "19200")
	same(t, "what its device says", f.meter.ask(t, readOwn), "meter")
	f.awaitSound(t)
}

func (f *factory) reboot(t *testing.T) {
	f.cutPower(wired)
	f.restorePower(t, wired)
	f.awaitMeter(t)
}

func (f *factory) powerCut(t *testing.T) {
	nodes := []string{"server", wired}
	f.cutPower(slices.Concat(nodes, controlPlane)...)
	f.restorePower(t, nodes...)
	f.await(t, func() error {
		for _, name := range nodes {
			if !strings.Contains(f.processes[name].Output(), "Unable to register node") {
				return fmt.Errorf("the kubelet of %s has yet to miss the control plane", name)
			}
		}
		return nil
	})
	f.restorePower(t, controlPlane[:2]...)
	f.await(t, func() error { return f.Client.CoreV1().RESTClient().Get().AbsPath("/readyz").Do(t.Context()).Error() })
	f.restorePower(t, controlPlane[2:]...)
	f.awaitMeter(t)
}

func (f *factory) awaitMeter(t *testing.T) {
	before := f.meter
	f.meter = f.container(t, "meter", before)
	same(t, "the pod", f.meter.pod.UID, before.pod.UID)
	same(t, "what its device says", f.meter.ask(t, readOwn), "meter")
	var daemonStart time.Time
	f.await(t, func() error {
		for _, pod := range f.pods(t, cluster.Daemon) {
			state := pod.Status.ContainerStatuses[0].State.Running
			if pod.Spec.NodeName == wired && state != nil && state.StartedAt.UnixNano() > before.Started {
				daemonStart = state.StartedAt.Time
				return nil
			}
		}
		return fmt.Errorf("the daemon's status is from before the reboot")
	})
	// The daemon's start is rounded down to the second.
	delay := time.Unix(0, f.meter.Started).Sub(daemonStart)
	t.Logf("the meter starts at most %v after the daemon", delay.Round(100*time.Millisecond))
	if delay > deviceDelay {
		t.Errorf("that is more than %v", deviceDelay)
	}
}

func (f *factory) switchOff(t *testing.T) {
	f.cutPower(wired)
	f.kubectl(t, "wait", "node/"+wired, "--for=condition=Ready=unknown", "--timeout=2m")
	f.writeRoster(t, rebootAgents)
	f.helmUpgrade(t, "")
	f.helmUpgrade(t, "--set devices.assumeCDI=true --wait=legacy --timeout=1m")
	f.await(t, func() error {
		for _, pod := range f.pods(t, cluster.Daemon) {
			isUpgraded := slices.Contains(pod.Spec.Containers[0].Args, "--assume-cdi")
			if pod.Spec.NodeName == "server" && isUpgraded && ready(t, &pod) {
				return nil
			}
		}
		return fmt.Errorf("the upgrade has not reached the node that is on")
	})
	_, err := f.Shell(t.Context(), "helm uninstall agent-scheduler -n agent-scheduler && kubectl wait --for=delete namespace/agent-devices --timeout=1m")
	must(t, err)
	f.helmUpgrade(t, "")
}
