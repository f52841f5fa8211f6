// Package services carries out what core/services decides: it keeps the Services that agents have of their own, and
// the label on their holders. It may not touch a Service that is not an agent's.
package services

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Config is what the controller works with.
type Config struct {
	API      kubernetes.Interface
	Services coreinformers.ServiceInformer
	Ledger   *ledger.Ledger
	Claims   *claim.Client
	Guard    *controller.Guard
	Problems *status.Board
	Clock    clock.WithTicker
}

// Controller syncs a namespace at a time. Its queue has them as pools with no name.
type Controller struct {
	config     Config
	queue      *controller.Queue
	reports    *status.Source
	namespaces map[string]*namespaceState

	mu     sync.Mutex
	tokens map[string]map[services.TokenOwner]string
}

// namespaceState is kept for as long as a namespace has agents' Services, or is to have some.
type namespaceState struct {
	// renamed holds a Service from before it is deleted until its successor has its addresses.
	renamed  *claim.Note
	refusals refusals
	// reported is the pools that have problems on the board.
	reported sets.Set[roster.PoolKey]
	// written has what the cache showed of each Service that we have since written. It is "" for one that it lacked.
	written   map[string]string
	writtenAt time.Time
}

// NewController adds its handler to the informer.
func NewController(config Config) (*Controller, error) {
	c := &Controller{
		config: config, queue: controller.NewQueue("services", config.Clock), reports: config.Problems.NewSource(),
		namespaces: map[string]*namespaceState{}, tokens: map[string]map[services.TokenOwner]string{},
	}
	config.Ledger.Subscribe(func(pool roster.PoolKey) { c.add(pool.Namespace) })
	for _, pool := range config.Ledger.Roster().Pools {
		c.add(pool.Namespace)
	}
	_, err := config.Services.Informer().AddEventHandler(watch.OnChange(func(service *corev1.Service) {
		if isMarked(service) || len(config.Ledger.Roster().In(service.Namespace)) > 0 {
			c.add(service.Namespace)
		}
	}))
	return c, err
}

func isMarked(service *corev1.Service) bool { return service.Annotations[services.MarkKey] != "" }

func (c *Controller) add(namespace string) { c.queue.Add(roster.PoolKey{Namespace: namespace}) }

// Run syncs namespaces until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

// Prepare lets the first pods that a new leader binds have their labels. It writes nothing.
func (c *Controller) Prepare() {
	r := c.config.Ledger.Roster()
	namespaces := sets.New[string]()
	for _, pool := range r.Pools {
		namespaces.Insert(pool.Namespace)
	}
	for namespace := range namespaces {
		if services.AreDeclared(r, namespace) {
			c.decide(services.State{Namespace: namespace, View: c.config.Ledger.NamespaceView(namespace), Services: c.servicesIn(namespace)})
		}
	}
}

func (c *Controller) servicesIn(namespace string) []*corev1.Service {
	all, _ := c.config.Services.Lister().Services(namespace).List(labels.Everything()) // a cache does not fail
	return all
}

func (c *Controller) decide(state services.State) services.Plan {
	state.Now = c.config.Clock.Now()
	plan := services.Decide(state)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tokens[state.Namespace] = plan.Tokens
	if len(plan.Tokens) == 0 {
		delete(c.tokens, state.Namespace)
	}
	return plan
}

// TokenFor returns the label that an agent's next holder gets with its assignment, or "". It is safe for concurrent use.
func (c *Controller) TokenFor(claimed *ledger.Claim) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tokens[claimed.Pod.Namespace][services.TokenOwner{Agent: claimed.AgentKey(), Selector: claimed.Selector}]
}
