package compile

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Ranges and defaults can make needs and overrides far larger than the file. So every agent pays
// for its own before any is compiled, and what is past a limit is refused without that work.

// queuedAgent is an agent whose needs and overrides are paid for, but not yet compiled.
type queuedAgent struct {
	declaredAgent
	agent *roster.Agent
	pool  *roster.Pool
}

// queue pays for an agent.
func (b *builder) queue(agent *roster.Agent, declared declaredAgent, pool *roster.Pool) {
	if b.isOverWeight() {
		return
	}
	b.payFor(declared.layer, pool, 1)
	if !b.onlyWeighs {
		b.queued = append(b.queued, queuedAgent{declared, agent, pool})
	}
}

// payFor spends the weight of that many agents of a layer. A part that has no ${...} is paid for only by the first of the agents that share it.
func (b *builder) payFor(top *layer, pool *roster.Pool, agents int) {
	if weight := top.params.weighComputed() + top.nodeParams.weighComputed(); weight > 0 {
		b.spend(agents*(weight+b.weighNaming(paramLayers{top.params, top.nodeParams})), top.at)
	}
	if service := top.service; !service.isSameForAll {
		b.spend(agents*service.weight, service.layer.at)
		service.isSameForAll = !slices.ContainsFunc(serviceValues(&service.layer.merged.Service), isTemplate)
	}
	if overrides := top.overrides; !overrides.isSameForAll {
		values := overrideValues(&overrides.layer.merged)
		if len(values) > 0 {
			b.spend(agents*overrides.weight, overrides.layer.at)
		}
		overrides.isSameForAll = !slices.ContainsFunc(values, isTemplate)
	}
	if needs := top.needs; !needs.isSameForAll {
		b.spend(agents*(needs.weight+weightOfValue*len(pool.ReservedTaints)), needs.layer.at)
		needs.isSameForAll = !needsHaveTemplate(&needs.layer.merged)
	}
}

// manyEntries is how many may be kept, with their layers, before it is known that the roster is within the limits.
const manyEntries = 10_000

// weighIfLong goes through a long roster once without keeping anything, and reports whether that has found no problem.
func (b *builder) weighIfLong(pools []PoolEntry) (ok bool) {
	entries := len(pools)
	for _, pool := range pools {
		entries += len(pool.Spec.Agents)
	}
	if entries <= manyEntries {
		return true
	}
	trial := newBuilder(b)
	trial.onlyWeighs = true
	for i := 0; i < len(pools) && !trial.Full() && trial.excess == nil; i++ {
		trial.compilePool(pools[i], func(pool *roster.Pool, declared declaredAgent) { trial.compileAgent(pool, declared) })
	}
	return !b.hasProblem
}

// compileQueued starts with one agent of each part, which shows most mistakes before the work on whole ranges.
func (b *builder) compileQueued() {
	for _, queued := range b.queued {
		if !queued.layer.needs.isTried || !queued.layer.overrides.isTried || !queued.layer.service.isTried {
			b.compileParts(queued)
		}
	}
	for _, queued := range b.queued {
		if queued.agent.Needs == nil {
			b.compileParts(queued)
		}
	}
}

func (b *builder) compileParts(queued queuedAgent) {
	if b.excess != nil || b.Full() || (b.hasProblem && b.weight > maxWeightWithProblem) {
		return
	}
	b.compileAnyway(queued)
}

// compileAnyway does so whatever problems have been found.
func (b *builder) compileAnyway(queued queuedAgent) {
	top := queued.layer
	declared := queued.declaredAgent
	queued.agent.Overrides = b.compileOverrides(top.overrides, declared, queued.pool)
	queued.agent.Service = b.compileService(top.service, declared)
	needs := b.compileNeeds(top.needs, declared, queued.pool.ReservedTaints)
	queued.agent.Needs = b.withFormulas(b.withParamLabels(needs, declared), declared)
	top.needs.isTried = true
	top.overrides.isTried = true
	top.service.isTried = true
}
