---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: agents.agent-scheduler.io
spec:
  group: agent-scheduler.io
  names:
    categories:
    - agent-scheduler
    kind: Agent
    listKind: AgentList
    plural: agents
    singular: agent
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.labels.agent-scheduler\.io/pool
      name: Pool
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.pod
      name: Pod
      type: string
    - jsonPath: .status.node
      name: Node
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Status
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.epoch
      name: Epoch
      priority: 1
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        description: |-
          Agent is one identity in the AgentPool that its label agent-scheduler.io/pool names. It overrides
          the pool's agent of the same name if there is one, and otherwise adds an agent to the pool.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: spec has the fields of an agent in the scheduler's file.
              It inherits the rest from its pool.
            properties:
              agentName:
                description: agentName defaults to the object's name. It lets two
                  pools of a namespace each have an agent of one name, and cannot
                  be changed.
                maxLength: 63
                type: string
                x-kubernetes-validations:
                - message: must be lower-case letters, digits or '-', with a letter
                    or digit at each end; declare a range in the AgentPool
                  rule: '!format.dns1123Label().validate(self).hasValue()'
              annotations:
                additionalProperties:
                  type: string
                description: annotations is set on the agent's pod before that is
                  bound.
                maxProperties: 64
                type: object
              devices:
                description: devices is hardware that no other agent may use at the
                  same time.
                items:
                  description: Device asks for a node label that one agent at a time
                    may use.
                  properties:
                    all:
                      description: all takes every free match on the node.
                      type: boolean
                    ids:
                      description: ids allows only devices with one of these ids.
                        An id is the part of the label's key after the slash.
                      items:
                        type: string
                      minItems: 1
                      type: array
                    label:
                      description: label is the key of a node label, or the start
                        of one followed by *. It is required unless it is inherited.
                      maxLength: 400
                      minLength: 1
                      type: string
                    name:
                      description: name is the agent's word for the device.
                      pattern: ^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                      type: string
                    notIds:
                      description: notIds denies devices with one of these ids.
                      items:
                        type: string
                      type: array
                    notValues:
                      description: notValues denies devices whose label has one of
                        these values.
                      items:
                        type: string
                      type: array
                    optional:
                      description: optional lets the agent run without the device
                        if none is free.
                      type: boolean
                    path:
                      description: path is a further place for the device in the containers,
                        for a program whose path is fixed. It must be under /dev.
                      maxLength: 400
                      pattern: ^/dev/.
                      type: string
                    values:
                      description: values allows only devices whose label has one
                        of these values. In each, * stands for any text.
                      items:
                        type: string
                      minItems: 1
                      type: array
                  required:
                  - name
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              disabled:
                description: disabled takes the agent out of the pool.
                type: boolean
              failoverAfter:
                description: |-
                  failoverAfter deletes the holder by force once its node has been unreachable for this long, such as 5m.
                  The old process may then still run beside the new one.
                maxLength: 32
                pattern: ^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$
                type: string
              formerly:
                description: |-
                  formerly is the name that the agent had before. It keeps that one's volumes and epoch, and its holder is replaced in its turn.
                  The pool must no longer declare that name. In it, ${index} stands for the agent's number in a range.
                maxLength: 128
                minLength: 1
                type: string
              images:
                additionalProperties:
                  type: string
                description: images replaces the images of the pod template's containers,
                  by container name.
                maxProperties: 64
                type: object
              labels:
                additionalProperties:
                  type: string
                description: labels is set on the agent's pod. Neither the pool nor
                  the pod's controller may select by one of its keys.
                maxProperties: 64
                type: object
              mounts:
                additionalProperties:
                  description: Mount names one object. It replaces an inherited mount
                    of the same directory as a whole.
                  properties:
                    configMap:
                      description: configMap is the name of a ConfigMap.
                      maxLength: 400
                      minLength: 1
                      type: string
                    secret:
                      description: secret is the name of a Secret, in which ${name}
                        stands for the agent's.
                      maxLength: 400
                      minLength: 1
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: must have either secret or configMap
                    rule: has(self.secret) != has(self.configMap)
                description: |-
                  mounts maps a directory in the containers to a Secret or a ConfigMap of the pool's namespace, whose keys appear there as read-only files.
                  It needs agent-devices, and a Role that lets that read the object.
                maxProperties: 16
                type: object
              nodeAffinity:
                description: nodeAffinity is as in a pod's spec, and adds to the pod's
                  own.
                properties:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    description: |-
                      The scheduler will prefer to schedule pods to nodes that satisfy
                      the affinity expressions specified by this field, but it may choose
                      a node that violates one or more of the expressions. The node that is
                      most preferred is the one with the greatest sum of weights, i.e.
                      for each node that meets all of the scheduling requirements (resource
                      request, requiredDuringScheduling affinity expressions, etc.),
                      compute a sum by iterating through the elements of this field and adding
                      "weight" to the sum if the node matches the corresponding matchExpressions; the
                      node(s) with the highest sum are the most preferred.
                    items:
                      description: |-
                        An empty preferred scheduling term matches all objects with implicit weight 0
                        (i.e. it's a no-op). A null preferred scheduling term matches no objects (i.e. is also a no-op).
                      properties:
                        preference:
                          description: A node selector term, associated with the corresponding
                            weight.
                          properties:
                            matchExpressions:
                              description: A list of node selector requirements by
                                node's labels.
                              items:
                                description: |-
                                  A node selector requirement is a selector that contains values, a key, and an operator
                                  that relates the key and values.
                                properties:
                                  key:
                                    description: The label key that the selector applies
                                      to.
                                    type: string
                                  operator:
                                    description: |-
                                      Represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                    type: string
                                  values:
                                    description: |-
                                      An array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. If the operator is Gt or Lt, the values
                                      array must have a single element, which will be interpreted as an integer.
                                      This array is replaced during a strategic merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchFields:
                              description: A list of node selector requirements by
                                node's fields.
                              items:
                                description: |-
                                  A node selector requirement is a selector that contains values, a key, and an operator
                                  that relates the key and values.
                                properties:
                                  key:
                                    description: The label key that the selector applies
                                      to.
                                    type: string
                                  operator:
                                    description: |-
                                      Represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                    type: string
                                  values:
                                    description: |-
                                      An array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. If the operator is Gt or Lt, the values
                                      array must have a single element, which will be interpreted as an integer.
                                      This array is replaced during a strategic merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                          x-kubernetes-map-type: atomic
                        weight:
                          description: Weight associated with matching the corresponding
                            nodeSelectorTerm, in the range 1-100.
                          format: int32
                          type: integer
                      required:
                      - preference
                      - weight
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  requiredDuringSchedulingIgnoredDuringExecution:
                    description: |-
                      If the affinity requirements specified by this field are not met at
                      scheduling time, the pod will not be scheduled onto the node.
                      If the affinity requirements specified by this field cease to be met
                      at some point during pod execution (e.g. due to an update), the system
                      may or may not try to eventually evict the pod from its node.
                    properties:
                      nodeSelectorTerms:
                        description: Required. A list of node selector terms. The
                          terms are ORed.
                        items:
                          description: |-
                            A null or empty node selector term matches no objects. The requirements of
                            them are ANDed.
                            The TopologySelectorTerm type implements a subset of the NodeSelectorTerm.
                          properties:
                            matchExpressions:
                              description: A list of node selector requirements by
                                node's labels.
                              items:
                                description: |-
                                  A node selector requirement is a selector that contains values, a key, and an operator
                                  that relates the key and values.
                                properties:
                                  key:
                                    description: The label key that the selector applies
                                      to.
                                    type: string
                                  operator:
                                    description: |-
                                      Represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                    type: string
                                  values:
                                    description: |-
                                      An array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. If the operator is Gt or Lt, the values
                                      array must have a single element, which will be interpreted as an integer.
                                      This array is replaced during a strategic merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchFields:
                              description: A list of node selector requirements by
                                node's fields.
                              items:
                                description: |-
                                  A node selector requirement is a selector that contains values, a key, and an operator
                                  that relates the key and values.
                                properties:
                                  key:
                                    description: The label key that the selector applies
                                      to.
                                    type: string
                                  operator:
                                    description: |-
                                      Represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                    type: string
                                  values:
                                    description: |-
                                      An array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. If the operator is Gt or Lt, the values
                                      array must have a single element, which will be interpreted as an integer.
                                      This array is replaced during a strategic merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                          x-kubernetes-map-type: atomic
                        type: array
                        x-kubernetes-list-type: atomic
                    required:
                    - nodeSelectorTerms
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
              nodeParams:
                additionalProperties:
                  type: string
                description: |-
                  nodeParams maps a parameter's name to the key of the node label that gives its value.
                  Unless params has a default of that name, the agent needs a node with the label.
                maxProperties: 2000
                type: object
              nodeSelector:
                additionalProperties:
                  type: string
                description: nodeSelector is as in a pod's spec, and adds to the pod's
                  own.
                maxProperties: 256
                type: object
              params:
                additionalProperties:
                  type: string
                description: |-
                  params is text that the agent's pod gets as annotations, so it is no place for secrets. Quote numbers.
                  In a value, ${name} stands for the agent's name, and ${index} for its number in a range.
                  ${...} may also name another param, or hold arithmetic with index, the agent's params and nodeParams, node.cpu and node.memory.
                maxProperties: 2000
                type: object
              priority:
                description: priority decides who goes first when pods or room are
                  short. It displaces no holder.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              resources:
                additionalProperties:
                  description: ContainerResources is the size of one container.
                  properties:
                    limits:
                      description: limits is as in a container's spec.
                      properties:
                        cpu:
                          anyOf:
                          - type: integer
                          - type: string
                          description: cpu is a quantity, such as 2 or 500m.
                          pattern: ^([0-9]*[.]?[0-9]+(m|k|[eE][0-9]+)?|.*[$][{].*)$
                          x-kubernetes-int-or-string: true
                        memory:
                          anyOf:
                          - type: integer
                          - type: string
                          description: memory is a quantity, such as 512Mi or 8Gi.
                          pattern: ^([0-9]*[.]?[0-9]+([mkMGTPE]|[KMGTPE]i|[eE][0-9]+)?|.*[$][{].*)$
                          x-kubernetes-int-or-string: true
                      type: object
                    requests:
                      description: requests is as in a container's spec.
                      properties:
                        cpu:
                          anyOf:
                          - type: integer
                          - type: string
                          description: cpu is a quantity, such as 2 or 500m.
                          pattern: ^([0-9]*[.]?[0-9]+(m|k|[eE][0-9]+)?|.*[$][{].*)$
                          x-kubernetes-int-or-string: true
                        memory:
                          anyOf:
                          - type: integer
                          - type: string
                          description: memory is a quantity, such as 512Mi or 8Gi.
                          pattern: ^([0-9]*[.]?[0-9]+([mkMGTPE]|[KMGTPE]i|[eE][0-9]+)?|.*[$][{].*)$
                          x-kubernetes-int-or-string: true
                      type: object
                  type: object
                description: |-
                  resources replaces the CPU and memory of the pod template's containers, by container name.
                  The template must declare each request and limit that is given, and the pod's QoS class must stay the same.
                maxProperties: 64
                type: object
              service:
                description: service gives the agent a Service of its own, which leads
                  to its holder. It stays while the agent is disabled or has no holder.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations is set on the Service, as for a load
                      balancer's address.
                    maxProperties: 64
                    type: object
                  externalTrafficPolicy:
                    description: externalTrafficPolicy is as in a Service's spec.
                      Local keeps the client's address.
                    enum:
                    - Cluster
                    - Local
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: labels is set on the Service.
                    maxProperties: 64
                    type: object
                  loadBalancerClass:
                    description: loadBalancerClass is as in a Service's spec.
                    maxLength: 317
                    type: string
                  loadBalancerSourceRanges:
                    description: loadBalancerSourceRanges is as in a Service's spec.
                    items:
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  name:
                    description: name defaults to the agent's.
                    maxLength: 320
                    type: string
                  ports:
                    description: ports is required unless it is inherited.
                    items:
                      description: ServicePort is one port of an agent's Service.
                        Each number may be text with ${...} in it.
                      properties:
                        name:
                          description: name is required if there are several ports.
                          maxLength: 63
                          type: string
                        nodePort:
                          anyOf:
                          - type: integer
                          - type: string
                          description: nodePort is for the types NodePort and LoadBalancer.
                            Without it the cluster chooses one, which the Service
                            then keeps.
                          x-kubernetes-int-or-string: true
                        port:
                          anyOf:
                          - type: integer
                          - type: string
                          description: port is the Service's own.
                          x-kubernetes-int-or-string: true
                        protocol:
                          description: protocol defaults to TCP.
                          enum:
                          - TCP
                          - UDP
                          - SCTP
                          type: string
                        targetPort:
                          anyOf:
                          - type: integer
                          - type: string
                          description: targetPort is the number or the name of the
                            container's. It defaults to port.
                          x-kubernetes-int-or-string: true
                      required:
                      - port
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  type:
                    description: type defaults to ClusterIP.
                    enum:
                    - ClusterIP
                    - NodePort
                    - LoadBalancer
                    type: string
                type: object
              tolerates:
                description: tolerates lists keys from the pool's reservedTaints.
                items:
                  maxLength: 317
                  type: string
                maxItems: 64
                type: array
              unset:
                description: |-
                  unset clears what would be inherited, before the other fields apply: a field such as devices, a key
                  such as params.logLevel, a device such as devices.port, or a device's field such as devices.port.values.
                items:
                  maxLength: 330
                  pattern: ^(disabled|formerly|priority|failoverAfter|nodeAffinity|tolerates|(nodeSelector|devices|params|nodeParams|resources|images|labels|annotations|mounts|service)([.].+)?)$
                  type: string
                maxItems: 4096
                type: array
            type: object
            x-kubernetes-validations:
            - fieldPath: .params
              message: 'a name must fit an annotation key: use at most 63 letters,
                digits, ''-'', ''_'' or ''.'', with a letter or digit at each end'
              rule: '!has(self.params) || self.params.all(name, name.matches(''^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$''))'
            - fieldPath: .nodeParams
              message: 'a name must fit an annotation key: use at most 63 letters,
                digits, ''-'', ''_'' or ''.'', with a letter or digit at each end'
              rule: '!has(self.nodeParams) || self.nodeParams.all(name, name.matches(''^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$''))'
          status:
            default:
              observedGeneration: -1
            description: status is written by the scheduler.
            properties:
              conditions:
                description: conditions has Ready, Reconciling and Stalled.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              devices:
                additionalProperties:
                  items:
                    description: HeldDevice is a device that a holder was given.
                    properties:
                      id:
                        description: id is the part of that key after the slash.
                        type: string
                      label:
                        description: label is the key of the node's label.
                        type: string
                      value:
                        description: value is the label's.
                        type: string
                    required:
                    - id
                    - label
                    - value
                    type: object
                  type: array
                description: devices has what the holder was given, by the agent's
                  name for each request.
                type: object
              epoch:
                description: epoch is the holder's. It is higher than that of any
                  earlier holder.
                format: int64
                type: integer
              node:
                description: node names the holder's node.
                type: string
              observedGeneration:
                description: observedGeneration is the generation that the rest describes.
                  It is -1 until a scheduler has seen the object.
                format: int64
                type: integer
              pod:
                description: pod names the holder.
                type: string
              schedulerName:
                description: schedulerName is that of the scheduler which wrote the
                  status.
                type: string
              state:
                description: state is Ready, NotReady, Terminating, Borrowed, Unassigned,
                  Absent or Disabled.
                type: string
            type: object
        type: object
        x-kubernetes-validations:
        - message: metadata.name is the agent's name, so it must have at most 63 characters
            and no dots; or set spec.agentName
          rule: self.?spec.?agentName.hasValue() || self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
        - fieldPath: .spec.agentName
          message: is immutable; create another Agent, and delete this one
          rule: '(has(self.spec) && has(self.spec.agentName) ? self.spec.agentName
            : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.agentName)
            ? oldSelf.spec.agentName : oldSelf.metadata.name)'
    served: true
    storage: true
    subresources:
      status: {}
