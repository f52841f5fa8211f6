// Command agent is the only program in the end-to-end tests' own images. With no
// argument it waits, as a pod's sandbox does. With "devices" it is the agent of
// devices.go. With -p it is the local-path provisioner's helper, and with "serve" this agent:
//
//	GET /              its report
//	GET /peer/{name}   the report of the agent of that DNS name
//
// If it has a port, it answers each line there with its name and that line.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
)

func main() {
	if len(os.Args) > 2 && os.Args[1] == "-p" {
		if err := makeOrRemove(os.Args[2], os.Args[len(os.Args)-1]); err != nil {
			log.Fatal(err)
		}
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT)
	defer stop()
	if len(os.Args) > 1 && os.Args[1] == "devices" {
		go func() { log.Fatal(serveDevices()) }()
	} else if len(os.Args) > 1 {
		go func() { log.Fatal(serve()) }()
	}
	<-ctx.Done()
}

// makeOrRemove does what the provisioner's own scripts do, for which the image has no shell.
func makeOrRemove(directory, action string) error {
	if action == "delete" {
		return os.RemoveAll(directory)
	}
	syscall.Umask(0)
	return os.MkdirAll(directory, 0o777)
}

func serve() error {
	self, err := look()
	if err != nil {
		return err
	}
	if self.DeviceID != "" {
		port, err := os.OpenFile("/host/dev/agents/"+self.DeviceID, os.O_RDWR|syscall.O_NOCTTY, 0)
		if err != nil {
			return err
		}
		go answer(port, self.Agent)
	}
	http.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(self) })
	http.HandleFunc("GET /peer/{name}", callPeer)
	return http.ListenAndServe(":"+report.Port, nil)
}

func look() (report.Report, error) {
	pod, podErr := os.Hostname()
	assignment, assignmentErr := os.ReadFile("/etc/agent/assignment.json")
	config, configErr := os.ReadFile("/etc/agent.conf")
	secrets := map[string]string{}
	secretsErr := filepath.WalkDir("/run/password", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(path)
		secrets[path] = string(data)
		return err
	})
	return report.Report{
		Pod: pod, Agent: os.Getenv("AGENT"), Epoch: os.Getenv("EPOCH"), Device: os.Getenv("PORT"), DeviceID: os.Getenv("PORT_ID"),
		Assignment: string(assignment), Config: string(config), Secrets: secrets,
	}, errors.Join(podErr, assignmentErr, configErr, secretsErr)
}

func answer(port io.ReadWriter, name string) {
	for lines := bufio.NewScanner(port); lines.Scan(); {
		fmt.Fprintf(port, "%s heard %s\n", name, lines.Text())
	}
}

// callPeer keeps no connection, so each call resolves the name.
func callPeer(w http.ResponseWriter, r *http.Request) {
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + net.JoinHostPort(r.PathValue("name"), report.Port))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer response.Body.Close()
	_, _ = io.Copy(w, response.Body)
}
