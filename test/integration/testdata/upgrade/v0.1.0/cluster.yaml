apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    gpu.example.com/a: t4
    gpu.example.com/b: t4
    gpu.example.com/c: old
    kubernetes.io/hostname: server
    zone: office
  name: server
  resourceVersion: "220"
  uid: a359f949-d2e0-4789-8d52-e2f5f328f9ff
spec: {}
status:
  allocatable:
    cpu: "2"
    memory: 1Ti
    pods: "110"
  capacity:
    cpu: "2"
    memory: 1Ti
    pods: "110"
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: null
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    kubernetes.io/hostname: terminal
    network: wired
    rs232: "1"
    zone: hall
  name: terminal
  resourceVersion: "221"
  uid: 2754c750-d4ea-44f5-8db5-e830b64b19bb
spec:
  taints:
  - effect: NoSchedule
    key: hardware
status:
  allocatable:
    cpu: 500m
    memory: 1Ti
    pods: "110"
  capacity:
    cpu: 500m
    memory: 1Ti
    pods: "110"
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: null
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/assignment: '{"agent":"unit-02","pool":"field","node":"server","params":{"note":"<é>
      & ${literal}","self":"unit-02","unit":"02","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798187102618"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 7f91c75b5478f0a4
    param.agent-scheduler.io/note: <é> & ${literal}
    param.agent-scheduler.io/self: unit-02
    param.agent-scheduler.io/unit: "02"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-25T08:25:02Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-4p6v8
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
  resourceVersion: "275"
  uid: 499c0dad-f298-4a3f-b8cd-8edbd27b0e94
spec:
  containers:
  - image: v1
    imagePullPolicy: Always
    name: agent
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: agent-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: hardware
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.3
  podIPs:
  - ip: 10.128.0.3
  - ip: fd00:244::1:3
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: serial
    agent-scheduler.io/assignment: '{"agent":"serial","pool":"field","node":"terminal","params":{"baud":"9600","country":"NO","self":"serial","version":"1.10","zone":"hall"},"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]}}'
    agent-scheduler.io/epoch: "1798187104796"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: fed9b2f840abfc83
    device-id.agent-scheduler.io/port: rs232
    device.agent-scheduler.io/port: "1"
    param.agent-scheduler.io/baud: "9600"
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: serial
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: hall
  creationTimestamp: "2026-12-25T08:25:04Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: serial
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-57777
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
  resourceVersion: "351"
  uid: 5d292848-2de4-49a8-b7fc-6bc46ba05fca
spec:
  containers:
  - image: v1
    imagePullPolicy: Always
    name: agent
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: terminal
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: agent-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: hardware
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:04Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:04Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.7
  podIPs:
  - ip: 10.128.0.7
  - ip: fd00:244::1:7
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: render
    agent-scheduler.io/assignment: '{"agent":"render","pool":"field","node":"server","params":{"country":"NO","self":"render","version":"1.10","zone":"office"},"devices":{"gpus":[{"label":"gpu.example.com/a","id":"a","value":"t4"},{"label":"gpu.example.com/b","id":"b","value":"t4"}]}}'
    agent-scheduler.io/epoch: "1798187102646"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 3e98ccee2157e082
    device-id.agent-scheduler.io/gpus: a,b
    device.agent-scheduler.io/gpus: t4,t4
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: render
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-25T08:25:02Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: render
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-7gd7k
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
  resourceVersion: "285"
  uid: 44ab324b-3611-4cac-ad1e-d888e8495d08
spec:
  containers:
  - image: v1
    imagePullPolicy: Always
    name: agent
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: agent-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: hardware
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.5
  podIPs:
  - ip: 10.128.0.5
  - ip: fd00:244::1:5
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/assignment: '{"agent":"unit-03","pool":"field","node":"server","params":{"country":"NO","self":"unit-03","unit":"03","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798187102631"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: f37423e3590f77c2
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-03
    param.agent-scheduler.io/unit: "03"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-25T08:25:02Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-g9lcm
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
  resourceVersion: "280"
  uid: 2b1f656f-dc83-4cd5-825c-0a8fc39de525
spec:
  containers:
  - image: v1
    imagePullPolicy: Always
    name: agent
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: agent-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: hardware
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.4
  podIPs:
  - ip: 10.128.0.4
  - ip: fd00:244::1:4
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/assignment: '{"agent":"unit-01","pool":"field","node":"server","params":{"country":"NO","self":"unit-01","unit":"01","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798187102598"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 4ce22381df7529c6
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-01
    param.agent-scheduler.io/unit: "01"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-25T08:25:02Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-nh8fg
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
  resourceVersion: "274"
  uid: 908ac0f2-e541-465c-b4fd-a11ce0e9ee99
spec:
  containers:
  - image: v1
    imagePullPolicy: Always
    name: agent
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: agent-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: hardware
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T08:25:02Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.2
  podIPs:
  - ip: 10.128.0.2
  - ip: fd00:244::1:2
  qosClass: Burstable
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "5"
    deployment.kubernetes.io/max-replicas: "7"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T08:25:02Z"
  generation: 2
  labels:
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: agent
    uid: a1d3aab9-c818-4277-84cc-0df19a5cf506
  resourceVersion: "352"
  uid: 6cb4196d-bf9e-402f-943a-a15cda7e1924
spec:
  replicas: 5
  selector:
    matchLabels:
      app: agent
      pod-template-hash: f76bf6f94
  template:
    metadata:
      labels:
        app: agent
        pod-template-hash: f76bf6f94
    spec:
      containers:
      - image: v1
        imagePullPolicy: Always
        name: agent
        ports:
        - containerPort: 80
          name: http
          protocol: TCP
        resources:
          requests:
            cpu: 100m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: agent-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: hardware
        operator: Exists
status:
  availableReplicas: 5
  fullyLabeledReplicas: 5
  observedGeneration: 2
  readyReplicas: 5
  replicas: 5
  terminatingReplicas: 0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T08:25:02Z"
  generation: 2
  name: agent
  namespace: plant
  resourceVersion: "353"
  uid: a1d3aab9-c818-4277-84cc-0df19a5cf506
spec:
  progressDeadlineSeconds: 600
  replicas: 5
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: agent
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
      - image: v1
        imagePullPolicy: Always
        name: agent
        ports:
        - containerPort: 80
          name: http
          protocol: TCP
        resources:
          requests:
            cpu: 100m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: agent-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: hardware
        operator: Exists
status:
  availableReplicas: 5
  conditions:
  - lastTransitionTime: "2026-12-25T08:25:02Z"
    lastUpdateTime: "2026-12-25T08:25:02Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T08:25:02Z"
    lastUpdateTime: "2026-12-25T08:25:02Z"
    message: ReplicaSet "agent-f76bf6f94" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 5
  replicas: 5
  terminatingReplicas: 0
  updatedReplicas: 5
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
  name: agents
  namespace: plant
  resourceVersion: "291"
  uid: 617dfe1c-8e21-457a-adab-5f5c58438d18
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 80
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.128.0.5
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-7gd7k
    namespace: plant
    uid: 44ab324b-3611-4cac-ad1e-d888e8495d08
- addresses:
  - 10.128.0.2
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-nh8fg
    namespace: plant
    uid: 908ac0f2-e541-465c-b4fd-a11ce0e9ee99
- addresses:
  - 10.128.0.3
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-4p6v8
    namespace: plant
    uid: 499c0dad-f298-4a3f-b8cd-8edbd27b0e94
- addresses:
  - 10.128.0.4
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-g9lcm
    namespace: plant
    uid: 2b1f656f-dc83-4cd5-825c-0a8fc39de525
- addresses:
  - 10.128.0.7
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-57777
    namespace: plant
    uid: 5d292848-2de4-49a8-b7fc-6bc46ba05fca
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-25T08:25:03Z"
  generation: 4
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
    endpointslice.kubernetes.io/managed-by: agent-scheduler.io
    kubernetes.io/service-name: agents
    service.kubernetes.io/headless: ""
  name: agents-ipv4-0
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: agents
    uid: 617dfe1c-8e21-457a-adab-5f5c58438d18
  resourceVersion: "354"
  uid: e8a5af42-ac99-4ca3-80bc-91e43fd3bba6
ports:
- name: http
  port: 80
  protocol: TCP
---
addressType: IPv6
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - fd00:244::1:5
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-7gd7k
    namespace: plant
    uid: 44ab324b-3611-4cac-ad1e-d888e8495d08
- addresses:
  - fd00:244::1:2
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-nh8fg
    namespace: plant
    uid: 908ac0f2-e541-465c-b4fd-a11ce0e9ee99
- addresses:
  - fd00:244::1:3
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-4p6v8
    namespace: plant
    uid: 499c0dad-f298-4a3f-b8cd-8edbd27b0e94
- addresses:
  - fd00:244::1:4
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-g9lcm
    namespace: plant
    uid: 2b1f656f-dc83-4cd5-825c-0a8fc39de525
- addresses:
  - fd00:244::1:7
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-57777
    namespace: plant
    uid: 5d292848-2de4-49a8-b7fc-6bc46ba05fca
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-25T08:25:03Z"
  generation: 4
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
    endpointslice.kubernetes.io/managed-by: agent-scheduler.io
    kubernetes.io/service-name: agents
    service.kubernetes.io/headless: ""
  name: agents-ipv6-0
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: agents
    uid: 617dfe1c-8e21-457a-adab-5f5c58438d18
  resourceVersion: "355"
  uid: bca3db37-ced2-44c9-b66f-bdd53bc96fc3
ports:
- name: http
  port: 80
  protocol: TCP
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-7gd7k","uid":"44ab324b-3611-4cac-ad1e-d888e8495d08"},"ticket":"261","pool":"field","agent":"render","node":"server","epoch":1798187102646,"devices":{"gpus":[{"label":"gpu.example.com/a","id":"a","value":"t4"},{"label":"gpu.example.com/b","id":"b","value":"t4"}]},"needs":"1ba28c16e803f792","revision":"3e98ccee2157e082","owner":"6cb4196d-bf9e-402f-943a-a15cda7e1924"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.render
  namespace: agent-scheduler
  resourceVersion: "268"
  uid: 9acbebc6-1617-45dc-9891-007e3b6f097a
spec:
  acquireTime: "2026-12-25T08:25:02.646581Z"
  holderIdentity: plant/agent-f76bf6f94-7gd7k
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-57777","uid":"5d292848-2de4-49a8-b7fc-6bc46ba05fca"},"ticket":"343","pool":"field","agent":"serial","node":"terminal","epoch":1798187104796,"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]},"needs":"f781ff9455fe1435","revision":"fed9b2f840abfc83","owner":"6cb4196d-bf9e-402f-943a-a15cda7e1924"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.serial
  namespace: agent-scheduler
  resourceVersion: "345"
  uid: 823edd53-0c6b-4962-a699-ba7347e4ad37
spec:
  acquireTime: "2026-12-25T08:25:04.796626Z"
  holderIdentity: plant/agent-f76bf6f94-57777
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-nh8fg","uid":"908ac0f2-e541-465c-b4fd-a11ce0e9ee99"},"ticket":"249","pool":"field","agent":"unit-01","node":"server","epoch":1798187102598,"needs":"221cc24f3f5c3064","revision":"4ce22381df7529c6","owner":"6cb4196d-bf9e-402f-943a-a15cda7e1924"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-01
  namespace: agent-scheduler
  resourceVersion: "257"
  uid: c41e117e-f21f-4517-902e-a94bf1464781
spec:
  acquireTime: "2026-12-25T08:25:02.598730Z"
  holderIdentity: plant/agent-f76bf6f94-nh8fg
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-4p6v8","uid":"499c0dad-f298-4a3f-b8cd-8edbd27b0e94"},"ticket":"254","pool":"field","agent":"unit-02","node":"server","epoch":1798187102618,"needs":"221cc24f3f5c3064","revision":"7f91c75b5478f0a4","owner":"6cb4196d-bf9e-402f-943a-a15cda7e1924"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-02
  namespace: agent-scheduler
  resourceVersion: "259"
  uid: e012cf72-8170-48a6-bb2e-3caf34273c1d
spec:
  acquireTime: "2026-12-25T08:25:02.618602Z"
  holderIdentity: plant/agent-f76bf6f94-4p6v8
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-g9lcm","uid":"2b1f656f-dc83-4cd5-825c-0a8fc39de525"},"ticket":"256","pool":"field","agent":"unit-03","node":"server","epoch":1798187102631,"needs":"221cc24f3f5c3064","revision":"f37423e3590f77c2","owner":"6cb4196d-bf9e-402f-943a-a15cda7e1924"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-03
  namespace: agent-scheduler
  resourceVersion: "264"
  uid: cf0abb0c-a9bc-4d13-9511-3e09935a9b7d
spec:
  acquireTime: "2026-12-25T08:25:02.631371Z"
  holderIdentity: plant/agent-f76bf6f94-g9lcm
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-7gd7k","uid":"44ab324b-3611-4cac-ad1e-d888e8495d08"},"ticket":"261","pool":"field","agent":"render","node":"server","device":"gpu.example.com/a"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.3212348278200f40
  namespace: agent-scheduler
  resourceVersion: "277"
  uid: 7874cf30-be3a-4277-82d0-60b38156ce8b
spec:
  acquireTime: "2026-12-25T08:25:02.701690Z"
  holderIdentity: plant/agent-f76bf6f94-7gd7k
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-7gd7k","uid":"44ab324b-3611-4cac-ad1e-d888e8495d08"},"ticket":"261","pool":"field","agent":"render","node":"server","device":"gpu.example.com/b"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.a8bed4f396de2150
  namespace: agent-scheduler
  resourceVersion: "279"
  uid: af270478-8a64-4d0f-9a1e-e7a8e0740b18
spec:
  acquireTime: "2026-12-25T08:25:02.710429Z"
  holderIdentity: plant/agent-f76bf6f94-7gd7k
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-57777","uid":"5d292848-2de4-49a8-b7fc-6bc46ba05fca"},"ticket":"343","pool":"field","agent":"serial","node":"terminal","device":"rs232"}'
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.terminal.71329dfc90c0a17f
  namespace: agent-scheduler
  resourceVersion: "347"
  uid: a146b307-b616-4d84-b106-2ac7725cddfe
spec:
  acquireTime: "2026-12-25T08:25:04.801214Z"
  holderIdentity: plant/agent-f76bf6f94-57777
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/record: '{}'
  creationTimestamp: "2026-12-25T08:25:03Z"
  labels:
    agent-scheduler.io/lease: pool
  name: pool.plant.field
  namespace: agent-scheduler
  resourceVersion: "356"
  uid: c1b26448-f69c-4820-ae4d-bf483c62ec78
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/roster-hash: 46a984900f83a1a4
  creationTimestamp: "2026-12-25T08:25:02Z"
  labels:
    agent-scheduler.io/lease: roster
  name: roster
  namespace: agent-scheduler
  resourceVersion: "327"
  uid: 2a063ea4-faec-4339-b6d4-725931542d2b
spec: {}
