package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// setup says which scheduler to run, and how.
type setup struct {
	// pool is the YAML of our one pool. Without it, the stock scheduler runs.
	pool string
	// args is all of our plugin's, in place of pool.
	args string
	// qps replaces the scheduler's default rate limit, if it is not 0.
	qps int
	// counted puts a proxy in front of it, which counts its requests and slows it down.
	counted    bool
	flags, env []string
}

func (s setup) isOurs() bool { return s.pool != "" || s.args != "" }

// scheduler is a running scheduler, ours or the stock one.
type scheduler struct {
	*cluster.Process
	setup
	proxy   *proxy.Proxy
	config  string
	port    int
	started time.Time
}

// configure writes the scheduler's file in one step.
func (t *trial) configure(s *scheduler, pool string) error {
	text := "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
	if pool != "" {
		text = cluster.Config("pools:\n" + cluster.Pool(t.ns, "field", "agent", pool))
	} else if s.args != "" {
		text = cluster.Config(s.args)
	}
	text += fmt.Sprintf("leaderElection: {leaderElect: false}\nclientConnection: {kubeconfig: %q, qps: %d, burst: %[2]d}\n", t.kubeconfig(), s.qps)
	return errors.Join(os.WriteFile(s.config+".new", []byte(text), 0o600), os.Rename(s.config+".new", s.config))
}

// kubeconfig is the same for each scheduler of a trial, or a restart would find an edited file, and store it.
func (t *trial) kubeconfig() string { return filepath.Join(t.Dir, t.ns+".kubeconfig") }

// connect writes the scheduler's kubeconfig. Both use the chart's ServiceAccount, so that the API server treats them alike.
func (t *trial) connect(ctx context.Context, s *scheduler) error {
	path := t.kubeconfig()
	config, err := t.ServiceAccount(ctx, cluster.Installed, cluster.Installed)
	if err != nil {
		return err
	}
	if !s.counted {
		return cluster.WriteTokenKubeconfig(path, config)
	}
	if s.proxy, err = proxy.Start(config); err != nil {
		return err
	}
	return cluster.WriteKubeconfig(path, s.proxy.URL)
}

// launch starts a scheduler, and does not wait for it.
func (t *trial) launch(ctx context.Context, how setup) (s *scheduler, err error) {
	s = &scheduler{setup: how, config: filepath.Join(t.Dir, fmt.Sprintf("%s-%d.yaml", t.ns, len(t.schedulers)))}
	if s.port, err = cluster.FreePort(); err != nil {
		return nil, err
	}
	if err := errors.Join(t.connect(ctx, s), t.configure(s, how.pool)); err != nil {
		return nil, err
	}
	program := filepath.Join(cluster.Root(), "bin", "tools", "kube-scheduler")
	if how.isOurs() {
		program = cluster.Program("agent-scheduler")
	}
	cmd := exec.Command(program, append([]string{
		"--config", s.config, "--bind-address=127.0.0.1", fmt.Sprint("--secure-port=", s.port), "--authorization-always-allow-paths=/*",
		"--cert-dir", filepath.Join(t.Dir, "schedulers"), // making a key takes a random time, so all share one
	}, how.flags...)...)
	cmd.Env, s.started = append([]string{"POD_NAMESPACE=" + cluster.Installed}, how.env...), time.Now()
	if s.Process, err = cluster.Launch(s.config+".log", cmd); err != nil {
		return nil, err
	}
	t.schedulers = append(t.schedulers, s)
	return s, nil
}

// run starts a scheduler, and waits until it is ready and at rest.
func (t *trial) run(ctx context.Context, how setup) (*scheduler, error) {
	s, err := t.launch(ctx, how)
	if err != nil {
		return nil, err
	}
	if err := s.awaitReady(ctx); err != nil {
		return nil, err
	}
	return s, s.awaitRest(ctx)
}

// awaitReady waits until the scheduler's caches are full.
func (s *scheduler) awaitReady(ctx context.Context) error {
	if err := cluster.Await(ctx, 5*time.Minute, func() error { _, err := s.get(ctx, "/readyz"); return err }); err != nil {
		return fmt.Errorf("%w\n%s", err, cluster.Tail(s.Log, 10))
	}
	return nil
}

func (s *scheduler) stop() {
	s.Kill()
	if s.proxy != nil {
		s.proxy.Close()
	}
}

// writes counts the scheduler's writes to a resource, failed ones too.
func (s *scheduler) writes(resource string) float64 {
	return float64(len(s.proxy.Requests(func(r proxy.Request) bool { return r.IsWrite() && r.Resource == resource })))
}

func (s *scheduler) allWrites() float64 { return float64(len(s.proxy.Requests(proxy.Request.IsWrite))) }
