package lifecycle

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// scale keeps the pool's Deployment at one replica for each agent.
//
// A ReplicaSet chooses for itself which pod to drop, and the only choice that it
// is sure to make is an unbound pod. So a removed agent's holder is evicted
// first, and replicas go down once its replacement is seen to wait.
func (d *decider) scale() {
	if d.Pool.Deployment == "" {
		return
	}
	family := d.Cluster.Named(d.Pool.Namespace, d.Pool.Deployment)
	if family == nil {
		missing := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: d.Pool.Namespace, Name: d.Pool.Deployment}}
		d.reportDeployment(missing, "The pool's Deployment "+missing.Name+" does not exist; its replicas are set when it does")
		return
	}
	template := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: d.Pool.Namespace, Labels: family.Deployment.Spec.Template.Labels}}
	if !d.Pool.Selects(template) {
		d.reportDeployment(family.Deployment, "The pool does not select the pods of its Deployment "+d.Pool.Deployment+", so its replicas are left alone")
		return
	}
	want := len(d.Pool.Agents)
	if want < family.Replicas() {
		want = family.Replicas() - d.droppable(d.survey(family), family.Replicas()-want)
	}
	if want != family.Replicas() {
		d.out.Scale = family.Deployment.DeepCopy()
		d.out.Scale.Spec.Replicas = new(int32(want))
	}
}

// droppable says how many of the surplus replicas can go now without harm to a holder.
func (d *decider) droppable(r *rollout, surplus int) int {
	if d.RosterMayBeStale || d.binding || !r.settled() {
		return 0
	}
	active := slices.DeleteFunc(slices.Clone(r.Sets), func(set *appsv1.ReplicaSet) bool { return owners.Replicas(set) == 0 })
	if len(active) > 1 {
		d.retire(r, active)
	}
	// Between several ReplicaSets the Deployment would share the cut out in proportion.
	if len(active) != 1 || owners.Replicas(active[0]) != r.Replicas() {
		return 0
	}
	removed := slices.DeleteFunc(slices.Clone(r.holders[active[0].UID]), func(h *ledger.Holder) bool { return d.Pool.Find(h.Agent.Name) != nil })
	return max(0, min(r.tried[active[0].UID], surplus-len(removed)))
}

// retire ends a rollout that waits for the surplus replicas to become available,
// which they never will, while the scale-down waits for the rollout to end.
func (d *decider) retire(r *rollout, active []*appsv1.ReplicaSet) {
	oldest := active[0]
	if r.stuck() && len(r.holders[r.Newest().UID]) == r.held && r.tried[oldest.UID] == owners.Replicas(oldest) {
		d.out.Retire = oldest
	}
}
