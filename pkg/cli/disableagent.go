package cli

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/retry"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// This file has the writes of disable and enable. Each of the two undoes the other, so that no Agent is left to overrule its pool.

const (
	actionNone    = "None"
	actionCreated = "Created"
	actionPatched = "Patched"
	actionDeleted = "Deleted"
	// These two are for a lock-out.
	actionLockedOut = "LockedOut"
	actionUnlocked  = "Unlocked"

	// createdByKey marks an Agent that disable or enable has created.
	createdByKey = "agent-scheduler.io/created-by"
	// programName is that annotation's value, and the field manager of an Agent that v0.2.0 has created.
	programName = "kubectl-agents"
	// fieldManager must not begin with kubectl, since Flux undoes what such a manager has written.
	fieldManager = "agent-scheduler-cli"
)

// disabledChange is the wish that an agent of an AgentPool be disabled, or not.
type disabledChange struct {
	agent    roster.AgentKey
	disabled bool
	// isAsWanted is set if it is so already.
	isAsWanted bool
	// object is the agent's Agent, or nil.
	object   *resourcesource.Agent
	fallback fallback
}

// apply returns the name of the Agent that it has written, if any, and what it has done.
func (c disabledChange) apply(ctx context.Context, agents dynamic.ResourceInterface) (object, action string, err error) {
	switch {
	case c.object == nil && c.isAsWanted:
		return "", actionNone, nil
	case c.object == nil:
		object, err = c.create(ctx, agents)
		return object, actionCreated, err
	}
	isFieldNeedless := c.fallback.isKnown && c.fallback.isDisabled == c.disabled
	// An agent that only its Agent declares goes with it. That is right only for one that would otherwise start now.
	wouldStart := !c.disabled && !c.isAsWanted
	if isFieldNeedless && (wouldStart || !c.fallback.isUndeclared) {
		if deleted, err := deleteIfOnlyOurs(ctx, agents, c.object); deleted || err != nil {
			return c.object.Name, actionDeleted, err
		}
	}
	if c.isAsWanted {
		return "", actionNone, nil
	}
	patch := fmt.Appendf(nil, `{"spec":{"disabled":%v}}`, c.disabled)
	if isFieldNeedless {
		patch = []byte(`{"spec":{"disabled":null}}`)
	}
	_, err = agents.Patch(ctx, c.object.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: fieldManager})
	return c.object.Name, actionPatched, err
}

func (c disabledChange) create(ctx context.Context, agents dynamic.ResourceInterface) (object string, err error) {
	// An Agent of another pool may have the name.
	for _, shared := range []bool{false, true} {
		agent := resourcesource.NewAgent(c.agent, shared)
		agent.Annotations = map[string]string{createdByKey: programName}
		agent.Spec.Disabled = &c.disabled
		object = agent.Name
		fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(agent) // it is plain data
		if _, err = agents.Create(ctx, &unstructured.Unstructured{Object: fields}, metav1.CreateOptions{FieldManager: fieldManager}); !apierrors.IsAlreadyExists(err) {
			break
		}
	}
	return object, err
}

// deleteIfOnlyOurs deletes the very version that it has judged. A user who may not delete Agents can still clear the field, so that is no error.
func deleteIfOnlyOurs(ctx context.Context, agents dynamic.ResourceInterface, object *resourcesource.Agent) (deleted bool, err error) {
	// The scheduler's write of a status is a conflict too.
	err = retry.RetryOnConflict(retry.DefaultRetry, func() error {
		live, err := agents.Get(ctx, object.Name, metav1.GetOptions{})
		if err != nil || live.GetUID() != object.UID || !isOnlyOurs(live) {
			return err
		}
		unchanged := &metav1.Preconditions{UID: new(live.GetUID()), ResourceVersion: new(live.GetResourceVersion())}
		err = agents.Delete(ctx, object.Name, metav1.DeleteOptions{Preconditions: unchanged})
		deleted = err == nil
		return err
	})
	if apierrors.IsForbidden(err) {
		return false, nil
	}
	return deleted, err
}

// isOnlyOurs reports whether disable or enable has created an Agent, and nobody has added to it or applied it since.
func isOnlyOurs(agent *unstructured.Unstructured) bool {
	spec, _, _ := unstructured.NestedMap(agent.Object, "spec")
	if !hasOnlyKeys(spec, "disabled", "agentName") || !hasOnlyKeys(agent.GetLabels(), assignment.PoolKey) || !hasOnlyKeys(agent.GetAnnotations(), createdByKey) {
		return false
	}
	if len(agent.GetOwnerReferences())+len(agent.GetFinalizers()) > 0 {
		return false
	}
	isOurs := agent.GetAnnotations()[createdByKey] == programName
	for _, entry := range agent.GetManagedFields() {
		switch {
		case entry.Subresource != "":
		case entry.Operation == metav1.ManagedFieldsOperationApply:
			return false
		case entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:`+assignment.PoolKey+`"`)):
			// Whoever has written the pool's label has created the Agent, or moved it. That also tells one of v0.2.0, which has no annotation.
			if !isOurs && entry.Manager != fieldManager && strings.TrimSuffix(entry.Manager, ".exe") != programName {
				return false
			}
			isOurs = true
		}
	}
	return isOurs
}

func hasOnlyKeys[Value any](given map[string]Value, allowed ...string) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Keys(given)), func(key string) bool { return !slices.Contains(allowed, key) })
}
