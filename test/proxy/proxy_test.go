package proxy

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

func TestAWriteThatHasBeenCarriedOutIsAmongTheRequests(t *testing.T) {
	carriedOut, answer := make(chan struct{}), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		close(carriedOut)
		<-answer
		w.WriteHeader(http.StatusCreated)
	}))
	defer server.Close()
	p, err := Start(&rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	release := sync.OnceFunc(func() { close(answer) })
	defer release()
	go p.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/v1/namespaces/plant/pods/agent/eviction", nil))
	<-carriedOut

	evictions := p.Requests(func(r Request) bool {
		release()
		return r.Is("create", "pods/eviction") && r.Status == http.StatusCreated
	})
	if len(evictions) != 1 {
		t.Errorf("the requests are %v, and lack the eviction", evictions)
	}
}
