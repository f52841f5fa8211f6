package compile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

var serviceTypes = []corev1.ServiceType{corev1.ServiceTypeClusterIP, corev1.ServiceTypeNodePort, corev1.ServiceTypeLoadBalancer}

const serviceTypeMessage = " must be ClusterIP, NodePort or LoadBalancer"

// compileServiceTypes is for a tenant's.
func (b *builder) compileServiceTypes(given []string, at *Path) (granted []corev1.ServiceType) {
	if given == nil {
		return []corev1.ServiceType{corev1.ServiceTypeClusterIP}
	}
	for i, written := range given {
		if !slices.Contains(serviceTypes, corev1.ServiceType(written)) {
			b.Add(at.Item(i), text.Quote(written)+serviceTypeMessage)
		}
	}
	return slices.DeleteFunc(slices.Clone(serviceTypes), func(known corev1.ServiceType) bool { return !slices.Contains(given, string(known)) })
}

// compileService substitutes and validates one agent's. It returns nil if the agent has none.
func (b *builder) compileService(from *shared[roster.Service], agent declaredAgent) *roster.Service {
	if from.compiled != nil || !hasService(&from.layer.merged) {
		return from.compiled
	}
	c := agentCompiler{builder: b, layer: from.layer, scope: agent.scope()}
	failuresBefore := b.failures
	service := c.service()
	if b.mayReuse(from.isSameForAll, b.failures > failuresBefore) {
		from.compiled = service
	}
	return service
}

func hasService(merged *agentsv1.AgentFields) bool {
	return merged.Service.Ports != nil || len(serviceValues(&merged.Service)) > 0
}

// serviceValues returns its texts as they are written.
func serviceValues(service *agentsv1.AgentService) []string {
	values := slices.Clone(service.LoadBalancerSourceRanges)
	values = slices.AppendSeq(values, maps.Values(service.Annotations))
	values = slices.AppendSeq(values, maps.Values(service.Labels))
	for _, value := range []*string{service.Name, service.Type, service.ExternalTrafficPolicy, service.LoadBalancerClass} {
		if value != nil {
			values = append(values, *value)
		}
	}
	for _, port := range service.Ports {
		values = append(values, port.Name, port.Protocol)
		for _, number := range []*intstr.IntOrString{port.Port, port.TargetPort, port.NodePort} {
			if number != nil {
				values = append(values, number.String())
			}
		}
	}
	return values
}

// originInService returns the path of a field in the last layer that gives it.
func (c *agentCompiler) originInService(field string, gives func(*agentsv1.AgentService) bool) *Path {
	return c.layer.originOf(func(own *agentsv1.AgentFields) bool { return gives(&own.Service) }).Field("service").Field(field)
}

func (c *agentCompiler) originOfServiceKey(field, key string, mapOf func(*agentsv1.AgentService) map[string]string) *Path {
	return c.originInService(field, func(own *agentsv1.AgentService) bool {
		_, found := mapOf(own)[key]
		return found
	}).Field(key)
}

func (c *agentCompiler) service() *roster.Service {
	written := &c.layer.merged.Service
	service := &roster.Service{
		Name:   c.serviceName(),
		Type:   corev1.ServiceType(ptr.Deref(written.Type, string(corev1.ServiceTypeClusterIP))),
		Labels: c.serviceLabels(),
	}
	if !slices.Contains(serviceTypes, service.Type) {
		c.fail(c.originInService("type", func(own *agentsv1.AgentService) bool { return own.Type != nil }), text.Quote(string(service.Type))+serviceTypeMessage)
	}
	service.Annotations = c.annotations(written.Annotations, func(key string) *Path {
		return c.originOfServiceKey("annotations", key, func(own *agentsv1.AgentService) map[string]string { return own.Annotations })
	})
	service.Ports = c.servicePorts(service.Type)
	c.addTrafficPolicy(service)
	c.addLoadBalancer(service)
	return service
}

// serviceName does not judge the agent's own name, which a node's may have given it. The scheduler reports one that will not do.
func (c *agentCompiler) serviceName() string {
	written := c.layer.merged.Service.Name
	if written == nil {
		return ""
	}
	at := c.originInService("name", func(own *agentsv1.AgentService) bool { return own.Name != nil })
	failuresBefore := c.failures
	name := c.substitute(*written, at)
	// What a generated agent's name is made of is not the roster's mistake, and must not keep the agent from running.
	isGenerated := c.scope.member.InName != "" && isTemplate(*written)
	if c.failures == failuresBefore && !isGenerated && len(validation.IsDNS1035Label(name)) > 0 {
		c.fail(at, text.Quote(name)+" cannot name a Service, which takes a DNS label that starts with a letter")
	}
	return name
}

func (c *agentCompiler) serviceLabels() (labels map[string]string) {
	written := c.layer.merged.Service.Labels
	for _, key := range slices.Sorted(maps.Keys(written)) {
		at := c.originOfServiceKey("labels", key, func(own *agentsv1.AgentService) map[string]string { return own.Labels })
		c.checkLabelKey(key, at)
		if assignment.IsInDomain(key) {
			c.fail(at, "is a label of the scheduler's own; choose another key")
		}
		if labels == nil {
			labels = map[string]string{}
		}
		labels[key] = c.labelValue(written[key], at)
	}
	return labels
}

func (c *agentCompiler) servicePorts(serviceType corev1.ServiceType) (ports []corev1.ServicePort) {
	written := c.layer.merged.Service.Ports
	listAt := c.originInService("ports", func(own *agentsv1.AgentService) bool { return own.Ports != nil })
	if len(written) == 0 {
		c.fail(listAt, "is required, such as [{port: 502}]")
	}
	for i := range written {
		at := listAt.Item(i)
		port := c.servicePort(&written[i], at)
		switch {
		case port.Name == "" && len(written) > 1:
			c.fail(at.Field("name"), "is required, since the Service has several ports")
		case port.NodePort != 0 && serviceType == corev1.ServiceTypeClusterIP:
			c.fail(at.Field("nodePort"), "needs the service's type to be NodePort or LoadBalancer")
		case slices.ContainsFunc(ports, func(other corev1.ServicePort) bool { return clashes(port, other) }):
			c.fail(at, "has the name, the port or the nodePort of an earlier one; give each its own")
		}
		ports = append(ports, port)
	}
	return ports
}

func clashes(a, b corev1.ServicePort) bool {
	sharesNumber := a.Port == b.Port || (a.NodePort != 0 && a.NodePort == b.NodePort)
	return a.Name == b.Name || (a.Protocol == b.Protocol && sharesNumber)
}

func (c *agentCompiler) servicePort(written *agentsv1.ServicePort, at *Path) corev1.ServicePort {
	port := corev1.ServicePort{Name: written.Name, Protocol: cmp.Or(corev1.Protocol(written.Protocol), corev1.ProtocolTCP)}
	if port.Name != "" && len(validation.IsDNS1123Label(port.Name)) > 0 {
		c.fail(at.Field("name"), text.Quote(port.Name)+" is not a port's name, such as modbus")
	}
	if !slices.Contains([]corev1.Protocol{corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP}, port.Protocol) {
		c.fail(at.Field("protocol"), text.Quote(written.Protocol)+" must be TCP, UDP or SCTP")
	}
	if written.Port == nil {
		c.fail(at.Field("port"), "is required")
	} else {
		port.Port = c.portNumber(c.substitute(written.Port.String(), at.Field("port")), at.Field("port"))
	}
	if written.NodePort != nil {
		port.NodePort = c.portNumber(c.substitute(written.NodePort.String(), at.Field("nodePort")), at.Field("nodePort"))
	}
	port.TargetPort = intstr.FromInt32(port.Port)
	if written.TargetPort != nil {
		target := c.substitute(written.TargetPort.String(), at.Field("targetPort"))
		port.TargetPort = intstr.FromString(target)
		if len(validation.IsValidPortName(target)) > 0 {
			port.TargetPort = intstr.FromInt32(c.portNumber(target, at.Field("targetPort")))
		}
	}
	return port
}

func (c *agentCompiler) portNumber(value string, at *Path) int32 {
	number, err := strconv.ParseUint(value, 10, 16)
	if err != nil || number == 0 {
		c.fail(at, text.Quote(value)+" is not a port from 1 to 65535")
	}
	return int32(number)
}

func (c *agentCompiler) addTrafficPolicy(service *roster.Service) {
	written := c.layer.merged.Service.ExternalTrafficPolicy
	if service.Type != corev1.ServiceTypeClusterIP {
		service.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyCluster
	}
	if written == nil {
		return
	}
	at := c.originInService("externalTrafficPolicy", func(own *agentsv1.AgentService) bool { return own.ExternalTrafficPolicy != nil })
	switch policy := corev1.ServiceExternalTrafficPolicy(*written); {
	case service.Type == corev1.ServiceTypeClusterIP:
		c.fail(at, "needs the service's type to be NodePort or LoadBalancer")
	case policy != corev1.ServiceExternalTrafficPolicyCluster && policy != corev1.ServiceExternalTrafficPolicyLocal:
		c.fail(at, text.Quote(*written)+" must be Cluster or Local")
	default:
		service.ExternalTrafficPolicy = policy
	}
}

func (c *agentCompiler) addLoadBalancer(service *roster.Service) {
	const needsType = "needs the service's type to be LoadBalancer"
	written := &c.layer.merged.Service
	if class := written.LoadBalancerClass; class != nil {
		at := c.originInService("loadBalancerClass", func(own *agentsv1.AgentService) bool { return own.LoadBalancerClass != nil })
		service.LoadBalancerClass = *class
		if service.Type != corev1.ServiceTypeLoadBalancer {
			c.fail(at, needsType)
		} else if len(validation.IsQualifiedName(*class)) > 0 {
			c.fail(at, text.Quote(*class)+" is not a load balancer's class, such as example.com/internal")
		}
	}
	for i, block := range written.LoadBalancerSourceRanges {
		at := c.originInService("loadBalancerSourceRanges", func(own *agentsv1.AgentService) bool { return own.LoadBalancerSourceRanges != nil }).Item(i)
		block = c.substitute(block, at)
		if service.Type != corev1.ServiceTypeLoadBalancer {
			c.fail(at, needsType)
		} else if _, _, err := netutils.ParseCIDRSloppy(block); err != nil {
			c.fail(at, text.Quote(block)+" is not a range of addresses, such as 192.0.2.0/24")
		}
		service.LoadBalancerSourceRanges = append(service.LoadBalancerSourceRanges, block)
	}
}
