//go:build linux

// Command limits runs the built programs on input that is past each stated limit, under ulimit -v and timeout,
// and prints the seconds and the memory that each refusal takes. docs/performance.md explains the method.
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	allowedBytes = 500_000_000
	mebibyte     = 1 << 20
	// timedOut is the exit status of timeout when it has stopped the program.
	timedOut = 124
)

// program is one of ours, and how it is given a file.
type program struct {
	name string
	args []string
	// idleBytes is the address space above which it refuses an empty file.
	idleBytes int
}

type runner struct {
	bin, dir string
	timeout  time.Duration
}

type result struct {
	status       int
	stderr       string
	elapsed, cpu time.Duration
	peakBytes    int64
}

func main() {
	only := flag.String("only", "", "a regular expression for the names of the inputs")
	r := &runner{bin: cmp.Or(os.Getenv("AGENT_SCHEDULER_BIN"), "bin")}
	flag.DurationVar(&r.timeout, "timeout", 5*time.Second, "how long a refusal may take")
	flag.Parse()
	if err := r.measure(*only); err != nil {
		fmt.Fprintln(os.Stderr, "limits:", err)
		os.Exit(1)
	}
}

func (r *runner) measure(only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if r.dir, err = os.MkdirTemp("", "limits"); err != nil {
		return err
	}
	defer os.RemoveAll(r.dir)
	// With no kubeconfig the scheduler has no API server to ask for a last good version, so it exits.
	programs := map[reader][]*program{}
	validate := &program{name: "kubectl-agents", args: []string{"validate", "-f"}}
	scheduler := &program{name: "agent-scheduler", args: []string{"--secure-port=0", "--config"}}
	for _, p := range []*program{validate, scheduler} {
		if p.idleBytes = r.idleBytes(p); p.idleBytes == 0 {
			return fmt.Errorf("%s does not refuse an empty file; run make build", p.name)
		}
		fmt.Printf("%s needs %d MiB of address space to refuse an empty file.\n", p.name, p.idleBytes/mebibyte)
	}
	plan := &program{name: validate.name, args: []string{"plan", "-f", "manifests/examples/field/config.yaml", "--objects"}, idleBytes: validate.idleBytes}
	programs[asFile] = []*program{validate, scheduler}
	programs[asManifests] = []*program{validate}
	programs[asObjects] = []*program{plan}

	fmt.Print("\n| Input | MB | Program | Seconds | CPU seconds | Peak MB | Outcome |\n|---|---|---|---|---|---|---|\n")
	failures := 0
	for _, in := range inputs {
		if !wanted.MatchString(in.name) {
			continue
		}
		path, size, err := r.write(in)
		if err != nil {
			return err
		}
		for _, p := range programs[in.reader] {
			got := r.run(p, path, p.idleBytes+allowedBytes)
			outcome := got.judge(in.refusal)
			if outcome != "refused" {
				failures++
			}
			fmt.Printf("| %s | %.1f | %s | %.1f | %.1f | %d | %s |\n", in.name, float64(size)/1e6, p.name, got.elapsed.Seconds(), got.cpu.Seconds(), got.peakBytes/1e6, outcome)
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d runs were not refused within %v and 500 MB", failures, r.timeout)
	}
	return nil
}

// idleBytes lowers the limit until the program first fails. It cannot bisect, since Go's runtime makes
// a large reservation only if there is room for it, and so starts again under some lower limits. It returns 0 if the program never runs.
func (r *runner) idleBytes(p *program) (least int) {
	const step, most = 16 * mebibyte, 2048 * mebibyte
	for limit := most; limit > 0 && r.run(p, os.DevNull, limit).judge("the file is empty") == "refused"; limit -= step {
		least = limit
	}
	return least
}

// write streams the input, since a child's peak memory starts from its parent's.
func (r *runner) write(in input) (path string, size int64, err error) {
	path = filepath.Join(r.dir, "input.yaml")
	file, err := os.Create(path)
	if err != nil {
		return "", 0, err
	}
	out := writer{bufio.NewWriter(file)}
	in.write(out)
	err = out.Flush()
	size, seekErr := file.Seek(0, 1)
	return path, size, errors.Join(err, seekErr, file.Close())
}

func (r *runner) run(p *program, path string, addressBytes int) result {
	const script = `ulimit -c 0 && ulimit -v "$1" && shift && exec timeout -k 1 "$@"`
	args := []string{"-c", script, "sh", strconv.Itoa(addressBytes >> 10), fmt.Sprint(r.timeout.Seconds()), filepath.Join(r.bin, p.name)}
	cmd := exec.CommandContext(context.Background(), "sh", append(append(args, p.args...), path)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + r.dir}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	started := time.Now()
	if err := cmd.Run(); cmd.ProcessState == nil {
		return result{status: -1, stderr: err.Error()}
	}
	state := cmd.ProcessState
	return result{
		status: state.ExitCode(), stderr: stderr.String(), elapsed: time.Since(started), cpu: state.UserTime() + state.SystemTime(),
		peakBytes: state.SysUsage().(*syscall.Rusage).Maxrss << 10,
	}
}

func (got result) judge(refusal string) string {
	switch {
	case got.status == timedOut || got.status == 128+int(syscall.SIGKILL):
		return "**too slow**"
	case strings.Contains(got.stderr, "out of memory") || strings.Contains(got.stderr, "cannot allocate memory") || got.peakBytes > allowedBytes:
		return "**too much memory**"
	case got.status != 1 || !strings.Contains(got.stderr, refusal):
		return fmt.Sprintf("**exit status %d**: %.200q", got.status, got.stderr)
	}
	return "refused"
}
