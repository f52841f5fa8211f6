package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// front is what a scheduler finds between itself and the API server.
type front struct {
	// user is who it is taken for, if not the chart's ServiceAccount.
	user string
	// answers returns true if it has dealt with a request.
	answers func(http.ResponseWriter, *http.Request) bool
}

func (f *fleet) startBehind(front front, flags ...string) *scheduler {
	f.t.Helper()
	config := f.account
	if front.user != "" {
		// That group has no permissions, but the admission policy lets it write our keys.
		config = rest.CopyConfig(f.Config)
		config.Impersonate = rest.ImpersonationConfig{UserName: front.user, Groups: []string{cluster.RestoreGroup}}
	}
	p, err := proxy.Start(config)
	f.must(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if front.answers == nil || !front.answers(w, r) {
			p.ServeHTTP(w, r)
		}
	}))
	kubeconfig := filepath.Join(f.t.TempDir(), "kubeconfig")
	f.must(cluster.WriteKubeconfig(kubeconfig, server.URL))
	process, err := f.StartScheduler(cluster.SchedulerOptions{Config: f.config, Kubeconfig: kubeconfig, Namespace: f.system, Flags: flags})
	f.must(err)
	s := &scheduler{Scheduler: process, Proxy: p, fleet: f}
	f.schedulers = append(f.schedulers, s)
	f.t.Cleanup(func() {
		if !s.Exited() {
			s.kill()
		}
		server.Close()
	})
	return s
}

func claimingVersion(info version.Info) front {
	return front{answers: func(w http.ResponseWriter, r *http.Request) bool {
		return r.URL.Path == "/version" && json.NewEncoder(w).Encode(info) == nil
	}}
}

func failing(status int, when func(path string) bool) front {
	return front{answers: func(w http.ResponseWriter, r *http.Request) bool {
		fails := when(r.URL.Path)
		if fails {
			http.Error(w, "injected fault", status)
		}
		return fails
	}}
}

func newFleetOfOne(t *testing.T) *fleet {
	t.Helper()
	f := newFleet(t)
	f.create(cluster.Node("a", 1))
	f.write(cluster.Config(f.pool(`agents: [{name: one}]`)))
	return f
}

func (s *scheduler) awaitOutput(parts ...string) {
	s.fleet.t.Helper()
	s.fleet.await(func() error { return contains(s.Output(), parts...) })
}

// Under make test-1.34 this is a real older server.
func TestPreflightFollowsTheRealServer(t *testing.T) {
	f := newFleetOfOne(t)
	server, err := f.Client.Discovery().ServerVersion()
	f.must(err)
	s := f.leadServing()
	f.deploy(1)
	f.awaitAgents("one")
	f.must(contains(s.get("/metrics"), `emulation="1.`+server.Minor+`"`))
	f.must(equal("a permission is missing", strings.Contains(s.Output(), "lacks permissions"), false))
}

func TestPreflightEmulatesAnOlderServer(t *testing.T) {
	f := newFleetOfOne(t)
	s := f.startBehind(claimingVersion(version.Info{Major: "1", Minor: "34+", GitVersion: "v1.34.2-vendor.1"}))
	f.deploy(1)
	f.awaitAgents("one")
	f.must(contains(s.Output(), `"emulatedVersion":"1.34"`))
	f.must(equal("requests for what 1.34 lacks", s.Requests(func(r proxy.Request) bool { return r.Resource == "devicetaintrules" }), nil))
}

func TestPreflightLetsTheFlagWin(t *testing.T) {
	f := newFleetOfOne(t)
	unstamped := claimingVersion(version.Info{GitVersion: "v0.0.0-master"})
	f.wantExit(f.startBehind(unstamped), "names no Kubernetes release", "--emulated-version")
	f.must(f.startBehind(unstamped, "--emulated-version=1.34", noElection).AwaitLeading(f.ctx))

	s := f.startBehind(claimingVersion(version.Info{Major: "1", Minor: "34"}), "--emulated-version=1.37")
	s.awaitOutput("--emulated-version is newer than the API server")
	f.await(func() error {
		return equal("1.37's resources are asked for", len(s.Requests(func(r proxy.Request) bool { return r.Resource == "devicetaintrules" })) > 0, true)
	})
}

func TestPreflightRefusesAServerThatIsTooOld(t *testing.T) {
	f := newFleetOfOne(t)
	old := claimingVersion(version.Info{Major: "1", Minor: "33", GitVersion: "v1.33.5"})
	f.wantExit(f.startBehind(old), "v1.33.5", "needs 1.34 or later")
	f.wantExit(f.startBehind(old, "--emulated-version=1.34"), "needs 1.34 or later")
}

func TestPreflightWaitsAloudForTheServer(t *testing.T) {
	f := newFleetOfOne(t)
	var up atomic.Bool
	down := failing(http.StatusServiceUnavailable, func(string) bool { return !up.Load() })
	patient, stopped := f.startBehind(down), f.startBehind(down)
	patient.awaitOutput("Waiting for the API server")
	stopped.awaitOutput("Waiting for the API server")
	stopped.ended = true
	stopped.Signal(syscall.SIGTERM)
	f.must(stopped.Wait())
	up.Store(true)
	f.must(patient.AwaitLeading(f.ctx))

	f.wantExit(f.startBehind(failing(http.StatusUnauthorized, func(string) bool { return true })), "cannot read the version of the API server at http://127.0.0.1:")
}

func TestPreflightNamesACacheThatDoesNotFill(t *testing.T) {
	f := newFleetOfOne(t)
	var served atomic.Bool
	s := f.startBehind(failing(http.StatusNotFound, func(path string) bool { return strings.HasSuffix(path, "/csinodes") && !served.Load() }))
	s.awaitOutput("No pod is placed until", `"kinds":["CSINode"]`)
	served.Store(true)
	f.must(s.AwaitLeading(f.ctx))
}

func TestPreflightStartsIfReviewsAreRefused(t *testing.T) {
	f := newFleetOfOne(t)
	s := f.startBehind(failing(http.StatusForbidden, func(path string) bool { return strings.HasSuffix(path, "/selfsubjectaccessreviews") }))
	f.must(s.AwaitLeading(f.ctx))
	f.must(contains(s.Output(), "Cannot review the scheduler's permissions"))
}

var (
	missingList = regexp.MustCompile(`allow it to: ([^"\n]+)`)
	missingItem = regexp.MustCompile(`^((?:\w+, )*\w+) (\w+)\.?([\w.-]*)(/\w+)?(?: named (\S+))?(?: in namespace (\S+))?$`)
)

// allow grants one item of the scheduler's complaint, and returns it as a rule.
func (f *fleet) allow(user, item string) rbacv1.PolicyRule {
	f.t.Helper()
	m := missingItem.FindStringSubmatch(item)
	if m == nil {
		f.t.Fatalf("%q names no permission", item)
	}
	rule := rbacv1.PolicyRule{Verbs: strings.Split(m[1], ", "), Resources: []string{m[2] + m[4]}, APIGroups: []string{m[3]}, ResourceNames: strings.Fields(m[5])}
	role, err := f.Client.RbacV1().ClusterRoles().Create(f.ctx, &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{GenerateName: user}, Rules: []rbacv1.PolicyRule{rule}}, metav1.CreateOptions{})
	f.must(err)
	meta, subjects, ref := metav1.ObjectMeta{Name: role.Name, Namespace: m[6]}, []rbacv1.Subject{{Kind: "User", Name: user}}, rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name}
	if meta.Namespace == "" {
		f.create(&rbacv1.ClusterRoleBinding{ObjectMeta: meta, Subjects: subjects, RoleRef: ref})
	} else {
		f.create(&rbacv1.RoleBinding{ObjectMeta: meta, Subjects: subjects, RoleRef: ref})
	}
	f.await(func() error {
		review, err := f.Client.AuthorizationV1().SubjectAccessReviews().Create(f.ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
				Verb: rule.Verbs[0], Resource: m[2], Group: m[3], Subresource: strings.TrimPrefix(m[4], "/"), Name: m[5], Namespace: m[6],
			},
		}}, metav1.CreateOptions{})
		if err != nil {
			return err
		}
		return equal(item, review.Status.Allowed, true)
	})
	return rule
}

// The account starts with nothing, and is given exactly what the one error asks for.
func TestPreflightNamesAllThatIsMissingAndNoMore(t *testing.T) {
	f := newFleetOfOne(t)
	f.must(f.InstallCRDs(f.ctx)) // or they could not be watched
	as := front{user: f.system}
	first := f.startBehind(as)
	f.wantExit(first, "list, watch nodes; ", "create pods/binding in namespace "+f.ns, "leases.coordination.k8s.io in namespace "+f.system)
	var rules []rbacv1.PolicyRule
	evictions := "create pods/eviction in namespace " + f.ns
	for item := range strings.SplitSeq(missingList.FindStringSubmatch(first.Output())[1], "; ") {
		if item != evictions {
			rules = append(rules, f.allow(as.user, item))
		}
	}

	// What only one feature needs is reported, and pods are placed all the same.
	second := f.startBehind(as, noElection)
	f.deploy(1)
	holder := f.awaitAgents("one")["one"]
	f.must(contains(second.Output(), fmt.Sprintf(`"missing":%q`, evictions)))
	second.kill()

	f.allow(as.user, evictions)
	third := f.startBehind(as)
	f.must(third.AwaitLeading(f.ctx))
	f.delete(holder)
	f.awaitSuccessor(holder)
	f.must(equal("a permission is missing", strings.Contains(third.Output(), "lacks permissions"), false))
	for _, rule := range rules {
		if slices.Contains(rule.Verbs, "watch") && third.count("watch", rule.Resources[0], http.StatusOK) == 0 {
			t.Errorf("it asks to watch %s, and does not", rule.Resources[0])
		}
	}
}
