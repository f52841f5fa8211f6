package simulation

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/planted"
)

var plant = flag.Bool("planted", false, "build the simulation with planted bugs, and check that each is caught")

var twoHolders = []error{invariant.ErrTwoHolders, invariant.ErrDeviceShared}

func bug(name string, want []error, patches ...planted.Patch) planted.Bug {
	return planted.Bug{Name: name, Want: want, Patches: patches}
}

func replace(file, old, patched string) planted.Patch {
	return planted.Patch{File: file, Old: old, New: patched}
}

// shortcuts is those of test/model, in the order of the lists there.
var shortcuts = []planted.Bug{
	bug("stamp without its precondition", []error{invariant.ErrAssignmentChanged, invariant.ErrNoAssignment},
		replace("claim/stamp.go", "return c.patch(ctx, a.Pod,", "target := *a.Pod\nif ON { target.ResourceVersion = \"\" }\nreturn c.patch(ctx, &target,")),
	bug("Lease written whatever its version", twoHolders,
		replace("claim/swap.go", "lease, err = leases.Update(", "if ON { if now, err := leases.Get(ctx, lease.Name, metav1.GetOptions{}); err == nil { lease.ResourceVersion = now.ResourceVersion } }\nlease, err = leases.Update(")),
	planted.BlindBinding,
	planted.NoVoid,
	// Two holders take a far rarer order of steps than a Lease with the wrong epoch, which strands an agent.
	bug("ticket for the same pod taken for our own", append([]error{invariant.ErrNotPlaced, invariant.ErrEpoch}, twoHolders...),
		replace("claim/swap.go", "if err := c.void(ctx, pod);", "if ON && pod.UID == wanted.Pod.UID { return nil }\nif err := c.void(ctx, pod);")),
	planted.TrustedCache,
	planted.NoDeviceLease,
	bug("only a shared device's first slot has a Lease", twoHolders[1:],
		replace("core/ledger/claim.go", "if device.Seat.Cluster {", "if ON && device.Seat.Slot > 0 { continue }\nif device.Seat.Cluster {")),
	bug("network device without the cluster's Lease", twoHolders[1:],
		replace("core/ledger/claim.go", "claims = append(claims, new(device))", "if !ON { claims = append(claims, new(device)) }")),
	bug("bound pod's Lease taken without a witness", twoHolders, replace("claim/swap.go", "return &HeldError{Claim: old}", "if ON { return nil }\nreturn &HeldError{Claim: old}")),
	bug("Lease collected while its ticket is live", twoHolders,
		replace("core/ledger/unused.go", "named.pod != nil ||", "(named.pod != nil && (!ON || named.isBound())) ||"),
		replace("claim/collect.go", "< Retention {", "< Retention && !ON {"),
		replace("claim/collect.go", "(pod != nil && !kube.HasPodEnded(pod))", "(pod != nil && !kube.HasPodEnded(pod) && (!ON || pod.Spec.NodeName != \"\"))")),
	bug("moved agent claims only its new Lease", twoHolders, replace("claim/claim.go", "range formers {", "range formers {\nif ON { continue }")),
	bug("former Lease taken for a leftover", twoHolders,
		replace("core/ledger/claim.go", "&& !kube.IsNewerVersion(c.Ticket, other.Ticket) {", "&& !kube.IsNewerVersion(c.Ticket, other.Ticket) && (!ON || other.MovedTo == \"\") {"),
		replace("core/ledger/claim.go", "&& (other.MovedTo == \"\" ||", "&& (ON || other.MovedTo == \"\" ||")),
}

// tiedToItsPool is v0.1.0's fault, which needs no second scheduler.
var tiedToItsPool = bug("agent tied to its pool's name", twoHolders,
	replace("core/ledger/moves.go", "range e.blocks.agents {", "range e.blocks.agents {\nif ON { return }"),
	replace("core/ledger/moves.go", "range l.moves.formerPools[nameOf(agent)] {", "range l.moves.formerPools[nameOf(agent)] {\nif ON { return }"))

func TestPlantedBugsAreCaught(t *testing.T) {
	bugs := append(slices.Clone(shortcuts), tiedToItsPool)
	overlay := planted.Overlay(t, bugs...)
	if !*plant {
		t.Skip("the patches apply; make simulation-bugs runs them")
	}
	program := planted.Build(t, "./pkg/internal/simulation", "test", "-c", "-vet=off", "-overlay", overlay)
	for _, b := range bugs {
		t.Run(b.Name, func(t *testing.T) {
			// A bug may do lesser harm in an earlier history.
			only := strings.ReplaceAll(errors.Join(b.Want...).Error(), "\n", "|")
			run := exec.CommandContext(t.Context(), program, "-test.run", "PromisesHold", "-assignments", "1000000", "-seed", fmt.Sprint(*firstSeed),
				"-only", only, fmt.Sprint("-alone=", b.Name == tiedToItsPool.Name))
			run.Env = append(os.Environ(), b.Env())
			output, _ := run.CombinedOutput() // it is meant to fail
			i := slices.IndexFunc(b.Want, func(want error) bool { return bytes.Contains(output, []byte(want.Error())) })
			if i < 0 {
				t.Fatalf("the simulation did not say %q:\n%s", b.Want, output)
			}
			t.Logf("caught with %s: %v", regexp.MustCompile(`seed \d+`).Find(output), b.Want[i])
		})
	}
}
