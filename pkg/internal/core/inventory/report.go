package inventory

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Report is what the daemon has to say beyond its labels. Its JSON is stored, so fields may only be added.
type Report struct {
	// NoSlots says why the node cannot hand devices to containers, or is empty.
	NoSlots string `json:"noSlots,omitempty"`
	// Retry is when something last came right that may have kept a pod from starting, in milliseconds since 1970.
	Retry int64 `json:"retry,omitempty"`
	// Replugged has the pods with a device that has come back in another form.
	Replugged map[types.UID]Replug `json:"replugged,omitempty"`
	// Exposed has the pods with a path that now leads to a device which is not theirs.
	Exposed map[types.UID]Exposure `json:"exposed,omitempty"`
	// NodesOwn has, by label, the devices that no agent may be given. Withheld has those that none may be given for now.
	NodesOwn map[string]Unoffered `json:"nodesOwn,omitempty"`
	Withheld map[string]Unoffered `json:"withheld,omitempty"`
	// GivenBlank has the labels of the disks that were blank when an agent got them, so that their data is not the node's.
	GivenBlank []string `json:"givenBlank,omitempty"`
	// Paths has the labels that the daemon does not make, and whose paths it has been given. It is nil if the daemon is too old to say.
	Paths []string `json:"paths,omitzero"`
	// Objects is by Object.Key.
	Objects map[string]Access `json:"objects,omitempty"`
	// Kinds has the users' own.
	Kinds []Kind `json:"kinds,omitempty"`
}

// ReportOf returns a node's report. Found is false if the daemon has never run there, or the report cannot be read.
func ReportOf(node *corev1.Node) (report Report, found bool) {
	if text, ok := node.Annotations[ReportKey]; !ok || json.Unmarshal([]byte(text), &report) != nil {
		return Report{}, false
	}
	return report, true
}

// Encode returns the report as it is stored.
func (r Report) Encode() string {
	data, _ := json.Marshal(r) // it is plain data
	return string(data)
}

// AddedLabels returns the second argument of CanHandOver.
func (r Report) AddedLabels() []string {
	added := slices.Clone(r.Paths)
	for _, kind := range r.Kinds {
		added = append(added, kind.Label("*"))
	}
	return added
}

// Replug is a device that the containers which had it cannot open any more.
type Replug struct {
	Label string `json:"label"`
	// Since is in seconds since 1970, by the node's clock. A container that has started since has the
	// device. It is 0 if no container of the pod can start, since the label has another value or another device is absent.
	Since int64 `json:"since,omitempty"`
}

// Strands reports whether the pod has a container that is cut off from the device until someone acts.
func (r Replug) Strands(pod *corev1.Pod) bool {
	users := Users(&pod.Spec)
	return r.Since == 0 || slices.ContainsFunc(containerStatuses(pod), func(c corev1.ContainerStatus) bool {
		return c.State.Running != nil && c.State.Running.StartedAt.Unix() < r.Since && slices.Contains(users, c.Name)
	})
}

// Exposure is a file in a container whose number the kernel has given to another device. Only the container's end takes such a file away.
type Exposure struct {
	// Label is that of the device for which the container got the file, and Path is where it has it.
	Label string `json:"label"`
	Path  string `json:"path"`
	// A container has the file if it has started from Since on, and before Until. Both are in seconds since 1970, by the node's clock.
	Since int64 `json:"since,omitempty"`
	Until int64 `json:"until"`
}

// ExposuresOn returns those that a node's report lists.
func ExposuresOn(node *corev1.Node) map[types.UID]Exposure {
	// This spares most nodes the decoding.
	if !strings.Contains(node.Annotations[ReportKey], `"exposed"`) {
		return nil
	}
	report, _ := ReportOf(node)
	return report.Exposed
}

// Affects reports whether the pod may have a container with the file. A status may be behind, so one that is not running must have ended as the file was withdrawn, or since.
func (e Exposure) Affects(pod *corev1.Pod) bool {
	statuses := containerStatuses(pod)
	return slices.ContainsFunc(Users(&pod.Spec), func(name string) bool {
		i := slices.IndexFunc(statuses, func(c corev1.ContainerStatus) bool { return c.Name == name })
		return i < 0 || (!e.spares(statuses[i]) && !hasRunForGood(pod, statuses[i]))
	})
}

func (e Exposure) spares(container corev1.ContainerStatus) bool {
	if running := container.State.Running; running != nil {
		return running.StartedAt.Unix() >= e.Until || running.StartedAt.Unix() < e.Since
	}
	hasEnded := func(state corev1.ContainerState) bool {
		return state.Terminated != nil && state.Terminated.FinishedAt.Unix() >= e.Until-1
	}
	return hasEnded(container.State) || hasEnded(container.LastTerminationState)
}

// hasRunForGood is true of an init container that has done its work.
func hasRunForGood(pod *corev1.Pod, container corev1.ContainerStatus) bool {
	runsOnce := func(c corev1.Container) bool { return c.Name == container.Name && c.RestartPolicy == nil }
	ended := container.State.Terminated
	return ended != nil && ended.ExitCode == 0 && slices.ContainsFunc(pod.Spec.InitContainers, runsOnce)
}

func containerStatuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}
