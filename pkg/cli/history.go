package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func historyCommand(o *options) *cobra.Command {
	var device string
	cmd := o.takeAgent(&cobra.Command{
		Use:   "history [POOL/]AGENT | --device ID",
		Short: "Show the last holders of an agent or a device, and why each ended",
		Long: `Show the last ten holders of an agent or a device, and why each ended.
The scheduler keeps them for 30 days, in its Leases, also for an agent that has been removed.`,
		Example: `  # Who has run agent10?
  kubectl agents history agent10 -n plant

  # Who had this adapter last Tuesday?
  kubectl agents history --device A50285BI`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if device != "" {
				return o.deviceHistory(cmd.Context(), device)
			}
			return o.agentHistory(cmd.Context(), args[0])
		},
	})
	takesOneAgent := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if device == "" {
			return takesOneAgent(cmd, args)
		}
		if len(args) > 0 {
			return errors.New("name an agent, or give --device, but not both")
		}
		return nil
	}
	cmd.Flags().StringVar(&device, "device", "", "Show the holders of the device with this `ID` or label, on any node")
	return cmd
}

// pastHolder is one row of the output.
type pastHolder struct {
	status.Name
	Pod     string      `json:"pod"`
	Node    string      `json:"node"`
	Devices []string    `json:"devices,omitempty"`
	Epoch   int64       `json:"epoch"`
	From    metav1.Time `json:"from"`
	// Until is nil while the pod holds the agent, and if no scheduler has noticed its end.
	Until *metav1.Time `json:"until,omitempty"`
	history.Ending
}

type historyList struct {
	Items []pastHolder `json:"items"`
}

// histories is those of all agents, with the fleet that tells which holders still run.
type histories struct {
	*survey
	fleet   *status.Fleet
	byLease map[string]watch.History
	now     time.Time
}

func (o *options) readHistories(ctx context.Context, choose func(*roster.Roster) ([]*roster.Pool, error)) (*histories, error) {
	s, err := o.surveyHolders(ctx, choose, watch.ListHolders)
	if err != nil {
		return nil, err
	}
	byLease, err := watch.ListHistories(ctx, s.api, s.source.Roster)
	if err != nil {
		return nil, fmt.Errorf("the history is in the Leases of the scheduler's namespace, which could not be read: %w", err)
	}
	return &histories{survey: s, fleet: s.fleet(), byLease: byLease, now: o.clock.Now()}, nil
}

// of returns an agent's holders, the oldest first.
func (h *histories) of(agent roster.AgentKey) (tenures []history.Tenure) {
	var accounts []history.Tenure
	for _, name := range h.fleet.HistoryLeases(agent) {
		accounts = append(accounts, h.byLease[name].Tenures...)
	}
	for _, tenure := range history.Merge(accounts) {
		if settled, wasHeld := h.fleet.FateOf(tenure.UID).Settle(tenure); wasHeld {
			tenures = append(tenures, settled)
		}
	}
	return history.Recent(tenures, h.now)
}

// removedAgents returns those of the pools' namespaces that only a Lease remembers, in order.
func (h *histories) removedAgents() (agents []roster.AgentKey) {
	namespaces := namespacesOf(h.pools)
	for _, stored := range h.byLease {
		if slices.Contains(namespaces, stored.Agent.Pool.Namespace) && !h.source.Roster.Declares(stored.Agent) {
			agents = append(agents, stored.Agent)
		}
	}
	slices.SortFunc(agents, func(a, b roster.AgentKey) int { return cmp.Compare(a.String(), b.String()) })
	return agents
}

func (o *options) agentHistory(ctx context.Context, argument string) error {
	h, err := o.readHistories(ctx, o.pools)
	if err != nil {
		return err
	}
	var agents []roster.AgentKey
	if pool, name, notFound := findAgent(h.pools, nil, argument); notFound == nil {
		agents = append(agents, pool.Agent(name))
	} else if agents = h.findRemoved(argument); len(agents) == 0 {
		return notFound
	}
	return o.printHistory(h.rows(agents, func(history.Tenure) bool { return true }), argument)
}

// findRemoved finds none if the argument names a declared agent too, and so is ambiguous.
func (h *histories) findRemoved(argument string) []roster.AgentKey {
	poolName, name := splitAgentArgument(argument)
	if poolName == "" && slices.ContainsFunc(h.pools, func(pool *roster.Pool) bool { return pool.Declares(name) }) {
		return nil
	}
	return slices.DeleteFunc(h.removedAgents(), func(agent roster.AgentKey) bool {
		return agent.Name != name || (poolName != "" && agent.Pool.Name != poolName)
	})
}

func (o *options) deviceHistory(ctx context.Context, device string) error {
	h, err := o.readHistories(ctx, o.poolsOfFile)
	if err != nil {
		return err
	}
	var agents []roster.AgentKey
	for _, pool := range h.pools {
		for _, name := range status.Names(pool, nil) {
			agents = append(agents, pool.Agent(name))
		}
	}
	isWanted := func(label string) bool { return label == device || roster.DeviceID(label) == device }
	hadDevice := func(tenure history.Tenure) bool { return slices.ContainsFunc(tenure.Devices, isWanted) }
	return o.printHistory(h.rows(append(agents, h.removedAgents()...), hadDevice), "device "+device)
}

// rows shows a holder that is in the history of several agents under the first, since the others are its former names.
func (h *histories) rows(agents []roster.AgentKey, isWanted func(history.Tenure) bool) []pastHolder {
	rows := []pastHolder{}
	shown := sets.New[types.UID]()
	for _, agent := range agents {
		for _, tenure := range h.of(agent) {
			if !isWanted(tenure) || shown.Has(tenure.UID) {
				continue
			}
			shown.Insert(tenure.UID)
			row := pastHolder{
				Name: status.NameOf(agent), Pod: tenure.Pod, Node: tenure.Node, Devices: tenure.Devices,
				Epoch: tenure.Epoch, From: metav1.Unix(tenure.From, 0), Ending: tenure.Ending,
			}
			if tenure.Until != 0 {
				row.Until = new(metav1.Unix(tenure.Until, 0))
			}
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b pastHolder) int { return cmp.Or(a.From.Compare(b.From.Time), cmp.Compare(a.Epoch, b.Epoch)) })
	return rows[max(0, len(rows)-history.Length):]
}

func (o *options) printHistory(rows []pastHolder, subject string) error {
	if o.output.structured() {
		return encode(o, historyList{rows})
	}
	if len(rows) == 0 {
		o.say("No holder of " + subject + " is on record for the last 30 days.")
		return nil
	}
	t := newTable(o.Out)
	t.row("AGENT", "POD", "NODE", "DEVICES", "FROM", "UNTIL", "ENDED")
	for _, row := range rows {
		devices := slices.Clone(row.Devices)
		for i := 0; i < len(devices) && o.output != wide; i++ {
			devices[i] = roster.DeviceID(devices[i])
		}
		ended := string(row.Cause)
		if row.Detail != "" {
			ended += " (" + row.Detail + ")"
		}
		t.row(row.Pool+"/"+row.Agent, row.Pod, row.Node, strings.Join(devices, ","), row.From.UTC().Format(time.RFC3339), describeUntil(row), ended)
	}
	return t.flush()
}

func describeUntil(row pastHolder) string {
	switch {
	case row.Cause == "":
		return "now"
	case row.Until == nil:
		return ""
	case row.Cause == history.Unknown:
		return "before " + row.Until.UTC().Format(time.RFC3339)
	}
	return row.Until.UTC().Format(time.RFC3339)
}
