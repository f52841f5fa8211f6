package checks

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	"agent-scheduler.io/agent-scheduler/pkg/internal/version"
)

// clockSlack allows for this machine's clock being ahead of the leader's.
const clockSlack = 15 * time.Second

func (c *Checker) checkInstallation(ctx context.Context) []Result {
	if c.Resources.FromStatus {
		return []Result{{Check: "Installation", Outcome: checkWithoutConfigMap(c.Installation.WhyNoConfigMap)}}
	}
	server, serverErr := c.API.Discovery().ServerVersion()
	deployment, whyNoDeployment, isDeploymentGone := c.schedulerDeployment(ctx)
	var kubernetes Outcome
	skew, rbac := whyNoDeployment, whyNoDeployment
	if serverErr != nil {
		kubernetes, rbac = unknown(serverErr), unknown(serverErr)
	} else {
		kubernetes = checkServer(server)
	}
	if deployment != nil {
		skew = checkSkew(deployment)
		if serverErr == nil {
			rbac = c.checkRBAC(ctx, deployment, server)
		}
	}
	leader := c.checkLeader(ctx, deployment)
	results := []Result{
		{Check: "Roster", Outcome: c.checkRoster(ctx)},
		{Check: "Kubernetes", Outcome: kubernetes},
		{Check: "Version", Outcome: skew},
		{Check: "RBAC", Outcome: rbac},
		{Check: "Leader", Outcome: leader},
		{Check: "Name", Outcome: c.checkName(ctx, deployment)},
	}
	// A scheduler that leads may well run in another way than as a Deployment.
	if isDeploymentGone && leader.Status != Passed {
		uninstalled := Failed.with(whyNoDeployment.Message + " beside the ConfigMap, and no scheduler is seen to lead; install the scheduler")
		results = slices.Insert(results, 0, Result{Check: "Installation", Outcome: uninstalled})
	}
	return results
}

// checkWithoutConfigMap is for when only the custom resources tell of a scheduler. Their status outlasts it.
func checkWithoutConfigMap(why error) Outcome {
	if why == nil || apierrors.IsForbidden(why) {
		return Skipped.with("you may not read the scheduler's ConfigMap, so this goes by the status of the custom resources, and cannot tell whether a scheduler still runs")
	}
	return Failed.with("the scheduler is not installed, or has its file elsewhere, so the status of the custom resources may be old: " + why.Error())
}

// schedulerDeployment returns the Deployment that has the ConfigMap's name, or why there is none. isGone is set if the ConfigMap is known to be without it.
func (c *Checker) schedulerDeployment(ctx context.Context) (deployment *appsv1.Deployment, whyNone Outcome, isGone bool) {
	installed := c.Installation.ConfigMap
	switch {
	case apierrors.IsForbidden(c.Installation.WhyNoConfigMap):
		return nil, Skipped.with("you may not look for the scheduler's ConfigMap, and so for its Deployment"), false
	case installed == nil:
		return nil, Skipped.with("the scheduler's ConfigMap, and so its Deployment, was not found"), false
	}
	deployment, err := c.API.AppsV1().Deployments(installed.Namespace).Get(ctx, installed.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, Skipped.with("there is no Deployment " + installed.Namespace + "/" + installed.Name), true
	} else if err != nil {
		return nil, unknown(err), false
	}
	return deployment, Outcome{}, false
}

func (c *Checker) checkRoster(ctx context.Context) Outcome {
	if err := Config(ctx, c.Installation.Setup, c.ExtraPlugins); err != nil {
		return Failed.with(c.Installation.Name + ": " + err.Error())
	}
	lease, err := c.API.CoordinationV1().Leases(c.Fleet.Roster().LeaseNamespace).Get(ctx, ledger.RosterLease, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return Warned.with(c.Installation.Name + " is valid, and no scheduler has loaded a roster yet")
	case err != nil:
		return unknown(err)
	case lease.Annotations[claim.HashKey] != c.Fleet.Roster().Hash:
		return Warned.with(c.Installation.Name + " is valid, but the leader has another roster. An edit takes up to two minutes to arrive; after that, look for a RosterRejected event")
	}
	return Passed.with(c.Installation.Name + " is valid and in force")
}

func checkServer(server *apiversion.Info) Outcome {
	switch emulated, err := preflight.Emulation(server); {
	case err != nil:
		return Failed.with(err.Error())
	case emulated != "":
		return Passed.with("the API server is " + server.GitVersion + ", so the scheduler emulates " + emulated)
	}
	return Passed.with("the API server is " + server.GitVersion)
}

var (
	releaseNumber = regexp.MustCompile(`^v?(\d+\.\d+\.\d+)`)
	imageTag      = regexp.MustCompile(`:([^:/@]+)(@|$)`)
)

// releaseOf returns the 1.2.3 of a version or tag, or "".
func releaseOf(text string) string {
	if m := releaseNumber.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

func checkSkew(deployment *appsv1.Deployment) Outcome {
	manifests, image := releaseOf(deployment.Labels["app.kubernetes.io/version"]), ""
	if m := imageTag.FindStringSubmatch(deployment.Spec.Template.Spec.Containers[0].Image); m != nil {
		image = releaseOf(m[1])
	}
	switch running, own := cmp.Or(image, manifests), releaseOf(version.Version); {
	case running == "":
		return Skipped.with("neither the image's tag nor the Deployment's labels name a release")
	case manifests != "" && running != manifests:
		return Failed.with(fmt.Sprintf("the image is %s and the manifests are %s; install both from one release", image, manifests))
	case running != own:
		return Warned.with(fmt.Sprintf("the scheduler is %s and this plugin is %s, so they may read a roster differently", running, cmp.Or(own, version.Version)))
	default:
		return Passed.with("the scheduler and this plugin are " + running)
	}
}

// onBehalf asks what a service account may do, as the scheduler asks of itself.
type onBehalf struct {
	authorizationclient.SelfSubjectAccessReviewInterface
	reviews         authorizationclient.SubjectAccessReviewInterface
	namespace, name string
}

func (b onBehalf) Create(ctx context.Context, own *authorizationv1.SelfSubjectAccessReview, options metav1.CreateOptions) (*authorizationv1.SelfSubjectAccessReview, error) {
	review, err := b.reviews.Create(ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		ResourceAttributes: own.Spec.ResourceAttributes,
		User:               serviceaccount.MakeUsername(b.namespace, b.name),
		Groups:             append(serviceaccount.MakeGroupNames(b.namespace), user.AllAuthenticated),
	}}, options)
	if err != nil {
		return nil, err
	}
	return &authorizationv1.SelfSubjectAccessReview{Status: review.Status}, nil
}

func (c *Checker) checkRBAC(ctx context.Context, deployment *appsv1.Deployment, server *apiversion.Info) Outcome {
	account := onBehalf{reviews: c.API.AuthorizationV1().SubjectAccessReviews(), namespace: deployment.Namespace, name: cmp.Or(deployment.Spec.Template.Spec.ServiceAccountName, "default")}
	setup := preflight.Setup{Config: c.Installation.Setup.Config, Roster: c.Fleet.Roster(), LastGoodLease: preflight.LastGoodLeaseOf(deployment)}
	missing, err := preflight.Missing(ctx, account, preflight.Needed(setup, server))
	switch who := "ServiceAccount " + account.namespace + "/" + account.name; {
	case err != nil:
		return unknown(err)
	case len(missing) > 0:
		return Failed.with(who + " may not: " + strings.Join(preflight.Describe(missing), "; "))
	default:
		return Passed.with(who + " has all that it needs")
	}
}

// checkLeader takes nil if the scheduler's Deployment is not known.
func (c *Checker) checkLeader(ctx context.Context, deployment *appsv1.Deployment) Outcome {
	election := c.Installation.Setup.Config.LeaderElection
	if !ptr.Deref(election.LeaderElect, true) {
		if deployment != nil && deployment.Status.ReadyReplicas == 0 {
			return Failed.with("Deployment " + deployment.Namespace + "/" + deployment.Name + " has no Ready pod, so no pod is placed; scale it to 1, or read its log")
		}
		return Warned.with("leader election is off, so run only one replica")
	}
	namespace, name := cmp.Or(election.ResourceNamespace, c.Fleet.Roster().LeaseNamespace), cmp.Or(election.ResourceName, roster.DefaultName)
	leader, err := c.leaderOf(ctx, namespace, name)
	switch {
	case err != nil:
		return unknown(err)
	case leader == "":
		return Failed.with(fmt.Sprintf("nobody is renewing Lease %s/%s, so no pod is placed; read the scheduler's log", namespace, name))
	}
	return Passed.with(leader + " leads")
}

// leaderOf returns who holds and renews a Lease, or "".
func (c *Checker) leaderOf(ctx context.Context, namespace, name string) (string, error) {
	lease, err := c.API.CoordinationV1().Leases(namespace).Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	term := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second
	if lease.Spec.RenewTime == nil || c.Now.Sub(lease.Spec.RenewTime.Time) > term+clockSlack {
		return "", nil
	}
	// An identity is a host's name, an underscore and a UUID.
	host, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
	return host, nil
}

// checkName looks for another scheduler that answers to our name.
func (c *Checker) checkName(ctx context.Context, deployment *appsv1.Deployment) Outcome {
	name := c.Fleet.Roster().SchedulerName
	advice := "; give one of them another schedulerName"
	var volcano []string
	for _, pod := range c.Fleet.Pods() {
		if slices.ContainsFunc(pod.Spec.Containers, func(container corev1.Container) bool { return volcanoName(container) == name }) {
			volcano = append(volcano, ledger.RefTo(pod).String())
		}
	}
	slices.Sort(volcano)
	if len(volcano) > 0 {
		return Failed.with("Volcano's scheduler in pod " + text.JoinLimit(volcano, 2) + " is also named " + name + advice)
	}
	// Whatever places the scheduler's own pods under another name is taken to be kube-scheduler with its profile renamed.
	renamed := deployment != nil && deployment.Spec.Template.Spec.SchedulerName != corev1.DefaultSchedulerName
	if election := c.Installation.Setup.Config.LeaderElection; name == corev1.DefaultSchedulerName && election.ResourceName != stockLease && !renamed {
		if leader, err := c.leaderOf(ctx, metav1.NamespaceSystem, stockLease); err != nil {
			return unknown(err)
		} else if leader != "" {
			return Failed.with("the stock scheduler is running on " + leader + ", and is also named " + name + "; stop it, or use another schedulerName")
		}
	}
	others, err := c.Installations(ctx)
	if err != nil {
		return unknown(err)
	}
	for _, other := range others {
		if own := c.Installation.ConfigMap; other.Setup.Roster.SchedulerName == name && (own == nil || other.ConfigMap.UID != own.UID) {
			return Failed.with(other.Name + " also declares a scheduler named " + name + advice)
		}
	}
	return Passed.with("no other scheduler named " + name + " was found")
}

// volcanoName returns the name under which a container runs Volcano's agent scheduler, or "".
func volcanoName(container corev1.Container) string {
	if !strings.Contains(container.Image, "vc-agent-scheduler") {
		return ""
	}
	for _, arg := range slices.Concat(container.Command, container.Args) {
		if name, ok := strings.CutPrefix(arg, "--scheduler-name="); ok {
			return name
		}
	}
	return roster.DefaultName
}
