// Command kubectl-agents is the kubectl plugin for agent-scheduler.
package main

import (
	"os"

	"agent-scheduler.io/agent-scheduler/pkg/cli"
)

func main() {
	os.Exit(cli.Main())
}
