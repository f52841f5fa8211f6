// Command agent-scheduler is kube-scheduler with the AgentIdentity plugin.
package main

import (
	"os"

	"k8s.io/component-base/cli"

	"agent-scheduler.io/agent-scheduler/pkg/app"
)

func main() {
	os.Exit(cli.Run(app.NewCommand()))
}
