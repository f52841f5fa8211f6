package integration

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// The writes from a pod's first attempt to its Binding, for an agent that has no volume and for one that has.
var (
	adoptionWrites  = []string{"update persistentvolumeclaims", "patch pods", "create leases", "update persistentvolumes", "update leases", "patch persistentvolumeclaims", "create pods/binding"}
	rebindingWrites = []string{"patch pods", "update leases", "update persistentvolumes", "patch persistentvolumeclaims", "create pods/binding"}
)

// claimWrite names a write for a pod, an agent or a volume. It returns "" for any other request.
func claimWrite(c *proxy.Call) string {
	if bytes.Contains(c.Body, []byte(`"ended":true`)) {
		return "" // the last holder's end is noted only if its successor is slow to come
	}
	if c.IsWrite() && (slices.Contains([]string{"pods", "pods/binding", "persistentvolumes", "persistentvolumeclaims"}, c.Resource) || bytes.Contains(c.Body, []byte("agent-scheduler.io/claim"))) {
		return c.Verb + " " + c.Resource
	}
	return ""
}

// anyWrite has killAfter kill at the first write.
const anyWrite = ""

// killAfter kills the scheduler as soon as such a write has been stored, and lets none follow. It returns the kinds of write that were stored.
func (s *scheduler) killAfter(write string, trigger func()) (stored []string) {
	var mu sync.Mutex
	killed := make(chan struct{})
	reached := func() bool { return slices.Contains(stored, write) || (write == anyWrite && len(stored) > 0) }
	s.SetHook(func(c *proxy.Call) {
		if claimWrite(c) == "" {
			c.Forward()
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if reached() {
			return
		}
		c.Forward()
		if c.Status < http.StatusBadRequest && !slices.Contains(stored, claimWrite(c)) {
			stored = append(stored, claimWrite(c))
		}
		if reached() {
			s.Kill()
			close(killed)
		}
	})
	s.ended = true
	trigger()
	s.fleet.awaitClosed(killed)
	return stored
}

// covet makes a claim in another namespace that names each volume. It gets any that is left unreserved for a moment.
func (f diskFleet) covet(volumes map[string]string) {
	f.t.Helper()
	for _, name := range volumes {
		claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: name}, Spec: cluster.DiskClaim(f.ns)}
		claim.Spec.VolumeName = name
		f.must(client.IgnoreAlreadyExists(f.Create(f.ctx, claim)))
	}
}

// everyGap kills the scheduler after each of the writes in turn, which must be all that trigger causes.
func (f diskFleet) everyGap(writes []string, podSurvives bool, trigger func(round int) (done func() bool)) {
	f.t.Helper()
	for i, write := range writes {
		var done func() bool
		f.must(equal("writes", f.schedulers[i].killAfter(write, func() { done = trigger(i + 1) }), writes[:i+1]))
		for _, pod := range f.unbound() {
			if !podSurvives {
				f.delete(pod)
			}
		}
		f.lead(noElection)
		f.await(func() error { return equal("recovered from a kill after "+write, done(), true) })
		own := f.volumesOf(f.holders())
		f.awaitOwners("field", own)
		f.covet(own)
	}
}

func TestAKillBetweenAnyTwoWritesLosesNoVolume(t *testing.T) {
	t.Parallel()
	for name, podSurvives := range map[string]bool{"the pod survives": true, "the pod is deleted": false} {
		t.Run("adoption, and "+name, func(t *testing.T) {
			f := withDisks(newFleet(t), false)
			f.create(cluster.Node("a", 20))
			f.run(ownData+`agents: [name: "a{1..20}"]`, noElection)
			f.deploy(0, f.disk)
			f.everyGap(adoptionWrites, podSurvives, func(round int) func() bool {
				f.scaleTo("deployment/agent", round)
				return func() bool { return len(f.holders()) == round }
			})
			h := f.holders()
			own := f.volumesOf(h)
			f.must(equal("volumes", f.volumesOf(f.replaceAll(h)), own))
		})
		t.Run("rebinding, and "+name, func(t *testing.T) {
			f := withDisks(newFleet(t), false)
			f.create(cluster.Node("a", 20))
			f.run(ownData+`agents: [name: left, name: right]`, noElection)
			f.deploy(2, f.disk)
			own := f.volumesOf(f.awaitHolders(2))
			f.covet(own)
			// A volume that is too small for its claim takes one more write.
			edit(f.fleet, volumeNamed(own["left"]), func(v *corev1.PersistentVolume) { v.Spec.Capacity[corev1.ResourceStorage] = resource.MustParse("1Mi") })
			f.everyGap(rebindingWrites, podSurvives, func(int) func() bool {
				old := f.holders()["left"]
				f.delete(old)
				return func() bool { next := f.holders()["left"]; return next != nil && next.UID != old.UID }
			})
			f.must(errors.Join(equal("volumes", f.volumesOf(f.holders()), own), equal("all volumes", len(f.volumes()), 2)))
		})
	}
	t.Run("adoption under running holders", func(t *testing.T) {
		f := withDisks(newFleet(t), false)
		f.create(cluster.Node("a", 20))
		s := f.run(`agents: [name: left, name: right]`, noElection)
		f.deploy(2, f.disk)
		before := f.awaitHolders(2)
		own := f.volumesOf(before)
		s.kill()
		f.write(cluster.Config(f.pool(ownData + `agents: [name: left, name: right]`)))
		// Each scheduler gets one write further, with either holder.
		var writes []string
		for range 6 {
			hooked := make(chan struct{})
			s = f.start(func(c *proxy.Call) { <-hooked; c.Forward() }, noElection)
			writes = append(writes, s.killAfter(anyWrite, func() { close(hooked) })...)
		}
		ofOneHolder := []string{"update persistentvolumes", "update leases", "patch persistentvolumeclaims"}
		f.must(errors.Join(equal("the first write", writes[0], ofOneHolder[0]),
			equal("writes", slices.Sorted(slices.Values(writes)), slices.Sorted(slices.Values(slices.Repeat(ofOneHolder, 2))))))
		f.lead(noElection)
		f.wantReplaced(before)
		f.must(equal("volumes", f.volumesOf(f.replaceAll(before)), own))
	})
}
