package dns

import (
	"maps"
	"slices"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// fenceKey is the annotation whose only job is to change a slice's version.
const fenceKey = "agent-scheduler.io/fence"

// fence makes arrange's writes safe although stored may be out of date, as after
// a lost reply or beside a second scheduler. They must be made in order, and
// stop at the first that fails.
//
// A write is conditional only on its own slice, so two writers could each put a
// name in another. Here names enter one slice at a time, and only after every
// other slice has been changed from the version in hand: of two such writers, one
// must conflict. A further slice starts empty, so that every writer who could
// fill it is known to those who come after. The rest is left to the next pass.
func fence(family discoveryv1.AddressType, stored, writes []*discoveryv1.EndpointSlice) []*discoveryv1.EndpointSlice {
	others, listed := map[string]*discoveryv1.EndpointSlice{}, sets.New[string]()
	for _, slice := range stored {
		if slice.AddressType == family {
			others[slice.Name] = slice
			for _, e := range slice.Endpoints {
				listed.Insert(ptr.Deref(e.Hostname, ""))
			}
		}
	}
	if len(others) == 0 {
		return writes[:min(len(writes), 1)]
	}
	var (
		rest     []*discoveryv1.EndpointSlice
		entering *discoveryv1.EndpointSlice
		most     int
	)
	for _, slice := range writes {
		staying := *slice
		staying.Endpoints = slices.DeleteFunc(slices.Clone(slice.Endpoints), func(e discoveryv1.Endpoint) bool { return !listed.Has(*e.Hostname) })
		rest = append(rest, &staying)
		if others[slice.Name] == nil {
			return rest[len(rest)-1:]
		}
		others[slice.Name] = &staying
		if len(slice.Endpoints)-len(staying.Endpoints) > most {
			entering, most = slice, len(slice.Endpoints)-len(staying.Endpoints)
		}
	}
	if entering == nil {
		return rest
	}
	delete(others, entering.Name)
	var fenced []*discoveryv1.EndpointSlice
	for _, name := range slices.Sorted(maps.Keys(others)) {
		slice := others[name].DeepCopy()
		metav1.SetMetaDataAnnotation(&slice.ObjectMeta, fenceKey, slice.ResourceVersion)
		fenced = append(fenced, slice)
	}
	return append(fenced, entering)
}
