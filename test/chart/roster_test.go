package chart

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (r release) config(t *testing.T) string {
	t.Helper()
	return get[corev1.ConfigMap](t, r, "ConfigMap/agent-scheduler").Data["config.yaml"]
}

func withPool(body string) string {
	return "roster:\n  pools:\n" + cluster.Indent(cluster.Pool("plant", "field", "agent", body), 2)
}

func TestWhatHelmMayHaveAlteredIsRefused(t *testing.T) {
	t.Parallel()
	_, err := template(t, withPool(`
agents:
- name: one
  priority: 010
  nodeSelector: {gpu: yes}
  devices: [{name: port, label: rs232, values: [01]}]
  params: {version: 1.10, size: 10000000, mode: 010, country: NO, enabled: on, weight: 1.0, y: "5", 1.10: text}
- name: 007`))
	const agent = "roster.pools[0].agents[0]."
	wantRefusal(t, err, "--set-file config=", "roster.pools[0].agents[1].name arrived as 7",
		agent+"priority arrived as 8", agent+"nodeSelector.gpu arrived as true", agent+"devices[0].values[0] arrived as 1",
		agent+"params.version arrived as 1.1:", agent+"params.size arrived as 1e+07", agent+"params.mode arrived as 8",
		agent+"params.country arrived as false", agent+"params.enabled arrived as true", agent+"params.weight arrived as 1",
		agent+"params has a key that arrived as true", agent+"params has a key that arrived as 1.1")
}

// scalars returns every scalar under a node as it was typed, by path, which is how the scheduler reads a roster.
func scalars(node *yaml.Node, path string, into map[string]string) map[string]string {
	for i, child := range node.Content {
		if node.Kind != yaml.MappingNode {
			scalars(child, path+"/"+strings.Repeat("+", i), into)
		} else if i%2 == 1 {
			scalars(child, path+"/"+node.Content[i-1].Value, into)
		}
	}
	if node.Tag == "!!null" {
		into[path] = "(null)"
	} else if node.Kind == yaml.ScalarNode {
		into[path] = node.Value
	}
	return into
}

func TestARosterInValuesArrivesAsTyped(t *testing.T) {
	t.Parallel()
	values := withPool(`
dns: {publishNotReady: true}
update: {maxUnavailable: 2}
defaults: {params: {secretKey: common}}
agents:
- name: "cam-{01..12}"
  priority: "10"
  disabled: false
  devices: [{name: port, label: "tty.example.com/*", values: ["01"], optional: true}]
  params:
    secretKey: null
    version: "1.10"
    size: "10000000"
    mode: "010"
    country: "NO"
    "y": "null"
    empty: ""
    day: 2031-01-02
    unit: "${index} {{ .Release.Name }} <no value> é"
    script: "  one\n---\ntwo\n\n"
    words: ` + strings.Repeat("many  words ", 30) + "end")
	var typed struct{ Roster yaml.Node }
	var arrived struct {
		Profiles []struct {
			PluginConfig []struct{ Args yaml.Node } `yaml:"pluginConfig"`
		}
	}
	must(t, yaml.Unmarshal([]byte(values), &typed))
	must(t, yaml.Unmarshal([]byte(render(t, values).config(t)), &arrived))
	equal(t, "the roster", scalars(&arrived.Profiles[0].PluginConfig[0].Args, "", map[string]string{}), scalars(&typed.Roster, "", map[string]string{}))
}

var asTyped = cluster.Config("pools:\n" + cluster.Pool("plant", "field", "agent", `
# A comment, {{ with braces }}.
agents: [{name: one, params: {version: 1.10, size: 10000000, mode: 010, country: NO}}]`))

func TestAFileArrivesByteForByte(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"plain":              asTyped,
		"CRLF and a BOM":     "\ufeff" + strings.ReplaceAll(asTyped, "\n", "\r\n"),
		"no last line end":   strings.TrimSpace(asTyped),
		"markers and blanks": "---\n" + asTyped + "---\n\n\n",
		"what Helm deletes":  asTyped + "# <no value>\n",
	}
	examples, err := filepath.Glob(filepath.Join(cluster.Root(), "manifests", "examples", "*", "config.yaml"))
	must(t, err)
	for _, path := range examples {
		name := filepath.Base(filepath.Dir(path))
		files[name] = read(t, "manifests/examples/"+name+"/config.yaml")
	}
	for name, text := range files {
		equal(t, name, render(t, "", "--set-file", "config="+tempFile(t, text)).config(t), text)
	}
}

func TestTheOtherObjectsFollowTheFile(t *testing.T) {
	t.Parallel()
	file := strings.Replace(asTyped, "schedulerName: agent-scheduler", "schedulerName: other", 1) + "      leaseNamespace: leases\n"
	r := render(t, "", "--set-file", "config="+tempFile(t, file))
	equal(t, "the Role's namespace", get[rbacv1.Role](t, r, "Role/agent-scheduler").Namespace, "leases")
	if policy := r["ValidatingAdmissionPolicy/agent-scheduler"]; !strings.Contains(policy, `!= "other"`) {
		t.Errorf("the policy does not know the scheduler's name:\n%s", policy)
	}
}

func TestAFileThatCannotBeUsedIsRefused(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ values, file, want string }{
		{withPool("agents: []"), asTyped, "config and roster are both set"},
		{"schedulerName: other", asTyped, "the profile in config is named agent-scheduler"},
		{"", asTyped + "# caf\xe9\n", "UTF-8"},
		{"", "\xff\xfe" + strings.Join(strings.Split(asTyped, ""), "\x00") + "\x00", "UTF-8"},
		{"", "pools: []\n", "no profile with a pluginConfig named AgentIdentity"},
	} {
		_, err := template(t, tt.values, "--set-file", "config="+tempFile(t, tt.file))
		wantRefusal(t, err, tt.want)
	}
}

func TestTheValuesThatOnceGrantedRightsAreAcceptedAndChangeNothing(t *testing.T) {
	t.Parallel()
	for _, values := range []string{"rbac: {volumes: true, resize: true}", "rbac: {volumes: false, resize: false}"} {
		equal(t, values, render(t, values), render(t, ""))
	}
}

func TestThePodsOfEveryProfileAreTheAccountsOwn(t *testing.T) {
	t.Parallel()
	r := render(t, "", "--set-file", "config="+tempFile(t, asTyped+"- schedulerName: batch\n"))
	policy := get[admissionv1.ValidatingAdmissionPolicy](t, r, "ValidatingAdmissionPolicy/agent-scheduler-own-pods")
	equal(t, "the profiles", policy.Spec.Variables[0].Expression, `["agent-scheduler","batch"]`)

	annotations := func(r release) map[string]string {
		return get[appsv1.Deployment](t, r, "Deployment/agent-scheduler").Spec.Template.Annotations
	}
	equal(t, "a new profile restarts the scheduler", maps.Equal(annotations(r), annotations(render(t, ""))), false)
}
