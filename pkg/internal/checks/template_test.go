package checks

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestTheTrapsOfATemplateAreFound(t *testing.T) {
	pool := rostertest.Field("agents: [{name: a, params: {port: x, baud: y}}, {name: b, params: {baud: z}}]").Pools[0]
	fromParam := func(name string) corev1.EnvVar {
		field := &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['param.agent-scheduler.io/" + name + "']"}
		return corev1.EnvVar{Name: name, ValueFrom: &corev1.EnvVarSource{FieldRef: field}}
	}
	container := corev1.Container{
		Env:          []corev1.EnvVar{fromParam("port"), fromParam("baud"), {Name: "plain", Value: "x"}},
		Args:         []string{"$(port)", "--port=$(port)", "$(baud)", "$(plain)", "$(unknown)"},
		VolumeMounts: []corev1.VolumeMount{{Name: "all", SubPathExpr: "$(AGENT)"}, {Name: "all"}, {Name: "keys", SubPathExpr: "$(AGENT)"}},
	}
	rostertest.SameLines(t, emptyArguments(container, pool),
		"gets an empty argument in place of $(port) for b, since there is no param port; give that a default, or make it part of an argument such as --flag=$(port)")
	volumes := []corev1.Volume{{Name: "all", VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{}}}, {Name: "keys"}}
	rostertest.Same(t, "warnings of a projected volume", len(projectedSubPaths(container, volumes)), 1)
}
