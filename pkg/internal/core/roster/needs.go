package roster

import (
	"cmp"
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// Needs is what an agent asks of a node.
type Needs struct {
	// Node, unless it is empty, is the only one on which the agent may run.
	Node         string
	NodeSelector map[string]string
	NodeAffinity *corev1.NodeAffinity
	Tolerates    []string
	// Avoids is the pool's reserved taints that the agent does not tolerate.
	Avoids  []string
	Devices []Device
	// Hash covers everything that can rule a running holder's place out, so neither preferences nor ParamLabels. It is stored in Leases.
	Hash string
	// NotGranted says why nothing that the namespace is granted can meet the needs, or is empty.
	NotGranted string

	// These bind only a new holder, and newHolderHash covers them. Each is nil or empty if it does not apply.
	paramLabels iter.Seq[string]
	formulas    Formulas
	startsOn    string
	// unmeetable is a need that no node meets, in a person's words.
	unmeetable    string
	newHolderHash string

	tenant    *Tenant
	required  *nodeaffinity.NodeSelector
	preferred *nodeaffinity.PreferredSchedulingTerms
}

// NewNeeds returns a copy of needs that has its Hash, and is ready to match nodes. It does so even beside an error in the affinity.
func NewNeeds(needs Needs) (*Needs, error) {
	needs.Hash = hashNeeds(&needs)
	if needs.NodeAffinity == nil {
		return &needs, nil
	}
	var requiredErr, preferredErr error
	if required := needs.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		needs.required, requiredErr = nodeaffinity.NewNodeSelector(required)
	}
	if preferred := needs.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution; len(preferred) > 0 {
		needs.preferred, preferredErr = nodeaffinity.NewPreferredSchedulingTerms(preferred)
	}
	return &needs, errors.Join(requiredErr, preferredErr)
}

func hashNeeds(n *Needs) string {
	var required *corev1.NodeSelector
	if n.NodeAffinity != nil {
		required = n.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return Digest(struct {
		Selector map[string]string    `json:"selector,omitempty"`
		Required *corev1.NodeSelector `json:"required,omitempty"`
		Avoids   []string             `json:"avoids,omitempty"`
		Devices  []Device             `json:"devices,omitempty"`
		Node     string               `json:"node,omitempty"`
	}{n.NodeSelector, required, n.Avoids, n.Devices, n.Node})
}

// WithParamLabels returns a copy that also asks for those label keys. Equal hashes must mean equal keys.
// The keys are made on demand, since at the limits a list for every agent would take gigabytes.
func (n *Needs) WithParamLabels(keys iter.Seq[string], hash string) *Needs {
	extended := *n
	extended.paramLabels = keys
	extended.newHolderHash += "/" + hash
	return &extended
}

// WithFormulas returns a copy that also asks for a node on which those can be worked out. Equal hashes must mean equal results.
func (n *Needs) WithFormulas(formulas Formulas, hash string) *Needs {
	extended := *n
	extended.formulas = formulas
	extended.newHolderHash += "/" + hash
	return &extended
}

// FormulaNames returns a new, sorted list of the params that are worked out from the node.
func (n *Needs) FormulaNames() []string {
	if n.formulas == nil {
		return nil
	}
	return n.formulas.Names()
}

// LackingForFormulas says what a node lacks for the params that are worked out from it, or returns "".
func (n *Needs) LackingForFormulas(node *corev1.Node) string {
	if n.formulas == nil {
		return ""
	}
	if _, err := n.formulas.On(node); err != nil {
		return err.Error()
	}
	return ""
}

// AsksForNodes reports whether the agent's own selector or affinity rules nodes out. Its grant and each.node do not count.
func (n *Needs) AsksForNodes() bool {
	granted := 0
	if n.tenant != nil {
		granted = len(n.tenant.NodeSelector)
	}
	return len(n.NodeSelector) > granted || n.required != nil
}

// StartsOn returns the only node to which a new holder may go, or "".
func (n *Needs) StartsOn() string { return n.startsOn }

// IsUnmeetable reports whether no node will do for a new holder, whatever it has.
func (n *Needs) IsUnmeetable() bool { return n.unmeetable != "" }

// ParamLabels returns the sorted label keys of the nodeParams that have no default. A pod
// reads them only when it starts, so they bind a new holder and not a running one.
func (n *Needs) ParamLabels() []string {
	if n.paramLabels == nil {
		return nil
	}
	return slices.Compact(slices.Sorted(n.paramLabels))
}

// Class is equal for needs that rule out the same places for a new holder.
func (n *Needs) Class() string { return n.Hash + n.newHolderHash }

// Selects reports whether a new holder may go to node, devices and taints apart.
func (n *Needs) Selects(node *corev1.Node) bool {
	if n.unmeetable != "" || (n.startsOn != "" && n.startsOn != node.Name) {
		return false
	}
	return n.MatchesSelectors(node) && (n.paramLabels == nil || hasLabels(node, n.paramLabels)) && n.LackingForFormulas(node) == ""
}

func hasLabels(node *corev1.Node, keys iter.Seq[string]) bool {
	for key := range keys {
		if _, found := node.Labels[key]; !found {
			return false
		}
	}
	return true
}

// MatchesSelectors reports whether node meets the node selector and the required affinity, and is the agent's own if it has one.
func (n *Needs) MatchesSelectors(node *corev1.Node) bool {
	if n.Node != "" && n.Node != node.Name {
		return false
	}
	for key, want := range n.NodeSelector {
		if got, ok := node.Labels[key]; !ok || got != want {
			return false
		}
	}
	return (n.required == nil || n.required.Match(node)) && n.tenant.allowsNode(node)
}

// BarredBy returns the key of a reserved taint that keeps the agent off node, or "".
func (n *Needs) BarredBy(node *corev1.Node) string {
	for _, taint := range node.Spec.Taints {
		if slices.Contains(n.Avoids, taint.Key) {
			return taint.Key
		}
	}
	return ""
}

// ServedBy reports whether devices that were given earlier are what the agent asks for now.
func (n *Needs) ServedBy(grant Grant) bool {
	return !slices.ContainsFunc(n.Devices, func(request Device) bool {
		given := grant[request.Name]
		return (len(given) == 0 && !request.Optional) || !request.allows(given)
	})
}

// MayHave reports whether each device of a grant is one that the agent asks for under that name.
func (n *Needs) MayHave(grant Grant) bool {
	for name, given := range grant {
		i := slices.IndexFunc(n.Devices, func(request Device) bool { return request.Name == name })
		if i < 0 || !n.Devices[i].allows(given) {
			return false
		}
	}
	return true
}

func (d *Device) allows(given []assignment.Device) bool {
	return (len(given) <= 1 || d.All) && !slices.ContainsFunc(given, func(one assignment.Device) bool { return !d.Accepts(one.Label, one.Value) })
}

// AllowsChange reports whether a device that was given for a request is still that device with
// another value, as one that has loaded its firmware. It is if the request's values allow both.
func (n *Needs) AllowsChange(request string, given assignment.Device, value string) bool {
	return slices.ContainsFunc(n.Devices, func(d Device) bool {
		return d.Name == request && len(d.Values) > 0 && d.Accepts(given.Label, given.Value) && d.Accepts(given.Label, value)
	})
}

// Preference sums the weights of the preferred terms that node meets.
func (n *Needs) Preference(node *corev1.Node) int64 {
	if n.preferred == nil {
		return 0
	}
	return n.preferred.Score(node)
}

// Device is one of an agent's requests for hardware.
type Device struct {
	Name      string   `json:"name"`
	Label     string   `json:"label"`
	Values    []string `json:"values,omitempty"`
	NotValues []string `json:"notValues,omitempty"`
	IDs       []string `json:"ids,omitempty"`
	NotIDs    []string `json:"notIds,omitempty"`
	Optional  bool     `json:"optional,omitempty"`
	All       bool     `json:"all,omitempty"`
	Path      string   `json:"path,omitempty"`
	// Tenant is nil for an agent of the file.
	Tenant *Tenant `json:"-"`
}

// Accepts reports whether the node label is a device that d allows.
func (d *Device) Accepts(label, value string) bool {
	id := DeviceID(label)
	return glob(d.Label, label) && d.Tenant.allowsDevice(label) &&
		(len(d.Values) == 0 || globAny(d.Values, value)) && !globAny(d.NotValues, value) &&
		(len(d.IDs) == 0 || globAny(d.IDs, id)) && !globAny(d.NotIDs, id)
}

// On returns the devices of node that d allows, held or not, in id order.
func (d *Device) On(node *corev1.Node) []assignment.Device {
	var found []assignment.Device
	consider := func(label, value string) {
		if d.Accepts(label, value) {
			found = append(found, assignment.Device{Label: label, ID: DeviceID(label), Value: value})
		}
	}
	if prefix, isPrefix := strings.CutSuffix(d.Label, "*"); isPrefix {
		for label, value := range node.Labels {
			if strings.HasPrefix(label, prefix) {
				consider(label, value)
			}
		}
	} else if value, ok := node.Labels[d.Label]; ok {
		consider(d.Label, value)
	}
	slices.SortFunc(found, CompareDevices)
	return found
}

// CompareDevices orders devices by id.
func CompareDevices(a, b assignment.Device) int {
	return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Label, b.Label))
}

// Grant is the devices given to an agent, by the agent's name for each.
type Grant map[string][]assignment.Device

// Labels returns the label keys of all the devices, sorted.
func (g Grant) Labels() []string {
	var labels []string
	for devices := range maps.Values(g) {
		for _, d := range devices {
			labels = append(labels, d.Label)
		}
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// DeviceID returns the part of a label key after the slash, or all of it if it has none.
func DeviceID(label string) string { return label[strings.IndexByte(label, '/')+1:] }

func globAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(p string) bool { return glob(p, text) })
}

// glob matches text against a pattern in which * stands for any text, slashes included.
func glob(pattern, text string) bool {
	head, rest, wild := strings.Cut(pattern, "*")
	if !wild {
		return pattern == text
	}
	text, ok := strings.CutPrefix(text, head)
	for ok {
		var part string
		part, rest, wild = strings.Cut(rest, "*")
		if !wild {
			return strings.HasSuffix(text, part)
		}
		_, text, ok = strings.Cut(text, part)
	}
	return false
}
