package claim

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// marked is the volumes that have an owner, and one namespace's claims that have one.
type marked struct {
	volumes []*corev1.PersistentVolume
	claims  []*corev1.PersistentVolumeClaim
}

// markedLister lists those live. One request serves all of its namespace who asked before it began.
type markedLister struct {
	begun atomic.Uint64

	mu        sync.Mutex
	answered  uint64
	namespace string
	answer    marked
}

// ConfirmVolumes checks, live, those of the uses of which the agent's Lease has no record. It must come before any is provisioned.
func (c *Client) ConfirmVolumes(ctx context.Context, agent roster.AgentKey, uses []volumes.Use) error {
	list := sync.OnceValues(func() (marked, error) { return c.listMarked(ctx, agent.Pool.Namespace) })
	for _, use := range uses {
		if use.IsRecorded(agent) {
			continue
		}
		live, err := list()
		if err != nil {
			return fmt.Errorf("looking for the agent's volumes: %w", err)
		}
		later, why := use.Among(agent, live.volumes, live.claims)
		if why != "" {
			return fmt.Errorf("%w: %s", ErrVolumesChanged, why)
		}
		if !use.AgreesWith(later) {
			return fmt.Errorf("%w: its volume %s is %q", ErrVolumesChanged, use.Mount.Name, later.Source())
		}
	}
	return nil
}

func (c *Client) listMarked(ctx context.Context, namespace string) (marked, error) {
	lister := &c.marked
	asked := lister.begun.Load()
	lister.mu.Lock()
	defer lister.mu.Unlock()
	if lister.answered > asked && lister.namespace == namespace {
		return lister.answer, nil
	}
	request := lister.begun.Add(1)
	allVolumes, err := c.api.CoreV1().PersistentVolumes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return marked{}, err
	}
	allClaims, err := c.api.CoreV1().PersistentVolumeClaims(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return marked{}, err
	}
	var answer marked
	for _, volume := range allVolumes.Items {
		if _, owned := volumes.OwnerOf(&volume); owned {
			answer.volumes = append(answer.volumes, &volume)
		}
	}
	for _, claim := range allClaims.Items {
		if len(volumes.AgentsOfClaim(&claim)) > 0 {
			answer.claims = append(answer.claims, &claim)
		}
	}
	lister.answered = request
	lister.namespace = namespace
	lister.answer = answer
	return answer, nil
}
