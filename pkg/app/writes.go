package app

import (
	"github.com/spf13/pflag"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/klog/v2"
)

// optionalWrites is what the API server keeps for each pod by default, and can be spared.
type optionalWrites struct{ scheduledEvents, podManagedFields bool }

func (w *optionalWrites) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&w.scheduledEvents, "scheduled-events", true, "Record kube-scheduler's Scheduled event for each pod of the roster's profile. AgentAssigned is recorded in any case.")
	flags.BoolVar(&w.podManagedFields, "pod-managed-fields", true, "Keep the managedFields of a pod that has a controller and gets an agent. Without them, each write to the pod costs the API server less. Setting this to false needs the right to update pods.")
}

// adapt keeps managedFields on a newer server. Only an update can drop them, and it would also drop the fields that this program does not know.
func (w *optionalWrites) adapt(logger klog.Logger, server, own string) {
	served, err := utilversion.ParseMajorMinor(server)
	built, builtErr := utilversion.ParseMajorMinor(own)
	if !w.podManagedFields && (err != nil || builtErr != nil || served.GreaterThan(built)) {
		w.podManagedFields = true
		logger.Info("Ignoring --pod-managed-fields=false, since the API server may be newer than the scheduler", "server", server)
	}
}
