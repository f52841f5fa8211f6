package cluster

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Scheduler is a running agent-scheduler.
type Scheduler struct {
	*Process

	// audit has the audit lines among the log's first auditedBytes.
	mu           sync.Mutex
	audit        []AuditLine
	auditedBytes int64
}

// SchedulerOptions says how to run one.
type SchedulerOptions struct {
	Config, Kubeconfig string
	// Namespace is its $POD_NAMESPACE.
	Namespace string
	Flags     []string
	// Program replaces the one that make build makes, and Env adds to its environment.
	Program string
	Env     []string
}

// Program returns the path of one of the programs that make build makes.
// $AGENT_SCHEDULER_BIN names another directory for them.
func Program(name string) string {
	return filepath.Join(cmp.Or(os.Getenv("AGENT_SCHEDULER_BIN"), filepath.Join(Root(), "bin")), name)
}

// StartScheduler runs the real command, and does not wait for it.
func (c *Cluster) StartScheduler(options SchedulerOptions) (*Scheduler, error) {
	log, err := os.CreateTemp(c.Dir, "agent-scheduler-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := exec.Command(cmp.Or(options.Program, Program("agent-scheduler")), append([]string{
		"--config", options.Config, "--kubeconfig", cmp.Or(options.Kubeconfig, c.Kubeconfig),
		"--secure-port=0", "--bind-address=127.0.0.1", "--logging-format=json",
	}, options.Flags...)...)
	cmd.Env = append([]string{"POD_NAMESPACE=" + options.Namespace}, options.Env...)
	process, err := Launch(log.Name(), cmd)
	if err != nil {
		return nil, fmt.Errorf("run make build first: %w", err)
	}
	return &Scheduler{Process: process}, nil
}

// AuditLine is one of the scheduler's audit log lines.
type AuditLine struct {
	Reason  string `json:"reason"`
	Pool    string `json:"pool"`
	Agent   string `json:"agent"`
	Pod     string `json:"pod"`
	Node    string `json:"node"`
	Devices string `json:"devices"`
	Epoch   int64  `json:"epoch"`
	Note    string `json:"note"`
	// Time is in milliseconds since 1970.
	Time float64 `json:"ts"`
}

// Audit returns the log lines with any of those reasons, or all if none is given.
func (s *Scheduler) Audit(reasons ...string) []AuditLine {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.readNewAuditLines()
	var lines []AuditLine
	for _, line := range s.audit {
		if len(reasons) == 0 || slices.Contains(reasons, line.Reason) {
			lines = append(lines, line)
		}
	}
	return lines
}

// readNewAuditLines leaves a line that is still being written for the next time.
func (s *Scheduler) readNewAuditLines() {
	log, err := os.Open(s.Log)
	if err != nil {
		return
	}
	defer log.Close()
	unread := bufio.NewReader(io.NewSectionReader(log, s.auditedBytes, math.MaxInt64))
	for {
		text, err := unread.ReadBytes('\n')
		if err != nil {
			return
		}
		s.auditedBytes += int64(len(text))
		var line AuditLine
		if bytes.Contains(text, []byte(`"note"`)) && json.Unmarshal(text, &line) == nil {
			s.audit = append(s.audit, line)
		}
	}
}

// Leads reports whether the scheduler has become the leader.
func (s *Scheduler) Leads() bool { return strings.Contains(s.Output(), `"msg":"Leading"`) }

// AwaitLeading waits until the scheduler places pods.
func (s *Scheduler) AwaitLeading(ctx context.Context) error {
	err := Await(ctx, 2*time.Minute, func() error {
		if s.Exited() || s.Leads() {
			return nil
		}
		return errors.New("the scheduler does not lead")
	})
	if s.Exited() {
		err = errors.Join(errors.New("the scheduler has exited"), s.Wait())
	}
	if err != nil {
		return fmt.Errorf("%w\n%s", err, Tail(s.Log, 15))
	}
	return nil
}

// WriteKubeconfig writes a kubeconfig for a server that asks for no credentials.
func WriteKubeconfig(path, server string) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"local": {Server: server}},
		Contexts:       map[string]*clientcmdapi.Context{"local": {Cluster: "local"}},
		CurrentContext: "local",
	}, path)
}
