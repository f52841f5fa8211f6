package robustness

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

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

// scale mostly gives a Deployment a pod for each agent.
func (s *site) scale(ctx context.Context) (string, error) {
	app := s.app()
	replicas := max(0, len(s.roster.Enabled(app))+pick(s.random, []int{0, 0, 0, 0, 1, 2, -1, -2, -100}))
	return fmt.Sprint(app, " to ", replicas), s.setReplicas(ctx, app, replicas)
}

func (s *site) setReplicas(ctx context.Context, app string, replicas int) error {
	return s.mergePatch(ctx, cluster.Deployment(namespace, app, 0), fmt.Sprintf(`{"spec":{"replicas":%d}}`, replicas))
}

func (s *site) setImages(ctx context.Context, app string, images []string) (string, error) {
	image := images[len(images)-1]
	patch := fmt.Sprintf(`{"spec":{"template":{"spec":{"containers":[{"name":"agent","image":%q}]}}}}`, image)
	_, err := s.Client.AppsV1().Deployments(namespace).Patch(ctx, app, types.StrategicMergePatchType, []byte(patch), metav1.PatchOptions{})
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
