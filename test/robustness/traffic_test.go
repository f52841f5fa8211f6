package robustness

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// write is one request of the traffic. It may fail, since it races with the
// schedulers and the API server may be down; then it is not counted.
type write struct {
	kind string
	send func(ctx context.Context) error
}

// census is a pool's pods that are not terminating, by state.
type census struct{ waiting, holders, wired, failed []*corev1.Pod }

func takeCensus(pods []*corev1.Pod, pool string) (c census) {
	for _, pod := range pods {
		switch {
		case pod.Labels["app"] != pool || pod.DeletionTimestamp != nil:
		case pod.Status.Phase == corev1.PodFailed:
			c.failed = append(c.failed, pod)
		case pod.Spec.NodeName == "":
			c.waiting = append(c.waiting, pod)
		default:
			c.holders = append(c.holders, pod)
			if strings.Contains(pod.Annotations[assignment.AssignmentKey], "port0") {
				c.wired = append(c.wired, pod)
			}
		}
	}
	return c
}

// churn is one round of writes to pods. It ends holders only while a pool has
// most of its agents held, so it goes as fast as the schedulers do.
func (r *run) churn(ctx context.Context, random *rand.Rand) error {
	pods := r.fleet.Pods()
	var writes []write
	for _, p := range pools {
		c := takeCensus(pods, p.name)
		if p.brief {
			writes = append(writes, r.refill(p, c, p.plain)...)
		} else {
			writes = append(writes, r.refill(p, c, p.plain+p.wired+1)...)
		}
		switch {
		case len(c.holders) <= p.plain/3:
		case p.bare:
			for _, i := range random.Perm(len(c.holders))[:p.plain/6] {
				writes = append(writes, r.end(c.holders[i], random))
			}
			for _, i := range random.Perm(len(c.wired))[:min(len(c.wired), random.IntN(2+p.sharing/2))] {
				writes = append(writes, r.end(c.wired[i], random))
			}
		case random.IntN(8) == 0:
			writes = append(writes, r.end(pick(random, c.holders), random))
		}
		if n := random.IntN(20); len(c.waiting) > 0 && n == 0 {
			writes = append(writes, r.remove(pick(random, c.waiting), 0))
		} else if len(c.waiting) > 0 && n < 7 {
			writes = append(writes, r.patch(foreignWrite, pick(random, c.waiting), fmt.Sprintf(`{"metadata":{"annotations":{"example.com/note":"%d"}}}`, random.Int())))
		}
	}
	pause(ctx, 50*time.Millisecond)
	return r.send(ctx, writes)
}

// refill clears a pool's failed pods away, and keeps that many bare ones.
func (r *run) refill(p pool, c census, count int) (writes []write) {
	for _, pod := range c.failed {
		writes = append(writes, r.remove(pod, 0))
	}
	for n := len(c.waiting) + len(c.holders); p.bare && n < count; n++ {
		r.created++
		pod := cluster.Pod(namespace, fmt.Sprint(p.name, "-", r.created), p.name)
		if p.brief {
			pod.Annotations = map[string]string{cluster.StartDelayKey: "24h"}
		}
		writes = append(writes, write{podCreated, func(ctx context.Context) error {
			_, err := r.Client.CoreV1().Pods(namespace).Create(ctx, pod, metav1.CreateOptions{})
			return err
		}})
	}
	return writes
}

// send makes the writes, several at a time, and waits until the checker has seen them. It
// abandons none, since that one might land after the run was thought to be at rest.
func (r *run) send(ctx context.Context, writes []write) error {
	ctx = context.WithoutCancel(ctx)
	workqueue.ParallelizeUntil(ctx, 8, len(writes), func(i int) {
		if writes[i].send(ctx) == nil {
			r.tally.add(writes[i].kind, 1)
		}
	})
	return r.history.Sync(ctx)
}

func (r *run) end(pod *corev1.Pod, random *rand.Rand) write {
	switch random.IntN(20) {
	case 0:
		return r.patch(podFailed, pod, `{"status":{"phase":"Failed"}}`, "status")
	case 1:
		return r.remove(pod, 30)
	}
	return r.remove(pod, 0)
}

func (r *run) remove(pod *corev1.Pod, grace int64) write {
	return write{podDeleted, func(ctx context.Context) error {
		if grace == 0 {
			r.fleet.Forcing(pod.Name)
		}
		return r.Client.CoreV1().Pods(namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: &grace})
	}}
}

func (r *run) patch(kind string, pod *corev1.Pod, patch string, subresource ...string) write {
	return write{kind, func(ctx context.Context) error {
		_, err := r.Client.CoreV1().Pods(namespace).Patch(ctx, pod.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{}, subresource...)
		return err
	}}
}

// rollOut gives the Deployment a new image, and another port, which moves each name to another slice.
func (r *run) rollOut(ctx context.Context, random *rand.Rand) error {
	r.awaitAssignments(ctx, r.assignments/20+25, time.Minute)
	if ctx.Err() != nil {
		return nil
	}
	patch := fmt.Sprintf(`{"spec":{"template":{"spec":{"containers":[{"name":"agent","image":"v%d",`+
		`"ports":[{"name":"http","containerPort":%d}],"resources":{"requests":{"cpu":"100m"}}}]}}}}`, random.Uint64(), 8000+random.IntN(1000))
	return r.send(ctx, []write{{rollout, func(ctx context.Context) error {
		_, err := r.Client.AppsV1().Deployments(namespace).Patch(ctx, deployed, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
		return err
	}}})
}
