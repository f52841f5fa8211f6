package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func releaseCommand(o *options) *cobra.Command {
	var force, dryRun bool
	cmd := &cobra.Command{
		Use:   "release [POOL/]AGENT",
		Short: "Evict an agent's holder, so that another pod takes the agent",
		Example: `  # Restart one agent. Disruption budgets hold.
  kubectl agents release agent10 -n plant

  # Its node is unreachable, and you have made sure that it is off
  kubectl agents release agent10 -n plant --force`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.release(cmd.Context(), args[0], force, dryRun) },
	}
	cmd.Flags().BoolVar(&force, "force", false, "Delete the pod at once. If it is still running, the agent will run twice")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "Ask the API server whether it would allow this, and change nothing")
	return o.takeAgent(cmd)
}

// released is what release did: Evicted, Deleted or None.
type released struct {
	status.Name
	Pod    string `json:"pod,omitempty"`
	Action string `json:"action"`
	DryRun bool   `json:"dryRun,omitempty"`
}

func (o *options) release(ctx context.Context, argument string, force, dryRun bool) error {
	s, err := o.surveyHolders(ctx, o.poolsStrictly, watch.ListHolders)
	if err != nil {
		return err
	}
	view := s.fleet().View()
	pool, name, err := findAgent(s.pools, view, argument)
	if err != nil {
		return err
	}
	result, text := released{Name: status.NameOf(pool.Agent(name)), Action: "None", DryRun: dryRun}, name+" has no holder."
	if h := view.Holders[pool.Agent(name)]; h != nil {
		end := o.evict
		result.Pod, result.Action = h.Pod.Name, "Evicted"
		if force {
			end, result.Action = o.deleteAtOnce, "Deleted"
		}
		options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(h.Pod.UID))}
		if dryRun {
			options.DryRun = []string{metav1.DryRunAll}
		}
		if err := end(ctx, s.api, h, options); err != nil {
			return err
		}
		text = fmt.Sprintf("%s pod %s. %s is free once the pod has gone%s.", result.Action, h.Pod.Name, name, status.Finalizers(h.Pod))
		if dryRun {
			text = fmt.Sprintf("Pod %s on %s would be %s. This was a dry run, and nothing has changed.", h.Pod.Name, h.Pod.Spec.NodeName, strings.ToLower(result.Action))
		}
	}
	if o.output.structured() {
		return encode(o, result)
	}
	o.say(text)
	return nil
}

func (o *options) evict(ctx context.Context, api kubernetes.Interface, h *ledger.Holder, options metav1.DeleteOptions) error {
	if h.Pod.DeletionTimestamp != nil {
		return fmt.Errorf("pod %s is terminating already, and keeps %s until it has gone; if node %s is off, use --force", h.Pod.Name, h.Agent.Name, h.Pod.Spec.NodeName)
	}
	err := claim.Evict(ctx, api, ledger.RefTo(h.Pod), options.DryRun...)
	if cause, isBudget := apierrors.StatusCause(err, policyv1.DisruptionBudgetCause); isBudget {
		return fmt.Errorf("a disruption budget refuses to evict pod %s: %s", h.Pod.Name, cause.Message)
	} else if err != nil {
		return fmt.Errorf("evicting pod %s: %w", h.Pod.Name, err)
	}
	if metav1.GetControllerOf(h.Pod) == nil {
		o.warn("pod " + h.Pod.Name + " has no controller, so nothing replaces it")
	}
	return nil
}

func (o *options) deleteAtOnce(ctx context.Context, api kubernetes.Interface, h *ledger.Holder, options metav1.DeleteOptions) error {
	o.warn(fmt.Sprintf("not waiting for pod %s to stop. If it is still running on %s, %s and its devices will have two users.",
		h.Pod.Name, h.Pod.Spec.NodeName, h.Agent.Name))
	if err := claim.ForceDelete(ctx, api, ledger.RefTo(h.Pod), options.DryRun...); err != nil {
		return fmt.Errorf("deleting pod %s: %w", h.Pod.Name, err)
	}
	return nil
}
