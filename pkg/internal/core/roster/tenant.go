package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// grantMark parts the hash of an agent's own needs from that of its grant.
const grantMark = "."

// Tenant is what the custom resources of some namespaces are granted.
type Tenant struct {
	Namespaces   []string
	NodeSelector map[string]string
	// Devices is label keys, and prefixes that end in *.
	Devices   []string
	MaxAgents int
	// ServiceTypes is those that agents' Services may have.
	ServiceTypes []corev1.ServiceType
	// RemovalDelay is how long holders wait when the grants leave out more than one.
	RemovalDelay time.Duration

	// suffix ends the hash of all needs that the grant binds, and so says in a Lease under which nodeSelector its holder was placed.
	suffix string
}

// NewTenant returns a copy of a tenant that is ready to bind pools.
func NewTenant(tenant Tenant) *Tenant {
	tenant.suffix = grantMark + Digest(labels.Set(tenant.NodeSelector).String())
	return &tenant
}

// Revoked stands for the grant of a namespace that has none.
var Revoked = &Tenant{}

// TenantOf returns the first tenant that matches a namespace, or Revoked.
func (r *Roster) TenantOf(namespace string) *Tenant {
	if i := slices.IndexFunc(r.Tenants, func(t *Tenant) bool { return globAny(t.Namespaces, namespace) }); i >= 0 {
		return r.Tenants[i]
	}
	return Revoked
}

// GrantRemovalDelay returns the removalDelay for holders that a grant leaves out. The entry of a
// namespace that has none may have been mistyped or lost, so that gets the longest, and at least the default.
func (r *Roster) GrantRemovalDelay(grant *Tenant) time.Duration {
	if grant != Revoked {
		return grant.RemovalDelay
	}
	longest := DefaultRemovalDelay
	for _, tenant := range r.Tenants {
		longest = max(longest, tenant.RemovalDelay)
	}
	return longest
}

// Hash covers all of a grant that can leave a holder out.
func (t *Tenant) Hash() string {
	return Digest(slices.Sorted(slices.Values(t.Devices))) + t.suffix
}

// NotATenant says that a namespace has no grant, with the remedy.
func (r *Roster) NotATenant(namespace string) string {
	if len(r.Tenants) == 0 {
		return "the scheduler's file has no tenants, so no AgentPool or Agent is in force; ask its administrator to add tenants: [{namespaces: [" +
			namespace + "]}] to the plugin's args, which needs no restart"
	}
	return "namespace " + namespace + " is not among the scheduler's tenants; ask its administrator to add it"
}

// Both of these take a nil tenant for the file, which may have anything.
func (t *Tenant) allowsDevice(label string) bool { return t == nil || globAny(t.Devices, label) }

func (t *Tenant) allowsNode(node *corev1.Node) bool {
	return t == nil || len(unmetLabels(t.NodeSelector, node.Labels)) == 0
}

// AllowsService takes a nil tenant for the file.
func (t *Tenant) AllowsService(serviceType corev1.ServiceType) bool {
	return t == nil || slices.Contains(t.ServiceTypes, serviceType)
}

// DevicesOn returns, sorted, the labels of a node that the grant allows as devices.
func (t *Tenant) DevicesOn(node *corev1.Node) (granted []string) {
	if len(t.Devices) == 0 || !t.allowsNode(node) {
		return nil
	}
	for label := range node.Labels {
		if t.allowsDevice(label) {
			granted = append(granted, label)
		}
	}
	slices.Sort(granted)
	return granted
}

// unmetLabels lists, as key=value, what a selector asks for and the labels lack.
func unmetLabels(selector, has map[string]string) (unmet []string) {
	for key, want := range selector {
		if got, ok := has[key]; !ok || got != want {
			unmet = append(unmet, key+"="+want)
		}
	}
	slices.Sort(unmet)
	return unmet
}

// Excludes says why a holder with those devices is outside the grant, or returns "". Placed is the hash of the needs
// under which it was placed, or "" if that is not known, and the node is nil if it is gone. Narrowed is set if
// an earlier grant is known to have allowed the holder. Otherwise it may be the file's, or another scheduler's.
func (t *Tenant) Excludes(placed string, node *corev1.Node, devices Grant) (why string, narrowed bool) {
	if t == nil {
		return "", false
	}
	narrowed = strings.Contains(placed, grantMark)
	if t == Revoked {
		return "its namespace is not among the scheduler's tenants", narrowed
	}
	for _, label := range devices.Labels() {
		if !t.allowsDevice(label) {
			return "its namespace is not granted the device " + label, narrowed
		}
	}
	// Under the same grant, it is the node that has lost a label.
	if node == nil || t.allowsNode(node) || strings.HasSuffix(placed, t.suffix) {
		return "", false
	}
	return fmt.Sprintf("its namespace is granted only nodes with %s, which %s lacks", strings.Join(unmetLabels(t.NodeSelector, node.Labels), " and "), node.Name), narrowed
}

// SameAs reports whether a hash is that of these needs, whatever grant bound them.
func (n *Needs) SameAs(hash string) bool {
	own, _, _ := strings.Cut(n.Hash, grantMark)
	other, _, _ := strings.Cut(hash, grantMark)
	return own == other
}

// MayShow reports whether the annotations of a pod in that namespace are believed when they show a device.
// A tenant must not keep others from what it is not granted.
func (r *Roster) MayShow(namespace, device string) bool {
	tenant := r.TenantOf(namespace)
	return tenant == Revoked || tenant.allowsDevice(device) || len(r.File().In(namespace)) > 0
}

// bind returns needs that only what is granted can meet.
func (t *Tenant) bind(own *Needs) *Needs {
	n := *own
	n.tenant = t
	n.Hash = own.Hash + t.suffix
	n.Devices = slices.Clone(own.Devices)
	if len(t.NodeSelector) > 0 {
		n.NodeSelector = maps.Clone(t.NodeSelector)
		maps.Copy(n.NodeSelector, own.NodeSelector)
	}
	if unmet := unmetLabels(t.NodeSelector, n.NodeSelector); len(unmet) > 0 {
		n.NotGranted = "its nodeSelector contradicts " + strings.Join(unmet, " and ") + ", to which the namespace is limited; remove that key"
	}
	for i, d := range n.Devices {
		n.Devices[i].Tenant = t
		if !d.Optional && !t.overlaps(&d) {
			n.NotGranted = fmt.Sprintf("its device %s asks for %s, and the namespace is granted %s; ask the scheduler's administrator to add it to the tenant's devices",
				d.Name, d.Label, t.describeDevices())
		}
	}
	return &n
}

// overlaps reports whether some device that is granted could meet a request.
func (t *Tenant) overlaps(request *Device) bool {
	prefix, isPrefix := strings.CutSuffix(request.Label, "*")
	if ids := request.namedIDs(); len(ids) > 0 && strings.HasSuffix(prefix, "/") {
		return slices.ContainsFunc(ids, func(id string) bool { return t.allowsDevice(prefix + id) })
	}
	return t.allowsDevice(prefix) || (isPrefix && slices.ContainsFunc(t.Devices, func(granted string) bool { return strings.HasPrefix(granted, prefix) }))
}

func (t *Tenant) describeDevices() string {
	if len(t.Devices) == 0 {
		return "no devices"
	}
	return "only " + text.JoinLimit(t.Devices, 5)
}
