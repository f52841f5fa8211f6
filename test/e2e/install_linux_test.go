package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	// exampleImage is the manual's name for the image, and builtImage that of make image.
	exampleImage = "example.com/agent-scheduler"
	builtImage   = "agent-scheduler"
)

// shell runs commands as the administrator, in a directory that has manifests/ and the fleet's config.yaml.
func (f *fleet) shell(t *testing.T, commands string) {
	t.Helper()
	f.write(t, "config.yaml", f.config)
	_, err := f.Shell(t.Context(), commands)
	must(t, err)
}

func (f *fleet) helmUpgrade(t *testing.T) {
	t.Helper()
	command := replace(t, printed(t, "install.md", "helm upgrade --install"), exampleImage, builtImage)
	f.shell(t, "kubectl agents validate -f config.yaml\n"+replace(t, command, "manifests/examples/field/config.yaml", "config.yaml"))
}

func (f *fleet) install(t *testing.T) {
	must(t, os.CopyFS(f.path("manifests"), os.DirFS(filepath.Join(cluster.Root(), "manifests"))))
	f.kubectl(t, "create", "namespace", cluster.Installed)
	f.kubectl(t, "label", "namespace", cluster.Installed, "pod-security.kubernetes.io/enforce=restricted")
	f.helmUpgrade(t)
	f.schedulers(t)
	must(t, f.AwaitPolicy(t.Context(), true))
}

func (f *fleet) kustomize(t *testing.T) {
	f.uninstall(t, "helm uninstall agent-scheduler -n agent-scheduler")
	must(t, os.CopyFS(f.path("base"), os.DirFS(f.path("manifests/base"))))
	f.write(t, "kustomization.yaml", replace(t, printed(t, "install.md", "configMapGenerator"), exampleImage, builtImage))
	f.shell(t, printed(t, "install.md", "kubectl apply -k ."))
	f.checkInstalled(t)
}

// oneFile starts with no Leases.
func (f *fleet) oneFile(t *testing.T) {
	f.uninstall(t, "kubectl delete -k . && kubectl delete namespace agent-scheduler")
	image := builtImage + ":" + strings.TrimSpace(read(t, "hack/VERSION"))
	f.shell(t, replace(t, printed(t, "install.md", "kubectl apply -f manifests/install.yaml"), "IMAGE", image))
	f.checkInstalled(t)
}

// uninstall checks that the holders run on with no scheduler.
func (f *fleet) uninstall(t *testing.T, command string) {
	t.Helper()
	f.shell(t, command)
	f.await(t, func() error {
		if left := f.pods(t, cluster.Installed); len(left) > 0 {
			return fmt.Errorf("pod %s is left", left[0].Name)
		}
		return nil
	})
	f.settle(t)
}

// checkInstalled checks that the scheduler has left the holders alone, and can give an agent another.
func (f *fleet) checkInstalled(t *testing.T) {
	t.Helper()
	f.schedulers(t)
	must(t, f.AwaitPolicy(t.Context(), true))
	f.awaitCheck(t)
	f.settle(t)
	f.kubectl(t, "agents", "release", "-n", plant, "agent10")
	f.settle(t, "agent10")
}
