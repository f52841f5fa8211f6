package services

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// withDeclared returns a copy of a Service that is as declared, and keeps all that the cluster or somebody else has given it.
func withDeclared(stored *corev1.Service, declared *roster.Service, before, next mark) *corev1.Service {
	service := stored.DeepCopy()
	next.Labels = slices.Sorted(maps.Keys(declared.Labels))
	next.Annotations = slices.Sorted(maps.Keys(declared.Annotations))
	service.Labels = replaceKeys(service.Labels, before.Labels, declared.Labels)
	service.Annotations = replaceKeys(service.Annotations, before.Annotations, declared.Annotations)
	service.Labels[OwnerLabel] = next.Scheduler
	service.Labels[assignment.AgentKey] = next.Agent
	service.Labels[assignment.PoolKey] = next.Pool
	service.Annotations[MarkKey] = next.String()

	spec := &service.Spec
	spec.Type = declared.Type
	spec.Selector = map[string]string{assignment.ServiceKey: next.Token}
	spec.Ports = withKeptNodePorts(declared, stored.Spec.Ports)
	spec.ExternalIPs = nil
	spec.ExternalTrafficPolicy = declared.ExternalTrafficPolicy
	spec.LoadBalancerSourceRanges = declared.LoadBalancerSourceRanges
	// An admission webhook may have given it a class.
	if declared.LoadBalancerClass != "" {
		spec.LoadBalancerClass = &declared.LoadBalancerClass
	}
	return service
}

func replaceKeys(all map[string]string, formerKeys []string, declared map[string]string) map[string]string {
	replaced := maps.Collect(maps.All(all))
	for _, key := range formerKeys {
		delete(replaced, key)
	}
	maps.Copy(replaced, declared)
	return replaced
}

// withKeptNodePorts gives each port that declares no node port the one that it has. A port is known by
// its name, else by its number, and a Service's only port is the same whatever is edited.
func withKeptNodePorts(declared *roster.Service, stored []corev1.ServicePort) []corev1.ServicePort {
	ports := slices.Clone(declared.Ports)
	if declared.Type == corev1.ServiceTypeClusterIP {
		return ports
	}
	for _, isSame := range []func(a, b corev1.ServicePort) bool{
		func(a, b corev1.ServicePort) bool { return a.Name == b.Name },
		func(a, b corev1.ServicePort) bool { return a.Port == b.Port && a.Protocol == b.Protocol },
		func(corev1.ServicePort, corev1.ServicePort) bool { return len(ports) == 1 && len(stored) == 1 },
	} {
		for i, port := range ports {
			found := slices.IndexFunc(stored, func(old corev1.ServicePort) bool { return isSame(port, old) })
			if port.NodePort == 0 && found >= 0 && !usesNodePort(ports, stored[found].NodePort, port.Protocol) {
				ports[i].NodePort = stored[found].NodePort
			}
		}
	}
	return ports
}

func usesNodePort(ports []corev1.ServicePort, nodePort int32, protocol corev1.Protocol) bool {
	return slices.ContainsFunc(ports, func(port corev1.ServicePort) bool { return port.NodePort == nodePort && port.Protocol == protocol })
}

// blank returns what a new Service starts from. It has the addresses, labels and annotations of the former one, unless that is nil.
func blank(namespace, name string, former *corev1.Service) *corev1.Service {
	service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	if former != nil {
		service.Labels = former.Labels
		service.Annotations = former.Annotations
		service.Spec = corev1.ServiceSpec{
			ClusterIP: former.Spec.ClusterIP, ClusterIPs: former.Spec.ClusterIPs,
			IPFamilies: former.Spec.IPFamilies, IPFamilyPolicy: former.Spec.IPFamilyPolicy,
			Ports: former.Spec.Ports,
		}
	}
	return service
}

// WithoutAddresses returns a copy that can be tried while the former Service still has them.
func WithoutAddresses(service *corev1.Service) *corev1.Service {
	trial := service.DeepCopy()
	trial.Spec.ClusterIP = ""
	trial.Spec.ClusterIPs = nil
	for i := range trial.Spec.Ports {
		trial.Spec.Ports[i].NodePort = 0
	}
	return trial
}

func withMark(stored *corev1.Service, next mark) *corev1.Service {
	service := stored.DeepCopy()
	service.Annotations[MarkKey] = next.String()
	return service
}

// Describe gives a Service's type, addresses and ports in a few words.
func Describe(service *corev1.Service) string {
	addresses := slices.Clone(service.Spec.ClusterIPs)
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		addresses = append(addresses, cmp.Or(ingress.IP, ingress.Hostname))
	}
	description := string(service.Spec.Type)
	if len(addresses) > 0 {
		description += " at " + strings.Join(addresses, " and ")
	}
	for _, port := range service.Spec.Ports {
		description += fmt.Sprintf(", port %d/%s", port.Port, port.Protocol)
		if port.NodePort != 0 {
			description += fmt.Sprintf(" on node port %d", port.NodePort)
		}
	}
	return description
}
