package autoscaling

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// disks has volumes that are named after the topology key of their affinity, or none.
type disks struct{ volumes.Lookup }

func (disks) Volume(name string) *corev1.PersistentVolume {
	volume := &corev1.PersistentVolume{}
	if name == "" {
		return nil
	}
	if name != "none" {
		volume.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: hasLabel(name, []string{"x"})}}
	}
	return volume
}

// Claim returns one that is bound to the volume of its own name, but for the one named pending.
func (disks) Claim(_, name string) *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{Spec: corev1.PersistentVolumeClaimSpec{VolumeName: strings.TrimPrefix(name, "pending")}}
}

func TestWhichHoldersNeedProtection(t *testing.T) {
	const zonal = "{requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}"
	for name, test := range map[string]struct {
		// volume is what the Lease records, and mounted is the pod's claim.
		pool, volume, mounted string
		want                  bool
	}{
		"no needs":           {pool: "agents: [name: a]"},
		"a toleration":       {pool: "reservedTaints: [gpu], agents: [{name: a, tolerates: [gpu]}]"},
		"an optional device": {pool: "agents: [{name: a, devices: [{name: port, label: rs232, optional: true}]}]"},
		"a network disk":     {pool: "volumes: [data], agents: [name: a]", volume: "none"},
		"a zonal disk":       {pool: "volumes: [data], agents: [name: a]", volume: "topology.ebs.csi.aws.com/zone"},
		"a device":           {pool: "agents: [{name: a, devices: [{name: port, label: rs232}]}]", want: true},
		"a selector":         {pool: "agents: [{name: a, nodeSelector: {zone: east}}]", want: true},
		"an affinity":        {pool: "agents: [{name: a, nodeAffinity: " + zonal + "}]", want: true},
		"a local disk":       {pool: "volumes: [data], agents: [name: a]", volume: corev1.LabelHostname, want: true},
		"a driver's own key": {pool: "volumes: [data], agents: [name: a]", volume: "topology.topolvm.io/node", want: true},
		"a disk yet to come": {pool: "volumes: [data], agents: [name: a]", mounted: "pending", want: true},
		"a new local disk":   {pool: "volumes: [data], agents: [name: a]", mounted: corev1.LabelHostname, want: true},
		"a new network disk": {pool: "volumes: [data], agents: [name: a]", mounted: "none"},
		"an undeclared one":  {pool: "agents: [name: a]", volume: corev1.LabelHostname, want: true},
	} {
		pool := rostertest.Of(t, rostertest.Pool("field", "agent", test.pool)).Pools[0]
		claim := &ledger.Claim{}
		if test.volume != "" {
			claim.Volumes = map[string]string{"data": test.volume}
		}
		pod := rostertest.Pod("holder", "set")
		source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: test.mounted}}
		pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: source}}
		rostertest.Same(t, name, NeedsProtection(pool, pool.Agents[0], pod, claim.Volumes, disks{}), test.want)
	}
}

func TestProtectionLeavesOthersAnnotationsAlone(t *testing.T) {
	type keys = map[string]string
	const karpenter, autoscaler = "karpenter.sh/do-not-disrupt", "cluster-autoscaler.kubernetes.io/safe-to-evict"
	for name, template := range map[string]keys{
		"none":           {},
		"one":            {karpenter: "false"},
		"the same as we": {karpenter: "true"},
		"both":           {karpenter: "30m", autoscaler: "true"},
	} {
		want := keys{karpenter: "true", autoscaler: "false"}
		maps.Copy(want, template)
		got := maps.Clone(template)
		SetProtection(got, true)
		want[ProtectionKey] = got[ProtectionKey]
		rostertest.Same(t, name+", protected", cmp.Diff(want, got), "")
		SetProtection(got, false)
		rostertest.Same(t, name+", no longer", cmp.Diff(template, got), "")
	}

	edited := keys{}
	SetProtection(edited, true)
	delete(edited, karpenter)
	edited[autoscaler] = "true"
	SetProtection(edited, true)
	rostertest.Same(t, "what a person has removed", edited[karpenter], "")
	SetProtection(edited, false)
	rostertest.Same(t, "what a person has changed", cmp.Diff(keys{autoscaler: "true"}, edited), "")
}

// demandOf has a pod for each of the pool's agents, none of which has a place.
func demandOf(t *testing.T, fields string) Demand {
	r := rostertest.Of(t, rostertest.Pool("field", "agent", fields))
	d := Demand{Pool: r.Pools[0], Placeless: sets.New[string](), NextPod: rostertest.Pod("next", "set"), Pods: len(r.Pools[0].Agents)}
	d.Finder = volumes.Finder{Lookup: disks{}, Ledger: ledger.New(r)}
	for _, agent := range d.Pool.Agents {
		d.Placeless.Insert(agent.Name)
	}
	return d
}

func withDisk(volume string) func(*Demand) {
	return func(d *Demand) {
		claim := &ledger.Claim{Pod: ledger.RefTo(d.NextPod), Pool: d.Pool.Name, Agent: "a", Volumes: map[string]string{"data": volume}}
		d.Finder.Ledger.(*ledger.Ledger).SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: "1", Claim: claim})
	}
}

// describe gives each placeholder's agent, and what it asks of a node.
func describe(placeholders []*corev1.Pod) string {
	var lines []string
	for _, pod := range placeholders {
		words := []string{pod.Annotations[PlaceholderForKey]}
		for _, term := range requiredTerms(pod.Spec.Affinity.NodeAffinity) {
			words = append(words, fmt.Sprint(term.MatchExpressions))
		}
		for _, toleration := range pod.Spec.Tolerations {
			words = append(words, "tolerates "+toleration.Key)
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, "; ")
}

func TestWhatAPlaceholderAsksFor(t *testing.T) {
	eitherRack := func(d *Demand) {
		terms := append(hasLabel("rack", []string{"1"}), hasLabel("rack", []string{"2"})...)
		d.NextPod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: terms}}}
	}
	for name, test := range map[string]struct {
		pool   string
		change func(*Demand)
		want   string
	}{
		"a device":               {pool: "agents: [{name: a, devices: [{name: p, label: rs232, values: [x]}]}]", want: "field/a [{rs232 In [x]}]"},
		"a wildcard in a value":  {pool: "agents: [{name: a, devices: [{name: p, label: rs232, values: [x*]}]}]", want: "field/a [{rs232 Exists []}]"},
		"a wildcard in a label":  {pool: "agents: [{name: a, devices: [{name: p, label: tty.example.com/*}]}]", want: "field/a"},
		"the label of a param":   {pool: "agents: [{name: a, nodeParams: {z: zone}}]", want: "field/a [{zone Exists []}]"},
		"the template's too":     {pool: "agents: [{name: a, devices: [{name: p, label: rs232}]}]", change: eitherRack, want: "field/a [{rack In [1]} {rs232 Exists []}] [{rack In [2]} {rs232 Exists []}]"},
		"the zone of its disk":   {pool: "agents: [name: a]", change: withDisk(corev1.LabelTopologyZone), want: "field/a [{topology.kubernetes.io/zone In [x]}]"},
		"none for a local disk":  {pool: "agents: [name: a]", change: withDisk(corev1.LabelHostname)},
		"none for one with room": {pool: "agents: [name: a, name: b]", change: func(d *Demand) { d.Placeless.Delete("a") }, want: "field/b"},
		"none beyond the pods":   {pool: "agents: [name: a, {name: b, priority: 1}]", change: func(d *Demand) { d.Pods = 1 }, want: "field/b"},
		"none for a mistake":     {pool: "agents: [{name: a, images: {typo: v2}}]"},
		"none against the template": {
			pool:   "agents: [{name: a, nodeSelector: {zone: east}}]",
			change: func(d *Demand) { d.NextPod.Spec.NodeSelector = map[string]string{"zone": "west"} },
		},
		"a reserved taint": {
			pool:   "reservedTaints: [gpu], agents: [name: a, {name: b, tolerates: [gpu]}]",
			change: func(d *Demand) { d.NextPod.Spec.Tolerations = []corev1.Toleration{{Key: "gpu"}} },
			want:   "field/a; field/b tolerates gpu",
		},
	} {
		d := demandOf(t, test.pool)
		if test.change != nil {
			test.change(&d)
		}
		rostertest.Same(t, name, describe(d.Placeholders()), test.want)
	}
}

func TestAPlaceholderHasTheSizeOfEachContainer(t *testing.T) {
	cpu := func(amount string) corev1.ResourceList {
		return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(amount)}
	}
	d := demandOf(t, "agents: [{name: a, resources: {main: {requests: {cpu: 3}}}}]")
	d.NextPod.Spec.Containers = []corev1.Container{
		{Name: "main", Resources: corev1.ResourceRequirements{Requests: cpu("1")}},
		{Name: "sidecar", Resources: corev1.ResourceRequirements{Requests: cpu("1"), Limits: cpu("2")}},
	}
	var got []string
	for _, container := range d.Placeholders()[0].Spec.Containers {
		got = append(got, fmt.Sprint(container.Name, " ", container.Resources.Requests.Cpu(), " ", container.Resources.Limits.Cpu()))
	}
	rostertest.SameLines(t, got, "main 3 0", "sidecar 1 2")
}
