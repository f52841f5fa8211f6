package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const signature = "path=/data/name"

// studio is four agents on two nodes, each with a directory of its node for a volume.
type studio struct {
	lab
	holders map[string]running
}

func TestVolumesAndSizesOnRealNodes(t *testing.T) {
	enter(t)
	s := &studio{lab: lab{site: startSite(t, []*corev1.Node{node("server-1", nil), node("server-2", nil)})}, holders: map[string]running{}}
	class := cluster.DiskClass("local-path", true)
	must(t, s.Create(t.Context(), class))
	defer s.Provision(class, "/run/disks")()
	s.play(t, []step{
		{"each agent writes its name to its disk", s.start},
		{"a container has the memory limit and the image of its agent", s.measure},
		{"after all pods are deleted each agent reads its own name", s.restart},
	})
}

func (s *studio) start(t *testing.T) {
	s.write(t, "config.yaml", cluster.Config("pools:\n"+cluster.Pool(plant, "media", "media", `
deployment: media
volumes: [data]
agents:
- name: media-{1..4}
- {name: media-3, resources: {agent: {limits: {memory: 96Mi}}}, images: {agent: "localhost/agent:v2"}}`)))
	s.kubectl(t, "create", "namespace", plant)
	_, err := s.Helm(t.Context(), "install", cluster.Installed, cluster.Chart(), "-n", cluster.Installed, "--create-namespace", "--wait", "--timeout=10m",
		"--set", "replicas=1", "--set-file", "config="+s.path("config.yaml"))
	must(t, err)
	objects, err := cluster.Decode([]byte(printed(t, "volumes.md", "kind: Deployment")))
	must(t, err)
	d := objects[0].(*appsv1.Deployment)
	agent := &d.Spec.Template.Spec.Containers[0]
	d.Namespace, agent.Image, agent.Args, agent.Env = plant, "localhost/agent:v1", []string{"devices"}, snippet[corev1.Container](t, "per-agent.md", "name: SECRET_KEY").Env
	agent.Resources.Limits, agent.Resources.Requests = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("64Mi")}, nil
	agent.SecurityContext = &corev1.SecurityContext{RunAsUser: new(int64(0))} // the kubelet makes the directory for root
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
	for name, old := range s.holders {
		s.holders[name] = s.container(t, name, old)
		same(t, "the name on the disk", s.holders[name].ask(t, "/read?"+signature), name)
	}
	s.measure(t)
	t.Log(s.kubectl(t, "agents", "list", "-n", plant, "-o", "wide"), s.kubectl(t, "agents", "check"))
}
