package checks

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// checkTemplates warns of the ways of telling agents apart in a pod template that fail without a word.
func (c *Checker) checkTemplates(pool *roster.Pool) (outcomes []Outcome) {
	for _, pod := range c.models(pool) {
		for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
			for _, warning := range append(projectedSubPaths(container, pod.Spec.Volumes), emptyArguments(container, pool)...) {
				outcomes = append(outcomes, Warned.with("in "+pod.Name+", container "+container.Name+" "+warning))
			}
		}
	}
	return outcomes
}

// projectedSubPaths finds the directories that a kubelet empties. It deletes the last version of a whole volume when any of its sources changes.
func projectedSubPaths(container corev1.Container, volumes []corev1.Volume) (warnings []string) {
	for _, mount := range container.VolumeMounts {
		isProjected := func(v corev1.Volume) bool { return v.Name == mount.Name && v.Projected != nil }
		if mount.SubPathExpr != "" && slices.ContainsFunc(volumes, isProjected) {
			warnings = append(warnings, "mounts a part of the projected volume "+mount.Name+
				", so a change to one agent's source empties the others' directories; use the agents' mounts, or one key of a Secret for each agent")
		}
	}
	return warnings
}

var (
	wholeVariable  = regexp.MustCompile(`^\$\(([^()]+)\)$`)
	annotationPath = regexp.MustCompile(`^metadata\.annotations\['(.+)'\]$`)
)

// emptyArguments finds those that are just a param, which a program gets as an empty argument if its agent lacks that.
func emptyArguments(container corev1.Container, pool *roster.Pool) (warnings []string) {
	for _, argument := range slices.Concat(container.Command, container.Args) {
		variable := wholeVariable.FindStringSubmatch(argument)
		if variable == nil {
			continue
		}
		param, isParam := paramIn(container.Env, variable[1])
		if !isParam {
			continue
		}
		var lacking []string
		for _, agent := range pool.Agents {
			if _, has := agent.Params()[param]; !has && !slices.Contains(agent.ParamsOfNode(), param) {
				lacking = append(lacking, agent.Name)
			}
		}
		if len(lacking) > 0 {
			warnings = append(warnings, fmt.Sprintf("gets an empty argument in place of %s for %s, since there is no param %s; give that a default, or make it part of an argument such as --flag=%s",
				argument, text.JoinLimit(lacking, 5), param, argument))
		}
	}
	return warnings
}

// paramIn returns the param from which a variable takes its value.
func paramIn(env []corev1.EnvVar, name string) (param string, isParam bool) {
	for _, variable := range slices.Backward(env) {
		if variable.Name != name {
			continue
		}
		if variable.ValueFrom == nil || variable.ValueFrom.FieldRef == nil {
			return "", false
		}
		key := annotationPath.FindStringSubmatch(variable.ValueFrom.FieldRef.FieldPath)
		if key == nil {
			return "", false
		}
		return strings.CutPrefix(key[1], assignment.ParamPrefix)
	}
	return "", false
}
