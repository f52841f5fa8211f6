// Package version holds the project's own version. component-base's must stay
// the Kubernetes version, or version emulation breaks.
package version

// Version is set by the linker.
var Version = "unreleased"
