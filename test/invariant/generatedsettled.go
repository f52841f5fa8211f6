package invariant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Settled returns nil if the fleet is as it must become once nodes and devices stay as they are.
func (g *Generated) Settled() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	holders := map[string]*trackedPod{}
	counts := map[string]int{}
	var errs []error
	for _, p := range g.pods {
		if p.given == nil && g.mayHaveUnfinishedRollout(p.app) {
			continue
		}
		if p.given == nil {
			return fmt.Errorf("%w: pod %s waits, and no agent is left for it", ErrLeak, p.Name)
		}
		holders[p.name] = p
		counts[p.app]++
		errs = append(errs, g.checkHolder(p))
	}
	for app, d := range g.deployments {
		if replicas := int(*d.latest().Spec.Replicas); replicas != counts[app] && !g.mayHaveUnfinishedRollout(app) {
			errs = append(errs, fmt.Errorf("%w: Deployment %s has %d replicas for %d holders", ErrLeak, app, replicas, counts[app]))
		}
	}
	for _, node := range g.nodes {
		for _, present := range sourcesOn(node.latest()) {
			errs = append(errs, g.checkHeld(present, node.latest(), holders))
		}
	}
	return errors.Join(errs...)
}

// mayHaveUnfinishedRollout also holds while an old revision's holder must stay, since its successor
// would have no place, or since an agent that has not come back from its eviction has the pool's one turn.
func (g *Generated) mayHaveUnfinishedRollout(app string) bool {
	for _, p := range g.pods {
		if p.app != app || p.given == nil || imageOf(p.Pod) == g.wantedImage(app) {
			continue
		}
		node := g.nodes[p.Spec.NodeName].latest()
		if app == MediaApp && !hasNumberForDisk(node) {
			return true
		}
		if slices.ContainsFunc(g.agentsDown(app), g.inTurn.Has) {
			return true
		}
		if own := sourceOf(p); own.label != "" && !slices.Contains(sourcesOn(node), own) && g.isHeldElsewhere(own) {
			return true
		}
	}
	return g.mayHaveGivenUpRollout(app)
}

// isHeldElsewhere reports whether some node shows a device, and a pod holds it there.
func (g *Generated) isHeldElsewhere(device source) bool {
	for name, node := range g.nodes {
		if slices.Contains(sourcesOn(node.latest()), device) && g.held[deviceKey(name, device.label)] != nil {
			return true
		}
	}
	return false
}

// mayHaveGivenUpRollout reports whether a revision has had the three handovers that it gets. Each of two active schedulers can spoil the other's.
func (g *Generated) mayHaveGivenUpRollout(app string) bool {
	return g.HasTwoSchedulers && g.handovers[g.wantedImage(app)] >= 3
}

func (g *Generated) wantedImage(app string) string {
	return g.deployments[app].latest().Spec.Template.Spec.Containers[0].Image
}

func hasNumberForDisk(node *corev1.Node) bool {
	_, err := strconv.Atoi(node.Labels[DiskLabel])
	return err == nil
}

// checkHolder lets one stay as it is while its successor would have no place.
func (g *Generated) checkHolder(p *trackedPod) error {
	r, own, node := g.editions.latest(), sourceOf(p), g.nodes[p.Spec.NodeName].latest()
	problem := ""
	switch {
	case p.DeletionTimestamp != nil || !hasCondition(p.Pod, corev1.PodReady):
		problem = "is not Ready"
	case slices.Contains(r.Disabled, p.name):
		problem = "still holds an agent that is disabled"
	case !g.isThereAt(own, time.Now()):
		problem = "still holds an agent whose source has gone"
	case !slices.Contains(sourcesOn(node), own):
		// A device that has moved is followed only after two minutes, unless the pool says otherwise.
		if r.EvictsOnLoss {
			problem = "has not followed its device"
		}
	case p.app == MediaApp && !hasNumberForDisk(node):
	case p.given.Params["edit"] != r.Edit && len(g.agentsDown(p.app)) == 0:
		problem = "has not been replaced for an edit"
	}
	if problem == "" {
		return nil
	}
	return g.violation(ErrLeak, agentKey(p.Namespace, p.name), "pod "+p.Name+" "+problem)
}

// agentsDown names the sources of a pool that have no holder of their own, so that one may be using the pool's one turn.
func (g *Generated) agentsDown(app string) (names []string) {
	for _, node := range g.nodes {
		for _, present := range sourcesOn(node.latest()) {
			isHolder := func(p *trackedPod) bool { return p.given != nil && p.name == present.name() }
			if present.app == app && !slices.ContainsFunc(slices.Collect(maps.Values(g.pods)), isHolder) && !slices.Contains(g.editions.latest().Disabled, present.name()) {
				names = append(names, present.name())
			}
		}
	}
	return names
}

// checkHeld wants a holder for a source that is there, unless its name or its device is another's.
func (g *Generated) checkHeld(present source, node *corev1.Node, holders map[string]*trackedPod) error {
	name := present.name()
	first, hasVolume := g.sources[name]
	switch {
	case holders[name] != nil, slices.Contains(g.editions.latest().Disabled, name), hasVolume && first != present:
		return nil
	case present.app == MediaApp && !hasNumberForDisk(node):
		return nil
	case hasVolume && slices.Contains(g.twinsOf(present, g.lastHolders[name].Spec.NodeName, g.lastHolders[name].bound), node.Name):
		return nil
	case g.hasRival(present, node):
		return nil
	case present.label != "" && g.held[deviceKey(node.Name, present.label)] != nil:
		return nil
	}
	return fmt.Errorf("%w: %s on %s", ErrNotPlaced, name, node.Name)
}

// hasRival reports whether another node has a source of the same name for which no holder can start. The name may be that one's.
func (g *Generated) hasRival(present source, node *corev1.Node) bool {
	for name, versions := range g.nodes {
		other := versions.latest()
		hasSameName := func(s source) bool { return s.name() == present.name() }
		if name == node.Name || !slices.ContainsFunc(sourcesOn(other), hasSameName) {
			continue
		}
		if (present.app == MediaApp && !hasNumberForDisk(other)) || (present.label != "" && g.held[deviceKey(name, present.label)] != nil) {
			return true
		}
	}
	return false
}
