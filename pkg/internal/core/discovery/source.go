package discovery

import (
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// match is a node, or a device of one, that a generator has found.
type match struct {
	generator *roster.Generator
	source    roster.Source
	node      string
	// isWithheld is set for a device that the node no longer offers. It counts only for the holder that still has it.
	isWithheld bool
}

// matchesOn returns those of a node, for each of a pool's generators in turn.
func matchesOn(pool *roster.Pool, kinds roster.DeviceKinds, node *corev1.Node) (matches []match) {
	for _, generator := range pool.Generators {
		if !generator.Allows(node) {
			continue
		}
		request := generator.Device()
		if request == nil {
			matches = append(matches, match{generator: generator, source: roster.Source{Node: node.Name}, node: node.Name})
			continue
		}
		unoffered := inventory.UnofferedOn(node)
		for _, device := range request.On(node) {
			if !pool.Pins.Name(node, device.Label) {
				_, isWithheld := unoffered[device.Label]
				matches = append(matches, match{generator, deviceSource(kinds, node.Name, device.Label), node.Name, isWithheld})
			}
		}
	}
	return matches
}

// IsOn reports whether a node gives one of a pool's generators that source.
func IsOn(pool *roster.Pool, source roster.Source, node *corev1.Node) bool {
	for _, found := range matchesOn(pool, kindsOf(pool), node) {
		if found.source == source && !found.isWithheld {
			return true
		}
	}
	return false
}

func kindsOf(pool *roster.Pool) roster.DeviceKinds {
	if pool.Discovery == nil {
		return nil
	}
	return pool.Discovery.Kinds
}

func deviceSource(kinds roster.DeviceKinds, node, label string) roster.Source {
	if kinds.Of(label).InCluster() || hasSerial(label) {
		return roster.Source{Label: label}
	}
	return roster.Source{Node: node, Label: label}
}

var (
	serialSyntax = regexp.MustCompile(`^[-\w]{6,}$`)
	hexSyntax    = regexp.MustCompile(`^[-0-9a-f]+$`)
)

// hasSerial reports whether a device's id names that very device, and not the place where it is plugged in. Names of agents rest on it, so it must never change.
// Nothing is known of a label that the daemon does not make, so that goes by its looks: R58M123ABC and 0123abcd are serials, and rs232, slot-12 and 1-1.2 are not.
func hasSerial(label string) bool {
	if inventory.KindOf(label).IsBuiltIn() {
		return inventory.IsSerial(label)
	}
	id := roster.DeviceID(label)
	if !serialSyntax.MatchString(id) || !strings.ContainsAny(id, "0123456789") || strings.HasPrefix(id, inventory.PortPrefix) || strings.HasPrefix(id, "tty") {
		return false
	}
	return id != strings.ToLower(id) || hexSyntax.MatchString(id)
}

// recordedMatch returns the source by which a holder on that node with those devices would have been given a name, if there is one.
func recordedMatch(pool *roster.Pool, kinds roster.DeviceKinds, name, node string, devices roster.Grant) (_ match, found bool) {
	for _, generator := range pool.Generators {
		for _, source := range sourcesAt(generator, kinds, node, devices) {
			if generator.NameFor(source) == name {
				return match{generator: generator, source: source, node: node}, true
			}
		}
	}
	return match{}, false
}

// sourcesAt returns those for which a generator might have made a holder on that node with those devices.
func sourcesAt(generator *roster.Generator, kinds roster.DeviceKinds, node string, devices roster.Grant) (sources []roster.Source) {
	if generator.Nodes != nil {
		return []roster.Source{{Node: node}}
	}
	for _, label := range devices.Labels() {
		sources = append(sources, deviceSource(kinds, node, label))
	}
	return sources
}

// GeneratorOfHolder returns the one of a pool's that gives a holder on that node with those devices its name, or nil.
func GeneratorOfHolder(pool *roster.Pool, name, node string, devices roster.Grant) *roster.Generator {
	recorded, _ := recordedMatch(pool, kindsOf(pool), name, node, devices)
	return recorded.generator
}
