package sysfs

import (
	"fmt"
	"strings"
)

// AllFixtures can be on one board.
var AllFixtures = []Fixture{
	AdaptersWithoutSerials, FTDI("1", "A50285BI"), OctalAdapter("3", "BC8E3AABCD"), OctalAdapter("4", ""),
	PhoneWithModem, TetheringPhones, EthernetAndArduino, Speakerphone, Printer, Keyboard, Webcam("6", "C920"), Coral("18d1:9302"),
	NVIDIA, NVIDIAInContainer, NVIDIAInParts, IntelCards, VirtualFunctions, Radeon,
	LonghornVolume, DisksWithOneID(2), NVMe, RaspberryPi, BoardBuses, Accelerators, Infrared,
}

func (b *Board) disk(device, name string, major, minor int, role string) {
	dir := b.inClass(device, "block", name, fmt.Sprint("size=", 20<<21))
	b.link("sys/block/"+name, dir)
	b.giveFile(dir, name, major, minor, role)
}

func (b *Board) scsiDisk(transport func(host string) string, parent, wwid, role string) {
	host := b.take("scsi", 1)
	above := transport(b.onBus(parent, "scsi", fmt.Sprint("host", host), ""))
	target := b.onBus(above, "scsi", fmt.Sprintf("target%d:0:0", host), "")
	device := b.onBus(target, "scsi", fmt.Sprintf("%d:0:0:1", host), "sd", "wwid="+wwid)
	number := b.take("8", 1)
	b.disk(device, "sd"+string(rune('a'+number)), 8, 16*number, role)
}

// LonghornVolume is attached through iSCSI, whose host has no parent, and is not mounted yet.
func LonghornVolume(b *Board) {
	session := func(host string) string { return fmt.Sprint(host, "/session", 1+b.take("session", 1)) }
	b.scsiDisk(session, "sys/devices/platform", "naa.60000000000000000e00000000010001", "longhorn")
}

// DisksWithOneID is that many cheap SATA disks.
func DisksWithOneID(count int) Fixture {
	return func(b *Board) {
		controller := b.pci("0000:00:17.0", "8086:a352", "ahci")
		var disks []Fixture
		for port := range count {
			disks = append(disks, func(b *Board) {
				b.scsiDisk(func(host string) string { return host }, fmt.Sprint(controller, "/ata", port+1), "naa.5000000000000000", fmt.Sprint("ssd", port))
			})
		}
		b.Probe(disks...)
	}
}

// NVMe is a local disk, and a volume of a cloud.
func NVMe(b *Board) {
	for i, model := range []string{"Samsung SSD 980", "Amazon Elastic Block Store"} {
		number := b.take("nvme", 1)
		pci := b.pci(fmt.Sprintf("0000:08:0%d.0", i), "144d:a809", "nvme")
		controller := b.inClass(pci, "nvme", fmt.Sprint("nvme", number), "transport=pcie", "model="+model+"   ", fmt.Sprint("serial=S649NX0", i))
		b.disk(controller, fmt.Sprintf("nvme%dn1", number), 259, number, model)
	}
}

// RaspberryPi is the video devices of a model 4 with a camera.
func RaspberryPi(b *Board) {
	device := func(name, driver string, nodes ...string) Fixture {
		return func(b *Board) { b.videoNodes(b.platform(name, driver), driver, nodes...) }
	}
	b.Probe(
		device("bcm2835-codec", "bcm2835-codec", "bcm2835-codec-decode", "bcm2835-codec-encode", "bcm2835-codec-isp"),
		device("bcm2835-isp", "bcm2835-isp", "bcm2835-isp-output0", "bcm2835-isp-capture1"),
		device("feb10000.codec", "rpivid", "rpivid"),
		device("fe801000.csi", "unicam", "unicam-image", "unicam-embedded"),
	)
}

// gpioChip follows gpiolib.c, whose devices are on a bus of their own.
func (b *Board) gpioChip(parent, role string) {
	number := b.take("254", 1)
	name := fmt.Sprint("gpiochip", number)
	b.giveFile(b.onBus(parent, "gpio", name, ""), name, 254, number, role+" gpio")
}

// i2cBus returns the directory of a new adapter, and its number.
func (b *Board) i2cBus(controller, role string) (string, int) {
	number := b.take("89", 1)
	name := fmt.Sprint("i2c-", number)
	adapter := b.onBus(controller, "i2c", name, "")
	b.giveFile(b.inClass(adapter, "i2c-dev", name), name, 89, number, role+" i2c")
	return adapter, number
}

// BoardBuses is pins, a bus with an expander and a multiplexer, one behind Intel's LPSS, two chips on SPI, and a sound card.
func BoardBuses(b *Board) {
	b.Probe(func(b *Board) { b.gpioChip(b.platform("fe200000.gpio", "pinctrl-bcm2835"), "header") }, func(b *Board) {
		adapter, number := b.i2cBus(b.platform("fe804000.i2c", "i2c-bcm2835"), "main")
		b.gpioChip(b.onBus(adapter, "i2c", fmt.Sprint(number, "-0020"), "pca953x"), "expander")
		b.i2cBus(adapter, "channel")
	}, func(b *Board) {
		lpss := b.pci("0000:00:15.0", "8086:a368", "intel-lpss")
		b.i2cBus(b.onBus(lpss, "platform", fmt.Sprint("i2c_designware.", b.take("lpss", 1)), "i2c_designware"), "lpss")
	}, func(b *Board) {
		bus := fmt.Sprint("spi", b.take("spi", 1))
		master := b.inClass(b.platform("fe204000.spi", "spi-bcm2835"), "spi_master", bus)
		for _, chip := range []string{".0", ".1"} {
			name := strings.Replace(bus, "spi", "spidev", 1) + chip
			b.giveFile(b.inClass(b.onBus(master, "spi", bus+chip, "spidev"), "spidev", name), name, 153, b.take("153", 1), "spi"+chip)
		}
	}, func(b *Board) { b.soundCard(b.pci("0000:00:1f.3", "8086:a348", "snd_hda_intel"), "hda") })
}

// Accelerators is a Coral on PCIe, Intel's NPU, and two of Hailo's, whose driver gives its devices no parent.
func Accelerators(b *Board) {
	b.addFile(b.pci("0000:09:00.0", "1ac1:089a", "apex"), "apex", "apex_%d", 120, "apex")
	b.addFile(b.pci("0000:00:0b.0", "8086:7d1d", "intel_vpu"), "accel", "accel/accel%d", 261, "npu")
	hailo := func(address string) Fixture {
		return func(b *Board) {
			b.pci(address, "1e60:2864", "hailo")
			b.addFile(virtual, "hailo_chardev", "hailo%d", 509, "hailo "+address, "board_location="+address)
		}
	}
	b.Probe(hailo("0000:0a:00.0"), hailo("0000:0b:00.0"))
}

// Infrared is a receiver on a pin, which is of no kind that is built in.
func Infrared(b *Board) {
	remote := b.inClass(b.platform("ir-receiver@12", "gpio_ir_recv"), "rc", fmt.Sprint("rc", b.take("rc", 1)))
	b.addFile(remote, "lirc", "lirc%d", 251, "infrared")
}
