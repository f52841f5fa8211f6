//go:build linux

// Package inject is the DRA driver. It gives the containers of an agent's holder that agent's devices, mounts and
// variables through CDI, and takes a device away again when it is unplugged. It may not write to the cluster.
//
// Each claim has a directory of device files in /dev/agent-scheduler, which its containers see as /dev/agent.
// All that is needed to keep those true is stored beside it, so that takes no API server.
package inject

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/dynamic-resource-allocation/kubeletplugin"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/mounts"
)

// Config is what a Driver needs to know.
type Config struct {
	Node, LeaseNamespace string
	Discovery            discover.Options
	Clock                clock.PassiveClock
	Mounts               *mounts.Store
	// Rescan returns once Follow has been called with a scan that began after the call.
	Rescan func(context.Context)
	// Fail ends the daemon.
	Fail func(error)
}

// Driver is safe for concurrent use.
type Driver struct {
	api    kubernetes.Interface
	config Config

	// mu is never held during an API call, which would hold up an unplug.
	mu     sync.Mutex
	found  discover.Found
	grants map[types.UID]*grant
	// withdrawn is the numbers that have become free since the last scan began, which may yet show them.
	withdrawn []discover.Node
	// waiting has the claims that have been refused for want of a device.
	waiting map[types.UID]*grant
}

var _ kubeletplugin.DRAPlugin = (*Driver)(nil)

// NewDriver takes over the claims that an earlier daemon has prepared.
func NewDriver(logger klog.Logger, api kubernetes.Interface, config Config) (*Driver, error) {
	d := &Driver{api: api, config: config, grants: map[types.UID]*grant{}, waiting: map[types.UID]*grant{}}
	state := filepath.Join(config.Discovery.HostRoot, discover.StateDir)
	// The files are open to all, so only this directory keeps the node's other users from them.
	if err := errors.Join(os.MkdirAll(state, 0o700), os.Chmod(state, 0o700), os.MkdirAll(filepath.Join(config.Discovery.HostRoot, discover.SpecDir), 0o755)); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(state)
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		uid, g := types.UID(entry.Name()), &grant{}
		data, err := os.ReadFile(d.filesOf(uid).record())
		if err == nil {
			err = json.Unmarshal(data, g)
		}
		if err == nil {
			g.migrate()
			d.grants[uid] = g
			continue
		}
		logger.Error(err, "Withdrawing the devices of a claim, since nothing says which they should be", "claim", uid)
		if err := d.filesOf(uid).removeAll(); err != nil {
			return nil, err
		}
	}
	mounted := map[types.UID]mounts.Wanted{}
	for uid, g := range d.grants {
		if len(g.Mounts) > 0 {
			mounted[uid] = g.wanted()
		}
	}
	return d, errors.Join(err, config.Mounts.TakeOver(mounted))
}

func (d *Driver) filesOf(claim types.UID) files { return files{d.config.Discovery.HostRoot, claim} }

// Withdraw removes the files that lead to a number which has become free. A scan must follow.
func (d *Driver) Withdraw(number discover.Node) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.found = d.found.Without(number)
	d.withdrawn = append(d.withdrawn, number)
	for uid, g := range d.grants {
		_, _ = d.filesOf(uid).relink(g, d.found) // Follow tries again, and reports an error
	}
}

// BeginScan must come before each scan whose result is given to Follow.
func (d *Driver) BeginScan() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.withdrawn = nil
}

// Outcome is what following the devices has led to. Its maps are by pod.
type Outcome struct {
	// InUse is the labels of the devices that are there, and that containers have been given.
	InUse     sets.Set[string]
	Replugged map[types.UID]inventory.Replug
	Reaches   map[types.UID]Reach
	// Arrived is set if a pod that was refused can now have its device.
	Arrived bool
	// Again is set if Follow must be called again within about a second.
	Again bool
}

// Follow brings all claims into line with the devices that are there now.
func (d *Driver) Follow(found discover.Found) (outcome Outcome, errs error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.found = found.Without(d.withdrawn...)
	outcome = Outcome{InUse: sets.New[string](), Replugged: map[types.UID]inventory.Replug{}, Reaches: map[types.UID]Reach{}}
	for uid, g := range d.grants {
		again, err := d.filesOf(uid).follow(g, d.found, d.config.Clock.Now())
		outcome.Again = outcome.Again || again
		errs = errors.Join(errs, err)
		outcome.add(g, d.found)
	}
	d.excuseBorrowers(outcome)
	for uid, g := range d.waiting {
		changed, err := d.whyNotReady(g)
		if err == nil {
			delete(d.waiting, uid)
			outcome.Arrived = true
		} else if changed != "" {
			outcome.Replugged[g.Pod] = inventory.Replug{Label: changed}
		}
	}
	return outcome, errs
}

// excuseBorrowers keeps a borrower from being stopped for its own device's bootloader, which comes back as another device
// with the same numbers. No pod is given a device that is within its reach, so only one that a pod has already is at risk.
func (d *Driver) excuseBorrowers(outcome Outcome) {
	for _, g := range d.grants {
		if reach, hasAny := outcome.Reaches[g.Pod]; hasAny && g.Borrows && !outcome.InUse.HasAny(reach.Labels...) {
			reach.IsCertain = false
			outcome.Reaches[g.Pod] = reach
		}
	}
}

func (o *Outcome) add(g *grant, found discover.Found) {
	for _, given := range g.Devices {
		if _, isPresent := given.in(found); isPresent {
			o.InUse.Insert(given.Label)
		}
	}
	if g.Replug != nil {
		o.Replugged[g.Pod] = *g.Replug
	}
	if reach := g.reach(found); reach != nil {
		o.Reaches[g.Pod] = *reach
	}
}

// PrepareResourceClaims implements kubeletplugin.DRAPlugin. The kubelet puts an error into an event on the pod.
func (d *Driver) PrepareResourceClaims(ctx context.Context, claims []*resourcev1.ResourceClaim) (map[types.UID]kubeletplugin.PrepareResult, error) {
	results := map[types.UID]kubeletplugin.PrepareResult{}
	for _, claim := range claims {
		ids, err := d.prepare(ctx, claim)
		result := kubeletplugin.PrepareResult{Err: privacy.RedactError(claim.Namespace, err)}
		if err != nil {
			klog.FromContext(ctx).Error(err, "Refused a claim", "claim", klog.KObj(claim))
		}
		for _, slot := range claim.Status.Allocation.Devices.Results {
			if err == nil && slot.Driver == inventory.Driver {
				result.Devices = append(result.Devices, kubeletplugin.Device{Requests: []string{slot.Request}, PoolName: slot.Pool, DeviceName: slot.Device, CDIDeviceIDs: ids})
			}
		}
		results[claim.UID] = result
	}
	return results, nil
}

func (d *Driver) prepare(ctx context.Context, claim *resourcev1.ResourceClaim) (cdiDevices []string, err error) {
	if !isName(string(claim.UID)) {
		return nil, errors.New("the claim's UID is not fit to be a file's name")
	}
	pod, held, err := d.holderOf(ctx, claim)
	if err != nil {
		return nil, err
	}
	g, err := grantOf(pod, held, d.isOurs)
	if err != nil {
		return nil, err
	}
	// A kubelet that has restarted asks again for a pod that has its files.
	if !d.isPrepared(claim.UID) {
		if err := d.config.Mounts.Prepare(ctx, claim.UID, g.wanted()); err != nil {
			return nil, err
		}
	}
	// No uevent says that a disk has been mounted, or that a mapped path has come to exist.
	d.config.Rescan(ctx)
	if cdiDevices, err = d.hand(claim.UID, g); err != nil {
		d.config.Rescan(ctx) // the node's report may have to say why
	} else {
		klog.FromContext(ctx).Info("Handed over an agent's devices", "pod", klog.KObj(pod), "pool", held.Pool, "agent", held.Agent, "epoch", held.Epoch, "devices", held.Devices.String())
	}
	return cdiDevices, err
}

func (d *Driver) isPrepared(claim types.UID) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.grants[claim] != nil
}

// isOurs reports whether a device could ever be found for a label.
func (d *Driver) isOurs(label string) bool {
	return (inventory.IsDevice(label) && d.config.Discovery.Makes(inventory.KindOf(label))) || d.config.Discovery.Mapped[label] != ""
}

func (d *Driver) hand(claim types.UID, g *grant) (cdiDevices []string, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	known := d.grants[claim]
	if known != nil {
		g = known
	}
	if _, err := d.whyNotReady(g); err != nil {
		d.waiting[claim] = g
		return nil, err
	}
	delete(d.waiting, claim)
	cdiDevices = []string{specKind + "=" + string(claim)}
	for _, given := range g.Devices {
		if device, _ := given.in(d.found); device.CDI != "" && device.Edits == nil {
			cdiDevices = append(cdiDevices, device.CDI)
		}
	}
	if known != nil {
		return cdiDevices, nil
	}
	at := d.filesOf(claim)
	if err = makeDir(at.dir()); err == nil {
		_, err = at.follow(g, d.found, d.config.Clock.Now())
	}
	if err != nil {
		return nil, errors.Join(err, at.removeAll())
	}
	d.grants[claim] = g
	return cdiDevices, nil
}

// whyNotReady says why a pod cannot have its devices now. Changed is a label that another model has, if that is why.
func (d *Driver) whyNotReady(g *grant) (changed string, err error) {
	var absent []string
	for _, given := range g.Devices {
		switch device, isPresent := given.in(d.found); {
		case isPresent && given.Nodes == nil && d.hasOtherLabelInUse(given.Label):
			return "", fmt.Errorf("the pod starts once another pod on node %s has ended, which has %s under another label", d.config.Node, given.Label)
		case isPresent && d.isInAnothersReach(g, given.Label):
			return "", fmt.Errorf("the pod starts once another container on node %s has ended, which can still open %s", d.config.Node, given.Label)
		case isPresent:
		case device.Label != "":
			return given.Label, fmt.Errorf("device %s is a %s now, and was a %s when the pod was given it; delete the pod", given.Label, device.Value, given.Value)
		case d.found.Refused[given.Label] != "":
			return "", fmt.Errorf("device %s cannot be handed over: %s", given.Label, d.found.Refused[given.Label])
		default:
			absent = append(absent, given.Label)
		}
	}
	if len(absent) > 0 {
		return "", fmt.Errorf("the pod starts once node %s has %s, which is not plugged in", d.config.Node, strings.Join(absent, " and "))
	}
	return "", nil
}

// hasOtherLabelInUse is for a pod that was given a label before a reboot. Its hardware may have been offered under another since, while a driver was late.
func (d *Driver) hasOtherLabelInUse(label string) bool {
	for _, other := range d.grants {
		isOtherName := func(given granted) bool {
			_, isPresent := given.in(d.found)
			return isPresent && d.found.AreOneHardware(given.Label, label)
		}
		if slices.ContainsFunc(other.Devices, isOtherName) {
			return true
		}
	}
	return false
}

func (d *Driver) isInAnothersReach(own *grant, label string) bool {
	for _, other := range d.grants {
		if reach := other.reach(d.found); other != own && reach != nil && slices.Contains(reach.Labels, label) {
			return true
		}
	}
	return false
}

// UnprepareResourceClaims implements kubeletplugin.DRAPlugin.
func (d *Driver) UnprepareResourceClaims(ctx context.Context, claims []kubeletplugin.NamespacedObject) (map[types.UID]error, error) {
	results := map[types.UID]error{}
	for _, claim := range claims {
		results[claim.UID] = errors.Join(d.config.Mounts.Remove(claim.UID), d.unprepare(claim.UID))
	}
	// The node's report may name their pods.
	d.config.Rescan(ctx)
	return results, nil
}

func (d *Driver) unprepare(claim types.UID) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.waiting, claim)
	if d.grants[claim] == nil {
		return nil
	}
	err := d.filesOf(claim).removeAll()
	if err == nil {
		delete(d.grants, claim)
	}
	return err
}

// HandleError implements kubeletplugin.DRAPlugin.
func (d *Driver) HandleError(ctx context.Context, err error, message string) {
	klog.FromContext(ctx).Error(err, message)
	if !errors.Is(err, kubeletplugin.ErrRecoverable) {
		d.config.Fail(err)
	}
}

// WatchHealthStatus implements kubeletplugin.DRAPlugin. A slot has no health.
func (*Driver) WatchHealthStatus(context.Context, chan<- kubeletplugin.DeviceHealthReport) error {
	return kubeletplugin.ErrHealthNotSupported
}
