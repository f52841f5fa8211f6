package sysfs

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Every board has these two controllers.
const (
	onboard   = "0000:00:14.0"
	addOnCard = "0000:05:00.0"
)

// usbController follows xhci-pci.c, which adds a bus for USB 2 and then one for USB 3.
func usbController(address string) Fixture {
	return func(b *Board) {
		controller := b.pci(address, "1912:0014", "xhci_hcd")
		for _, generation := range []string{"0003", "0002"} {
			number := b.next["bus"]
			if generation == "0003" {
				number++
			}
			b.buses[address] = b.onBus(controller, "usb", fmt.Sprint("usb", number), "usb", "idVendor=1d6b", "idProduct="+generation, "devnum=1")
		}
		b.next["bus"] += 2
	}
}

// plug returns the directory of a new USB device. The serial may be empty.
func (b *Board) plug(controller, port, model, serial, role string) string {
	root := b.buses[controller]
	var bus int
	_, err := fmt.Sscanf(filepath.Base(root), "usb%d", &bus)
	b.must(err)
	number := 2 + b.take(root, 1)
	vendor, product, _ := strings.Cut(model, ":")
	dir := b.onBus(root, "usb", fmt.Sprint(bus, "-", port), "usb", "idVendor="+vendor, "idProduct="+product, fmt.Sprint("devnum=", number))
	if serial != "" {
		b.set(dir, "serial="+serial)
	}
	b.giveFile(dir, fmt.Sprintf("bus/usb/%03d/%03d", bus, number), 189, (bus-1)*128+number-1, role+" bus")
	return dir
}

// iface returns the directory of a new interface. Its class is followed by a colon and its subclass.
func (b *Board) iface(device string, number int, class, driver string) string {
	class, subclass, _ := strings.Cut(class, ":")
	name := fmt.Sprint(filepath.Base(device), ":1.", number)
	return b.onBus(device, "usb", name, driver, fmt.Sprintf("bInterfaceNumber=%02x", number), "bInterfaceClass="+class, "bInterfaceSubClass="+subclass)
}

func (b *Board) hidraw(iface, role string) {
	hid := b.onBus(iface, "hid", fmt.Sprintf("0003:0000:0000.%04X", 1+b.take("hid", 1)), "hid-generic")
	b.addFile(hid, "hidraw", "hidraw%d", 243, role+" hidraw")
}

// serialPort follows usb-serial.c, which puts a device between the interface and the tty.
func (b *Board) serialPort(iface, role string) {
	number := b.take("188", 1)
	name := fmt.Sprint("ttyUSB", number)
	port := b.onBus(iface, "usb-serial", name, "", "port_number=0")
	b.giveFile(b.inClass(port, "tty", name), name, 188, number, role+" tty")
}

func (b *Board) modem(device string, number int, role string) {
	b.addFile(b.iface(device, number, "02:02", "cdc_acm"), "tty", "ttyACM%d", 166, role+" tty")
}

func (b *Board) network(device string, number int, class, driver string) {
	b.inClass(b.iface(device, number, class, driver), "net", fmt.Sprint("usb", b.take("net", 1)))
}

// AdaptersWithoutSerials is two CH340, each in the second port of a controller.
func AdaptersWithoutSerials(b *Board) {
	adapter := func(controller, role string) Fixture {
		return func(b *Board) {
			b.serialPort(b.iface(b.plug(controller, "2", "1a86:7523", "", role), 0, "ff:01", "ch341"), role)
		}
	}
	b.Probe(adapter(onboard, "left"), adapter(addOnCard, "right"))
}

// FTDI is an FT232R, whose driver also offers the chip's spare pins.
func FTDI(port, serial string) Fixture {
	return func(b *Board) {
		iface := b.iface(b.plug(addOnCard, port, "0403:6001", serial, "ftdi"+port), 0, "ff:ff", "ftdi_sio")
		b.serialPort(iface, "ftdi"+port)
		b.gpioChip(iface, "ftdi"+port)
	}
}

// OctalAdapter is a CH348 with its maker's driver, ch9344.c, which registers all eight ttys on one interface.
func OctalAdapter(port, serial string) Fixture {
	return func(b *Board) {
		iface := b.iface(b.plug(onboard, port, "1a86:55d9", serial, "octal"+port), 0, "ff:01", "usb_ch9344")
		first := b.take("168", 8)
		for channel := range 8 {
			name := fmt.Sprint("ttyCH9344USB", first+channel)
			b.giveFile(b.inClass(iface, "tty", name), name, 168, first+channel, fmt.Sprint("octal", port, " channel ", channel))
		}
	}
}

// PhoneWithModem offers file transfer, a modem and Android's debug bridge, as Samsung's do.
func PhoneWithModem(b *Board) {
	phone := b.plug(onboard, "5", "04e8:6860", "R58M12ABCDE", "galaxy")
	b.iface(phone, 0, "06:01", "")
	b.modem(phone, 1, "galaxy")
	b.iface(phone, 3, "ff:42", "")
}

// TetheringPhones is one with Android's debug bridge, and an iPhone.
func TetheringPhones(b *Board) {
	android := b.plug(onboard, "6", "18d1:4ee4", "29151FDH2", "pixel")
	b.network(android, 0, "e0:01", "rndis_host")
	b.iface(android, 2, "ff:42", "")
	apple := b.plug(onboard, "7", "05ac:12a8", "00008101000A", "iphone")
	b.iface(apple, 1, "ff:fe", "")
	b.network(apple, 2, "ff:fd", "ipheth")
}

// EthernetAndArduino is no phone.
func EthernetAndArduino(b *Board) {
	b.network(b.plug(onboard, "8", "0bda:8153", "000001", "ethernet"), 0, "ff:ff", "r8152")
	b.modem(b.plug(onboard, "9", "2341:0043", "7563331", "arduino"), 0, "arduino")
}

// Speakerphone has a sound card and buttons.
func Speakerphone(b *Board) {
	device := b.plug(addOnCard, "3", "0b0e:0422", "SPEAK510", "speakerphone")
	b.soundCard(b.iface(device, 0, "01:01", "snd-usb-audio"), "speakerphone")
	b.hidraw(b.iface(device, 3, "03:00", "usbhid"), "speakerphone")
}

// Printer also has a slot for cards.
func Printer(b *Board) {
	device := b.plug(addOnCard, "4", "03f0:c211", "CN12345", "printer")
	b.addFile(b.iface(device, 0, "07:01", "usblp"), "usbmisc", "usb/lp%d", 180, "printer lp")
	b.addFile(b.iface(device, 1, "08:06", "usb-storage"), "scsi_generic", "sg%d", 21, "printer storage")
}

// Keyboard has no serial.
func Keyboard(b *Board) {
	b.hidraw(b.iface(b.plug(addOnCard, "5", "046d:c31c", "", "keyboard"), 0, "03:01", "usbhid"), "keyboard")
}

// DocumentCamera has keys, as a keyboard does, and sends some of them on a second interface.
func DocumentCamera(b *Board) {
	device := b.plug(addOnCard, "7", "1778:d002", "DOC1", "document")
	b.videoNodes(b.iface(device, 0, "0e:01", "uvcvideo"), "document", "Document camera")
	b.hidraw(b.iface(device, 2, "03:01", "usbhid"), "document keys")
	b.hidraw(b.iface(device, 3, "03:00", "usbhid"), "document more keys")
}

// Webcam has a microphone. Its roles begin with its serial and its port.
func Webcam(port, serial string) Fixture {
	return func(b *Board) {
		device := b.plug(addOnCard, port, "046d:082d", serial, serial+port)
		b.videoNodes(b.iface(device, 0, "0e:01", "uvcvideo"), serial+port, "HD Pro Webcam", "HD Pro Webcam")
		b.soundCard(b.iface(device, 2, "01:01", "snd-usb-audio"), serial+port)
	}
}

// Coral is Google's accelerator, which is 1a6e:089a until a program has loaded its firmware, and then 18d1:9302.
func Coral(model string) Fixture {
	return func(b *Board) { b.iface(b.plug(onboard, "10", model, "", "coral"), 0, "ff:ff", "") }
}
