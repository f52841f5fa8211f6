package checks

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// defaultDaemonAccount is the chart's, for a user who may not look.
var defaultDaemonAccount = types.NamespacedName{Namespace: "agent-devices", Name: "agent-devices"}

// checkMounts has no outcome for a pool without mounts. It reads no Secret.
func (c *Checker) checkMounts(ctx context.Context, pool *roster.Pool) (outcomes []Outcome) {
	if !pool.HasMounts() {
		return nil
	}
	sources := sets.New[roster.MountSource]()
	for _, agent := range pool.Agents {
		sources.Insert(slices.Collect(maps.Values(agent.Mounts()))...)
		if holder := c.Fleet.View().Holders[pool.Agent(agent.Name)]; holder != nil {
			outcomes = append(outcomes, outcomesOf(c.Fleet.ProblemsOfMounts(holder))...)
		}
	}
	rights := daemonRights{checker: c, account: c.daemonAccount(ctx), namespace: pool.Namespace}
	for _, resource := range []string{"secrets", "configmaps"} {
		var ofResource []roster.MountSource
		for source := range sources {
			if source.Resource() == resource {
				ofResource = append(ofResource, source)
			}
		}
		outcomes = append(outcomes, rights.check(ctx, pool, resource, ofResource)...)
	}
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("agent-devices may read the " + text.Count(len(sources), "object") + " that the agents mount")}
	}
	return outcomes
}

func (c *Checker) daemonAccount(ctx context.Context) types.NamespacedName {
	found, err := c.API.AppsV1().DaemonSets("").List(ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/name=agent-devices"})
	if err != nil || len(found.Items) == 0 {
		return defaultDaemonAccount
	}
	return types.NamespacedName{Namespace: found.Items[0].Namespace, Name: found.Items[0].Spec.Template.Spec.ServiceAccountName}
}

// daemonRights is those that agent-devices has in one namespace.
type daemonRights struct {
	checker   *Checker
	account   types.NamespacedName
	namespace string
}

func (r daemonRights) check(ctx context.Context, pool *roster.Pool, resource string, sources []roster.MountSource) (outcomes []Outcome) {
	mayReadAll, err := r.mayRead(ctx, resource, "")
	if mayReadAll && resource == "secrets" {
		outcomes = append(outcomes, Warned.with("agent-devices on any node may read every Secret of the namespace; give its Role resourceNames"))
	}
	if mayReadAll || len(sources) == 0 {
		return outcomes
	}
	var all, denied []string
	for _, source := range sources {
		all = append(all, source.Name())
		isAllowed := !r.isReportedForbidden(source)
		if err == nil {
			isAllowed, err = r.mayRead(ctx, resource, source.Name())
		}
		if !isAllowed {
			denied = append(denied, source.Name())
		}
	}
	slices.Sort(all)
	slices.Sort(denied)
	switch {
	case len(denied) > 0:
		what := fmt.Sprintf("agent-devices may not read the %s %s", resource, text.JoinLimit(denied, 5))
		return []Outcome{severityOf(status.NoMount).with(what + "; run " + r.grantCommand(pool, resource, all))}
	case err != nil:
		return []Outcome{unknown(err)}
	}
	return nil
}

// isReportedForbidden serves a user who may not ask what others may do.
func (r daemonRights) isReportedForbidden(source roster.MountSource) bool {
	for _, node := range r.checker.Fleet.Nodes() {
		if report, _ := inventory.ReportOf(node); report.AccessTo(r.namespace, source) == inventory.Forbidden {
			return true
		}
	}
	return false
}

// mayRead takes "" for all objects.
func (r daemonRights) mayRead(ctx context.Context, resource, name string) (bool, error) {
	for _, verb := range []string{"list", "watch"} {
		review, err := r.checker.API.AuthorizationV1().LocalSubjectAccessReviews(r.namespace).Create(ctx, &authorizationv1.LocalSubjectAccessReview{
			ObjectMeta: metav1.ObjectMeta{Namespace: r.namespace},
			Spec: authorizationv1.SubjectAccessReviewSpec{
				User:               serviceaccount.MakeUsername(r.account.Namespace, r.account.Name),
				Groups:             append(serviceaccount.MakeGroupNames(r.account.Namespace), "system:authenticated"),
				ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: r.namespace, Verb: verb, Resource: resource, Name: name},
			},
		}, metav1.CreateOptions{})
		if err != nil || !review.Status.Allowed {
			return false, err
		}
	}
	return true, nil
}

// grantCommand can be run again when the names have changed. Each name is a valid one, and so needs no quotes.
func (r daemonRights) grantCommand(pool *roster.Pool, resource string, names []string) string {
	const apply = " --dry-run=client -o yaml | kubectl apply -f -"
	role := "agent-" + resource + "-" + pool.Name
	return fmt.Sprintf("kubectl create role %s -n %s --verb=list,watch --resource=%s --resource-name=%s", role, r.namespace, resource, strings.Join(names, " --resource-name=")) + apply +
		fmt.Sprintf(" && kubectl create rolebinding %s -n %s --role=%s --serviceaccount=%s:%s", role, r.namespace, role, r.account.Namespace, r.account.Name) + apply
}
