package planted

import "agent-scheduler.io/agent-scheduler/test/invariant"

// The bugs that both the robustness runs and the simulation must catch.
var (
	BlindBinding = Bug{"Binding without its precondition", []error{invariant.ErrNoAssignment, invariant.ErrTwoHolders, invariant.ErrDeviceShared}, []Patch{{
		"claim/claim.go", "err := c.api.CoreV1().Pods(a.Pod.Namespace).Bind(",
		"if ON { binding.ResourceVersion = \"\" }\nerr := c.api.CoreV1().Pods(a.Pod.Namespace).Bind(",
	}}}
	NoVoid = Bug{"ticket overwritten without a void", []error{invariant.ErrTwoHolders, invariant.ErrDeviceShared}, []Patch{{
		"claim/swap.go", "case pod.ResourceVersion != old.Ticket:", "case ON || pod.ResourceVersion != old.Ticket:",
	}}}
	TrustedCache = Bug{"cache trusted to say free", []error{invariant.ErrTwoHolders, invariant.ErrDeviceShared}, []Patch{{
		"claim/swap.go", "HasEnded(old.Pod.UID); certain {", "HasEnded(old.Pod.UID); certain || (ON && !c.ledger.Placed(old.Pod.UID)) {",
	}}}
	NoDeviceLease = Bug{"device Lease skipped", []error{invariant.ErrDeviceShared}, []Patch{{
		"claim/claim.go", "range wanted.WithDevices() {", "range wanted.WithDevices() {\nif ON && claim.Device != \"\" { continue }",
	}}}
)
