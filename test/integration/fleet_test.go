package integration

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// patience is far below the scheduling queue's five-minute flush, so no test can pass thanks to that.
const patience = 90 * time.Second

var fleets atomic.Int32

// fleet is one test's view of a control plane. The promises are checked throughout.
type fleet struct {
	*cluster.Cluster
	t   *testing.T
	ctx context.Context
	// ns is the pools' namespace, and system the scheduler's.
	ns, system string
	config     string
	// program is the scheduler that is started next, if not the one that make build makes.
	program string
	// account is what the schedulers' proxies make their requests as.
	account    *rest.Config
	watch      *invariant.Watch
	schedulers []*scheduler
	// refusesWrites is set if the test itself has the API server forbid some.
	refusesWrites bool
	// undo is what afterwards has been given.
	undo []func()

	mu sync.Mutex
	// versions has every version of every pod of ns, in order.
	versions []podVersion
}

type podVersion struct {
	*corev1.Pod
	deleted bool
}

func newFleet(t *testing.T) *fleet {
	t.Helper()
	t.Parallel()
	c, err := borrowCluster()
	if err != nil {
		t.Fatal(err)
	}
	id := fleets.Add(1)
	f := &fleet{
		Cluster: c, t: t, ctx: context.Background(),
		ns: fmt.Sprint("plant-", id), system: fmt.Sprint("system-", id), config: filepath.Join(t.TempDir(), "config.yaml"),
	}
	f.must(c.CreateNamespace(f.ctx, f.ns))
	f.must(c.CreateNamespace(f.ctx, f.system))
	f.must(c.GrantLeases(f.ctx, f.system))
	f.account, err = c.ServiceAccount(f.ctx, cluster.Installed, cluster.Installed)
	f.must(err)
	f.checkPromises()
	t.Cleanup(f.finish)
	return f
}

func (f *fleet) checkPromises() {
	f.t.Helper()
	var err error
	f.watch, err = invariant.Start(f.ctx, f.Client, func(pod *corev1.Pod, deleted bool) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if pod.Namespace == f.ns {
			f.versions = append(f.versions, podVersion{pod, deleted})
		}
	})
	f.must(err)
}

// stopSchedulers also reports what they and the promises have to say.
func (f *fleet) stopSchedulers() {
	if err := f.watch.Finish(f.ctx); err != nil {
		f.t.Error(err)
	}
	for _, s := range f.schedulers {
		s.finish(f.t)
	}
	if f.t.Failed() {
		f.dump()
	}
}

// afterwards is t.Cleanup for a change to the cluster. It waits until the schedulers
// have stopped and the promises have been judged, since both would see the change.
func (f *fleet) afterwards(undo func()) { f.undo = append(f.undo, undo) }

func (f *fleet) finish() {
	f.stopSchedulers()
	for _, undo := range slices.Backward(f.undo) {
		undo()
	}
	// No namespace controller runs, but nothing can be created in a terminating namespace.
	f.must(f.Client.CoreV1().Namespaces().Delete(f.ctx, f.ns, metav1.DeleteOptions{}))
	f.clear()
	returnCluster(f.Cluster)
}

// clear removes the workloads, the volumes and the nodes. A volume that is bound would outlast its own deletion.
func (f *fleet) clear() {
	f.t.Helper()
	f.await(func() error {
		var errs []error
		for _, kind := range []client.Object{
			&appsv1.Deployment{}, &appsv1.ReplicaSet{}, &appsv1.StatefulSet{}, &batchv1.Job{}, &corev1.Pod{}, &discoveryv1.EndpointSlice{},
			&corev1.PersistentVolumeClaim{}, &corev1.PersistentVolume{},
		} {
			errs = append(errs, f.Objects.DeleteAllOf(f.ctx, kind, client.InNamespace(f.ns), client.GracePeriodSeconds(0),
				client.PropagationPolicy(metav1.DeletePropagationBackground)))
		}
		if left := f.pods(); len(left) > 0 {
			errs = append(errs, fmt.Errorf("%d pods are left", len(left)))
		}
		return errors.Join(append(errs, equal("volumes left", len(f.volumes()), 0))...)
	})
	f.must(f.Objects.DeleteAllOf(f.ctx, &corev1.Node{}))
}

func (f *fleet) dump() {
	pods := f.pods()
	for _, pod := range pods[:min(len(pods), 30)] {
		f.t.Logf("pod %s image=%s node=%q agent=%q ready=%v terminating=%v %s",
			pod.Name, pod.Spec.Containers[0].Image, pod.Spec.NodeName, agentOf(pod), isReady(pod), pod.DeletionTimestamp != nil, whyPending(pod))
	}
	for _, s := range f.schedulers {
		f.t.Logf("scheduler log:\n%s", cluster.Tail(s.Log, 25))
	}
}

func (f *fleet) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// await waits until check returns nil.
func (f *fleet) await(check func() error) {
	f.t.Helper()
	f.must(cluster.Await(f.ctx, patience, check))
}

// awaitNextSecond makes what is created next younger than all that exists. Ages are in whole seconds.
func (f *fleet) awaitNextSecond() {
	f.t.Helper()
	started := time.Now().Unix()
	f.await(func() error { return equal("a later second", time.Now().Unix() > started, true) })
}

// remains checks for some time that check returns nil. It is for showing that something does not happen.
func (f *fleet) remains(d time.Duration, check func() error) {
	f.t.Helper()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for end := time.Now().Add(d); time.Now().Before(end); <-ticker.C {
		f.must(check())
	}
}

func (f *fleet) create(objects ...client.Object) {
	f.t.Helper()
	f.must(f.Create(f.ctx, objects...))
}

// restorer returns a client that the admission policy lets through.
func (f *fleet) restorer() client.Client {
	f.t.Helper()
	restorer, err := f.As("restorer", cluster.RestoreGroup)
	f.must(err)
	return restorer
}

// restore creates a pod that is bound and has an assignment already.
func (f *fleet) restore(pod *corev1.Pod) {
	f.t.Helper()
	f.must(f.restorer().Create(f.ctx, pod))
}

// edit changes the latest version of an object.
func edit[T client.Object](f *fleet, object T, change func(T)) {
	f.t.Helper()
	f.must(editAs(f, f.Objects, object, change))
}

func editAs[T client.Object](f *fleet, user client.Client, object T, change func(T)) error {
	return retry.RetryOnConflict(patientRetry, func() error {
		latest := reflect.New(reflect.TypeOf(object).Elem()).Interface().(T)
		if err := f.Objects.Get(f.ctx, client.ObjectKeyFromObject(object), latest); err != nil {
			return err
		}
		change(latest)
		return user.Update(f.ctx, latest)
	})
}

var patientRetry = wait.Backoff{Steps: 100, Duration: 10 * time.Millisecond, Jitter: 1}

func (f *fleet) editNode(name string, change func(*corev1.Node)) {
	f.t.Helper()
	edit(f, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}, change)
}

func (f *fleet) kubectl(args ...string) string {
	f.t.Helper()
	output, err := f.Kubectl(f.ctx, slices.Concat(args, []string{"-n", f.ns})...)
	f.must(err)
	return output
}

// pool returns the args for one pool, named field, that selects app=agent.
func (f *fleet) pool(body string) string {
	return "pools:\n" + cluster.Pool(f.ns, "field", "agent", body)
}

// write replaces the configuration file in one step.
func (f *fleet) write(config string) {
	f.t.Helper()
	f.must(os.WriteFile(f.config+".new", []byte(config), 0o600))
	f.must(os.Rename(f.config+".new", f.config))
}

// deploy creates the Deployment named agent.
func (f *fleet) deploy(replicas int, changes ...func(*corev1.PodTemplateSpec)) *appsv1.Deployment {
	f.t.Helper()
	deployment := cluster.Deployment(f.ns, "agent", replicas)
	for _, change := range changes {
		change(&deployment.Spec.Template)
	}
	f.create(deployment)
	return deployment
}

// deployFirst is deploy for a scheduler that has yet to start, and that therefore sees no pod before its ReplicaSet.
func (f *fleet) deployFirst(replicas int, changes ...func(*corev1.PodTemplateSpec)) *appsv1.Deployment {
	f.t.Helper()
	deployment := f.deploy(replicas, changes...)
	f.await(func() error { return equal("waiting pods", len(f.unbound()), replicas) })
	return deployment
}

// kubectlPastConflicts repeats a command that loses to a controller's write, as kubectl replace may.
func (f *fleet) kubectlPastConflicts(args ...string) (err error) {
	f.t.Helper()
	f.await(func() error {
		_, err = f.Kubectl(f.ctx, args...)
		return equal("whether it conflicts", strings.Contains(fmt.Sprint(err), "the object has been modified"), false)
	})
	return err
}

// example loads one of manifests/examples into the fleet's namespace, and starts a scheduler on it.
func (f *fleet) example(name string) *scheduler {
	f.t.Helper()
	read := func(file string) []byte {
		data, err := os.ReadFile(filepath.Join(cluster.Root(), "manifests", "examples", name, file))
		f.must(err)
		return exampleNamespace.ReplaceAll(data, []byte("namespace: "+f.ns))
	}
	f.write(string(read("config.yaml")))
	objects, err := cluster.Decode(slices.Concat(read("nodes.yaml"), []byte("\n---\n"), read("deployment.yaml")))
	f.must(err)
	f.create(objects...)
	if strings.Contains(string(read("deployment.yaml")), cluster.Daemon) {
		f.fakeDaemons(strings.Fields(f.kubectl("get", "nodes", "-o", "jsonpath={.items[*].metadata.name}"))...)
	}
	// A pod that is seen before its ReplicaSet costs one more event.
	f.await(func() error { return contains(f.kubectl("get", "replicasets", "-o", "name"), "replicaset") })
	return f.lead()
}

var exampleNamespace = regexp.MustCompile(`namespace: \w+`)

func image(name string) func(*corev1.PodTemplateSpec) {
	return func(template *corev1.PodTemplateSpec) { template.Spec.Containers[0].Image = name }
}

func contains(text string, parts ...string) error {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return fmt.Errorf("%q lacks %q", text, part)
		}
	}
	return nil
}

func equal[T any](what string, got, want T) error {
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		return fmt.Errorf("%s (-want +got):\n%s", what, diff)
	}
	return nil
}
