package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/controller-runtime/pkg/client"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// newResourceFleet is a fleet whose cluster has the CRDs.
func newResourceFleet(t *testing.T) *fleet {
	t.Helper()
	f := newFleet(t)
	f.must(f.InstallCRDs(f.ctx))
	f.afterwards(func() { f.deleteResources(f.ns) })
	return f
}

func (f *fleet) deleteResources(namespace string) {
	f.t.Helper()
	f.must(errors.Join(f.Objects.DeleteAllOf(f.ctx, &agentsv1.AgentPool{}, client.InNamespace(namespace)), f.Objects.DeleteAllOf(f.ctx, &agentsv1.Agent{}, client.InNamespace(namespace))))
}

// tenants returns the args that grant the fleet's namespace what those fields of a tenant say.
func (f *fleet) tenants(grant string) string {
	return "tenants:\n- {namespaces: [" + f.ns + "], " + grant + "}\n"
}

// runTenant starts a scheduler that has no pool of its own.
func (f *fleet) runTenant(grant string) *scheduler {
	f.t.Helper()
	f.write(cluster.Config(f.tenants(grant)))
	return f.lead(noElection)
}

// agentPool returns the manifest of the pool field, which selects app=agent, and agent that of one of its Agents.
func (f *fleet) agentPool(spec string) string { return cluster.AgentPool(f.ns, "field", "agent", spec) }

func (f *fleet) agent(name, spec string) string { return cluster.Agent(f.ns, "field", name, spec) }

func (f *fleet) apply(manifests ...string) {
	f.t.Helper()
	f.must(cluster.Apply(f.ctx, f.Objects, strings.Join(manifests, "")))
}

// object reads KIND/NAME, or NAMESPACE/KIND/NAME.
func (f *fleet) object(name string) *unstructured.Unstructured {
	f.t.Helper()
	parts := append([]string{f.ns}, strings.Split(name, "/")...)
	parts = parts[len(parts)-3:]
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(agentsv1.GroupVersion.WithKind(parts[1]))
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: parts[0], Name: parts[2]}, object))
	return object
}

func (f *fleet) poolStatus() agentsv1.AgentPoolStatus {
	f.t.Helper()
	var pool agentsv1.AgentPool
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: "field"}, &pool))
	return pool.Status
}

func (f *fleet) agentStatus(name string) agentsv1.AgentStatus {
	f.t.Helper()
	var agent agentsv1.Agent
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: name}, &agent))
	return agent.Status
}

// awaitStatus waits until an object's latest generation has that reason, with all of parts in its message.
// Then the kstatus library and the health check for Argo CD must both read it as is meant.
func (f *fleet) awaitStatus(name, reason string, parts ...string) {
	f.t.Helper()
	var object *unstructured.Unstructured
	f.await(func() error {
		object = f.object(name)
		var typed struct {
			Status struct{ Conditions []metav1.Condition }
		}
		data, _ := object.MarshalJSON()
		f.must(json.Unmarshal(data, &typed))
		ready := ptr.Deref(apimeta.FindStatusCondition(typed.Status.Conditions, agentsv1.ConditionReady), metav1.Condition{})
		return errors.Join(equal(name+"'s generation", ready.ObservedGeneration, object.GetGeneration()),
			equal(name+"'s reason, with "+ready.Message, ready.Reason, reason), contains(ready.Message, parts...))
	})
	want := "InProgress Progressing"
	switch reason {
	case "Ready", "Disabled", "NotPlaceable", "Absent":
		want = "Current Healthy"
	case "Invalid", "NotGranted", "Shadowed", "Blocked":
		want = "Failed Degraded"
	case "NoPool":
		return // that depends on the object's age
	}
	f.must(equal("how "+name+" is read", f.readAs(object), want))
}

// readAs returns the verdicts of kstatus and of the health check for Argo CD.
func (f *fleet) readAs(object *unstructured.Unstructured) string {
	f.t.Helper()
	result, err := kstatus.Compute(object)
	f.must(err)
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state) // Argo CD leaves out the others too
	state.SetGlobal("obj", toLua(state, object.Object))
	f.must(state.DoFile(filepath.Join(cluster.Root(), "manifests", "argocd", "health.lua")))
	return result.Status.String() + " " + state.GetField(state.Get(-1), "status").String()
}

func toLua(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch typed := value.(type) {
	case map[string]any:
		for key, item := range typed {
			table.RawSetString(key, toLua(state, item))
		}
	case []any:
		for _, item := range typed {
			table.Append(toLua(state, item))
		}
	case int64:
		return lua.LNumber(typed)
	default:
		return lua.LString(fmt.Sprint(typed))
	}
	return table
}

func (s *scheduler) statusWrites() (names []string) {
	for _, r := range s.writes() {
		if r.Resource == "agentpools/status" || r.Resource == "agents/status" {
			names = append(names, r.Name)
		}
	}
	return names
}

// team is someone who has only the role edit, in one namespace.
type team struct {
	*fleet
	objects    client.Client
	kubeconfig string
}

func (f *fleet) team(namespace string) team {
	f.t.Helper()
	meta := metav1.ObjectMeta{Namespace: namespace, Name: "team"}
	f.create(&corev1.ServiceAccount{ObjectMeta: meta}, &rbacv1.RoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "edit"}, Subjects: []rbacv1.Subject{{Kind: "ServiceAccount", Namespace: namespace, Name: "team"}},
	})
	for _, verb := range []string{"create", "list"} {
		f.must(f.AwaitAccess(f.ctx, namespace, "team", authorizationv1.ResourceAttributes{Namespace: namespace, Verb: verb, Group: agentsv1.GroupVersion.Group, Resource: "agents"}))
	}
	config, err := f.ServiceAccount(f.ctx, namespace, "team")
	f.must(err)
	config.ContentType = ""
	t := team{fleet: f, kubeconfig: filepath.Join(f.t.TempDir(), "kubeconfig")}
	t.objects, err = client.New(config, client.Options{Scheme: cluster.Scheme})
	f.must(errors.Join(err, cluster.WriteTokenKubeconfig(t.kubeconfig, config)))
	return t
}

func (t team) apply(manifests ...string) {
	t.t.Helper()
	t.must(cluster.Apply(t.ctx, t.objects, strings.Join(manifests, "")))
}

// run runs kubectl agents in the fleet's namespace.
func (t team) run(line string) string {
	return t.agents(append(strings.Fields(line), "--kubeconfig", t.kubeconfig, "-n", t.ns)...)
}

func (t team) awaitSaid(line string, parts ...string) {
	t.t.Helper()
	t.await(func() error { return contains(t.run(line), parts...) })
}

// saved returns the path of a new file with that text.
func (f *fleet) saved(text string) string {
	f.t.Helper()
	path := filepath.Join(f.t.TempDir(), "manifests.yaml")
	f.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}
