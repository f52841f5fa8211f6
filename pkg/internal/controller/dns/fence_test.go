package dns

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	discoveryv1 "k8s.io/api/discovery/v1"
	"pgregory.net/rapid"
)

func (s store) fenced(records map[string]*record) []*discoveryv1.EndpointSlice {
	return fence(discoveryv1.AddressTypeIPv4, slices.Collect(maps.Values(s)), s.plan(records))
}

// versions is every state that a store has had, under compare-and-swap.
type versions []store

func (v *versions) now() store { return (*v)[len(*v)-1] }

func (v *versions) write(slice *discoveryv1.EndpointSlice) bool {
	if present := v.now()[slice.Name]; present != nil && present.ResourceVersion != slice.ResourceVersion {
		return false
	}
	next := maps.Clone(v.now())
	next[slice.Name] = slice.DeepCopy()
	next[slice.Name].ResourceVersion = strconv.Itoa(len(*v))
	*v = append(*v, next)
	return true
}

func TestNoNameIsListedTwiceByWritersWithStaleCaches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		history := versions{{}}
		var pending [2][]*discoveryv1.EndpointSlice
		var records map[string]*record
		for range 60 {
			writes := &pending[rapid.IntRange(0, 1).Draw(t, "writer")]
			switch {
			case len(*writes) == 0:
				records = map[string]*record{}
				for _, name := range []string{"a", "b", "c"} {
					if number := rapid.IntRange(0, 3).Draw(t, "port"); number > 0 {
						records[name] = at(name, 1, number)
					}
				}
				behind := rapid.IntRange(0, min(3, len(history)-1)).Draw(t, "behind")
				*writes = history[len(history)-1-behind].fenced(records)
			case history.write((*writes)[0]):
				*writes = (*writes)[1:]
				history.now().answers(t)
			default:
				*writes = nil
			}
		}
		for range 8 {
			for _, slice := range history.now().fenced(records) {
				history.write(slice)
			}
		}
		if left := history.now().plan(records); len(left) > 0 {
			t.Fatalf("%d slices are still to be written", len(left))
		}
	})
}
