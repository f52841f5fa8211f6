package preflight

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type authorizer func(Permission) (bool, error)

func (a authorizer) Create(_ context.Context, review *authorizationv1.SelfSubjectAccessReview, _ metav1.CreateOptions) (*authorizationv1.SelfSubjectAccessReview, error) {
	var err error
	review.Status.Allowed, err = a(Permission{*review.Spec.ResourceAttributes})
	return review, err
}

func TestMissingNamesAllInOrder(t *testing.T) {
	var needed permissions
	needed.add("", "nodes", "list", "watch")
	needed.add("a", "pods/binding", "create")
	needed.add("b", "pods/binding", "create")
	needed.addNamed("b", "deployments.apps/scale", "agent", "update")
	missing, err := Missing(t.Context(), authorizer(func(p Permission) (bool, error) { return p.Verb == "list" || p.Namespace == "a", nil }), needed)
	want := "[watch nodes create pods/binding in namespace b update deployments.apps/scale named agent in namespace b]"
	if diff := cmp.Diff(want, fmt.Sprint(missing)); diff != "" || err != nil {
		t.Errorf("error %v, and (-want +got):\n%s", err, diff)
	}
}

func TestAClusterRoleIsAskedAboutOnce(t *testing.T) {
	var needed permissions
	for i := range 100 {
		needed.add(fmt.Sprint("plant-", i), "pods", "patch")
	}
	var asked atomic.Int32
	missing, err := Missing(t.Context(), authorizer(func(Permission) (bool, error) { return asked.Add(1) > 0, nil }), needed)
	if len(missing) > 0 || err != nil || asked.Load() != 1 {
		t.Errorf("got %v and %v after %d reviews, want nothing after one", missing, err, asked.Load())
	}
}

func TestAFailedReviewIsNotADenial(t *testing.T) {
	var needed permissions
	needed.add("", "nodes", "list")
	broken := errors.New("broken")
	missing, err := Missing(t.Context(), authorizer(func(Permission) (bool, error) { return false, broken }), needed)
	if missing != nil || !errors.Is(err, broken) || !strings.Contains(err.Error(), "list nodes") {
		t.Errorf("got %v and %v", missing, err)
	}
}
