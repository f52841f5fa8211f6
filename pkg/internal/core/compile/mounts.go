package compile

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	maxMounts     = 16
	tooManyMounts = "is over the limit of 16 mounts an agent; put more keys into fewer objects"
)

// mounts returns nil if the agent has none.
func (c *agentCompiler) mounts() roster.Mounts {
	written := c.layer.merged.Mounts
	if len(written) == 0 {
		return nil
	}
	if len(written) > maxMounts {
		c.fail(c.layer.originOf(func(own *agentsv1.AgentFields) bool { return own.Mounts != nil }).Field("mounts"), tooManyMounts)
		return nil
	}
	mounts := roster.Mounts{}
	for _, directory := range slices.Sorted(maps.Keys(written)) {
		at := c.layer.originOf(func(own *agentsv1.AgentFields) bool {
			_, found := own.Mounts[directory]
			return found
		}).Field("mounts").Field(directory)
		c.checkMountPath(directory, mounts, at)
		mounts[directory] = c.mountSource(written[directory], at)
	}
	return mounts
}

func (c *agentCompiler) checkMountPath(directory string, others roster.Mounts, at *Path) {
	if why := roster.MountPathProblem(directory); why != "" {
		c.fail(at, text.Quote(directory)+" "+why)
		return
	}
	for _, other := range others.Paths() {
		if roster.IsMountedWithin(directory, other) || roster.IsMountedWithin(other, directory) {
			c.fail(at, text.Quote(directory)+" clashes with the mount "+text.Quote(other)+"; neither may be inside the other")
			return
		}
	}
}

func (c *agentCompiler) mountSource(written agentsv1.Mount, at *Path) roster.MountSource {
	switch {
	case (written.Secret == "") == (written.ConfigMap == ""):
		c.fail(at, "must have either secret or configMap, such as {secret: press-tls}")
		return roster.MountSource{}
	case written.Secret != "":
		return roster.MountSource{Secret: c.objectName(written.Secret, at.Field("secret"))}
	}
	return roster.MountSource{ConfigMap: c.objectName(written.ConfigMap, at.Field("configMap"))}
}

func (c *agentCompiler) objectName(written string, at *Path) string {
	failuresBefore := c.failures
	name := c.substitute(written, at)
	if c.failures == failuresBefore && len(validation.IsDNS1123Subdomain(name)) > 0 {
		c.fail(at, text.Quote(name)+" is not the name of an object in the pool's namespace, such as press-tls")
	}
	return name
}
