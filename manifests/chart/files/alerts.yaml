# A Prometheus rule file. docs/monitoring.md lists the alerts.
groups:
- name: agent-scheduler
  rules:
  - alert: AgentSchedulerHasNoLeader
    # Only the leader has either. There are no agents to count until a tenant declares a pool.
    expr: absent(agent_scheduler_agents) and absent(agent_scheduler_leading)
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: No agent-scheduler leads, or none can be scraped.
      description: Running agents are not disturbed, but no pod gets an agent. Run kubectl agents check.
  - alert: AgentRosterRejected
    expr: min(agent_scheduler_roster_valid) == 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: The roster file is invalid.
      description: The last good roster is in force, and no edit takes effect. Run kubectl agents validate.
  - alert: AgentResourcesUnavailable
    expr: min(agent_scheduler_resources_listed) == 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: The scheduler has tenants, and cannot list AgentPools and Agents.
      description: Running agents are not disturbed, but the edits of tenants have no effect. Run kubectl agents check.
  - alert: AgentUnassigned
    expr: time() - min by (pool_namespace, pool) (agent_scheduler_unassigned_since_timestamp_seconds > 0) > 900
    labels: {severity: warning}
    annotations:
      summary: An agent of pool {{ $labels.pool }} has had no holder for {{ $value | humanizeDuration }}.
      description: Run kubectl agents list -n {{ $labels.pool_namespace }}, then kubectl agents explain.
  - alert: AgentNotReady
    expr: sum by (pool_namespace, pool) (agent_scheduler_agents{state=~"NotReady|Terminating"}) > 0
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: Pool {{ $labels.pool }} has had a holder that is not Ready for 30 minutes.
      description: A pod on an unreachable node keeps its agent. Run kubectl agents list -n {{ $labels.pool_namespace }}.
  - alert: AgentDown
    # The state and the node are left out, so that the time runs on while a holder is replaced by one that fares no better.
    expr: max by (pool_namespace, pool, agent) (agent_scheduler_agent_info{state=~"Unassigned|NotReady|Terminating"})
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: Agent {{ $labels.agent }} of pool {{ $labels.pool }} has not been Ready for 15 minutes.
      description: Run kubectl agents explain {{ $labels.pool }}/{{ $labels.agent }} -n {{ $labels.pool_namespace }}.
  - alert: AgentAbsent
    expr: max by (pool_namespace, pool, agent) (agent_scheduler_agent_info{state="Absent"})
    for: 15m
    labels: {severity: info}
    annotations:
      summary: The node or device of agent {{ $labels.agent }} of pool {{ $labels.pool }} has been away for 15 minutes.
      description: Run kubectl agents explain {{ $labels.pool }}/{{ $labels.agent }} -n {{ $labels.pool_namespace }}.
  - alert: AgentHardwareLost
    expr: max by (pool_namespace, pool) (agent_scheduler_drifted_holders{cause="HardwareLost"}) > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: A holder in pool {{ $labels.pool }} is on a node that has lost its hardware.
      description: See the AgentConflict events in namespace {{ $labels.pool_namespace }}.
  - alert: AgentConflicts
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause=~"Impostor|AgentBlocked|Orphaned|EpochLowered|NoDNSName|NoService|WrongVolume"}) > 0
    for: 1m
    labels: {severity: warning}
    annotations:
      summary: Pool {{ $labels.pool }} has a conflict.
      description: Run kubectl agents check -n {{ $labels.pool_namespace }}.
  - alert: AgentRolloutBlocked
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause=~"NotEvicted|EvictionRefused|RolloutStuck|NotScaled"}) > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: A change to pool {{ $labels.pool }} is blocked.
      description: Run kubectl agents check -n {{ $labels.pool_namespace }}.
  - alert: AgentVolumeProblem
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause=~"ClaimFailed|VolumeMayStartEmpty"}) > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: An agent of pool {{ $labels.pool }} cannot get its volume, or could start on an empty one.
      description: Run kubectl agents check -n {{ $labels.pool_namespace }}.
  - alert: AgentResourceRejected
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause="Rejected"}) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: A custom resource of pool {{ $labels.pool }} is not in force as it is written.
      description: Run kubectl get agentpools,agents -o wide -n {{ $labels.pool_namespace }}.
  - alert: AgentWriteRefused
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause="WriteRefused"}) > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: The API server refuses a write for pool {{ $labels.pool }}.
      description: Run kubectl agents check -n {{ $labels.pool_namespace }}.
  - alert: AgentNodeUnreachable
    expr: sum by (pool_namespace, pool) (agent_scheduler_conditions{cause="NodeUnreachable"}) > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: A holder in pool {{ $labels.pool }} is on a node that cannot be reached.
      description: Run kubectl agents check -n {{ $labels.pool_namespace }}.
  - alert: AgentFailedOver
    expr: sum by (pool_namespace, pool) (increase(agent_scheduler_failovers_total[1h])) > 0
    labels: {severity: warning}
    annotations:
      summary: An agent of pool {{ $labels.pool }} has failed over, and its old process may still be running.
      description: Run kubectl get events -n {{ $labels.pool_namespace }} --field-selector reason=AgentFailedOver, and see to that node.
