package services

import (
	"context"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
)

// A Service's name cannot be changed, and no two Services can have one address. So the old one is deleted
// before the new one is made. A note has it meanwhile, from which any leader can finish the work.

// beginRename deletes nothing if the new Service would be refused. A quota must have room for both, since it may have been lowered.
func (p *pass) beginRename(ctx context.Context, change services.Change) error {
	client := p.config.API.CoreV1().Services(change.New.Namespace)
	_, err := client.Create(ctx, services.WithoutAddresses(change.New), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if err != nil {
		return err
	}
	saved := &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: change.Old.Name, Labels: change.Old.Labels, Annotations: change.Old.Annotations},
		Spec:       change.Old.Spec,
	}
	text, _ := json.Marshal(saved) // it is plain data
	if err := p.own.renamed.Save(ctx, string(text)); err != nil {
		return err
	}
	return p.deleteUnchanged(ctx, change.Old)
}

// endRename deletes the note, if there is one. It does not if the old Service only seems to be there since the cache is behind.
func (c *Controller) endRename(ctx context.Context, own *namespaceState, renamed *corev1.Service, cached []*corev1.Service) (isEnded bool, _ error) {
	for _, service := range cached {
		if renamed == nil || service.Name != renamed.Name {
			continue
		}
		live, err := c.config.API.CoreV1().Services(service.Namespace).List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + service.Name})
		if err != nil || len(live.Items) == 0 || live.Items[0].ResourceVersion != service.ResourceVersion {
			return false, err
		}
	}
	return true, own.renamed.Delete(ctx)
}

// loadRenamed returns nil if no rename is under way. It reads a note that exists each time, since a person may delete it.
func (s *namespaceState) loadRenamed(ctx context.Context) (*corev1.Service, error) {
	if !s.renamed.Current() || s.renamed.Exists() {
		if err := s.renamed.Load(ctx); err != nil {
			return nil, err
		}
	}
	var saved *corev1.Service
	_ = json.Unmarshal([]byte(s.renamed.Text()), &saved) // a note that cannot be read has none
	return saved, nil
}
