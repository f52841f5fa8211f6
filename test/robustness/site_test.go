package robustness

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	// day2Lag is how long a scheduler may take to learn of a change. No request is delayed here.
	day2Lag = 10 * time.Second
	// priorities is how many different ones the agents have.
	priorities = 3
	siteNodes  = 4
	// statefulApp is that of the pool which some sites run as a StatefulSet.
	statefulApp = "test"
)

var (
	// poolNames is the names that the pool of each app may have.
	poolNames = map[string][]string{"line": {"field", "yard", "dock"}, statefulApp: {"lab", "bench"}}
	racks     = []string{"front", "back"}
)

// site is a fleet and its operator.
type site struct {
	*run
	random *rand.Rand
	// roster is what the operator means, and declared what the checker was last told. They differ while something is spoilt.
	roster, declared invariant.Roster
	spoilt           spoilage
	// serial makes names and values that have not been used.
	serial int
	// images has each workload's, the present one last.
	images map[string][]string
	// dead has the function that revives each dead node's kubelet, and unplugged the labels of the devices that no node has.
	dead      map[string]func()
	unplugged []string
	// draining is the nodes whose drain goes on, and retried when that and the refused controllers last tried again.
	draining sets.Set[string]
	retried  time.Time
	// slipped has each agent as it was before a slip, by the name that it has now.
	slipped map[string]invariant.Agent
	// hasJobs and hasLockOuts are set if there may be some.
	hasJobs, hasLockOuts bool
	// stretch is the kinds of operation that have been made since the last rest.
	stretch sets.Set[string]
	// diary is what has been done, for a failure to print.
	diary []string
}

func startSite(t *testing.T, p plan, total *tally) *site {
	t.Helper()
	p.lag = day2Lag
	p.controllers = []string{"resourcequota-controller"}
	s := &site{
		random: rand.New(rand.NewPCG(p.seed, p.stream)), images: map[string][]string{}, dead: map[string]func(){},
		draining: sets.New[string](), slipped: map[string]invariant.Agent{}, stretch: sets.New[string](),
	}
	s.roster = siteRoster(p, s.random)
	s.declared = s.roster
	s.run = stage(t, p, total, s.roster, siteObjects(p, s.roster))
	s.Kubelets.NeverReady(isBroken)
	for _, pool := range s.roster.Pools {
		s.images[pool.App] = []string{"v1"}
	}
	if err := errors.Join(cluster.Apply(t.Context(), s.Objects, policies), s.replicas[0].process.AwaitLeading(t.Context())); err != nil {
		t.Fatal(err)
	}
	return s
}

// siteRoster has one agent more that takes any device than there are such devices, and three for the four seats of two shared ones.
func siteRoster(p plan, random *rand.Rand) invariant.Roster {
	roster := invariant.Roster{SharedHolders: 2, Pools: []invariant.Pool{
		{Name: "field", App: "line", MaxUnavailable: 1, Follows: true, EvictsOnLoss: true, HasVolumes: p.volumes, Rebalances: p.heals},
		{Name: "lab", App: "test", MaxUnavailable: 2, MinReady: time.Second, HasVolumes: p.volumes, Rebalances: p.heals},
	}}
	for i, a := range []invariant.Agent{
		{Name: "a", App: "line"}, {Name: "b", App: "line"}, {Name: "c", App: "line", Devices: 1}, {Name: "d", App: "line", Devices: 1},
		{Name: "e", App: "line", Devices: 1, Port: "P0"}, {Name: "f", App: "line", Devices: 1, Port: "P1"},
		{Name: "g", App: "test"}, {Name: "h", App: "test"}, {Name: "i", App: "test", Devices: 1}, {Name: "j", App: "test", Devices: 1},
		{Name: "k", App: "test", Devices: 1, Port: "P2"},
		{Name: "l", App: "line", Devices: 1, Prefix: invariant.SharedPrefix}, {Name: "m", App: "line", Devices: 1, Prefix: invariant.SharedPrefix},
		{Name: "p", App: "test", Devices: 1, Prefix: invariant.SharedPrefix},
	} {
		a.Params = map[string]string{"edit": "0"}
		a.Priority = random.IntN(priorities)
		a.FailsOver = p.heals && i%4 != 1
		if p.heals && i%3 == 0 {
			a.Prefers = zones[i%2]
		}
		roster.Agents = append(roster.Agents, a)
	}
	return roster
}

func volumesOf(pool invariant.Pool) []corev1.Volume {
	if !pool.HasVolumes {
		return nil
	}
	return []corev1.Volume{cluster.Disk(invariant.DataVolume, diskClass)}
}

// workload returns the Deployment or the StatefulSet of a pool, as it is at first.
func (p plan) workload(pool invariant.Pool) client.Object {
	d := cluster.Deployment(namespace, pool.App, 6)
	template := &d.Spec.Template
	template.Annotations = map[string]string{cluster.StopDelayKey: "400ms", cluster.StartDelayKey: "200ms"}
	if pool.Rebalances {
		template.Spec.TerminationGracePeriodSeconds = new(int64(5)) // this is also how long a quarantine outlasts its node's return
	}
	template.Spec.Volumes = volumesOf(pool)
	if p.claims {
		cluster.ClaimDevices(&template.Spec)
	}
	if p.stateful == "" || pool.App != statefulApp {
		return d
	}
	return &appsv1.StatefulSet{ObjectMeta: d.ObjectMeta, Spec: appsv1.StatefulSetSpec{
		Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: *template, PodManagementPolicy: p.stateful,
	}}
}

func siteObjects(p plan, roster invariant.Roster) (objects []client.Object) {
	if p.claims {
		objects = append(objects, cluster.DeviceClass(), cluster.ClaimTemplate(namespace))
	}
	for i := range siteNodes {
		node := cluster.Node(fmt.Sprint("node", i), 100, nodeLabels(p, i)...)
		objects = append(objects, node)
		if p.claims {
			node.Annotations = map[string]string{cluster.ReportKey: "{}"}
			objects = append(objects, cluster.Slots(node.Name))
		}
	}
	for _, pool := range roster.Pools {
		objects = append(objects, p.workload(pool))
	}
	return objects
}

func nodeLabels(p plan, i int) []string {
	labels := []string{"zone=" + zones[i%2], invariant.RackLabel + "=" + racks[i/2]}
	device := func(prefix, kind string) { labels = append(labels, fmt.Sprintf("%s%s%d=ftdi", prefix, kind, i)) }
	if i < 3 {
		device(invariant.DevicePrefix, "P")
		device(invariant.DevicePrefix, "S")
	}
	// A move for a stranded agent needs a device to spare.
	if p.heals && i >= 2 {
		device(invariant.DevicePrefix, "T")
	}
	if slices.Contains([]int{0, 3}, i) {
		device(invariant.SharedPrefix, "G")
	}
	return labels
}
