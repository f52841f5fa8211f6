package inventory

import (
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// The scheduler may not read a Secret. So it learns from a node's report whether a pod that it is about to cause
// would get its mounts. The report covers what the node's pods mount, and what the node's QuestionLease asks about.

// QuestionKey is the annotation of that Lease. It holds a JSON list of Objects.
const QuestionKey = "agent-scheduler.io/mounts"

// QuestionKind is the start of such a Lease's name.
const QuestionKind = "mounts"

// QuestionLease returns the name of a node's.
func QuestionLease(node string) string {
	return QuestionKind + "." + kube.NodeInName(node) + "." + roster.Digest(node)
}

// Object is a Secret or a ConfigMap. Its JSON is stored.
type Object struct {
	Namespace string `json:"namespace"`
	roster.MountSource
}

// Key stands for the object in a report, whose readers have no business with its name.
func (o Object) Key() string { return roster.Digest(o) }

// Access is what the daemon has found of an object. It is empty while that is not known.
type Access string

// The answers.
const (
	Readable  Access = "Readable"
	Missing   Access = "Missing"
	Forbidden Access = "Forbidden"
)

// WhyNot says what keeps an object from being mounted, with the remedy. It returns "" unless that is known.
func (a Access) WhyNot(source roster.MountSource) string {
	switch a {
	case Missing:
		return source.String() + " does not exist; create it, or correct the agent's mounts"
	case Forbidden:
		return "agent-devices may not read " + source.String() + "; kubectl agents check prints the Role that allows it"
	default:
		return ""
	}
}

// AccessTo returns what the report says of an object.
func (r Report) AccessTo(namespace string, source roster.MountSource) Access {
	return r.Objects[Object{Namespace: namespace, MountSource: source}.Key()]
}
