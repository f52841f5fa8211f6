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
  filesystems: {media: "/srv/my media"}
  kubeletDir: /var/lib/k0s/kubelet
`)
	pod := get[appsv1.DaemonSet](t, r, "DaemonSet/agent-devices").Spec.Template.Spec
	daemon := pod.Containers[0]
	equal(t, "args", daemon.Args, []string{
		"--host-root=/host", "--lease-namespace=leases", "--kubelet-dir=/var/lib/k0s/kubelet", "--disks", "--deny=usb.agent-scheduler.io/*=046d_*",
		"--include=disk.agent-scheduler.io/INNER7", "--device=rs232=/dev/ttyS0", "--filesystem=media=/filesystems/media",
	})
	last := len(pod.Volumes) - 1
	equal(t, "the file system", []string{pod.Volumes[last].HostPath.Path, daemon.VolumeMounts[last].MountPath}, []string{"/srv/my media", "/host/filesystems/media"})
	equal(t, "udev's database", []string{pod.Volumes[last-1].HostPath.Path, daemon.VolumeMounts[last-1].MountPath}, []string{"/run/udev/data", "/host/run/udev/data"})
	equal(t, "capabilities", daemon.SecurityContext.Capabilities, &corev1.Capabilities{Add: []corev1.Capability{"MKNOD"}, Drop: []corev1.Capability{"ALL"}})
	equal(t, "its namespace's level", get[corev1.Namespace](t, r, "Namespace/edge").Labels["pod-security.kubernetes.io/enforce"], "privileged")
	equal(t, "where it reads Leases", get[rbacv1.RoleBinding](t, r, "RoleBinding/agent-devices").Namespace, "leases")
}

func TestTheDaemonNeedsThePolicy(t *testing.T) {
	t.Parallel()
	_, err := template(t, "{devices: {enabled: true}, policy: {enabled: false}}")
	wantRefusal(t, err, "devices.enabled needs policy.enabled")
}
