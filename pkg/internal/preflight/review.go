package preflight

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// reviewsAtOnce keeps a distant API server's latency from adding up.
const reviewsAtOnce = 32

// Missing returns those of the permissions that the caller lacks, in their order.
// It asks first for all namespaces, so under a ClusterRole the number of requests
// does not grow with the number of pools.
func Missing(ctx context.Context, reviews authorizationclient.SelfSubjectAccessReviewInterface, needed []Permission) ([]Permission, error) {
	var wide []Permission
	for _, p := range needed {
		if !slices.Contains(wide, p.everywhere()) {
			wide = append(wide, p.everywhere())
		}
	}
	notEverywhere, err := denied(ctx, reviews, wide)
	if err != nil {
		return nil, err
	}
	doubtful := slices.DeleteFunc(slices.Clone(needed), func(p Permission) bool { return !slices.Contains(notEverywhere, p.everywhere()) })
	return denied(ctx, reviews, doubtful)
}

func denied(ctx context.Context, reviews authorizationclient.SelfSubjectAccessReviewInterface, asked []Permission) ([]Permission, error) {
	allowed := make([]bool, len(asked))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(reviewsAtOnce)
	for i, p := range asked {
		group.Go(func() error {
			review, err := reviews.Create(ctx, &authorizationv1.SelfSubjectAccessReview{
				Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &p.ResourceAttributes},
			}, metav1.CreateOptions{})
			if err != nil {
				return fmt.Errorf("asking whether it may %s: %w", p, err)
			}
			allowed[i] = review.Status.Allowed
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var list []Permission
	for i, p := range asked {
		if !allowed[i] {
			list = append(list, p)
		}
	}
	return list, nil
}
