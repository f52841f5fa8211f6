package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (r reader) installedRoster() string {
	r.t.Helper()
	return r.shell(`kubectl get configmap agent-scheduler -n agent-scheduler -o 'jsonpath={.data.config\.yaml}'`)
}

// wantRefused checks that a command fails with those words, and leaves the roster as it was.
func (r reader) wantRefused(command string, parts ...string) {
	r.t.Helper()
	before := r.installedRoster()
	output, err := r.Shell(r.ctx, command)
	r.must(equal("the roster after "+command, r.installedRoster(), before))
	r.must(equal("the failure of "+command, err != nil, true))
	r.must(contains(output, parts...))
}

func TestInstallWithHelmKeepsARosterThatAnUpgradeLeavesOut(t *testing.T) {
	r := newReader(t, stockConfig)
	// With no roster to lose, none is needed.
	r.shell(helmUpgrade)
	r.shell(helmUpgrade + " --set replicas=1")
	r.must(contains(r.installedRoster(), "placeholder"))

	config := cluster.Config(r.pool(oneAgent) + "tenants: [namespaces: [team]]")
	r.save("config.yaml", config)
	r.shell(helmUpgrade + withRoster)
	r.wantRefused(helmUpgrade+" --set replicas=3", "no pools and no tenants", "--reset-then-reuse-values")
	r.wantRefused(helmUpgrade+" --set-json roster.pools=[]", "no pools and no tenants")
	const otherTenant = ` --set-json 'roster.tenants=[{"namespaces": ["other"]}]'`
	r.wantRefused(helmUpgrade+otherTenant, "leave out roster.pools", "set it to []")
	r.shell(helmUpgrade + " --set replicas=3 --reset-then-reuse-values")
	r.must(equal("the roster", r.installedRoster(), config))

	r.shell(helmUpgrade + otherTenant + " --set-json roster.pools=[]")
	r.must(equal("the pool is left", strings.Contains(r.installedRoster(), "field"), false))
	r.shell("kubectl agents validate")

	tenantOnly := r.installedRoster()
	r.shell("helm template agent-scheduler manifests/chart -n agent-scheduler --set replicas=3 | kubectl apply --server-side --force-conflicts -f -")
	r.must(equal("the roster after helm template", r.installedRoster(), tenantOnly))

	// The scheduler runs on its last good roster, which the placeholder would replace.
	r.shell("kubectl delete configmap agent-scheduler -n agent-scheduler")
	_, err := r.Shell(r.ctx, helmUpgrade+" --set replicas=3")
	r.must(contains(fmt.Sprint(err), "no pools and no tenants"))
}

func TestInstallWithHelmKeepsTheDaemonAndTheLeasesThatAnUpgradeLeavesOut(t *testing.T) {
	r := newReader(t, stockConfig)
	r.shell("kubectl create namespace plant && kubectl create namespace leases")
	r.save("config.yaml", cluster.Config(r.pool(oneAgent)))
	r.shell(helmUpgrade + withRoster + " --set devices.enabled=true")
	r.wantRefused(helmUpgrade+withRoster, "leave out devices.enabled")

	claim := &resourcev1.ResourceClaim{ObjectMeta: metav1.ObjectMeta{Namespace: r.ns, Name: "port"}}
	claim.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "devices", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: cluster.Driver}}}
	r.create(claim)
	r.wantRefused(helmUpgrade+withRoster+" --set devices.enabled=false", "ResourceClaim plant/port")
	r.must(r.Objects.Delete(r.ctx, claim))
	r.shell(helmUpgrade + withRoster + " --set devices.enabled=false")
	r.must(equal("daemons", r.shell("kubectl get daemonsets -A -o name"), ""))

	r.awaitOwnPods()
	r.save("config.yaml", cluster.Config(r.pool(oneAgent)+"leaseNamespace: leases"))
	r.wantRefused(helmUpgrade+withRoster, "from agent-scheduler to leases", "--set replicas=0")
	r.shell(helmUpgrade + " --reset-then-reuse-values --set replicas=0 --wait")
	r.shell(helmUpgrade + withRoster)
}

// A kubectlWay is one of the two ways of installing with kubectl.
type kubectlWay struct {
	// source is how kubectl is given the scheduler's manifests.
	source string
	// install follows a version of docs/install.md, in a directory that has its manifests and config.yaml.
	install func(r reader, page string)
}

var kubectlWays = map[string]kubectlWay{
	"one file": {"-f manifests/install.yaml", func(r reader, page string) {
		r.shell(strings.Replace(r.printedIn(page, "kubectl apply -f manifests/install.yaml"), "IMAGE", "example.com/agent-scheduler", 1))
	}},
	"kustomize": {"-k base", func(r reader, page string) {
		r.must(os.CopyFS(filepath.Join(r.Dir, "base"), os.DirFS(filepath.Join(r.Dir, "manifests", "base"))))
		r.save("kustomization.yaml", r.printedIn(page, "configMapGenerator"))
		// Earlier releases name the command in a sentence.
		commands, err := cluster.PrintedIn(page, "kubectl apply -k .")
		if err != nil {
			commands = "kubectl apply -k ."
		}
		r.shell(commands)
	}},
}

func (r reader) printedIn(page, text string) string {
	r.t.Helper()
	block, err := cluster.PrintedIn(page, text)
	r.must(err)
	return block
}

func TestInstallWithKubectlKeepsTheDataWhenItIsAppliedAgainOrDeleted(t *testing.T) {
	t.Parallel()
	for name, way := range kubectlWays {
		t.Run(name, func(t *testing.T) {
			r := newReader(t, stockConfig)
			r.shell("kubectl create namespace plant")
			config := cluster.Config(r.pool(oneAgent))
			r.save("config.yaml", config)
			way.install(r, "docs/install.md")
			r.awaitOwnPods()
			s := r.leadAs(r.mount(cluster.Installed), r.system)
			r.deploy(1)
			holder := r.awaitAgents("only")["only"]
			r.await(func() error { return cluster.Apply(r.ctx, r.Objects, r.agentPool("agents: []")+r.agent("a", "")) })
			r.must(contains(r.shell("kubectl agents list -n plant"), holder.Name))
			s.kill()

			for _, flags := range []string{"", "--server-side --force-conflicts"} {
				r.shell("kubectl apply " + way.source + " " + flags)
				if err := equal("the roster after kubectl apply "+flags, r.installedRoster(), config); err != nil {
					t.Error(err)
				}
			}

			r.shell("kubectl delete --wait=false " + way.source)
			const kept = "agentpool/field agent/a namespace/agent-scheduler crd/agents.agent-scheduler.io crd/agentpools.agent-scheduler.io"
			r.must(equal("deletions", r.shell("kubectl get -n plant "+kept+" -o jsonpath={..deletionTimestamp}"), ""))
			r.awaitLeaseNaming("only", holder)
			r.must(equal("the roster after an uninstall", r.installedRoster(), config))
		})
	}
}
