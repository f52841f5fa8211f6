// Package proxy stands between a scheduler and the API server, on loopback. It
// records every request and lets a test delay, fail or watch any of them, so the
// shipped binary needs no fault hooks.
package proxy

import (
	"bytes"
	"context"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/client-go/rest"
)

// Request is one API request.
type Request struct {
	// Verb and Resource are as in RBAC, such as create and pods/binding.
	Verb, Resource  string
	Namespace, Name string
	// DryRun is set if the query asks for one.
	DryRun bool
	// Status is the API server's answer, or 0 if the request did not reach it.
	Status int
}

// Is reports whether the request has that verb and resource, and is no dry run.
func (r Request) Is(verb, resource string) bool {
	return r.Verb == verb && r.Resource == resource && !r.DryRun
}

// IsWrite reports whether the request may change something that is stored.
func (r Request) IsWrite() bool {
	return !slices.Contains([]string{"get", "list", "watch"}, r.Verb) && !strings.HasPrefix(r.Resource, "selfsubject") && !r.DryRun
}

func (r Request) withStatus(status int) Request {
	r.Status = status
	return r
}

// Call is a request that has not been answered. A hook that calls neither
// Forward nor Fail drops the connection.
type Call struct {
	Request
	// Body may be replaced before the call is forwarded.
	Body []byte

	proxy    *Proxy
	http     *http.Request
	writer   http.ResponseWriter
	answered bool
}

// Hook decides what becomes of each call but a watch.
type Hook func(*Call)

// Proxy is a running proxy.
type Proxy struct {
	URL string

	server  *httptest.Server
	forward *httputil.ReverseProxy
	hook    atomic.Pointer[Hook]
	watches watches

	mu  sync.Mutex
	log []Request
	// underWay has the writes that have been sent on, by a channel that is closed when the answer is in the log.
	underWay map[chan struct{}]Request
}

// Start starts a proxy that makes its requests with config's credentials.
func Start(config *rest.Config) (*Proxy, error) {
	target, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	p := &Proxy{underWay: map[chan struct{}]Request{}, forward: &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport: transport,
		ErrorLog:  log.New(io.Discard, "", 0),
	}}
	p.server = httptest.NewServer(p)
	p.URL = p.server.URL
	return p, nil
}

// Close stops the proxy. No hook may still be blocking.
func (p *Proxy) Close() {
	p.BreakWatches()
	p.server.CloseClientConnections()
	p.server.Close()
}

// SetHook replaces the hook. With nil, every call is forwarded.
func (p *Proxy) SetHook(hook Hook) { p.hook.Store(&hook) }

// answerPatience bounds the wait for a write that a test holds up in the API server.
const answerPatience = 2 * time.Second

// awaitWrites is needed since a test can see what a write has done before its answer has come back.
func (p *Proxy) awaitWrites(keep func(Request) bool) {
	p.mu.Lock()
	writes := maps.Clone(p.underWay)
	p.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), answerPatience)
	defer cancel()
	for logged, write := range writes {
		if keep(write.withStatus(http.StatusOK)) || keep(write.withStatus(http.StatusCreated)) {
			select {
			case <-logged:
			case <-ctx.Done():
			}
		}
	}
}

// Requests returns those that have been answered and for which keep is true. It first waits for such writes as are under way.
func (p *Proxy) Requests(keep func(Request) bool) []Request {
	p.awaitWrites(keep)
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.log), func(r Request) bool { return !keep(r) })
}

var parser = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}

func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	info, err := parser.NewRequestInfo(r)
	body, bodyErr := io.ReadAll(r.Body)
	if err != nil || bodyErr != nil {
		panic(http.ErrAbortHandler)
	}
	call := &Call{Request: Request{Verb: info.Verb, Resource: info.Resource, Namespace: info.Namespace, Name: info.Name}, Body: body, proxy: p, http: r, writer: w}
	call.DryRun = r.URL.Query().Has("dryRun")
	if info.Subresource != "" {
		call.Resource += "/" + info.Subresource
	}
	if call.Verb == "watch" {
		p.serveWatch(call)
	} else if hook := p.hook.Load(); hook != nil && *hook != nil {
		(*hook)(call)
	} else {
		call.Forward()
	}
	if !call.answered {
		panic(http.ErrAbortHandler)
	}
}

// Forward sends the call on, even if its client has given up, and relays the reply.
func (c *Call) Forward() {
	c.answered = true
	c.send(context.WithoutCancel(c.http.Context()), c.writer)
}

// LoseReply sends the call on and keeps the reply from the client.
func (c *Call) LoseReply() {
	c.send(context.WithoutCancel(c.http.Context()), httptest.NewRecorder())
}

// Fail answers with an HTTP status.
func (c *Call) Fail(status int) {
	c.answered = true
	if status == http.StatusTooManyRequests {
		c.writer.Header().Set("Retry-After", "1")
	}
	http.Error(c.writer, "injected fault", status)
}

// Echo answers a create as if it had succeeded, and stores nothing.
func (c *Call) Echo() {
	c.answered = true
	c.writer.Header().Set("Content-Type", c.http.Header.Get("Content-Type"))
	c.writer.WriteHeader(http.StatusCreated)
	_, _ = c.writer.Write(c.Body) // the client may have gone
}

func (c *Call) send(ctx context.Context, w http.ResponseWriter) {
	r := c.http.WithContext(ctx)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(c.Body)), int64(len(c.Body))
	c.proxy.forward.ServeHTTP(&recorder{ResponseWriter: w, call: c, logged: c.proxy.begin(c.Request)}, r)
}

func (p *Proxy) begin(r Request) (logged chan struct{}) {
	logged = make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	if r.IsWrite() {
		p.underWay[logged] = r
	}
	return logged
}

func (p *Proxy) record(r Request, logged chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.log = append(p.log, r)
	if _, isAwaited := p.underWay[logged]; isAwaited {
		delete(p.underWay, logged)
		close(logged)
	}
}

// recorder logs a request before its client can see the reply.
type recorder struct {
	http.ResponseWriter
	call   *Call
	logged chan struct{}
}

func (r *recorder) WriteHeader(status int) {
	r.call.Status = status
	r.call.proxy.record(r.call.Request, r.logged)
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
