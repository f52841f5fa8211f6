package robustness

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// target returns a scheduler that may be killed, or nil. One that started from an invalid file would put off evictions that the checker expects. One that starts
// while another has yet to load an edit may not know an agent's old pool, which is a stated exception.
func (s *site) target(ctx context.Context) *replica {
	if s.spoilt != whole || !s.awaitReload(ctx) {
		return nil
	}
	target, _ := s.victim(s.random)
	return target
}

func (s *site) restart(ctx context.Context, target *replica) error {
	if err := target.revive(); err != nil {
		return err
	}
	defer s.fleet.NoteRestart()
	return target.process.AwaitLeading(ctx)
}

func (s *site) killScheduler(ctx context.Context) (string, error) {
	target := s.target(ctx)
	if target == nil {
		return "", nil
	}
	target.process.Kill()
	return "at any moment", s.restart(ctx, target)
}

// killAtBinding deletes a holder, and kills the scheduler once it has sent the next Binding, which then arrives.
func (s *site) killAtBinding(ctx context.Context) (string, error) {
	target := s.target(ctx)
	holder, found := among(s.random, s.fleet.Pods(), isHolder)
	if target == nil || !found {
		return "", nil
	}
	var decided atomic.Bool
	process, landed := target.process, make(chan string, 1)
	target.intercept(func(c *proxy.Call) {
		if !c.Is("create", "pods/binding") || !decided.CompareAndSwap(false, true) {
			c.Forward()
			return
		}
		process.Kill()
		c.LoseReply()
		landed <- c.Name
	})
	defer target.intercept((*proxy.Call).Forward)
	err := client.IgnoreNotFound(s.deletePod(ctx, holder))
	within(ctx, 3*time.Second, decided.Load)
	if decided.CompareAndSwap(false, true) {
		s.diary = append(s.diary, "pod "+holder.Name+" was deleted, and no Binding followed")
		return "", err
	}
	return "of " + <-landed + ", after " + holder.Name + " was deleted", errors.Join(err, s.restart(ctx, target))
}

// killAPIServer is rarer than its weight, since a start costs as much as a hundred other operations.
func (s *site) killAPIServer(ctx context.Context) (string, error) {
	if s.random.IntN(2) > 0 {
		return "", nil
	}
	s.fleet.NoteOutage()
	return "and started again", s.KillAPIServer(ctx)
}
