package simulation

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// session makes requests of one server, and keeps the objects as they were first returned.
type session struct {
	ctx    context.Context
	api    kubernetes.Interface
	name   string
	pod    *corev1.Pod
	lease  *coordinationv1.Lease
	answer []string
}

func (s *session) pods() coreclient.PodInterface { return s.api.CoreV1().Pods(namespace) }

func (s *session) leases() coordinationclient.LeaseInterface {
	return s.api.CoordinationV1().Leases(namespace)
}

func (s *session) createPod() (err error) {
	pod, err := s.pods().Create(s.ctx, cluster.Pod(namespace, s.name, "agent"), metav1.CreateOptions{})
	s.pod = cmp.Or(s.pod, pod)
	return err
}

func (s *session) createLease() error {
	lease, err := s.leases().Create(s.ctx, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: s.name}}, metav1.CreateOptions{})
	s.lease = cmp.Or(s.lease, lease)
	return err
}

type request func(*session) error

// pins says which preconditions a request takes from the first version of its object.
type pins int

const (
	pinUID pins = 1 << iota
	pinVersion
	pinBoth = pinUID | pinVersion
)

func (p pins) of(first metav1.ObjectMeta) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: first.Name}
	if p&pinUID != 0 {
		meta.UID = first.UID
	}
	if p&pinVersion != 0 {
		meta.ResourceVersion = first.ResourceVersion
	}
	return meta
}

func patch(p pins, value *string) request {
	return func(s *session) error {
		meta := p.of(s.pod.ObjectMeta)
		data, _ := json.Marshal(map[string]struct {
			UID             types.UID          `json:"uid,omitempty"`
			ResourceVersion string             `json:"resourceVersion,omitempty"`
			Annotations     map[string]*string `json:"annotations"`
		}{"metadata": {meta.UID, meta.ResourceVersion, map[string]*string{"note": value}}})
		_, err := s.pods().Patch(s.ctx, s.name, types.StrategicMergePatchType, data, metav1.PatchOptions{})
		return err
	}
}

func bind(p pins) request {
	return func(s *session) error {
		meta := p.of(s.pod.ObjectMeta)
		meta.Annotations = map[string]string{"epoch": "7"}
		return s.pods().Bind(s.ctx, &corev1.Binding{ObjectMeta: meta, Target: corev1.ObjectReference{Kind: "Node", Name: "n1"}}, metav1.CreateOptions{})
	}
}

func deletePod(grace int64) request {
	return func(s *session) error {
		return s.pods().Delete(s.ctx, s.name, metav1.DeleteOptions{GracePeriodSeconds: &grace})
	}
}

func evict(dryRun ...string) request {
	return func(s *session) error { return claim.Evict(s.ctx, s.api, ledger.RefTo(s.pod), dryRun...) }
}

func update(p pins, annotations map[string]string) request {
	return func(s *session) error {
		lease := &coordinationv1.Lease{ObjectMeta: p.of(s.lease.ObjectMeta)}
		lease.Annotations = annotations
		_, err := s.leases().Update(s.ctx, lease, metav1.UpdateOptions{})
		return err
	}
}

func deleteLease(s *session) error {
	return s.leases().Delete(s.ctx, s.name, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &s.lease.UID, ResourceVersion: &s.lease.ResourceVersion}})
}

func tryLease(s *session) error {
	_, err := s.leases().Create(s.ctx, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: s.name}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err
}

// run notes after each request its outcome, and what a client can then read.
func (s *session) run(requests []request) []string {
	for _, send := range requests {
		line := "ok"
		if err := send(s); err != nil {
			line = string(apierrors.ReasonForError(err))
		}
		if pod, err := s.pods().Get(s.ctx, s.name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			line += fmt.Sprintf(", pod %s on %q, terminating %v", compare(pod, s.pod), pod.Spec.NodeName, pod.DeletionTimestamp != nil)
		}
		if lease, err := s.leases().Get(s.ctx, s.name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			line += ", Lease " + compare(lease, s.lease)
		}
		s.answer = append(s.answer, line)
	}
	return s.answer
}

func compare(now, first metav1.Object) string {
	return fmt.Sprintf("with %v, same UID %v, newer %v", now.GetAnnotations(), now.GetUID() == first.GetUID(), kube.IsNewerVersion(now.GetResourceVersion(), first.GetResourceVersion()))
}

func TestTheServerAnswersAsTheRealOneDoes(t *testing.T) {
	c, err := cluster.Start(cluster.Options{NoKubelets: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { rostertest.Same(t, "stopping the cluster", c.Stop(), nil) })
	rostertest.Same(t, "creating the namespace", c.CreateNamespace(t.Context(), namespace), nil)
	rostertest.Same(t, "creating the node", c.Create(t.Context(), cluster.Node("n1", 100)), nil)
	simulated := &apiClient{server: newServer(time.Now), network: directly}
	pod, lease := (*session).createPod, (*session).createLease
	a, b := map[string]string{"claim": "a"}, map[string]string{"claim": "b"}
	for name, requests := range map[string][]request{
		"create a pod twice":             {pod, pod},
		"patch at the version":           {pod, patch(pinBoth, new("a")), patch(pinBoth, new("b"))},
		"patch that changes nothing":     {pod, patch(pinBoth, nil), bind(pinBoth)},
		"patch that removes a key":       {pod, patch(0, new("a")), patch(pinUID, nil)},
		"patch a pod that has gone":      {pod, deletePod(30), patch(pinBoth, new("a"))},
		"patch another pod of that name": {pod, deletePod(0), pod, patch(pinBoth, new("a")), patch(pinUID, new("a"))},
		"patch a bound pod":              {pod, bind(pinBoth), patch(pinBoth, new("a")), patch(pinUID, new("a"))},
		"bind twice":                     {pod, bind(pinBoth), bind(pinBoth), bind(pinUID)},
		"bind at an old version":         {pod, patch(0, new("a")), bind(pinBoth), bind(pinUID)},
		"bind a pod that has gone":       {pod, deletePod(0), bind(pinBoth)},
		"bind another pod of that name":  {pod, deletePod(0), pod, bind(pinBoth), bind(pinUID)},
		"delete a bound pod":             {pod, bind(0), deletePod(30), deletePod(30), deletePod(0), deletePod(0)},
		"evict":                          {pod, bind(0), evict(metav1.DryRunAll), evict(), evict(), deletePod(0), evict()},
		"evict another pod of that name": {pod, deletePod(0), pod, bind(0), evict()},
		"create a lease twice":           {tryLease, lease, lease, tryLease},
		"update at the version":          {lease, update(pinBoth, a), update(pinBoth, b)},
		"update that changes nothing":    {lease, update(pinBoth, nil), update(pinBoth, a)},
		"update with no version":         {lease, update(pinUID, a)},
		"update a lease that has gone":   {lease, deleteLease, update(pinBoth, a), update(pinVersion, a)},
		"update another of that name":    {lease, deleteLease, lease, update(pinBoth, a), update(pinVersion, a)},
		"delete at an old version":       {lease, update(pinBoth, a), deleteLease},
		"delete a lease twice":           {lease, deleteLease, deleteLease, lease, deleteLease},
	} {
		t.Run(name, func(t *testing.T) {
			on := func(api kubernetes.Interface) []string {
				return (&session{ctx: t.Context(), api: api, name: strings.ReplaceAll(name, " ", "-")}).run(requests)
			}
			rostertest.SameLines(t, on(simulated), on(c.Client)...)
		})
	}
}
