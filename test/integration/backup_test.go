package integration

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const twoWithData = ownData + "agents: [name: left, name: right]"

// restoreCase is one way to restore a namespace that has two agents.
type restoreCase struct {
	cluster.VolumeRestore
	hasLeases, hasPods, isElsewhere, isStateful bool

	source, target diskFleet
	backup         *cluster.Backup
	data           map[string]string
	// wasAllowed is set once a volume has been annotated, as a message asks.
	wasAllowed bool
}

func (c *restoreCase) String() string {
	return fmt.Sprintf("%s: %v, Leases=%t, pods=%t, elsewhere=%t, StatefulSet=%t", c.target.ns, c.VolumeRestore, c.hasLeases, c.hasPods, c.isElsewhere, c.isStateful)
}

// isCopy reports whether the original goes on running, which it can only under other names.
func (c *restoreCase) isCopy() bool { return c.isElsewhere && (c.Pending || c.Renamed) }

// takesAnOriginal reports whether another namespace's Lease still names the very volume, so that an administrator must agree.
func (c *restoreCase) takesAnOriginal() bool {
	return c.isElsewhere && c.hasLeases && c.VolumeRestore == cluster.VolumeRestore{}
}

// in returns the view of another namespace, whose pods have the fleet's class.
func (f diskFleet) in(namespace string) diskFleet {
	f.t.Helper()
	f.must(f.CreateNamespace(f.ctx, namespace))
	f.fleet = &fleet{Cluster: f.Cluster, t: f.t, ctx: f.ctx, ns: namespace, system: f.system, config: f.config}
	return f
}

func (f diskFleet) allRestoreCases() (cases []*restoreCase) {
	for _, how := range cluster.VolumeRestores {
		for bits := range 16 {
			c := &restoreCase{VolumeRestore: how, hasLeases: bits&1 > 0, hasPods: bits&2 > 0, isElsewhere: bits&4 > 0, isStateful: bits&8 > 0}
			c.source = f.in(fmt.Sprint("site-", len(cases)))
			c.target = c.source
			if c.isElsewhere {
				c.target = f.in(fmt.Sprint("copy-", len(cases)))
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func (f *fleet) deleteLeasesOfNamespace() {
	f.t.Helper()
	var leases coordinationv1.LeaseList
	f.must(f.Objects.List(f.ctx, &leases, client.InNamespace(f.system)))
	for _, lease := range leases.Items {
		if strings.HasPrefix(lease.Name, "agent."+f.ns+".") {
			f.must(client.IgnoreNotFound(f.Objects.Delete(f.ctx, &lease)))
		}
	}
}

// strike backs the source up, and destroys what the case has lost.
func (c *restoreCase) strike() {
	f := c.source
	c.data = f.dataOf(f.awaitImage("v1", 2))
	var err error
	c.backup, err = f.BackUpNamespace(f.ctx, f.ns)
	f.must(err)
	if !c.isCopy() {
		f.emptyNamespace()
		f.loseVolumes(slices.Collect(maps.Values(c.data))...)
	}
	if !c.isElsewhere {
		f.deleteNamespace()
	}
	if !c.hasLeases {
		f.deleteLeasesOfNamespace()
	}
}

func (c *restoreCase) restore() error {
	f := c.target
	return errors.Join(f.CreateNamespace(f.ctx, f.ns), f.RestoreStorage(f.ctx, c.backup, f.ns, c.VolumeRestore), f.RestoreWorkloads(f.ctx, c.backup, f.ns, c.hasPods))
}

var asksForPermission = regexp.MustCompile(`PersistentVolume (\S+) is another agent's [^;]*; an administrator can annotate that with (\S+=[\w-]+)`)

// isBack carries out the remedy if there is one.
func (c *restoreCase) isBack() error {
	f := c.target
	h := f.holders()
	if len(h) == len(c.data) {
		return nil
	}
	var messages []string
	for _, pod := range f.unbound() {
		messages = append(messages, whyPending(pod))
		if remedy := asksForPermission.FindStringSubmatch(whyPending(pod)); remedy != nil && f.volume(remedy[1]).Annotations[adoptableKey] == "" {
			f.kubectl("annotate", "pv", remedy[1], remedy[2])
			c.wasAllowed = true
		}
	}
	return fmt.Errorf("%v has %v, and its pods say %q", c, h.agents(), messages)
}

func TestEveryKindOfRestoreEndsWithEachAgentOnItsOwnData(t *testing.T) {
	f := withDisks(newPrivateFleet(t), false)
	f.create(cluster.Node("a", 100), cluster.Node("b", 100), cluster.Node("c", 100))
	cases := f.allRestoreCases()
	pools := map[string]string{}
	for _, c := range cases {
		for _, namespace := range []string{c.source.ns, c.target.ns} {
			pools[namespace] = cluster.Pool(namespace, "field", "agent", "dns: {enabled: false}\n"+twoWithData)
		}
	}
	f.write("clientConnection: {qps: 500, burst: 500}\n" + cluster.Config("pools:\n"+strings.Join(slices.Sorted(maps.Values(pools)), "")))
	first := f.lead(noElection)
	for _, c := range cases {
		var workload client.Object = f.statefulSet(2)
		if !c.isStateful {
			deployment := cluster.Deployment(f.ns, "agent", 2)
			f.disk(&deployment.Spec.Template)
			workload = deployment
		}
		workload.SetNamespace(c.source.ns)
		f.create(workload)
	}
	for _, c := range cases {
		c.strike()
	}
	first.kill() // it would remember the Leases that have been deleted
	f.lead(noElection)
	f.awaitNextSecond()
	for _, c := range cases {
		f.must(c.restore())
	}
	for _, c := range cases {
		f.await(c.isBack)
		err := errors.Join(equal("the data", c.target.dataOf(c.target.holders()), c.data), equal("an administrator had to agree", c.wasAllowed, c.takesAnOriginal()))
		if c.isCopy() {
			err = errors.Join(err, equal("the original's volumes", c.source.volumesOf(c.source.holders()), c.data))
		}
		if err != nil {
			t.Errorf("%v: %v", c, err)
		}
	}
	f.must(equal("evictions", f.evictions(), 0))
}

// backUpAndLose runs left and right, and then leaves nothing of them but their Leases and a backup.
func (f diskFleet) backUpAndLose() (backup *cluster.Backup, data map[string]string) {
	f.t.Helper()
	f.deploy(2, f.disk)
	data = f.dataOf(f.awaitImage("v1", 2))
	backup, err := f.BackUpNamespace(f.ctx, f.ns)
	f.must(err)
	f.emptyNamespace()
	f.loseVolumes(data["left"], data["right"])
	return backup, data
}

func TestARestoredVolumeThatMayBeEitherAgentsStartsNeither(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(twoWithData)
	backup, data := f.backUpAndLose()
	backup.Claims = slices.DeleteFunc(backup.Claims, func(claim corev1.PersistentVolumeClaim) bool { return claim.Spec.VolumeName != data["left"] })
	backup.Claims[0].Annotations = maps.Clone(backup.Claims[0].Annotations)
	for key, value := range backup.Claims[0].Annotations {
		backup.Claims[0].Annotations[key] = strings.ReplaceAll(value, "/left/", "/right/")
	}
	s := f.schedulers[0]
	s.kill() // or it would have marked the volume before its claim is back
	f.must(errors.Join(f.RestoreStorage(f.ctx, backup, f.ns, cluster.VolumeRestore{Renamed: true}), f.RestoreWorkloads(f.ctx, backup, f.ns, false)))
	f.await(func() error {
		return equal("the claim", f.claim(backup.Claims[0].Name).Status.Phase, corev1.ClaimBound)
	})
	f.lead(noElection)
	f.awaitSaid("explain right", "disagree on whether they have the data of right or of left")
	f.awaitSaid("check", "Fail  Volumes", "the data of left or of right")
	f.remains(quiet, func() error { return equal("holders", len(f.holders()), 0) })

	f.followAdvice("explain left", "kubectl annotate pvc")
	f.must(equal("the data", f.dataOf(f.awaitAgents("left"))["left"], data["left"]))
	f.awaitSaid("explain right", "has vanished")
}

func TestATenantGetsARestoredVolumeThatWasNotMadeForItOnlyWithPermission(t *testing.T) {
	f := withDisks(newResourceFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.runTenant("maxAgents: 5")
	f.apply(f.agentPool(twoWithData))
	backup, data := f.backUpAndLose()
	for i := range backup.Volumes {
		backup.Volumes[i].Annotations = nil
	}
	f.must(errors.Join(f.RestoreStorage(f.ctx, backup, f.ns, cluster.VolumeRestore{Renamed: true}), f.RestoreWorkloads(f.ctx, backup, f.ns, false)))
	f.awaitSaid("explain left", "an administrator can annotate that with "+adoptableKey+"=plant")
	f.kubectl("annotate", "pv", "--all", adoptableKey+"="+f.ns)
	f.must(equal("the data", f.dataOf(f.awaitHolders(2)), data))
}

func TestARestoreWithoutDataStartsNobodyUntilAPersonAgrees(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(twoWithData)
	backup, _ := f.backUpAndLose()
	f.deleteLeases()
	backup.Volumes = nil
	f.must(errors.Join(f.RestoreStorage(f.ctx, backup, f.ns, cluster.VolumeRestore{}), f.RestoreWorkloads(f.ctx, backup, f.ns, false)))
	f.awaitSaid("explain left", "has been restored as claim", "without PersistentVolume")
	f.remains(quiet, func() error { return equal("holders", len(f.holders()), 0) })
	f.giveUp("left")
	f.followAdvice("explain left", "kubectl agents reset-volume")
	f.awaitAgents("left")
}

func TestABackupThatIsRestoredBesideARunningAgentChangesNothingUntilItIsChosen(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(ownData + "agents: [name: only]")
	f.deploy(1, f.disk)
	own := f.volumesOf(f.awaitImage("v1", 1))
	backup, err := f.BackUpNamespace(f.ctx, f.ns)
	f.must(err)
	running := f.replaceAll(f.holders())
	restored := backup.Claims[0].Name
	f.await(func() error { return equal("claims", len(f.claims()), 1) })
	f.must(f.RestoreStorage(f.ctx, backup, f.ns, cluster.VolumeRestore{Pending: true}))
	f.awaitSaid("check", "no agent uses the data in claim POD-data", "assign-to=POOL/AGENT")
	f.await(func() error {
		claim := f.claim(restored)
		return contains(claim.Annotations["agent-scheduler.io/lineage"], string(claim.UID))
	})
	f.wantQuiet(running, 0)
	running = f.replaceAll(running)
	f.must(equal("the volume", f.volumesOf(running), own))

	f.shell(strings.NewReplacer("video", f.ns, "CLAIM", restored, "media/media-0", "field/only").Replace(f.printed("storage.md", "assign-to=media/media-0")))
	f.awaitSaid("explain only", "Delete the pod, and the next one gets the agent's")
	next := f.replaceAll(running)
	f.must(errors.Join(equal("the data", f.dataOf(next), own), equal("it is the copy", f.volumesOf(next)["only"] != own["only"], true)))
	f.awaitSaid("check", "no agent uses "+own["only"], "may be the only copy")
}

func TestTheManualsBackupBringsEveryAgentsVolumeBack(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 2), cluster.Node("b", 2))
	printed := func(page, text string) string {
		return strings.NewReplacer("video", f.ns, "local-path", f.ns).Replace(f.printed(page, text))
	}
	roster := printed("volumes.md", "pools:")
	f.write(cluster.Config(roster))
	f.lead()
	f.must(os.WriteFile(filepath.Join(f.Dir, "deployment.yaml"), []byte(printed("volumes.md", "kind: Deployment")), 0o600))
	f.shell("kubectl apply -f deployment.yaml")
	own := f.volumesOf(f.awaitHolders(3))
	// The volume of an agent that is down has no claim.
	f.changeArgs(roster + "  - {name: media-1, disabled: true}\n")
	f.await(func() error { return equal("claims", len(f.claims()), 2) })
	f.shell(printed("storage.md", "> volumes.yaml"))

	f.remakeNamespace()
	f.loseVolumes(slices.Collect(maps.Values(own))...)
	f.deleteLeases()
	f.changeArgs(roster)
	f.shell(printed("storage.md", "kubectl create -f volumes.yaml"))
	f.must(errors.Join(equal("the volumes", f.volumesOf(f.awaitHolders(3)), own), equal("volumes", len(f.volumes()), 3)))
}
