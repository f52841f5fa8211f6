package proxy

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// watches lets a test hold back or cut the streams that fill a scheduler's caches.
type watches struct {
	mu sync.Mutex
	// stalled has a channel for each resource that is held back, closed when it flows again.
	stalled map[string]chan struct{}
	open    map[*Call]context.CancelFunc
	// expired is the resource whose next watch is told that its version is too old.
	expired string
	// maxLag bounds how late a new watch is.
	maxLag time.Duration

	held, cut, refused atomic.Int64
}

// WatchCounts says what the faults have done to watches so far.
type WatchCounts struct {
	// Held counts the times that data was held back, Cut the streams that were
	// cut, and Refused the watches that were told to list again.
	Held, Cut, Refused int64
}

// WatchCounts returns the counts since the proxy started.
func (p *Proxy) WatchCounts() WatchCounts {
	return WatchCounts{Held: p.watches.held.Load(), Cut: p.watches.cut.Load(), Refused: p.watches.refused.Load()}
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
	return sync.OnceFunc(func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		close(flowing)
		if w.stalled[resource] == flowing {
			delete(w.stalled, resource)
		}
	})
}

// LagWatches makes half of all new watches late, each by a random time up to limit.
// Caches then fill, and learn of changes, in an order that an idle machine seldom shows.
func (p *Proxy) LagWatches(limit time.Duration) {
	p.watches.mu.Lock()
	defer p.watches.mu.Unlock()
	p.watches.maxLag = limit
}

// BreakWatches cuts every open watch.
func (p *Proxy) BreakWatches() {
	p.watches.mu.Lock()
	defer p.watches.mu.Unlock()
	for _, cut := range p.watches.open {
		p.watches.cut.Add(1)
		cut()
	}
}

// ExpireWatches cuts the watches of a resource and answers the next with 410 Gone.
// The client has to list again, and never sees the events that were held back.
func (p *Proxy) ExpireWatches(resource string) {
	p.watches.mu.Lock()
	defer p.watches.mu.Unlock()
	for call, cut := range p.watches.open {
		if call.Resource == resource {
			p.watches.expired = resource
			cut()
		}
	}
}

func (p *Proxy) serveWatch(c *Call) {
	w := &p.watches
	ctx, cut := context.WithCancel(c.http.Context())
	defer cut()
	w.mu.Lock()
	if w.expired == c.Resource {
		w.expired = ""
		w.mu.Unlock()
		w.refused.Add(1)
		c.Fail(http.StatusGone)
		return
	}
	if w.open == nil {
		w.open = map[*Call]context.CancelFunc{}
	}
	w.open[c] = cut
	lag := max(0, rand.N(2*w.maxLag+1)-w.maxLag)
	w.mu.Unlock()
	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.open, c)
	}()
	c.answered = true
	c.send(ctx, &valve{ResponseWriter: c.writer, watches: w, resource: c.Resource, lag: lag, cut: ctx.Done()})
}

type valve struct {
	http.ResponseWriter
	watches  *watches
	resource string
	lag      time.Duration
	cut      <-chan struct{}
}

func (v *valve) Write(data []byte) (int, error) {
	time.Sleep(v.lag)
	v.watches.mu.Lock()
	flowing := v.watches.stalled[v.resource]
	v.watches.mu.Unlock()
	if flowing != nil {
		v.watches.held.Add(1)
		select {
		case <-flowing:
		case <-v.cut:
			return 0, context.Canceled
		}
	}
	return v.ResponseWriter.Write(data)
}

func (v *valve) Unwrap() http.ResponseWriter { return v.ResponseWriter }
