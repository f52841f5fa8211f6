package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	signature = "path=/data/name"
	// disks is the directory of a node's volumes, in its /var/lib.
	disks = "local-path"
)

// studio is four agents on two nodes, each with a volume from the local-path provisioner.
type studio struct {
	lab
	holders map[string]running
}

func TestVolumesAndSizesOnRealNodes(t *testing.T) {
	enter(t)
	s := &studio{lab: lab{site: startSite(t, []*corev1.Node{node("server-1", nil), node("server-2", nil)})}, holders: map[string]running{}}
	s.startLocalPath(t)
	s.play(t, []step{
		{"each agent writes its name to its disk", s.start},
		{"a container has the memory limit and the image of its agent", s.measure},
		{"after all pods are deleted each agent reads its own name", s.restart},
		{"after a rollout each reads its own name", s.rollOut},
		{"an agent that is renamed with formerly reads its old name", s.rename},
		{"an agent whose directory has gone does not start on an empty one", s.loseDirectory},
	})
}

// startLocalPath runs the real provisioner, with the manual's class.
func (s *studio) startLocalPath(t *testing.T) {
	s.kubectl(t, "apply", "-f", s.write(t, "class.yaml", printed(t, "storage.md", "kind: StorageClass")))
	const helper = "/agent-scheduler" // the program of every image
	config := s.write(t, "local-path.json", fmt.Sprintf(
		`{"nodePathMap": [{"node": "DEFAULT_PATH_FOR_NON_LISTED_NODES", "paths": [%q]}], "setupCommand": %[2]q, "teardownCommand": %[2]q}`, "/var/lib/"+disks, helper))
	pod := s.write(t, "helper.yaml", `{apiVersion: v1, kind: Pod, metadata: {name: helper},
  spec: {containers: [{name: helper, image: "localhost/agent:v1", imagePullPolicy: Never, securityContext: {runAsUser: 0}}]}}`)
	s.site.start(t, "local-path-provisioner", filepath.Join(cluster.Root(), "bin", "tools", "local-path-provisioner"), "start", "--kubeconfig", s.Kubeconfig,
		"--namespace", "default", "--service-account-name", "default", "--config", config, "--helper-pod-file", pod, "--allow-unsafe-helper-pod-template")
}

// declare installs the scheduler, or gives it another roster. The last is the entry of the fourth agent.
func (s *studio) declare(t *testing.T, last string) {
	s.write(t, "config.yaml", cluster.Config("pools:\n"+cluster.Pool(plant, "media", "media", `
deployment: media
volumes: [data]
agents:
- name: media-{1..3}
- {name: media-3, resources: {agent: {limits: {memory: 96Mi}}}, images: {agent: "localhost/agent:v2"}}
- `+last)))
	_, err := s.Helm(t.Context(), "upgrade", "--install", cluster.Installed, cluster.Chart(), "-n", cluster.Installed, "--create-namespace", "--wait", "--timeout=10m",
		"--set", "replicas=1", "--set-file", "config="+s.path("config.yaml"))
	must(t, err)
}

func (s *studio) start(t *testing.T) {
	s.kubectl(t, "create", "namespace", plant)
	s.declare(t, "name: media-4")
	objects, err := cluster.Decode([]byte(printed(t, "volumes.md", "kind: Deployment")))
	must(t, err)
	d := objects[0].(*appsv1.Deployment)
	agent := &d.Spec.Template.Spec.Containers[0]
	d.Namespace, agent.Image, agent.Args, agent.Env = plant, "localhost/agent:v1", []string{"devices"}, snippet[corev1.Container](t, "per-agent.md", "name: SECRET_KEY").Env
	agent.Resources.Limits, agent.Resources.Requests = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("64Mi")}, nil
	must(t, s.Create(t.Context(), d))
	for i := range 4 {
		name := fmt.Sprint("media-", i+1)
		s.holders[name] = s.container(t, name)
		same(t, "the error from writing", s.holders[name].ask(t, "/sign?"+signature), "<nil>")
	}
}

// measure reads the limit from the container's cgroup, and the image from the kubelet's status.
func (s *studio) measure(t *testing.T) {
	for name, want := range map[string]struct {
		mebibytes int
		image     string
	}{"media-2": {64, "localhost/agent:v1"}, "media-3": {96, "localhost/agent:v2"}} {
		r := s.holders[name]
		limit := r.ask(t, "/read?path=/sys/fs/cgroup/memory.max")
		if strings.HasSuffix(limit, absent) {
			limit = r.ask(t, "/read?path=/sys/fs/cgroup/memory/memory.limit_in_bytes")
		}
		same(t, "the memory limit of "+name, limit, strconv.Itoa(want.mebibytes<<20))
		s.kubectl(t, "wait", "-n", plant, "pod/"+r.pod.Name, "--for=jsonpath={.status.containerStatuses[0].image}="+want.image)
	}
}

func (s *studio) restart(t *testing.T) {
	s.kubectl(t, "delete", "pods", "--all", "-n", plant)
	s.wantSuccessorsWithOwnData(t)
	s.measure(t)
	t.Log(s.kubectl(t, "agents", "list", "-n", plant, "-o", "wide"), s.kubectl(t, "agents", "check"))
}

func (s *studio) wantSuccessorsWithOwnData(t *testing.T) {
	for name, old := range s.holders {
		s.holders[name] = s.container(t, name, old)
		same(t, "the name on the disk", s.holders[name].ask(t, "/read?"+signature), name)
	}
}

func (s *studio) rollOut(t *testing.T) {
	s.kubectl(t, "rollout", "restart", "deployment/media", "-n", plant)
	s.kubectl(t, "rollout", "status", "deployment/media", "-n", plant, "--timeout=10m")
	s.wantSuccessorsWithOwnData(t)
}

func (s *studio) rename(t *testing.T) {
	s.declare(t, "{name: archive, formerly: media-4}")
	same(t, "the name on the disk", s.container(t, "archive").ask(t, "/read?"+signature), "media-4")
	same(t, "volumes", len(strings.Fields(s.kubectl(t, "get", "pv", "-o", "name"))), 4)
}

func (s *studio) loseDirectory(t *testing.T) {
	old := s.holders["media-1"]
	signed, err := filepath.Glob(s.path(filepath.Join(old.pod.Spec.NodeName, "lib", disks, "*", "name")))
	must(t, err)
	i := slices.IndexFunc(signed, func(file string) bool {
		name, _ := os.ReadFile(file) // then it is not that one
		return string(name) == "media-1\n"
	})
	directory := filepath.Dir(signed[i])
	must(t, os.Rename(directory, directory+".unmounted"))
	s.kubectl(t, "delete", "pod", old.pod.Name, "-n", plant)
	s.await(t, func() error {
		if refusals := s.kubectl(t, "get", "events", "-n", plant, "--field-selector=reason=FailedMount"); !strings.Contains(refusals, filepath.Base(directory)) {
			return errors.New("the kubelet has not refused the volume")
		}
		return nil
	})
	must(t, os.Rename(directory+".unmounted", directory))
	same(t, "the name on the disk", s.container(t, "media-1", old).ask(t, "/read?"+signature), "media-1")
}
