// Package status turns facts into problems. A Problem has a cause, a sentence and a fix, and the table in table.go says
// for each cause how events, the gauge, the status of custom resources, list, explain and check show it. Those only render.
//
//	waiting.go      WhyWaiting: why an agent has no holder, from an observe.Wait
//	holder.go       what is amiss with a holder
//	pod.go          why a pod holds no agent
//	controllers.go  what the leader's controllers find, such as a disruption.Report or a refused write
//	board.go        the problems that hold now, from which the leader's events and gauge come
//	stored.go       the same, as it is stored for kubectl agents
//	resources.go    the status of an AgentPool and its Agents
//	explain.go      all that there is to say of one agent
//
// Its JSON is printed by kubectl agents, so fields may only be added. It may not make API calls, and
// asks packages observe, placement and disruption for every fact.
package status
