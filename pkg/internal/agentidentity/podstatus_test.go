package agentidentity

import (
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	fwk "k8s.io/kube-scheduler/framework"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var errReplyLost = errors.New("the reply was lost")

// withWaitingPods returns a plugin in whose wait queue alike pods of those names stand.
func withWaitingPods(t *testing.T, names ...string) (p *Plugin, pods []*corev1.Pod) {
	store := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{})
	lister := corelisters.NewPodLister(store)
	p = &Plugin{pods: lister, waiting: newWaitQueue(lister), statusRetries: newStatusRetries(clocktesting.NewFakeClock(time.Now()))}
	for _, name := range names {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name)}}
		if err := store.Add(pod); err != nil {
			t.Fatal(err)
		}
		p.waiting.join(pod, room.ShapeOf(pod))
		pods = append(pods, pod)
	}
	return p, pods
}

// The room is kept for it, so the pod ahead could not take it.
func TestAPreemptorWaitsBehindNoPodAlthoughItsNominationWasNotStored(t *testing.T) {
	p, pods := withWaitingPods(t, "ahead", "preemptor")
	p.statusWritten(pods[1], &fwk.NominatingInfo{NominatingMode: fwk.ModeOverride, NominatedNodeName: "a"}, errReplyLost)
	_, behind := p.waiting.find("preemptor")
	rostertest.Same(t, "it is behind another", behind, false)
}

func TestAfterAFailedWriteTheCachedReasonIsNotTrusted(t *testing.T) {
	p, pods := withWaitingPods(t, "spare")
	wanted := corev1.PodCondition{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: kube.ReasonWaitingForAgent}
	cached := pods[0]
	cached.Status.Conditions = []corev1.PodCondition{wanted}
	stored := cached.DeepCopy()
	stored.Status.Conditions[0].Reason = corev1.PodReasonUnschedulable
	api := fake.NewClientset(stored)
	p.statusWritten(cached, nil, errReplyLost)

	writer := statusWriter{ctx: t.Context(), plugin: p, api: api}
	if _, err := writer.PatchPodStatus(cached, []*corev1.PodCondition{&wanted}, nil); err != nil {
		t.Fatal(err)
	}

	stored, err := api.CoreV1().Pods("plant").Get(t.Context(), "spare", metav1.GetOptions{})
	if err != nil {
		t.Fatal(err)
	}
	rostertest.Same(t, "the stored reason", stored.Status.Conditions[0].Reason, kube.ReasonWaitingForAgent)
}
