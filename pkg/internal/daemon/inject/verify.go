//go:build linux

package inject

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// holderOf returns the pod that a resource claim is for, and the content of its agent's Lease.
// The pod's annotations only say which Lease to ask, and nothing is read from a cache.
func (d *Driver) holderOf(ctx context.Context, resourceClaim *resourcev1.ResourceClaim) (*corev1.Pod, *ledger.Claim, error) {
	users := resourceClaim.Status.ReservedFor
	if len(users) != 1 || users[0].Resource != "pods" || users[0].UID != kube.ControllerUID(resourceClaim) {
		return nil, nil, errors.New("the claim is not one pod's own; ask for it with resourceClaimTemplateName: agent-devices")
	}
	pod, err := d.api.CoreV1().Pods(resourceClaim.Namespace).Get(ctx, users[0].Name, metav1.GetOptions{})
	if err != nil {
		return nil, nil, fmt.Errorf("reading the pod: %w", err)
	}
	agent := ledger.ShownAgent(pod)
	if pod.UID != users[0].UID || len(validation.IsDNS1123Label(agent.Name))+len(validation.IsDNS1123Label(agent.Pool.Name)) > 0 {
		return nil, nil, errors.New("the pod holds no agent, so it gets no devices; check its schedulerName, and that a pool selects it")
	}
	held, err := d.leaseFor(ctx, pod, ledger.AgentLease(agent), "agent "+agent.Name)
	switch epoch := ledger.ShownEpoch(pod); {
	case err != nil:
		return nil, nil, err
	case held.Node != d.config.Node || pod.Spec.NodeName != d.config.Node:
		return nil, nil, fmt.Errorf("agent %s was not given to the pod on this node, so it gets no devices", agent.Name)
	case held.Epoch != epoch:
		return nil, nil, fmt.Errorf("the pod holds agent %s at epoch %d, but the agent's epoch is %d, so it gets no devices; delete the pod", agent.Name, epoch, held.Epoch)
	}
	for _, device := range held.WithDevices()[1:] {
		if _, err := d.leaseFor(ctx, pod, device.LeaseName(), "device "+text.Printable(device.Device)); err != nil {
			return nil, nil, err
		}
	}
	return pod, held, nil
}

// leaseFor returns the content of a Lease if that names the pod.
func (d *Driver) leaseFor(ctx context.Context, pod *corev1.Pod, name, what string) (*ledger.Claim, error) {
	object, err := d.api.CoordinationV1().Leases(d.config.LeaseNamespace).Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%s has no Lease in namespace %s, so the pod gets no devices; run kubectl agents check", what, d.config.LeaseNamespace)
	} else if err != nil {
		return nil, fmt.Errorf("reading the Lease of %s: %w", what, err)
	}
	switch lease := ledger.DecodeLease(object); {
	case lease.Damaged:
		return nil, fmt.Errorf("the Lease of %s cannot be read, so the pod gets no devices; run kubectl agents check", what)
	case !lease.Names(pod.UID):
		return nil, fmt.Errorf("%s belongs to pod %s, so this one gets no devices; delete it", what, lease.Claim.Pod)
	default:
		return lease.Claim, nil
	}
}

// grantOf works out what a holder's containers get. It passes over the labels for which no device could ever be found.
func grantOf(pod *corev1.Pod, held *ledger.Claim, known func(label string) bool) (*grant, error) {
	given, err := assignment.Parse([]byte(pod.Annotations[assignment.AssignmentKey]))
	if err != nil {
		return nil, err
	}
	env := environment{names: map[string]string{}, variables: []string{
		"AGENT_NAME=" + held.Agent, "AGENT_POOL=" + held.Pool, "AGENT_EPOCH=" + strconv.FormatInt(held.Epoch, 10),
	}}
	for _, name := range slices.Sorted(maps.Keys(given.Params)) {
		env.add("param", name, given.Params[name])
	}
	g := &grant{Pod: pod.UID, PodName: types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}, Mounts: held.Mounts, Borrows: held.Borrowed}
	for _, directory := range held.Mounts.Paths() {
		if why := roster.MountPathProblem(directory); why != "" {
			return nil, fmt.Errorf("the mount %s %s", text.Quote(directory), why)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(held.Devices)) {
		devices := slices.DeleteFunc(slices.Clone(held.Devices[name]), func(d assignment.Device) bool { return !known(d.Label) })
		for _, device := range devices {
			file := name
			if len(held.Devices[name]) > 1 || slices.Contains(held.All, name) {
				file += "/" + roster.DeviceID(device.Label)
			}
			if !isName(name) || !isName(roster.DeviceID(device.Label)) || slices.ContainsFunc(g.Devices, func(other granted) bool { return other.File == file }) {
				return nil, fmt.Errorf("device %s cannot be given the file %s", text.Quote(device.Label), text.Quote(file))
			}
			request := held.Requests[name]
			if request.Path != "" && roster.DevicePathProblem(request.Path) != "" {
				return nil, fmt.Errorf("device %s cannot be given the path %s", text.Quote(device.Label), text.Quote(request.Path))
			}
			g.Devices = append(g.Devices, granted{Label: device.Label, Value: device.Value, File: file, Request: request})
		}
		if len(devices) > 0 {
			env.add("device", name, containerDir+"/"+name)
		}
	}
	g.Env = env.variables
	return g, env.err
}

// isName reports whether a text is one element of a path, as every name in a valid roster is.
func isName(text string) bool {
	return !strings.Contains(text, "/") && len(validation.IsQualifiedName(text)) == 0
}

var notInVariable = regexp.MustCompile(`[^A-Z0-9]`)

type environment struct {
	variables []string
	// names has the name in the roster that each variable is for.
	names map[string]string
	err   error
}

func (e *environment) add(kind, name, value string) {
	variable := notInVariable.ReplaceAllString(strings.ToUpper("agent_"+kind+"_"+name), "_")
	if other, taken := e.names[variable]; taken {
		e.err = errors.Join(e.err, fmt.Errorf("the %ss %s and %s would both be the variable %s; rename one in the roster", kind, text.Quote(other), text.Quote(name), variable))
	}
	if strings.Contains(value, "\x00") {
		e.err = errors.Join(e.err, fmt.Errorf("the %s %s has a NUL character, which no variable can hold; change it in the roster", kind, text.Quote(name)))
	}
	e.names[variable], e.variables = name, append(e.variables, variable+"="+value)
}
