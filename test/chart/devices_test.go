package chart

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
)

func TestTheDaemonsValuesBecomeItsFlags(t *testing.T) {
	t.Parallel()
	r := render(t, `
roster: {leaseNamespace: leases}
devices:
  enabled: true
  namespace: edge
  disks: true
  deny: ["usb.agent-scheduler.io/*=046d_*"]
  include: [disk.agent-scheduler.io/INNER7]
  paths: {rs232: /dev/ttyS0}
  kinds: {lirc: ["/dev/lirc[0-9]*"]}
  filesystems: {media: "/srv/all/my media", top: /data, deep: /var/lib/a/b, state: /var/lib/a}
  kubeletDir: /var/lib/k0s/kubelet
`)
	pod := get[appsv1.DaemonSet](t, r, "DaemonSet/agent-devices").Spec.Template.Spec
	daemon := pod.Containers[0]
	equal(t, "args", daemon.Args, []string{
		"--host-root=/host", "--lease-namespace=leases", "--kubelet-dir=/var/lib/k0s/kubelet", "--disks", "--deny=usb.agent-scheduler.io/*=046d_*",
		"--include=disk.agent-scheduler.io/INNER7", "--device=rs232=/dev/ttyS0", "--kind=lirc=/dev/lirc[0-9]*", "--filesystem-root=/filesystems",
		"--filesystem=deep=/var/lib/a/b", "--filesystem=media=/srv/all/my media", "--filesystem=state=/var/lib/a", "--filesystem=top=/data",
	})
	readOnly := map[string]string{}
	for i, mount := range daemon.VolumeMounts {
		if mount.ReadOnly {
			readOnly[pod.Volumes[i].HostPath.Path] = mount.MountPath
		}
	}
	equal(t, "what it reads", readOnly, map[string]string{
		"/etc/cdi": "/host/etc/cdi", "/run/nvidia": "/host/run/nvidia", "/proc": "/host/proc", "/run/udev/data": "/host/run/udev/data",
		"/srv": "/filesystems/srv", "/data": "/filesystems/data", "/var/lib": "/filesystems/var/lib",
	})
	equal(t, "capabilities", daemon.SecurityContext.Capabilities, &corev1.Capabilities{Add: []corev1.Capability{"MKNOD"}, Drop: []corev1.Capability{"ALL"}})
	equal(t, "its namespace's level", get[corev1.Namespace](t, r, "Namespace/edge").Labels["pod-security.kubernetes.io/enforce"], "privileged")
	equal(t, "where it reads Leases", get[rbacv1.RoleBinding](t, r, "RoleBinding/agent-devices").Namespace, "leases")
}

func TestValuesThatWouldStopTheDaemonAreRefused(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		`kinds: {x: ["/dev/../etc/*"]}`: "must stay under /dev",
		`kinds: {x: ["/dev/sd?"]}`:      "matches /dev/sda",
		`kinds: {x: ["/dev/*"]}`:        "matches /dev/mem",
		`kinds: {x: ["/dev/lirc["]}`:    "is no glob",
		`kinds: {tty: ["/dev/ttyXR*"]}`: "choose another name",
		`filesystems: {root: /}`:        "name a directory on that file system",
	} {
		_, err := template(t, "devices: {enabled: true, "+values+"}")
		wantRefusal(t, err, want)
	}
}

func TestTheDaemonNeedsThePolicy(t *testing.T) {
	t.Parallel()
	_, err := template(t, "{devices: {enabled: true}, policy: {enabled: false}}")
	wantRefusal(t, err, "devices.enabled needs policy.enabled")
}
