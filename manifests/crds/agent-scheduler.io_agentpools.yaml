---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: agentpools.agent-scheduler.io
spec:
  group: agent-scheduler.io
  names:
    categories:
    - agent-scheduler
    kind: AgentPool
    listKind: AgentPoolList
    plural: agentpools
    singular: agentpool
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.agents
      name: Agents
      type: integer
    - jsonPath: .status.ready
      name: Ready
      type: integer
    - jsonPath: .status.outdated
      name: Outdated
      type: integer
    - jsonPath: .status.unassigned
      name: Unassigned
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Status
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        description: |-
          AgentPool is the agents that one set of pods shares. Its agents are those in spec.agents, and
          the Agents of its namespace that have the label agent-scheduler.io/pool with its name.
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
            description: spec has the fields of a pool in the scheduler's file, but
              for the name and the namespace.
            properties:
              agents:
                description: |-
                  agents declares agents, ranges of them, one for each node or device, and overrides for any of those.
                  Agents that are objects of their own come after these, in the order of their names.
                items:
                  description: AgentEntry declares one agent, a range of them, one
                    for each node or device, or an override for one of those.
                  properties:
                    annotations:
                      additionalProperties:
                        type: string
                      description: annotations is set on the agent's pod before that
                        is bound.
                      maxProperties: 64
                      type: object
                    devices:
                      description: devices is hardware that no other agent may use
                        at the same time.
                      items:
                        description: Device asks for a node label that one agent at
                          a time may use.
                        properties:
                          all:
                            description: all takes every free match on the node.
                            type: boolean
                          ids:
                            description: ids allows only devices with one of these
                              ids. An id is the part of the label's key after the
                              slash.
                            items:
                              type: string
                            minItems: 1
                            type: array
                          label:
                            description: label is the key of a node label, or the
                              start of one followed by *. It is required unless it
                              is inherited.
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
                            description: notValues denies devices whose label has
                              one of these values.
                            items:
                              type: string
                            type: array
                          optional:
                            description: optional lets the agent run without the device
                              if none is free.
                            type: boolean
                          path:
                            description: path is a further place for the device in
                              the containers, for a program whose path is fixed. It
                              must be under /dev.
                            maxLength: 400
                            pattern: ^/dev/.
                            type: string
                          values:
                            description: values allows only devices whose label has
                              one of these values. In each, * stands for any text.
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
                    each:
                      description: each makes an agent for each node or device that
                        matches, with nobody listing them.
                      properties:
                        device:
                          description: device names one of the entry's devices. Each
                            device that this matches gets an agent, which takes only
                            that device.
                          maxLength: 63
                          type: string
                        forgetAfter:
                          description: forgetAfter is how long an agent stays after
                            its node or device has stopped matching. It defaults to
                            10m.
                          maxLength: 32
                          pattern: ^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$
                          type: string
                        max:
                          description: max is how many agents the entry makes at most.
                            It defaults to 1000. Further matches are reported.
                          format: int32
                          maximum: 100000
                          minimum: 1
                          type: integer
                        node:
                          description: node picks nodes by their labels, and {} is
                            every node. Each one's agent runs only there.
                          properties:
                            matchExpressions:
                              description: matchExpressions is a list of label selector
                                requirements. The requirements are ANDed.
                              items:
                                description: |-
                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                  relates the key and values.
                                properties:
                                  key:
                                    description: key is the label key that the selector
                                      applies to.
                                    type: string
                                  operator:
                                    description: |-
                                      operator represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists and DoesNotExist.
                                    type: string
                                  values:
                                    description: |-
                                      values is an array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. This array is replaced during a strategic
                                      merge patch.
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
                            matchLabels:
                              additionalProperties:
                                type: string
                              description: |-
                                matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                map is equivalent to an element of matchExpressions, whose key field is "key", the
                                operator is "In", and the values array contains only "value". The requirements are ANDed.
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                      type: object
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
                      description: images replaces the images of the pod template's
                        containers, by container name.
                      maxProperties: 64
                      type: object
                    labels:
                      additionalProperties:
                        type: string
                      description: labels is set on the agent's pod. Neither the pool
                        nor the pod's controller may select by one of its keys.
                      maxProperties: 64
                      type: object
                    mounts:
                      additionalProperties:
                        description: Mount names one object. It replaces an inherited
                          mount of the same directory as a whole.
                        properties:
                          configMap:
                            description: configMap is the name of a ConfigMap.
                            maxLength: 400
                            minLength: 1
                            type: string
                          secret:
                            description: secret is the name of a Secret, in which
                              ${name} stands for the agent's.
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
                    name:
                      description: name is a DNS label, or a range such as agent{1..8}
                        or cam-{01..12}. With each, it has ${node} or ${id} beside
                        some fixed text.
                      maxLength: 104
                      type: string
                      x-kubernetes-validations:
                      - message: must be at most 63 lower-case letters, digits or
                          '-', or a range such as agent{1..8}, or for each a name
                          such as media-${node}
                        rule: self.matches('^([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?|([a-z0-9][-a-z0-9]*)?([{][0-9]{1,18}[.][.][0-9]{1,18}|[$][{](node|id))[}]([-a-z0-9]*[a-z0-9])?)$')
                    nodeAffinity:
                      description: nodeAffinity is as in a pod's spec, and adds to
                        the pod's own.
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
                                description: A node selector term, associated with
                                  the corresponding weight.
                                properties:
                                  matchExpressions:
                                    description: A list of node selector requirements
                                      by node's labels.
                                    items:
                                      description: |-
                                        A node selector requirement is a selector that contains values, a key, and an operator
                                        that relates the key and values.
                                      properties:
                                        key:
                                          description: The label key that the selector
                                            applies to.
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
                                    description: A list of node selector requirements
                                      by node's fields.
                                    items:
                                      description: |-
                                        A node selector requirement is a selector that contains values, a key, and an operator
                                        that relates the key and values.
                                      properties:
                                        key:
                                          description: The label key that the selector
                                            applies to.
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
                              description: Required. A list of node selector terms.
                                The terms are ORed.
                              items:
                                description: |-
                                  A null or empty node selector term matches no objects. The requirements of
                                  them are ANDed.
                                  The TopologySelectorTerm type implements a subset of the NodeSelectorTerm.
                                properties:
                                  matchExpressions:
                                    description: A list of node selector requirements
                                      by node's labels.
                                    items:
                                      description: |-
                                        A node selector requirement is a selector that contains values, a key, and an operator
                                        that relates the key and values.
                                      properties:
                                        key:
                                          description: The label key that the selector
                                            applies to.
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
                                    description: A list of node selector requirements
                                      by node's fields.
                                    items:
                                      description: |-
                                        A node selector requirement is a selector that contains values, a key, and an operator
                                        that relates the key and values.
                                      properties:
                                        key:
                                          description: The label key that the selector
                                            applies to.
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
                      description: nodeSelector is as in a pod's spec, and adds to
                        the pod's own.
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
                      description: priority decides who goes first when pods or room
                        are short. It displaces no holder.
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
                                description: memory is a quantity, such as 512Mi or
                                  8Gi.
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
                                description: memory is a quantity, such as 512Mi or
                                  8Gi.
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
                      description: service gives the agent a Service of its own, which
                        leads to its holder. It stays while the agent is disabled
                        or has no holder.
                      properties:
                        annotations:
                          additionalProperties:
                            type: string
                          description: annotations is set on the Service, as for a
                            load balancer's address.
                          maxProperties: 64
                          type: object
                        externalTrafficPolicy:
                          description: externalTrafficPolicy is as in a Service's
                            spec. Local keeps the client's address.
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
                          description: loadBalancerSourceRanges is as in a Service's
                            spec.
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
                                description: name is required if there are several
                                  ports.
                                maxLength: 63
                                type: string
                              nodePort:
                                anyOf:
                                - type: integer
                                - type: string
                                description: nodePort is for the types NodePort and
                                  LoadBalancer. Without it the cluster chooses one,
                                  which the Service then keeps.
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
                                description: targetPort is the number or the name
                                  of the container's. It defaults to port.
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
                  required:
                  - name
                  type: object
                maxItems: 5000
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              defaults:
                description: defaults is inherited by every agent of the pool.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations is set on the agent's pod before that
                      is bound.
                    maxProperties: 64
                    type: object
                  devices:
                    description: devices is hardware that no other agent may use at
                      the same time.
                    items:
                      description: Device asks for a node label that one agent at
                        a time may use.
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
                          description: notValues denies devices whose label has one
                            of these values.
                          items:
                            type: string
                          type: array
                        optional:
                          description: optional lets the agent run without the device
                            if none is free.
                          type: boolean
                        path:
                          description: path is a further place for the device in the
                            containers, for a program whose path is fixed. It must
                            be under /dev.
                          maxLength: 400
                          pattern: ^/dev/.
                          type: string
                        values:
                          description: values allows only devices whose label has
                            one of these values. In each, * stands for any text.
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
                    description: images replaces the images of the pod template's
                      containers, by container name.
                    maxProperties: 64
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: labels is set on the agent's pod. Neither the pool
                      nor the pod's controller may select by one of its keys.
                    maxProperties: 64
                    type: object
                  mounts:
                    additionalProperties:
                      description: Mount names one object. It replaces an inherited
                        mount of the same directory as a whole.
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
                    description: nodeAffinity is as in a pod's spec, and adds to the
                      pod's own.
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
                              description: A node selector term, associated with the
                                corresponding weight.
                              properties:
                                matchExpressions:
                                  description: A list of node selector requirements
                                    by node's labels.
                                  items:
                                    description: |-
                                      A node selector requirement is a selector that contains values, a key, and an operator
                                      that relates the key and values.
                                    properties:
                                      key:
                                        description: The label key that the selector
                                          applies to.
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
                                  description: A list of node selector requirements
                                    by node's fields.
                                  items:
                                    description: |-
                                      A node selector requirement is a selector that contains values, a key, and an operator
                                      that relates the key and values.
                                    properties:
                                      key:
                                        description: The label key that the selector
                                          applies to.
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
                            description: Required. A list of node selector terms.
                              The terms are ORed.
                            items:
                              description: |-
                                A null or empty node selector term matches no objects. The requirements of
                                them are ANDed.
                                The TopologySelectorTerm type implements a subset of the NodeSelectorTerm.
                              properties:
                                matchExpressions:
                                  description: A list of node selector requirements
                                    by node's labels.
                                  items:
                                    description: |-
                                      A node selector requirement is a selector that contains values, a key, and an operator
                                      that relates the key and values.
                                    properties:
                                      key:
                                        description: The label key that the selector
                                          applies to.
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
                                  description: A list of node selector requirements
                                    by node's fields.
                                  items:
                                    description: |-
                                      A node selector requirement is a selector that contains values, a key, and an operator
                                      that relates the key and values.
                                    properties:
                                      key:
                                        description: The label key that the selector
                                          applies to.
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
                    description: nodeSelector is as in a pod's spec, and adds to the
                      pod's own.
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
                    description: priority decides who goes first when pods or room
                      are short. It displaces no holder.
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
                              description: memory is a quantity, such as 512Mi or
                                8Gi.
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
                              description: memory is a quantity, such as 512Mi or
                                8Gi.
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
                    description: service gives the agent a Service of its own, which
                      leads to its holder. It stays while the agent is disabled or
                      has no holder.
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
                        description: loadBalancerSourceRanges is as in a Service's
                          spec.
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
                              description: nodePort is for the types NodePort and
                                LoadBalancer. Without it the cluster chooses one,
                                which the Service then keeps.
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
                              description: targetPort is the number or the name of
                                the container's. It defaults to port.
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
                    digits, ''-'', ''_'' or ''.'', with a letter or digit at each
                    end'
                  rule: '!has(self.params) || self.params.all(name, name.matches(''^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$''))'
              deployment:
                description: deployment names a Deployment whose replicas the scheduler
                  keeps. Leave replicas out of its manifest.
                maxLength: 253
                type: string
                x-kubernetes-validations:
                - message: must be a Deployment's name alone, with no kind or namespace
                  rule: '!format.dns1123Subdomain().validate(self).hasValue()'
              dns:
                description: dns gives each agent the name AGENT.SERVICE.NAMESPACE.svc.
                properties:
                  enabled:
                    description: enabled defaults to true.
                    type: boolean
                  publishNotReady:
                    description: publishNotReady makes a name resolve as soon as its
                      pod has an address.
                    type: boolean
                  serviceName:
                    description: serviceName names the pool's headless Service. It
                      defaults to the pool's name.
                    maxLength: 63
                    type: string
                    x-kubernetes-validations:
                    - message: must be lower-case letters, digits or '-', and start
                        with a letter
                      rule: '!format.dns1035Label().validate(self).hasValue()'
                type: object
              hardwareLostAfter:
                description: |-
                  hardwareLostAfter evicts a holder whose node has lacked its hardware for this long, such as 2m.
                  Without it, a holder that has lost a device that it needs is replaced after two minutes, if its successor has a place.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration above 0, such as 90s or 2m
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$')
                    && duration(self) > duration('0s')
              podSelector:
                description: podSelector picks the pods of this namespace that may
                  take the pool's agents.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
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
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-validations:
                - message: uses a label that the scheduler itself sets; select by
                    a label of the pod template
                  rule: '!has(self.matchLabels) || !(''agent-scheduler.io/pool'' in
                    self.matchLabels || ''agent-scheduler.io/agent'' in self.matchLabels)'
              provisionNodes:
                description: provisionNodes asks a node autoscaler, by a placeholder
                  pod, for a node for each listed agent that has no place.
                type: boolean
              rebalance:
                description: 'rebalance lists the reasons for which a healthy holder
                  may be replaced: Stranded, BetterPlace and NodeChanged.'
                items:
                  enum:
                  - Stranded
                  - BetterPlace
                  - NodeChanged
                  type: string
                maxItems: 3
                type: array
                x-kubernetes-list-type: set
              rebalanceAfter:
                description: rebalanceAfter is how long such a reason must have lasted.
                  It defaults to 2m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration above 0, such as 90s or 2m
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$')
                    && duration(self) > duration('0s')
              replicaPolicy:
                description: |-
                  replicaPolicy is All for one replica for each agent. With Placeable there is one for each agent that has a holder or a place,
                  and agents with no place do not keep the pool from being Ready. It defaults to Placeable if an entry has each, and otherwise to All.
                enum:
                - All
                - Placeable
                type: string
              reservedTaints:
                description: reservedTaints lists taint keys. A node with such a taint
                  takes only agents that list the key in tolerates.
                items:
                  maxLength: 317
                  type: string
                maxItems: 64
                type: array
              update:
                description: update says how holders are replaced.
                properties:
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: 'maxUnavailable is how many agents may be down after
                      the scheduler''s own evictions: a number or a percentage. It
                      defaults to 1.'
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: 'must be a number from 1 up, or a percentage from 1%
                        to 100%; to evict nothing, use strategy: OnDelete'
                      rule: 'type(self) == string ? self.matches(''^(100|[1-9][0-9]?)%$'')
                        : self >= 1 && self <= 2147483647'
                  minReady:
                    description: |-
                      minReady is how long a holder with an edit of the pool must have been Ready before the next is replaced. It defaults to 10s.
                      Unless it is 0s, such a holder that restarts counts as down until it has run for ten minutes.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a duration, such as 10s; write 0s for no wait
                      rule: self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$')
                        && duration(self) >= duration('0s')
                  removalDelay:
                    description: removalDelay is how long holders keep running when
                      more of them lose their names within that time than maxUnavailable,
                      or most of them do. It defaults to 10m.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a duration, such as 10m; write 0s for no delay
                      rule: self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$')
                        && duration(self) >= duration('0s')
                  strategy:
                    description: strategy is RollingUpdate, the default, or OnDelete,
                      which only reports outdated and removed agents.
                    enum:
                    - RollingUpdate
                    - OnDelete
                    type: string
                type: object
              volumes:
                description: volumes names the volumes of the pod template that belong
                  to the agent, and follow it from pod to pod.
                items:
                  pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
                  type: string
                maxItems: 16
                type: array
                x-kubernetes-list-type: set
            required:
            - podSelector
            type: object
            x-kubernetes-validations:
            - fieldPath: .replicaPolicy
              message: needs a Deployment to scale; set spec.deployment
              rule: has(self.deployment) || self.?replicaPolicy.orValue('All') ==
                'All'
          status:
            default:
              observedGeneration: -1
            description: status is written by the scheduler.
            properties:
              agents:
                description: agents counts the enabled agents.
                format: int32
                type: integer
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
                description: devices has the first 200 devices that are within the
                  grant.
                items:
                  description: GrantedDevice is a device that an agent of the pool
                    may ask for.
                  properties:
                    agents:
                      description: agents names those of this pool that hold it. Agents
                        of other pools may hold it too.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    label:
                      description: label is the key of the node's label.
                      type: string
                    node:
                      description: node names the node that has it.
                      type: string
                    value:
                      description: value is the label's.
                      type: string
                  required:
                  - label
                  - node
                  - value
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              grant:
                description: grant is what the scheduler's administrator allows the
                  pools of this namespace.
                properties:
                  devices:
                    description: 'devices lists the node labels that agents may be
                      given: keys, or prefixes that end in *.'
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  maxAgents:
                    description: maxAgents is for all pools of the namespace together.
                    format: int32
                    type: integer
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: nodeSelector is added to every agent's own.
                    type: object
                  serviceTypes:
                    description: serviceTypes lists the types that agents' Services
                      may have.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - maxAgents
                type: object
              observedGeneration:
                description: observedGeneration is the generation that the rest describes.
                  It is -1 until a scheduler has seen the object.
                format: int64
                type: integer
              outdated:
                description: outdated counts those whose holder differs from what
                  is declared.
                format: int32
                type: integer
              problems:
                description: problems has the first 50 things that are amiss.
                items:
                  description: Problem is something that is amiss in a pool.
                  properties:
                    agent:
                      description: agent is empty if the problem is with the pool
                        as a whole.
                      type: string
                    cause:
                      description: cause is one of the words that kubectl agents explain
                        gives.
                      type: string
                    message:
                      description: message says more, for a person.
                      type: string
                  required:
                  - cause
                  - message
                  type: object
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
              ready:
                description: ready counts those that have a Ready holder.
                format: int32
                type: integer
              schedulerName:
                description: schedulerName is that of the scheduler which wrote the
                  status.
                type: string
              unassigned:
                description: unassigned counts those that have no holder.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'metadata.name must be a DNS label: use at most 63 characters,
            and no dots'
          rule: self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
        - message: a metadata.name that starts with a digit cannot name a Service;
            set spec.dns.serviceName
          rule: self.metadata.name.matches('^[a-z]') || self.spec.?dns.?serviceName.hasValue()
            || !self.spec.?dns.?enabled.orValue(true)
    served: true
    storage: true
    subresources:
      status: {}
