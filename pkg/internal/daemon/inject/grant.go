//go:build linux

package inject

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"
	"k8s.io/apimachinery/pkg/types"
	cdi "tags.cncf.io/container-device-interface/specs-go"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

const (
	containerDir = "/dev/agent"
	specKind     = inventory.Driver + "/agent"
	// specVersion is the oldest that has all that is used here.
	specVersion = "0.5.0"
	fileMode    = 0o666
)

// grant is what one claim's containers get. Its JSON is kept until the node reboots, so fields may only be added.
type grant struct {
	Pod     types.UID `json:"pod"`
	Env     []string  `json:"env"`
	Devices []granted `json:"devices,omitempty"`
	// Replug is set once a device has come back in another form.
	Replug *inventory.Replug `json:"replug,omitempty"`

	// renumbered is when a device was first seen with other numbers than the last spec has, or zero.
	renumbered time.Time
}

type granted struct {
	Label string `json:"label"`
	Value string `json:"value"`
	// File is the path below the container's directory.
	File string `json:"file"`
	// Nodes is those that the last spec allowed.
	Nodes []discover.Node `json:"nodes,omitempty"`
}

// in returns the device, if it is plugged in and is still the one that was given.
func (g granted) in(found discover.Found) (discover.Device, bool) {
	if device, mapped := found.Mapped[g.Label]; mapped {
		return device, true
	}
	device, present := found.Labelled[g.Label]
	// A disk that has been resized is the same disk.
	return device, present && (device.Value == g.Value || (inventory.KindOf(g.Label) == inventory.Disk && !device.GoesByPort()))
}

// files is where one claim's files are.
type files struct {
	hostRoot string
	claim    types.UID
}

// hostDir is the directory that is bound into the containers, as the node knows it.
func (f files) hostDir() string { return path.Join(discover.StateDir, string(f.claim)) }

func (f files) dir() string    { return filepath.Join(f.hostRoot, f.hostDir()) }
func (f files) record() string { return f.dir() + recordSuffix }
func (f files) spec() string {
	return filepath.Join(f.hostRoot, discover.SpecDir, inventory.Driver+"-"+string(f.claim)+".json")
}

const recordSuffix = ".json"

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// link makes the containers' file lead to that device, or removes it if node is nil.
func (f files) link(file string, node *discover.Node) error {
	at := filepath.Join(f.dir(), file)
	if node == nil {
		return remove(at)
	}
	kind, number := uint32(unix.S_IFCHR), unix.Mkdev(node.Major, node.Minor)
	if node.Block {
		kind = unix.S_IFBLK
	}
	var stat unix.Stat_t
	if unix.Lstat(at, &stat) == nil && stat.Mode == kind|fileMode && stat.Rdev == number {
		return nil
	}
	if err := errors.Join(makeDir(filepath.Dir(at)), remove(at)); err != nil {
		return err
	}
	if err := unix.Mknod(at, kind, int(number)); err != nil {
		return fmt.Errorf("making the device file %s, which takes CAP_MKNOD: %w", at, err)
	}
	return os.Chmod(at, fileMode)
}

// makeDir makes a directory that any user of a container can enter, whatever the umask.
func makeDir(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.Chmod(dir, 0o755)
}

// specOf lists each file among the device nodes too, since only that lets the container's cgroup open it.
func (f files) specOf(g *grant, found discover.Found) *cdi.Spec {
	edits := cdi.ContainerEdits{Env: g.Env}
	if len(g.Devices) > 0 {
		edits.Mounts = []*cdi.Mount{{HostPath: f.hostDir(), ContainerPath: containerDir, Type: "bind", Options: []string{"bind", "ro", "nosuid", "noexec"}}}
	}
	allow := func(at, hostPath string, node discover.Node) {
		kind := "c"
		if node.Block {
			kind = "b"
		}
		edits.DeviceNodes = append(edits.DeviceNodes, &cdi.DeviceNode{
			Path: at, HostPath: hostPath, Type: kind, Major: int64(node.Major), Minor: int64(node.Minor), FileMode: new(os.FileMode(fileMode)), Permissions: "rw",
		})
	}
	for _, given := range g.Devices {
		device, _ := given.in(found)
		hostPath := path.Join(f.hostDir(), given.File)
		allow(path.Join(containerDir, given.File), hostPath, device.Nodes[0])
		for _, node := range device.Nodes {
			if device.AtUsualPaths {
				allow(node.Path, node.Path, node)
			}
		}
	}
	return &cdi.Spec{Version: specVersion, Kind: specKind, Devices: []cdi.Device{{Name: string(f.claim), ContainerEdits: edits}}}
}

// standing is how a claim's devices compare with its last spec. Each label is one example, or empty.
type standing struct {
	absent, changed, renumbered string
	// grown is set if a device has a node more, as a camera whose driver was not quite done.
	grown bool
}

// relink makes each file lead to its own device or nowhere, although the kernel gives a number to the next device at once.
func (f files) relink(g *grant, found discover.Found) (s standing, err error) {
	for _, given := range g.Devices {
		device, present := given.in(found)
		if !present {
			s.absent, s.changed, err = given.Label, cmp.Or(device.Label, s.changed), errors.Join(err, f.link(given.File, nil))
			continue
		}
		err = errors.Join(err, f.link(given.File, &device.Nodes[0]))
		if given.Nodes != nil && !sameNumbers(given.Nodes, device.Nodes) {
			s.renumbered = given.Label
		}
		s.grown = s.grown || len(device.Nodes) > len(given.Nodes)
	}
	return s, err
}

// follow brings a claim's files into line with the devices that are there. It reports whether it must be called again soon.
// While a device is absent there is no spec, so that no container starts without it.
func (f files) follow(g *grant, found discover.Found, now time.Time) (again bool, err error) {
	s, err := f.relink(g, found)
	if s.renumbered == "" {
		g.renumbered = time.Time{}
	} else if g.renumbered.IsZero() {
		g.renumbered = now
	}
	// A container's start is known to the second, so a whole second without a spec parts those that
	// have the old numbers from the rest. It also lets a driver make the last of a device's nodes.
	settling := s.renumbered != "" && now.Unix() <= g.renumbered.Unix()+1
	if s.absent != "" || settling || err != nil {
		if label := cmp.Or(s.changed, s.renumbered); label != "" && !settling && (g.Replug == nil || g.Replug.Since != 0) {
			g.Replug = &inventory.Replug{Label: label}
			err = errors.Join(err, discover.WriteJSON(f.record(), g))
		}
		return settling, errors.Join(err, remove(f.spec()))
	}
	if _, err := os.Stat(f.spec()); err == nil && s.renumbered == "" && !s.grown {
		return false, nil
	}
	if s.renumbered != "" {
		g.Replug = &inventory.Replug{Label: s.renumbered, Since: now.Unix()}
	} else if g.Replug != nil && g.Replug.Since == 0 {
		g.Replug = nil
	}
	return false, f.publish(g, found)
}

// publish stores the grant before its spec, so that no daemon finds a spec that it knows nothing of.
func (f files) publish(g *grant, found discover.Found) error {
	for i := range g.Devices {
		device, _ := g.Devices[i].in(found)
		g.Devices[i].Nodes = device.Nodes
	}
	if err := discover.WriteJSON(f.record(), g); err != nil {
		return err
	}
	g.renumbered = time.Time{}
	return discover.WriteJSON(f.spec(), f.specOf(g, found))
}

// sameNumbers reports whether a container that may open the first nodes may open the second. A further node that a
// driver makes a moment after the first is no reason to replace a pod.
func sameNumbers(allowed, now []discover.Node) bool {
	return allowed[0].Number() == now[0].Number() && !slices.ContainsFunc(allowed, func(old discover.Node) bool {
		return !slices.ContainsFunc(now, func(node discover.Node) bool { return node.Number() == old.Number() })
	})
}

func (f files) removeAll() error {
	if err := errors.Join(remove(f.spec()), os.RemoveAll(f.dir())); err != nil {
		return err
	}
	return remove(f.record())
}
