//go:build linux

// Command agent-devices labels its node with the devices that are plugged into it, and hands them to containers.
package main

import (
	"os"

	"agent-scheduler.io/agent-scheduler/pkg/agentdevices"
)

func main() { os.Exit(agentdevices.Main()) }
