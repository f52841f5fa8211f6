package integration

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// reconcileAsFlux does what kustomize-controller does to an object that it has applied: it takes over the fields
// of each manager whose name begins with kubectl, and applies the manifest again, which drops them.
func (f *fleet) reconcileAsFlux(name, manifest string) {
	f.t.Helper()
	const flux = "kustomize-controller"
	f.await(func() error {
		object := f.object(name)
		entries := object.GetManagedFields()
		isByHand := func(entry metav1.ManagedFieldsEntry) bool {
			return entry.Subresource == "" && strings.HasPrefix(entry.Manager, "kubectl")
		}
		i := slices.IndexFunc(entries, isByHand)
		if i < 0 {
			return nil
		}
		// The fields that it had applied before are in the manifest, so it need not keep their entry.
		entries[i].Manager = flux
		entries[i].Operation = metav1.ManagedFieldsOperationApply
		taken := entries[i]
		object.SetManagedFields(slices.DeleteFunc(entries, func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == flux && entry != taken }))
		return f.Objects.Update(f.ctx, object)
	})
	f.kubectl("apply", "--server-side", "--force-conflicts", "--field-manager", flux, "-f", f.saved(manifest))
}

func TestAnAgentStaysDisabledWhenFluxReconciles(t *testing.T) {
	f := newResourceFleet(t)
	f.install(cluster.Config(f.tenants("")))
	f.apply(f.agentPool("agents: []"))
	manifest := f.agent("press", "priority: 1")
	f.kubectl("apply", "--server-side", "--field-manager", "kustomize-controller", "-f", f.saved(manifest))
	disabled := func() string { return f.kubectl("get", "agent", "press", "-o", "jsonpath={.spec.disabled}") }

	f.kubectl("patch", "agent", "press", "--type", "merge", "-p", `{"spec": {"disabled": true}}`)
	f.reconcileAsFlux("Agent/press", manifest)
	f.must(equal("after an edit by hand", disabled(), ""))

	f.must(contains(f.onInstalled("disable press"), "press is disabled."))
	f.reconcileAsFlux("Agent/press", manifest)
	f.must(equal("after disable", disabled(), "true"))
}

func TestAnAgentThatComesBeforeItsPoolIsNotStalledAtOnce(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.runTenant("")
	f.apply(f.agent("early", ""), cluster.Agent(f.ns, "feild", "lost", ""))
	f.awaitStatus("Agent/early", "NoPool")
	f.must(equal("how it is read", f.readAs(f.object("Agent/early")), "InProgress Progressing"))
	f.apply(f.agentPool("deployment: agent"))
	f.deploy(0)
	f.awaitStatus("Agent/early", "Ready")
	f.must(cluster.Await(f.ctx, 2*patience, func() error {
		return equal("how one whose pool never comes is read", f.readAs(f.object("Agent/lost")), "Failed Degraded")
	}))
}
