//go:build linux

package discover

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// SharedSerials is the default for the serials that a maker gives to every device.
var SharedSerials = []string{"0", "0001", "0000000000000000"}

// Flags is what users type.
type Flags struct {
	HostRoot, Sysfs, KubeletDir, FilesystemRoot string
	Disks                                       bool
	Allow, Deny, Devices, Filesystems           []string
	Include, Kinds, SharedSerials               []string
}

// Options says where to look, and for what.
type Options struct {
	// HostRoot is where the node's own paths begin, and Sysfs is a path of this process.
	HostRoot, Sysfs string
	// FilesystemRoot, unless empty, is where the paths of Filesystems begin. Only parts of the node are mounted there.
	FilesystemRoot string
	// PluginDir is the daemon's directory under the kubelet's, which outlasts a reboot.
	PluginDir string
	Disks     bool
	// Kinds has the globs of the users' own kinds.
	Kinds map[inventory.Kind][]string
	// Mapped and Filesystems have paths of the node, by label.
	Mapped, Filesystems map[string]string
	SharedSerials       []string

	allow, deny, include []pattern
}

type pattern struct{ label, value string }

func (p pattern) matches(d Device) bool {
	label, _ := path.Match(p.label, d.Label) // both have been validated
	value, _ := path.Match(p.value, d.Value)
	return label && value
}

func (o *Options) whyNotAdmitted(d Device) string {
	matches := func(p pattern) bool { return p.matches(d) }
	switch {
	case slices.ContainsFunc(o.deny, matches):
		return "matches --deny"
	case len(o.allow) > 0 && !slices.ContainsFunc(o.allow, matches):
		return "matches no --allow"
	}
	return ""
}

// Makes reports whether labels of that kind are this daemon's to make.
func (o *Options) Makes(kind inventory.Kind) bool { return kind.IsBuiltIn() || len(o.Kinds[kind]) > 0 }

// includes reports whether a device is to be offered even if it looks like the node's own.
func (o *Options) includes(d Device) bool {
	return slices.ContainsFunc(o.include, func(p pattern) bool { return p.matches(d) })
}

// Options validates the flags, and returns all their mistakes at once.
func (f Flags) Options() (Options, error) {
	o := Options{
		HostRoot:       f.HostRoot,
		Sysfs:          f.Sysfs,
		FilesystemRoot: f.FilesystemRoot,
		PluginDir:      filepath.Join(f.KubeletDir, "plugins", inventory.Driver),
		Disks:          f.Disks,
		SharedSerials:  f.SharedSerials,
	}
	var errs [6]error
	o.Kinds, errs[5] = parseKinds(f.Kinds)
	kinds := slices.AppendSeq(slices.Clone(inventory.DeviceKinds), maps.Keys(o.Kinds))
	o.allow, errs[0] = parsePatterns("--allow", f.Allow, kinds)
	o.deny, errs[1] = parsePatterns("--deny", f.Deny, kinds)
	o.Mapped, errs[2] = parsePaths("--device", f.Devices, "rs232=/dev/ttyS0", func(label, at string) (string, error) {
		if o.Makes(inventory.KindOf(label)) {
			return "", errors.New("agent-devices makes such labels itself; choose another")
		} else if !strings.HasPrefix(at, "/dev/") {
			return "", errors.New("the path must be under /dev")
		}
		return label, nil
	})
	o.Filesystems, errs[3] = parsePaths("--filesystem", f.Filesystems, "media=/srv/media", func(name, _ string) (string, error) { return inventory.Size.Label(name), nil })
	o.include, errs[4] = parsePatterns("--include", f.Include, kinds)
	return o, errors.Join(errs[:]...)
}

func parsePatterns(flag string, texts []string, kinds []inventory.Kind) (patterns []pattern, err error) {
	for _, written := range texts {
		p := pattern{value: "*"}
		label, value, hasValue := strings.Cut(written, "=")
		if p.label = label; hasValue {
			p.value = value
		}
		domain, _, _ := strings.Cut(label, "/")
		isOurs := func(kind inventory.Kind) bool {
			matches, _ := path.Match(domain+"/", kind.Label(""))
			return matches
		}
		_, labelErr := path.Match(p.label, "")
		_, valueErr := path.Match(p.value, "")
		if labelErr != nil || valueErr != nil || strings.Count(label, "/") != 1 || !slices.ContainsFunc(kinds, isOurs) {
			err = errors.Join(err, fmt.Errorf("%s %s can match no device; write it like tty.agent-scheduler.io/ttyS0 or usb.agent-scheduler.io/*=046d_*", flag, text.Quote(written)))
		}
		patterns = append(patterns, p)
	}
	return patterns, err
}

func parsePaths(flag string, texts []string, example string, labelOf func(name, at string) (string, error)) (paths map[string]string, all error) {
	paths = map[string]string{}
	for _, written := range texts {
		name, at, _ := strings.Cut(written, "=")
		label, err := labelOf(name, path.Clean(at))
		switch {
		case !path.IsAbs(at):
			err = errors.New("it needs a name and an absolute path, such as " + example)
		case err != nil:
		case len(validation.IsQualifiedName(label)) > 0:
			err = errors.New(text.Quote(label) + " is not a label key")
		case paths[label] != "":
			err = errors.New("that name already has the path " + text.Quote(paths[label]))
		}
		if err != nil {
			all = errors.Join(all, fmt.Errorf("%s %s: %w", flag, text.Quote(written), err))
			continue
		}
		paths[label] = path.Clean(at)
	}
	return paths, all
}
