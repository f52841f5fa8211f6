package roster

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// DeviceDir is where a container has each of its agent's devices, by name.
const DeviceDir = "/dev/agent"

var (
	devicePathSyntax = regexp.MustCompile(`^/dev/[-A-Za-z0-9_.:+@,/]{1,250}$`)
	// runtimesPaths is what a runtime or a kubelet makes in every container's /dev.
	runtimesPaths = strings.Fields("console core fd full mqueue null ptmx pts random shm stderr stdin stdout termination-log tty urandom zero")
)

// DevicePathProblem says why a container cannot have a device at that path, or returns "". The text follows the path in a sentence.
func DevicePathProblem(at string) string {
	first, _, _ := strings.Cut(strings.TrimPrefix(at, "/dev/"), "/")
	switch {
	case !strings.HasPrefix(at, "/dev/") || path.Clean(at) != at:
		return "is not a plain path under /dev; write it like /dev/ttyUSB0"
	case !devicePathSyntax.MatchString(at):
		return "is too long, or has a character other than a letter, a digit or one of -_.:+@,/"
	case DevicePathsClash(at, DeviceDir):
		return "is under " + DeviceDir + ", where each device is by its name; leave path out, or choose another"
	case slices.Contains(runtimesPaths, first):
		return "would hide /dev/" + first + ", which every container has; choose another"
	}
	return ""
}

// DevicePathsClash reports whether two clean paths cannot both be files.
func DevicePathsClash(a, b string) bool {
	return strings.HasPrefix(a+"/", b+"/") || strings.HasPrefix(b+"/", a+"/")
}
