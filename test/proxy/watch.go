package proxy

import (
	"context"
	"net/http"
	"sync"
)

// watches lets a test hold back or cut the streams that fill a scheduler's caches.
type watches struct {
	mu sync.Mutex
	// stalled has a channel for each resource that is held back, closed when it flows again.
	stalled map[string]chan struct{}
	open    map[*Call]context.CancelFunc
}

// StallWatches holds back all events of a resource until resume is called.
func (p *Proxy) StallWatches(resource string) (resume func()) {
	w, flowing := &p.watches, make(chan struct{})
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stalled == nil {
		w.stalled = map[string]chan struct{}{}
	}
	w.stalled[resource] = flowing
	return sync.OnceFunc(func() { close(flowing) })
}

// BreakWatches cuts every open watch.
func (p *Proxy) BreakWatches() {
	p.watches.mu.Lock()
	defer p.watches.mu.Unlock()
	for _, cut := range p.watches.open {
		cut()
	}
}

func (p *Proxy) serveWatch(c *Call) {
	w := &p.watches
	ctx, cut := context.WithCancel(c.http.Context())
	defer cut()
	w.mu.Lock()
	if w.open == nil {
		w.open = map[*Call]context.CancelFunc{}
	}
	w.open[c] = cut
	w.mu.Unlock()
	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.open, c)
	}()
	c.answered = true
	c.send(ctx, &valve{ResponseWriter: c.writer, watches: w, resource: c.Resource, cut: ctx.Done()})
}

type valve struct {
	http.ResponseWriter
	watches  *watches
	resource string
	cut      <-chan struct{}
}

func (v *valve) Write(data []byte) (int, error) {
	v.watches.mu.Lock()
	flowing := v.watches.stalled[v.resource]
	v.watches.mu.Unlock()
	if flowing != nil {
		select {
		case <-flowing:
		case <-v.cut:
			return 0, context.Canceled
		}
	}
	return v.ResponseWriter.Write(data)
}

func (v *valve) Unwrap() http.ResponseWriter { return v.ResponseWriter }
