package cli

import (
	"errors"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	withPort    = "devices: [{name: port, label: rs232}]"
	withAdapter = "devices: [{name: port, label: tty.agent-scheduler.io/A}]"
	withEdit    = "nodeSelector: {site: north}, params: {level: debug}"
)

func refusedByFilters(kind room.CauseKind) func(*site) {
	return func(s *site) {
		s.vacate()
		s.filters = func(profile placement.Cluster) placement.Cluster { return refusing{profile, kind} }
	}
}

// foundByController also makes the holder not Ready, so that the Agent's status has to say why.
func foundByController(find func(*ledger.Holder) status.Problem) func(*site) {
	return func(s *site) {
		s.makeHolderUnready()
		s.found = func(_ *status.Fleet, holder *ledger.Holder) []status.Problem { return []status.Problem{find(holder)} }
	}
}

// outrank leaves room for one pod, and gives another agent the better claim to it.
func outrank(s *site) {
	s.vacate()
	s.addAgentB("priority: 1")
	s.node.Status.Allocatable = rostertest.Node("n", 1).Status.Allocatable
}

func (s *site) askForVolume() {
	s.poolFields = "volumes: [data]"
	s.deployment.Spec.Template.Spec.Volumes = []corev1.Volume{cluster.Disk("data", "disks")}
	s.storage = append(s.storage, cluster.DiskClass("disks", false))
}

// addVolume gives a a holder that runs on the volume.
func (s *site) addVolume() *corev1.PersistentVolume {
	s.askForVolume()
	s.rerun(s.agentFields)
	s.objects.Leases[0].Claim.Volumes = map[string]string{"data": "disk"}
	wanted := cluster.DiskClaim("disks")
	volume := &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: "disk", Annotations: map[string]string{volumes.OwnerKey: "plant/field/a/data"}},
		Spec:       corev1.PersistentVolumeSpec{Capacity: wanted.Resources.Requests, AccessModes: wanted.AccessModes, PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimRetain},
	}
	s.storage = append(s.storage, volume)
	return volume
}

// waysToCause has, for each cause in the table, what brings it about in a site.
var waysToCause = map[status.Cause]func(*site){
	status.NotGenerated: func(s *site) {
		s.poolFields = `agents: [{name: "m${node}", each: {node: {}}}, {name: "{1..1}", disabled: true, formerly: mn}]`
	},
	status.Absent: func(s *site) {
		s.poolFields = `agents: [{name: "m${node}", each: {node: {matchLabels: {role: media}}}}]`
		s.addAgentB("")
		pod := s.run("b")
		s.otherAgents = nil
		pod.Annotations = assignment.Assignment{Agent: "mn", Pool: field.Name, Node: "n"}.Annotations()
		s.objects.Leases = s.objects.Leases[:1]
		s.explained = "mn"
	},
	status.Outranked: outrank,
	status.NoNodes: func(s *site) {
		s.vacate()
		s.objects.Nodes = nil
	},
	"MissingLabel": func(s *site) {
		s.vacate()
		delete(s.node.Labels, "site")
	},
	"ReservedTaint": func(s *site) {
		s.vacate().Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
		s.poolFields = "reservedTaints: [rare]"
		s.node.Spec.Taints = []corev1.Taint{{Key: "rare", Effect: corev1.TaintEffectNoSchedule}}
	},
	"DeviceHeld": func(s *site) {
		s.vacate()
		s.node.Labels["rs232"] = "1"
		s.agentFields = withPort
		s.addAgentB(withPort)
		s.run("b")
	},
	"NodesOwnDevice": func(s *site) {
		s.vacate()
		s.agentFields = withAdapter
		report := inventory.Report{NodesOwn: map[string]inventory.Unoffered{"tty.agent-scheduler.io/A": {Value: "uart", Why: "is its console"}}}
		s.node.Annotations = map[string]string{inventory.ReportKey: report.Encode()}
	},
	"Cordoned": func(s *site) {
		s.vacate()
		s.node.Spec.Unschedulable = true
	},
	"Tainted": func(s *site) {
		s.vacate()
		s.node.Spec.Taints = []corev1.Taint{{Key: "repair", Effect: corev1.TaintEffectNoSchedule}}
	},
	"PodSelector": func(s *site) { s.vacate().Spec.NodeSelector = map[string]string{"rack": "9"} },
	"Resources": func(s *site) {
		s.vacate()
		s.node.Status.Allocatable = rostertest.Node("n", 0).Status.Allocatable
	},
	"PodTemplate": func(s *site) {
		s.vacate()
		s.agentFields = "images: {sidecar: example.com/sidecar}"
	},
	"Unknown": func(s *site) {
		s.vacate()
		s.filters = func(cluster placement.Cluster) placement.Cluster { return fittest.Failing{Cluster: cluster} }
	},
	// Packages fit and placement test how these come about.
	"NodeDown":         refusedByFilters(room.NodeDown),
	"HostPort":         refusedByFilters(room.HostPort),
	"AntiAffinity":     refusedByFilters(room.AntiAffinity),
	"PodAffinity":      refusedByFilters(room.PodAffinity),
	"Spread":           refusedByFilters(room.Spread),
	"Volume":           refusedByFilters(room.Volume),
	"VolumeOutOfReach": refusedByFilters(room.VolumeOutOfReach),
	"AgentVolume":      refusedByFilters(room.AgentVolume),
	"ResourceClaim":    refusedByFilters(room.ResourceClaim),
	"NoDaemon":         refusedByFilters(room.NoDaemon),
	"NoCDI":            refusedByFilters(room.NoCDI),
	"Extender":         refusedByFilters(room.Extender),
	"Filter":           refusedByFilters(room.Filter),
	"Kept":             refusedByFilters(room.Kept),

	status.TwoPools: func(s *site) {
		s.vacate().Labels["tier"] = "edge"
		s.otherPools = append(s.otherPools, s.agentPool("edge", "podSelector: {matchLabels: {tier: edge}}, agents: []"))
	},
	status.WrongScheduler: func(s *site) {
		s.deployment.Spec.Template.Spec.SchedulerName = corev1.DefaultSchedulerName
		s.vacate()
	},
	status.PodsNotCreated: func(s *site) {
		s.removePods()
		s.deployment.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Message: "exceeded quota"}}
	},
	status.TooFewReplicas: func(s *site) {
		s.removePods()
		*s.deployment.Spec.Replicas = 0
	},
	status.NoPods: (*site).removePods,
	status.TooFewPods: func(s *site) {
		s.removePods()
		s.addAgentB("")
		s.run("b")
	},

	status.Binding: func(s *site) {
		s.assumed = &ledger.Claim{Pod: ledger.RefTo(s.vacate()), Pool: field.Name, Agent: "a", Node: s.node.Name}
		s.byStatus = true // only the leader knows
	},
	status.Preempting:    func(s *site) { s.vacate().Status.NominatedNodeName = s.node.Name },
	status.NotTried:      func(s *site) { s.vacate() },
	status.Unschedulable: func(s *site) { s.vacate().Status.Conditions[0].Message = "an extender says no" },

	status.Impostor: func(s *site) {
		s.makeHolderUnready()
		duplicate := s.addPod("duplicate")
		duplicate.Spec.NodeName = s.node.Name
		duplicate.Annotations = s.objects.Pods[0].Annotations
	},
	status.AgentBlocked: func(s *site) {
		s.objects.Leases = nil
		s.objects.Pods[0].Labels = map[string]string{"app": "relabelled"}
	},
	status.Orphaned: (*site).leaveOrphan,
	status.HardwareLost: func(s *site) {
		s.makeHolderUnready()
		delete(s.node.Labels, "site")
	},
	status.NodeUnreachable: (*site).loseNode,
	status.NotEvicted: func(s *site) {
		s.poolFields = "update: {strategy: OnDelete}"
		s.agentFields = withEdit
	},
	status.NotScaled: func(s *site) {
		s.makeHolderUnready()
		s.poolFields = "deployment: missing"
	},
	status.ReplicaKept: foundByController(func(*ledger.Holder) status.Problem {
		return status.OfKeptReplicas(field, nil, []*ledger.Claim{{Agent: "a"}}, "budget")
	}),
	status.EpochLowered: foundByController(func(holder *ledger.Holder) status.Problem { return status.OfLoweredEpoch(holder, 7) }),
	status.NoDNSName:    foundByController(func(holder *ledger.Holder) status.Problem { return status.OfUnusableAddress(holder, "127.0.0.1") }),
	status.NoService: foundByController(func(holder *ledger.Holder) status.Problem {
		return status.OfService(services.Obstacle{Agent: holder.Agent, Why: "Somebody else's Service has its name", Fix: "Set service.name to another"})
	}),
	status.WrongVolume: foundByController(func(holder *ledger.Holder) status.Problem { return status.OfWrongVolume(holder, "it is b's") }),
	status.EvictionRefused: foundByController(func(holder *ledger.Holder) status.Problem {
		return status.OfRefusedEviction(disruption.Finding{Holder: holder, Why: "It is due"}, "a budget refuses")
	}),
	status.RolloutStuck: foundByController(func(holder *ledger.Holder) status.Problem {
		return status.OfReports(field, []disruption.Report{{Holder: holder, Note: "Other holders wait"}})[0]
	}),
	status.WriteRefused: foundByController(func(*ledger.Holder) status.Problem {
		return status.OfRefusedWrite(field.Agent(""), errors.New("exceeded quota"))
	}),

	"VolumeNodeGone": func(s *site) {
		s.addVolume().Spec.NodeAffinity = cluster.OnNode("gone")
		s.vacate()
	},
	status.VolumeMayStartEmpty: func(s *site) { s.addVolume().Spec.HostPath = &corev1.HostPathVolumeSource{Path: "/data"} },
	status.VolumeDiffers:       func(s *site) { s.addVolume().Spec.StorageClassName = "slow" },
	status.VolumeAttached: func(s *site) {
		volume := s.addVolume()
		volume.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: "disks"}
		attachment := storagev1.VolumeAttachmentSpec{NodeName: "lost", Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: &volume.Name}}
		s.storage = append(s.storage, &storagev1.VolumeAttachment{ObjectMeta: metav1.ObjectMeta{Name: "attachment"}, Spec: attachment})
		s.makeHolderUnready()
	},
	status.StartsEmpty: func(s *site) {
		s.askForVolume()
		s.vacate()
	},
	status.ClaimFailed: foundByController(func(holder *ledger.Holder) status.Problem {
		return status.OfFailedClaim(field, volumes.AwaitedClaim{Pod: holder.Pod, Claim: "data"}, &corev1.Event{Reason: "ProvisioningFailed", Message: "it is full"})
	}),

	status.Invalid:    func(s *site) { s.agentFields = "tolerates: [unreserved]" },
	status.NotGranted: func(s *site) { s.agentFields = "devices: [{name: card, label: gpu}]" },
	status.Shadowed: func(s *site) {
		s.filePools = rostertest.Pool("field", "agent", "dns: {enabled: false}, agents: [{name: a, nodeSelector: {site: north}}]")
	},
	status.NoPool: func(s *site) { s.otherAgents = append(s.otherAgents, s.agent("stray", "nowhere", "")) },

	status.NotReady:    (*site).makeHolderUnready,
	status.Terminating: func(s *site) { s.objects.Pods[0].DeletionTimestamp = new(metav1.NewTime(s.now.Add(time.Minute))) },
	"Outdated":         func(s *site) { s.agentFields = withEdit },
	"Removed":          func(s *site) { s.agentFields = "disabled: true" },
	"Replugged": func(s *site) {
		s.node.Labels["rs232"] = "1"
		pod := s.rerun(withPort)
		pod.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(inventory.Template)}}
		report := inventory.Report{Replugged: map[types.UID]inventory.Replug{pod.UID: {Label: "rs232"}}}
		s.node.Annotations = map[string]string{inventory.ReportKey: report.Encode()}
	},

	status.NoDeviceClaim: func(s *site) {
		s.node.Labels["tty.agent-scheduler.io/A"] = "ftdi"
		s.rerun(withAdapter)
	},
	status.NoDevicePath: func(s *site) {
		s.node.Labels["rs232"] = "1"
		s.node.Annotations = map[string]string{inventory.ReportKey: `{"paths": ["rs485"]}`}
		template := &s.deployment.Spec.Template.Spec
		template.ResourceClaims = []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(inventory.Template)}}
		template.Containers[0].Resources.Claims = []corev1.ResourceClaim{{Name: "devices"}}
		s.rerun(withPort)
	},
	status.NoMount: func(s *site) {
		s.rerun("mounts: {/run/tls: {secret: tls}}")
		source := roster.MountSource{Secret: "tls"}
		s.objects.Leases[len(s.objects.Leases)-1].Claim.Mounts = roster.Mounts{"/run/tls": source}
		missing := map[string]inventory.Access{inventory.Object{Namespace: field.Namespace, MountSource: source}.Key(): inventory.Missing}
		s.node.Annotations = map[string]string{inventory.ReportKey: inventory.Report{Objects: missing}.Encode()}
	},
	status.Borrowed: func(s *site) { s.objects.Leases[0].Claim.Borrowed = true },
	status.SameDevice: func(s *site) {
		s.node.Labels["rs232"] = "1"
		s.rerun(withPort)
		s.addAgentB(withPort)
	},
	status.BoundWithout: func(s *site) {
		s.addPod("bound").Spec.NodeName = s.node.Name
		s.explained = "bound"
	},

	status.NodeGone: func(s *site) { s.objects.Nodes = nil },
	"Failover": func(s *site) {
		s.rerun("failoverAfter: 5m")
		s.objects.Nodes = append(s.objects.Nodes, rostertest.Node("m", 5), rostertest.Node("o", 5))
		s.loseNode()
	},
	status.OptionalDeviceMissing: func(s *site) { s.rerun("devices: [{name: port, label: rs232, optional: true}]") },
	"Stranded": func(s *site) {
		s.vacate()
		s.addAgentB("")
		s.run("b")
		s.node.Status.Allocatable = rostertest.Node("n", 1).Status.Allocatable
		s.objects.Nodes = append(s.objects.Nodes, rostertest.Node("m", 1))
	},
	"BetterPlace": func(s *site) {
		s.rerun("devices: [{name: port, label: rs232, optional: true}]")
		s.node.Labels["rs232"] = "1"
	},
	"NodeChanged": func(s *site) {
		s.rerun("nodeParams: {where: site}")
		s.node.Labels["site"] = "south"
	},
	status.Disabled: func(s *site) {
		s.removePods()
		s.agentFields = "disabled: true"
	},
	status.Spare: func(s *site) { s.explained = s.addPod("spare").Name },
	status.Gated: func(s *site) {
		s.addPod("gated").Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/gate"}}
		s.explained = "gated"
	},
	status.PoolRemoved: func(s *site) {
		s.leaveOrphan()
		s.explained = "orphan"
	},
	status.RosterUnreadable: func(s *site) {
		s.vacate()
		s.lacksRoster = true
	},
	status.NotInStatus: func(s *site) {
		s.vacate()
		s.byStatus = true
		s.hasNoStatus = true
	},
}
