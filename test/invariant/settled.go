package invariant

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Settled returns nil if the fleet is as it must become once faults and traffic
// stop. It takes each pool to have a pod for every agent, and each node to have room.
func (f *Fleet) Settled() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	roster := f.editions[len(f.editions)-1].Roster
	var errs []error
	for _, check := range []func(Roster) error{f.checkPlaced, f.checkHolders, f.checkLeases, f.checkNames, f.checkReplicas} {
		errs = append(errs, check(roster))
	}
	return errors.Join(errs...)
}

func (f *Fleet) checkPlaced(roster Roster) error {
	for _, agent := range roster {
		subject := agentKey(f.namespace, agent.Name)
		if agent.Disabled || f.held[subject] != nil {
			continue
		}
		for _, node := range f.nodes {
			if agent.selects(node) && f.freeDevices(node) >= agent.Devices {
				return f.violation(ErrNotPlaced, subject, agent.Name+" fits node "+node.Name)
			}
		}
	}
	return nil
}

func (f *Fleet) freeDevices(node *corev1.Node) (count int) {
	for label := range node.Labels {
		if strings.HasPrefix(label, DevicePrefix) && f.held[deviceKey(node.Name, label)] == nil {
			count++
		}
	}
	return count
}

func (f *Fleet) checkHolders(roster Roster) error {
	for _, h := range f.holders {
		_, declared := roster.find(h.keys[prefix+"agent"])
		if pod := f.pods[h.pod]; pod != nil && !declared && metav1.GetControllerOfNoCopy(pod) != nil {
			return f.violation(ErrLeak, h.holds[0], "pod "+h.pod+" still holds an agent that was removed")
		}
	}
	return nil
}

// checkLeases wants a Lease for all that a pod holds. One for anything else must
// have a ticket, which shows it to be left over from an earlier attempt.
func (f *Fleet) checkLeases(Roster) error {
	named := map[string]types.UID{}
	for _, lease := range f.leases {
		var claim struct {
			Pod                         struct{ UID types.UID }
			Ticket, Agent, Node, Device string
		}
		if json.Unmarshal([]byte(lease.Annotations[prefix+"claim"]), &claim) != nil {
			continue
		}
		subject := agentKey(f.namespace, claim.Agent)
		if claim.Device != "" {
			subject = deviceKey(claim.Node, claim.Device)
		}
		if h := f.holders[claim.Pod.UID]; h != nil && claim.Ticket == "" && f.held[subject] != h {
			return f.violation(ErrLeak, subject, "Lease "+lease.Name+" is kept for pod "+h.pod+", which does not hold it")
		}
		named[subject] = claim.Pod.UID
	}
	for subject, h := range f.held {
		if f.holders[named[subject]] != h {
			return f.violation(ErrLeak, subject, "its Lease does not name its holder, pod "+h.pod)
		}
	}
	return nil
}

func (f *Fleet) checkNames(Roster) error {
	listed := map[string]bool{}
	for _, slice := range f.slices {
		for _, e := range slice.Endpoints {
			if e.Hostname == nil || e.TargetRef == nil {
				continue
			}
			subject := agentKey(slice.Namespace, *e.Hostname)
			if h := f.held[subject]; h == nil || h != f.holders[e.TargetRef.UID] {
				return f.violation(ErrLeak, subject, "its name lists pod "+e.TargetRef.Name+", which does not hold it")
			}
			listed[subject] = listed[subject] || slice.AddressType == discoveryv1.AddressTypeIPv4
		}
	}
	for _, h := range f.holders {
		if pod := f.pods[h.pod]; pod != nil && pod.Status.Phase == corev1.PodRunning && !listed[h.holds[0]] {
			return f.violation(ErrNotPlaced, h.holds[0], "pod "+h.pod+" has no DNS name")
		}
	}
	return nil
}

// checkReplicas takes each Deployment to follow the pool of its name. In a
// rollout that is not over, replicas may have to wait.
func (f *Fleet) checkReplicas(roster Roster) error {
	for name, d := range f.deployments {
		var want int32
		for _, agent := range roster {
			if agent.Pool == name && !agent.Disabled {
				want++
			}
		}
		if got := *d.Spec.Replicas; got > want && d.Status.UpdatedReplicas == d.Status.Replicas {
			return fmt.Errorf("%w: Deployment %s has %d replicas for %d agents", ErrLeak, name, got, want)
		}
	}
	return nil
}
