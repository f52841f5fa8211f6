package cluster

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var codeBlock = regexp.MustCompile("(?ms)^```\\w+\n(.*?)^```$")

// Printed returns the first block of code with that text on a page of the manual.
func Printed(page, text string) (string, error) {
	data, err := os.ReadFile(filepath.Join(Root(), "docs", page))
	if err != nil {
		return "", err
	}
	for _, block := range codeBlock.FindAllStringSubmatch(string(data), -1) {
		if strings.Contains(block[1], text) {
			return block[1], nil
		}
	}
	return "", fmt.Errorf("docs/%s has no block of code with %q", page, text)
}

// Shell runs commands in Dir as the administrator, with only kubectl, its plugin and helm on the PATH, and returns what they printed.
func (c *Cluster) Shell(ctx context.Context, commands string) (string, error) {
	path := []string{filepath.Dir(HelmProgram()), Assets(), filepath.Dir(Program("kubectl-agents"))}
	cmd := exec.CommandContext(ctx, "bash", "-e", "-o", "pipefail", "-c", commands)
	cmd.Dir, cmd.Env = c.Dir, []string{"PATH=" + strings.Join(path, ":"), "HOME=" + c.Dir, "KUBECONFIG=" + c.Kubeconfig}
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", commands, err, output)
	}
	return string(output), err
}
