package integration

import (
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestEnableDeletesOnlyTheAgentThatDisableHasMade(t *testing.T) {
	f := newResourceFleet(t)
	f.install(cluster.Config(f.tenants("")))
	f.apply(f.agentPool("agents: [name: 'a{1..3}']"))
	f.kubectl("create", "-f", f.saved(f.agent("a2", "")))
	for _, agent := range []string{"a1", "a2", "a3"} {
		f.must(contains(f.onInstalled("disable "+agent), agent+" is disabled."))
	}
	// Only its managed fields now tell it from a user's, as with one of v0.2.0.
	f.kubectl("annotate", "agent", "a3", "agent-scheduler.io/created-by-")
	f.must(equal("enable a1", f.onInstalled("enable a1"), "Deleted Agent plant/a1: a1 is enabled.\n"))
	f.must(equal("enable a2", f.onInstalled("enable a2"), "Patched Agent plant/a2: a2 is enabled.\n"))
	f.must(equal("enable a3", f.onInstalled("enable a3"), "Deleted Agent plant/a3: a3 is enabled.\n"))
	f.must(equal("what is left", f.kubectl("get", "agents", "-o", "jsonpath={range .items[*]}{.metadata.name}{.spec}{end}"), "a2{}"))
}
