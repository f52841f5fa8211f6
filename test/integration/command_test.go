package integration

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestVersionNamesBothVersions(t *testing.T) {
	got := output(t, cluster.Program("agent-scheduler"), "--version")
	if !regexp.MustCompile(`(?m)^agent-scheduler v\d\S+ \(Kubernetes v1\.37\.3\)\n$`).MatchString(got) {
		t.Errorf("--version printed %q", got)
	}
}

func TestEveryStockFlagIsTaken(t *testing.T) {
	flags := func(program string) []string {
		return regexp.MustCompile(`(?m)^ {2}(?:-\w, | {4})--[\w-]+`).FindAllString(output(t, program, "--help"), -1)
	}
	ours, stock := flags(cluster.Program("agent-scheduler")), flags(filepath.Join(cluster.Assets(), "kube-scheduler"))
	if missing := slices.DeleteFunc(slices.Clone(stock), func(flag string) bool { return slices.Contains(ours, flag) }); len(missing) > 0 || len(stock) < 50 {
		t.Errorf("of %d stock flags, these are missing: %v", len(stock), missing)
	}
}

// wantExit starts a scheduler and checks that it fails, and says all of parts.
func (f *fleet) wantExit(s *scheduler, parts ...string) {
	f.t.Helper()
	s.ended = true
	f.await(func() error { return equal("exited", s.Exited(), true) })
	if s.Wait() == nil {
		f.t.Error("the exit status is 0")
	}
	f.must(contains(s.Output(), parts...))
}

func TestABadConfigurationStopsStartUp(t *testing.T) {
	f := newFleet(t)
	good := cluster.Config(f.pool(`agents: [{name: one}]`))
	withPlugins := func(plugins string) string {
		return strings.Replace(good, "  pluginConfig:", "  plugins: "+plugins+"\n  pluginConfig:", 1)
	}
	for _, tt := range []struct {
		config string
		want   []string
	}{
		{cluster.Config(f.pool("agents:\n- name: Agent1\n- name: two\n  nodeselector: {}")), []string{
			f.config + `:13: pools[0].agents[0].name: "Agent1" is not a DNS label`,
			f.config + ":15: pools[0].agents[1].nodeselector: unknown field; write it as nodeSelector",
		}},
		{withPlugins("{bind: {enabled: [{name: DefaultBinder}, {name: AgentIdentity}]}}"), []string{"AgentIdentity must be first at plugins.bind"}},
		{withPlugins("{reserve: {disabled: [{name: '*'}]}}"), []string{"AgentIdentity is disabled at plugins.reserve"}},
		{good + "extenders: [{urlPrefix: 'http://127.0.0.1:1', bindVerb: bind}]\n", []string{"only AgentIdentity may bind pods"}},
	} {
		f.write(tt.config)
		f.wantExit(f.start(nil), tt.want...)
	}
}

func TestANameThatNoLeaseCanHaveStopsStartUp(t *testing.T) {
	f := newFleet(t)
	f.write(cluster.Config(f.pool(`agents: [{name: one}]`)))
	for _, name := range []string{"", "system/last-good", "Last_Good"} {
		f.wantExit(f.start(nil, "--last-good-lease="+name), "--last-good-lease", name, "cannot name a Lease")
	}
}

func TestThePluginMayBeListedUnderMultiPoint(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 1))
	f.write(strings.Replace(cluster.Config(f.pool(`agents: [{name: one, params: {country: NO, version: 1.10}}]`)),
		"  pluginConfig:", "  plugins: {multiPoint: {enabled: [{name: AgentIdentity}]}}\n  pluginConfig:", 1))

	// What --write-config-to writes must mean the same as the file that was read.
	written := filepath.Join(t.TempDir(), "written.yaml")
	s := f.start(nil, "--write-config-to", written)
	s.ended = true
	f.must(s.Wait())
	data, err := os.ReadFile(written)
	f.must(err)
	f.must(contains(string(data), "qps: 300", "resourceName: agent-scheduler", "resourceNamespace: "+f.system))
	f.write(string(data))

	f.lead()
	f.deploy(1)
	got := f.awaitAgents("one")["one"].Annotations
	f.must(equal("params", got["param.agent-scheduler.io/country"]+" "+got["param.agent-scheduler.io/version"], "NO 1.10"))
}

func TestKubeconfigComesFromTheEnvironment(t *testing.T) {
	f := newFleet(t)
	f.write(cluster.Config(f.pool(`agents: [{name: one}]`)))
	p, err := proxy.Start(f.account)
	f.must(err)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	f.must(cluster.WriteKubeconfig(kubeconfig, p.URL))
	cmd := exec.Command(cluster.Program("agent-scheduler"), "--config", f.config, "--secure-port=0", "--logging-format=json")
	cmd.Env = []string{"KUBECONFIG=" + kubeconfig, "POD_NAMESPACE=" + f.system}
	process, err := cluster.Launch(filepath.Join(t.TempDir(), "log"), cmd)
	f.must(err)
	s := &scheduler{Scheduler: &cluster.Scheduler{Process: process}, Proxy: p, fleet: f}
	f.schedulers = append(f.schedulers, s)
	f.must(s.AwaitLeading(f.ctx))
}

func TestOneOfTwoReplicasLeads(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	leader := f.run(`agents: [{name: "agent{1..2}"}]`)
	standby := f.start(nil)
	f.deploy(2)
	before := f.awaitHolders(2)
	f.await(func() error { return contains(standby.Output(), "Attempting to acquire leader lease") })
	f.must(equal("the standby's writes", slices.DeleteFunc(standby.writes(), func(r proxy.Request) bool { return r.Resource == "events" }), nil))

	leader.ended = true
	leader.Signal(syscall.SIGTERM)
	f.must(leader.Wait())
	f.must(standby.AwaitLeading(f.ctx))
	f.delete(before["agent1"])
	f.awaitSuccessor(before["agent1"])
	f.wantReplaced(before, "agent1")

	_, err := f.Client.CoordinationV1().Leases(f.system).Get(f.ctx, "agent-scheduler", metav1.GetOptions{})
	f.must(err)
	if _, err := f.Client.CoordinationV1().Leases("kube-system").Get(f.ctx, "kube-scheduler", metav1.GetOptions{}); err == nil {
		t.Error("the default scheduler's Lease was written")
	}
}
