//go:build !linux

package cluster

import "syscall"

// childAttributes keeps a terminal's Ctrl-C for the parent, which stops its children in order.
func childAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
