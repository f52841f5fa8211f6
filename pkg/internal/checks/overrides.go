package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// template is a pod such as one of a pool's controllers makes. The selector is the controller's, or nil.
type template struct {
	pod      *corev1.Pod
	selector *metav1.LabelSelector
}

// templates returns those of a pool's Deployments, or else one of its pods.
func (c *Checker) templates(pool *roster.Pool) (all []template) {
	pods := c.Fleet.PodsOf(pool)
	for _, family := range c.Fleet.FamiliesOf(pool) {
		pod := placement.NextPodOf(c.Fleet, family, slices.Values(pods), c.Fleet.Roster().SchedulerName)
		pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(family.Deployment, appsv1.SchemeGroupVersion.WithKind("Deployment"))}
		all = append(all, template{pod, family.Deployment.Spec.Selector})
	}
	if len(all) == 0 && len(pods) > 0 {
		all = append(all, template{pod: placement.NextPod(c.Fleet, pods[0])})
	}
	return all
}

// byMessage gathers the agents of which the same is to be said.
type byMessage map[string][]string

func (m byMessage) add(agent, message string) {
	if message != "" && !slices.Contains(m[message][max(len(m[message])-1, 0):], agent) {
		m[message] = append(m[message], agent)
	}
}

func (m byMessage) outcomes(status Status) (outcomes []Outcome) {
	const most = 10
	messages := slices.SortedFunc(maps.Keys(m), func(a, b string) int { return cmp.Or(cmp.Compare(m[a][0], m[b][0]), cmp.Compare(a, b)) })
	for _, message := range messages[:min(len(messages), most)] {
		outcomes = append(outcomes, status.with(text.JoinLimit(m[message], 3)+": "+message))
	}
	if len(messages) > most {
		outcomes = append(outcomes, status.with(fmt.Sprintf("there are %d more of these", len(messages)-most)))
	}
	return outcomes
}

// findAutoscaledSizes names the agents of whose resources a part is left to the Vertical Pod Autoscaler.
func (c *Checker) findAutoscaledSizes(pool *roster.Pool) byMessage {
	found := byMessage{}
	holders := c.Fleet.PoolView(pool.PoolKey).Holders
	for _, agent := range pool.Agents {
		holder := holders[pool.Agent(agent.Name)]
		if holder == nil || agent.Overrides == nil {
			continue
		}
		for container, size := range agent.Overrides.Resources {
			for _, name := range overrides.Autoscaled(holder.Pod, container) {
				_, setsRequest := size.Requests[name]
				_, setsLimit := size.Limits[name]
				if setsRequest || setsLimit {
					found.add(agent.Name, fmt.Sprintf("a VerticalPodAutoscaler sets the %s of container %s, so the roster's value is not used; "+
						"remove it, or take %s out of the autoscaler's controlledResources", name, container, name))
				}
			}
		}
	}
	return found
}

// checkOverrides has no outcome for a pool whose agents have no resources, images or labels.
func (c *Checker) checkOverrides(pool *roster.Pool) []Outcome {
	templates := c.templates(pool)
	problems := byMessage{}
	var overridden, ownImage []string
	for _, agent := range pool.Agents {
		if agent.Overrides == nil {
			continue
		}
		overridden = append(overridden, agent.Name)
		if len(agent.Overrides.Images) > 0 {
			ownImage = append(ownImage, agent.Name)
		}
		for _, t := range templates {
			problems.add(agent.Name, overrides.Problem(t.pod, agent.Overrides, t.selector))
		}
	}
	outcomes := problems.outcomes(Failed)
	switch {
	case len(overridden) == 0:
	case len(templates) == 0:
		outcomes = append(outcomes, Skipped.with("there is no pod template to compare the agents' resources, images and labels with"))
	case len(outcomes) == 0:
		outcomes = append(outcomes, Passed.with("the pod template allows what the roster sets for "+text.Count(len(overridden), "agent")))
	}
	outcomes = append(outcomes, c.findAutoscaledSizes(pool).outcomes(Warned)...)
	if len(ownImage) > 0 {
		outcomes = append(outcomes, Warned.with("a new image in the pod template, as from kubectl set image, does not replace the roster's for "+text.JoinLimit(ownImage, 5)))
	}
	return outcomes
}
