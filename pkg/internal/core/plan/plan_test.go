package plan

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func describe(result Result) string {
	var parts []string
	for _, step := range result.Items {
		parts = append(parts, strings.TrimSpace(fmt.Sprint(step.Action, " ", step.Agent, " ", step.Node)))
	}
	for _, change := range result.Replicas {
		parts = append(parts, fmt.Sprintf("replicas %d to %d", change.From, change.To))
	}
	return strings.Join(parts, ", ")
}

func TestWhatAnEditWouldDo(t *testing.T) {
	const (
		a       = "{name: a, nodeSelector: {rack: 1}}"
		b       = "{name: b, nodeSelector: {rack: 2}}"
		movedB  = "{name: b, nodeSelector: {rack: 3}}"
		c       = "{name: c, nodeSelector: {rack: 3}}"
		nowhere = "{name: c, nodeSelector: {rack: 4}}"
	)
	pool := func(fields string, agents ...string) *roster.Roster {
		return rostertest.Field(fields + "\ndeployment: agent\nagents: [" + strings.Join(agents, ", ") + "]")
	}
	for name, tt := range map[string]struct {
		edited *roster.Roster
		want   string
	}{
		"nothing":                    {pool("", a, b), "Keep a n1, Keep b n2"},
		"an agent is added":          {pool("", a, b, c), "Keep a n1, Keep b n2, Place c n3, replicas 2 to 3"},
		"it has no place":            {pool("", a, b, nowhere), "Keep a n1, Keep b n2, Wait c, replicas 2 to 3"},
		"and so no replica":          {pool("replicaPolicy: Placeable", a, b, nowhere), "Keep a n1, Keep b n2, Wait c"},
		"an agent is removed":        {pool("", a), "Keep a n1, Evict b, replicas 2 to 1"},
		"one needs other hardware":   {pool("", a, movedB), "Keep a n1, Replace b n3"},
		"and the pool is OnDelete":   {pool("update: {strategy: OnDelete}", a, movedB), "Keep a n1, Report b n2"},
		"the pool leaves the roster": {rostertest.Of(t, rostertest.Pool("yard", "other", "agents: []")), "Orphan a n1, Orphan b n2"},
	} {
		t.Run(name, func(t *testing.T) {
			deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "agent", UID: "agent"}}
			deployment.Spec.Replicas = new(int32(0))
			deployment.Spec.Template.Labels = map[string]string{"app": "agent"}
			deployment.Spec.Template.Spec.SchedulerName = roster.DefaultName
			objects := status.Objects{
				Nodes:       []*corev1.Node{rostertest.Node("n1", 1, "rack=1"), rostertest.Node("n2", 1, "rack=2"), rostertest.Node("n3", 1, "rack=3")},
				Deployments: []*appsv1.Deployment{deployment},
			}
			simulator := fittest.Simulator(t)
			plan := func(r *roster.Roster) (*status.Fleet, string) {
				fleet := status.NewFleet(r, objects, func(nodes []fwk.NodeInfo) placement.Cluster { return simulator.Simulate(t.Context(), nodes) })
				return fleet, describe(Make(fleet, func(string) bool { return true }, time.Unix(1_800_000_000, 0)))
			}
			fleet, got := plan(pool("", a, b))
			rostertest.Same(t, "the first plan", got, "Place a n1, Place b n2, replicas 0 to 2")

			addHolders(&objects, fleet)
			_, got = plan(tt.edited)
			rostertest.Same(t, "the plan for the edit", got, tt.want)
		})
	}
}

// addHolders makes real what a plan has foreseen.
func addHolders(objects *status.Objects, planned *status.Fleet) {
	objects.Sets = planned.Named("plant", "agent").Sets
	for agent, holder := range planned.View().Holders {
		pod := holder.Pod.DeepCopy()
		pod.Name = "holder-of-" + agent.Name
		pod.UID = types.UID(pod.Name)
		claim := *holder.Lease.Claim
		claim.Pod = ledger.RefTo(pod)
		objects.Pods = append(objects.Pods, pod)
		objects.Leases = append(objects.Leases, ledger.Lease{Name: claim.LeaseName(), ResourceVersion: "1", Claim: &claim})
	}
}
