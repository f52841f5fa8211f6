// Package rostertest makes rosters, nodes and pods for the tests of other packages.
package rostertest

import (
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// Field returns a roster with one pool: field, in namespace plant, for pods
// labelled app=agent. The rest of the pool is YAML with no indentation. It
// panics if that is invalid.
func Field(rest string) *roster.Roster {
	const head = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: field
        namespace: plant
        podSelector: {matchLabels: {app: agent}}`
	file, err := filesource.Parse("test", []byte(head+strings.ReplaceAll("\n"+rest, "\n", "\n        ")), "")
	if err != nil {
		panic(err)
	}
	return file.Roster
}
