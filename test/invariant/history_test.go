package invariant

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestHistory(t *testing.T) {
	type write struct {
		revision   int64
		key, value string
	}
	const key, pod = "/registry/pods/plant/p", `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p"}}`
	for _, c := range []struct {
		name   string
		writes []write
		seen   []string
		want   error
	}{
		{"whole", []write{{2, key, pod}, {3, "/registry/ranges/a", "?"}, {4, key, ""}}, []string{"p 2 false", "p 4 true"}, nil},
		{"no start", []write{{3, key, pod}}, []string{"p 3 false"}, ErrGap},
		{"a revision missing", []write{{2, key, pod}, {4, key, ""}}, []string{"p 2 false", "p 4 true"}, ErrGap},
		{"a value that cannot be read", []write{{2, key, "?"}}, nil, ErrGap},
	} {
		t.Run(c.name, func(t *testing.T) {
			var seen []string
			h := newHistory(func(object metav1.Object, deleted bool) {
				seen = append(seen, fmt.Sprint(object.GetName(), " ", object.GetResourceVersion(), " ", deleted))
			})
			for _, w := range c.writes {
				h.take(w.revision, w.key, []byte(w.value))
			}
			if _, err := h.Progress(); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
			if diff := cmp.Diff(c.seen, seen); diff != "" {
				t.Errorf("observed (-want +got):\n%s", diff)
			}
		})
	}
}
