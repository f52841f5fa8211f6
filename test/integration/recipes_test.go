package integration

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// The recipes build on each other, so one site takes them in the manual's order.
func TestTheRecipesForOneAgent(t *testing.T) {
	const (
		page       = "recipes.md"
		oldAdapter = "tty.agent-scheduler.io/A50285BI"
		newAdapter = "tty.agent-scheduler.io/B81930XK"
	)
	f := newFleet(t).freeingAddresses()
	f.create(cluster.Node("line-1", 9, oldAdapter+"=ftdi_sio"))
	base := "deployment: agent\nagents:\n- name: oven\n"
	f.install(cluster.Config(f.pool(base)))
	declare := func(text string) {
		entry := f.printed(page, text)
		f.change(base + entry)
		edit(f, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: "agent-scheduler"}}, func(installed *corev1.ConfigMap) {
			installed.Data["config.yaml"] = cluster.Config(f.pool(base + entry))
		})
	}
	run := func(text string) string {
		return f.shell(strings.ReplaceAll(f.printed(page, text), "-n plant", "-n "+f.ns+" --scheduler-namespace "+f.system))
	}
	f.run(base)
	f.deploy(1)
	before := f.awaitAgents("oven")

	declare(oldAdapter)
	first := f.awaitAgents("oven", "press")["press"]

	f.unlabel("line-1", oldAdapter)
	f.label("line-1", newAdapter, "ftdi_sio")
	f.must(contains(run("kubectl agents devices -n plant"), newAdapter))
	declare(newAdapter)
	second := f.awaitSuccessor(first)
	f.must(equal("the adapter", second.Annotations["device-id.agent-scheduler.io/port"], "B81930XK"))

	declare("nodePort: 30502")
	f.must(contains(f.awaitServiceTo("press", second), " 30502"))

	run("kubectl agents disable press")
	f.must(equal("agents after the lock-out", f.holders().agents(), []string{"oven"}))
	run("kubectl agents enable press")
	f.awaitSuccessor(second)

	held := run("kubectl agents history --device A50285BI")
	f.must(contains(held, first.Name, "line-1", "Evicted (Outdated)"))
	f.must(equal("it names the new adapter's holder", strings.Contains(held, second.Name), false))
	f.wantReplaced(before)
}
