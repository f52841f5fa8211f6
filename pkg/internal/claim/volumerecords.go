package claim

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// This file writes what Leases and claims say of an agent's volumes.

// RecordVolumes changes some of the volumes that a Lease records, which take the place of a StatefulSet's claims. It fails if the Lease has changed.
func (c *Client) RecordVolumes(ctx context.Context, lease *ledger.Lease, names map[string]string) error {
	next := *lease.Claim
	next.Volumes = labels.Merge(next.Volumes, names)
	if maps.Equal(next.Volumes, lease.Claim.Volumes) {
		return nil
	}
	next.OrdinalClaims = maps.Clone(next.OrdinalClaims)
	for volume := range names {
		delete(next.OrdinalClaims, volume)
	}
	return c.write(ctx, lease, &next)
}

// ResetVolumes lets an agent start with empty volumes in place of those, which are by their names in the pod template.
// It then writes the volumes that are given up.
func (c *Client) ResetVolumes(ctx context.Context, agent roster.AgentKey, unusable map[string][]string, givenUp []*corev1.PersistentVolume) error {
	judged := c.ledger.Lease(ledger.AgentLease(agent))
	err := c.writeReset(ctx, agent, judged, unusable)
	// The leader may just have noted how the last holder ended, which changes nothing that was judged.
	if apierrors.IsConflict(err) && judged != nil && judged.Claim != nil {
		present, readErr := c.readLease(ctx, judged.Name, judged)
		if readErr == nil && present.Names(judged.Claim.Pod.UID) && maps.Equal(present.Claim.Volumes, judged.Claim.Volumes) {
			err = c.writeReset(ctx, agent, present, unusable)
		}
	}
	for i := 0; i < len(givenUp) && err == nil; i++ {
		err = c.UpdateVolume(ctx, givenUp[i])
	}
	return err
}

// writeReset takes nil for the Lease if the agent has none.
func (c *Client) writeReset(ctx context.Context, agent roster.AgentKey, lease *ledger.Lease, unusable map[string][]string) error {
	finder := volumes.Finder{Ledger: c.ledger}
	next := ledger.Claim{Pod: ledger.PodRef{Namespace: agent.Pool.Namespace, Name: ledger.Nobody, UID: ledger.Nobody}, Pool: agent.Pool.Name, Agent: agent.Name, Epoch: c.clock.Now().UnixMilli()}
	if lease != nil && lease.Claim != nil && !lease.Claim.Outgrown(c.ledger.Roster()) {
		next = *lease.Claim
	}
	next.Volumes = labels.Merge(nil, finder.Recorded(agent))
	for volume := range unusable {
		next.Volumes[volume] = ""
	}
	// The Lease may be from before the agent left the pool, or from before its selector was edited.
	next.MovedTo, next.MovedAt = "", 0
	next.RenamedTo = ""
	next.Selector = c.ledger.Roster().Pool(agent.Pool).SelectorHash
	return c.write(ctx, lease, &next)
}

// volumeRecord returns the volumes to record with a claim. What the Lease has come to say since the claim was made is newer, and stays.
func (c *Client) volumeRecord(present *ledger.Lease, claim *ledger.Claim) map[string]string {
	if present == nil || len(present.Claim.VolumeNames()) == 0 {
		return claim.Volumes
	}
	unseen := maps.Clone(present.Claim.Volumes)
	maps.DeleteFunc(unseen, func(volume, name string) bool {
		seen, known := claim.SeenVolumes[volume]
		return known && seen == name
	})
	return labels.Merge(claim.Volumes, unseen)
}

// MarkClaim sets annotations, and removes those whose values are empty. It fails if the claim has changed since it was read.
func (c *Client) MarkClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim, marks map[string]string) error {
	return c.markClaim(ctx, claim, claim.ResourceVersion, marks)
}

// markClaim takes an empty version for any.
func (c *Client) markClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim, version string, marks map[string]string) error {
	if len(marks) == 0 {
		return nil
	}
	var patch struct {
		Metadata struct {
			UID         types.UID          `json:"uid"`
			Version     string             `json:"resourceVersion,omitempty"`
			Annotations map[string]*string `json:"annotations"`
		} `json:"metadata"`
	}
	patch.Metadata.UID = claim.UID
	patch.Metadata.Version = version
	patch.Metadata.Annotations = map[string]*string{}
	for key, value := range marks {
		patch.Metadata.Annotations[key] = nil
		if value != "" {
			patch.Metadata.Annotations[key] = &value
		}
	}
	data, _ := json.Marshal(patch) // it is plain data
	if _, err := c.api.CoreV1().PersistentVolumeClaims(claim.Namespace).Patch(ctx, claim.Name, types.MergePatchType, data, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("marking claim %s: %w", claim.Name, err)
	}
	return nil
}
