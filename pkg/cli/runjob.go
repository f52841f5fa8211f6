package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	defaultContainerKey = "kubectl.kubernetes.io/default-container"
	// keepEndedJobFor is for a Job whose command has been killed, and so has not deleted it.
	keepEndedJobFor = time.Hour
	// maxAgentInJobName leaves room for the rest within a label's value.
	maxAgentInJobName = 45
)

// runRequest is what the user of kubectl agents run has asked for.
type runRequest struct {
	command          []string
	container, image string
	deadline         time.Duration
	evenIfDisabled   bool
}

// jobFor returns a Job with one of the containers that the agent's pod would have. Model is a pod of the agent's pool.
func (r runRequest) jobFor(pool *roster.Pool, agent *roster.Agent, model *corev1.Pod) (*batchv1.Job, error) {
	model = overrides.Apply(model, agent.Overrides).DeepCopy()
	container, err := r.containerOf(model)
	if err != nil {
		return nil, err
	}
	// It has none of the pod's labels, so that no Service, budget or controller takes it for one of the pool's.
	template := corev1.PodTemplateSpec{Spec: specForOneRun(model, container)}
	template.Annotations = map[string]string{}
	maps.Copy(template.Annotations, model.Annotations)
	maps.DeleteFunc(template.Annotations, func(key, _ string) bool { return assignment.IsInDomain(key) || key == defaultContainerKey })
	template.Annotations[assignment.BorrowKey] = pool.Name + "/" + agent.Name
	if r.evenIfDisabled {
		template.Annotations[assignment.BorrowDisabledKey] = "true"
	}
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, GenerateName: "run-" + agent.Name[:min(len(agent.Name), maxAgentInJobName)] + "-"},
		Spec: batchv1.JobSpec{
			BackoffLimit:            new(int32(0)),
			ActiveDeadlineSeconds:   new(int64(r.deadline.Seconds())),
			TTLSecondsAfterFinished: new(int32(keepEndedJobFor.Seconds())),
			Template:                template,
		},
	}, nil
}

// containerOf returns the one that runs the command. It has nothing that expects the agent's own program.
func (r runRequest) containerOf(model *corev1.Pod) (corev1.Container, error) {
	var names []string
	for _, container := range model.Spec.Containers {
		names = append(names, container.Name)
	}
	if len(names) == 0 {
		return corev1.Container{}, errors.New("the pool has no pod and no Deployment to copy; write a Job with the annotation " + assignment.BorrowKey)
	}
	// The default one may be a sidecar, which has neither the devices nor the mounts.
	users := inventory.Users(&model.Spec)
	preferred := slices.Concat([]string{model.Annotations[defaultContainerKey]}, names)
	preferred = slices.DeleteFunc(preferred, func(name string) bool {
		return !slices.Contains(names, name) || (len(users) > 0 && !slices.Contains(users, name))
	})
	name := cmp.Or(r.container, append(preferred, names[0])[0])
	i := slices.Index(names, name)
	if i < 0 {
		return corev1.Container{}, fmt.Errorf("the pool's pods have no container %s, but only %s", text.Quote(name), text.JoinLimit(names, 5))
	}
	container := model.Spec.Containers[i]
	container.Image = cmp.Or(r.image, container.Image)
	container.Command = literally(r.command)
	container.Args = nil
	container.Ports = nil
	container.Lifecycle = nil
	container.LivenessProbe = nil
	container.ReadinessProbe = nil
	container.StartupProbe = nil
	container.RestartPolicy = nil
	container.RestartPolicyRules = nil
	container.ResizePolicy = nil
	return container, nil
}

// literally keeps a kubelet from taking $(NAME) and $$ in the user's words for its own.
func literally(words []string) (escaped []string) {
	for _, word := range words {
		escaped = append(escaped, strings.ReplaceAll(word, "$", "$$"))
	}
	return escaped
}

// specForOneRun leaves out the other containers, which might open the device too, and the rules that go by the pool's labels.
func specForOneRun(model *corev1.Pod, container corev1.Container) corev1.PodSpec {
	spec := model.Spec
	spec.Containers = []corev1.Container{container}
	spec.InitContainers = nil
	spec.EphemeralContainers = nil
	spec.RestartPolicy = corev1.RestartPolicyNever
	spec.NodeName = ""
	spec.Hostname = ""
	spec.Subdomain = ""
	spec.ReadinessGates = nil
	spec.TopologySpreadConstraints = nil
	if spec.Affinity != nil {
		spec.Affinity = &corev1.Affinity{NodeAffinity: spec.Affinity.NodeAffinity}
	}
	spec.Volumes = slices.DeleteFunc(spec.Volumes, func(volume corev1.Volume) bool {
		isMounted := slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.Name == volume.Name })
		isDevice := slices.ContainsFunc(container.VolumeDevices, func(device corev1.VolumeDevice) bool { return device.Name == volume.Name })
		return !isMounted && !isDevice
	})
	return spec
}
