// Package audit turns one call into an event, a log line and a metric. Events
// are best effort, so the log line is the record. It may not decide anything, and does not know which problems hold.
package audit

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Reason is an event's reason.
type Reason = status.EventReason

// The reasons of things that happen. Those with which problems begin are in the table of package status.
const (
	AgentAssigned   Reason = "AgentAssigned"
	AgentReleased   Reason = "AgentReleased"
	AgentEvicted    Reason = "AgentEvicted"
	AgentFailedOver Reason = "AgentFailedOver"
	// AgentConflict is also for a conflict that is over at once.
	AgentConflict = status.EventAgentConflict

	RosterLoaded   Reason = "RosterLoaded"
	RosterRejected Reason = "RosterRejected"
	// RosterNotStored is for a file or an AgentPool whose last good version cannot be stored in the cluster.
	RosterNotStored Reason = "RosterNotStored"

	ResourcesListed      Reason = "ResourcesListed"
	ResourcesUnavailable Reason = "ResourcesUnavailable"

	// AgentClaimed is a log line only.
	AgentClaimed Reason = "AgentClaimed"
)

// maxNote is the longest note that the API server accepts.
const maxNote = 1024

// Entry is something that happened. Only Reason and Note are required.
type Entry struct {
	Reason Reason
	Note   string
	// Cause is the metric label of an eviction.
	Cause disruption.Cause

	Agent   roster.AgentKey
	Pod     *corev1.Pod
	Node    string
	Devices roster.Grant
	Epoch   int64
	// Regarding is what the event is attached to if there is no pod.
	Regarding *corev1.ObjectReference
}

// About returns an entry about a holder.
func About(holder *ledger.Holder, reason Reason, note string) Entry {
	return Entry{Reason: reason, Note: note, Agent: holder.Agent, Pod: holder.Pod, Node: holder.Pod.Spec.NodeName, Devices: holder.Devices, Epoch: holder.Epoch}
}

// Recorder records entries. It is safe for concurrent use.
type Recorder struct {
	logger         klog.Logger
	events         events.EventRecorder
	leaseNamespace string
	outbox         chan *pendingEvent
	// unsent counts the events that are in the outbox or being sent.
	unsent   atomic.Int64
	draining atomic.Bool
}

// NewRecorder returns a recorder, and registers the metrics.
func NewRecorder(logger klog.Logger, events events.EventRecorder, leaseNamespace string) *Recorder {
	register()
	return &Recorder{logger: logger, events: events, leaseNamespace: leaseNamespace, outbox: make(chan *pendingEvent, outboxSize)}
}

// Record writes the event, the log line and the metric.
func (r *Recorder) Record(entry Entry) {
	entry.Note = text.Printable(entry.Note)
	var pool, pod string
	if entry.Agent.Pool.Name != "" {
		pool = entry.Agent.Pool.String()
	}
	var regarding, related runtime.Object
	regarding = r.lease(ledger.RosterLease)
	if entry.Regarding != nil {
		regarding = entry.Regarding
	}
	if entry.Pod != nil {
		regarding = entry.Pod
		pod = ledger.RefTo(entry.Pod).String()
	}
	if entry.Agent.Name != "" {
		related = r.lease(ledger.AgentLease(entry.Agent))
	}
	r.logger.Info(string(entry.Reason), "reason", entry.Reason, "pool", pool, "agent", entry.Agent.Name, "pod", pod,
		"node", entry.Node, "devices", text.Printable(entry.Devices.String()), "epoch", entry.Epoch, "note", entry.Note)

	countInMetrics(entry)
	entry.Note = entry.noteForEvent()
	switch entry.Reason {
	case AgentClaimed:
	case AgentAssigned, AgentReleased:
		// If there is no room, the log line stands.
		r.post(&pendingEvent{at: time.Now(), reason: entry.Reason, pod: ledger.RefTo(entry.Pod), agent: entry.Agent, note: entry.Note})
	case AgentEvicted, RosterLoaded, ResourcesListed:
		r.events.Eventf(regarding, related, corev1.EventTypeNormal, string(entry.Reason), actionFor(entry.Note), "%s", clip(entry.Note))
	default:
		r.events.Eventf(regarding, related, corev1.EventTypeWarning, string(entry.Reason), actionFor(entry.Note), "%s", clip(entry.Note))
	}
}

// ProblemBegan records a problem that has been put on a status.Board.
func (r *Recorder) ProblemBegan(problem status.Problem) {
	subject := problem.Subject
	entry := Entry{
		Reason:    problem.Cause.Row().Event,
		Note:      problem.Message(),
		Agent:     subject.Pool.Agent(problem.Agent),
		Pod:       subject.Pod,
		Devices:   subject.Devices,
		Epoch:     subject.Epoch,
		Regarding: subject.Object,
	}
	if subject.Pod != nil {
		entry.Node = subject.Pod.Spec.NodeName
	}
	r.Record(entry)
}

// noteForEvent returns what the readers of the event's namespace may know. An entry about no object has its event in the scheduler's own.
func (entry Entry) noteForEvent() string {
	switch {
	case entry.Pod != nil:
		return privacy.Redact(entry.Pod.Namespace, entry.Note)
	case entry.Regarding != nil:
		return privacy.Redact(entry.Regarding.Namespace, entry.Note)
	}
	return entry.Note
}

// actionFor tells apart events that differ only in their note. They would be merged, and the later note lost.
func actionFor(note string) string { return "Audit-" + roster.Digest(note)[:8] }

func clip(note string) string {
	if len(note) > maxNote {
		return strings.ToValidUTF8(note[:maxNote-3], "") + "..."
	}
	return note
}

func (r *Recorder) lease(name string) *corev1.ObjectReference {
	return &corev1.ObjectReference{APIVersion: coordinationv1.SchemeGroupVersion.String(), Kind: "Lease", Namespace: r.leaseNamespace, Name: name}
}

// Claimed logs a holder whose Binding is about to be sent, so that the log names it even if the process is killed.
func (r *Recorder) Claimed(holder *ledger.Holder) {
	r.Record(About(holder, AgentClaimed, "Claimed "+describeHolder(holder)))
}

// Assigned records that a pod has been bound with an agent.
func (r *Recorder) Assigned(holder *ledger.Holder) {
	r.Record(About(holder, AgentAssigned, "Assigned "+describeHolder(holder)))
}

// Released records that a holder has ended.
func (r *Recorder) Released(holder *ledger.Holder, ending history.Ending) {
	r.Record(About(holder, AgentReleased, fmt.Sprintf("Released %s. %s: %s", describeHolder(holder), ending.Cause, ending.Clause())))
}

func describeHolder(holder *ledger.Holder) string {
	description := fmt.Sprintf("%s of pool %s on %s, epoch %d", holder.Agent.Name, holder.Agent.Pool.Name, holder.Pod.Spec.NodeName, holder.Epoch)
	if len(holder.Devices) > 0 {
		description += ", with " + holder.Devices.String()
	}
	return description
}
