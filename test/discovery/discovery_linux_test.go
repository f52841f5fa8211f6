// Package discovery tests the files in manifests/discovery.
package discovery

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"text/template"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

const dir = "../../manifests/discovery"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// machine is a made-up sysfs tree and a features.d.
type machine struct {
	t    *testing.T
	root string
}

func (m machine) plug(tty, port, iface, serial, driver string) {
	device := filepath.Join(m.root, "sys/devices/pci0000:00/usb1", port)
	ifaceDir := filepath.Join(device, port+":1."+iface)
	// A usb-serial port is a device of its own below the interface, and an ACM port is not.
	ttyDevice := ifaceDir
	if strings.HasPrefix(tty, "ttyUSB") {
		ttyDevice = filepath.Join(ifaceDir, tty)
	}
	class := filepath.Join(m.root, "sys/class/tty", tty)
	must(m.t, os.MkdirAll(ttyDevice, 0o755))
	must(m.t, os.MkdirAll(class, 0o755))
	must(m.t, os.Symlink(ttyDevice, filepath.Join(class, "device")))
	must(m.t, os.Symlink("../../bus/usb/drivers/"+driver, filepath.Join(ifaceDir, "driver")))
	must(m.t, os.WriteFile(filepath.Join(ifaceDir, "bInterfaceNumber"), []byte("0"+iface+"\n"), 0o644))
	// The root hub has a serial too, which must not be taken for the adapter's.
	must(m.t, os.WriteFile(filepath.Join(device, "../serial"), []byte("0000:00:14.0\n"), 0o644))
	if serial != "" {
		must(m.t, os.WriteFile(filepath.Join(device, "serial"), []byte(serial+"\n"), 0o644))
	}
}

// udev runs the command that the shipped rules give under key, for a tty.
func (m machine) udev(key, tty string) (string, error) {
	rules, err := os.ReadFile(filepath.Join(dir, "90-agent-serial.rules"))
	must(m.t, err)
	rule := regexp.MustCompile(`KERNEL=="([^"]+)".*` + key + `\+?="/usr/local/bin/([^"]+)"`).FindStringSubmatch(string(rules))
	if !regexp.MustCompile("^(" + strings.ReplaceAll(rule[1], "*", ".*") + ")$").MatchString(tty) {
		return "", errors.New("no rule matches " + tty)
	}
	args := strings.Fields(strings.ReplaceAll(rule[2], "%k", tty))
	cmd := exec.Command(filepath.Join(dir, args[0]), args[1:]...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "SYSFS=" + m.root + "/sys", "FEATURES_DIR=" + m.root + "/features.d"}
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func (m machine) labels() []string {
	_, err := m.udev("RUN", "ttyUSB0")
	must(m.t, err)
	data, err := os.ReadFile(filepath.Join(m.root, "features.d/agent-serial"))
	must(m.t, err)
	return checkLabels(m.t, string(data))
}

func checkLabels(t *testing.T, text string) []string {
	labels := strings.Fields(text)
	for _, label := range labels {
		key, value, _ := strings.Cut(label, "=")
		if errs := append(validation.IsQualifiedName(key), validation.IsValidLabelValue(value)...); len(errs) > 0 {
			t.Errorf("%s: %v", label, errs)
		}
	}
	return labels
}

func TestSerialAdaptersGetALabelAndALink(t *testing.T) {
	m := machine{t, t.TempDir()}
	if got := m.labels(); len(got) > 0 {
		t.Errorf("with no adapter the labels are %v", got)
	}
	m.plug("ttyUSB0", "1-1", "0", "A50285BI", "ftdi_sio")
	m.plug("ttyUSB1", "1-1", "1", "A50285BI", "ftdi_sio")
	m.plug("ttyUSB2", "1-2.3", "0", "", "ch341")
	m.plug("ttyUSB3", "1-3", "0", "0001", "cp210x")
	m.plug("ttyACM0", "1-4", "0", " DE:24/é $(x) ", "cdc_acm")
	m.plug("ttyUSB4", "1-5", "0", "CLONE", "ftdi_sio")
	m.plug("ttyUSB5", "1-6", "0", "CLONE", "pl2303")

	want := []string{
		"tty.example.com/A50285BI-1=ftdi_sio", "tty.example.com/A50285BI=ftdi_sio", "tty.example.com/DE_24______x=cdc_acm",
		"tty.example.com/port-1-2.3.0=ch341", "tty.example.com/port-1-3.0=cp210x",
	}
	if diff := cmp.Diff(want, m.labels()); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
	for tty, want := range map[string]string{"ttyUSB0": "A50285BI", "ttyUSB1": "A50285BI-1", "ttyUSB2": "port-1-2.3.0"} {
		if got, err := m.udev("PROGRAM", tty); err != nil || got != want {
			t.Errorf("the link of %s is agents/%s (%v), want agents/%s", tty, got, err, want)
		}
	}
	if out, err := m.udev("PROGRAM", "ttyUSB99"); err == nil || !strings.Contains(out, "not a USB serial adapter") {
		t.Errorf("for a port that has gone: %q, %v", out, err)
	}
}

func TestAnIDSurvivesAReplug(t *testing.T) {
	m := machine{t, t.TempDir()}
	m.plug("ttyUSB0", "1-1", "0", "A50285BI", "ftdi_sio")
	before := m.labels()
	must(t, os.RemoveAll(filepath.Join(m.root, "sys")))
	if got := m.labels(); len(got) > 0 {
		t.Errorf("unplugged, the labels are %v", got)
	}
	m.plug("ttyUSB7", "1-9", "0", "A50285BI", "ftdi_sio")
	if diff := cmp.Diff(before, m.labels()); diff != "" || len(before) != 1 {
		t.Errorf("labels (-before +after):\n%s", diff)
	}
}

func TestABootWithNoAdapterClearsTheLabels(t *testing.T) {
	m := machine{t, t.TempDir()}
	m.plug("ttyUSB0", "1-1", "0", "A50285BI", "ftdi_sio")
	m.labels()
	must(t, os.RemoveAll(filepath.Join(m.root, "sys")))
	_, err := m.udev("RUN", "tty")
	must(t, err)
	if left, err := os.ReadFile(filepath.Join(m.root, "features.d", "agent-serial")); err != nil || len(left) > 0 {
		t.Errorf("the labels are %q: %v", left, err)
	}
}

func TestFeatureRulesWriteValidLabels(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(dir, "node-feature-rules.yaml"))
	must(t, err)
	var object struct {
		Spec struct {
			Rules []struct{ LabelsTemplate string }
		}
	}
	must(t, yaml.Unmarshal(data, &object))
	matched := map[string]map[string][]map[string]string{
		"usb": {"device": {{"vendor": "18d1", "device": "4ee7", "serial": "1A01"}, {"vendor": "04e8", "device": "6860", "serial": "R58M"}}},
		"pci": {"device": {{"vendor": "10de", "device": "1eb8", "class": "0302"}}},
	}
	var out strings.Builder
	for _, rule := range object.Spec.Rules {
		must(t, template.Must(template.New("").Option("missingkey=error").Parse(rule.LabelsTemplate)).Execute(&out, matched))
	}
	want := []string{"usb.example.com/1A01=18d1_4ee7", "usb.example.com/R58M=04e8_6860", "pci.example.com/10de_1eb8=0302"}
	if diff := cmp.Diff(want, checkLabels(t, out.String())); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
}
