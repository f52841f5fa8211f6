package app

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// handle is as much of the framework as the parts use outside a scheduling cycle.
type handle struct {
	fwk.Handle
	api     kubernetes.Interface
	factory informers.SharedInformerFactory
}

func (handle) ProfileName() string { return roster.DefaultName }

func (h handle) ClientSet() kubernetes.Interface { return h.api }

// KubeConfig is for the custom resources, whose CRDs this cluster lacks.
func (handle) KubeConfig() *rest.Config {
	return &rest.Config{Host: "http://api.invalid", Transport: notFound{}}
}

type notFound struct{}

func (notFound) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusNotFound, Body: http.NoBody}, nil
}

func (h handle) SharedInformerFactory() informers.SharedInformerFactory { return h.factory }

func (handle) EventRecorder() events.EventRecorderLogger { return &events.FakeRecorder{} }

func (handle) Activate(klog.Logger, map[string]*corev1.Pod) {}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Every goroutine of a leader is busy here at once, which is also what the race detector needs.
func TestAllThatALeaderStartsEndsWithItsContext(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	ctx, cancel := context.WithCancel(klog.NewContext(t.Context(), klog.Logger{}))
	defer cancel()

	const agents = 20
	path := filepath.Join(t.TempDir(), "config.yaml")
	write := func(count int) {
		config := cluster.Config("pools:\n" + cluster.Pool("plant", "field", "agent", fmt.Sprintf("agents: [name: 'a{1..%d}']", count)))
		must(t, os.WriteFile(path+".new", []byte(config), 0o600))
		must(t, os.Rename(path+".new", path))
	}
	write(agents)
	first := filesource.ReadFirst(path, "")
	must(t, first.Err)
	file := first.File
	api := fake.NewSimpleClientset(cluster.Node("a", agents))
	factory := informers.NewSharedInformerFactory(api, 0)
	p := &parts{roster: file.Roster, reloader: first.Accept(), lastGoodLease: "last-good-file", writes: &optionalWrites{}, clock: clock.RealClock{}}
	_, err := p.build(ctx, nil, handle{api: api, factory: factory})
	must(t, err)
	p.plugin.Connect(fittest.Profile(t), nil, func(*corev1.Pod) bool { return false })
	must(t, p.addControllers(nil, nil))
	factory.Start(ctx.Done())
	go p.follow(ctx)
	p.lead(ctx)

	write(agents + 1)
	var creators sync.WaitGroup
	for i := 1; i <= agents; i++ {
		creators.Go(func() {
			pod := cluster.Pod("plant", fmt.Sprint("pod-", i), "agent")
			pod.UID, pod.Spec.NodeName = types.UID(pod.Name), "a"
			pod.Annotations = assignment.Assignment{Agent: fmt.Sprint("a", i), Pool: "field", Node: "a"}.Annotations()
			if _, err := api.CoreV1().Pods("plant").Create(ctx, pod, metav1.CreateOptions{}); err != nil {
				t.Error(err)
			}
		})
	}
	creators.Wait()
	must(t, cluster.Await(ctx, time.Minute, func() error {
		if free := p.ledger.Free(file.Roster.Pools[0].PoolKey); free != 1 {
			return fmt.Errorf("%d agents are free, and only the one that the edit added should be", free)
		}
		if _, err := api.CoordinationV1().Leases(roster.DefaultName).Get(ctx, "agent.plant.field.a1", metav1.GetOptions{}); err != nil {
			return err
		}
		_, err := api.CoreV1().Services("plant").Get(ctx, "field", metav1.GetOptions{})
		return err
	}))
	cancel()
	factory.Shutdown()
}
