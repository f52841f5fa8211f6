package integration

import (
	"fmt"
	"net/http"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const racks = "deployment: agent\nreplicaPolicy: Placeable\nagents: [{name: 'rack{1..4}', nodeSelector: {rack: '${index}'}}]"

// scalings counts the scheduler's writes to the Deployment's replicas.
func (s *scheduler) scalings() int { return s.count("update", "deployments/scale", http.StatusOK) }

func TestARolloutEndsWithOneRackOff(t *testing.T) {
	for name, start := range map[string]func(*fleet) *scheduler{
		"from the file": func(f *fleet) *scheduler { return f.run(racks, noElection) },
		"from resources": func(f *fleet) *scheduler {
			f.apply(f.agentPool(racks), f.agent("rack2", ""))
			return f.runTenant("")
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newResourceFleet(t)
			for i := 1; i <= 4; i++ {
				f.create(cluster.Node(fmt.Sprint("n", i), 1, fmt.Sprint("rack=", i)))
			}
			s := start(f)
			f.deploy(0)
			before := f.awaitImage("v1", 4)

			// The rack goes off in the middle of a rollout.
			thaw := f.Kubelets.FreezeNode("n2")
			f.afterwards(thaw)
			f.setReady(before["rack2"], false)
			f.cutOff(before["rack2"])
			f.setImage("v2")
			f.kubectl("rollout", "status", "deployment/agent", "--timeout=90s")
			h := f.awaitImage("v2", 3)
			if name == "from resources" {
				f.awaitStatus("AgentPool/field", "Ready", "3 of 4 agents Ready, and the rest have no place")
				f.awaitStatus("Agent/rack2", "NotPlaceable")
				f.must(equal("the agent with a problem", f.poolStatus().Problems[0].Agent, "rack2"))
			}

			// Neither a restart, a replaced holder nor another rollout changes the replicas.
			s = f.restart(s)
			f.delete(h["rack1"])
			f.awaitSuccessor(h["rack1"])
			f.setImage("v3")
			f.kubectl("rollout", "status", "deployment/agent", "--timeout=90s")
			f.must(equal("scalings", s.scalings(), 0))

			f.must(f.Objects.Delete(f.ctx, before["rack2"], client.GracePeriodSeconds(0)))
			thaw()
			f.must(f.Objects.Delete(f.ctx, cluster.Node("n2", 1)))
			f.create(cluster.Node("n2", 1, "rack=2"))
			f.awaitImage("v3", 4)
			f.awaitReplicas(4)
			f.must(equal("scalings", s.scalings(), 1))
		})
	}
}

func TestPlaceableCountsPreemptionFromZeroReplicas(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("n1", 1, "rack=1"), cluster.Node("n2", 1, "rack=2"))
	f.create(f.bystander("first", "other", "n1"), f.bystander("second", "other", "n2"))
	s := f.run(racks, noElection)
	f.deploy(0)
	f.remains(quiet, func() error { return equal("scalings for pods that could preempt nobody", s.scalings(), 0) })
	high := f.highPriority()
	f.editDeployment(func(d *appsv1.Deployment) { high(&d.Spec.Template) })
	f.awaitAgents("rack1", "rack2")
	f.awaitReplicas(2)
	f.remains(quiet, func() error { return equal("scalings", s.scalings(), 1) })
	f.must(equal("the plan's changes to replicas", len(ask[struct{ Replicas []struct{ To int } }](f, cluster.Config(f.pool(racks)), "plan").Replicas), 0))
}
