// Package claim makes an assignment exclusive with nothing but the API server's
// compare-and-swap, since leader election does not stop a paused leader from
// finishing a write.
//
// Each agent and each device has a Lease that holds a ticket: a pod and the one
// resourceVersion at which it may be bound. A scheduler stamps the assignment on
// the pod, swaps every Lease to the version that this returns, and binds the pod
// on condition that it still has that version. A ticket is replaced only when it
// is dead, which means that no Binding can ever succeed with it or has a pod
// running. test/model checks the protocol.
//
// An agent's volume changes hands between the Leases and the Binding (volumes.go).
//
// The package also has the other writes that schedulers and kubectl agents must
// agree on: the leader's notes, and the eviction. It may not choose what is claimed.
package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// attempts bounds each loop that starts again after losing a race.
const attempts = 4

// Client runs the protocol.
type Client struct {
	// DropManagedFields makes a stamp cheaper, where that is safe. Set it before the client is shared.
	DropManagedFields bool
	// Sleep, unless nil, is how the loser of a race waits. Set it before the client is shared.
	Sleep func(context.Context, time.Duration)
	// ServiceToken returns the label by which an agent's Service selects its holder, or "". Set it before the client is shared.
	ServiceToken func(*ledger.Claim) string

	api       kubernetes.Interface
	namespace string
	ledger    *ledger.Ledger
	clock     clock.PassiveClock
	marked    markedLister
}

// NewClient returns a client that keeps its Leases in the roster's namespace for them.
func NewClient(api kubernetes.Interface, l *ledger.Ledger, clock clock.PassiveClock) *Client {
	return &Client{api: api, namespace: l.Roster().LeaseNamespace, ledger: l, clock: clock, ServiceToken: func(*ledger.Claim) string { return "" }}
}

// Attempt is one attempt to bind a pod to a node.
type Attempt struct {
	// Pod is the latest version known. Once the attempt has been prepared, it is one at which the pod was unbound.
	Pod  *corev1.Pod
	Node string
	// Claim and Assignment are empty for a pod that gets no agent. Such a pod only
	// has our keys removed.
	Claim      *ledger.Claim
	Assignment assignment.Assignment
	// Priority is the agent's.
	Priority int32
	// NeedsProtection reports whether autoscalers must leave the pod alone. It may be nil.
	NeedsProtection func() bool
	// Overrides is the agent's, and may be nil. Pool is its pool, and Volumes what the pod is to use.
	Overrides *roster.Overrides
	Pool      *roster.Pool
	Volumes   []volumes.Use
	// Wanted reports whether a later version of the pod should still get this.
	Wanted func(*corev1.Pod) bool
	// BeforeBinding, unless nil, is called before each Binding is sent.
	BeforeBinding func()

	// confirmedAmong is what was marked when ConfirmVolumes looked.
	confirmedAmong volumes.Marked

	epoch int64
	// ticket is the pod's version that the Leases name, once the attempt has been prepared.
	ticket string
	// writeTime is how long the last stamp and claims took, and racesLost how often they have had to be repeated.
	writeTime time.Duration
	racesLost int
}

// Holder describes the pod of a prepared attempt with an agent, as it will be once it is bound.
func (a *Attempt) Holder() *ledger.Holder {
	pod := *a.Pod
	pod.Spec.NodeName = a.Node
	return &ledger.Holder{Agent: a.Claim.AgentKey(), Pod: &pod, Epoch: a.epoch, Devices: a.Claim.Devices}
}

// Resume takes over the writes of an earlier attempt that was prepared, if that was for
// the same. If its ticket has died since, the Binding conflicts and all is done again.
func (a *Attempt) Resume(earlier *Attempt) (resumed bool) {
	if earlier.ticket == "" || a.Node != earlier.Node || !reflect.DeepEqual(a.Claim, earlier.Claim) || !reflect.DeepEqual(a.Assignment, earlier.Assignment) {
		return false
	}
	a.Pod, a.epoch, a.ticket = earlier.Pod, earlier.epoch, earlier.ticket
	return true
}

// HeldError says that a Lease is held by a running pod that the ledger did not know of.
type HeldError struct{ Claim *ledger.Claim }

func (e *HeldError) Error() string {
	if e.Claim.Device != "" {
		return fmt.Sprintf("device %s on node %s is held by pod %s", e.Claim.Device, e.Claim.Node, e.Claim.Pod)
	}
	return fmt.Sprintf("agent %s is held by pod %s", e.Claim.Agent, e.Claim.Pod)
}

// errPodChanged says that the pod no longer has the version in hand.
var errPodChanged = errors.New("the pod keeps changing")

// Prepare stamps the pod, claims its Leases, and gives it the agent's volumes.
// It leaves the ticket in a.Pod.
// After an error there is nothing to undo: a ticket that is never used is dead,
// or is voided by the next pod that wants the Lease.
func (c *Client) Prepare(ctx context.Context, a *Attempt) error {
	// A stamp's condition would hold for a version that is bound, and would strip a holder of its epoch.
	err := a.continueWith(a.Pod)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(a.Volumes, volumes.Use.IsRestoredElsewhere) {
		return errRestoring
	}
	for range attempts {
		started := c.clock.Now()
		if err = c.stamp(ctx, a); err == nil {
			err = c.claimAll(ctx, a)
		}
		a.writeTime = c.clock.Since(started)
		// A patch with another pod's UID is invalid, and not a conflict.
		if !errors.Is(err, errPodChanged) && !apierrors.IsConflict(err) && !apierrors.IsInvalid(err) {
			return err
		}
		if apierrors.IsConflict(err) {
			c.backOff(ctx, a)
		}
		version := a.Pod.ResourceVersion
		pod, readErr := c.readPod(ctx, ledger.RefTo(a.Pod))
		if readErr != nil {
			return readErr
		}
		if err := a.continueWith(pod); err != nil {
			return err
		}
		if apierrors.IsInvalid(err) && pod.ResourceVersion == version {
			return err
		}
	}
	return err
}

// PrepareEarly is Prepare for a pod that cannot be bound yet, and may be repeated.
// It writes nothing if the attempt has resumed one whose ticket still stands.
func (c *Client) PrepareEarly(ctx context.Context, a *Attempt) error {
	pod, err := c.readPod(ctx, ledger.RefTo(a.Pod))
	if err == nil {
		err = a.continueWith(pod)
	}
	if err != nil || pod.ResourceVersion == a.ticket {
		return err
	}
	return c.Prepare(ctx, a)
}

func (a *Attempt) continueWith(pod *corev1.Pod) error {
	switch {
	case pod == nil || pod.DeletionTimestamp != nil || kube.HasPodEnded(pod):
		return errors.New("the pod has been deleted")
	case pod.Spec.NodeName != "":
		return fmt.Errorf("the pod has already been bound to node %s", pod.Spec.NodeName)
	case !a.Wanted(pod):
		return errors.New("the pod's labels have changed")
	}
	a.Pod = pod
	return nil
}

func (c *Client) claimAll(ctx context.Context, a *Attempt) error {
	if a.Claim == nil {
		return c.disown(ctx, a.Pod)
	}
	wanted := *a.Claim
	wanted.Ticket, wanted.Epoch = a.Pod.ResourceVersion, 0
	if err := c.claimFormer(ctx, &wanted); err != nil {
		return err
	}
	for _, claim := range wanted.WithDevices() {
		written, err := c.swap(ctx, claim, nil)
		if err != nil {
			return err
		}
		if claim.Device == "" {
			a.epoch = written.Epoch
		}
	}
	if wanted.Epoch != 0 && wanted.Epoch != a.epoch {
		return errEpochRaised
	}
	if err := c.reconfirmVolumes(ctx, a); err != nil {
		return err
	}
	if err := c.bindVolumes(ctx, a.Pool, &wanted, a.Volumes, false); err != nil {
		return err
	}
	a.ticket = wanted.Ticket
	return nil
}

// errEpochRaised starts an attempt again, now that the ledger knows of a higher epoch.
var errEpochRaised = fmt.Errorf("a Lease has a higher epoch than was known: %w", errPodChanged)

// claimFormer claims the Leases of the pools that the agent has left, with the same
// ticket, so that it excludes a scheduler which still has it in one of those. If there
// are any it fixes the epoch in wanted, since all of them must have the same.
func (c *Client) claimFormer(ctx context.Context, wanted *ledger.Claim) error {
	formers, declared := c.ledger.FormerClaims(wanted, c.clock.Now())
	if !declared {
		return fmt.Errorf("an edit has taken %s out of pool %s", wanted.Agent, wanted.Pool)
	}
	for _, former := range formers {
		wanted.Epoch = cmp.Or(wanted.Epoch, c.epoch(nil, wanted))
		former.Epoch = wanted.Epoch
		written, err := c.swap(ctx, former, nil)
		if err != nil {
			return err
		}
		if written.Epoch != wanted.Epoch {
			return errEpochRaised
		}
	}
	return nil
}

// Bind posts the Binding for a prepared attempt, and prepares it again if the pod has changed since.
func (c *Client) Bind(ctx context.Context, a *Attempt) error {
	for left := attempts; ; left-- {
		binding := &corev1.Binding{
			ObjectMeta: metav1.ObjectMeta{Namespace: a.Pod.Namespace, Name: a.Pod.Name, UID: a.Pod.UID, ResourceVersion: a.Pod.ResourceVersion},
			Target:     corev1.ObjectReference{Kind: "Node", Name: a.Node},
		}
		if a.Claim != nil {
			binding.Annotations = map[string]string{assignment.EpochKey: strconv.FormatInt(a.epoch, 10)}
		}
		if a.BeforeBinding != nil {
			a.BeforeBinding()
		}
		err := c.api.CoreV1().Pods(a.Pod.Namespace).Bind(ctx, binding, metav1.CreateOptions{})
		if err == nil {
			return nil
		}
		if apierrors.IsConflict(err) {
			c.backOff(ctx, a)
		}
		// Whatever the error, the write may have happened.
		pod, readErr := c.readPod(ctx, ledger.RefTo(a.Pod))
		if readErr == nil && pod != nil && pod.Spec.NodeName == a.Node && ledger.ShownEpoch(pod) == a.epoch {
			return nil
		}
		if readErr != nil || !apierrors.IsConflict(err) || left == 1 {
			return fmt.Errorf("binding the pod: %w", err)
		}
		if err := a.continueWith(pod); err != nil {
			return err
		}
		if err := c.Prepare(ctx, a); err != nil {
			return err
		}
	}
}

// readPod reads a pod from the API server, never from a cache. It returns nil if that pod is gone.
func (c *Client) readPod(ctx context.Context, ref ledger.PodRef) (*corev1.Pod, error) {
	pod, err := c.api.CoreV1().Pods(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || (err == nil && pod.UID != ref.UID) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading pod %s: %w", ref, err)
	}
	return pod, nil
}
