package status

import (
	"testing"

	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestNamespacesTakeTurns(t *testing.T) {
	queue := newNamespaceTurns()
	for _, name := range []string{"noisy/1", "noisy/2", "noisy/3", "quiet/1", "other/1", "quiet/2"} {
		object, _ := cache.ParseObjectName(name)
		queue.Push(objectID{name: object})
	}
	var got []string
	for queue.Len() > 0 {
		got = append(got, queue.Pop().name.String())
	}
	rostertest.SameLines(t, got, "noisy/1", "quiet/1", "other/1", "noisy/2", "quiet/2", "noisy/3")
}
