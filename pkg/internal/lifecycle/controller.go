package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// maxConfirms keeps an edit of every agent's needs from holding up a pass.
const maxConfirms = 100

// Controller carries out what Decide says. It runs on the leader.
type Controller struct {
	api      kubernetes.Interface
	ledger   *ledger.Ledger
	claims   *claim.Client
	clock    clock.PassiveClock
	caches   caches
	follower *ledger.Follower

	guard   *guard
	evictor *evictor
	reports *audit.Standing
	pools   map[roster.PoolKey]*poolState
	drifted map[roster.PoolKey]map[string]int

	mu sync.Mutex
	// handovers has, for each pool, the pods that are evicted for a newer revision.
	handovers map[roster.PoolKey]map[types.UID]bool
}

type poolState struct {
	record note
	memory Memory
}

// NewController adds its handlers to the factory's informers.
func NewController(api kubernetes.Interface, factory informers.SharedInformerFactory, l *ledger.Ledger, claims *claim.Client,
	families *watch.Owners, recorder *audit.Recorder, clock clock.PassiveClock,
) (*Controller, error) {
	c := &Controller{
		api: api, ledger: l, claims: claims, clock: clock, follower: l.Follow(),
		caches:  caches{Owners: families, nodes: factory.Core().V1().Nodes().Lister(), pods: factory.Core().V1().Pods().Lister()},
		guard:   newGuard(api.CoordinationV1().Leases(l.Roster().LeaseNamespace)),
		evictor: &evictor{api: api, audit: recorder, done: map[types.UID]bool{}, failures: map[types.UID]*failure{}},
		reports: recorder.Standing(), pools: map[roster.PoolKey]*poolState{}, handovers: map[roster.PoolKey]map[types.UID]bool{},
	}
	_, err := factory.Core().V1().Nodes().Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(any) { c.follower.Poke() },
		UpdateFunc: func(old, changed any) {
			a, b := old.(*corev1.Node), changed.(*corev1.Node)
			if !maps.Equal(a.Labels, b.Labels) || !equality.Semantic.DeepEqual(a.Spec, b.Spec) || !equality.Semantic.DeepEqual(a.Status.Allocatable, b.Status.Allocatable) {
				c.follower.Poke()
			}
		},
	})
	return c, errors.Join(err, families.OnEvent(watch.OnChange(c.follower.Poke)))
}

// Recover reads which agents the last leader was handing over. The first scheduling cycle must wait for it.
func (c *Controller) Recover(ctx context.Context) error {
	for _, pool := range c.ledger.Roster().Pools {
		if _, err := c.state(ctx, pool.PoolKey); err != nil {
			return err
		}
	}
	return nil
}

// HandedOver reports whether a pod was evicted so that a newer revision gets its agent.
func (c *Controller) HandedOver(pod types.UID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, pods := range c.handovers {
		if pods[pod] {
			return true
		}
	}
	return false
}

func (c *Controller) publishHandovers(pool roster.PoolKey, record Record) {
	pods := map[types.UID]bool{}
	for _, outage := range record.Outages {
		pods[outage.Pod] = outage.Handover != nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.handovers[pool] = pods
}

func (c *Controller) state(ctx context.Context, pool roster.PoolKey) (*poolState, error) {
	s := c.pools[pool]
	if s == nil {
		s = &poolState{record: note{leases: c.guard.leases, name: RecordLease(pool), kind: "pool", key: recordKey}}
		c.pools[pool] = s
	}
	if !s.record.read {
		if err := s.record.load(ctx); err != nil {
			return nil, err
		}
		c.publishHandovers(pool, DecodeRecord(s.record.lease))
	}
	return s, nil
}

// Run makes passes until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.follower.Run(ctx, "lifecycle", c.pass) }

func (c *Controller) pass(ctx context.Context, view *ledger.View) (again time.Duration, err error) {
	state := State{Now: c.clock.Now(), View: view, Cluster: c.caches.snapshot(), Evicted: c.evictor.done}
	if c.guard.trusted != view.Roster.Hash {
		if again, err = c.guard.check(ctx, view.Roster.Hash, state.Now); err != nil {
			return 0, err
		}
		state.RosterMayBeStale = again > 0
	}
	c.evictor.catchUp(view)

	var reports []audit.Entry
	drifted := map[roster.PoolKey]map[string]int{}
	for _, state.Pool = range view.Roster.Pools {
		s, loadErr := c.state(ctx, state.Pool.PoolKey)
		if loadErr != nil {
			return again, loadErr
		}
		state.Record, state.Memory = DecodeRecord(s.record.lease), s.memory
		decision := Decide(state)
		s.memory, reports = decision.Memory, append(reports, decision.Reports...)
		drifted[state.Pool.PoolKey] = map[string]int{}
		for _, f := range decision.Findings {
			drifted[state.Pool.PoolKey][f.Cause]++
		}
		retry, actErr := c.act(ctx, state, s, decision)
		again, err = sooner(again, sooner(retry, decision.Again)), errors.Join(err, actErr)
	}
	c.reports.Update(reports)
	audit.SetDrifted(c.drifted, drifted)
	c.drifted = drifted
	return again, err
}

// sooner takes 0 for never.
func sooner(a, b time.Duration) time.Duration {
	if a == 0 || (b != 0 && b < a) {
		return b
	}
	return a
}

func (c *Controller) act(ctx context.Context, state State, s *poolState, decision Decision) (again time.Duration, err error) {
	// This scheduler may have been paused while another led with a later roster.
	if !state.RosterMayBeStale && (len(decision.Evict) > 0 || decision.Scale != nil || decision.Retire != nil) {
		if left, err := c.guard.check(ctx, state.View.Roster.Hash, state.Now); err != nil {
			return 0, err
		} else if left > 0 {
			return time.Millisecond, nil
		}
	}
	for _, f := range decision.Evict {
		if superseded, err := c.claims.Superseded(ctx, f.Holder); err != nil {
			return 0, err
		} else if superseded {
			return time.Millisecond, nil
		}
	}
	if err := s.record.saveRecord(ctx, decision.Record); err != nil {
		return 0, err
	}
	c.publishHandovers(state.Pool.PoolKey, decision.Record)
	for _, f := range decision.Evict {
		if c.ledger.Roster() != state.View.Roster {
			return time.Millisecond, nil // an edit has been taken back, perhaps
		}
		again = sooner(again, c.evictor.evict(ctx, f, c.clock.Now()))
	}
	if d := decision.Scale; d != nil {
		err = scale(ctx, c.api.AppsV1().Deployments(d.Namespace).UpdateScale, d, *d.Spec.Replicas)
	}
	if set := decision.Retire; set != nil {
		err = errors.Join(err, scale(ctx, c.api.AppsV1().ReplicaSets(set.Namespace).UpdateScale, set, 0))
	}
	for _, h := range decision.Confirm[:min(len(decision.Confirm), maxConfirms)] {
		var held *claim.HeldError // the keeper reports that
		if confirmErr := c.claims.Record(ctx, h, state.Pool.Find(h.Agent.Name).Needs.Hash); confirmErr != nil && !errors.As(confirmErr, &held) {
			return again, errors.Join(err, confirmErr)
		}
	}
	return again, err
}

type updateScale func(context.Context, string, *autoscalingv1.Scale, metav1.UpdateOptions) (*autoscalingv1.Scale, error)

// scale sets replicas if the object is still the version that was decided on. If
// it is not, its informer brings another pass.
func scale(ctx context.Context, update updateScale, object metav1.Object, replicas int32) error {
	_, err := update(ctx, object.GetName(), &autoscalingv1.Scale{
		ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(), ResourceVersion: object.GetResourceVersion()},
		Spec:       autoscalingv1.ScaleSpec{Replicas: replicas},
	}, metav1.UpdateOptions{})
	if err == nil {
		klog.FromContext(ctx).Info("Scaled to follow the roster", "object", klog.KObj(object), "replicas", replicas)
	} else if !apierrors.IsConflict(err) {
		return fmt.Errorf("scaling %s: %w", object.GetName(), err)
	}
	return nil
}

// caches is a Cluster that answers from informers.
type caches struct {
	*watch.Owners
	nodes corelisters.NodeLister
	pods  corelisters.PodLister
	infos func() []fwk.NodeInfo
}

// snapshot returns a Cluster for one pass, which builds its NodeInfos at most once.
func (c caches) snapshot() Cluster {
	c.infos = sync.OnceValue(func() []fwk.NodeInfo {
		nodes, _ := c.nodes.List(labels.Everything()) // a lister cannot fail
		pods, _ := c.pods.List(labels.Everything())
		return room.NodeInfos(nodes, pods)
	})
	return c
}

func (c caches) NodeInfos() []fwk.NodeInfo { return c.infos() }

func (c caches) Node(name string) *corev1.Node {
	node, _ := c.nodes.Get(name)
	return node
}

func (c caches) OfPod(pod *corev1.Pod) (*owners.Family, bool) { return owners.OfPod(c, pod) }
