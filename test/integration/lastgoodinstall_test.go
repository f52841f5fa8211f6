package integration

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/rest"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestAReinstallDoesNotGoByTheLastInstallationsFile(t *testing.T) {
	f := newFleet(t)
	f.write(f.configWith("earlier"))
	s := f.lead(noElection)
	f.awaitStored(lastGoodFile, `"v":"earlier"`)
	s.kill()

	f.account = rest.CopyConfig(f.Config)
	f.account.Impersonate = rest.ImpersonationConfig{UserName: "scheduler", UID: "reinstalled", Groups: []string{user.SystemPrivilegedGroup}}
	f.write(syntaxError)
	f.wantExit(f.start(nil, noElection), "not valid YAML", "stored by another installation")

	// It is shorter and has no final newline, as if the earlier one had been cut.
	f.write(strings.TrimSpace(cluster.Config(f.pool("agents: [name: later]"))))
	f.lead(noElection)
	f.awaitStored(lastGoodFile, `"name":"later"`, `"account":"reinstalled"`)
}

func TestASchedulerOnTheStoredFileExitsOnceItCouldStartFromTheFile(t *testing.T) {
	f := newFleet(t)
	good := f.configWith("good")
	f.write(good)
	f.lead(noElection)
	f.awaitStored(lastGoodFile, `"v":"good"`)

	caFile := filepath.Join(t.TempDir(), "ca.crt")
	renamed := strings.Replace(good, "schedulerName: agent-scheduler", "schedulerName: renamed", 1)
	f.write(renamed + "extenders: [{urlPrefix: 'https://127.0.0.1:1', tlsConfig: {caFile: " + caFile + "}}]\n")
	s := f.restartLast()
	f.awaitEvent("RosterRejected", "from its copy in the cluster", "extenders[0]")

	s.ended = true
	f.must(os.WriteFile(caFile, f.Config.CAData, 0o600))
	f.await(func() error { return equal("exited", s.Exited(), true) })
	f.must(s.Wait())
	f.lead(noElection)
	f.awaitStored(lastGoodFile, `"schedulerName":"renamed"`)
}

func TestTheCommandsFindTheStoredFileThatTheDeploymentNames(t *testing.T) {
	f := newFleet(t)
	for _, name := range []string{"ours", "theirs"} {
		f.write(cluster.Config(f.pool("agents: [name: " + name + "]")))
		s := f.lead(noElection, "--last-good-lease="+name)
		f.awaitStored(name, name)
		s.kill()
	}
	f.install(syntaxError)
	f.must(contains(f.onInstalled("list"), "has 2 last good versions of the file"))

	deployment := cluster.Deployment(f.system, "agent-scheduler", 0)
	deployment.Spec.Template.Spec.ServiceAccountName = "reinstalled"
	deployment.Spec.Template.Spec.Containers[0].Args = []string{"--last-good-lease=ours"}
	f.createShared(deployment)
	f.must(contains(f.onInstalled("list"), "field  ours  Unassigned"))

	f.createShared(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: "reinstalled"}})
	f.must(equal("the earlier installation's version is used", strings.Contains(f.onInstalled("list"), "last good version in Lease"), false))
}

func TestEachReleaseOfTheChartMayWriteALastGoodLeaseOfItsOwn(t *testing.T) {
	for lease, args := range map[string][]string{
		"last-good-file-second-agent-scheduler": {"second"},
		"chosen":                                {"agent-scheduler", "--set", "extraArgs={--last-good-lease=chosen}"},
	} {
		rendered, err := cluster.Helm(t.Context(), t.TempDir(),
			append([]string{"template", args[0], cluster.Chart(), "--kube-version=1.37.0", "--set", "roster.leaseNamespace=leases"}, args[1:]...)...)
		if err == nil {
			err = contains(rendered, "--last-good-lease="+lease, `resourceNames: ["`+lease+`"]`)
		}
		if err != nil {
			t.Error(err)
		}
	}
}
