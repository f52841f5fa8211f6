# docs/install.md lists each value.

# The name that pods give as spec.schedulerName.
schedulerName: agent-scheduler

# The roster, as in docs/configuration.md. Quote its numbers, and words such as
# NO and on: Helm changes them otherwise, so the chart refuses them.
# It has pools, tenants and deviceKinds. The chart refuses an upgrade that leaves out
# one that is installed, unless you set it to [].
roster: {}

# In place of roster and schedulerName: a whole KubeSchedulerConfiguration,
# which is installed byte for byte. Use --set-file config=config.yaml.
config: ""

image:
  repository: agent-scheduler
  # The default is the chart's own version.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

replicas: 2
# Switching these off makes each pod cheaper for the API server; see docs/performance.md.
scheduledEvents: true
podManagedFields: true
# More of kube-scheduler's flags, such as --v=4.
extraArgs: []
# Enough for 500 nodes and 1,000 pods. A larger cluster needs 512Mi; see docs/performance.md.
resources:
  requests: {cpu: 100m, memory: 160Mi}

# Where the scheduler's own pods run, and which scheduler places them.
nodeSelector: {}
tolerations: []
# The default prefers a different node for each replica.
affinity: {}
# The default is a class of its own, which no agent can preempt and which preempts nobody.
priorityClassName: ""
podSchedulerName: default-scheduler
podAnnotations: {}

# Holders need no scheduler, and a budget would block the drain of the last node.
podDisruptionBudget:
  enabled: false

# The CRDs of AgentPool and Agent. Their objects are NotGranted until the roster has tenants.
crds:
  enabled: true

rbac:
  # Add AgentPools and Agents to the roles view, edit and admin.
  aggregate: true
  # Rules for feature gates that are off by default, or for plugins of your own.
  extraRules: []

# The admission policies. Only the scheduler, and those named here, may write a bound pod's assignment.
# The scheduler may write only its own pods and Services, and no workload leaves it by accident.
policy:
  enabled: true
  exemptUsers: []
  exemptGroups: ["agent-scheduler:restore"]
  # Where the cluster can, give schedulerName and the claim of agent-devices to pods that ask for them with an annotation.
  inject: true

# agent-devices, which labels each node with its devices and hands them to
# unprivileged containers. docs/hardware.md says how to use it.
devices:
  # It is off unless you set this. Once it is installed, only false removes it.
  # enabled: true
  # It mounts paths of its node, so it gets a namespace of its own.
  namespace: agent-devices
  createNamespace: true
  nodeSelector: {}
  # Patterns such as tty.agent-scheduler.io/ttyS0 or usb.agent-scheduler.io/*=046d_*.
  allow: []
  deny: []
  # The same patterns, for a console, a keyboard, a disk with data, or a GPIO, I2C or SPI device that agents may have all the same.
  include: []
  # Also find the disks that are not in use.
  disks: false
  # Further kinds of device, each with the globs of its files, such as lirc: ["/dev/lirc*"].
  kinds: {}
  # Paths for labels that something else has made, such as rs232: /dev/ttyS0.
  paths: {}
  # File systems whose size becomes a label, such as media: /srv/media.
  filesystems: {}
  # For containerd 1.7 with enable_cdi = true, and for runtimes that it does not know.
  assumeCDI: false
  kubeletDir: /var/lib/kubelet
  # Where vendors keep their CDI specs. Make it empty if the nodes' /etc is read-only.
  vendorCDIDir: /etc/cdi
  # Where NVIDIA's GPU Operator keeps its driver. Make it empty if the nodes' /run is not a shared mount, as without systemd.
  nvidiaDriverDir: /run/nvidia
  extraArgs: []
  resources:
    requests: {cpu: 10m, memory: 50Mi}

monitoring:
  # RBAC subjects that may read /metrics.
  readers: []
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}
  alerts:
    enabled: false
    labels: {}
  dashboard:
    enabled: false
    labels: {grafana_dashboard: "1"}
