package roster

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Overrides is how an agent's pod differs from the pod template. Its JSON is part of the revision.
type Overrides struct {
	// Resources and Images are by container name.
	Resources map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images    map[string]string                      `json:"images,omitempty"`
	Labels    map[string]string                      `json:"labels,omitempty"`
	// Annotations bear on no filter, and so not on Kind.
	Annotations map[string]string `json:"annotations,omitempty"`
	// Mounts are no part of the pod's spec, since agent-devices adds them to its containers.
	Mounts Mounts `json:"mounts,omitempty"`
	// Formula is a hash of the resources as they were written, if they are worked out from the agent's node. Resources is then empty while that is not known.
	Formula string `json:"formula,omitempty"`

	// size is a hash of Resources, and kind of all that bears on where the pod can run.
	size, kind string
}

// NewOverrides returns a copy of overrides that has its Size and its Kind.
func NewOverrides(overrides Overrides) *Overrides {
	if len(overrides.Resources) > 0 {
		overrides.size = Digest(overrides.Resources)
	}
	overrides.kind = overrides.size + Digest(overrides.Labels) + Digest(slices.Sorted(maps.Keys(overrides.Images)))
	if len(overrides.Mounts) > 0 {
		overrides.kind += Digest(overrides.Mounts.Paths())
	}
	return &overrides
}

// asDeclared leaves out what depends on the node, whose change is no edit.
func (o *Overrides) asDeclared() *Overrides {
	if !o.FollowsNode() {
		return o
	}
	return &Overrides{Images: o.Images, Labels: o.Labels, Annotations: o.Annotations, Mounts: o.Mounts, Formula: o.Formula}
}

// FollowsNode reports whether the resources are worked out from the agent's node. It is false for nil.
func (o *Overrides) FollowsNode() bool { return o != nil && o.Formula != "" }

// Size is equal for agents whose pods have the same resources. It is empty for those of the template, and for nil.
func (o *Overrides) Size() string { return ptr.Deref(o, Overrides{}).size }

// Kind is equal for overrides under which a pod fits the same nodes, and has the same problems. It is empty for nil.
func (o *Overrides) Kind() string { return ptr.Deref(o, Overrides{}).kind }

// Kind is equal for agents of one pool that have the same places.
func (p *Pool) Kind(agent *Agent) string {
	if len(p.Volumes) > 0 {
		return agent.Needs.Class() + "/" + agent.Name
	}
	return agent.Needs.Class() + agent.Overrides.Kind()
}

// PerAgent reports whether a pod is not the same whichever agent it takes.
func (p *Pool) PerAgent() bool { return p.overridden || len(p.Volumes) > 0 }

// Resizes reports whether any enabled agent has resources of its own, or one that is yet to be generated.
func (p *Pool) Resizes() bool {
	return p.overridden && p.MayHave(func(a *Agent) bool { return a.Overrides.Size() != "" || a.Overrides.FollowsNode() })
}
