package roster

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Mounts has, by directory in the containers, the objects whose keys appear there as files. Its JSON is stored.
type Mounts map[string]MountSource

// MountSource names a Secret or a ConfigMap in the agent's namespace.
type MountSource struct {
	Secret    string `json:"secret,omitempty"`
	ConfigMap string `json:"configMap,omitempty"`
}

func (s MountSource) String() string {
	if s.Secret != "" {
		return "Secret " + s.Secret
	}
	return "ConfigMap " + s.ConfigMap
}

// Resource returns the name that RBAC has for the object's kind.
func (s MountSource) Resource() string {
	if s.Secret != "" {
		return "secrets"
	}
	return "configmaps"
}

// Name returns the object's.
func (s MountSource) Name() string {
	if s.Secret != "" {
		return s.Secret
	}
	return s.ConfigMap
}

// Paths is sorted.
func (m Mounts) Paths() []string { return slices.Sorted(maps.Keys(m)) }

// Mounts returns nil if the agent has none, or is nil.
func (a *Agent) Mounts() Mounts {
	if a == nil || a.Overrides == nil {
		return nil
	}
	return a.Overrides.Mounts
}

// HasMounts reports whether any enabled agent has some, or one that is yet to be generated.
func (p *Pool) HasMounts() bool {
	return p.overridden && p.MayHave(func(a *Agent) bool { return len(a.Mounts()) > 0 })
}

var (
	mountPathSyntax = regexp.MustCompile(`^/[-A-Za-z0-9_.+@,/]{1,250}$`)
	// containersOwn is what a runtime or a kubelet mounts in every container.
	containersOwn = []string{"/dev", "/proc", "/sys", "/etc/hosts", "/etc/hostname", "/etc/resolv.conf"}
)

// MountPathProblem says why a container cannot have a mount at that path, or returns "". The text follows the path in a sentence.
func MountPathProblem(at string) string {
	switch {
	case !path.IsAbs(at) || path.Clean(at) != at || at == "/":
		return "is not the plain path of a directory; write it like /run/tls, with no slash at its end"
	case !mountPathSyntax.MatchString(at):
		return "is too long, or has a character other than a letter, a digit or one of -_.+@,/"
	case IsMountedWithin(at, DeviceDir) || IsMountedWithin(DeviceDir, at):
		return "would hide " + DeviceDir + ", where the agent's devices are; choose another directory"
	}
	for _, own := range containersOwn {
		if IsMountedWithin(at, own) || IsMountedWithin(own, at) {
			return "clashes with " + own + ", which every container has; choose another directory"
		}
	}
	return ""
}

// IsMountedWithin reports whether a clean path is that directory, or is below it. In nearly every image /var/run leads to /run.
func IsMountedWithin(at, directory string) bool {
	resolved := func(written string) string {
		if rest, isLinked := strings.CutPrefix(written+"/", "/var/run/"); isLinked {
			return "/run/" + rest
		}
		return written + "/"
	}
	return strings.HasPrefix(resolved(at), resolved(directory)) || strings.HasPrefix(at+"/", directory+"/")
}
