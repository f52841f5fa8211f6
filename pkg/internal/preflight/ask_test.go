package preflight

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr/funcr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"
)

func TestAsk(t *testing.T) {
	down, refused, hangs := errors.New("connection refused"), apierrors.NewUnauthorized("who?"), errors.New("hangs")
	for name, tt := range map[string]struct {
		// replies has the result of each attempt. The last one repeats.
		replies []error
		want    error
		took    time.Duration
		logged  int
	}{
		"answered":       {replies: []error{nil}},
		"restarting":     {replies: []error{down, down, nil}, took: 8 * time.Second, logged: 2},
		"down":           {replies: []error{down}, want: down, took: 30 * time.Second, logged: 8},
		"refused":        {replies: []error{refused}, want: refused},
		"hung once":      {replies: []error{hangs, nil}, took: 11 * time.Second, logged: 1},
		"hung for good":  {replies: []error{hangs}, want: context.DeadlineExceeded, took: 30 * time.Second, logged: 2},
		"down then gone": {replies: []error{down, refused}, want: refused, took: 4 * time.Second, logged: 1},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				start, attempts, logged := time.Now(), 0, 0
				ctx := klog.NewContext(t.Context(), funcr.New(func(string, string) { logged++ }, funcr.Options{}))
				got, err := Ask(ctx, Patience{Attempt: 11 * time.Second, Pause: 4 * time.Second, Total: 30 * time.Second}, func(ctx context.Context) (int, error) {
					reply := tt.replies[min(attempts, len(tt.replies)-1)]
					attempts++
					if errors.Is(reply, hangs) {
						<-ctx.Done()
						return 0, ctx.Err()
					}
					return attempts, reply
				})
				if !errors.Is(err, tt.want) || (err == nil && got != len(tt.replies)) || time.Since(start) != tt.took || logged != tt.logged {
					t.Errorf("got %d and %v after %v and %d log lines, want %v after %v and %d", got, err, time.Since(start), logged, tt.want, tt.took, tt.logged)
				}
			})
		})
	}
}
