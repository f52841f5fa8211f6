package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestStartUpReloadAndValidateRefuseTheSameFiles(t *testing.T) {
	f := newFleet(t)
	f.run(oneAgent, noElection)
	good := cluster.Config(f.pool(oneAgent))
	withPlugins := func(plugins string) string {
		return strings.Replace(good, "  pluginConfig:", "  plugins: "+plugins+"\n  pluginConfig:", 1)
	}
	for words, config := range map[string]string{
		`enables a plugin "NodeResourceFit", which does not exist`: withPlugins("{multiPoint: {enabled: [name: NodeResourceFit]}}"),
		"AgentIdentity is disabled at plugins.preBind":             withPlugins("{preBind: {disabled: [name: AgentIdentity]}}"),
		`plugin "NodeName" does not extend ScorePlugin`:            withPlugins("{score: {enabled: [name: NodeName]}}"),
		"leaderElection names the default scheduler's Lease":       good + "leaderElection: {resourceNamespace: kube-system, resourceName: kube-scheduler}\n",
		"has a bindVerb": good + "extenders: [{urlPrefix: 'http://127.0.0.1:1', bindVerb: bind}]\n",
		"parallelism":    good + "parallelism: -1\n",
	} {
		f.write(config)
		f.must(contains(f.agents("validate", f.config), words, "exit status 1"))
		f.awaitEvent("RosterRejected", words)
		f.wantExit(f.start(nil, "--last-good-lease=nothing-stored"), words)
	}
	f.write(withPlugins("{multiPoint: {enabled: [name: Ours]}, permit: {enabled: [name: Ours]}}"))
	f.must(contains(f.agents("validate", f.config, "--extra-plugins=Ours"), "is valid"))
}

// install makes the ConfigMap by which kubectl agents finds an installation.
func (f *fleet) install(config string) {
	f.create(&corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: "agent-scheduler", Labels: map[string]string{"app.kubernetes.io/name": "agent-scheduler"}},
		Data:       map[string]string{"config.yaml": config},
	})
	f.afterwards(func() {
		f.must(f.Client.CoreV1().ConfigMaps(f.system).Delete(f.ctx, "agent-scheduler", metav1.DeleteOptions{}))
	})
}

func (f *fleet) onInstalled(line string) string {
	return f.agents(append(strings.Fields(line), "--scheduler-namespace", f.system, "-n", f.ns)...)
}

func TestListExplainAndReleaseWorkWhileTheInstalledFileIsInvalidAndNoneIsStored(t *testing.T) {
	const warning = "! Warning: the installed roster is invalid, so this goes by what pods and Leases show"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.write(cluster.Config(f.pool(onePort)))
	s := f.start(func(call *proxy.Call) {
		if call.Name == lastGoodFile {
			call.Fail(http.StatusInternalServerError)
		} else {
			call.Forward()
		}
	})
	f.must(s.AwaitLeading(f.ctx))
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.install(cluster.Config(f.pool(onePort + "\ncolour: red")))
	f.must(contains(f.onInstalled("list"), "\nfield  only  Ready  POD  a  rs232=1  AGE\n", warning, "colour"))
	f.must(contains(f.onInstalled("explain only"), "only of pool plant/field is Ready: pod POD on a", warning))
	f.must(contains(f.onInstalled("release only"), "Evicted pod POD", warning))
	f.awaitSuccessor(holder)
}

func TestCheckAcceptsTheOnlySchedulerBesideARenamedStockOne(t *testing.T) {
	f := newFleet(t)
	f.install(strings.Replace(cluster.Config(f.pool(oneAgent)), "schedulerName: agent-scheduler", "schedulerName: default-scheduler", 1))
	own := cluster.Deployment(f.system, "agent-scheduler", 0)
	own.Spec.Template.Spec.SchedulerName = "bootstrap"
	f.createShared(own, &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "kube-scheduler"},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: new("control_1"), LeaseDurationSeconds: new(int32(600)), RenewTime: new(metav1.NowMicro())},
	})
	f.must(contains(f.onInstalled("check"), "OK  Name"))
	edit(f, own, func(d *appsv1.Deployment) { d.Spec.Template.Spec.SchedulerName = "" })
	f.must(contains(f.onInstalled("check"), "Fail  Name  -  the stock scheduler is running on control"))
}

func TestLikelyMistakesAreWarnedOf(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	f.awaitNames("field", before)
	warnings := ask[struct{ Warnings []string }](f, cluster.Config(f.pool("dns: {serviceName: yard}\n"+fiveWith("", ""))), "plan").Warnings
	f.must(equal("plan's warnings", warnings, []string{fmt.Sprintf("pool %s/field: dns.serviceName changes to yard, so the names <agent>.field.%[1]s.svc stop resolving", f.ns)}))

	f.editDeployment(func(d *appsv1.Deployment) { d.Spec.Strategy.RollingUpdate.MaxUnavailable = new(intstr.FromInt32(3)) })
	f.awaitSaid("check", "Warn  Strategy  plant/field  a rollout of Deployment agent stops 3 pods at a time")

	f.write(cluster.Config(f.pool("agents: [name: 'media-{001..100}', name: media-42, name: media-043]")))
	said := f.agents("validate", f.config)
	f.must(errors.Join(contains(said, "is valid", "! Warning: pool plant/field: media-42 is an agent of its own beside media-042"), equal("warnings", strings.Count(said, "Warning"), 1)))
}

func TestExplainTakesAPodListANodeAndReleaseADryRun(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "gpu=t4"), cluster.Node("b", 5))
	f.run(`
defaults: {nodeSelector: {kubernetes.io/hostname: a}, devices: [{name: gpu, label: gpu, optional: true}]}
agents: [name: first, name: second, {name: third, nodeSelector: {kubernetes.io/hostname: b}}]`)
	f.deploy(4)
	before, spare := f.awaitImage("v1", 3), f.awaitWaiting(1)[0]
	f.awaitSaid("explain "+before["second"].Name, "second of pool plant/field is Ready", "It runs without its optional device gpu: on a, gpu is held by first")
	f.awaitSaid("explain third", "It runs without its optional device gpu: b has no gpu")
	f.awaitSaid("explain pod/"+spare.Name, "Pod plant/POD holds no agent", "Spare: No agent of pool field is free")
	f.awaitTranscript("list --node b", "\nPOOL  AGENT  STATE  POD  NODE  DEVICES  AGE\nfield  third  Ready  POD  b  -  AGE\n")

	f.awaitSaid("release first --dry-run", "Pod POD on a would be evicted")
	f.awaitSaid("release first --dry-run --force", "Pod POD on a would be deleted")
	f.budget()
	f.awaitSaid("release first --dry-run", "a disruption budget refuses")
	f.wantQuiet(before, 0)
}
