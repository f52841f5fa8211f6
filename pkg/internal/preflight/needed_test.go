package preflight

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/version"

	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

const getTemplates = "get resourceclaimtemplates.resource.k8s.io in namespace plant"

// edit is YAML to add at each level of a file with one pool, and the server's minor version.
type edit struct{ top, profile, args, pool, minor string }

func (e edit) apply(t *testing.T) (Setup, *version.Info) {
	t.Helper()
	file, err := filesource.Parse("test", fmt.Appendf(nil, `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
%s
profiles:
- schedulerName: agent-scheduler
  %s
  pluginConfig:
  - name: AgentIdentity
    args:
      %s
      pools:
      - {name: field, namespace: plant, podSelector: {matchLabels: {app: agent}}, agents: [{name: one}], %s}
`, e.top, e.profile, e.args, e.pool), "system")
	if err != nil {
		t.Fatal(err)
	}
	return Setup{Config: file.Config, Roster: file.Roster}, &version.Info{Major: "1", Minor: cmp.Or(e.minor, "37")}
}

func without(all, some []Permission) []Permission {
	return slices.DeleteFunc(slices.Clone(all), func(p Permission) bool { return slices.Contains(some, p) })
}

func TestNeededFollowsTheFileAndTheServer(t *testing.T) {
	base := Needed(edit{}.apply(t))
	for name, tt := range map[string]struct {
		edit        edit
		more, fewer []string
	}{
		"1.36": {edit: edit{minor: "36"}, fewer: []string{"list, watch devicetaintrules.resource.k8s.io"}},
		"1.34": {edit: edit{minor: "34+"}, fewer: []string{
			"list, watch devicetaintrules.resource.k8s.io",
			"create, delete resourceclaims.resource.k8s.io in namespace plant",
			"update, patch resourceclaims.resource.k8s.io/binding",
		}},
		"no DNS": {edit: edit{pool: "dns: {enabled: false}"}, fewer: []string{
			"create, update, delete services in namespace plant",
			"get, create, update, delete endpointslices.discovery.k8s.io in namespace plant",
		}},
		"a Deployment": {edit: edit{pool: "deployment: agent"}, more: []string{
			"update deployments.apps/scale named agent in namespace plant", "update replicasets.apps/scale in namespace plant",
		}},
		"OnDelete":                   {edit: edit{pool: "update: {strategy: OnDelete}"}, fewer: []string{"create pods/eviction in namespace plant", getTemplates}},
		"OnDelete and lost hardware": {edit: edit{pool: "update: {strategy: OnDelete}, hardwareLostAfter: 2m"}, fewer: []string{getTemplates}},
		"no election":                {edit: edit{top: "leaderElection: {leaderElect: false}"}, fewer: []string{"create events in namespace system"}},
		"an election elsewhere": {edit: edit{top: "leaderElection: {resourceNamespace: other, resourceName: lock}"}, more: []string{
			"create leases.coordination.k8s.io in namespace other",
			"get, update leases.coordination.k8s.io named lock in namespace other",
			"create events in namespace other",
		}, fewer: []string{"create events in namespace system"}},
		"no preemption": {
			edit:  edit{profile: "plugins: {multiPoint: {disabled: [{name: DefaultPreemption}]}}"},
			more:  []string{"patch pods/status in namespace plant"},
			fewer: []string{"list, watch poddisruptionbudgets.policy", "delete pods", "patch pods/status"},
		},
		"preemption enabled again": {edit: edit{profile: "plugins: {multiPoint: {disabled: [{name: DefaultPreemption}]}, postFilter: {enabled: [{name: DefaultPreemption}]}}"}},
	} {
		t.Run(name, func(t *testing.T) {
			got := Needed(tt.edit.apply(t))
			if diff := gocmp.Diff(fmt.Sprintf("%q", tt.more), fmt.Sprintf("%q", Describe(without(got, base)))); diff != "" {
				t.Errorf("added (-want +got):\n%s", diff)
			}
			if diff := gocmp.Diff(fmt.Sprintf("%q", tt.fewer), fmt.Sprintf("%q", Describe(without(base, got)))); diff != "" {
				t.Errorf("dropped (-want +got):\n%s", diff)
			}
		})
	}
}

func TestEssentialWrites(t *testing.T) {
	const leases = "create, update leases.coordination.k8s.io in namespace system"
	for args, want := range map[string][]string{
		"unmatchedPods: Wait":     {leases, "patch pods in namespace plant", "create pods/binding in namespace plant"},
		"unmatchedPods: Schedule": {leases, "patch pods", "create pods/binding"},
	} {
		essential := Essential(edit{args: args}.apply(t))
		if extra := without(essential, Needed(edit{args: args}.apply(t))); len(extra) > 0 {
			t.Errorf("%s: essential but not needed: %v", args, extra)
		}
		writes := slices.DeleteFunc(essential, func(p Permission) bool { return slices.Contains([]string{"get", "list", "watch"}, p.Verb) })
		if diff := gocmp.Diff(want, Describe(writes)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", args, diff)
		}
	}
}

func TestTheLeaseThatADeploymentNamesIsNeededButNotEssential(t *testing.T) {
	for name, args := range map[string][]string{
		"last-good-file": nil,
		"joined":         {"--last-good-lease=overruled", "--last-good-lease=joined"},
		"apart":          {"--last-good-lease", "apart", "--v=2"},
	} {
		deployment := &appsv1.Deployment{}
		deployment.Namespace = "own"
		deployment.Spec.Template.Spec.Containers = []corev1.Container{{Args: args}}
		setup, server := edit{}.apply(t)
		base := Needed(setup, server)
		setup.LastGoodLease = LastGoodLeaseOf(deployment)
		want := []string{"create leases.coordination.k8s.io in namespace own", "get, update leases.coordination.k8s.io named " + name + " in namespace own"}
		if diff := gocmp.Diff(want, Describe(without(Needed(setup, server), base))); diff != "" {
			t.Errorf("added (-want +got):\n%s", diff)
		}
		if extra := without(Essential(setup, server), base); len(extra) > 0 {
			t.Errorf("essential: %v", extra)
		}
	}
}
