//go:build linux

package daemon

import (
	"context"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// askAfter is the time that the scheduler gets to see a report and to finish a claim that it had begun.
// It is also the least time between two questions about one device.
const askAfter = 2 * time.Second

// retention decides which of the devices that are not offered have a label all the same: those that
// a holder got while they were. Without the label, that holder would be taken to have lost its hardware.
//
// The scheduler gives out no device that the node's report lists, so one that is found without a holder stays so.
// The Leases are asked as well as the driver, which knows nothing of a holder after a reboot, or of one that lacks the claim.
// It is for one goroutine.
type retention struct {
	api    kubernetes.Interface
	config Config
	// wake asks for another call of refresh.
	wake    func()
	devices map[string]*retained
}

type retained struct {
	state holderState
	// askAt is when the Leases may be read next.
	askAt time.Time
	timer *time.Timer
}

func (r *retained) wakeAfter(wait time.Duration, wake func()) {
	if r.timer != nil {
		r.timer.Stop()
	}
	r.timer = time.AfterFunc(wait, wake)
}

type holderState int

const (
	holderUnknown holderState = iota
	holderRuns
	holderGone
)

// refresh follows the devices that the node's stored report lists. InUse is the labels that containers have been given.
func (r *retention) refresh(ctx context.Context, node *corev1.Node, inUse sets.Set[string]) error {
	unoffered := inventory.UnofferedOn(node)
	maps.DeleteFunc(r.devices, func(label string, _ *retained) bool {
		_, listed := unoffered[label]
		return !listed
	})
	for label := range unoffered {
		if r.devices[label] == nil {
			r.devices[label] = &retained{askAt: time.Now().Add(askAfter)}
		}
		device := r.devices[label]
		if inUse.Has(label) {
			device.state = holderRuns
			continue
		}
		if device.state == holderGone {
			continue
		}
		if wait := time.Until(device.askAt); wait > 0 {
			device.wakeAfter(wait, r.wake)
			continue
		}
		device.askAt = time.Now().Add(askAfter)
		state, err := r.askLeases(ctx, label)
		if err != nil {
			return fmt.Errorf("finding out whether %s has a holder: %w", label, err)
		}
		device.state = state
		// A pod outlasts its containers for a moment, and then nothing else may wake the daemon.
		if state == holderUnknown {
			device.wakeAfter(askAfter, r.wake)
		}
	}
	return nil
}

// keepsLabel leaves the node as it is for as long as it is not known whether the device has a holder.
func (r *retention) keepsLabel(node *corev1.Node, label string) bool {
	if device := r.devices[label]; device != nil && device.state != holderUnknown {
		return device.state == holderRuns
	}
	_, labelled := node.Labels[label]
	return labelled
}

// askLeases looks at each Lease of a device. One that is shared has several, which are given out from the first on.
func (r *retention) askLeases(ctx context.Context, label string) (holderState, error) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	for slot := 0; ; slot++ {
		lease, err := readDeviceLease(ctx, r.api, r.config, label, slot)
		if apierrors.IsNotFound(err) {
			return holderGone, nil
		} else if err != nil {
			return holderUnknown, err
		}
		if lease.Claim == nil {
			return holderUnknown, nil // the scheduler mends the Lease of a holder
		}
		if state, err := r.askPod(ctx, lease.Claim); state != holderGone {
			return state, err
		}
	}
}

func readDeviceLease(ctx context.Context, api kubernetes.Interface, config Config, label string, slot int) (ledger.Lease, error) {
	seat := ledger.Claim{Node: config.Node, Device: label, Seat: ledger.Seat{Slot: slot}}
	object, err := api.CoordinationV1().Leases(config.LeaseNamespace).Get(ctx, seat.LeaseName(), metav1.GetOptions{})
	if err != nil {
		return ledger.Lease{}, err
	}
	return ledger.DecodeLease(object), nil
}

func (r *retention) askPod(ctx context.Context, claim *ledger.Claim) (holderState, error) {
	pod, err := r.api.CoreV1().Pods(claim.Pod.Namespace).Get(ctx, claim.Pod.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return holderGone, nil
	case err != nil:
		return holderUnknown, err
	case pod.UID != claim.Pod.UID || kube.HasPodEnded(pod):
		return holderGone, nil
	case pod.Spec.NodeName == r.config.Node && pod.DeletionTimestamp != nil:
		return holderUnknown, nil
	case pod.Spec.NodeName == r.config.Node:
		return holderRuns, nil
	case pod.Spec.NodeName == "" && pod.ResourceVersion == claim.Ticket:
		return holderUnknown, nil // its Binding may be on the way
	}
	return holderGone, nil
}
