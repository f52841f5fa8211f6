package invariant

import (
	"errors"
	"fmt"
	"slices"

	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Settled returns nil if the fleet is as it must become once the traffic stops, whichever faults are left standing.
func (f *Fleet) Settled() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	var errs []error
	for _, check := range []func(Roster) error{f.checkPlaced, f.checkReturned, f.checkHolders, f.checkLeases, f.checkNames, f.checkReplicas} {
		errs = append(errs, check(f.editions.latest()))
	}
	return errors.Join(errs...)
}

func (f *Fleet) checkPlaced(r Roster) error {
	for _, agent := range r.Agents {
		if agent.Disabled || f.holderOf(agent.Name) != nil || !f.hasPlace(r, agent) || f.lacksLease(r, agent) {
			continue
		}
		if pod := f.taker(agent.App); pod != nil {
			return f.violation(ErrNotPlaced, agentKey(f.namespace, agent.Name), agent.Name+", while pod "+pod.Name+" waits")
		}
	}
	return nil
}

// lacksLease reports whether a quota may be refusing a Lease that an agent needs: its own, a device's, or one in a pool that it has left.
func (f *Fleet) lacksLease(r Roster, agent Agent) bool {
	if !f.refuses(LeaseQuota) {
		return false
	}
	return agent.Devices > 0 || f.moved[agent.Name] || f.leases["agent."+f.namespace+"."+r.Pool(agent.App).Name+"."+agent.Name] == nil
}

// mayEvict reports whether nothing refuses an eviction, or the Leases that come before it.
func (f *Fleet) mayEvict(app string) bool { return f.budgets[app] == nil && !f.refuses(LeaseQuota) }

// checkHolders leaves out a holder whose pool has been renamed, which may be an orphan.
func (f *Fleet) checkHolders(Roster) error {
	for _, p := range f.holding() {
		mayBeOrphan := !f.renamed[p.app].IsZero() && f.renamed[p.app].After(p.CreationTimestamp.Add(-f.lag))
		if f.causesNow(p).Has(Removed) && p.controlled() && p.DeletionTimestamp == nil && f.mayEvict(p.app) && !mayBeOrphan {
			return f.violation(ErrLeak, agentKey(f.namespace, p.agent()), "pod "+p.Name+" still holds an agent that was removed")
		}
	}
	return nil
}

// checkLeases wants a Lease for all that a pod holds. One for anything else must
// have a ticket, which shows it to be left over from an earlier attempt.
func (f *Fleet) checkLeases(r Roster) error {
	named := map[string][]types.UID{}
	for _, lease := range f.leases {
		claim, found := claimIn(lease)
		if !found || claim.MovedTo != "" {
			continue
		}
		subject := agentKey(f.namespace, claim.Agent)
		if claim.Device != "" {
			subject = deviceKey(claim.Node, claim.Device)
		}
		if h := f.holders[claim.Pod.UID]; h != nil && claim.Ticket == "" && !slices.ContainsFunc(h.holds, func(held string) bool { return withoutSeat(held) == subject }) {
			return f.violation(ErrLeak, subject, "Lease "+lease.Name+" is kept for pod "+h.pod+", which does not hold it")
		}
		named[subject] = append(named[subject], claim.Pod.UID)
	}
	for subject, h := range f.held {
		p := f.pods[h.pod]
		if p == nil || slices.Contains(named[withoutSeat(subject)], p.UID) {
			continue
		}
		// Nothing but the pod says that it was given its devices, so those are rebuilt only where the roster allows them.
		if !p.forgotten || (!isStray(r, p) && !f.refuses(LeaseQuota) && (len(h.holds) == 1 || !f.causesNow(p).Has(Misplaced))) {
			return f.violation(ErrLeak, subject, "its Lease does not name its holder, pod "+h.pod)
		}
	}
	return nil
}

// names returns the agents that have an IPv4 address under their pool's name, and an error if a name there is for the wrong pod.
func (f *Fleet) names(r Roster) (listed sets.Set[string], err error) {
	listed = sets.New[string]()
	for _, slice := range f.slices {
		for _, e := range slice.Endpoints {
			if e.Hostname == nil || e.TargetRef == nil {
				continue
			}
			p := f.holderOf(*e.Hostname)
			if p == nil || p.UID != e.TargetRef.UID {
				err = f.violation(ErrLeak, agentKey(slice.Namespace, *e.Hostname), "its name in "+slice.Name+" lists pod "+e.TargetRef.Name+", which does not hold it")
			} else if slice.AddressType == discoveryv1.AddressTypeIPv4 && slice.Labels[discoveryv1.LabelServiceName] == r.Pool(p.app).Name {
				listed.Insert(*e.Hostname)
			}
		}
	}
	return listed, err
}

func needsName(r Roster, p *trackedPod) bool {
	return !p.readySince.IsZero() && p.DeletionTimestamp == nil && !isStray(r, p)
}

func (f *Fleet) checkNames(r Roster) error {
	listed, err := f.names(r)
	for _, p := range f.holding() {
		if needsName(r, p) && !listed.Has(p.agent()) && !f.refuses(ServiceQuota) {
			return errors.Join(err, f.violation(ErrNotPlaced, agentKey(f.namespace, p.agent()), "pod "+p.Name+" has no DNS name"))
		}
	}
	return err
}

// checkReplicas lets a scale-down wait for a rollout, and for a holder whose agent has been removed.
func (f *Fleet) checkReplicas(r Roster) error {
	for _, pool := range r.Pools {
		d := f.deployments[pool.App].latest()
		if d == nil || !pool.Follows || pool.Unfinished || f.refuses(LeaseQuota) {
			continue
		}
		got, want := int(*d.Spec.Replicas), len(r.Enabled(pool.App))
		waits := d.Status.UpdatedReplicas != d.Status.Replicas ||
			slices.ContainsFunc(f.holding(), func(p *trackedPod) bool { return p.Labels["app"] == pool.App && isStray(r, p) })
		if got < want {
			return fmt.Errorf("%w: Deployment %s has %d replicas for %d agents", ErrNotPlaced, pool.App, got, want)
		} else if got > want && !waits {
			return fmt.Errorf("%w: Deployment %s has %d replicas for %d agents", ErrLeak, pool.App, got, want)
		}
	}
	return nil
}
