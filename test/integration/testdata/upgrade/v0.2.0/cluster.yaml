apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-12-29T21:50:27Z"
  labels:
    camera.example.com/gate: ip
    gpu.example.com/a: t4
    gpu.example.com/b: t4
    gpu.example.com/c: old
    kubernetes.io/hostname: server
    zone: office
  name: server
  resourceVersion: "224"
  uid: 16630753-bf33-491d-9a39-23ded21d7da9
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
  creationTimestamp: "2026-12-29T21:50:27Z"
  labels:
    kubernetes.io/hostname: terminal
    network: wired
    rs232: "1"
    zone: hall
  name: terminal
  resourceVersion: "225"
  uid: e9273da5-0b59-4ddd-b05f-7ca0b11b0914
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
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
  creationTimestamp: "2026-12-29T21:50:31Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-56bc9c78bb-4rf2j-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-56bc9c78bb-4rf2j
    uid: b3f37e68-4261-40c5-9d1a-50a8399b57a2
  resourceVersion: "415"
  uid: 685bd62b-698b-48f3-960a-9251f84abc46
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-a74ab001-b843-4b51-a769-238e533598aa
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:31Z"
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
  creationTimestamp: "2026-12-29T21:50:33Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-56bc9c78bb-9hmwz-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-56bc9c78bb-9hmwz
    uid: c52c5f76-7413-4b33-b0e6-cedcb680ba83
  resourceVersion: "552"
  uid: 2dd4ad60-0822-4ed7-9826-7115c17aef3e
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-b6abd65f-9d99-43ff-9137-65fab32042ff
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:34Z"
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
  creationTimestamp: "2026-12-29T21:50:33Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-56bc9c78bb-b5mvm-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-56bc9c78bb-b5mvm
    uid: 2c2365e5-9d82-4cdf-8a98-82171ce360d6
  resourceVersion: "515"
  uid: a55b02dd-ae66-4649-a3a9-fe6ca450f895
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-16b4e1a9-1811-4abe-bed4-494b4fd8fa00
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:33Z"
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
  creationTimestamp: "2026-12-29T21:50:32Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-56bc9c78bb-k497b-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-56bc9c78bb-k497b
    uid: 2af292bc-c003-49e0-a68b-1094fa7f1491
  resourceVersion: "483"
  uid: 4be4e889-9cc7-4164-8765-e4c1f8f60cc8
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-cccb8c62-b92c-4996-b014-6a067309735f
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:32Z"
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
  creationTimestamp: "2026-12-29T21:50:37Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: agent-56bc9c78bb-nnvfg-data
  namespace: plant
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Pod
    name: agent-56bc9c78bb-nnvfg
    uid: daa09392-9037-41e1-9f95-c5d5bd3902f3
  resourceVersion: "637"
  uid: ddac0371-4166-486d-b1ae-36c7b4d2a6b9
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: plant
  volumeMode: Filesystem
  volumeName: pvc-bab49a8f-a0df-49a1-a04e-c91a8c8c135c
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:37Z"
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
    agent-scheduler.io/owner: plant/field/unit-01/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-29T21:50:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-16b4e1a9-1811-4abe-bed4-494b4fd8fa00
  resourceVersion: "509"
  uid: d347da37-325a-45fe-b059-0e2a76279ea2
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-56bc9c78bb-b5mvm-data
    namespace: plant
    uid: a55b02dd-ae66-4649-a3a9-fe6ca450f895
  hostPath:
    path: /disks/pvc-16b4e1a9-1811-4abe-bed4-494b4fd8fa00
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-29T21:50:28Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/unit-02/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-29T21:50:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-a74ab001-b843-4b51-a769-238e533598aa
  resourceVersion: "412"
  uid: d8e5478d-a1d5-46e4-b1ef-b32669ae0edd
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-56bc9c78bb-4rf2j-data
    namespace: plant
    uid: 685bd62b-698b-48f3-960a-9251f84abc46
  hostPath:
    path: /disks/pvc-a74ab001-b843-4b51-a769-238e533598aa
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-29T21:50:31Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/unit-03/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-29T21:50:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-b6abd65f-9d99-43ff-9137-65fab32042ff
  resourceVersion: "549"
  uid: d4ce7488-abec-48fe-8432-c8adc0ee9f4a
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-56bc9c78bb-9hmwz-data
    namespace: plant
    uid: 2dd4ad60-0822-4ed7-9826-7115c17aef3e
  hostPath:
    path: /disks/pvc-b6abd65f-9d99-43ff-9137-65fab32042ff
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-29T21:50:34Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/serial/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-29T21:50:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-bab49a8f-a0df-49a1-a04e-c91a8c8c135c
  resourceVersion: "634"
  uid: eb0c97ba-33b1-4876-ad42-9f141041d2fc
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-56bc9c78bb-nnvfg-data
    namespace: plant
    uid: ddac0371-4166-486d-b1ae-36c7b4d2a6b9
  hostPath:
    path: /disks/pvc-bab49a8f-a0df-49a1-a04e-c91a8c8c135c
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-29T21:50:37Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    agent-scheduler.io/owner: plant/field/render/data
    pv.kubernetes.io/provisioned-by: disks.test
  creationTimestamp: "2026-12-29T21:50:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-cccb8c62-b92c-4996-b014-6a067309735f
  resourceVersion: "480"
  uid: c48244c0-1f62-47ec-a5c4-870557362ce6
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: agent-56bc9c78bb-k497b-data
    namespace: plant
    uid: 4be4e889-9cc7-4164-8765-e4c1f8f60cc8
  hostPath:
    path: /disks/pvc-cccb8c62-b92c-4996-b014-6a067309735f
    type: DirectoryOrCreate
  persistentVolumeReclaimPolicy: Retain
  storageClassName: plant
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-29T21:50:28Z"
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/assignment: '{"agent":"unit-02","pool":"field","node":"server","params":{"note":"<é>
      & ${literal}","self":"unit-02","unit":"02","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798581031557"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 7f91c75b5478f0a4
    param.agent-scheduler.io/note: <é> & ${literal}
    param.agent-scheduler.io/self: unit-02
    param.agent-scheduler.io/unit: "02"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-29T21:50:31Z"
  generateName: agent-56bc9c78bb-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-02
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 56bc9c78bb
  name: agent-56bc9c78bb-4rf2j
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-56bc9c78bb
    uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
  resourceVersion: "417"
  uid: b3f37e68-4261-40c5-9d1a-50a8399b57a2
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
    lastTransitionTime: "2026-12-29T21:50:31Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:31Z"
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
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/assignment: '{"agent":"unit-03","pool":"field","node":"server","params":{"country":"NO","self":"unit-03","unit":"03","version":"1.10"},"devices":{"camera":[{"label":"camera.example.com/gate","id":"gate","value":"ip"}]}}'
    agent-scheduler.io/epoch: "1798581033940"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: c3f7cbd733c5e858
    agent-scheduler.io/template: '{"resources":{"agent":{"requests":{"cpu":"100m"}}},"images":{"agent":"v1"},"labels":{"track":null}}'
    device-id.agent-scheduler.io/camera: gate
    device.agent-scheduler.io/camera: ip
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-03
    param.agent-scheduler.io/unit: "03"
    param.agent-scheduler.io/version: "1.10"
  creationTimestamp: "2026-12-29T21:50:33Z"
  generateName: agent-56bc9c78bb-
  generation: 2
  labels:
    agent-scheduler.io/agent: unit-03
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 56bc9c78bb
    track: canary
  name: agent-56bc9c78bb-9hmwz
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-56bc9c78bb
    uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
  resourceVersion: "554"
  uid: c52c5f76-7413-4b33-b0e6-cedcb680ba83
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
        cpu: 200m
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
    lastTransitionTime: "2026-12-29T21:50:34Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:34Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.10
  podIPs:
  - ip: 10.128.0.10
  - ip: fd00:244::1:a
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/assignment: '{"agent":"unit-01","pool":"field","node":"server","params":{"country":"NO","self":"unit-01","unit":"01","version":"1.10","zone":"office"},"devices":{}}'
    agent-scheduler.io/epoch: "1798581033232"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 4ce22381df7529c6
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: unit-01
    param.agent-scheduler.io/unit: "01"
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-29T21:50:33Z"
  generateName: agent-56bc9c78bb-
  generation: 1
  labels:
    agent-scheduler.io/agent: unit-01
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 56bc9c78bb
  name: agent-56bc9c78bb-b5mvm
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-56bc9c78bb
    uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
  resourceVersion: "516"
  uid: 2c2365e5-9d82-4cdf-8a98-82171ce360d6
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
    lastTransitionTime: "2026-12-29T21:50:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:33Z"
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
    agent-scheduler.io/epoch: "1798581032747"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: 3e98ccee2157e082
    device-id.agent-scheduler.io/gpus: a,b
    device.agent-scheduler.io/gpus: t4,t4
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: render
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: office
  creationTimestamp: "2026-12-29T21:50:32Z"
  generateName: agent-56bc9c78bb-
  generation: 1
  labels:
    agent-scheduler.io/agent: render
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 56bc9c78bb
  name: agent-56bc9c78bb-k497b
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-56bc9c78bb
    uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
  resourceVersion: "485"
  uid: 2af292bc-c003-49e0-a68b-1094fa7f1491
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
    lastTransitionTime: "2026-12-29T21:50:32Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:32Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.8
  podIPs:
  - ip: 10.128.0.8
  - ip: fd00:244::1:8
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    agent-scheduler.io/agent: serial
    agent-scheduler.io/assignment: '{"agent":"serial","pool":"field","node":"terminal","params":{"baud":"9600","country":"NO","self":"serial","version":"1.10","zone":"hall"},"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]}}'
    agent-scheduler.io/epoch: "1798581037643"
    agent-scheduler.io/pool: field
    agent-scheduler.io/revision: fed9b2f840abfc83
    device-id.agent-scheduler.io/port: rs232
    device.agent-scheduler.io/port: "1"
    param.agent-scheduler.io/baud: "9600"
    param.agent-scheduler.io/country: "NO"
    param.agent-scheduler.io/self: serial
    param.agent-scheduler.io/version: "1.10"
    param.agent-scheduler.io/zone: hall
  creationTimestamp: "2026-12-29T21:50:37Z"
  generateName: agent-56bc9c78bb-
  generation: 1
  labels:
    agent-scheduler.io/agent: serial
    agent-scheduler.io/pool: field
    app: agent
    pod-template-hash: 56bc9c78bb
  name: agent-56bc9c78bb-nnvfg
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: agent-56bc9c78bb
    uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
  resourceVersion: "640"
  uid: daa09392-9037-41e1-9f95-c5d5bd3902f3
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
    lastTransitionTime: "2026-12-29T21:50:37Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-29T21:50:37Z"
    status: "True"
    type: PodScheduled
  phase: Running
  podIP: 10.128.0.12
  podIPs:
  - ip: 10.128.0.12
  - ip: fd00:244::1:c
  qosClass: Burstable
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "5"
    deployment.kubernetes.io/max-replicas: "7"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-29T21:50:27Z"
  generation: 2
  labels:
    app: agent
    pod-template-hash: 56bc9c78bb
  name: agent-56bc9c78bb
  namespace: plant
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: agent
    uid: 8357ab37-da07-487d-88c2-00025b69f751
  resourceVersion: "642"
  uid: e6f24a6f-fa69-4a88-bb7f-67202b918c5e
spec:
  replicas: 5
  selector:
    matchLabels:
      app: agent
      pod-template-hash: 56bc9c78bb
  template:
    metadata:
      labels:
        app: agent
        pod-template-hash: 56bc9c78bb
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
  creationTimestamp: "2026-12-29T21:50:27Z"
  generation: 2
  name: agent
  namespace: plant
  resourceVersion: "643"
  uid: 8357ab37-da07-487d-88c2-00025b69f751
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
  availableReplicas: 5
  conditions:
  - lastTransitionTime: "2026-12-29T21:50:30Z"
    lastUpdateTime: "2026-12-29T21:50:30Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-29T21:50:27Z"
    lastUpdateTime: "2026-12-29T21:50:30Z"
    message: ReplicaSet "agent-56bc9c78bb" has successfully progressed.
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
  creationTimestamp: "2026-12-29T21:50:28Z"
  labels:
    agent-scheduler.io/dns: agent-scheduler
    agent-scheduler.io/pool: field
    app.kubernetes.io/managed-by: agent-scheduler
  name: agents
  namespace: plant
  resourceVersion: "380"
  uid: 6ae81ddd-1de8-449f-9627-480ddb209bf3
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
  - 10.128.0.8
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-k497b
    namespace: plant
    uid: 2af292bc-c003-49e0-a68b-1094fa7f1491
- addresses:
  - 10.128.0.6
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-4rf2j
    namespace: plant
    uid: b3f37e68-4261-40c5-9d1a-50a8399b57a2
- addresses:
  - 10.128.0.10
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-9hmwz
    namespace: plant
    uid: c52c5f76-7413-4b33-b0e6-cedcb680ba83
- addresses:
  - 10.128.0.9
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-b5mvm
    namespace: plant
    uid: 2c2365e5-9d82-4cdf-8a98-82171ce360d6
- addresses:
  - 10.128.0.12
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-nnvfg
    namespace: plant
    uid: daa09392-9037-41e1-9f95-c5d5bd3902f3
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-29T21:50:29Z"
  generation: 5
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
    uid: 6ae81ddd-1de8-449f-9627-480ddb209bf3
  resourceVersion: "644"
  uid: e57321d3-ad28-413d-9094-184a7aba695b
ports:
- name: http
  port: 80
  protocol: TCP
---
addressType: IPv6
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - fd00:244::1:8
  conditions:
    ready: true
  hostname: render
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-k497b
    namespace: plant
    uid: 2af292bc-c003-49e0-a68b-1094fa7f1491
- addresses:
  - fd00:244::1:6
  conditions:
    ready: true
  hostname: unit-02
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-4rf2j
    namespace: plant
    uid: b3f37e68-4261-40c5-9d1a-50a8399b57a2
- addresses:
  - fd00:244::1:a
  conditions:
    ready: true
  hostname: unit-03
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-9hmwz
    namespace: plant
    uid: c52c5f76-7413-4b33-b0e6-cedcb680ba83
- addresses:
  - fd00:244::1:9
  conditions:
    ready: true
  hostname: unit-01
  nodeName: server
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-b5mvm
    namespace: plant
    uid: 2c2365e5-9d82-4cdf-8a98-82171ce360d6
- addresses:
  - fd00:244::1:c
  conditions:
    ready: true
  hostname: serial
  nodeName: terminal
  targetRef:
    kind: Pod
    name: agent-56bc9c78bb-nnvfg
    namespace: plant
    uid: daa09392-9037-41e1-9f95-c5d5bd3902f3
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-29T21:50:29Z"
  generation: 5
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
    uid: 6ae81ddd-1de8-449f-9627-480ddb209bf3
  resourceVersion: "645"
  uid: a7621bf9-27b7-49e6-9faf-977c350c4bf8
ports:
- name: http
  port: 80
  protocol: TCP
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-k497b","uid":"2af292bc-c003-49e0-a68b-1094fa7f1491"},"ticket":"473","pool":"earlier","agent":"render","node":"","epoch":1798581032747,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798581032}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.render
  namespace: agent-scheduler
  resourceVersion: "474"
  uid: 4a43a575-7842-4813-a0db-eb6e2a611d92
spec:
  acquireTime: "2026-12-29T21:50:32.747500Z"
  holderIdentity: plant/agent-56bc9c78bb-k497b
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-nnvfg","uid":"daa09392-9037-41e1-9f95-c5d5bd3902f3"},"ticket":"628","pool":"earlier","agent":"serial","node":"","epoch":1798581037643,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798581032}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.serial
  namespace: agent-scheduler
  resourceVersion: "629"
  uid: 6461729f-7e2e-4f46-985d-add0e4fe52e0
spec:
  acquireTime: "2026-12-29T21:50:37.643177Z"
  holderIdentity: plant/agent-56bc9c78bb-nnvfg
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-b5mvm","uid":"2c2365e5-9d82-4cdf-8a98-82171ce360d6"},"ticket":"501","pool":"earlier","agent":"unit-01","node":"","epoch":1798581033232,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798581033}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-01
  namespace: agent-scheduler
  resourceVersion: "504"
  uid: 266a6a83-61ef-4f49-9986-2b2d53f1e02b
spec:
  acquireTime: "2026-12-29T21:50:33.232575Z"
  holderIdentity: plant/agent-56bc9c78bb-b5mvm
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-4rf2j","uid":"b3f37e68-4261-40c5-9d1a-50a8399b57a2"},"ticket":"395","pool":"earlier","agent":"unit-02","node":"","epoch":1798581031557,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798581031}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-02
  namespace: agent-scheduler
  resourceVersion: "403"
  uid: 6d7ee8e1-f99c-4379-8637-9c59624bd72c
spec:
  acquireTime: "2026-12-29T21:50:31.557600Z"
  holderIdentity: plant/agent-56bc9c78bb-4rf2j
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-9hmwz","uid":"c52c5f76-7413-4b33-b0e6-cedcb680ba83"},"ticket":"542","pool":"earlier","agent":"unit-03","node":"","epoch":1798581033940,"selector":"6e418501be7f7ba9","movedTo":"field","movedAt":1798581033}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.earlier.unit-03
  namespace: agent-scheduler
  resourceVersion: "543"
  uid: 03ceddd4-1c9b-4c9f-9735-4ba4b06a00de
spec:
  acquireTime: "2026-12-29T21:50:33.940396Z"
  holderIdentity: plant/agent-56bc9c78bb-9hmwz
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-k497b","uid":"2af292bc-c003-49e0-a68b-1094fa7f1491"},"ticket":"473","pool":"field","agent":"render","node":"server","epoch":1798581032747,"devices":{"gpus":[{"label":"gpu.example.com/a","id":"a","value":"t4"},{"label":"gpu.example.com/b","id":"b","value":"t4"}]},"all":["gpus"],"needs":"1ba28c16e803f792","revision":"3e98ccee2157e082","volumes":{"data":"pvc-cccb8c62-b92c-4996-b014-6a067309735f"},"owner":"e6f24a6f-fa69-4a88-bb7f-67202b918c5e","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-29T21:50:31Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.render
  namespace: agent-scheduler
  resourceVersion: "476"
  uid: 0723a009-f9ca-40a0-b578-a246373e654d
spec:
  acquireTime: "2026-12-29T21:50:32.778703Z"
  holderIdentity: plant/agent-56bc9c78bb-k497b
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-nnvfg","uid":"daa09392-9037-41e1-9f95-c5d5bd3902f3"},"ticket":"628","pool":"field","agent":"serial","node":"terminal","epoch":1798581037643,"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]},"needs":"f781ff9455fe1435","revision":"fed9b2f840abfc83","volumes":{"data":"pvc-bab49a8f-a0df-49a1-a04e-c91a8c8c135c"},"owner":"e6f24a6f-fa69-4a88-bb7f-67202b918c5e","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-29T21:50:31Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.serial
  namespace: agent-scheduler
  resourceVersion: "631"
  uid: 2518900c-e39d-49bf-9acc-7f4174cc3f57
spec:
  acquireTime: "2026-12-29T21:50:37.674259Z"
  holderIdentity: plant/agent-56bc9c78bb-nnvfg
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-b5mvm","uid":"2c2365e5-9d82-4cdf-8a98-82171ce360d6"},"ticket":"501","pool":"field","agent":"unit-01","node":"server","epoch":1798581033232,"needs":"221cc24f3f5c3064","revision":"4ce22381df7529c6","volumes":{"data":"pvc-16b4e1a9-1811-4abe-bed4-494b4fd8fa00"},"owner":"e6f24a6f-fa69-4a88-bb7f-67202b918c5e","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-29T21:50:31Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-01
  namespace: agent-scheduler
  resourceVersion: "505"
  uid: 3e7814fd-0601-4372-8881-772b1e771db7
spec:
  acquireTime: "2026-12-29T21:50:33.278887Z"
  holderIdentity: plant/agent-56bc9c78bb-b5mvm
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-4rf2j","uid":"b3f37e68-4261-40c5-9d1a-50a8399b57a2"},"ticket":"395","pool":"field","agent":"unit-02","node":"server","epoch":1798581031557,"needs":"221cc24f3f5c3064","revision":"7f91c75b5478f0a4","volumes":{"data":"pvc-a74ab001-b843-4b51-a769-238e533598aa"},"owner":"e6f24a6f-fa69-4a88-bb7f-67202b918c5e","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-29T21:50:31Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-02
  namespace: agent-scheduler
  resourceVersion: "406"
  uid: 5f8e796f-9ebd-45f4-bb86-64afa7266fe0
spec:
  acquireTime: "2026-12-29T21:50:31.617659Z"
  holderIdentity: plant/agent-56bc9c78bb-4rf2j
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-9hmwz","uid":"c52c5f76-7413-4b33-b0e6-cedcb680ba83"},"ticket":"542","pool":"field","agent":"unit-03","node":"server","epoch":1798581033940,"devices":{"camera":[{"label":"camera.example.com/gate","id":"gate","value":"ip"}]},"seats":{"camera.example.com/gate":{"cluster":true}},"needs":"b11c4001f6ddd167","revision":"c3f7cbd733c5e858","volumes":{"data":"pvc-b6abd65f-9d99-43ff-9137-65fab32042ff"},"owner":"e6f24a6f-fa69-4a88-bb7f-67202b918c5e","selector":"6e418501be7f7ba9"}'
  creationTimestamp: "2026-12-29T21:50:31Z"
  labels:
    agent-scheduler.io/lease: agent
  name: agent.plant.field.unit-03
  namespace: agent-scheduler
  resourceVersion: "545"
  uid: a3025515-fa58-4a5a-8dcc-4506589486c8
spec:
  acquireTime: "2026-12-29T21:50:33.982770Z"
  holderIdentity: plant/agent-56bc9c78bb-9hmwz
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-9hmwz","uid":"c52c5f76-7413-4b33-b0e6-cedcb680ba83"},"ticket":"542","pool":"field","agent":"unit-03","node":"server","device":"camera.example.com/gate","seat":{"cluster":true}}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.cluster.0abed15cdd1f26ac
  namespace: agent-scheduler
  resourceVersion: "546"
  uid: 503f956b-0213-4a08-a6ec-ef1ae8f90bcb
spec:
  acquireTime: "2026-12-29T21:50:34.004638Z"
  holderIdentity: plant/agent-56bc9c78bb-9hmwz
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-k497b","uid":"2af292bc-c003-49e0-a68b-1094fa7f1491"},"ticket":"473","pool":"field","agent":"render","node":"server","device":"gpu.example.com/a"}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.3212348278200f40
  namespace: agent-scheduler
  resourceVersion: "477"
  uid: 825bda59-2290-45bb-8afb-1661b0357fb1
spec:
  acquireTime: "2026-12-29T21:50:32.796899Z"
  holderIdentity: plant/agent-56bc9c78bb-k497b
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-k497b","uid":"2af292bc-c003-49e0-a68b-1094fa7f1491"},"ticket":"473","pool":"field","agent":"render","node":"server","device":"gpu.example.com/b"}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.a8bed4f396de2150
  namespace: agent-scheduler
  resourceVersion: "478"
  uid: dbffc016-ad3b-4c53-ba65-960a6fcebfd4
spec:
  acquireTime: "2026-12-29T21:50:32.814217Z"
  holderIdentity: plant/agent-56bc9c78bb-k497b
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-9hmwz","uid":"c52c5f76-7413-4b33-b0e6-cedcb680ba83"},"ticket":"542","pool":"field","agent":"unit-03","node":"server","device":"camera.example.com/gate"}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.server.fbc505c697ebfd69
  namespace: agent-scheduler
  resourceVersion: "547"
  uid: c7388a0b-e0ec-4249-8ddc-4718ba325897
spec:
  acquireTime: "2026-12-29T21:50:34.017063Z"
  holderIdentity: plant/agent-56bc9c78bb-9hmwz
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/claim: '{"pod":{"namespace":"plant","name":"agent-56bc9c78bb-nnvfg","uid":"daa09392-9037-41e1-9f95-c5d5bd3902f3"},"ticket":"628","pool":"field","agent":"serial","node":"terminal","device":"rs232"}'
  creationTimestamp: "2026-12-29T21:50:29Z"
  labels:
    agent-scheduler.io/lease: device
  name: device.terminal.71329dfc90c0a17f
  namespace: agent-scheduler
  resourceVersion: "632"
  uid: 87b40b32-e5ef-4aa9-8756-70482b9636b0
spec:
  acquireTime: "2026-12-29T21:50:37.687527Z"
  holderIdentity: plant/agent-56bc9c78bb-nnvfg
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/record: '{}'
  creationTimestamp: "2026-12-29T21:50:35Z"
  labels:
    agent-scheduler.io/lease: pool
  name: pool.plant.field
  namespace: agent-scheduler
  resourceVersion: "646"
  uid: 14a9cf10-8031-4924-82c8-723a5a2d957a
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/roster-hash: 0cd6d7caf9583c56
  creationTimestamp: "2026-12-29T21:50:28Z"
  labels:
    agent-scheduler.io/lease: roster
  name: roster
  namespace: agent-scheduler
  resourceVersion: "603"
  uid: b88aa09e-6692-431d-9a64-4ab20ef8fc47
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/conditions: ""
  creationTimestamp: "2026-12-29T21:50:28Z"
  labels:
    agent-scheduler.io/lease: status
  name: status.plant.earlier
  namespace: agent-scheduler
  resourceVersion: "240"
  uid: 6799581f-6d27-4d0e-85d8-8d35a4174c8d
spec: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    agent-scheduler.io/conditions: ""
  creationTimestamp: "2026-12-29T21:50:33Z"
  labels:
    agent-scheduler.io/lease: status
  name: status.plant.field
  namespace: agent-scheduler
  resourceVersion: "508"
  uid: fe5f8d43-a737-40a4-9608-05d8c9ab8509
spec: {}
