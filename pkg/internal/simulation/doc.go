// Package simulation has only tests. They run the real code of core and claim for two
// schedulers, one step at a time, against an API server in memory. A seed chooses every
// step, so it always gives the same history. See docs/robustness.md.
package simulation
