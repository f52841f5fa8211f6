// Package inventory is what agent-devices and the scheduler agree on: the labels of a node's
// devices, the claim by which a pod asks for its agent's, and the daemon's report on its node.
package inventory

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// Driver is the name of the DRA driver and of its DeviceClass.
	Driver = "devices.agent-scheduler.io"
	// Template is the ResourceClaimTemplate that the scheduler keeps in each pool's namespace.
	Template = "agent-devices"
	// ReportKey is the node annotation that holds the Report.
	ReportKey = "agent-scheduler.io/devices"
	// RetryKey is the pod annotation whose change makes a kubelet try at once to prepare the pod's devices.
	RetryKey = "agent-scheduler.io/retry"
)

// Kind is the first word of the labels that the daemon makes.
type Kind string

// The kinds. Size is that of a file system, and no device.
const (
	TTY   Kind = "tty"
	Video Kind = "video"
	GPU   Kind = "gpu"
	USB   Kind = "usb"
	Disk  Kind = "disk"
	Size  Kind = "size"
)

var kinds = []Kind{TTY, Video, GPU, USB, Disk, Size}

const domain = ".agent-scheduler.io/"

// Label returns the key of the label for that id.
func (k Kind) Label(id string) string { return string(k) + domain + id }

// KindOf returns "" unless a label, or a prefix that ends in *, is one of the daemon's.
func KindOf(label string) Kind {
	if kind, _, found := strings.Cut(label, domain); found && slices.Contains(kinds, Kind(kind)) {
		return Kind(kind)
	}
	return ""
}

// IsDevice reports whether a label is the daemon's, and stands for a device.
func IsDevice(label string) bool {
	kind := KindOf(label)
	return kind != "" && kind != Size
}

// PortPrefix starts the id of a device that goes by where it is plugged in.
const PortPrefix = "port-"

// IsSerial reports whether a label is the daemon's, and names a device by its serial, which no other node's device should have.
// The name of a UART, a port and a PCI address are found on many nodes.
func IsSerial(label string) bool {
	id := roster.DeviceID(label)
	switch kind := KindOf(label); {
	case !IsDevice(label), strings.HasPrefix(id, PortPrefix):
		return false
	case kind == GPU:
		return strings.HasPrefix(id, "GPU-")
	case kind == TTY:
		return !strings.HasPrefix(id, "tty")
	}
	return true
}

// CanHandOver reports whether a daemon that has paths for those labels could give a container a device with that label,
// or with any that it stands for if it ends in *.
func CanHandOver(label string, paths []string) bool {
	prefix, isPrefix := strings.CutSuffix(label, "*")
	if IsDevice(label) || !isPrefix {
		return IsDevice(label) || slices.Contains(paths, label)
	}
	return slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(path, prefix) }) ||
		slices.ContainsFunc(kinds, func(kind Kind) bool { return kind != Size && strings.HasPrefix(kind.Label(""), prefix) })
}

// AskedOf reports whether an agent of the pool asks for a device that the daemon finds.
func AskedOf(pool *roster.Pool) bool {
	return slices.ContainsFunc(pool.Agents, func(agent *roster.Agent) bool {
		return slices.ContainsFunc(agent.Needs.Devices, func(request roster.Device) bool { return IsDevice(request.Label) })
	})
}

// Report is what the daemon has to say beyond its labels. Its JSON is stored, so fields may only be added.
type Report struct {
	// NoSlots says why the node cannot hand devices to containers, or is empty.
	NoSlots string `json:"noSlots,omitempty"`
	// Retry is when something last came right that may have kept a pod from starting, in milliseconds since 1970.
	Retry int64 `json:"retry,omitempty"`
	// Replugged has the pods with a device that has come back in another form.
	Replugged map[types.UID]Replug `json:"replugged,omitempty"`
	// NodesOwn has, by label, the devices that no agent may be given.
	NodesOwn map[string]OwnDevice `json:"nodesOwn,omitempty"`
	// GivenBlank has the labels of the disks that were blank when an agent got them, so that their data is not the node's.
	GivenBlank []string `json:"givenBlank,omitempty"`
	// Paths has the labels that the daemon does not make, and whose paths it has been given. It is nil if the daemon is too old to say.
	Paths []string `json:"paths,omitzero"`
}

// Replug is a device that the containers which had it cannot open any more.
type Replug struct {
	Label string `json:"label"`
	// Since is in seconds since 1970, by the node's clock. A container that has started since has the
	// device. It is 0 if no container of the pod can start, since the label has another value or another device is absent.
	Since int64 `json:"since,omitempty"`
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

// Strands reports whether the pod has a container that is cut off from the device until someone acts.
func (r Replug) Strands(pod *corev1.Pod) bool {
	users := Users(&pod.Spec)
	return r.Since == 0 || slices.ContainsFunc(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses), func(c corev1.ContainerStatus) bool {
		return c.State.Running != nil && c.State.Running.StartedAt.Unix() < r.Since && slices.Contains(users, c.Name)
	})
}

// ClaimName returns the pod's own name for the claim on its agent's devices, or "" if it has none.
func ClaimName(spec *corev1.PodSpec) string {
	for _, claim := range spec.ResourceClaims {
		if ptr.Deref(claim.ResourceClaimTemplateName, "") == Template {
			return claim.Name
		}
	}
	return ""
}

// HasOnlyOurClaim reports whether the pod claims its agent's devices and nothing else. All such claims are
// alike, and a node has a slot for each pod that fits it, so the claim only asks for a node with the daemon.
func HasOnlyOurClaim(spec *corev1.PodSpec) bool {
	return len(spec.ResourceClaims) == 1 && ClaimName(spec) != ""
}

// HasOtherClaims reports whether the pod has a resource claim that is not on its agent's devices.
func HasOtherClaims(spec *corev1.PodSpec) bool {
	return len(spec.ResourceClaims) > 0 && !HasOnlyOurClaim(spec)
}

// Users names the containers that get the agent's devices.
func Users(spec *corev1.PodSpec) (containers []string) {
	name := ClaimName(spec)
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		if slices.ContainsFunc(c.Resources.Claims, func(claim corev1.ResourceClaim) bool { return claim.Name == name }) {
			containers = append(containers, c.Name)
		}
	}
	return containers
}

// Unclaimed says why none of a pod's containers gets its agent's devices, with the remedy, or returns "".
func Unclaimed(spec *corev1.PodSpec) string {
	switch name := ClaimName(spec); {
	case name == "":
		return "it lacks the claim; add resourceClaims: [{name: devices, resourceClaimTemplateName: " + Template + "}] to the pod, and resources: {claims: [{name: devices}]} to a container"
	case len(Users(spec)) == 0:
		return "no container uses the claim; add resources: {claims: [{name: " + name + "}]} to one"
	}
	return ""
}
