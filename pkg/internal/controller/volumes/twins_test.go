package volumes

import (
	"errors"
	"slices"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// onSite runs a script once, on a site where pool prod has a new agent. An edit gives the pools in which the agent is declared, or is not.
func onSite(t *testing.T, script func(s *site, edit func(pools ...string))) {
	rapid.MakeFuzz(func(rt *rapid.T) {
		s := newSite(rt, rostertest.Of(t, withAgent("prod", "east")))
		script(s, func(pools ...string) {
			s.restart(rostertest.Of(t, pools...))
			for _, remark := range s.finder.Remarks(namespace) {
				s.must(s.client.UpdateVolume(rt.Context(), remark.Volume))
			}
		})
	})(t, nil)
}

func withAgent(pool, app string) string {
	return rostertest.Pool(pool, app, "agents: [name: db], volumes: [data]")
}

func withoutAgent(pool, app string) string { return rostertest.Pool(pool, app, "agents: []") }

// start gives a pod the agent of a pool, and returns the volume that it starts on.
func (s *site) start(pod *corev1.Pod, poolName string) (volume string, err error) {
	pool := s.ledger.Roster().Pool(roster.PoolKey{Namespace: namespace, Name: poolName})
	uses, why := s.finder.MountsOf(pool, pod).For(s.agent)
	if why != "" {
		s.t.Fatalf("%v: %s", errNeedlessWait, why)
	}
	return s.bind(pod, pool, uses)
}

// runOnce starts and stops the agent of a pool, and returns the volume that it had.
func (s *site) runOnce(pool, app string) string {
	pod := s.createPod(app)
	volume, err := s.start(pod, pool)
	s.must(err)
	s.deletePod(pod.Name)
	return volume
}

// rival returns another scheduler of the cluster, which knows what is stored now and learns nothing by watching.
// The reaction comes before each of its updates of that resource.
func (s *site) rival(resource string, reaction clienttesting.ReactionFunc) *site {
	api := fake.NewSimpleClientset()
	api.ReactionChain = s.api.ReactionChain
	api.PrependReactor("update", resource, reaction)
	rival := *s
	rival.restart(s.ledger.Roster())
	rival.client = claim.NewClient(api, rival.ledger, s.clock)
	return &rival
}

// race lets two schedulers give the new agent to different pods. It returns the volume that the agent has run on, and the loser's.
func (s *site) race() (own, twin string) {
	s.api.PrependReactor("update", "leases", func(action clienttesting.Action) (bool, runtime.Object, error) {
		sent := action.(clienttesting.UpdateAction).GetObject().(*coordinationv1.Lease)
		stored, err := s.api.Tracker().Get(action.GetResource(), sent.Namespace, sent.Name)
		if err == nil && stored.(*coordinationv1.Lease).ResourceVersion != sent.ResourceVersion {
			err = apierrors.NewConflict(action.GetResource().GroupResource(), sent.Name, errors.New("it has changed"))
		}
		return err != nil, nil, err
	})
	loser := s.createPod("east")
	winner := s.createPod("east")
	slow := s.rival("persistentvolumes", func(clienttesting.Action) (bool, runtime.Object, error) {
		if own == "" {
			var err error
			own, err = s.start(winner, "prod")
			s.must(err)
		}
		return false, nil, nil
	})
	if _, err := slow.start(loser, "prod"); err == nil || len(s.OwnedIn(namespace)) != 2 {
		s.t.Fatalf("the race has left %d marked volumes, and the loser's error is %v", len(s.OwnedIn(namespace)), err)
	}
	s.deletePod(loser.Name)
	s.deletePod(winner.Name)
	return own, "disk-of-" + loser.Name
}

func TestTheVolumeOfALostRaceNeverStandsForTheAgents(t *testing.T) {
	for name, edits := range map[string]func(s *site, edit func(...string)) (pool string){
		"removed and restored": func(_ *site, edit func(...string)) string {
			edit(withoutAgent("prod", "east"))
			edit(withAgent("prod", "east"))
			return "prod"
		},
		"moved away, and back to its renamed pool": func(s *site, edit func(...string)) string {
			edit(withoutAgent("prod", "east"), withAgent("trial", "west"))
			s.runOnce("trial", "west")
			edit(withoutAgent("next", "east"), withAgent("trial", "west"))
			edit(withAgent("next", "east"), withoutAgent("trial", "west"))
			return "next"
		},
		"the Leases lost": func(s *site, edit func(...string)) string {
			s.deleteLeases()
			edit(withAgent("prod", "east"))
			return "prod"
		},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s *site, edit func(...string)) {
				own, twin := s.race()
				if got := s.runOnce(edits(s, edit), "east"); got != own {
					s.t.Fatalf("%v: it has %s, and starts on %s", errEmptyDisk, own, got)
				}
				if unused := s.finder.Unused(namespace); len(unused) != 1 || unused[0].Name != twin {
					s.t.Fatalf("want only %s to be unused, got %v", twin, unused)
				}
			})
		})
	}
}

func TestAnAgentDoesNotStartEmptyIfItHasRunUnderAnotherLeaseMeanwhile(t *testing.T) {
	for name, c := range map[string]struct {
		slowPool, fastPool string
		losesLeases        bool
	}{
		"the slow scheduler has seen the pool renamed": {slowPool: "next", fastPool: "prod"},
		"the fast scheduler has seen the pool renamed": {slowPool: "prod", fastPool: "next"},
		"the Lease has been deleted":                   {slowPool: "prod", fastPool: "prod", losesLeases: true},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s *site, edit func(...string)) {
				pod := s.createPod("east")
				slow := s.rival("leases", func(clienttesting.Action) (bool, runtime.Object, error) { return false, nil, nil })
				slow.ledger.SetRoster(rostertest.Of(t, withAgent(c.slowPool, "east")))
				s.ledger.SetRoster(rostertest.Of(t, withAgent(c.fastPool, "east")))
				var own string
				slow.whileProvisioning = func() {
					own = s.runOnce(c.fastPool, "east")
					if c.losesLeases {
						s.deleteLeases()
					}
				}
				if got, err := slow.start(pod, c.slowPool); !errors.Is(err, claim.ErrVolumesChanged) {
					s.t.Fatalf("%v: it has %s, and starts on %q with the error %v", errEmptyDisk, own, got, err)
				}
				s.deletePod(pod.Name)
				edit(withoutAgent("next", "east"))
				edit(withAgent("next", "east"))
				if got := s.runOnce("next", "east"); got != own {
					s.t.Fatalf("%v: it has %s, and starts on %s", errEmptyDisk, own, got)
				}
			})
		})
	}
}

func TestAnAgentDoesNotStartEmptyIfItsClaimIsRestoredMeanwhile(t *testing.T) {
	onSite(t, func(s *site, _ func(...string)) {
		owner := volumes.Owner{Agent: keyOf(&pool{name: "prod"}), Volume: volumeName}
		restored := &corev1.PersistentVolumeClaim{
			ObjectMeta: metav1.ObjectMeta{Name: "restored", UID: "restored", Annotations: map[string]string{volumes.OwnerKey: owner.String()}},
			Spec:       corev1.PersistentVolumeClaimSpec{DataSource: &corev1.TypedLocalObjectReference{Kind: "VolumeSnapshot", Name: "backup"}},
		}
		s.whileProvisioning = func() {
			_, err := s.api.CoreV1().PersistentVolumeClaims(namespace).Create(s.t.Context(), restored, metav1.CreateOptions{})
			s.must(err)
		}
		if got, err := s.start(s.createPod("east"), "prod"); !errors.Is(err, claim.ErrVolumesChanged) {
			s.t.Fatalf("%v: it starts on %q with the error %v", errEmptyDisk, got, err)
		}
	})
}

func TestAnAdoptionGoesOnAfterItsLeaseHasChanged(t *testing.T) {
	onSite(t, func(s *site, _ func(...string)) {
		pod := s.createPod("east")
		hasConflicted := false
		scheduler := s.rival("leases", func(action clienttesting.Action) (bool, runtime.Object, error) {
			if hasConflicted {
				return false, nil, nil
			}
			hasConflicted = true
			return true, nil, apierrors.NewConflict(action.GetResource().GroupResource(), "", errors.New("it has changed"))
		})
		if got, err := scheduler.start(pod, "prod"); !hasConflicted || got != "disk-of-"+pod.Name {
			s.t.Fatalf("it starts on %q with the error %v; there was a conflict: %t", got, err, hasConflicted)
		}
	})
}

// interrupt leaves a pod whose new volume is marked, and which no Lease records.
func (s *site) interrupt() *corev1.Pod {
	pod := s.createPod("east")
	dying := s.rival("leases", func(clienttesting.Action) (bool, runtime.Object, error) {
		return slices.ContainsFunc(s.OwnedIn(namespace), volumes.IsUnconfirmed), nil, errors.New("killed")
	})
	if _, err := dying.start(pod, "prod"); err == nil {
		s.t.Fatal("the adoption was not interrupted")
	}
	return pod
}

func TestAVolumeFromAnInterruptedAdoptionFollowsTheAgentOnceItHasRunOnIt(t *testing.T) {
	for name, run := range map[string]func(s *site, pod *corev1.Pod, edit func(...string)){
		"with the next pod": func(s *site, pod *corev1.Pod, edit func(...string)) {
			s.deletePod(pod.Name)
			edit(withAgent("prod", "east"))
			s.runOnce("prod", "east")
		},
		"with a pod that something else has bound": func(s *site, pod *corev1.Pod, edit func(...string)) {
			s.pods[pod.Name].Spec.NodeName = "node"
			edit(withAgent("prod", "east"))
			s.deletePod(pod.Name)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s *site, edit func(...string)) {
				pod := s.interrupt()
				run(s, pod, edit)
				s.deleteLeases()
				edit(withAgent("trial", "west"))
				if got := s.runOnce("trial", "west"); got != "disk-of-"+pod.Name {
					s.t.Fatalf("%v: it starts on %s", errEmptyDisk, got)
				}
			})
		})
	}
}

func TestAResetAgentStartsOnTheVolumeOfAnInterruptedAdoption(t *testing.T) {
	for name, retries := range map[string]int{"once": 0, "twice": 1} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s *site, edit func(...string)) {
				s.annotate(s.runOnce("prod", "east"), volumes.NamespaceKey, "past")
				agent := keyOf(&pool{name: "prod"})
				unusable, _ := s.finder.Unusable(agent, nil) // no volume here is tied to a node
				s.must(s.client.ResetVolumes(s.t.Context(), agent, unusable, nil))
				pod := s.interrupt()
				s.deletePod(pod.Name)
				edit(withAgent("prod", "east"))
				for range retries {
					s.dieAfterClaiming(s.createPod("east"), "prod")
					edit(withAgent("prod", "east"))
				}
				if got := s.runOnce("prod", "east"); got != "disk-of-"+pod.Name {
					s.t.Fatalf("it starts on %s", got)
				}
			})
		})
	}
}

// dieAfterClaiming lets another scheduler write the Leases for a pod, and nothing to a volume. The pod is then deleted.
func (s *site) dieAfterClaiming(pod *corev1.Pod, poolName string) {
	dying := s.rival("persistentvolumes", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, errors.New("killed")
	})
	if _, err := dying.start(pod, poolName); err == nil {
		s.t.Fatal("the attempt was not interrupted")
	}
	s.deletePod(pod.Name)
}
