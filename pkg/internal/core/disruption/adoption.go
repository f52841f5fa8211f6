package disruption

import (
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// awaitsAdoption reports whether a holder is left alone since its volume would go with it. A tenant cannot put its grant off so.
func (p *pass) awaitsAdoption(f Finding) bool {
	if p.in.Eventually || f.Cause == NotGranted {
		return false
	}
	h := f.Holder
	for _, name := range p.in.Pool.Volumes {
		if volumes.Claimed(h.Pod, name) == nil || h.Volumes()[name] != "" {
			continue
		}
		p.wait("a holder's volume has yet to be adopted")
		if p.lasted(condition{unadopted, string(h.Pod.UID)}, recheck) {
			p.out.Reports = append(p.out.Reports, Report{Kind: AboutSpared, Holder: h, Note: f.Why + ". It is not evicted until its volume " + name + " has been adopted, since that could be lost"})
		}
		return true
	}
	return false
}
