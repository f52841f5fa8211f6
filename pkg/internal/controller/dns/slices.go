package dns

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	netutils "k8s.io/utils/net"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// sliceSize is the most that the API server allows.
const sliceSize = 1000

var families = []discoveryv1.AddressType{discoveryv1.AddressTypeIPv4, discoveryv1.AddressTypeIPv6}

// record is what one name should resolve to in one family.
type record struct {
	name, address string
	pod           ledger.PodRef
	node          string
	ports         []port
}

type port struct {
	name     string
	protocol corev1.Protocol
	number   int32
}

// recordsOf lists only the holders that should resolve. Listing the others as
// not ready would tell DNS nothing, and double the writes for each move.
func recordsOf(holders []*ledger.Holder, family discoveryv1.AddressType, publishNotReady bool) map[string]*record {
	records := make(map[string]*record, len(holders))
	for _, h := range holders {
		if h.Borrows() || (!publishNotReady && !h.Ready()) {
			continue
		}
		for _, ip := range h.Pod.Status.PodIPs {
			if parsed := netutils.ParseIPSloppy(ip.IP); parsed != nil && usable(parsed) && netutils.IsIPv6(parsed) == (family == discoveryv1.AddressTypeIPv6) {
				records[h.Agent.Name] = &record{h.Agent.Name, parsed.String(), ledger.RefTo(h.Pod), h.Pod.Spec.NodeName, portsOf(h.Pod)}
			}
		}
	}
	return records
}

// usable reports whether the API server accepts an address. One that it does not would have the whole slice refused.
func usable(ip net.IP) bool {
	return !ip.IsUnspecified() && !ip.IsLoopback() && !ip.IsLinkLocalUnicast() && !ip.IsLinkLocalMulticast()
}

// portsOf returns a pod's named ports, by name. They give SRV records.
func portsOf(pod *corev1.Pod) []port {
	var ports []port
	add := func(c *corev1.Container) {
		for _, p := range c.Ports {
			if p.Name != "" && !slices.ContainsFunc(ports, func(known port) bool { return known.name == p.Name }) {
				ports = append(ports, port{p.Name, cmp.Or(p.Protocol, corev1.ProtocolTCP), p.ContainerPort})
			}
		}
	}
	for i := range pod.Spec.Containers {
		add(&pod.Spec.Containers[i])
	}
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; c.RestartPolicy != nil && *c.RestartPolicy == corev1.ContainerRestartPolicyAlways {
			add(c)
		}
	}
	slices.SortFunc(ports, func(a, b port) int { return cmp.Compare(a.name, b.name) })
	return ports
}

func slicePorts(ports []port) []discoveryv1.EndpointPort {
	var out []discoveryv1.EndpointPort
	for _, p := range ports {
		out = append(out, discoveryv1.EndpointPort{Name: &p.name, Protocol: &p.protocol, Port: &p.number})
	}
	return out
}

func (r *record) endpoint() discoveryv1.Endpoint {
	return discoveryv1.Endpoint{
		Hostname: &r.name, Addresses: []string{r.address}, NodeName: &r.node,
		Conditions: discoveryv1.EndpointConditions{Ready: new(true)},
		TargetRef:  &corev1.ObjectReference{Kind: "Pod", Namespace: r.pod.Namespace, Name: r.pod.Name, UID: r.pod.UID},
	}
}

// is compares by hand, since every pass does it for every agent.
func (r *record) is(e discoveryv1.Endpoint) bool {
	return ptr.Deref(e.Hostname, "") == r.name && len(e.Addresses) == 1 && e.Addresses[0] == r.address &&
		ptr.Deref(e.Conditions.Ready, false) && ptr.Deref(e.NodeName, "") == r.node && podOf(e) == r.pod.UID
}

func podOf(e discoveryv1.Endpoint) types.UID {
	if e.TargetRef == nil {
		return ""
	}
	return e.TargetRef.UID
}

var sliceName = regexp.MustCompile(`^(.+)-ipv[46]-\d+$`)

// serviceOf goes by a slice's name, which unlike its labels cannot be edited.
func serviceOf(slice *discoveryv1.EndpointSlice) string {
	if m := sliceName.FindStringSubmatch(slice.Name); m != nil {
		return m[1]
	}
	return ""
}

// draft is what a slice should list.
type draft struct {
	// stored is nil for a slice that does not exist yet.
	stored  *discoveryv1.EndpointSlice
	name    string
	ports   []port
	records []*record
}

// arrange returns the slices of one family that have to be written. A name stays
// in the slice that lists it. If it must move, because its pod has other ports,
// arrange only takes it out, and the next call puts it in. So whichever of the
// writes succeed, no name is ever listed twice.
func arrange(meta metav1.ObjectMeta, family discoveryv1.AddressType, stored []*discoveryv1.EndpointSlice, records map[string]*record) []*discoveryv1.EndpointSlice {
	stored = slices.DeleteFunc(slices.Clone(stored), func(s *discoveryv1.EndpointSlice) bool { return s.AddressType != family })
	slices.SortFunc(stored, func(a, b *discoveryv1.EndpointSlice) int {
		return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	})
	unplaced, listed := maps.Clone(records), make(map[string]bool, len(records))
	var drafts []*draft
	for _, slice := range stored {
		d := &draft{stored: slice, name: slice.Name}
		for _, e := range slice.Endpoints {
			name := ptr.Deref(e.Hostname, "")
			if r := unplaced[name]; r != nil && d.add(r) {
				delete(unplaced, name)
			}
			listed[name] = true
		}
		drafts = append(drafts, d)
	}
	for _, name := range slices.Sorted(maps.Keys(unplaced)) {
		if r := unplaced[name]; !listed[name] && !slices.ContainsFunc(drafts, func(d *draft) bool { return d.add(r) }) {
			d := &draft{name: freeName(meta.Name, family, drafts)}
			d.add(r)
			drafts = append(drafts, d)
		}
	}
	var writes []*discoveryv1.EndpointSlice
	for _, d := range drafts {
		if !d.isStored(meta) {
			writes = append(writes, d.slice(meta, family))
		}
	}
	return writes
}

// add takes a record if it has room for it. All of a slice's endpoints share its ports.
func (d *draft) add(r *record) bool {
	if len(d.records) == 0 {
		d.ports = r.ports
	} else if len(d.records) >= sliceSize || !slices.Equal(d.ports, r.ports) {
		return false
	}
	d.records = append(d.records, r)
	return true
}

func freeName(service string, family discoveryv1.AddressType, drafts []*draft) string {
	for i := 0; ; i++ {
		name := fmt.Sprintf("%s-%s-%d", service, strings.ToLower(string(family)), i)
		if !slices.ContainsFunc(drafts, func(d *draft) bool { return d.name == name }) {
			return name
		}
	}
}

func (d *draft) isStored(meta metav1.ObjectMeta) bool {
	return d.stored != nil && hasLabels(d.stored.Labels, meta.Labels) &&
		equality.Semantic.DeepEqual(d.stored.OwnerReferences, meta.OwnerReferences) &&
		equality.Semantic.DeepEqual(d.stored.Ports, slicePorts(d.ports)) &&
		slices.EqualFunc(d.records, d.stored.Endpoints, (*record).is)
}

func (d *draft) slice(meta metav1.ObjectMeta, family discoveryv1.AddressType) *discoveryv1.EndpointSlice {
	slice := &discoveryv1.EndpointSlice{AddressType: family, Ports: slicePorts(d.ports)}
	if d.stored != nil {
		slice.ObjectMeta = *d.stored.ObjectMeta.DeepCopy()
	}
	slice.Namespace, slice.Name, slice.OwnerReferences = meta.Namespace, d.name, meta.OwnerReferences
	slice.Labels = labels.Merge(slice.Labels, meta.Labels)
	for _, r := range d.records {
		slice.Endpoints = append(slice.Endpoints, r.endpoint())
	}
	return slice
}

func hasLabels(have, want map[string]string) bool {
	for key, value := range want {
		if got, ok := have[key]; !ok || got != value {
			return false
		}
	}
	return true
}
