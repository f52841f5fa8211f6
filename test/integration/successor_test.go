package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// setQuota plays the quota controller, which does not run. It returns once admission agrees on whether one more pod fits.
func (f *fleet) setQuota(name corev1.ResourceName, used, hard string, hasRoom bool) {
	f.t.Helper()
	f.refusesWrites = true
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "team"}}
	f.must(client.IgnoreAlreadyExists(f.Objects.Create(f.ctx, quota)))
	status := fmt.Sprintf(`{"status": {"hard": {%q: %q}, "used": {%[1]q: %[3]q}}}`, name, hard, used)
	f.must(f.Objects.Status().Patch(f.ctx, quota, strategicPatch(status)))
	f.await(func() error {
		return equal("room for a pod", f.Objects.Create(f.ctx, cluster.Pod(f.ns, "probe", "probe"), client.DryRunAll) == nil, hasRoom)
	})
}

func (f *fleet) replicaSet() *appsv1.ReplicaSet {
	f.t.Helper()
	var sets appsv1.ReplicaSetList
	f.must(f.Objects.List(f.ctx, &sets, client.InNamespace(f.ns)))
	return &sets.Items[0]
}

// exhaustBackoff has the ReplicaSet refused so often that it would not try again by itself for minutes.
func (f *fleet) exhaustBackoff() {
	f.t.Helper()
	f.await(func() error { return equal("the ReplicaSet's conditions", len(f.replicaSet().Status.Conditions), 1) })
	failures := func() int {
		log, err := os.ReadFile(filepath.Join(f.Dir, "kube-controller-manager.log"))
		f.must(err)
		return strings.Count(string(log), f.ns+"/"+f.replicaSet().Name)
	}
	before := failures()
	touches := 0
	f.await(func() error {
		touches++
		f.must(f.Objects.Patch(f.ctx, f.replicaSet(), strategicPatch(fmt.Sprintf(`{"metadata": {"annotations": {"touched": "%d"}}}`, touches))))
		return equal("enough failures", failures() >= before+20, true)
	})
}

func TestAQuotaSparesAHolderWhateverItsName(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 50))
	f.run("agents:" + sized("a{1..2}", 200))
	deployment := cluster.Deployment(f.ns, "agent", 2)
	deployment.Name = "node-red"
	f.create(deployment)
	before := f.awaitImage("v1", 2)
	f.setQuota(corev1.ResourceRequestsCPU, "400m", "1", true)

	f.change("agents:" + sized("a1", 200) + sized("a2", 900))
	f.awaitEvent("RolloutBlocked", "its successor would need other resources", "exceeded quota: team")
	f.awaitSaid("explain a2", "NotEvicted", "exceeded quota: team")
	f.wantReplaced(before)

	// There is room for one of the two to grow.
	f.must(equal("the plan", f.plan(cluster.Config(f.pool("agents:"+sized("a{1..2}", 700)))).actions(), map[string]string{"a1": "Replace", "a2": "Report"}))
	f.must(equal("the plan for more agents", f.plan(cluster.Config(f.pool("deployment: node-red\nagents:"+sized("a{1..6}", 200)))).actions(),
		map[string]string{"a1": "Keep", "a2": "Keep", "a3": "Place", "a4": "Place", "a5": "Place", "a6": "Wait"}))
}

func TestAQuotaThatHasRefusedNoPodYetSparesAHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [name: 'a{1..2}']")
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.setQuota(corev1.ResourcePods, "2", "1", false)
	f.change("agents: [name: a1, {name: a2, params: {level: debug}}]")
	f.awaitEvent("RolloutBlocked", "its successor could not be created", "exceeded quota: team")
	f.wantReplaced(before)
	f.setQuota(corev1.ResourcePods, "2", "4", true)
	f.awaitSuccessor(before["a2"])
}

func TestAWorkloadThatWaitsForTheQuotaSparesAHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [name: a1]")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.setQuota(corev1.ResourcePods, "1", "1", false)
	rival := cluster.Deployment(f.ns, "web", 1)
	rival.Spec.Template.Spec.SchedulerName = corev1.DefaultSchedulerName
	f.create(rival)
	f.await(func() error { return contains(f.kubectl("get", "replicasets", "-o", "yaml"), "exceeded quota") })
	f.change("agents: [{name: a1, params: {level: debug}}]")
	f.awaitEvent("RolloutBlocked", "ReplicaSet web-", "is waiting for room in a quota")
	f.awaitSaid("explain a1", "is waiting for room in a quota")
	f.wantReplaced(before)
	f.setQuota(corev1.ResourcePods, "1", "4", true)
	f.awaitSuccessor(before["a1"])
}

func TestAReplicaSetTriesAgainOnceItsQuotaIsRaised(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [name: 'a{1..2}']")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.setQuota(corev1.ResourcePods, "1", "0", false)
	f.scaleTo("deployment/agent", 2)
	f.exhaustBackoff()
	f.change("agents: [{name: a1, params: {level: debug}}, name: a2]")
	f.awaitEvent("RolloutBlocked", "exceeded quota: team")

	account := f.accountClient()
	for _, patch := range []string{`{"status": {"conditions": null}}`, `{"status": {"replicas": 2}}`, `{"metadata": {"ownerReferences": null}}`} {
		f.must(refusedByPolicy(account.Status().Patch(f.ctx, f.replicaSet(), strategicPatch(patch)), "may only renew a condition"))
	}
	f.setQuota(corev1.ResourcePods, "1", "5", true)
	f.awaitSuccessor(before["a1"])
	f.awaitHolders(2)
}

func TestAnAgentFailsOverWhenItsDeadPodFillsTheQuota(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [{name: only, failoverAfter: 1h}]")
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.setQuota(corev1.ResourcePods, "1", "1", false)
	f.create(cluster.Node("b", 5))
	f.lose("a")
	f.must(f.Objects.Delete(f.ctx, holder.DeepCopy()))
	f.exhaustBackoff()
	f.change("agents: [{name: only, failoverAfter: 500ms}]")
	f.awaitEvent("AgentFailedOver")
	// The quota is freed only after the deletion has made the ReplicaSet try once more, and its only pod is gone.
	f.await(func() error { return equal("pods", len(f.pods()), 0) })
	f.exhaustBackoff()
	f.setQuota(corev1.ResourcePods, "0", "2", true)
	f.must(equal("the node", f.awaitSuccessor(holder).Spec.NodeName, "b"))
}

// refuse has a policy refuse some writes of the pods of this namespace, with its default code of 422, until probe sees that.
func (f *fleet) refuse(resource string, operation admissionv1.OperationType, allowed string, probe func() error) (lift func()) {
	f.t.Helper()
	meta := metav1.ObjectMeta{Name: f.ns}
	rule := admissionv1.RuleWithOperations{
		Operations: []admissionv1.OperationType{operation},
		Rule:       admissionv1.Rule{APIGroups: []string{"*"}, APIVersions: []string{"v1"}, Resources: []string{resource}},
	}
	policy := &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &admissionv1.MatchResources{ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: rule}}},
		MatchConditions:  []admissionv1.MatchCondition{{Name: "ours", Expression: fmt.Sprintf("request.namespace in [%q, %q]", f.ns, f.system)}},
		Validations:      []admissionv1.Validation{{Expression: allowed, Message: "not on this node"}},
	}}
	f.createShared(policy, &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: f.ns, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}})
	f.await(func() error { return contains(fmt.Sprint(probe()), "not on this node") })
	return func() {
		edit(f, policy, func(p *admissionv1.ValidatingAdmissionPolicy) { p.Spec.Validations[0].Expression = "true" })
	}
}

func TestAPolicyThatWouldRefuseTheSuccessorSparesTheHolder(t *testing.T) {
	t.Parallel()
	patching := func(subresource, patch string) func(*fleet, *corev1.Pod) error {
		return func(f *fleet, holder *corev1.Pod) error {
			if subresource == "" {
				return f.Objects.Patch(f.ctx, holder.DeepCopy(), strategicPatch(patch), client.DryRunAll)
			}
			return f.Objects.SubResource(subresource).Patch(f.ctx, holder.DeepCopy(), strategicPatch(patch), client.DryRunAll)
		}
	}
	for name, tt := range map[string]struct {
		resource      string
		operation     admissionv1.OperationType
		allowed       string
		probe         func(*fleet, *corev1.Pod) error
		fields, needs string
	}{
		"its size": {
			"pods/resize", admissionv1.Update, "object.spec.containers[0].resources.requests.cpu != '300m'",
			patching("resize", `{"spec": {"containers": [{"name": "agent", "resources": {"requests": {"cpu": "300m"}}}]}}`),
			"resources: {agent: {requests: {cpu: 300m}}}", "other resources",
		},
		"its image": {
			"pods", admissionv1.Update, "object.spec.containers[0].image != 'v2'",
			patching("", `{"spec": {"containers": [{"name": "agent", "image": "v2"}]}}`),
			"images: {agent: v2}", "labels and images",
		},
		"its Binding": {
			"pods/binding", admissionv1.Create, "object.target.name != 'b'",
			func(f *fleet, holder *corev1.Pod) error {
				binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: holder.Name}, Target: corev1.ObjectReference{Name: "b"}}
				return f.Client.CoreV1().Pods(f.ns).Bind(f.ctx, binding, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
			},
			"nodeSelector: {kubernetes.io/hostname: b}", "a Binding to b",
		},
		"its Lease": {
			"leases", admissionv1.Update, "!object.metadata.name.startsWith('agent.')",
			func(f *fleet, _ *corev1.Pod) error {
				return f.Objects.Patch(f.ctx, f.agentLease("only"), strategicPatch("{}"), client.DryRunAll)
			},
			"params: {level: debug}", "its Leases changed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 5))
			f.run(oneAgent)
			f.deploy(1)
			before := f.awaitImage("v1", 1)
			f.create(cluster.Node("b", 5))
			lift := f.refuse(tt.resource, tt.operation, tt.allowed, func() error { return tt.probe(f, before["only"]) })
			f.change("agents: [{name: only, " + tt.fields + "}]")
			f.awaitEvent("RolloutBlocked", "its successor would need", tt.needs, "not on this node")
			f.wantReplaced(before)
			if tt.resource == "pods" {
				lift()
				f.awaitSuccessor(before["only"])
			}
		})
	}
}

func TestAHolderThatWasShrunkInPlaceIsJudgedAtItsSuccessorsSize(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(oneAgent)
	f.deploy(1, func(template *corev1.PodTemplateSpec) {
		template.Spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = resource.MustParse("500m")
	})
	before := f.awaitImage("v1", 1)
	const shrink = `{"spec": {"containers": [{"name": "agent", "resources": {"requests": {"cpu": "100m"}}}]}}`
	f.must(f.Objects.SubResource("resize").Patch(f.ctx, before["only"].DeepCopy(), strategicPatch(shrink)))
	f.create(f.bystander("filler", "web", "a"))
	f.change("agents: [{name: only, params: {level: debug}}]")
	f.awaitEvent("RolloutBlocked", "too little cpu")
	f.awaitSaid("explain only", "NotEvicted", "too little cpu")
	f.wantReplaced(before)
}

func TestAnOrderedStatefulSetsLaterHolderIsSpared(t *testing.T) {
	const pool = "agents: [{name: first, nodeSelector: {kubernetes.io/hostname: a}}, {name: second, failoverAfter: 500ms, params: {level: %s}}]"
	const why = "would not make the pod again until agent-0 is Ready"
	f := newFleet(t)
	f.create(cluster.Node("a", 1), cluster.Node("b", 1))
	f.run(fmt.Sprintf(pool, "info"))
	d := cluster.Deployment(f.ns, "agent", 2)
	f.create(&appsv1.StatefulSet{ObjectMeta: d.ObjectMeta, Spec: appsv1.StatefulSetSpec{Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: d.Spec.Template}})
	before := f.awaitImage("v1", 2)
	f.must(equal("the second agent's pod", before["second"].Name, "agent-1"))
	f.create(cluster.Node("c", 1))
	f.setReady(before["first"], false)

	f.change(fmt.Sprintf(pool, "debug"))
	f.awaitEvent("RolloutBlocked", why)
	f.awaitSaid("plan", why)
	f.awaitSaid("check", "Warn  StatefulSet", "podManagementPolicy: Parallel")
	f.lose("b")
	f.awaitEvent("NodeLost", "It does not fail over", why)
	f.wantReplaced(before)

	f.change(fmt.Sprintf(pool, "info"))
	f.setReady(before["first"], true)
	f.must(equal("the node", f.awaitSuccessor(before["second"]).Spec.NodeName, "c"))
}

func TestHoldersAreReplacedBeforeTheRoleHasBeenUpgraded(t *testing.T) {
	f := newFleet(t)
	f.refusesWrites = true
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: cluster.Installed}}
	f.must(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(role), role))
	account := f.accountClient()
	setRules := func(rules []rbacv1.PolicyRule, mayList bool) {
		edit(f, role, func(role *rbacv1.ClusterRole) { role.Rules = rules })
		f.await(func() error {
			return equal("it may list quotas", account.List(f.ctx, &corev1.ResourceQuotaList{}) == nil, mayList)
		})
	}
	f.afterwards(func() { setRules(role.Rules, true) })
	setRules(slices.DeleteFunc(slices.Clone(role.Rules), func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.Resources, "resourcequotas") }), false)

	f.create(cluster.Node("a", 5))
	s := f.run(oneAgent)
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.change("agents: [{name: only, params: {level: debug}}]")
	f.awaitSuccessor(holder)
	f.must(contains(s.Output(), "list, watch resourcequotas", "Successors are judged without these objects"))
}
