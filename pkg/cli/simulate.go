package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
)

// sample is how many of an agent's nodes are compared, as the scheduler also scores only some.
const sample = 100

// simulation plays the scheduler and the workload controllers on a fleet, until nothing more happens.
type simulation struct {
	*fleet
	now time.Time
	// findings has the last word on each holder that has drifted.
	findings map[roster.AgentKey]lifecycle.Finding
	scaled   map[roster.PoolKey]scaleChange
	// assumed is the pools whose pods had to be made up.
	assumed map[roster.PoolKey]bool
	// made is the pods that the simulation has placed.
	made map[types.UID]bool
}

func newSimulation(f *fleet, now time.Time) *simulation {
	return &simulation{
		fleet: f, now: now, findings: map[roster.AgentKey]lifecycle.Finding{}, scaled: map[roster.PoolKey]scaleChange{},
		assumed: map[roster.PoolKey]bool{}, made: map[types.UID]bool{},
	}
}

func (s *simulation) run() {
	for _, pod := range s.pods {
		if pod.DeletionTimestamp != nil && (s.Node(pod.Spec.NodeName) == nil || !unreachable(s.Node(pod.Spec.NodeName))) {
			s.removePod(pod)
		}
	}
	for _, pool := range s.Roster().Pools {
		s.assumed[pool.PoolKey] = len(s.podsOf(pool)) == 0 && len(s.familiesOf(pool)) == 0
		s.scale(pool)
	}
	// A holder that moves can make way for another. Each agent is evicted and placed at most once, so this ends.
	for changed := true; changed; {
		changed = false
		for _, pool := range s.Roster().Pools {
			changed = s.evictDrifted(pool) || changed
		}
		for _, pool := range s.Roster().Pools {
			changed = s.placeFree(pool) || changed
		}
	}
}

func (s *simulation) scale(pool *roster.Pool) {
	family := s.Named(pool.Namespace, pool.Deployment)
	if family != nil && pool.Selects(templatePod(family)) && family.Replicas() != len(pool.Agents) {
		s.scaled[pool.PoolKey] = scaleChange{pool.Namespace, pool.Deployment, family.Replicas(), len(pool.Agents)}
		family.Deployment.Spec.Replicas = new(int32(len(pool.Agents)))
	}
}

func (s *simulation) evictDrifted(pool *roster.Pool) (evicted bool) {
	decision := s.decide(pool, s.now)
	for _, finding := range decision.Findings {
		if !s.made[finding.Pod.UID] {
			s.findings[finding.Agent] = finding
		}
	}
	for _, finding := range decision.Evict {
		// A handover belongs to a rollout, and happens whatever the roster says.
		if finding.Cause == audit.CauseHandover || s.made[finding.Pod.UID] {
			continue
		}
		s.removePod(finding.Pod)
		evicted = true
		replacement := unbound(finding.Pod)
		replacement.UID += "-next"
		s.addPod(replacement)
	}
	return evicted
}

// unbound returns a pod like that one, as it was when it was created.
func unbound(pod *corev1.Pod) *corev1.Pod {
	fresh := &corev1.Pod{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec}
	fresh.Spec.NodeName, fresh.Annotations, fresh.Labels = "", nil, maps.Clone(pod.Labels)
	maps.DeleteFunc(fresh.Labels, func(key, _ string) bool { return assignment.IsKey(key) })
	return fresh
}

// supply returns the pods that could take one of a pool's agents.
func (s *simulation) supply(pool *roster.Pool) (pods []*corev1.Pod) {
	waiting := s.waiting(pool)
	if s.assumed[pool.PoolKey] {
		return slices.Repeat([]*corev1.Pod{barePod(pool)}, s.Free(pool.PoolKey))
	}
	for _, family := range s.familiesOf(pool) {
		pod := templatePod(family)
		if pod.Spec.SchedulerName != s.Roster().SchedulerName {
			continue
		}
		set := s.setOf(family)
		pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(set, appsv1.SchemeGroupVersion.WithKind("ReplicaSet"))}
		// A real pod also shows what admission adds.
		for _, sibling := range s.podsOf(pool) {
			if ledger.OwnerOf(sibling) == set.UID {
				pod = unbound(sibling)
				break
			}
		}
		pods = append(pods, slices.Repeat([]*corev1.Pod{pod}, max(0, min(family.Replicas()-s.held(family), s.Free(pool.PoolKey))))...)
	}
	return append(pods, slices.DeleteFunc(waiting, func(pod *corev1.Pod) bool {
		family, _ := s.OfPod(pod)
		return family != nil
	})...)
}

// setOf returns a Deployment's newest ReplicaSet, and makes one up if it has none.
func (s *simulation) setOf(family *owners.Family) *appsv1.ReplicaSet {
	if family.Newest() == nil {
		set := &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Name: family.Deployment.Name, UID: family.Deployment.UID + "-set"}}
		family.Sets, s.bySet[set.UID] = []*appsv1.ReplicaSet{set}, family
	}
	return family.Newest()
}

func (s *simulation) placeFree(pool *roster.Pool) (placed bool) {
	if s.Free(pool.PoolKey) == 0 {
		return false
	}
	infos := map[string]*framework.NodeInfo{}
	nodes := s.NodeInfos()
	for _, info := range nodes {
		infos[info.Node().Name] = info.(*framework.NodeInfo)
	}
	plan := lifecycle.NewWhatIf(pool, s.View(), nodes)
	for _, pod := range s.supply(pool) {
		plan.For(room.ShapeOf(pod))
		agent := plan.Choose()
		if agent == nil {
			continue
		}
		last := s.LastClaim(pool.Agent(agent.Name))
		info := infos[chooseNode(plan, agent, last, infos)]
		var lastDevices []string
		if last != nil && last.Node == info.Node().Name {
			lastDevices = last.Devices.Labels()
		}
		devices, _ := plan.Take(agent, info.Node().Name, lastDevices) // a kept node has the hardware
		plan.Undo()
		plan.SetFree(agent.Name, false)
		for _, label := range devices.Labels() {
			plan.SetHeld(roster.DeviceKey{Node: info.Node().Name, Label: label}, true)
		}
		info.AddPod(s.bind(pod, pool, agent, info, devices))
		plan.Refresh(info)
		placed = true
	}
	return placed
}

// chooseNode stands in for scoring: the agent's last node, else one that it prefers, that others do not need, and that is least busy.
func chooseNode(plan *lifecycle.WhatIf, agent *roster.Agent, last *ledger.Claim, infos map[string]*framework.NodeInfo) (best string) {
	if last != nil && plan.Keeps(last.Node) {
		return last.Node
	}
	var bestScore []int64
	seen := 0
	for node := range plan.KeptNodes(agent) {
		score := []int64{agent.Needs.Preference(infos[node].Node()), 0, -int64(len(infos[node].GetPods()))}
		if plan.Scarce(agent, node) {
			score[1] = -1
		}
		if best == "" || slices.Compare(score, bestScore) > 0 {
			best, bestScore = node, score
		}
		seen++
		if seen == sample {
			break
		}
	}
	return best
}

// bind makes a Ready holder, with the Lease that the scheduler would write.
func (s *simulation) bind(waiting *corev1.Pod, pool *roster.Pool, agent *roster.Agent, node fwk.NodeInfo, devices roster.Grant) *corev1.Pod {
	if family, _ := s.OfPod(waiting); family == nil && waiting.UID != "" {
		s.removePod(waiting)
	}
	pod := unbound(waiting)
	pod.UID, pod.Spec.NodeName = types.UID(fmt.Sprint("planned-", len(s.made))), node.Node().Name
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	s.made[pod.UID] = true

	claim := &ledger.Claim{
		Pod: ledger.RefTo(pod), Pool: pool.Name, Agent: agent.Name, Node: pod.Spec.NodeName,
		Devices: devices, Needs: agent.Needs.Hash, Revision: agent.Revision(), Owner: ledger.OwnerOf(pod),
	}
	const afterAnyRealVersion = 1 << 62
	s.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: strconv.FormatInt(afterAnyRealVersion+int64(len(s.made)), 10), Claim: claim})
	s.addPod(pod)
	return pod
}
