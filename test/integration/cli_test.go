package integration

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (f *fleet) agentsCommand(args ...string) *exec.Cmd {
	cmd := exec.Command(cluster.Program("kubectl-agents"), args...)
	cmd.Env = []string{"KUBECONFIG=" + f.Kubeconfig, "HOME=" + f.Dir}
	return cmd
}

// varying is what differs from run to run, and what stands for it in a transcript.
var varying = []struct {
	pattern *regexp.Regexp
	word    string
}{
	{regexp.MustCompile(`\bagent-[a-z0-9]{6,10}-[a-z0-9]{5}\b`), "POD"},
	{regexp.MustCompile(`\b(plant|system)-\d+\b`), "$1"},
	{regexp.MustCompile(`\b\d{13}\b`), "EPOCH"},
	{regexp.MustCompile(`\b(\d+m)?\d+s\b`), "AGE"},
	{regexp.MustCompile(`\b10(\.\d+){3}\b`), "IP"},
	{regexp.MustCompile(`\S+ leads\n`), "HOST leads\n"},
	{regexp.MustCompile(`\b1\.3\d\.\d+`), "VERSION"},
	{regexp.MustCompile(`  +`), "  "},
}

// agents runs kubectl agents, and returns a transcript in which lines of stderr start with "! ".
func (f *fleet) agents(args ...string) string {
	var stdout, stderr bytes.Buffer
	cmd := f.agentsCommand(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	for line := range strings.Lines(stderr.String()) {
		stdout.WriteString("! " + line)
	}
	if err != nil {
		fmt.Fprintln(&stdout, err)
	}
	text := stdout.String()
	for _, v := range varying {
		text = v.pattern.ReplaceAllString(text, v.word)
	}
	return text
}

// onFile adds the flags that name the fleet's roster and namespace to a command line.
func (f *fleet) onFile(line string) []string {
	return append(strings.Fields(line), "-f", f.config, "--scheduler-namespace", f.system, "-n", f.ns)
}

// awaitTranscript is for commands that change nothing.
func (f *fleet) awaitTranscript(line, want string) {
	f.t.Helper()
	f.await(func() error { return equal(line, "\n"+f.agents(f.onFile(line)...), want) })
}

func TestListAndExplainTellCausesApart(t *testing.T) {
	f := newFleet(t)
	cordoned := cluster.Node("cordoned", 5, "rs232=2")
	cordoned.Spec.Unschedulable = true
	f.create(cluster.Node("held", 5, "rs232=2"), cluster.Node("plain", 5), cluster.Node("small", 0, "rs232=2"), cordoned, tainted(cluster.Node("tainted", 5, "rs232=2"), "hw"))
	f.run(`
agents:
- {name: first, devices: [{name: port, label: rs232}]}
- {name: second, devices: [{name: port, label: rs232}]}
- {name: radio, nodeSelector: {radio: "yes"}}
- {name: spare, disabled: true}`)
	f.awaitTranscript("explain radio -o wide", `
radio of pool plant/field is Unassigned.
It needs radio=yes.

MissingLabel: No node has all that it needs; each of cordoned, held, plain and 2 more lacks radio=yes.

NoPods: No pod in namespace plant matches the pool's podSelector, app=agent.

For a pod that asks for nothing:
CAUSE  NODES  DETAIL
MissingLabel  cordoned, held, plain, small and tainted  lacks radio=yes
`)
	f.deploy(3)
	f.awaitTranscript("list -o wide", `
POOL  AGENT  STATE  POD  NODE  DEVICES  AGE  EPOCH  IP  DNS  NEEDS
field  first  Ready  POD  held  rs232=2  AGE  EPOCH  IP  first.field.plant.svc  rs232
field  second  Unassigned  -  -  -  -  -  -  second.field.plant.svc  rs232
field  radio  Unassigned  -  -  -  -  -  -  radio.field.plant.svc  radio=yes
field  spare  Disabled  -  -  -  -  -  -  -  -
`)
	f.awaitTranscript("explain second", `
second of pool plant/field is Unassigned.
It needs rs232.

Cordoned: No node with its hardware will do; cordoned is cordoned.

For waiting pod POD:
CAUSE  NODES  DETAIL
Cordoned  cordoned  is cordoned
DeviceHeld  held  has rs232 held by first
Resources  small  has too little cpu
Tainted  tainted  has the taint hw:NoSchedule, which the pod does not tolerate
MissingLabel  plain  lacks rs232
`)
	f.awaitTranscript("explain third", `
! error: there is no agent third in pool plant/field; kubectl agents list -A shows them all
exit status 1
`)
	var explained struct {
		State, Node string
		Nodes       []struct{ Cause string }
	}
	f.must(json.Unmarshal([]byte(f.kubectl(append([]string{"agents"}, f.onFile("explain field/second -o json")...)...)), &explained))
	f.must(equal("JSON", fmt.Sprint(explained), "{Unassigned  [{Cordoned} {DeviceHeld} {Resources} {Tainted} {MissingLabel}]}"))
}

func TestExplainNamesTooFewReplicasAndAnUnreachableNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: one}, {name: two}]`)
	f.deploy(1)
	f.awaitTranscript("explain two", `
two of pool plant/field is Unassigned.
It needs no hardware.

TooFewReplicas: Deployment agent has 1 replica for 2 agents; raise them, or set the pool's deployment field.

For holder POD:
CAUSE  NODES  DETAIL
Fits  a  has the hardware and room
`)
	holder := f.awaitImage("v1", 1)["one"]
	f.change(`agents: [{name: one}]`) // or the replacement would take two
	f.create(cluster.Node("b", 5))
	f.cutOff(holder)
	f.awaitTranscript("explain one", `
one of pool plant/field is Terminating: pod POD on a, epoch EPOCH.
It needs no hardware.

NodeUnreachable: Node a is unreachable and the pod may still be running there, so it keeps the agent. Once you know that the node is off, run `+
		"`kubectl taint node a node.kubernetes.io/out-of-service=nodeshutdown:NoExecute` or `kubectl agents release field/one -n plant --force`"+`.

Where it could run if it had no holder, judged for waiting pod POD:
CAUSE  NODES  DETAIL
Tainted  a  has the taint node.kubernetes.io/unreachable:NoSchedule, which the pod does not tolerate
Fits  b  has the hardware and room
`)
	f.must(equal("release", "\n"+f.agents(f.onFile("release one")...), `
! error: pod POD is terminating already, and keeps one until it has gone; if node a is off, use --force
exit status 1
`))
	f.must(equal("release --force", "\n"+f.agents(f.onFile("release one --force")...), `
Deleted pod POD. one is free once the pod has gone.
! Warning: not waiting for pod POD to stop. If it is still running on a, one and its devices will have two users.
`))
	f.must(equal("node", f.awaitSuccessor(holder).Spec.NodeName, "b"))
}

func TestReleaseEvictsOneHolderWithinItsBudget(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: one}, {name: two}]`)
	deployment := f.deploy(2)
	before := f.awaitImage("v1", 2)

	// Unlike the commands that only read, it never guesses a namespace.
	f.must(contains(f.agents("release", "one", "-f", f.config), "no pool in namespace default; use -n plant"))
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "all"},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: deployment.Spec.Selector, MinAvailable: new(intstr.FromInt32(2))},
	}
	f.create(budget)
	f.must(contains(f.agents(f.onFile("release one")...), "a disruption budget refuses to evict pod POD", "exit status 1"))
	f.wantReplaced(before)

	f.must(f.Objects.Delete(f.ctx, budget))
	f.must(equal("release", f.agents(f.onFile("release one")...), "Evicted pod POD. one is free once the pod has gone.\n"))
	f.awaitSuccessor(before["one"])
	f.wantReplaced(before, "one")
}

func TestPlanForetellsWhatAnEditDoes(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"), cluster.Node("b", 5, "rs232=2"), cluster.Node("c", 5, "rs232=3"))
	const agent = "\n- {name: %s, devices: [{name: port, label: rs232, values: [%d]}]}"
	f.run(fmt.Sprintf("deployment: agent\nagents:\n- name: stays\n- name: goes"+agent+agent, "follows", 1, "leads", 2))
	f.deploy(4)
	before := f.awaitImage("v1", 4)
	f.awaitTranscript("plan", "\nPlan: 0 to place, 0 to replace, 0 to evict, 0 left waiting, 4 left as they are.\n")

	edited := fmt.Sprintf("deployment: agent\nagents:\n- name: stays"+agent+agent+agent+agent, "follows", 2, "leads", 3, "comes", 1, "waits", 4)
	file := filepath.Join(t.TempDir(), "edited.yaml")
	f.must(os.WriteFile(file, []byte(cluster.Config(f.pool(edited))), 0o600))
	f.must(equal("plan", "\n"+f.agents("plan", "-f", file, "--scheduler-namespace", f.system), `
ACTION  POOL  AGENT  NODE  DEVICES  WHY
Replace  plant/field  follows  b  rs232=2  The needs of follows have changed, and its place on a does not meet them
Replace  plant/field  leads  c  rs232=3  The needs of leads have changed, and its place on b does not meet them
Place  plant/field  comes  a  rs232=1  -
Wait  plant/field  waits  -  -  No node has all that it needs; each of a, b and c lacks rs232=4
Evict  plant/field  goes  -  -  goes is no longer in the roster, or is disabled

Deployment plant/agent goes from 4 to 5 replicas.
Plan: 1 to place, 2 to replace, 1 to evict, 1 left waiting, 1 left as they are.
`))
	f.wantReplaced(before)

	f.change(edited)
	want := map[string]string{"stays": before["stays"].Spec.NodeName, "follows": "b", "leads": "c", "comes": "a"}
	f.await(func() error { return equal("nodes", f.holders().nodes(), want) })
	f.wantQuiet(before, 3, "follows", "goes", "leads")
}

func TestListWatchPrintsEachChange(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: one}]`)
	watch, err := cluster.Launch(filepath.Join(t.TempDir(), "watch"), f.agentsCommand(f.onFile("list --watch")...))
	f.must(err)
	defer watch.Kill()
	awaitLast := func(row string) {
		f.t.Helper()
		f.await(func() error {
			lines := strings.Split(strings.TrimSpace(watch.Output()), "\n")
			return contains(strings.Join(strings.Fields(lines[len(lines)-1]), " "), row)
		})
	}
	awaitLast("field one Unassigned")
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["one"]
	awaitLast("field one Ready " + holder.Name)
	f.change(`agents: [{name: one}, {name: two}]`)
	awaitLast("field two Unassigned")
	watch.Signal(syscall.SIGINT)
	f.must(watch.Wait())
}

func TestTextFromTheClusterCannotSteerTheTerminal(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: one}]`)
	f.deploy(1)
	f.setStatus(f.awaitImage("v1", 1)["one"], corev1.PodStatus{Conditions: []corev1.PodCondition{
		{Type: corev1.PodReady, Status: corev1.ConditionFalse, Message: "\x1b[2Jall\nis\u009b \u202ewell"},
	}})
	f.must(contains(f.agents(f.onFile("explain one")...), "\nNotReady: The pod is not Ready: [2Jall is well.\n"))
	f.must(contains(f.agents(f.onFile("explain one -o json")...), `\u001b[2Jall\nis\u009b \u202ewell`))
}
