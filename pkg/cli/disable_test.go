package cli

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

func TestDisableAndEnableUndoEachOther(t *testing.T) {
	const (
		marked   = "annotations: {agent-scheduler.io/created-by: kubectl-agents}"
		poolKey  = "fieldsV1: {'f:metadata': {'f:labels': {'f:agent-scheduler.io/pool': {}}}}"
		specKey  = "fieldsV1: {'f:spec': {'f:disabled': {}}}"
		ofStatus = "{manager: agent-scheduler, operation: Update, subresource: status}"
		enabled  = "agents: [name: a]"
		disabled = "defaults: {disabled: true}, agents: [name: a]"
		cleared  = "Patched {}"
	)
	for name, test := range map[string]struct {
		pool, metadata, spec string
		// command is enable unless it is set, and refusal is the API server's first answer to a deletion.
		command string
		refusal error
		want    string
	}{
		"disable has made it":  {pool: enabled, metadata: marked, spec: "disabled: true", want: "Deleted"},
		"under another name":   {pool: enabled, metadata: marked, spec: "disabled: true, agentName: a", want: "Deleted"},
		"enable has made it":   {pool: disabled, metadata: marked, spec: "disabled: false", command: "disable", want: "Deleted"},
		"its agent has gone":   {pool: "agents: []", metadata: marked, spec: "disabled: true", want: "Deleted"},
		"a status comes first": {pool: enabled, metadata: marked, spec: "disabled: true", refusal: apierrors.NewConflict(resourcesource.AgentResource.GroupResource(), "a", errors.New("changed")), want: "Deleted"},
		"v0.2.0 has made it": {
			pool: enabled, metadata: "managedFields: [{manager: kubectl-agents, operation: Update, " + poolKey + "}, " + ofStatus + "]", spec: "disabled: true", want: "Deleted",
		},
		"and has enabled it again": {
			pool: enabled, metadata: "managedFields: [{manager: kubectl-agents, operation: Update, " + poolKey + "}]", spec: "disabled: false", want: "Deleted",
		},
		"the agent runs on it alone": {pool: "agents: []", metadata: marked, spec: "disabled: false", want: `None {"disabled":false}`},

		"a user has made it": {
			pool: enabled, spec: "disabled: true", want: cleared,
			metadata: "managedFields: [{manager: kubectl-agents, operation: Update, " + specKey + "}, {manager: kubectl-create, operation: Update, " + poolKey + "}]",
		},
		"nothing says who has":    {pool: enabled, spec: "disabled: true", want: cleared},
		"it has been applied":     {pool: enabled, metadata: marked + ", managedFields: [{manager: flux, operation: Apply, " + specKey + "}]", spec: "disabled: true", want: cleared},
		"it has another field":    {pool: enabled, metadata: marked, spec: "disabled: true, priority: 1", want: `Patched {"priority":1}`},
		"another annotation":      {pool: enabled, metadata: "annotations: {agent-scheduler.io/created-by: kubectl-agents, why: repair}", spec: "disabled: true", want: cleared},
		"a finalizer":             {pool: enabled, metadata: marked + ", finalizers: [example.com/x]", spec: "disabled: true", want: cleared},
		"the user may not delete": {pool: enabled, metadata: marked, spec: "disabled: true", refusal: apierrors.NewForbidden(resourcesource.AgentResource.GroupResource(), "a", errors.New("no")), want: cleared},

		"the pool disables it too":   {pool: disabled, metadata: marked, spec: "disabled: true", want: `Patched {"disabled":false}`},
		"unless that is unset":       {pool: disabled, spec: "disabled: true, unset: [disabled]", want: `Patched {"unset":["disabled"]}`},
		"the pool is invalid":        {pool: "agents: [name: a, name: a]", metadata: marked, spec: "disabled: true", want: `Patched {"disabled":false}`},
		"a user's own is disabled":   {pool: enabled, spec: "priority: 1", command: "disable", want: `Patched {"disabled":true,"priority":1}`},
		"a user's own says so early": {pool: enabled, spec: "disabled: false", want: `None {"disabled":false}`},
	} {
		t.Run(name, func(t *testing.T) {
			stored := &unstructured.Unstructured{}
			manifest := "{apiVersion: agent-scheduler.io/v1, kind: Agent, spec: {" + test.spec + "}, metadata: {name: a, namespace: plant, uid: a, labels: {agent-scheduler.io/pool: field}, " + test.metadata + "}}"
			rostertest.Same(t, "the error", yaml.Unmarshal([]byte(manifest), stored), nil)
			client := dynamicfake.NewSimpleDynamicClient(runtime.NewScheme(), stored)
			client.PrependReactor("delete", "agents", func(clienttesting.Action) (bool, runtime.Object, error) {
				refusal := test.refusal
				test.refusal = nil
				return refusal != nil, nil, refusal
			})
			agents := client.Resource(resourcesource.AgentResource).Namespace("plant")
			object := resourcesource.Decode[agentsv1.AgentSpec, agentsv1.AgentStatus](stored)
			pool := (&site{t: t}).agentPool("field", "podSelector: {matchLabels: {app: agent}}, "+test.pool)
			change := disabledChange{agent: field.Agent("a"), disabled: test.command == "disable", object: object}
			change.isAsWanted = strings.Contains(test.spec, "disabled: true") == change.disabled
			change.fallback = fallbackOf(rostertest.WithArgs(t, "tenants: [namespaces: [plant]]"), pool, object, "a")

			_, got, err := change.apply(t.Context(), agents)
			rostertest.Same(t, "the error", err, nil)
			if left, err := agents.Get(t.Context(), "a", metav1.GetOptions{}); err == nil {
				spec, _ := json.Marshal(left.Object["spec"])
				got += " " + string(spec)
			}
			rostertest.Same(t, "what was done, and the spec that is left", got, test.want)
		})
	}
}
