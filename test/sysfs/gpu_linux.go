package sysfs

import (
	"fmt"
	"strings"

	"golang.org/x/sys/unix"
)

// The names that NVIDIA's specs give to cards, and to the parts of one.
const (
	FirstUUID  = "GPU-8f6c1b2e-0a4d-4c7e-9b1f-3e5d7a9c2b40"
	SecondUUID = "GPU-13f2a0cd-9ac8-a110-68c4-b0e9bd769db1"
	FirstPart  = "MIG-41b3359c-e721-56e5-8009-12e5797ed514"
	SecondPart = "MIG-c6d4f1ef-42e4-5de3-91c7-45d71c87eb3f"
)

// drm returns the paths of a card's two files.
func (b *Board) drm(card, role string) []string {
	number := b.take("226", 1)
	primary := fmt.Sprint("card", number)
	render := fmt.Sprint("renderD", 128+number)
	return []string{
		b.giveFile(b.inClass(card, "drm", primary), "dri/"+primary, 226, number, role+" card"),
		b.giveFile(b.inClass(card, "drm", render), "dri/"+render, 226, 128+number, role+" render"),
	}
}

// CDIDevice returns one for Spec.
func CDIDevice(name string, paths ...string) string {
	var nodes []string
	for _, path := range paths {
		nodes = append(nodes, fmt.Sprintf(`{"path": %q, "hostPath": %q}`, path[strings.LastIndex(path, "/dev/"):], path))
	}
	return fmt.Sprintf(`{"name": %q, "containerEdits": {"deviceNodes": [%s]}}`, name, strings.Join(nodes, ", "))
}

// Spec adds a vendor's to Specs.
func (b *Board) Spec(path, kind string, devices ...string) {
	b.Specs = append(b.Specs, func() {
		b.Write(path, fmt.Sprintf(`{"cdiVersion": "0.5.0", "kind": %q, "containerEdits": {"env": ["VENDORS=yes"]}, "devices": [%s]}`, kind, strings.Join(devices, ", ")))
	})
}

// NVIDIA is one card with the specs of the host's toolkit, of the device plugin and of the operator. Its own files are not in sysfs.
func NVIDIA(b *Board) {
	card := b.mknod("/dev/nvidia0", unix.S_IFCHR, 195, 0, "rtx nvidia")
	files := append([]string{card}, b.drm(b.pci("0000:01:00.0", "10de:2204", "nvidia"), "rtx")...)
	control := []string{b.AddCharFile("/dev/nvidiactl", 195, 255), b.AddCharFile("/dev/nvidia-uvm", 511, 0)}
	b.Spec("etc/cdi/nvidia.yaml", "nvidia.com/gpu", CDIDevice("0", files...), CDIDevice(FirstUUID, files...), CDIDevice("all", files...))
	b.Spec("var/run/cdi/k8s.device-plugin.nvidia.com-gpu.json", "k8s.device-plugin.nvidia.com/gpu", CDIDevice(FirstUUID, card))
	b.Spec("var/run/cdi/management.nvidia.com-gpu.yaml", "management.nvidia.com/gpu", CDIDevice("all", append([]string{card}, control...)...))
}

// NVIDIAInContainer is a card whose driver the operator runs.
func NVIDIAInContainer(b *Board) {
	b.pci("0000:02:00.0", "10de:1eb8", "nvidia")
	card := b.mknod("/run/nvidia/driver/dev/nvidia1", unix.S_IFCHR, 195, 1, "t4 nvidia")
	b.Spec("var/run/cdi/t4.json", "k8s.device-plugin.nvidia.com/gpu", CDIDevice(SecondUUID, card))
}

// NVIDIAInParts is a card with two instances of MIG.
func NVIDIAInParts(b *Board) {
	b.pci("0000:06:00.0", "10de:20b5", "nvidia")
	card := b.mknod("/dev/nvidia2", unix.S_IFCHR, 195, 2, "a100 nvidia")
	part := func(name string, minor int) string {
		return CDIDevice(name, card, b.mknod(fmt.Sprint("/dev/nvidia-caps/nvidia-cap", minor), unix.S_IFCHR, 508, minor, name))
	}
	b.Spec("var/run/cdi/mig.json", "k8s.device-plugin.nvidia.com/gpu", part(FirstPart, 30), part(SecondPart, 39))
}

// IntelCards is two, of which the device plugin's spec lists the second, by the number that it has for now.
func IntelCards(b *Board) {
	b.Probe(func(b *Board) { b.drm(b.pci("0000:00:02.0", "8086:46a6", "i915"), "iris") }, func(b *Board) {
		files := b.drm(b.pci("0000:03:00.0", "8086:56a5", "i915"), "arc")
		b.Spec("var/run/cdi/intel.yaml", "intel.cdi.k8s.io/gpu", CDIDevice(strings.TrimPrefix(files[0], "/dev/dri/"), files...))
	})
}

// VirtualFunctions is a card with two, linked as drivers/pci/iov.c does.
func VirtualFunctions(b *Board) {
	parent := b.pci("0000:04:00.0", "8086:56c1", "xe")
	b.drm(parent, "flex")
	for i := range 2 {
		function := b.pci(fmt.Sprint("0000:04:00.", i+1), "8086:56c1", "xe")
		b.link(fmt.Sprint(parent, "/virtfn", i), function)
		b.link(function+"/physfn", parent)
		b.drm(function, fmt.Sprint("flex", i))
	}
}

// Radeon has no spec.
func Radeon(b *Board) {
	b.drm(b.pci("0000:07:00.0", "1002:744c", "amdgpu"), "radeon")
	b.giveFile(b.inClass(virtual, "kfd", "kfd"), "kfd", 510, 0, "kfd")
}
