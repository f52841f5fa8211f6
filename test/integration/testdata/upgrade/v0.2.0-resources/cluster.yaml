apiVersion: agent-scheduler.io/v1
kind: AgentPool
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  name: field
  namespace: plant
  resourceVersion: "454"
  uid: 4e595517-d23e-48f5-a284-19fdf1396672
spec:
  agents:
  - name: unit-{01..03}
    params:
      unit: ${index}
  - devices:
    - label: gpu.example.com/*
      name: gpu
      values:
      - t4
    name: render
  defaults:
    nodeParams:
      zone: zone
    params:
      self: ${name}
      version: "1.10"
  deployment: agent
  dns:
    serviceName: agents
  hardwareLostAfter: 1s
  podSelector:
    matchLabels:
      app: agent
  reservedTaints:
  - hardware
  update:
    maxUnavailable: 2
  volumes:
  - data
status:
  agents: 4
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: 4 of 4 agents Ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T13:44:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Stalled
  observedGeneration: 1
  outdated: 0
  ready: 4
  schedulerName: agent-scheduler
  unassigned: 0
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  labels:
    agent-scheduler.io/pool: field
  name: field-press
  namespace: plant
  resourceVersion: "448"
  uid: 1b8e8910-6400-4b47-9945-3647c4600b17
spec:
  agentName: press
  devices:
  - ids:
    - A50285BI
    label: tty.agent-scheduler.io/*
    name: port
  params:
    baud: "9600"
  priority: 10
  tolerates:
  - hardware
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: Its holder is Ready and up to date
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T13:44:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Stalled
  devices:
    port:
    - id: A50285BI
      label: tty.agent-scheduler.io/A50285BI
      value: ftdi_sio
  epoch: 1798724649799
  node: terminal
  observedGeneration: 1
  pod: agent-66c779d9bf-f8l94
  schedulerName: agent-scheduler
  state: Ready
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  labels:
    agent-scheduler.io/pool: field
  name: unit-02
  namespace: plant
  resourceVersion: "409"
  uid: 3c38a838-4ce7-494f-9d78-c4277c0e998c
spec:
  labels:
    track: canary
  params:
    note: <é> & $${literal}
  resources:
    agent:
      requests:
        cpu: 200m
  unset:
  - params.version
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:09Z"
    message: Its holder is Ready and up to date
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T13:44:09Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T13:44:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "False"
    type: Stalled
  epoch: 1798724648490
  node: server
  observedGeneration: 1
  pod: agent-66c779d9bf-662nn
  schedulerName: agent-scheduler
  state: Ready
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  creationTimestamp: "2026-12-31T13:44:10Z"
  generation: 1
  labels:
    agent-scheduler.io/pool: field
  name: unit-03
  namespace: plant
  resourceVersion: "472"
  uid: 03363772-d327-4cb6-8f5f-ccbce3d608e6
spec:
  disabled: true
status:
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: The agent is disabled, and has no holder
    observedGeneration: 1
    reason: Disabled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Disabled
    status: "False"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T13:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Disabled
    status: "False"
    type: Stalled
  observedGeneration: 1
  schedulerName: agent-scheduler
  state: Disabled
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    agent-scheduler.io/devices: '{}'
  creationTimestamp: "2026-12-31T13:44:03Z"
  labels:
    gpu.example.com/a: t4
    kubernetes.io/hostname: server
    site: north
    zone: office
  name: server
  resourceVersion: "236"
  uid: 6757a42a-1ac3-49a6-9191-8f44956926e9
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
  annotations:
    agent-scheduler.io/devices: '{}'
  creationTimestamp: "2026-12-31T13:44:03Z"
  labels:
    kubernetes.io/hostname: terminal
    site: north
    tty.agent-scheduler.io/A50285BI: ftdi_sio
    zone: hall
  name: terminal
  resourceVersion: "238"
  uid: 6346472c-03a2-4006-8aec-6bb9171664a6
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
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  name: devices.agent-scheduler.io
  resourceVersion: "233"
  uid: 221f3256-576a-46d0-b4f9-8ad7057fd3c3
spec:
  selectors:
  - cel:
      expression: device.driver == "devices.agent-scheduler.io"
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  name: server
  resourceVersion: "237"
  uid: 838b8ce6-d1af-4a52-a317-d8ee58ad022d
spec:
  devices:
  - name: slot-0
  - name: slot-1
  - name: slot-2
  - name: slot-3
  - name: slot-4
  - name: slot-5
  - name: slot-6
  - name: slot-7
  - name: slot-8
  - name: slot-9
  - name: slot-10
  - name: slot-11
  - name: slot-12
  - name: slot-13
  - name: slot-14
  - name: slot-15
  - name: slot-16
  - name: slot-17
  - name: slot-18
  - name: slot-19
  - name: slot-20
  - name: slot-21
  - name: slot-22
  - name: slot-23
  - name: slot-24
  - name: slot-25
  - name: slot-26
  - name: slot-27
  - name: slot-28
  - name: slot-29
  - name: slot-30
  - name: slot-31
  - name: slot-32
  - name: slot-33
  - name: slot-34
  - name: slot-35
  - name: slot-36
  - name: slot-37
  - name: slot-38
  - name: slot-39
  - name: slot-40
  - name: slot-41
  - name: slot-42
  - name: slot-43
  - name: slot-44
  - name: slot-45
  - name: slot-46
  - name: slot-47
  - name: slot-48
  - name: slot-49
  - name: slot-50
  - name: slot-51
  - name: slot-52
  - name: slot-53
  - name: slot-54
  - name: slot-55
  - name: slot-56
  - name: slot-57
  - name: slot-58
  - name: slot-59
  - name: slot-60
  - name: slot-61
  - name: slot-62
  - name: slot-63
  - name: slot-64
  - name: slot-65
  - name: slot-66
  - name: slot-67
  - name: slot-68
  - name: slot-69
  - name: slot-70
  - name: slot-71
  - name: slot-72
  - name: slot-73
  - name: slot-74
  - name: slot-75
  - name: slot-76
  - name: slot-77
  - name: slot-78
  - name: slot-79
  - name: slot-80
  - name: slot-81
  - name: slot-82
  - name: slot-83
  - name: slot-84
  - name: slot-85
  - name: slot-86
  - name: slot-87
  - name: slot-88
  - name: slot-89
  - name: slot-90
  - name: slot-91
  - name: slot-92
  - name: slot-93
  - name: slot-94
  - name: slot-95
  - name: slot-96
  - name: slot-97
  - name: slot-98
  - name: slot-99
  - name: slot-100
  - name: slot-101
  - name: slot-102
  - name: slot-103
  - name: slot-104
  - name: slot-105
  - name: slot-106
  - name: slot-107
  - name: slot-108
  - name: slot-109
  - name: slot-110
  - name: slot-111
  driver: devices.agent-scheduler.io
  nodeName: server
  pool:
    generation: 0
    name: server
    resourceSliceCount: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata:
  creationTimestamp: "2026-12-31T13:44:03Z"
  generation: 1
  name: terminal
  resourceVersion: "239"
  uid: ba3ff554-b2e3-4efe-a664-408ed0579d71
spec:
  devices:
  - name: slot-0
  - name: slot-1
  - name: slot-2
  - name: slot-3
  - name: slot-4
  - name: slot-5
  - name: slot-6
  - name: slot-7
  - name: slot-8
  - name: slot-9
  - name: slot-10
  - name: slot-11
  - name: slot-12
  - name: slot-13
  - name: slot-14
  - name: slot-15
  - name: slot-16
  - name: slot-17
  - name: slot-18
  - name: slot-19
  - name: slot-20
  - name: slot-21
  - name: slot-22
  - name: slot-23
  - name: slot-24
  - name: slot-25
  - name: slot-26
  - name: slot-27
  - name: slot-28
  - name: slot-29
  - name: slot-30
  - name: slot-31
  - name: slot-32
  - name: slot-33
  - name: slot-34
  - name: slot-35
  - name: slot-36
  - name: slot-37
  - name: slot-38
  - name: slot-39
  - name: slot-40
  - name: slot-41
  - name: slot-42
  - name: slot-43
  - name: slot-44
  - name: slot-45
  - name: slot-46
  - name: slot-47
  - name: slot-48
  - name: slot-49
  - name: slot-50
  - name: slot-51
  - name: slot-52
  - name: slot-53
  - name: slot-54
  - name: slot-55
  - name: slot-56
  - name: slot-57
  - name: slot-58
  - name: slot-59
  - name: slot-60
  - name: slot-61
  - name: slot-62
  - name: slot-63
  - name: slot-64
  - name: slot-65
  - name: slot-66
  - name: slot-67
  - name: slot-68
  - name: slot-69
  - name: slot-70
  - name: slot-71
  - name: slot-72
  - name: slot-73
  - name: slot-74
  - name: slot-75
  - name: slot-76
  - name: slot-77
  - name: slot-78
  - name: slot-79
  - name: slot-80
  - name: slot-81
  - name: slot-82
  - name: slot-83
  - name: slot-84
  - name: slot-85
  - name: slot-86
  - name: slot-87
  - name: slot-88
  - name: slot-89
  - name: slot-90
  - name: slot-91
  - name: slot-92
  - name: slot-93
  - name: slot-94
  - name: slot-95
  - name: slot-96
  - name: slot-97
  - name: slot-98
  - name: slot-99
  - name: slot-100
  - name: slot-101
  - name: slot-102
  - name: slot-103
  - name: slot-104
  - name: slot-105
  - name: slot-106
  - name: slot-107
  - name: slot-108
  - name: slot-109
  - name: slot-110
  - name: slot-111
  driver: devices.agent-scheduler.io
  nodeName: terminal
  pool:
    generation: 0
    name: terminal
    resourceSliceCount: 1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
    volume.beta.kubernetes.io/storage-provisioner: disks.test
    volume.kubernetes.io/selected-node: server
    volume.kubernetes.io/storage-provisioner: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-66c779d9bf-5xgpb-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-66c779d9bf-5xgpb
    uid: 00b32d04-c898-43d6-acd0-238919515745
  resourceVersion: "345"
  uid: a6f57c64-2904-4ee0-8830-313b931a1ef4
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-a6f57c64-2904-4ee0-8830-313b931a1ef4
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:07Z"
    message: A pod is currently referencing this PVC
    reason: PodUsingPVC
    status: "False"
    type: Unused
  phase: Bound
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
    volume.beta.kubernetes.io/storage-provisioner: disks.test
    volume.kubernetes.io/selected-node: server
    volume.kubernetes.io/storage-provisioner: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-66c779d9bf-662nn-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-66c779d9bf-662nn
    uid: 921e2d03-35cd-448f-a463-66226bf73aeb
  resourceVersion: "341"
  uid: f6e08892-2e68-442a-9e64-e0b0a2c83974
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-f6e08892-2e68-442a-9e64-e0b0a2c83974
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:07Z"
    message: A pod is currently referencing this PVC
    reason: PodUsingPVC
    status: "False"
    type: Unused
  phase: Bound
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
    volume.kubernetes.io/selected-node: server
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-66c779d9bf-6kbtl-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-66c779d9bf-6kbtl
    uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
  resourceVersion: "352"
  uid: 7a6c3288-162a-42a9-8dd8-1b1a74e02e3f
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-7a6c3288-162a-42a9-8dd8-1b1a74e02e3f
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:07Z"
    message: A pod is currently referencing this PVC
    reason: PodUsingPVC
    status: "False"
    type: Unused
  phase: Bound
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
  creationTimestamp: "2026-12-31T13:44:09Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-66c779d9bf-f8l94-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-66c779d9bf-f8l94
    uid: abc5082e-2545-4b94-b921-1e0f750c2cff
  resourceVersion: "443"
  uid: fd28be8e-1882-4146-baef-0aad70237ace
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-f5f81461-0201-4fc9-992a-10f2bf846327
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:09Z"
    message: A pod is currently referencing this PVC
    reason: PodUsingPVC
    status: "False"
    type: Unused
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/unit-03/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-0eae2bd5-620c-4df2-9f05-8ab6f9c5a882
  resourceVersion: "483"
  uid: 485b5fc7-8948-44e6-aebe-b5daccf03e69
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-66c779d9bf-mstqk-data
    namespace: plant
    uid: 0eae2bd5-620c-4df2-9f05-8ab6f9c5a882
  hostPath:
    path: /disks/pvc-0eae2bd5-620c-4df2-9f05-8ab6f9c5a882
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-31T13:44:11Z"
  phase: Released
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/render/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-7a6c3288-162a-42a9-8dd8-1b1a74e02e3f
  resourceVersion: "388"
  uid: f91bfe0f-f043-4bf5-9d72-d6d6c0ca091d
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-66c779d9bf-6kbtl-data
    namespace: plant
    uid: 7a6c3288-162a-42a9-8dd8-1b1a74e02e3f
  hostPath:
    path: /disks/pvc-7a6c3288-162a-42a9-8dd8-1b1a74e02e3f
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-31T13:44:07Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/unit-01/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-a6f57c64-2904-4ee0-8830-313b931a1ef4
  resourceVersion: "374"
  uid: e1fd8204-4af6-47de-a087-25befdb319fb
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-66c779d9bf-5xgpb-data
    namespace: plant
    uid: a6f57c64-2904-4ee0-8830-313b931a1ef4
  hostPath:
    path: /disks/pvc-a6f57c64-2904-4ee0-8830-313b931a1ef4
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-31T13:44:07Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/press/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-31T13:44:05Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-f5f81461-0201-4fc9-992a-10f2bf846327
  resourceVersion: "440"
  uid: 5896e434-f6bd-4902-b638-ffdfc7175216
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-66c779d9bf-f8l94-data
    namespace: plant
    uid: fd28be8e-1882-4146-baef-0aad70237ace
  hostPath:
    path: /disks/pvc-f5f81461-0201-4fc9-992a-10f2bf846327
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-31T13:44:09Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/unit-02/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-f6e08892-2e68-442a-9e64-e0b0a2c83974
  resourceVersion: "359"
  uid: af3de8c5-6659-4595-9785-8f3b44a104b7
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-66c779d9bf-662nn-data
    namespace: plant
    uid: f6e08892-2e68-442a-9e64-e0b0a2c83974
  hostPath:
    path: /disks/pvc-f6e08892-2e68-442a-9e64-e0b0a2c83974
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-31T13:44:07Z"
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/assignment: '{"agent":"unit-01","pool":"field","node":"server","params":{"self":"unit-01","unit":"01","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798724648630"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 0bfc60b712047d61
    param.agent-scheduler.io/self: unit-01
    param.agent-scheduler.io/unit: "01"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-31T13:44:07Z"
  generateName: agent-66c779d9bf-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 66c779d9bf
  name: agent-66c779d9bf-5xgpb
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-66c779d9bf
    uid: 227828d2-ecb3-4b74-ac9a-56bcbc713d41
  resourceVersion: "384"
  uid: 00b32d04-c898-43d6-acd0-238919515745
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
      claims:
      - name: devices
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resourceClaims:
  - name: devices
    resourceClaimTemplateName: agent-devices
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
  volumes:
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: plant
          volumeMode: Filesystem
    name: data
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:08Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:08Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.3
  podIPs:
  - ip: 10.128.0.3
  - ip: fd00:244::1:3
  qosClass: Burstable
  resourceClaimStatuses:
  - name: devices
    resourceClaimName: agent-66c779d9bf-5xgpb-devices-jmdxm
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/assignment: '{"agent":"unit-02","pool":"field","node":"server","params":{"note":"<é>
      & ${literal}","self":"unit-02","unit":"02","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798724648490"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 89a5ae28e5272d4f
    agent-scheduler.io/template: '{"resources":{"agent":{"requests":{"cpu":"100m"}}},"labels":{"track":null}}'
    param.agent-scheduler.io/note: <é> & ${literal}
    param.agent-scheduler.io/self: unit-02
    param.agent-scheduler.io/unit: "02"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-31T13:44:07Z"
  generateName: agent-66c779d9bf-
  generation: 2
  labels:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 66c779d9bf
    track: canary
  name: agent-66c779d9bf-662nn
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-66c779d9bf
    uid: 227828d2-ecb3-4b74-ac9a-56bcbc713d41
  resourceVersion: "365"
  uid: 921e2d03-35cd-448f-a463-66226bf73aeb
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
      claims:
      - name: devices
      requests:
        cpu: 200m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resourceClaims:
  - name: devices
    resourceClaimTemplateName: agent-devices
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
  volumes:
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: plant
          volumeMode: Filesystem
    name: data
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:08Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:08Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.2
  podIPs:
  - ip: 10.128.0.2
  - ip: fd00:244::1:2
  qosClass: Burstable
  resourceClaimStatuses:
  - name: devices
    resourceClaimName: agent-66c779d9bf-662nn-devices-f8fgl
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: render
    agent-scheduler.io/assignment: '{"agent":"render","pool":"field","node":"server","params":{"self":"render","version":"1.10","zone":"office"},"devices":{"gpu":[{"label":"gpu.example.com/a","id":"a","value":"t4"}]}}'
    agent-scheduler.io/epoch: "1798724648867"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 4260ab5e733381b7
    device-id.agent-scheduler.io/gpu: a
    device.agent-scheduler.io/gpu: t4
    param.agent-scheduler.io/self: render
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-31T13:44:07Z"
  generateName: agent-66c779d9bf-
  generation: 1
  labels:
    agent-scheduler.io/agent: render
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 66c779d9bf
  name: agent-66c779d9bf-6kbtl
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-66c779d9bf
    uid: 227828d2-ecb3-4b74-ac9a-56bcbc713d41
  resourceVersion: "398"
  uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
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
      claims:
      - name: devices
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: server
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resourceClaims:
  - name: devices
    resourceClaimTemplateName: agent-devices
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
  volumes:
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: plant
          volumeMode: Filesystem
    name: data
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:09Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:09Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.5
  podIPs:
  - ip: 10.128.0.5
  - ip: fd00:244::1:5
  qosClass: Burstable
  resourceClaimStatuses:
  - name: devices
    resourceClaimName: agent-66c779d9bf-6kbtl-devices-2659v
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: press
    agent-scheduler.io/assignment: '{"agent":"press","pool":"field","node":"terminal","params":{"baud":"9600","self":"press","version":"1.10","zone":"hall"},"devices":{"port":[{"label":"tty.agent-scheduler.io/A50285BI","id":"A50285BI","value":"ftdi_sio"}]}}'
    agent-scheduler.io/epoch: "1798724649799"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: e999e9c420f280b3
    device-id.agent-scheduler.io/port: A50285BI
    device.agent-scheduler.io/port: ftdi_sio
    param.agent-scheduler.io/baud: "9600"
    param.agent-scheduler.io/self: press
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: hall
  creationTimestamp: "2026-12-31T13:44:09Z"
  generateName: agent-66c779d9bf-
  generation: 1
  labels:
    agent-scheduler.io/agent: press
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 66c779d9bf
  name: agent-66c779d9bf-f8l94
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-66c779d9bf
    uid: 227828d2-ecb3-4b74-ac9a-56bcbc713d41
  resourceVersion: "445"
  uid: abc5082e-2545-4b94-b921-1e0f750c2cff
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
      claims:
      - name: devices
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: terminal
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resourceClaims:
  - name: devices
    resourceClaimTemplateName: agent-devices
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
  volumes:
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: plant
          volumeMode: Filesystem
    name: data
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:10Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T13:44:10Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.6
  podIPs:
  - ip: 10.128.0.6
  - ip: fd00:244::1:6
  qosClass: Burstable
  resourceClaimStatuses:
  - name: devices
    resourceClaimName: agent-66c779d9bf-f8l94-devices-t67vg
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  annotations:
    resource.kubernetes.io/pod-claim-name: devices
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - resource.kubernetes.io/delete-protection
  generateName: agent-66c779d9bf-5xgpb-devices-
  name: agent-66c779d9bf-5xgpb-devices-jmdxm
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Pod
    name: agent-66c779d9bf-5xgpb
    uid: 00b32d04-c898-43d6-acd0-238919515745
  resourceVersion: "362"
  uid: b062b690-336c-4251-b041-bcedf93b55f0
spec:
  devices:
    requests:
    - exactly:
        allocationMode: ExactCount
        count: 1
        deviceClassName: devices.agent-scheduler.io
      name: devices
status:
  allocation:
    allocationTimestamp: "2026-12-31T13:44:08Z"
    devices:
      results:
      - device: slot-1
        driver: devices.agent-scheduler.io
        pool: server
        request: devices
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values:
          - server
  reservedFor:
  - name: agent-66c779d9bf-5xgpb
    resource: pods
    uid: 00b32d04-c898-43d6-acd0-238919515745
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  annotations:
    resource.kubernetes.io/pod-claim-name: devices
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - resource.kubernetes.io/delete-protection
  generateName: agent-66c779d9bf-662nn-devices-
  name: agent-66c779d9bf-662nn-devices-f8fgl
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Pod
    name: agent-66c779d9bf-662nn
    uid: 921e2d03-35cd-448f-a463-66226bf73aeb
  resourceVersion: "354"
  uid: 9772602d-506c-4c3e-bfe6-a76f90b01591
spec:
  devices:
    requests:
    - exactly:
        allocationMode: ExactCount
        count: 1
        deviceClassName: devices.agent-scheduler.io
      name: devices
status:
  allocation:
    allocationTimestamp: "2026-12-31T13:44:08Z"
    devices:
      results:
      - device: slot-0
        driver: devices.agent-scheduler.io
        pool: server
        request: devices
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values:
          - server
  reservedFor:
  - name: agent-66c779d9bf-662nn
    resource: pods
    uid: 921e2d03-35cd-448f-a463-66226bf73aeb
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  annotations:
    resource.kubernetes.io/pod-claim-name: devices
  creationTimestamp: "2026-12-31T13:44:07Z"
  finalizers:
  - resource.kubernetes.io/delete-protection
  generateName: agent-66c779d9bf-6kbtl-devices-
  name: agent-66c779d9bf-6kbtl-devices-2659v
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Pod
    name: agent-66c779d9bf-6kbtl
    uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
  resourceVersion: "373"
  uid: bd7c7d11-d5c9-4a28-929a-67926647222d
spec:
  devices:
    requests:
    - exactly:
        allocationMode: ExactCount
        count: 1
        deviceClassName: devices.agent-scheduler.io
      name: devices
status:
  allocation:
    allocationTimestamp: "2026-12-31T13:44:08Z"
    devices:
      results:
      - device: slot-3
        driver: devices.agent-scheduler.io
        pool: server
        request: devices
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values:
          - server
  reservedFor:
  - name: agent-66c779d9bf-6kbtl
    resource: pods
    uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  annotations:
    resource.kubernetes.io/pod-claim-name: devices
  creationTimestamp: "2026-12-31T13:44:09Z"
  finalizers:
  - resource.kubernetes.io/delete-protection
  generateName: agent-66c779d9bf-f8l94-devices-
  name: agent-66c779d9bf-f8l94-devices-t67vg
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Pod
    name: agent-66c779d9bf-f8l94
    uid: abc5082e-2545-4b94-b921-1e0f750c2cff
  resourceVersion: "432"
  uid: 5a1af00b-d196-4e0f-ab5f-ff62ae2329db
spec:
  devices:
    requests:
    - exactly:
        allocationMode: ExactCount
        count: 1
        deviceClassName: devices.agent-scheduler.io
      name: devices
status:
  allocation:
    allocationTimestamp: "2026-12-31T13:44:09Z"
    devices:
      results:
      - device: slot-0
        driver: devices.agent-scheduler.io
        pool: terminal
        request: devices
    nodeSelector:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values:
          - terminal
  reservedFor:
  - name: agent-66c779d9bf-f8l94
    resource: pods
    uid: abc5082e-2545-4b94-b921-1e0f750c2cff
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata:
  creationTimestamp: "2026-12-31T13:44:04Z"
  name: agent-devices
  namespace: plant
  ownerReferences:
  - apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    name: devices.agent-scheduler.io
    uid: 221f3256-576a-46d0-b4f9-8ad7057fd3c3
  resourceVersion: "247"
  uid: ebe350fe-131e-4c34-9a71-026adeab20b3
spec:
  metadata: {}
  spec:
    devices:
      requests:
      - exactly:
          allocationMode: ExactCount
          count: 1
          deviceClassName: devices.agent-scheduler.io
        name: devices
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "4"
    deployment.kubernetes.io/max-replicas: "5"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T13:44:05Z"
  generation: 3
  labels:
    app: agent
    pod-template-hash: 66c779d9bf
  name: agent-66c779d9bf
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: agent
    uid: cc971dd5-6a75-4389-aad7-28f4cd485a95
  resourceVersion: "494"
  uid: 227828d2-ecb3-4b74-ac9a-56bcbc713d41
spec:
  replicas: 4
  selector:
    matchLabels:
      app: agent
      pod-template-hash: 66c779d9bf
  template:
    metadata:
      labels:
        app: agent
        pod-template-hash: 66c779d9bf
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
          claims:
          - name: devices
          requests:
            cpu: 100m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      resourceClaims:
      - name: devices
        resourceClaimTemplateName: agent-devices
      restartPolicy: Always
      schedulerName: agent-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: hardware
        operator: Exists
      volumes:
      - ephemeral:
          volumeClaimTemplate:
            metadata: {}
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 1Gi
              storageClassName: plant
              volumeMode: Filesystem
        name: data
status:
  availableReplicas: 4
  fullyLabeledReplicas: 4
  observedGeneration: 3
  readyReplicas: 4
  replicas: 4
  terminatingReplicas: 0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T13:44:04Z"
  generation: 3
  name: agent
  namespace: plant
  resourceVersion: "496"
  uid: cc971dd5-6a75-4389-aad7-28f4cd485a95
spec:
  progressDeadlineSeconds: 600
  replicas: 4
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
          claims:
          - name: devices
          requests:
            cpu: 100m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      resourceClaims:
      - name: devices
        resourceClaimTemplateName: agent-devices
      restartPolicy: Always
      schedulerName: agent-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: hardware
        operator: Exists
      volumes:
      - ephemeral:
          volumeClaimTemplate:
            metadata: {}
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 1Gi
              storageClassName: plant
              volumeMode: Filesystem
        name: data
status:
  availableReplicas: 4
  conditions:
  - lastTransitionTime: "2026-12-31T13:44:05Z"
    lastUpdateTime: "2026-12-31T13:44:06Z"
    message: ReplicaSet "agent-66c779d9bf" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T13:44:09Z"
    lastUpdateTime: "2026-12-31T13:44:09Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 3
  readyReplicas: 4
  replicas: 4
  terminatingReplicas: 0
  updatedReplicas: 4
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T13:44:04Z"
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
  name: agents
  namespace: plant
  resourceVersion: "288"
  uid: 56cb16a0-c3a9-4d05-bf14-282cbc814424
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
  hostname: press
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-f8l94
    namespace: plant
    uid: abc5082e-2545-4b94-b921-1e0f750c2cff
- addresses:
  - 10.128.0.3
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-5xgpb
    namespace: plant
    uid: 00b32d04-c898-43d6-acd0-238919515745
- addresses:
  - 10.128.0.2
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-662nn
    namespace: plant
    uid: 921e2d03-35cd-448f-a463-66226bf73aeb
- addresses:
  - 10.128.0.5
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-6kbtl
    namespace: plant
    uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-31T13:44:07Z"
  generation: 3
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
    uid: 56cb16a0-c3a9-4d05-bf14-282cbc814424
  resourceVersion: "482"
  uid: de9da744-f2c2-4d00-a058-252e41443c89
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
  hostname: press
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-f8l94
    namespace: plant
    uid: abc5082e-2545-4b94-b921-1e0f750c2cff
- addresses:
  - fd00:244::1:3
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-5xgpb
    namespace: plant
    uid: 00b32d04-c898-43d6-acd0-238919515745
- addresses:
  - fd00:244::1:2
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-662nn
    namespace: plant
    uid: 921e2d03-35cd-448f-a463-66226bf73aeb
- addresses:
  - fd00:244::1:5
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-66c779d9bf-6kbtl
    namespace: plant
    uid: 3d5c07d4-9e33-440b-91ac-e6d203717c94
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-31T13:44:07Z"
  generation: 3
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
    uid: 56cb16a0-c3a9-4d05-bf14-282cbc814424
  resourceVersion: "484"
  uid: 3889eafc-b30d-4cf9-8246-25fd5357c830
ports:
- name: http
  port: 80
  protocol: TCP
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-f8l94","uid":"abc5082e-2545-4b94-b921-1e0f750c2cff"},"ticket":"435","pool":"field","agent":"press","node":"terminal","epoch":1798724649799,"devices":{"port":[{"label":"tty.agent-scheduler.io/A50285BI","id":"A50285BI","value":"ftdi_sio"}]},"needs":"242a303e46e93d7f.87829ba5a5e1169a","revision":"e999e9c420f280b3","volumes":{"data":"pvc-f5f81461-0201-4fc9-992a-10f2bf846327"},"owner":"227828d2-ecb3-4b74-ac9a-56bcbc713d41","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-31T13:44:06Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.press
  namespace: agent-scheduler
  resourceVersion: "436"
  uid: 35ffad74-4a0a-4a35-9284-8d73345a6c70
spec:
  acquireTime: "2026-12-31T13:44:09.799746Z"
  holderIdentity: plant/agent-66c779d9bf-f8l94
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-6kbtl","uid":"3d5c07d4-9e33-440b-91ac-e6d203717c94"},"ticket":"377","pool":"field","agent":"render","node":"server","epoch":1798724648867,"devices":{"gpu":[{"label":"gpu.example.com/a","id":"a","value":"t4"}]},"needs":"d7990e3a9c564316.87829ba5a5e1169a","revision":"4260ab5e733381b7","volumes":{"data":"pvc-7a6c3288-162a-42a9-8dd8-1b1a74e02e3f"},"owner":"227828d2-ecb3-4b74-ac9a-56bcbc713d41","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-31T13:44:08Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.render
  namespace: agent-scheduler
  resourceVersion: "390"
  uid: 7f7e72a6-bc01-4389-b89f-49db958306b8
spec:
  acquireTime: "2026-12-31T13:44:09.012550Z"
  holderIdentity: plant/agent-66c779d9bf-6kbtl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-5xgpb","uid":"00b32d04-c898-43d6-acd0-238919515745"},"ticket":"363","pool":"field","agent":"unit-01","node":"server","epoch":1798724648630,"needs":"221cc24f3f5c3064.87829ba5a5e1169a","revision":"0bfc60b712047d61","volumes":{"data":"pvc-a6f57c64-2904-4ee0-8830-313b931a1ef4"},"owner":"227828d2-ecb3-4b74-ac9a-56bcbc713d41","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-31T13:44:08Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-01
  namespace: agent-scheduler
  resourceVersion: "378"
  uid: eeecea5f-fbb4-489e-be1d-7e73e300dbed
spec:
  acquireTime: "2026-12-31T13:44:08.866686Z"
  holderIdentity: plant/agent-66c779d9bf-5xgpb
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-662nn","uid":"921e2d03-35cd-448f-a463-66226bf73aeb"},"ticket":"357","pool":"field","agent":"unit-02","node":"server","epoch":1798724648490,"needs":"221cc24f3f5c3064.87829ba5a5e1169a","revision":"89a5ae28e5272d4f","volumes":{"data":"pvc-f6e08892-2e68-442a-9e64-e0b0a2c83974"},"owner":"227828d2-ecb3-4b74-ac9a-56bcbc713d41","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-31T13:44:08Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-02
  namespace: agent-scheduler
  resourceVersion: "361"
  uid: 8b6ee503-9303-447c-831c-f84c6687a2fc
spec:
  acquireTime: "2026-12-31T13:44:08.566130Z"
  holderIdentity: plant/agent-66c779d9bf-662nn
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-mstqk","uid":"d1eec1a0-5977-4dc6-ad60-9dfff827f2a6"},"ticket":"375","pool":"field","agent":"unit-03","node":"server","epoch":1798724648832,"needs":"221cc24f3f5c3064.87829ba5a5e1169a","revision":"f6f0d6ee578def40","volumes":{"data":"pvc-0eae2bd5-620c-4df2-9f05-8ab6f9c5a882"},"owner":"227828d2-ecb3-4b74-ac9a-56bcbc713d41","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-31T13:44:08Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-03
  namespace: agent-scheduler
  resourceVersion: "387"
  uid: 53e781a8-a7da-4a41-817f-aac5adf07cb6
spec:
  acquireTime: "2026-12-31T13:44:08.957883Z"
  holderIdentity: plant/agent-66c779d9bf-mstqk
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-6kbtl","uid":"3d5c07d4-9e33-440b-91ac-e6d203717c94"},"ticket":"377","pool":"field","agent":"render","node":"server","device":"gpu.example.com/a"}'
  creationTimestamp: "2026-12-31T13:44:08Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.3212348278200f40
  namespace: agent-scheduler
  resourceVersion: "381"
  uid: c0d05450-6d8c-49c0-a535-63f79a6d1d1c
spec:
  acquireTime: "2026-12-31T13:44:08.896728Z"
  holderIdentity: plant/agent-66c779d9bf-6kbtl
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-66c779d9bf-f8l94","uid":"abc5082e-2545-4b94-b921-1e0f750c2cff"},"ticket":"435","pool":"field","agent":"press","node":"terminal","device":"tty.agent-scheduler.io/A50285BI"}'
  creationTimestamp: "2026-12-31T13:44:06Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.terminal.96cd2bbb376b1667
  namespace: agent-scheduler
  resourceVersion: "438"
  uid: d8e3aea3-cc47-45ff-b2d6-b43081c3fac1
spec:
  acquireTime: "2026-12-31T13:44:09.824124Z"
  holderIdentity: plant/agent-66c779d9bf-f8l94
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/roster-hash: fc5992a1657c373c
  creationTimestamp: "2026-12-31T13:44:04Z"
  labels:
    agent-scheduler.io/lease: roster
  name: roster
  namespace: agent-scheduler
  resourceVersion: "246"
  uid: db6f770f-1b9a-45e5-8216-26dccc428e4c
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/conditions: ""
  creationTimestamp: "2026-12-31T13:44:04Z"
  labels:
    agent-scheduler.io/lease: status
  name: status.plant.field
  namespace: agent-scheduler
  resourceVersion: "250"
  uid: 1984be53-66e5-4263-8acf-66fd7b103305
spec: {}
