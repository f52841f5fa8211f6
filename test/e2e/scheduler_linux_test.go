package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// schedulers waits for two Ready replicas and no other, and returns their names.
func (s *site) schedulers(t *testing.T) (names []string) {
	t.Helper()
	s.await(t, func() error {
		names = nil
		for _, pod := range s.pods(t, cluster.Installed) {
			names = append(names, pod.Name)
			if !ready(t, &pod) {
				return fmt.Errorf("pod %s is not Ready: %v", pod.Name, &pod.Status)
			}
		}
		if len(names) != 2 {
			return fmt.Errorf("the scheduler's pods are %v", names)
		}
		return nil
	})
	return names
}

// leader waits until a replica that exists has the Lease.
func (s *site) leader(t *testing.T) *corev1.Pod {
	t.Helper()
	var pod corev1.Pod
	s.await(t, func() error {
		var lease coordinationv1.Lease
		if err := s.Objects.Get(t.Context(), client.ObjectKey{Namespace: cluster.Installed, Name: cluster.Installed}, &lease); err != nil {
			return err
		}
		name, _, _ := strings.Cut(*lease.Spec.HolderIdentity, "_")
		return s.Objects.Get(t.Context(), client.ObjectKey{Namespace: cluster.Installed, Name: name}, &pod)
	})
	return &pod
}

// awaitCheck waits until kubectl agents check neither fails, warns nor skips.
func (s *site) awaitCheck(t *testing.T) (output string) {
	t.Helper()
	s.await(t, func() (err error) {
		output, err = s.Kubectl(t.Context(), "agents", "check")
		if err == nil && slices.ContainsFunc(strings.Fields(output), func(word string) bool { return word == "Warn" || word == "Skip" }) {
			return fmt.Errorf("kubectl agents check:\n%s", output)
		}
		return err
	})
	return output
}

// memory is a container's, in bytes, as the kubelet's summary gives it.
type memory struct{ WorkingSetBytes, RSSBytes int64 }

func (s *site) memoryOf(t *testing.T, pod *corev1.Pod) (used memory) {
	t.Helper()
	s.await(t, func() error {
		data, err := s.Client.CoreV1().RESTClient().Get().AbsPath("/api/v1/nodes", pod.Spec.NodeName, "proxy/stats/summary").DoRaw(t.Context())
		if err != nil {
			return err
		}
		var summary struct {
			Pods []struct {
				PodRef     struct{ Name string }
				Containers []struct{ Memory memory }
			}
		}
		must(t, json.Unmarshal(data, &summary))
		for _, p := range summary.Pods {
			if p.PodRef.Name == pod.Name && len(p.Containers) == 1 && p.Containers[0].Memory.WorkingSetBytes > 0 {
				used = p.Containers[0].Memory
				return nil
			}
		}
		return fmt.Errorf("the kubelet has not measured pod %s", pod.Name)
	})
	return used
}
