package cluster

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")

// Block is a block of code.
type Block struct{ Language, Text string }

// Blocks returns those of a Markdown file, given by its path in the repository.
func Blocks(path string) (blocks []Block, err error) {
	data, err := os.ReadFile(filepath.Join(Root(), path))
	for _, match := range codeBlock.FindAllStringSubmatch(string(data), -1) {
		blocks = append(blocks, Block{match[1], match[2]})
	}
	return blocks, err
}

// Printed returns the first block of code with that text on a page of the manual.
func Printed(page, text string) (string, error) {
	return PrintedIn(filepath.Join("docs", page), text)
}

// PrintedIn does so for any Markdown file, given by its path in the repository.
func PrintedIn(path, text string) (string, error) {
	blocks, err := Blocks(path)
	for _, block := range blocks {
		if strings.Contains(block.Text, text) {
			return block.Text, nil
		}
	}
	return "", cmp.Or(err, fmt.Errorf("%s has no block of code with %q", path, text))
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
