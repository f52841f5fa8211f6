package checks

import (
	"fmt"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

func TestAFileThatGivesThePluginAScoreWeightLoads(t *testing.T) {
	for _, point := range []string{"preScore", "score", "multiPoint"} {
		file, err := filesource.Parse("test", fmt.Appendf(nil, `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins: {%s: {enabled: [{name: AgentIdentity, weight: 10}]}}
  pluginConfig: [{name: AgentIdentity, args: {tenants: [namespaces: [plant]]}}]
`, point), "")
		if err == nil {
			err = Config(t.Context(), preflight.Setup{Config: file.Config, Roster: file.Roster}, nil)
		}
		if err != nil {
			t.Errorf("at %s: %v", point, err)
		}
	}
}
