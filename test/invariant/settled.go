package invariant

import (
	"errors"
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
	for _, check := range []func(Roster) error{
		f.checkPlaced, f.checkReturned, f.checkHolders, f.checkLeases, f.checkNames, f.checkReplicas,
		f.checkReservations, f.checkFailovers, f.checkFailoverPriority, f.checkScalePriority,
	} {
		errs = append(errs, check(f.editions.latest()))
	}
	return errors.Join(errs...)
}

// IsStopping reports whether a pod is terminating that will end by itself.
func (f *Fleet) IsStopping() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.ContainsFunc(f.holding(), func(p *trackedPod) bool { return p.DeletionTimestamp != nil && !f.isCutOff(p) })
}

func (f *Fleet) isFree(r Roster, agent Agent) bool {
	return !agent.Disabled && f.holderOf(agent.Name) == nil && f.namesakeBlocking(r, agent) == nil
}

func (f *Fleet) checkPlaced(r Roster) error {
	for _, agent := range r.Agents {
		if !f.isFree(r, agent) || !f.hasPlace(r, agent) || f.lacksLease(r, agent) || f.refusesOverrides(agent) {
			continue
		}
		if pod := f.taker(r, agent); pod != nil {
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
	return agent.Devices > 0 || f.moved[agent.Name] || !f.hasLease(r, agent)
}

func (f *Fleet) hasLease(r Roster, agent Agent) bool {
	return f.leases["agent."+f.namespace+"."+r.Pool(agent.App).Name+"."+agent.Declared()] != nil
}

// checkHolders leaves out a holder that the grant leaves out too, which waits for a turn. If its pool has been
// renamed and its Lease deleted, nothing says whose it is, and it may be an orphan.
func (f *Fleet) checkHolders(r Roster) error {
	for _, p := range f.holding() {
		causes := f.causesNow(p)
		mayBeOrphan := p.forgotten && !f.renamed[p.app].IsZero() && f.renamed[p.app].After(p.CreationTimestamp.Add(-f.lag))
		mayStay := mayBeOrphan || causes.Has(NotGranted) || f.mayBeSpared(r, p) || !f.mayEvict(p.app)
		if causes.Has(Removed) && p.controlled() && p.DeletionTimestamp == nil && !mayStay {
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
		subject := agentKey(f.namespace, f.nameIn(claim.Pool, claim.Agent))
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
		if !p.forgotten || (!isStray(r, p) && !f.refuses(LeaseQuota) && (len(h.holds) == 1 || !f.causesNow(p).HasAny(Misplaced, NotGranted))) {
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
			name := f.nameIn(slice.Labels[discoveryv1.LabelServiceName], *e.Hostname)
			p := f.holderOf(name)
			if p == nil || p.UID != e.TargetRef.UID {
				err = f.violation(ErrLeak, agentKey(slice.Namespace, name), "its name in "+slice.Name+" lists pod "+e.TargetRef.Name+", which does not hold it")
			} else if slice.AddressType == discoveryv1.AddressTypeIPv4 && slice.Labels[discoveryv1.LabelServiceName] == r.Pool(p.app).Name {
				listed.Insert(name)
			}
		}
	}
	return listed, err
}

func needsName(r Roster, p *trackedPod) bool {
	return p.runs() && !isStray(r, p)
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
