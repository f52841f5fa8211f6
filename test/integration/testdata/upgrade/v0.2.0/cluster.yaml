apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-12-26T21:48:16Z"
  labels:
    gpu.example.com/a: t4
    gpu.example.com/b: t4
    gpu.example.com/c: old
    kubernetes.io/hostname: server
    zone: office
  name: server
  resourceVersion: "221"
  uid: 7ad64e0e-2758-4b19-b46a-39bcc0902685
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
  creationTimestamp: "2026-12-26T21:48:16Z"
  labels:
    kubernetes.io/hostname: terminal
    network: wired
    rs232: "1"
    zone: hall
  name: terminal
  resourceVersion: "222"
  uid: 1c0db674-015b-49a9-8e6b-16ace65988a6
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
    agent-scheduler.io/agent: serial
    agent-scheduler.io/assignment: '{"agent":"serial","pool":"field","node":"terminal","params":{"baud":"9600","country":"NO","self":"serial","version":"1.10","zone":"hall"},"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]}}'
    agent-scheduler.io/epoch: "1798321706458"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: fed9b2f840abfc83
    device-id.agent-scheduler.io/port: rs232
    device.agent-scheduler.io/port: "1"
    param.agent-scheduler.io/baud: "9600"
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: serial
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: hall
  creationTimestamp: "2026-12-26T21:48:26Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: serial
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-9hw5v
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
  resourceVersion: "472"
  uid: adeaf37c-ddc6-4f44-a525-67b1a52a5627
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
    lastTransitionTime: "2026-12-26T21:48:26Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T21:48:26Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.12
  podIPs:
  - ip: 10.128.0.12
  - ip: fd00:244::1:c
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/assignment: '{"agent":"unit-02","pool":"field","node":"server","params":{"note":"<é>
      & ${literal}","self":"unit-02","unit":"02","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798321700823"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 7f91c75b5478f0a4
    param.agent-scheduler.io/note: <é> & ${literal}
    param.agent-scheduler.io/self: unit-02
    param.agent-scheduler.io/unit: "02"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-26T21:48:20Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-jdwv7
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
  resourceVersion: "346"
  uid: f5f81829-3a83-4a13-a036-799c783fce93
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
    lastTransitionTime: "2026-12-26T21:48:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T21:48:20Z"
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
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/assignment: '{"agent":"unit-03","pool":"field","node":"server","params":{"country":"NO","self":"unit-03","unit":"03","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798321702348"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: f37423e3590f77c2
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-03
    param.agent-scheduler.io/unit: "03"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-26T21:48:21Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-kcn8w
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
  resourceVersion: "390"
  uid: e505e0f5-4fd9-4103-ba66-5c049c37fea4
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
    lastTransitionTime: "2026-12-26T21:48:22Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T21:48:22Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.9
  podIPs:
  - ip: 10.128.0.9
  - ip: fd00:244::1:9
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: render
    agent-scheduler.io/assignment: '{"agent":"render","pool":"field","node":"server","params":{"country":"NO","self":"render","version":"1.10","zone":"office"},"devices":{"gpus":[{"label":"gpu.example.com/a","id":"a","value":"t4"},{"label":"gpu.example.com/b","id":"b","value":"t4"}]}}'
    agent-scheduler.io/epoch: "1798321700099"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 3e98ccee2157e082
    device-id.agent-scheduler.io/gpus: a,b
    device.agent-scheduler.io/gpus: t4,t4
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: render
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-26T21:48:19Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: render
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-lp2wl
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
  resourceVersion: "324"
  uid: df83ed0a-be6d-478a-bd8f-92abf9ead0cc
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
    lastTransitionTime: "2026-12-26T21:48:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T21:48:20Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.6
  podIPs:
  - ip: 10.128.0.6
  - ip: fd00:244::1:6
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/assignment: '{"agent":"unit-01","pool":"field","node":"server","params":{"country":"NO","self":"unit-01","unit":"01","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798321701352"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 4ce22381df7529c6
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-01
    param.agent-scheduler.io/unit: "01"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-26T21:48:21Z"
  generateName: agent-f76bf6f94-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: f76bf6f94
  name: agent-f76bf6f94-wqccm
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-f76bf6f94
    uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
  resourceVersion: "367"
  uid: f4749b88-ecd5-4091-a702-9674c2282888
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
    lastTransitionTime: "2026-12-26T21:48:21Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T21:48:21Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.8
  podIPs:
  - ip: 10.128.0.8
  - ip: fd00:244::1:8
  qosClass: Burstable
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "5"
    deployment.kubernetes.io/max-replicas: "7"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-26T21:48:16Z"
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
    uid: c0aaab0c-36a1-4010-94ff-15e52389df8e
  resourceVersion: "473"
  uid: e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21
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
  creationTimestamp: "2026-12-26T21:48:16Z"
  generation: 2
  name: agent
  namespace: plant
  resourceVersion: "474"
  uid: c0aaab0c-36a1-4010-94ff-15e52389df8e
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
  - lastTransitionTime: "2026-12-26T21:48:18Z"
    lastUpdateTime: "2026-12-26T21:48:18Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-26T21:48:16Z"
    lastUpdateTime: "2026-12-26T21:48:18Z"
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
  creationTimestamp: "2026-12-26T21:48:17Z"
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
  name: agents
  namespace: plant
  resourceVersion: "297"
  uid: a92a0e48-e1b0-48b6-9997-9e2601f481c1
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
  - 10.128.0.6
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-lp2wl
    namespace: plant
    uid: df83ed0a-be6d-478a-bd8f-92abf9ead0cc
- addresses:
  - 10.128.0.8
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-wqccm
    namespace: plant
    uid: f4749b88-ecd5-4091-a702-9674c2282888
- addresses:
  - 10.128.0.7
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-jdwv7
    namespace: plant
    uid: f5f81829-3a83-4a13-a036-799c783fce93
- addresses:
  - 10.128.0.9
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-kcn8w
    namespace: plant
    uid: e505e0f5-4fd9-4103-ba66-5c049c37fea4
- addresses:
  - 10.128.0.12
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-9hw5v
    namespace: plant
    uid: adeaf37c-ddc6-4f44-a525-67b1a52a5627
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-26T21:48:19Z"
  generation: 6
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
    uid: a92a0e48-e1b0-48b6-9997-9e2601f481c1
  resourceVersion: "476"
  uid: 02f5d398-ca01-4cec-8ed1-7e394bfb9ff1
ports:
- name: http
  port: 80
  protocol: TCP
---
addressType: IPv6
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - fd00:244::1:6
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-lp2wl
    namespace: plant
    uid: df83ed0a-be6d-478a-bd8f-92abf9ead0cc
- addresses:
  - fd00:244::1:8
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-wqccm
    namespace: plant
    uid: f4749b88-ecd5-4091-a702-9674c2282888
- addresses:
  - fd00:244::1:7
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-jdwv7
    namespace: plant
    uid: f5f81829-3a83-4a13-a036-799c783fce93
- addresses:
  - fd00:244::1:9
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-kcn8w
    namespace: plant
    uid: e505e0f5-4fd9-4103-ba66-5c049c37fea4
- addresses:
  - fd00:244::1:c
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-f76bf6f94-9hw5v
    namespace: plant
    uid: adeaf37c-ddc6-4f44-a525-67b1a52a5627
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-26T21:48:19Z"
  generation: 6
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
    uid: a92a0e48-e1b0-48b6-9997-9e2601f481c1
  resourceVersion: "477"
  uid: e198982c-ab52-4191-adec-72f999a0d57a
ports:
- name: http
  port: 80
  protocol: TCP
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-lp2wl","uid":"df83ed0a-be6d-478a-bd8f-92abf9ead0cc"},"ticket":"315","pool":"earlier","agent":"render","node":"","epoch":1798321700099,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798321700}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.render
  namespace: agent-scheduler
  resourceVersion: "317"
  uid: bf4b1401-0901-4b85-a4d4-6d87f7b9447c
spec:
  acquireTime: "2026-12-26T21:48:20.099363Z"
  holderIdentity: plant/agent-f76bf6f94-lp2wl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-9hw5v","uid":"adeaf37c-ddc6-4f44-a525-67b1a52a5627"},"ticket":"463","pool":"earlier","agent":"serial","node":"","epoch":1798321706458,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798321702}'
  creationTimestamp: "2026-12-26T21:48:17Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.serial
  namespace: agent-scheduler
  resourceVersion: "464"
  uid: 93accf30-4422-49f6-96c8-0decf93f9a3c
spec:
  acquireTime: "2026-12-26T21:48:26.458907Z"
  holderIdentity: plant/agent-f76bf6f94-9hw5v
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-wqccm","uid":"f4749b88-ecd5-4091-a702-9674c2282888"},"ticket":"359","pool":"earlier","agent":"unit-01","node":"","epoch":1798321701352,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798321701}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-01
  namespace: agent-scheduler
  resourceVersion: "361"
  uid: 2cf266ad-5690-450f-8e09-af44469c38c7
spec:
  acquireTime: "2026-12-26T21:48:21.352910Z"
  holderIdentity: plant/agent-f76bf6f94-wqccm
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-jdwv7","uid":"f5f81829-3a83-4a13-a036-799c783fce93"},"ticket":"340","pool":"earlier","agent":"unit-02","node":"","epoch":1798321700823,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798321700}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-02
  namespace: agent-scheduler
  resourceVersion: "341"
  uid: 637c6a28-89de-4f07-a2e9-eed1312a58a3
spec:
  acquireTime: "2026-12-26T21:48:20.823118Z"
  holderIdentity: plant/agent-f76bf6f94-jdwv7
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-kcn8w","uid":"e505e0f5-4fd9-4103-ba66-5c049c37fea4"},"ticket":"385","pool":"earlier","agent":"unit-03","node":"","epoch":1798321702348,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798321702}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-03
  namespace: agent-scheduler
  resourceVersion: "386"
  uid: 1c99a47c-b1b8-41f2-bb63-8fb80437610d
spec:
  acquireTime: "2026-12-26T21:48:22.348607Z"
  holderIdentity: plant/agent-f76bf6f94-kcn8w
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-lp2wl","uid":"df83ed0a-be6d-478a-bd8f-92abf9ead0cc"},"ticket":"315","pool":"field","agent":"render","node":"server","epoch":1798321700099,"devices":{"gpus":[{"label":"gpu.example.com/a","id":"a","value":"t4"},{"label":"gpu.example.com/b","id":"b","value":"t4"}]},"needs":"1ba28c16e803f792","revision":"3e98ccee2157e082","owner":"e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-26T21:48:20Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.render
  namespace: agent-scheduler
  resourceVersion: "319"
  uid: a6ea6189-281a-4288-b2a4-3786662b960a
spec:
  acquireTime: "2026-12-26T21:48:20.137815Z"
  holderIdentity: plant/agent-f76bf6f94-lp2wl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-9hw5v","uid":"adeaf37c-ddc6-4f44-a525-67b1a52a5627"},"ticket":"463","pool":"field","agent":"serial","node":"terminal","epoch":1798321706458,"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]},"needs":"f781ff9455fe1435","revision":"fed9b2f840abfc83","owner":"e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-26T21:48:20Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.serial
  namespace: agent-scheduler
  resourceVersion: "467"
  uid: ae307d6a-cd26-4de5-a4dc-88090236baf7
spec:
  acquireTime: "2026-12-26T21:48:26.479436Z"
  holderIdentity: plant/agent-f76bf6f94-9hw5v
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-wqccm","uid":"f4749b88-ecd5-4091-a702-9674c2282888"},"ticket":"359","pool":"field","agent":"unit-01","node":"server","epoch":1798321701352,"needs":"221cc24f3f5c3064","revision":"4ce22381df7529c6","owner":"e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-26T21:48:19Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-01
  namespace: agent-scheduler
  resourceVersion: "362"
  uid: a145c987-5210-44ce-bf23-d3e91f89fe43
spec:
  acquireTime: "2026-12-26T21:48:21.399328Z"
  holderIdentity: plant/agent-f76bf6f94-wqccm
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-jdwv7","uid":"f5f81829-3a83-4a13-a036-799c783fce93"},"ticket":"340","pool":"field","agent":"unit-02","node":"server","epoch":1798321700823,"needs":"221cc24f3f5c3064","revision":"7f91c75b5478f0a4","owner":"e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-26T21:48:19Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-02
  namespace: agent-scheduler
  resourceVersion: "342"
  uid: 7a738e42-f8be-4006-bb16-7a6a1ad9df09
spec:
  acquireTime: "2026-12-26T21:48:20.851857Z"
  holderIdentity: plant/agent-f76bf6f94-jdwv7
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-kcn8w","uid":"e505e0f5-4fd9-4103-ba66-5c049c37fea4"},"ticket":"385","pool":"field","agent":"unit-03","node":"server","epoch":1798321702348,"needs":"221cc24f3f5c3064","revision":"f37423e3590f77c2","owner":"e9afbd51-08c7-4dcb-ba71-7e12fb8cdb21","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-26T21:48:20Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-03
  namespace: agent-scheduler
  resourceVersion: "387"
  uid: 11744069-50c3-497e-995e-93edaac04437
spec:
  acquireTime: "2026-12-26T21:48:22.374096Z"
  holderIdentity: plant/agent-f76bf6f94-kcn8w
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-lp2wl","uid":"df83ed0a-be6d-478a-bd8f-92abf9ead0cc"},"ticket":"315","pool":"field","agent":"render","node":"server","device":"gpu.example.com/a"}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.3212348278200f40
  namespace: agent-scheduler
  resourceVersion: "320"
  uid: f3248204-fbd3-41f8-925c-28455d0e84a1
spec:
  acquireTime: "2026-12-26T21:48:20.181585Z"
  holderIdentity: plant/agent-f76bf6f94-lp2wl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-lp2wl","uid":"df83ed0a-be6d-478a-bd8f-92abf9ead0cc"},"ticket":"315","pool":"field","agent":"render","node":"server","device":"gpu.example.com/b"}'
  creationTimestamp: "2026-12-26T21:48:18Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.a8bed4f396de2150
  namespace: agent-scheduler
  resourceVersion: "321"
  uid: 8eb757db-e8c8-47bd-bc6b-d22597bd31fb
spec:
  acquireTime: "2026-12-26T21:48:20.222667Z"
  holderIdentity: plant/agent-f76bf6f94-lp2wl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-f76bf6f94-9hw5v","uid":"adeaf37c-ddc6-4f44-a525-67b1a52a5627"},"ticket":"463","pool":"field","agent":"serial","node":"terminal","device":"rs232"}'
  creationTimestamp: "2026-12-26T21:48:17Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.terminal.71329dfc90c0a17f
  namespace: agent-scheduler
  resourceVersion: "468"
  uid: 345a2c1a-00b6-435a-9a0f-6652f49dd1be
spec:
  acquireTime: "2026-12-26T21:48:26.492731Z"
  holderIdentity: plant/agent-f76bf6f94-9hw5v
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/record: '{}'
  creationTimestamp: "2026-12-26T21:48:23Z"
  labels:
    agent-scheduler.io/lease: pool
  name: pool.plant.field
  namespace: agent-scheduler
  resourceVersion: "475"
  uid: d49de308-208a-4bb3-a28b-a9631a4c0c69
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/roster-hash: 03faebd99a63bd6c
  creationTimestamp: "2026-12-26T21:48:17Z"
  labels:
    agent-scheduler.io/lease: roster
  name: roster
  namespace: agent-scheduler
  resourceVersion: "447"
  uid: 39461d52-7b23-48d4-9a0b-01aa24133caa
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/conditions: ""
  creationTimestamp: "2026-12-26T21:48:17Z"
  labels:
    agent-scheduler.io/lease: status
  name: status.plant.earlier
  namespace: agent-scheduler
  resourceVersion: "237"
  uid: 6b2fa528-b9c3-44e6-ae94-d9f9f85cfd09
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/conditions: ""
  creationTimestamp: "2026-12-26T21:48:22Z"
  labels:
    agent-scheduler.io/lease: status
  name: status.plant.field
  namespace: agent-scheduler
  resourceVersion: "383"
  uid: cb3f0919-2a7f-415c-a286-2ab017ee3c9d
spec: {}
