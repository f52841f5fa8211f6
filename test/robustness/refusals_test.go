package robustness

import (
	"context"
	"errors"
	"fmt"
	"path"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func (s *site) deleteLease(ctx context.Context) (string, error) {
	leases, err := s.Client.CoordinationV1().Leases(system).List(ctx, metav1.ListOptions{})
	if err != nil || len(leases.Items) == 0 {
		return "", err
	}
	lease := pick(s.random, leases.Items)
	return lease.Name, s.Objects.Delete(ctx, &lease)
}

var quotaResources = []corev1.ResourceName{invariant.LeaseQuota, invariant.ServiceQuota, invariant.PodQuota, invariant.CPUQuota}

// quotaFor returns the quota that allows none of a resource.
func quotaFor(name corev1.ResourceName) *corev1.ResourceQuota {
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: path.Base(string(name))}}
	if name == invariant.LeaseQuota {
		quota.Namespace = system
	}
	quota.Spec.Hard = corev1.ResourceList{name: resource.MustParse("0")}
	return quota
}

// createQuota waits until the quota controller has counted what is in use.
func (s *site) createQuota(ctx context.Context, quota *corev1.ResourceQuota) error {
	if err := s.Create(ctx, quota); err != nil {
		return err
	}
	return cluster.Await(ctx, patience, func() error {
		if err := s.Objects.Get(ctx, client.ObjectKeyFromObject(quota), quota); err != nil || len(quota.Status.Used) > 0 {
			return err
		}
		return errors.New("quota " + quota.Name + " has no status")
	})
}

func (s *site) exhaustQuota(ctx context.Context) (string, error) {
	quota := quotaFor(pick(s.random, []corev1.ResourceName{invariant.LeaseQuota, invariant.ServiceQuota, invariant.PodQuota}))
	return quota.Name, s.createQuota(ctx, quota)
}

// limiting returns the operation that sets a quota near to what is in use, of which share gives a pod's thousandths.
func limiting(name corev1.ResourceName, share func(*corev1.Pod) int64) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		limit := pick(s.random, []int64{-1, 0, 0, 1, 2}) * share(cluster.Pod(namespace, "", ""))
		for _, pod := range s.fleet.Pods() {
			limit += share(pod)
		}
		quota := quotaFor(name)
		quota.Spec.Hard[name] = *resource.NewMilliQuantity(max(0, limit), resource.DecimalSI)
		return fmt.Sprintf("to %dm", limit), s.createQuota(ctx, quota)
	}
}

func wholePod(*corev1.Pod) int64 { return 1000 }

func milliCPU(pod *corev1.Pod) int64 {
	return pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
}

func (s *site) liftQuota(ctx context.Context) (string, error) {
	quota := quotaFor(pick(s.random, quotaResources))
	return quota.Name, s.Objects.Delete(ctx, quota)
}

// wakeControllers touches each that lacks pods and could now make one, since one that has often been refused tries again only after many minutes.
func (s *site) wakeControllers(ctx context.Context) error {
	if s.fleet.RefusesNewPods() {
		return nil
	}
	// The API server's cache will do.
	cached := &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}}
	var replicaSets appsv1.ReplicaSetList
	var statefulSets appsv1.StatefulSetList
	errs := []error{s.Objects.List(ctx, &replicaSets, cached)}
	if s.stateful != "" {
		errs = append(errs, s.Objects.List(ctx, &statefulSets, cached))
	}
	touch := func(controller client.Object) {
		errs = append(errs, client.IgnoreNotFound(s.mergePatch(ctx, controller, `{"metadata":{"annotations":{"touched":"`+s.next("")+`"}}}`)))
	}
	for _, set := range replicaSets.Items {
		if len(set.Status.Conditions) > 0 {
			touch(&set)
		}
	}
	for _, set := range statefulSets.Items {
		if set.Status.Replicas < *set.Spec.Replicas {
			touch(&set)
		}
	}
	return errors.Join(errs...)
}

func budgetFor(app string) *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: app},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}},
	}
}

// refuseEvictions creates a disruption budget that refuses every eviction of a running pod.
func (s *site) refuseEvictions(ctx context.Context) (string, error) {
	budget := budgetFor(s.app())
	budget.Spec.MinAvailable = new(intstr.FromInt32(100))
	return budget.Name, s.Create(ctx, budget)
}

func (s *site) limitEvictions(ctx context.Context) (string, error) {
	budget := budgetFor(s.app())
	budget.Spec.MaxUnavailable = new(intstr.FromInt(1 + s.random.IntN(2)))
	return fmt.Sprint(budget.Name, " to ", budget.Spec.MaxUnavailable), s.Create(ctx, budget)
}

func (s *site) deleteBudget(ctx context.Context) (string, error) {
	app := s.app()
	return app, s.Objects.Delete(ctx, budgetFor(app))
}
