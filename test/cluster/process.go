package cluster

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
)

// Process is a program that was started here.
type Process struct {
	// Log is the file with its output.
	Log string

	cmd  *exec.Cmd
	done chan struct{}
	err  error
}

// StartProcess runs a program with an environment that names no cluster.
func StartProcess(log, program string, args ...string) (*Process, error) {
	return Launch(log, exec.Command(program, args...))
}

// Launch is StartProcess for a command that may have more in its environment.
func Launch(log string, cmd *exec.Cmd) (*Process, error) {
	output, err := os.Create(log)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	cmd.Env = append([]string{"HOME=" + os.DevNull, "GORACE=halt_on_error=1"}, cmd.Env...)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = output, output, childAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &Process{Log: log, cmd: cmd, done: make(chan struct{})}
	go func() {
		p.err = cmd.Wait()
		close(p.done)
	}()
	return p, nil
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Kill ends the process as kill -9 does, and waits for it.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.done
}

// Wait waits for the process to end, and returns an error unless its status was 0.
func (p *Process) Wait() error {
	<-p.done
	return p.err
}

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Output returns all that the process has written.
func (p *Process) Output() string {
	data, _ := os.ReadFile(p.Log)
	return string(data)
}

// Tail returns the last lines of a file.
func Tail(path string, count int) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	return strings.Join(lines[max(0, len(lines)-count):], "\n")
}

// FreePort returns a loopback port that is free now. It is below the range from
// which the kernel picks, so no connection takes it in the meantime.
func FreePort() (int, error) {
	for range 1000 {
		port := 10300 + (os.Getpid()*97+int(nextPort.Add(1)))%20000
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			return port, listener.Close()
		}
	}
	return 0, errors.New("no loopback port is free")
}

var nextPort atomic.Int32
