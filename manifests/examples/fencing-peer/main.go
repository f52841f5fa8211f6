// Command fencing-peer shows how a service that agents write to refuses a stale copy of an agent. Each agent sends its
// name and its epoch with every request, and the peer refuses an epoch that is lower than one it has seen for that name:
//
//	PUT /agents/{name}?epoch={epoch}
//
// This peer keeps the epochs in memory. A real one stores each with the data that it guards, in the same transaction.
package main

import (
	"flag"
	"fmt"
	"log"
	"net/http"
	"strconv"
	"sync"
	"time"
)

type peer struct {
	mu      sync.Mutex
	highest map[string]int64
}

func (p *peer) write(w http.ResponseWriter, r *http.Request) {
	agent := r.PathValue("name")
	epoch, err := strconv.ParseInt(r.URL.Query().Get("epoch"), 10, 64)
	if err != nil {
		http.Error(w, "the epoch must be a number", http.StatusBadRequest)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if epoch < p.highest[agent] {
		http.Error(w, fmt.Sprintf("epoch %d is stale, since %d has been seen", epoch, p.highest[agent]), http.StatusConflict)
		return
	}
	p.highest[agent] = epoch
	// The write itself belongs here, under the same lock.
	w.WriteHeader(http.StatusNoContent)
}

func main() {
	address := flag.String("listen", "localhost:8080", "the address to listen on")
	flag.Parse()
	http.HandleFunc("PUT /agents/{name}", (&peer{highest: map[string]int64{}}).write)
	log.Fatal((&http.Server{Addr: *address, ReadHeaderTimeout: 10 * time.Second}).ListenAndServe())
}
