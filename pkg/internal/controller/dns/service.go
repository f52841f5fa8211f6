package dns

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// zone is one Service and what should be in it.
type zone struct {
	pool            roster.PoolKey
	name            string
	holders         []*ledger.Holder
	publishNotReady bool
}

func (c *Controller) labels(z zone) map[string]string {
	return map[string]string{roster.DNSOwnerLabel: c.owner, assignment.PoolKey: z.pool.Name, "app.kubernetes.io/managed-by": roster.DefaultName}
}

// sliceMeta returns what all of a Service's slices have in common, under the Service's name.
func (c *Controller) sliceMeta(z zone, service *corev1.Service) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: service.Namespace, Name: service.Name,
		Labels: labels.Merge(c.labels(z), map[string]string{
			discoveryv1.LabelServiceName: service.Name, discoveryv1.LabelManagedBy: "agent-scheduler.io", corev1.IsHeadlessService: "",
		}),
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Service", Name: service.Name, UID: service.UID, Controller: new(true)}},
	}
}

// isOurs also knows a Service whose label has been removed, by the slices that it owns.
func (c *Controller) isOurs(service *corev1.Service, stored []*discoveryv1.EndpointSlice) bool {
	owner, labelled := service.Labels[roster.DNSOwnerLabel]
	return owner == c.owner || (!labelled && slices.ContainsFunc(stored, func(s *discoveryv1.EndpointSlice) bool { return kube.ControllerUID(s) == service.UID }))
}

// ensureService creates or repairs our Service, which is nil if there is none. It
// returns nil if the Service had to be deleted, to be made again.
func (c *Controller) ensureService(ctx context.Context, z zone, service *corev1.Service) (*corev1.Service, error) {
	services := c.api.CoreV1().Services(z.pool.Namespace)
	ports := servicePorts(z.holders)
	if service == nil {
		return services.Create(ctx, &corev1.Service{
			ObjectMeta: metav1.ObjectMeta{Name: z.name, Labels: c.labels(z)},
			Spec:       corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone, Ports: ports},
		}, metav1.CreateOptions{})
	}
	if service.Spec.ClusterIP != corev1.ClusterIPNone {
		return nil, c.deleteService(ctx, service) // the field cannot be changed back
	}
	if len(z.holders) == 0 {
		ports = service.Spec.Ports // a lone agent's move changes nothing
	}
	if hasLabels(service.Labels, c.labels(z)) && len(service.Spec.Selector) == 0 && equality.Semantic.DeepEqual(service.Spec.Ports, ports) {
		return service, nil
	}
	service = service.DeepCopy()
	service.Labels, service.Spec.Selector, service.Spec.Ports = labels.Merge(service.Labels, c.labels(z)), nil, ports
	return services.Update(ctx, service, metav1.UpdateOptions{})
}

func (c *Controller) deleteService(ctx context.Context, service *corev1.Service) error {
	err := c.api.CoreV1().Services(service.Namespace).Delete(ctx, service.Name, *metav1.NewPreconditionDeleteOptions(string(service.UID)))
	if err != nil {
		return fmt.Errorf("deleting Service %s: %w", service.Name, err)
	}
	return nil
}

// servicePorts is the holders' named ports. A Service may have no name or number twice.
func servicePorts(holders []*ledger.Holder) []corev1.ServicePort {
	var all []port
	for _, h := range holders {
		for _, p := range portsOf(h.Pod) {
			if !slices.Contains(all, p) {
				all = append(all, p)
			}
		}
	}
	slices.SortFunc(all, func(a, b port) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.number, b.number), cmp.Compare(a.protocol, b.protocol))
	})
	var ports []corev1.ServicePort
	for _, p := range all {
		if !slices.ContainsFunc(ports, func(s corev1.ServicePort) bool {
			return s.Name == p.name || (s.Port == p.number && s.Protocol == p.protocol)
		}) {
			ports = append(ports, corev1.ServicePort{Name: p.name, Protocol: p.protocol, Port: p.number, TargetPort: intstr.FromInt32(p.number)})
		}
	}
	return ports
}
