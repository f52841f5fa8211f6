package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"testing"
	"time"
)

// vm is the name of the node that is a virtual machine.
const vm = "vm"

// qemu plugs hardware into the virtual machine, through QMP.
type qemu struct {
	conn    net.Conn
	replies *json.Decoder
}

func (s *site) connectQEMU(t *testing.T) *qemu {
	conn, err := net.Dial("unix", s.path(vm+".qmp"))
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	q := &qemu{conn, json.NewDecoder(conn)}
	q.execute(t, "qmp_capabilities", "")
	return q
}

func (q *qemu) execute(t *testing.T, command, arguments string) {
	t.Helper()
	must(t, q.conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err := fmt.Fprintf(q.conn, `{"execute": %q, "arguments": {%s}}`+"\n", command, arguments)
	must(t, err)
	// The greeting and the events have neither field.
	for {
		var reply struct{ Return, Error json.RawMessage }
		must(t, q.replies.Decode(&reply))
		if reply.Error != nil {
			t.Fatalf("%s %s: %s", command, arguments, reply.Error)
		} else if reply.Return != nil {
			return
		}
	}
}

// wire returns the far end of the cable for the FTDI adapter with that serial.
func (s *site) wire(t *testing.T, q *qemu, serial string) *port {
	path := s.path(serial + ".wire")
	q.execute(t, "chardev-add", fmt.Sprintf(
		`"id": %q, "backend": {"type": "socket", "data": {"server": true, "wait": false, "addr": {"type": "unix", "data": {"path": %q}}}}`, serial, path))
	conn, err := net.Dial("unix", path)
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return &port{file: conn, lines: bufio.NewReader(conn)}
}

func (q *qemu) plug(t *testing.T, serial string) {
	t.Helper()
	q.execute(t, "device_add", fmt.Sprintf(`"driver": "usb-serial", "id": %[1]q, "chardev": %[1]q, "serial": %[1]q, "always-plugged": true`, serial))
}

func (q *qemu) unplug(t *testing.T, serial string) {
	t.Helper()
	q.execute(t, "device_del", fmt.Sprintf(`"id": %q`, serial))
}
