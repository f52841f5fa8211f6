package agentidentity

import (
	"context"
	"time"

	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// earlyTimeout bounds the writes for a nominated pod, which its PreBind waits for.
const earlyTimeout = 10 * time.Second

// early is the stamp and the claim of a pod that waits for its victims to stop.
//
// Another scheduler does not know that the room is spoken for, and a victim's
// replacement needs one write to take it where our pod needs three. Making two of
// them beforehand leaves only the Binding. It is as safe as any attempt that is
// slow to bind: whoever needs the agent first voids the ticket.
type early struct {
	// done is closed when attempt and err may be read.
	done    chan struct{}
	attempt *claim.Attempt
	err     error
}

// nominated lists the pods that are nominated for a node.
func (p *Plugin) nominated(nodes []fwk.NodeInfo) (all []placement.Nomination) {
	if !p.nominations {
		return nil
	}
	for _, info := range nodes {
		for _, pod := range p.handle.NominatedPodsForNode(info.Node().Name) {
			all = append(all, placement.Nomination{Pod: pod.GetPod(), Node: info.Node().Name})
		}
	}
	p.nominations = len(all) > 0
	return all
}

// FailureHandler wraps kube-scheduler's, to start the writes of a pod that has just been nominated.
func (p *Plugin) FailureHandler(stock scheduler.FailureHandlerFn) scheduler.FailureHandlerFn {
	return func(ctx context.Context, f framework.Framework, info *framework.QueuedPodInfo, status *fwk.Status, nominating *fwk.NominatingInfo, start time.Time) {
		pod := info.Pod
		f = p.withStatusWriter(ctx, f, pod)
		// An error says nothing of the pod ahead, and kube-scheduler must be able to try this one again.
		if _, behind := p.waiting.find(pod.UID); behind && !status.IsRejected() {
			p.leaveWaitQueue(pod)
		}
		// Its write to the pod's status comes first, since that would kill the ticket.
		stock(ctx, f, info, redactedFailure(klog.FromContext(ctx), pod, status), nominating, start)
		// Only a scheduling cycle gets this far: a binding cycle's pod is not the preemptor.
		c := p.preemptor.Load()
		if c == nil || c.queued != pod || !p.preemptor.CompareAndSwap(c, nil) {
			return
		}
		d := c.decision
		if c.resizes {
			go p.resize(context.WithoutCancel(ctx), d)
			return
		}
		node := pod.Status.NominatedNodeName
		if nominating.Mode() == fwk.ModeOverride {
			node = nominating.NominatedNodeName
		}
		// A volume cannot be taken back from a pod, so it is given only to one that has its room.
		if offer := p.placer.Offer(d, node); node != "" && offer != nil && len(offer.Volumes) == 0 {
			p.prepareEarly(context.WithoutCancel(ctx), attemptFor(d, node, offer))
		}
	}
}

func (p *Plugin) prepareEarly(ctx context.Context, attempt *claim.Attempt) {
	uid, e := attempt.Pod.UID, &early{done: make(chan struct{}), attempt: attempt}
	before, _ := p.early.Swap(uid, e)
	if p.ledger.Pod(uid) == nil {
		p.early.Delete(uid) // the pod's handler may have run already
		close(e.done)
		return
	}
	go func() {
		defer close(e.done)
		ctx, cancel := context.WithTimeout(ctx, earlyTimeout)
		defer cancel()
		if before, ok := before.(*early); ok {
			<-before.done
			if before.err == nil {
				attempt.Resume(before.attempt)
			}
		}
		if e.err = p.claims.PrepareEarly(ctx, attempt); e.err != nil {
			klog.FromContext(ctx).V(4).Info("Could not claim the agent while the pod is nominated", "err", e.err)
		}
	}()
}

// resumeEarly reports whether the attempt has been prepared while its pod was nominated.
func (p *Plugin) resumeEarly(attempt *claim.Attempt) bool {
	found, ok := p.early.LoadAndDelete(attempt.Pod.UID)
	if !ok {
		return false
	}
	e := found.(*early)
	<-e.done
	return e.err == nil && attempt.Resume(e.attempt)
}
