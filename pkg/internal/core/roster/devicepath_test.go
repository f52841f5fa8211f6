package roster

import (
	"strings"
	"testing"
)

func TestDevicePathProblem(t *testing.T) {
	for path, want := range map[string]string{
		"/dev/ttyUSB0":                   "",
		"/dev/serial/by-id/usb-FTDI_1.0": "",
		"/dev/agents/meter":              "",
		"ttyUSB0":                        "write it like /dev/ttyUSB0",
		"/etc/passwd":                    "write it like /dev/ttyUSB0",
		"/dev/../etc/passwd":             "write it like /dev/ttyUSB0",
		"/dev/ttyUSB0/":                  "write it like /dev/ttyUSB0",
		"/dev/tty USB0":                  "has a character",
		"/dev/agent":                     "is under /dev/agent",
		"/dev/agent/port":                "is under /dev/agent",
		"/dev/null":                      "would hide /dev/null",
		"/dev/pts/3":                     "would hide /dev/pts",
	} {
		if got := DevicePathProblem(path); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
