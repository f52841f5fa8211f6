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

var quotaResources = []corev1.ResourceName{invariant.LeaseQuota, invariant.ServiceQuota, corev1.ResourcePods}

// quotaFor returns the quota that allows none of a resource.
func quotaFor(name corev1.ResourceName) *corev1.ResourceQuota {
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: path.Base(string(name))}}
	if name == invariant.LeaseQuota {
		quota.Namespace = system
	}
	quota.Spec.Hard = corev1.ResourceList{name: resource.MustParse("0")}
	return quota
}

func (s *site) exhaustQuota(ctx context.Context) (string, error) {
	quota := quotaFor(pick(s.random, quotaResources))
	if err := s.Create(ctx, quota); err != nil {
		return "", err
	}
	quota.Status = corev1.ResourceQuotaStatus{Hard: quota.Spec.Hard, Used: quota.Spec.Hard} // no quota controller runs
	return quota.Name, s.Objects.Status().Update(ctx, quota)
}

func (s *site) liftQuota(ctx context.Context) (string, error) {
	quota := quotaFor(pick(s.random, quotaResources))
	return quota.Name, s.Objects.Delete(ctx, quota)
}

// liftPodQuota also touches each ReplicaSet, since one that has often been refused tries again only after many minutes.
func (s *site) liftPodQuota(ctx context.Context) error {
	if err := client.IgnoreNotFound(s.Objects.Delete(ctx, quotaFor(corev1.ResourcePods))); err != nil {
		return err
	}
	return cluster.Await(ctx, patience, func() error {
		var sets appsv1.ReplicaSetList
		err := s.Objects.List(ctx, &sets)
		for _, set := range sets.Items {
			if len(set.Status.Conditions) > 0 {
				err = errors.Join(fmt.Errorf("%s has %v", set.Name, set.Status.Conditions), s.mergePatch(ctx, &set, `{"metadata":{"annotations":{"touched":"`+s.next("")+`"}}}`))
			}
		}
		return err
	})
}

// budgetFor returns a disruption budget that refuses every eviction of a running pod.
func budgetFor(app string) *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: app},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}, MinAvailable: new(intstr.FromInt32(100))},
	}
}

func (s *site) createBudget(ctx context.Context) (string, error) {
	app := s.app()
	return app, s.Create(ctx, budgetFor(app))
}

func (s *site) deleteBudget(ctx context.Context) (string, error) {
	app := s.app()
	return app, s.Objects.Delete(ctx, budgetFor(app))
}
