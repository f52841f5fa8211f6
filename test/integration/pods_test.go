package integration

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func agentOf(pod *corev1.Pod) string { return pod.Annotations[assignment.AgentKey] }

func epochOf(pod *corev1.Pod) int64 {
	epoch, _ := strconv.ParseInt(pod.Annotations[assignment.EpochKey], 10, 64)
	return epoch
}

func condition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return corev1.PodCondition{}
}

func isReady(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && condition(pod, corev1.PodReady).Status == corev1.ConditionTrue
}

func whyPending(pod *corev1.Pod) string { return condition(pod, corev1.PodScheduled).Message }

func (f *fleet) pods() []*corev1.Pod {
	f.t.Helper()
	list, err := f.Client.CoreV1().Pods(f.ns).List(f.ctx, metav1.ListOptions{})
	f.must(err)
	pods := make([]*corev1.Pod, len(list.Items))
	for i := range pods {
		pods[i] = &list.Items[i]
	}
	return pods
}

func (f *fleet) pod(name string) *corev1.Pod {
	f.t.Helper()
	pod, err := f.Client.CoreV1().Pods(f.ns).Get(f.ctx, name, metav1.GetOptions{})
	f.must(err)
	return pod
}

// holders is each agent's running pod.
type holders map[string]*corev1.Pod

func (h holders) agents() []string { return slices.Sorted(maps.Keys(h)) }

func (h holders) each(field func(*corev1.Pod) string) map[string]string {
	out := map[string]string{}
	for agent, pod := range h {
		out[agent] = field(pod)
	}
	return out
}

func (h holders) nodes() map[string]string {
	return h.each(func(pod *corev1.Pod) string { return pod.Spec.NodeName })
}

// replaced lists the agents whose pod is not the one in before.
func (h holders) replaced(before holders) []string {
	return slices.DeleteFunc(before.agents(), func(agent string) bool { return h[agent] != nil && h[agent].UID == before[agent].UID })
}

// holders leaves out pods that are terminating or have not started.
func (f *fleet) holders() holders {
	f.t.Helper()
	h := holders{}
	for _, pod := range f.pods() {
		if agentOf(pod) != "" && pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodRunning {
			h[agentOf(pod)] = pod
		}
	}
	return h
}

func (f *fleet) awaitHolders(count int) (h holders) {
	f.t.Helper()
	f.await(func() error {
		h = f.holders()
		return equal("holders", len(h), count)
	})
	return h
}

func (f *fleet) awaitAgents(agents ...string) (h holders) {
	f.t.Helper()
	f.await(func() error {
		h = f.holders()
		return equal("agents", h.agents(), agents)
	})
	return h
}

// awaitSuccessor waits for another pod to run the agent that old had.
func (f *fleet) awaitSuccessor(old *corev1.Pod) (next *corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		next = f.holders()[agentOf(old)]
		if next == nil || next.UID == old.UID {
			return fmt.Errorf("%s has no new holder", agentOf(old))
		}
		return nil
	})
	return next
}

func (f *fleet) unbound() []*corev1.Pod {
	f.t.Helper()
	return slices.DeleteFunc(f.pods(), func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" })
}

// awaitWaiting waits until exactly count pods are unbound, and each says why with all of parts.
func (f *fleet) awaitWaiting(count int, parts ...string) (waiting []*corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		waiting = f.unbound()
		for _, pod := range waiting {
			if err := contains(whyPending(pod), append(parts, " ")...); err != nil {
				return err
			}
		}
		return equal("waiting pods", len(waiting), count)
	})
	return waiting
}

// wantReplaced checks that exactly those agents have lost the pod that they had.
func (f *fleet) wantReplaced(before holders, agents ...string) {
	f.t.Helper()
	f.must(equal("agents whose pod was replaced", f.holders().replaced(before), agents))
}

func (f *fleet) delete(pod *corev1.Pod) {
	f.t.Helper()
	f.must(f.Objects.Delete(f.ctx, pod))
}

func (f *fleet) evict(pod *corev1.Pod) {
	f.t.Helper()
	f.must(f.Client.CoreV1().Pods(f.ns).EvictV1(f.ctx, &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: pod.Name}}))
}

func (f *fleet) setStatus(pod *corev1.Pod, status corev1.PodStatus) {
	f.t.Helper()
	f.must(retry.RetryOnConflict(patientRetry, func() error { return cluster.PatchStatus(f.ctx, f.Client, f.pod(pod.Name), status) }))
}

// history returns every version of every pod up to now.
func (f *fleet) history() []podVersion {
	f.t.Helper()
	f.must(f.watch.Sync(f.ctx))
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.versions)
}

func (f *fleet) events(reason string) []eventsv1.Event {
	f.t.Helper()
	var found []eventsv1.Event
	for _, namespace := range []string{f.ns, f.system} {
		list, err := f.Client.EventsV1().Events(namespace).List(f.ctx, metav1.ListOptions{FieldSelector: "reason=" + reason})
		f.must(err)
		found = append(found, list.Items...)
	}
	return found
}

// awaitEvent waits for an event with that reason and all of parts in its note.
func (f *fleet) awaitEvent(reason string, parts ...string) (event eventsv1.Event) {
	f.t.Helper()
	f.await(func() error {
		var notes []string
		for _, event = range f.events(reason) {
			if contains(event.Note, parts...) == nil {
				return nil
			}
			notes = append(notes, event.Note)
		}
		return fmt.Errorf("no %s event has %q; there are:\n%s", reason, parts, strings.Join(notes, "\n"))
	})
	return event
}
