package integration

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// An upgradeWay installs the earlier release by that release's manual, and upgrades it by the changelog.
type upgradeWay struct {
	install func(r reader, page string)
	// grantPerAgent adds the rights that v0.2.0 left out by default.
	grantPerAgent func(r reader)
	upgrade       func(r reader)
}

var upgradeWays = map[string]upgradeWay{
	"Helm": {
		install: func(r reader, page string) {
			r.shell(strings.Replace(r.printedIn(page, "helm upgrade --install"), "manifests/examples/field/", "", 1))
		},
		grantPerAgent: func(r reader) { r.shell(helmUpgrade + " --reuse-values --set rbac.volumes=true,rbac.resize=true") },
		upgrade:       func(r reader) { r.shell(r.printed("changelog.md", "helm upgrade agent-scheduler")) },
	},
	"kustomize": {
		install:       kubectlWays["kustomize"].install,
		grantPerAgent: func(r reader) { r.shell("kubectl apply -k manifests/per-agent") },
		upgrade: func(r reader) {
			rest, _, _ := strings.Cut(r.files["kustomization.yaml"], "configMapGenerator")
			r.save("kustomization.yaml", rest+r.printed("changelog.md", "configMapGenerator"))
			r.shell("PATH=$PATH:/usr/bin:/bin\n" + r.printed("changelog.md", "kubectl apply -k ."))
		},
	},
	"one file": {
		install:       kubectlWays["one file"].install,
		grantPerAgent: func(r reader) { r.shell("kubectl apply -f manifests/install-per-agent.yaml") },
		upgrade: func(r reader) {
			r.shell(r.printed("changelog.md", "manifests/install.yaml"))
			r.shell("kubectl apply -f manifests/install.yaml --prune -l app.kubernetes.io/name=agent-scheduler")
		},
	},
}

// checkOut gives the reader the manifests of a directory of the repository.
func (r reader) checkOut(dir string) {
	r.t.Helper()
	manifests := filepath.Join(r.Dir, "manifests")
	r.must(os.RemoveAll(manifests))
	r.must(os.CopyFS(manifests, os.DirFS(filepath.Join(cluster.Root(), dir, "manifests"))))
}

func TestAnUpgradeFromAReleaseByTheChangelogLosesNothing(t *testing.T) {
	needRelease(t)
	t.Parallel()
	// v0.1.0 had no custom resources, volumes or sizes.
	_, err := os.Stat(filepath.Join(cluster.Root(), *released, "manifests", "crds"))
	hasResources := !errors.Is(err, os.ErrNotExist)
	for name, way := range upgradeWays {
		t.Run(name, func(t *testing.T) { upgradeByTheChangelog(newReader(t, stockConfig), way, hasResources) })
	}
}

func upgradeByTheChangelog(r reader, way upgradeWay, hasResources bool) {
	r.shell("kubectl create namespace plant && kubectl label node edge-1 rs232=yes")
	disks := withDisks(r.fleet, false)
	r.t.Cleanup(func() {
		for _, undo := range slices.Backward(r.undo) {
			undo()
		}
	})
	const fileAgents = "agents: [name: plain, {name: meter, devices: [{name: port, label: rs232}]}]"
	config := cluster.Config(r.pool(fileAgents))
	if hasResources {
		config = cluster.Config(r.pool(ownData+fileAgents) + r.tenants(""))
	}
	r.save("config.yaml", config)
	r.checkOut(*released)
	way.install(r, filepath.Join(*released, "docs", "install.md"))
	if hasResources {
		way.grantPerAgent(r)
	}
	r.program = releasedScheduler()
	old := r.leadAs(r.mount(cluster.Installed), r.system)

	// stored describes what must outlast the upgrade, beside the holders and the roster.
	stored := func() string { return "" }
	agents := []string{"meter", "plain"}
	if hasResources {
		agents = []string{"large", "meter", "plain", "small"}
		r.deploy(2, disks.disk)
		r.create(cluster.Deployment(r.ns, "yard", 2))
		r.await(func() error {
			return cluster.Apply(r.ctx, r.Objects, cluster.AgentPool(r.ns, "yard", "yard", "agents: []")+
				cluster.Agent(r.ns, "yard", "small", "")+cluster.Agent(r.ns, "yard", "large", "resources: {agent: {requests: {cpu: 300m}}}"))
		})
		stored = func() string {
			return r.shell("kubectl get agentpools,agents,pv -n plant -o jsonpath='{.items[*].metadata.uid} {..deletionTimestamp}'")
		}
	} else {
		r.deploy(2)
	}
	r.awaitAgents(agents...)
	before := r.awaitImage("v1", len(agents))
	volumesOf := func(h holders) map[string]string {
		if !hasResources {
			return nil
		}
		return disks.volumesOf(holders{"meter": h["meter"], "plain": h["plain"]})
	}
	volumes := volumesOf(before)
	disks.awaitOwners("field", volumes)
	storedBefore := stored()

	r.checkOut(".")
	way.upgrade(r)
	r.shell("kubectl rollout status deployment/agent-scheduler -n agent-scheduler --timeout=90s")
	old.kill()
	r.program = current
	r.leadAs(r.mount(cluster.Installed), r.system)

	r.wantQuiet(before, 0)
	r.must(equal("the roster", r.installedRoster(), config))
	r.must(equal("what is stored", stored(), storedBefore))
	const leftovers = "poddisruptionbudget/agent-scheduler clusterrole/agent-scheduler-per-agent clusterrolebinding/agent-scheduler-per-agent"
	r.must(equal("what the release has left behind", r.shell("kubectl get -n agent-scheduler --ignore-not-found -o name "+leftovers), ""))
	r.shell("kubectl agents check")

	// The new scheduler has the rights to give each agent its next holder.
	after := r.replaceAll(before)
	r.must(equal("volumes", volumesOf(after), volumes))
	r.must(equal("sizes", after.each(cpuRequest), before.each(cpuRequest)))
	r.must(equal("what is stored", stored(), storedBefore))
}

func cpuRequest(pod *corev1.Pod) string {
	return pod.Spec.Containers[0].Resources.Requests.Cpu().String()
}
