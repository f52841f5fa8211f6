// Package report is what the test agent and the tests both know.
package report

// Port is where an agent serves HTTP.
const Port = "8080"

// Report is what a container found when it started. It is never read again, so
// nothing that arrives late can pass for having been there.
type Report struct {
	// Pod is the container's hostname.
	Pod string
	// Agent, Epoch, Device and DeviceID are from the environment.
	Agent, Epoch, Device, DeviceID string
	// Assignment is the downward API's file.
	Assignment string
	// Config is the agent's key of a ConfigMap.
	Config string
	// Secrets has the contents of each file at or under the Secret's mount, by path.
	Secrets map[string]string
}

// Container is what a container with the claim on its agent's devices has now.
type Container struct {
	User int
	// Started tells one start of the container from the next.
	Started int64
	// Env has the variables that begin with AGENT_.
	Env map[string]string
	// Devices is the device files beyond those that every container has.
	Devices []string
}
