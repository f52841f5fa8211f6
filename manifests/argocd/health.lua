-- Argo CD's health check for AgentPool and Agent. docs/recipes.md says how to install it.
local status = obj.status or {}
if status.observedGeneration ~= obj.metadata.generation then
  return {status = "Progressing", message = "Waiting for agent-scheduler to see this version"}
end
local health = {Ready = "Healthy", Reconciling = "Progressing", Stalled = "Degraded"}
for _, condition in ipairs(status.conditions or {}) do
  if condition.status == "True" and health[condition.type] then
    return {status = health[condition.type], message = condition.message}
  end
end
return {status = "Progressing", message = "Waiting for agent-scheduler to write a status"}
