package integration

import (
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestABurstHasFewWritesInFlightAndFailuresUseNoneUp(t *testing.T) {
	const pods, inFlight = 100, 64
	f := newFleet(t)
	f.create(cluster.Node("a", pods))
	s := f.run(`agents: [name: 'a{1..100}']`)
	var stamps atomic.Int32
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	s.SetHook(func(c *proxy.Call) {
		if c.Is("patch", "pods") && stamps.Add(1) <= inFlight {
			<-held
			c.Fail(http.StatusInternalServerError)
		} else {
			c.Forward()
		}
	})
	f.deploy(pods)
	begun := func() error { return equal("stamps begun", stamps.Load(), inFlight) }
	f.await(begun)
	f.remains(quiet, begun)

	release()
	f.awaitHolders(pods)
}
