package integration

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (f *fleet) printed(page, text string) string {
	f.t.Helper()
	block, err := cluster.Printed(page, text)
	f.must(err)
	return block
}

func (f *fleet) shell(commands string) string {
	f.t.Helper()
	output, err := f.Shell(f.ctx, commands)
	f.must(err)
	return output
}

// reader is somebody with a checkout and an empty cluster, who does what a page says.
type reader struct {
	*fleet
	files map[string]string
}

// newReader's cluster has two nodes, and a stock scheduler with those fields in its configuration.
func newReader(t *testing.T, stockConfig string) reader {
	r := reader{newEmptyFleet(t, cluster.Installed), map[string]string{}}
	r.must(os.CopyFS(filepath.Join(r.Dir, "manifests"), os.DirFS(filepath.Join(cluster.Root(), "manifests"))))
	r.create(cluster.Node("edge-1", 20), cluster.Node("server-1", 20))
	config := r.save("stock.yaml", fmt.Sprintf("%s\nclientConnection: {kubeconfig: %q}\nleaderElection: {leaderElect: false}\n", stockConfig, r.Kubeconfig))
	stock, err := cluster.StartProcess(config+".log", filepath.Join(cluster.Assets(), "kube-scheduler"), "--config", config, "--secure-port=0")
	r.must(err)
	t.Cleanup(stock.Kill)
	return r
}

const stockConfig = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration"

func (r reader) save(name, text string) (path string) {
	r.files[name], path = text, filepath.Join(r.Dir, name)
	r.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// run does a kubelet's part after each helm upgrade.
func (r reader) run(commands string) {
	r.t.Helper()
	if r.shell(commands); !strings.Contains(commands, "helm upgrade") {
		return
	}
	if deployment := r.mount(cluster.Installed); len(r.schedulers) == 0 {
		r.leadAs(deployment, r.system)
	}
}

var (
	fileHeading = regexp.MustCompile(`^# (Add to the end of )?(\S+\.yaml)\n`)
	// anyNode is where an agent with no device runs, and gaps is the spaces between columns.
	anyNode, gaps = regexp.MustCompile(`(edge|server)-1 -`), regexp.MustCompile(` +`)
	anyAge        = regexp.MustCompile(`(?m) \d+[ms](\d+s)?$`)
)

func withoutChance(text string) string {
	text = varying[0].pattern.ReplaceAllString(gaps.ReplaceAllString(text, " "), varying[0].word)
	return anyAge.ReplaceAllString(anyNode.ReplaceAllString(text, "NODE -"), " AGE")
}

// awaitShown runs the command of a transcript until it prints what is shown. A line of three dots stands for any text.
func (r reader) awaitShown(transcript string) {
	r.t.Helper()
	command, shown, _ := strings.Cut(strings.TrimPrefix(transcript, "$ "), "\n")
	pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+withoutChance(shown)), "\n"+regexp.QuoteMeta("...")+"\n", `(?s:.*)`)
	r.await(func() error {
		output, err := r.Shell(r.ctx, command)
		if printed := "\n" + withoutChance(strings.TrimSuffix(output, "\n")) + "\n"; err == nil && !regexp.MustCompile(`^`+pattern+`$`).MatchString(printed) {
			return fmt.Errorf("%s prints:\n%s\nand the manual shows:\n%s", command, output, shown)
		}
		return err
	})
}

// follow leaves out only the commands that build the project.
func (r reader) follow(blocks []cluster.Block) {
	r.t.Helper()
	for _, block := range blocks {
		switch heading := fileHeading.FindStringSubmatch(block.Text); {
		case block.Language == "yaml" && heading != nil && heading[1] != "":
			r.save(heading[2], r.files[heading[2]]+block.Text)
		case block.Language == "yaml" && heading != nil:
			r.save(heading[2], block.Text)
		case block.Language == "console":
			r.awaitShown(block.Text)
		case block.Language != "sh":
			r.t.Fatalf("it is not clear what to do with:\n%s", block.Text)
		case !strings.HasPrefix(block.Text, "make "):
			r.run(block.Text)
		}
	}
}

func TestTheREADMEWorksAsWritten(t *testing.T) {
	r := newReader(t, stockConfig)
	blocks, err := cluster.Blocks("README.md")
	r.must(err)
	// No DaemonSet runs here, so the test writes what agent-devices would for an adapter in edge-1.
	r.label("edge-1", "tty.agent-scheduler.io/A50285BI", "ftdi_sio")
	r.must(errors.Join(r.FakeDaemon(r.ctx, "edge-1"), r.FakeDaemon(r.ctx, "server-1")))
	r.follow(blocks)
	r.shell("kubectl rollout status deployment/agent -n plant")
	r.awaitNames("field", r.awaitAgents("agent1", "agent2", "meter-a50285bi"))
	if said := r.shell("kubectl agents validate config.yaml && kubectl agents check"); strings.Contains(said, "Warn") {
		t.Errorf("a newcomer is warned:\n%s", said)
	}
}

func TestTheTutorialWorksAsWritten(t *testing.T) {
	r := newReader(t, stockConfig)
	blocks, err := cluster.Blocks("docs/tutorial.md")
	r.must(err)
	cleanUp := len(blocks) - 1
	r.follow(blocks[:cleanUp])
	h := r.awaitImage("busybox:1.37", 3)
	r.must(equal("intervals", h.each(func(pod *corev1.Pod) string { return pod.Annotations[assignment.ParamPrefix+"interval"] }),
		map[string]string{"sensor1": "10s", "sensor2": "1s", "meter": "10s"}))
	r.schedulers[0].kill()
	r.follow(blocks[cleanUp:])
	r.awaitHolders(0)
}

func TestRunningAsTheOnlySchedulerWorksAsWritten(t *testing.T) {
	config, err := cluster.Printed("install.md", "- schedulerName: bootstrap")
	if err != nil {
		t.Fatal(err)
	}
	r := newReader(t, config)
	template := cluster.Deployment(metav1.NamespaceSystem, "kube-proxy", 1).Spec
	template.Template.Spec.SchedulerName = ""
	proxy := &appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "kube-proxy"}, Spec: appsv1.DaemonSetSpec{Selector: template.Selector, Template: template.Template}}
	r.create(proxy)
	r.run(r.printed("install.md", "kubectl patch daemonset"))
	// No DaemonSet controller runs here.
	r.must(errors.Join(r.Objects.Get(r.ctx, client.ObjectKeyFromObject(proxy), proxy), r.CreateNamespace(r.ctx, r.ns)))
	r.create(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: r.ns, Name: "network"}, Spec: proxy.Spec.Template.Spec})
	r.shell("kubectl wait -n plant pod/network --for=condition=Ready --timeout=90s")

	other := cluster.Pod(r.ns, "other", "other")
	other.Spec.SchedulerName = ""
	r.create(other)
	r.deploy(2, stock)
	r.remains(quiet, func() error {
		return equal("the node of a pod that names no scheduler", r.pod("other").Spec.NodeName, "")
	})
	r.save("values.yaml", r.printed("install.md", "podSchedulerName: bootstrap"))
	r.run("helm upgrade --install agent-scheduler manifests/chart -n agent-scheduler --create-namespace --wait -f values.yaml")
	r.awaitAgents("agent1", "agent2")
	r.shell("kubectl wait -n plant pod/other --for=condition=Ready --timeout=90s && kubectl agents check")
}

func TestValidateWarnsOfTheSizesThatAnInstallRefuses(t *testing.T) {
	r := newReader(t, stockConfig)
	r.must(os.CopyFS(filepath.Join(r.Dir, "base"), os.DirFS(filepath.Join(r.Dir, "manifests", "base"))))
	r.save("kustomization.yaml", r.printed("install.md", "configMapGenerator"))
	r.shell("kubectl apply -f manifests/setup.yaml")
	const helm, apply = "helm upgrade --install large manifests/chart -n large --create-namespace --set-file config=config.yaml", "kubectl apply -k ."
	for _, c := range []struct {
		kibibytes               int
		warning, works, refusal string
	}{
		{246, "", apply, ""},
		{256, "install it with Helm or with --server-side, or move pools to custom resources", apply + " --server-side --force-conflicts", apply},
		{1020, "install it with Helm", helm, ""},
		{1025, "neither Helm nor kubectl can install it; move pools to custom resources", "", helm},
	} {
		config := cluster.Config(r.pool("agents:\n- name: first"))
		for i := 0; len(config) < c.kibibytes<<10; i++ {
			config += fmt.Sprintf("        - {name: agent%d, params: {unit: unit-%[1]d}}\n", i)
		}
		r.save("config.yaml", config)
		said := r.shell("kubectl agents validate config.yaml")
		r.must(errors.Join(contains(said, c.warning), equal("it warns", strings.Contains(said, "arning"), c.warning != "")))
		if c.refusal != "" {
			_, err := r.Shell(r.ctx, c.refusal)
			r.must(contains(fmt.Sprint(err), "oo long"))
		}
		r.shell(c.works)
	}
	r.must(contains(r.shell("kubectl get configmap agent-scheduler -n agent-scheduler -o jsonpath={.metadata.annotations}"), `"kustomize.toolkit.fluxcd.io/substitute":"disabled"`))
}
