package simulation

import (
	"context"
	"errors"
	"iter"
)

var (
	errNoReply = errors.New("no reply")
	errCrashed = errors.New("the process has crashed")
)

// task is one goroutine of a scheduler. It runs only when the history lets it, and stops at each request.
type task struct {
	// edition is the roster's when it began.
	edition int
	resume  func() (*exchange, bool)
	stop    func()
	// waitsFor is nil once it has ended.
	waitsFor *exchange
	// heldUntil is the step of the history before which nothing happens to its request.
	heldUntil int
}

// exchange is a request on its way to the server, or once it has been served, the reply on its way back.
type exchange struct {
	from, request string
	serve         func() error
	served        bool
	err           error
}

type yieldKey struct{}

// start runs work up to its first request.
func start(edition int, work func(context.Context)) *task {
	t := &task{edition: edition}
	t.resume, t.stop = iter.Pull(func(yield func(*exchange) bool) {
		work(context.WithValue(context.Background(), yieldKey{}, yield))
	})
	t.waitsFor, _ = t.resume()
	return t
}

// answer runs the task up to its next request.
func (t *task) answer(err error) {
	t.waitsFor.err = err
	t.waitsFor, _ = t.resume()
}

// networkOf returns the network that hands a scheduler's requests to the history.
func networkOf(scheduler string) network {
	return func(ctx context.Context, request string, serve func() error) error {
		e := &exchange{from: scheduler, request: request, serve: serve}
		if !ctx.Value(yieldKey{}).(func(*exchange) bool)(e) {
			return errCrashed
		}
		return e.err
	}
}
