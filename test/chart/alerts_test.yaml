# Each alert is silent before its time, fires while its cause stands, and ends with it. Every cause
# is there at the first scrape, as it is when a scheduler begins to lead.
rule_files: [../../manifests/chart/files/alerts.yaml]
evaluation_interval: 1m
tests:
- interval: 1m
  input_series: [{series: 'agent_scheduler_agents{pool_namespace="plant",pool="field",state="Ready"}', values: _x40 1x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing0 'count(ALERTS{alertname="AgentSchedulerHasNoLeader",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing0, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing0, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_roster_valid', values: 0x39 1x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing1 'count(ALERTS{alertname="AgentRosterRejected",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing1, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing1, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_unassigned_since_timestamp_seconds{pool_namespace="plant",pool="field"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 14m, expr: &firing2 'count(ALERTS{alertname="AgentUnassigned",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing2, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing2, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_agents{pool_namespace="plant",pool="field",state="NotReady"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 29m, expr: &firing3 'count(ALERTS{alertname="AgentNotReady",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing3, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing3, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_drifted_holders{pool_namespace="plant",pool="field",cause="HardwareLost"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 9m, expr: &firing4 'count(ALERTS{alertname="AgentHardwareLost",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing4, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing4, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="Impostor"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &firing5 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing5, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing5, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="AgentBlocked"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &firing6 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing6, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing6, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="Orphaned"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &firing7 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing7, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing7, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="EpochLowered"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &firing8 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing8, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing8, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="NoDNSName"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &firing9 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing9, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing9, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="NotEvicted"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing10 'count(ALERTS{alertname="AgentRolloutBlocked",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing10, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing10, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="EvictionRefused"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing11 'count(ALERTS{alertname="AgentRolloutBlocked",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing11, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing11, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="RolloutStuck"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing12 'count(ALERTS{alertname="AgentRolloutBlocked",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing12, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing12, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="NotScaled"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing13 'count(ALERTS{alertname="AgentRolloutBlocked",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing13, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing13, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="WriteRefused"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing14 'count(ALERTS{alertname="AgentWriteRefused",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing14, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing14, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="NodeUnreachable"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &firing15 'count(ALERTS{alertname="AgentNodeUnreachable",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *firing15, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *firing15, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="ClaimFailed"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &volumes 'count(ALERTS{alertname="AgentVolumeProblem",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *volumes, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *volumes, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_leading', values: _x40 1x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &noPools 'count(ALERTS{alertname="AgentSchedulerHasNoLeader",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *noPools, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *noPools, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_resources_listed', values: 0x39 1x20}]
  promql_expr_test:
  - {eval_time: 4m, expr: &unlisted 'count(ALERTS{alertname="AgentResourcesUnavailable",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *unlisted, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *unlisted, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="Rejected"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 14m, expr: &rejected 'count(ALERTS{alertname="AgentResourceRejected",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *rejected, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *rejected, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_failovers_total{pool_namespace="plant",pool="field"}', values: 0x9 1x90}]
  promql_expr_test:
  - {eval_time: 9m, expr: &failedOver 'count(ALERTS{alertname="AgentFailedOver",alertstate="firing"})', exp_samples: []}
  - {eval_time: 11m, expr: *failedOver, exp_samples: [value: 1]}
  - {eval_time: 65m, expr: *failedOver, exp_samples: [value: 1]}
  - {eval_time: 71m, expr: *failedOver, exp_samples: []}
# An agent's state changes while it is down.
- interval: 1m
  input_series:
  - {series: 'agent_scheduler_agent_info{pool_namespace="plant",pool="field",agent="press",state="Unassigned"}', values: 1x9 stale}
  - {series: 'agent_scheduler_agent_info{pool_namespace="plant",pool="field",agent="press",state="NotReady",node="a"}', values: _x10 1x29 stale}
  - {series: 'agent_scheduler_agent_info{pool_namespace="plant",pool="field",agent="oven",state="Ready",node="a"}', values: 1x60}
  promql_expr_test:
  - {eval_time: 14m, expr: &down 'count by (agent) (ALERTS{alertname="AgentDown",alertstate="firing"})', exp_samples: []}
  - {eval_time: 16m, expr: *down, exp_samples: [{labels: '{agent="press"}', value: 1}]}
  - {eval_time: 41m, expr: *down, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_agent_info{pool_namespace="plant",pool="field",agent="press",state="Absent"}', values: 1x39 stale}]
  promql_expr_test:
  - {eval_time: 14m, expr: &absent 'count by (agent) (ALERTS{alertname="AgentAbsent",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *absent, exp_samples: [{labels: '{agent="press"}', value: 1}]}
  - {eval_time: 41m, expr: *absent, exp_samples: []}
- interval: 1m
  input_series: [{series: 'agent_scheduler_conditions{pool_namespace="plant",pool="field",cause="NoService"}', values: 1x39 0x20}]
  promql_expr_test:
  - {eval_time: 0m, expr: &noService 'count(ALERTS{alertname="AgentConflicts",alertstate="firing"})', exp_samples: []}
  - {eval_time: 39m, expr: *noService, exp_samples: [value: 1]}
  - {eval_time: 41m, expr: *noService, exp_samples: []}
