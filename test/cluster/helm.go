package cluster

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Chart returns the chart's directory.
func Chart() string { return filepath.Join(Root(), "manifests", "chart") }

// HelmProgram returns the path of the helm that make builds, or of the one that $HELM names.
func HelmProgram() string {
	return cmp.Or(os.Getenv("HELM"), filepath.Join(Root(), "bin", "tools", "helm"))
}

// Helm runs helm with no cluster and with its own files in home, and returns its standard output.
func Helm(ctx context.Context, home string, args ...string) (string, error) {
	program := HelmProgram()
	if _, err := os.Stat(program); err != nil {
		return "", fmt.Errorf("run make bin/tools/helm first: %w", err)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stderr = []string{"HOME=" + home, "KUBECONFIG=" + os.DevNull}, &stderr
	output, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("helm %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return string(output), err
}

// Helm runs helm as the administrator.
func (c *Cluster) Helm(ctx context.Context, args ...string) (string, error) {
	return Helm(ctx, c.Dir, append([]string{"--kubeconfig", c.Kubeconfig}, args...)...)
}
