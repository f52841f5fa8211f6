package source

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// publish compiles a namespace, or all. Until both kinds have been listed, it adds no pool.
func (c *Composer) publish(only string) {
	if len(c.file.Tenants) == 0 {
		c.publishWithoutTenants(only)
		return
	}
	pools := c.Pools.ListState()
	agents := c.Agents.ListState()
	if !pools.Answered || !agents.Answered || (only != metav1.NamespaceAll && c.reported == "") {
		if only == metav1.NamespaceAll && c.reported == "" && !c.isFileInForce() {
			c.putInForce(c.file.With(nil, true))
		}
		return
	}
	// What the roster says of the lists goes for every namespace, so none may be behind it.
	if lists := [2]resource.ListState{pools, agents}; lists != c.lists {
		c.lists = lists
		only = metav1.NamespaceAll
	}
	setting := c.settingFor(agents)
	var changed []roster.PoolKey
	for _, namespace := range c.applyPending(only) {
		setting.Tenant = c.file.TenantOf(namespace)
		c.namespaces[namespace].Restore(c.unrestored)
		changed = append(changed, c.setOutcomes(namespace, c.namespaces[namespace].Compile(setting, c.config.Ledger.HasLeases))...)
	}
	if pools.Complete && only == metav1.NamespaceAll {
		c.unrestored = nil
	}
	if len(changed) > 0 || only == metav1.NamespaceAll {
		c.putInForce(c.file.With(c.inForce(), !pools.Complete && !pools.Missing))
	}
	for _, pool := range changed {
		c.changed(pool)
	}
	c.report(cmp.Or(pools.Problem, agents.Problem))
	c.synced.Store(true)
}

// isFileInForce allows for the ledger's first roster, which lacks any generated agents.
func (c *Composer) isFileInForce() bool {
	return c.config.Ledger.Roster().File() == c.file && (c.declared != nil || !c.file.Generates())
}

func (c *Composer) settingFor(agents resource.ListState) Setting {
	next := Setting{File: c.file, AgentsSince: c.setting.AgentsSince}
	if !agents.Complete {
		next.AgentsUnread = agents.Problem
	} else if c.setting.AgentsUnread != "" {
		next.AgentsSince = c.config.Clock.Now()
	}
	c.setting = next
	return next
}

// publishWithoutTenants leaves the resources' pools as removed ones, whose holders run on, and refuses the objects that are known. It waits for no list.
func (c *Composer) publishWithoutTenants(only string) {
	var changed []roster.PoolKey
	for _, namespace := range c.applyPending(only) {
		changed = append(changed, c.setOutcomes(namespace, c.namespaces[namespace].RefuseAll(c.file))...)
	}
	if !c.isFileInForce() || (c.declared != nil && c.declared != c.file) {
		c.putInForce(c.file)
	}
	for _, pool := range changed {
		c.changed(pool)
	}
	if c.isReportedUnavailable {
		c.config.Audit.Record(audit.Entry{Reason: audit.ResourcesListed, Note: "The file has no tenants, so AgentPools and Agents are no longer needed"})
	}
	c.reported = ""
	c.isReportedUnavailable = false
	c.synced.Store(true)
}

// applyPending gives one namespace, or all, its latest objects, and returns the namespaces to compile.
func (c *Composer) applyPending(only string) []string {
	c.ReadAtOnce(func(groupOf func(roster.PoolKey) resource.Group) {
		for _, key := range c.takePending(only) {
			group := groupOf(key)
			group.QuietAt = c.quietAt(key)
			if c.namespaces[key.Namespace] == nil {
				c.namespaces[key.Namespace] = NewNamespace(key.Namespace)
			}
			c.namespaces[key.Namespace].Set(key.Name, group)
		}
	})
	return slices.DeleteFunc(slices.Collect(maps.Keys(c.namespaces)), func(namespace string) bool { return only != metav1.NamespaceAll && namespace != only })
}

// setOutcomes returns the pools whose outcomes have changed.
func (c *Composer) setOutcomes(namespace string, outcomes map[string]*Outcome) (changed []roster.PoolKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	old := c.outcomes[namespace]
	for name := range sets.KeySet(old).Union(sets.KeySet(outcomes)) {
		if old[name] != outcomes[name] {
			changed = append(changed, roster.PoolKey{Namespace: namespace, Name: name})
		}
	}
	c.outcomes[namespace] = outcomes
	if len(outcomes) == 0 {
		delete(c.outcomes, namespace)
		delete(c.namespaces, namespace)
	}
	return changed
}

func (c *Composer) inForce() (pools []*roster.Pool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, outcomes := range c.outcomes {
		for _, outcome := range outcomes {
			if outcome.InForce != nil {
				pools = append(pools, outcome.InForce)
			}
		}
	}
	return pools
}

func (c *Composer) report(problem string) {
	entry := audit.Entry{Reason: audit.ResourcesListed, Note: "AgentPools and Agents are being watched"}
	if problem != "" {
		entry = audit.Entry{Reason: audit.ResourcesUnavailable, Note: "AgentPools and Agents cannot be listed, which is tried again. The file's pools go on. The cause: " + problem}
	}
	if c.reported != entry.Note {
		c.reported = entry.Note
		c.isReportedUnavailable = problem != ""
		c.config.Audit.Record(entry)
	}
}
