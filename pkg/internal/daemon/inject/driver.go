//go:build linux

// Package inject is the DRA driver. It gives the containers of an agent's holder that agent's devices and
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
)

// Config is what a Driver needs to know.
type Config struct {
	Node, LeaseNamespace string
	Discovery            discover.Options
	Clock                clock.PassiveClock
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
	// awaited is the labels for want of which a pod has been refused.
	awaited sets.Set[string]
}

var _ kubeletplugin.DRAPlugin = (*Driver)(nil)

// NewDriver takes over the claims that an earlier daemon has prepared.
func NewDriver(logger klog.Logger, api kubernetes.Interface, config Config) (*Driver, error) {
	d := &Driver{api: api, config: config, grants: map[types.UID]*grant{}, awaited: sets.New[string]()}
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
			d.grants[uid] = g
			continue
		}
		logger.Error(err, "Withdrawing the devices of a claim, since nothing says which they should be", "claim", uid)
		if err := d.filesOf(uid).removeAll(); err != nil {
			return nil, err
		}
	}
	return d, err
}

func (d *Driver) filesOf(claim types.UID) files { return files{d.config.Discovery.HostRoot, claim} }

// Withdraw removes the files that lead to a number which has become free. A scan must follow.
func (d *Driver) Withdraw(number discover.Node) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.found, d.withdrawn = d.found.Without(number), append(d.withdrawn, number)
	for uid, g := range d.grants {
		_, _ = d.filesOf(uid).relink(g, d.found) // Follow tries again, and reports an error
	}
}

// BeginScan must come before each scan whose result is given to Follow. It returns the labels of the devices that containers have been given.
func (d *Driver) BeginScan() (held sets.Set[string]) {
	d.mu.Lock()
	defer d.mu.Unlock()
	held, d.withdrawn = sets.New[string](), nil
	for _, g := range d.grants {
		for _, given := range g.Devices {
			held.Insert(given.Label)
		}
	}
	return held
}

// Outcome is what following the devices has led to.
type Outcome struct {
	Replugged map[types.UID]inventory.Replug
	// Arrived is set if a pod that was refused can now have its device.
	Arrived bool
	// Again is set if Follow must be called again within about a second.
	Again bool
}

// Follow brings all claims into line with the devices that are there now.
func (d *Driver) Follow(found discover.Found) (outcome Outcome, errs error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	found = found.Without(d.withdrawn...)
	d.found, outcome.Replugged = found, map[types.UID]inventory.Replug{}
	for uid, g := range d.grants {
		again, err := d.filesOf(uid).follow(g, found, d.config.Clock.Now())
		outcome.Again, errs = outcome.Again || again, errors.Join(errs, err)
		if g.Replug != nil {
			outcome.Replugged[g.Pod] = *g.Replug
		}
	}
	for label := range d.awaited {
		if found.Labelled[label].Label != "" || found.Mapped[label].Label != "" {
			d.awaited.Delete(label)
			outcome.Arrived = true
		}
	}
	return outcome, errs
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
	g, err := grantOf(pod, held, func(label string) bool { return inventory.IsDevice(label) || d.config.Discovery.Mapped[label] != "" })
	if err != nil {
		return nil, err
	}
	// No uevent says that a disk has been mounted, or that a mapped path has come to exist.
	d.config.Rescan(ctx)
	if cdiDevices, err = d.hand(claim.UID, g); err == nil {
		klog.FromContext(ctx).Info("Handed over an agent's devices", "pod", klog.KObj(pod), "pool", held.Pool, "agent", held.Agent, "epoch", held.Epoch, "devices", held.Devices.String())
	}
	return cdiDevices, err
}

func (d *Driver) hand(claim types.UID, g *grant) (cdiDevices []string, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	known := d.grants[claim]
	if known != nil {
		g = known
	}
	cdiDevices = []string{specKind + "=" + string(claim)}
	var absent []string
	for _, given := range g.Devices {
		device, present := given.in(d.found)
		switch {
		case present && device.CDI != "":
			cdiDevices = append(cdiDevices, device.CDI)
		case present:
		case device.Label != "":
			return nil, fmt.Errorf("device %s is a %s now, and was a %s when the pod was given it; delete the pod", given.Label, device.Value, given.Value)
		default:
			absent = append(absent, given.Label)
		}
	}
	if d.awaited.Insert(absent...); len(absent) > 0 {
		return nil, fmt.Errorf("the pod starts once node %s has %s, which is not plugged in", d.config.Node, strings.Join(absent, " and "))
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

// UnprepareResourceClaims implements kubeletplugin.DRAPlugin.
func (d *Driver) UnprepareResourceClaims(ctx context.Context, claims []kubeletplugin.NamespacedObject) (map[types.UID]error, error) {
	results := map[types.UID]error{}
	for _, claim := range claims {
		results[claim.UID] = d.unprepare(claim.UID)
	}
	// The node's report may name their pods.
	d.config.Rescan(ctx)
	return results, nil
}

func (d *Driver) unprepare(claim types.UID) error {
	d.mu.Lock()
	defer d.mu.Unlock()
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
