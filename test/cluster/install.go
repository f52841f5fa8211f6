package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

const (
	// Installed is the namespace of manifests/install.yaml, and the name of each object in it.
	Installed = "agent-scheduler"
	// RestoreGroup is the group that the admission policy lets through.
	RestoreGroup = "agent-scheduler:restore"
)

// InstallAccess creates the ServiceAccount, the RBAC and the admission policies of
// manifests/install.yaml, and waits until the last of them is in force.
func (c *Cluster) InstallAccess(ctx context.Context) error {
	objects, err := shipped("base/rbac.yaml", "base/account-policy.yaml", "base/workload-policy.yaml", "base/policy.yaml")
	if err != nil {
		return err
	}
	if err := c.CreateNamespace(ctx, Installed); err != nil {
		return err
	}
	if err := c.Create(ctx, objects...); err != nil {
		return err
	}
	return c.AwaitPolicy(ctx, true)
}

// shipped reads files of manifests/.
func shipped(files ...string) (objects []client.Object, err error) {
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(Root(), "manifests", file))
		if err != nil {
			return nil, err
		}
		some, err := Decode(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		objects = append(objects, some...)
	}
	return objects, nil
}

// AwaitPolicy waits until the admission policy is in force, or until it is not.
func (c *Cluster) AwaitPolicy(ctx context.Context, inForce bool) error {
	return Await(ctx, time.Minute, func() error {
		pod := Pod(metav1.NamespaceDefault, "probe", "probe")
		pod.Spec.NodeName, pod.Labels[assignment.AgentKey] = "probe", "probe"
		err := c.Objects.Create(ctx, pod, client.DryRunAll)
		if (inForce && apierrors.IsForbidden(err)) || (!inForce && err == nil) {
			return nil
		}
		return errors.Join(errors.New("the policy has not taken the change"), err)
	})
}

// GrantLeases copies the installed Role and RoleBinding to a namespace, which is
// where the chart puts them if that is the roster's leaseNamespace.
func (c *Cluster) GrantLeases(ctx context.Context, namespace string) error {
	for _, object := range []client.Object{&rbacv1.Role{}, &rbacv1.RoleBinding{}} {
		if err := c.Objects.Get(ctx, client.ObjectKey{Namespace: Installed, Name: Installed}, object); err != nil {
			return err
		}
		object.SetNamespace(namespace)
		object.SetResourceVersion("")
		if err := c.Create(ctx, object); err != nil {
			return err
		}
	}
	return c.AwaitAccess(ctx, Installed, Installed, authorizationv1.ResourceAttributes{
		Namespace: namespace, Verb: "create", Group: "coordination.k8s.io", Resource: "leases",
	})
}

// GrantPodUpdates gives the installed account, in one namespace, the right that the chart adds for podManagedFields: false.
func (c *Cluster) GrantPodUpdates(ctx context.Context, namespace string) error {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: "update-pods"}
	err := c.Create(ctx,
		&rbacv1.Role{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"update"}}}},
		&rbacv1.RoleBinding{
			ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name},
			Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: Installed, Name: Installed}},
		},
	)
	if err != nil {
		return err
	}
	return c.AwaitAccess(ctx, Installed, Installed, authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "update", Resource: "pods"})
}

// AwaitAccess waits until the authorizer, which works from a cache, lets a ServiceAccount do something.
func (c *Cluster) AwaitAccess(ctx context.Context, namespace, name string, to authorizationv1.ResourceAttributes) error {
	return Await(ctx, time.Minute, func() error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: serviceaccount.MakeUsername(namespace, name), ResourceAttributes: &to,
		}}
		if err := c.Create(ctx, review); err != nil || review.Status.Allowed {
			return err
		}
		return fmt.Errorf("%s may not %s %s", review.Spec.User, to.Verb, to.Resource)
	})
}

// ServiceAccount returns a client configuration with a new token of that account, and no other credentials.
func (c *Cluster) ServiceAccount(ctx context.Context, namespace, name string) (*rest.Config, error) {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(24 * 60 * 60))}}
	token, err := c.Client.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, name, request, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	config := rest.AnonymousClientConfig(c.Config)
	config.BearerToken = token.Status.Token
	return config, nil
}

// As returns a client for an administrator of that name, who is in those groups as well.
func (c *Cluster) As(name string, groups ...string) (client.Client, error) {
	config := rest.CopyConfig(c.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: name, Groups: append([]string{user.SystemPrivilegedGroup}, groups...)}
	return objectClient(config)
}
