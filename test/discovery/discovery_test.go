// Package discovery tests the files in manifests/discovery.
package discovery

import (
	"os"
	"path/filepath"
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
