# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: Namespace
metadata:
  name: agent-scheduler
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: agentpools.agent-scheduler.io
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    app.kubernetes.io/component: crds
  annotations:
    # Deleting a CRD deletes every team's objects, so an uninstall or a prune keeps it.
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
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
                  agents declares agents, ranges of them, and overrides for members of a range.
                  Agents that are objects of their own come after these, in the order of their names.
                items:
                  description: AgentEntry declares one agent, a range of them, or
                    an override for a member of a range.
                  properties:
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
                    name:
                      description: name is a DNS label, or a range such as agent{1..8}
                        or cam-{01..12}.
                      maxLength: 104
                      type: string
                      x-kubernetes-validations:
                      - message: must be at most 63 lower-case letters, digits or
                          '-', or a range such as agent{1..8}
                        rule: self.matches('^([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?|([a-z0-9][-a-z0-9]*)?[{][0-9]{1,18}[.][.][0-9]{1,18}[}]([-a-z0-9]*[a-z0-9])?)$')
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
                        pattern: ^(disabled|priority|failoverAfter|nodeAffinity|tolerates|(nodeSelector|devices|params|nodeParams|resources|images|labels)([.].+)?)$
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
                      pattern: ^(disabled|priority|failoverAfter|nodeAffinity|tolerates|(nodeSelector|devices|params|nodeParams|resources|images|labels)([.].+)?)$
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
                  replicaPolicy is All, the default, for one replica for each agent. With Placeable there is one for each
                  agent that has a holder or a place, and agents with no place do not keep the pool from being Ready.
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: agents.agent-scheduler.io
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    app.kubernetes.io/component: crds
  annotations:
    # Deleting a CRD deletes every team's objects, so an uninstall or a prune keeps it.
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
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
                  pattern: ^(disabled|priority|failoverAfter|nodeAffinity|tolerates|(nodeSelector|devices|params|nodeParams|resources|images|labels)([.].+)?)$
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
                description: state is Ready, NotReady, Terminating, Unassigned or
                  Disabled.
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
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# What any kube-scheduler reads.
- apiGroups: [""]
  resources: [namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, replicationcontrollers, services]
  verbs: [list, watch]
- {apiGroups: [apps], resources: [replicasets, statefulsets], verbs: [list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
- apiGroups: [storage.k8s.io]
  resources: [csidrivers, csinodes, csistoragecapacities, storageclasses, volumeattachments]
  verbs: [list, watch]
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, devicetaintrules, resourceclaims, resourceslices]
  verbs: [list, watch]
# Binding, saying why a pod waits, and preemption.
- {apiGroups: [""], resources: [pods/binding], verbs: [create]}
- {apiGroups: [""], resources: [pods/status], verbs: [patch]}
- {apiGroups: [""], resources: [pods], verbs: [delete]}
- {apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch]}
# Volumes that wait for their first consumer, and dynamic resource allocation.
- {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes, pods/finalizers], verbs: [update]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get, create, update, patch, delete]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims/binding, resourceclaims/status], verbs: [update, patch]}
# Checking who asks for /metrics.
- {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [extension-apiserver-authentication], verbs: [get, list, watch]}
# Writing the assignment on a pod.
- {apiGroups: [""], resources: [pods], verbs: [get, patch]}
# Giving a pod its agent's CPU and memory.
- {apiGroups: [""], resources: [pods/resize], verbs: [patch]}
# Binding an agent's volume to the claim of its next pod.
- {apiGroups: [""], resources: [persistentvolumes], verbs: [get]}
- {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, patch]}
# Making sure of a node's state before an agent fails over, and before its devices are freed.
- {apiGroups: [""], resources: [nodes], verbs: [get]}
# Replacing holders, handing agents over in a rollout, and following the number of agents.
- {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
- {apiGroups: [apps], resources: [deployments/scale, replicasets/scale], verbs: [update]}
- {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}
# Judging a successor's claims, and keeping the template for agent-devices in each pool's namespace.
- {apiGroups: [resource.k8s.io], resources: [resourceclaimtemplates], verbs: [get, list, watch, create]}
# The tenants' pools and agents.
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [agent-scheduler.io], resources: [agentpools/status, agents/status], verbs: [update]}
# The agents' DNS names.
- {apiGroups: [""], resources: [services], verbs: [create, update, delete]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Leader election, and the claims on agents and devices.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
# Whoever may view or edit a namespace's pods may do the same with its AgentPools and Agents.
# Neither role may write a status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-view
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-edit
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch, create, update, patch, delete, deletecollection]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    # A write to the status can change labels and annotations, and a Binding's are copied to its pod.
    - apiGroups: [""]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [pods, pods/status, pods/binding, bindings]
  matchConditions:
  - name: not-an-exempt-user
    expression: >-
      !(request.userInfo.username in ["system:serviceaccount:agent-scheduler:agent-scheduler"])
  - name: not-in-an-exempt-group
    expression: >-
      !request.userInfo.?groups.orValue([]).exists(group, group in ["agent-scheduler:restore"])
  # The scheduler replaces the keys of a pod that waits for it. Any other scheduler would keep them.
  - name: not-waiting-for-the-scheduler
    expression: >-
      request.kind.kind == 'Binding' ||
      dyn(object).spec.?nodeName.orValue('') != '' ||
      dyn(object).spec.?schedulerName.orValue('') != "agent-scheduler"
  variables:
  - name: annotations
    expression: object.metadata.?annotations.orValue({})
  - name: oldAnnotations
    expression: "oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})"
  - name: labels
    expression: object.metadata.?labels.orValue({})
  - name: oldLabels
    expression: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
  - name: changed
    expression: >-
      (variables.annotations.filter(k, !(k in variables.oldAnnotations) || variables.oldAnnotations[k] != variables.annotations[k]) + variables.oldAnnotations.filter(k, !(k in variables.annotations)) +
      variables.labels.filter(k, !(k in variables.oldLabels) || variables.oldLabels[k] != variables.labels[k]) + variables.oldLabels.filter(k, !(k in variables.labels)))
      .filter(k, k.startsWith('agent-scheduler.io/') || k.contains('.agent-scheduler.io/'))
  validations:
  - expression: size(variables.changed) == 0
    reason: Forbidden
    messageExpression: >-
      'only agent-scheduler may set, change or remove ' + variables.changed[0] +
      '. To restore a backup, see "Restore a backup" in its docs/recipes.md'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler
  validationActions: [Deny]
---
# RBAC cannot tell one pod from another, so this keeps the scheduler's account to the pods that it places.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-own-pods
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE, DELETE], resources: [pods, pods/resize, pods/status]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
  variables:
  - name: profiles
    expression: >-
      ["agent-scheduler"]
  - name: bound
    expression: oldObject.spec.?nodeName.orValue('') != ''
  # A holder stays the scheduler's own when the profile is renamed.
  - name: own
    expression: >-
      oldObject.spec.schedulerName in variables.profiles ||
      (variables.bound && 'agent-scheduler.io/agent' in oldObject.metadata.?annotations.orValue({}))
  # Preemption marks its victims, and takes nominations back, in the status of any pod.
  - name: onlySchedulingStatusChanges
    expression: >-
      request.?subResource.orValue('') == 'status' &&
      object.metadata.?labels == oldObject.metadata.?labels &&
      object.metadata.?annotations == oldObject.metadata.?annotations &&
      dyn(object.metadata).?finalizers == dyn(oldObject.metadata).?finalizers &&
      object.status.?phase == oldObject.status.?phase &&
      object.status.?podIPs == oldObject.status.?podIPs &&
      object.status.?conditions.orValue([]).filter(c, c.type == 'Ready') == oldObject.status.?conditions.orValue([]).filter(c, c.type == 'Ready')
  validations:
  - expression: variables.own || request.operation == 'DELETE' || variables.onlySchedulingStatusChanges
    reason: Forbidden
    message: >-
      agent-scheduler may change only the pods that it places, which this policy takes to be those of agent-scheduler
  # It tries a successor's size on the holder, as a dry run.
  - expression: "!variables.bound || request.operation == 'DELETE' || request.?dryRun.orValue(false) || object.spec == oldObject.spec"
    reason: Forbidden
    message: agent-scheduler may not change the spec of a pod that is bound
  - expression: >-
      variables.own || request.operation != 'DELETE' ||
      oldObject.status.?conditions.orValue([]).exists(c, c.type == 'DisruptionTarget' && c.?reason.orValue('') == 'PreemptionByScheduler')
    reason: Forbidden
    message: agent-scheduler may delete only the pods that it places or preempts
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-own-objects
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [services]}
    - {apiGroups: [discovery.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [endpointslices]}
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [resourceclaimtemplates]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
  variables:
  - name: labels
    expression: "object == null ? {} : object.metadata.?labels.orValue({})"
  - name: oldLabels
    expression: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
  # The scheduler repairs an object whose labels someone has removed. Its managedFields still say who made it.
  - name: own
    expression: >-
      oldObject == null ? 'agent-scheduler.io/dns' in variables.labels :
      ('agent-scheduler.io/dns' in variables.oldLabels ||
      dyn(oldObject.metadata).?managedFields.orValue([]).exists(entry, entry.?manager.orValue('') == 'agent-scheduler'))
  validations:
  - expression: request.kind.kind == 'ResourceClaimTemplate' || variables.own
    reason: Forbidden
    message: agent-scheduler may write only the Services and EndpointSlices that it has made
  - expression: request.kind.kind != 'Service' || object == null || dyn(object).spec.?clusterIP.orValue('') == 'None'
    reason: Forbidden
    message: agent-scheduler may write only headless Services
  # kube-proxy passes over a slice with this label, so none of ours can draw another Service's traffic.
  - expression: >-
      request.kind.kind != 'EndpointSlice' || object == null || 'service.kubernetes.io/headless' in variables.labels ||
      (oldObject != null && !('service.kubernetes.io/headless' in variables.oldLabels) &&
      variables.labels[?'kubernetes.io/service-name'] == variables.oldLabels[?'kubernetes.io/service-name'])
    reason: Forbidden
    message: agent-scheduler may write only the EndpointSlices of headless Services
  - expression: request.kind.kind != 'ResourceClaimTemplate' || object.metadata.name == 'agent-devices'
    reason: Forbidden
    message: agent-scheduler may create only the ResourceClaimTemplate agent-devices
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-own-pods
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-own-pods
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-own-objects
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-own-objects
  validationActions: [Deny]
---
# Pods that pass the scheduler by start with no agent, and a rollout would replace every holder with them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-workloads
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    # A Job's template cannot change in these fields.
    - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [daemonsets, deployments, replicasets, statefulsets]}
    - {apiGroups: [batch], apiVersions: [v1], operations: [UPDATE], resources: [cronjobs]}
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [replicationcontrollers]}
  variables:
  - name: oldPodSpec
    expression: "(request.kind.kind == 'CronJob' ? dyn(oldObject).spec.jobTemplate : dyn(oldObject)).spec.template.spec"
  - name: podSpec
    expression: "(request.kind.kind == 'CronJob' ? dyn(object).spec.jobTemplate : dyn(object)).spec.template.spec"
  - name: wasOurs
    expression: >-
      variables.oldPodSpec.schedulerName == "agent-scheduler" && !has(variables.oldPodSpec.nodeName)
  - name: isOurs
    expression: >-
      variables.podSpec.schedulerName == "agent-scheduler" && !has(variables.podSpec.nodeName)
  validations:
  - expression: >-
      !variables.wasOurs || variables.isOurs ||
      object.metadata.?annotations[?'agent-scheduler.io/allow-scheduler-change'].orValue('') == 'true'
    reason: Forbidden
    message: >-
      its pods would get no agent. Keep schedulerName: agent-scheduler in the pod template, and set no nodeName there.
      If you mean this change, annotate the workload with agent-scheduler.io/allow-scheduler-change=true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-workloads
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-workloads
  validationActions: [Deny]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
description: For the pods of agent-scheduler. No agent preempts them, and they preempt nobody.
# The highest value that is not reserved for the system.
value: 1000000000
preemptionPolicy: Never
---
apiVersion: v1
kind: ConfigMap
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
    - schedulerName: agent-scheduler
      pluginConfig:
      - name: AgentIdentity
        args:
          pools:
          - agents: []
            dns:
              enabled: false
            name: placeholder
            namespace: agent-scheduler
            podSelector:
              matchLabels:
                app: placeholder
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    app.kubernetes.io/component: roster
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  replicas: 2
  # A new pod preempts nobody, so on full nodes an old one has to make room for it.
  strategy:
    rollingUpdate: {maxUnavailable: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent-scheduler
        app.kubernetes.io/instance: "agent-scheduler"
        app.kubernetes.io/version: "v0.3.0"
      annotations:
        # A scheduler reads the names of its profiles only when it starts.
        checksum/profiles: "f17d843a43cb9d66"
    spec:
      serviceAccountName: agent-scheduler
      schedulerName: "default-scheduler"
      priorityClassName: "agent-scheduler"
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: agent-scheduler
                  app.kubernetes.io/instance: "agent-scheduler"
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: agent-scheduler
        image: "agent-scheduler:v0.3.0"
        imagePullPolicy: IfNotPresent
        command: [/agent-scheduler]
        args:
        - --config=/etc/agent-scheduler/config.yaml
        env:
        - name: POD_NAMESPACE
          valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
        ports:
        - {name: https, containerPort: 10259}
        startupProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          periodSeconds: 2
          failureThreshold: 150
        readinessProbe:
          httpGet: {path: /readyz, port: https, scheme: HTTPS}
          periodSeconds: 5
          timeoutSeconds: 5
        livenessProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          timeoutSeconds: 10
          failureThreshold: 6
        resources:
          requests:
            cpu: 100m
            memory: 160Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        # The whole directory: a file mounted by subPath would never be updated.
        - {name: config, mountPath: /etc/agent-scheduler, readOnly: true}
      volumes:
      - name: config
        configMap:
          name: agent-scheduler
          # Without it, a scheduler starts from the last good roster.
          optional: true
