//go:build linux

package inject

import (
	"os"
	"path"
	"slices"

	cdi "tags.cncf.io/container-device-interface/specs-go"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/mounts"
)

const (
	containerDir = roster.DeviceDir
	specKind     = inventory.Driver + "/agent"
)

// placed is a device file at a path of the container, outside containerDir.
type placed struct {
	discover.Node
	hostPath string
	// label is empty for a file that is no one device's.
	label string
}

// placedFiles puts the paths that the agent has asked for first, and leaves out a usual path that one of those has.
func (f files) placedFiles(g *grant, found discover.Found) []placed {
	var asked, usual []placed
	for _, given := range g.Devices {
		device, _ := given.in(found)
		first := placed{Node: device.Nodes[0], hostPath: path.Join(f.hostDir(), given.File), label: given.Label}
		if given.Request.Path != "" {
			asked = append(asked, first)
			asked[len(asked)-1].Path = given.Request.Path
		}
		for _, node := range device.AtUsualPaths {
			switch {
			case node == first.Node:
				usual = append(usual, first) // the node's own path may be a link, which a runtime does not follow
			case discover.HasNumber(device.Nodes, node):
				usual = append(usual, placed{Node: node, hostPath: node.Path, label: given.Label})
			default:
				usual = append(usual, placed{Node: node, hostPath: node.Path})
			}
		}
	}
	all := asked
	for _, file := range usual {
		isTaken := func(other placed) bool { return roster.DevicePathsClash(other.Path, file.Path) }
		if !roster.DevicePathsClash(file.Path, containerDir) && !slices.ContainsFunc(all, isTaken) {
			all = append(all, file)
		}
	}
	return all
}

// vendorsFiles returns those that the containers get by the name of a vendor's CDI device.
func (g *grant) vendorsFiles(found discover.Found) (all []placed) {
	for _, given := range g.Devices {
		device, _ := given.in(found)
		for _, node := range device.Nodes {
			if device.CDI != "" && device.Edits == nil {
				all = append(all, placed{Node: node, label: given.Label})
			}
		}
	}
	return all
}

// specOf lists each file among the device nodes too, since only that lets the container's cgroup open it.
func (f files) specOf(g *grant, found discover.Found) *cdi.Spec {
	var edits cdi.ContainerEdits
	for _, given := range g.Devices {
		device, _ := given.in(found)
		for _, vendors := range device.Edits {
			edits.Env = append(edits.Env, vendors.Env...)
			edits.DeviceNodes = append(edits.DeviceNodes, vendors.DeviceNodes...)
			edits.Hooks = append(edits.Hooks, vendors.Hooks...)
			edits.Mounts = append(edits.Mounts, vendors.Mounts...)
			edits.AdditionalGIDs = append(edits.AdditionalGIDs, vendors.AdditionalGIDs...)
		}
	}
	edits.Env = append(edits.Env, g.Env...)
	if len(g.Devices) > 0 {
		edits.Mounts = append(edits.Mounts, &cdi.Mount{HostPath: f.hostDir(), ContainerPath: containerDir, Type: "bind", Options: []string{"bind", "ro", "nosuid", "noexec"}})
	}
	for _, directory := range g.Mounts.Paths() {
		edits.Mounts = append(edits.Mounts, &cdi.Mount{
			HostPath: mounts.HostDir(f.claim, directory), ContainerPath: directory, Type: "bind", Options: []string{"bind", "ro", "nosuid", "nodev", "noexec"},
		})
	}
	for _, given := range g.Devices {
		device, _ := given.in(found)
		first := placed{Node: device.Nodes[0], hostPath: path.Join(f.hostDir(), given.File)}
		first.Path = path.Join(containerDir, given.File)
		edits.DeviceNodes = append(edits.DeviceNodes, first.deviceNode())
	}
	for _, file := range f.placedFiles(g, found) {
		edits.DeviceNodes = append(edits.DeviceNodes, file.deviceNode())
	}
	spec := &cdi.Spec{Kind: specKind, Devices: []cdi.Device{{Name: string(f.claim), ContainerEdits: edits}}}
	spec.Version, _ = cdi.MinimumRequiredVersion(spec) // it cannot fail
	return spec
}

func (p placed) deviceNode() *cdi.DeviceNode {
	kind := "c"
	if p.Block {
		kind = "b"
	}
	return &cdi.DeviceNode{
		Path: p.Path, HostPath: p.hostPath, Type: kind, Major: int64(p.Major), Minor: int64(p.Minor), FileMode: new(os.FileMode(fileMode)), Permissions: "rw",
	}
}
