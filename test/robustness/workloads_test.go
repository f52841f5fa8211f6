package robustness

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func anyPod(pod *corev1.Pod) bool   { return pod.DeletionTimestamp == nil }
func isHolder(pod *corev1.Pod) bool { return anyPod(pod) && pod.Spec.NodeName != "" }
func isGated(pod *corev1.Pod) bool  { return len(pod.Spec.SchedulingGates) > 0 }
func isLoose(pod *corev1.Pod) bool  { return anyPod(pod) && metav1.GetControllerOf(pod) == nil }

func onPod(suits func(*corev1.Pod) bool, do func(*site, context.Context, *corev1.Pod) error) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		pod, found := among(s.random, s.fleet.Pods(), suits)
		if !found {
			return "", nil
		}
		return pod.Name, do(s, ctx, pod)
	}
}

func (s *site) deletePod(ctx context.Context, pod *corev1.Pod) error {
	return s.remove(pod, 30).send(ctx)
}

// relabel takes a holder out of its pool and its ReplicaSet, as people do to debug it.
func (s *site) relabel(ctx context.Context, pod *corev1.Pod) error {
	return s.mergePatch(ctx, pod, `{"metadata":{"labels":{"app":"debugged"}}}`)
}

func (s *site) createGated(ctx context.Context) (string, error) {
	pod := cluster.Pod(namespace, s.next("gated-"), s.app())
	pod.Spec.Volumes = volumesOf(s.roster.Pool(pod.Labels["app"]))
	pod.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/approval"}}
	return pod.Name, s.Create(ctx, pod)
}

func (s *site) ungate(ctx context.Context, pod *corev1.Pod) error {
	return s.mergePatch(ctx, pod, `{"spec":{"schedulingGates":null}}`)
}

func isRunning(pod *corev1.Pod) bool { return isHolder(pod) && pod.Status.Phase == corev1.PodRunning }

// isCrashLooping goes by the container's status, which no other pod has.
func isCrashLooping(pod *corev1.Pod) bool {
	return anyPod(pod) && len(pod.Status.ContainerStatuses) > 0
}

// crash leaves a holder waiting to be restarted, for as long as it lasts.
func (s *site) crash(ctx context.Context, pod *corev1.Pod) error {
	return cluster.PatchStatus(ctx, s.Client, pod, corev1.PodStatus{Conditions: cluster.Readiness(false), ContainerStatuses: []corev1.ContainerStatus{{
		Name: "agent", RestartCount: 3,
		State:                corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, FinishedAt: metav1.Now()}},
	}}})
}

// slowStops makes about half of a pool's holders take 8 s to stop, which at some sites is past their grace period.
func (s *site) slowStops(ctx context.Context) (did string, err error) {
	app := s.app()
	for _, pod := range s.fleet.Pods() {
		if isHolder(pod) && pod.Labels["app"] == app && s.random.IntN(2) == 0 {
			did += " " + pod.Name
			err = errors.Join(err, client.IgnoreNotFound(s.mergePatch(ctx, pod, `{"metadata":{"annotations":{"`+cluster.StopDelayKey+`":"8s"}}}`)))
		}
	}
	return did, err
}

// resize does what a vertical autoscaler does.
func (s *site) resize(ctx context.Context, pod *corev1.Pod) error {
	patch := fmt.Sprintf(`{"spec":{"containers":[{"name":"agent","resources":{"requests":{"cpu":%q}}}]}}`, pick(s.random, []string{"50m", "50m", "150m"}))
	_, err := s.Client.CoreV1().Pods(namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, []byte(patch), metav1.PatchOptions{}, "resize")
	return err
}

// scaling returns the operation that gives a workload a pod for each agent, and one of those numbers more.
func scaling(surplus ...int) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		app := s.app()
		replicas := max(0, len(s.roster.Enabled(app))+pick(s.random, surplus))
		return fmt.Sprint(app, " to ", replicas), s.setReplicas(ctx, app, replicas)
	}
}

func (s *site) setReplicas(ctx context.Context, app string, replicas int) error {
	return s.mergePatch(ctx, s.workload(s.roster.Pool(app)), fmt.Sprintf(`{"spec":{"replicas":%d}}`, replicas))
}

func (s *site) setImages(ctx context.Context, app string, images []string) (string, error) {
	image := images[len(images)-1]
	patch := fmt.Sprintf(`{"spec":{"template":{"spec":{"containers":[{"name":"agent","image":%q}]}}}}`, image)
	err := s.Objects.Patch(ctx, s.workload(s.roster.Pool(app)), client.RawPatch(types.StrategicMergePatchType, []byte(patch)))
	if err == nil {
		s.images[app] = images
	}
	return app + " to " + image, err
}

func (s *site) rollOutImage(ctx context.Context) (string, error) {
	app := s.app()
	return s.setImages(ctx, app, append(s.images[app], s.next("v1.")))
}

func (s *site) rollOutBadImage(ctx context.Context) (string, error) {
	app := s.app()
	return s.setImages(ctx, app, append(s.images[app], cluster.NeverReady))
}

// rollBack goes to the image before, which makes its ReplicaSet the newest again.
func (s *site) rollBack(ctx context.Context) (string, error) {
	app := s.app()
	if images := s.images[app]; len(images) > 1 {
		return s.setImages(ctx, app, images[:len(images)-1])
	}
	return "", nil
}
