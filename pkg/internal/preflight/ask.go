package preflight

import (
	"cmp"
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
)

// Patience bounds the wait for an API server that does not answer.
type Patience struct {
	// Attempt bounds one attempt, Pause lies between two, and Total bounds all.
	Attempt, Pause, Total time.Duration
}

// Ask calls question until it is answered, and logs each failure, so that an API
// server that restarts is waited for. It gives up at once if it is refused.
func Ask[T any](ctx context.Context, patience Patience, question func(context.Context) (T, error)) (T, error) {
	var answer T
	var last error
	err := wait.PollUntilContextTimeout(ctx, patience.Pause, patience.Total, true, func(ctx context.Context) (bool, error) {
		attempt, cancel := context.WithTimeout(ctx, patience.Attempt)
		defer cancel()
		var err error
		if answer, err = question(attempt); err == nil {
			return true, nil
		}
		if ctx.Err() != nil {
			last = cmp.Or(last, err) // an attempt that was cut short says less than the one before
			return false, ctx.Err()
		}
		last = err
		if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) {
			return false, err
		}
		klog.FromContext(ctx).Error(err, "Waiting for the API server")
		return false, nil
	})
	if err != nil {
		return answer, cmp.Or(last, err)
	}
	return answer, nil
}
