package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

// serveDevices is an agent that gets its devices through the claim:
//
//	GET /               what its container has now
//	GET /open?path=     opens a file for reading and writing
//	GET /read?path=     the first line of a file
//	GET /sign?path=     writes the agent's name to a file, unless that exists
//	GET /write?peer=    writes to the example's fencing peer, and gives the status of its answer
//	GET /sysfs          a recording of sysfs
//	GET /exit           ends the container
//
// It answers on its device "port", and opens that again for as long as it runs, as an agent that survives an unplug does.
func serveDevices() error {
	if port := os.Getenv("AGENT_DEVICE_PORT"); port != "" {
		go keepAnswering(port)
	}
	started := time.Now().UnixNano()
	http.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(container(started)) })
	http.HandleFunc("GET /{verb}", func(w http.ResponseWriter, r *http.Request) {
		file, err := os.OpenFile(r.FormValue("path"), map[string]int{"read": os.O_RDONLY, "open": os.O_RDWR}[r.PathValue("verb")]|syscall.O_NOCTTY, 0)
		var content []byte
		if err == nil && r.PathValue("verb") == "read" {
			content, err = io.ReadAll(io.LimitReader(file, 512))
		}
		if file.Close(); err != nil {
			content = []byte(err.Error())
		}
		line, _, _ := strings.Cut(string(content), "\n")
		fmt.Fprint(w, line)
	})
	http.HandleFunc("GET /sign", func(w http.ResponseWriter, r *http.Request) {
		file, err := os.OpenFile(r.FormValue("path"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = fmt.Fprintln(file, os.Getenv("AGENT"))
			err = errors.Join(err, file.Close())
		}
		fmt.Fprint(w, err)
	})
	http.HandleFunc("GET /write", func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, writeTo(r.FormValue("peer"))) })
	http.HandleFunc("GET /sysfs", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, sysfs.Record("/sys")) })
	http.HandleFunc("GET /exit", func(http.ResponseWriter, *http.Request) { time.AfterFunc(time.Second/10, func() { os.Exit(1) }) })
	return http.ListenAndServe(":"+report.Port, nil)
}

func writeTo(peer string) string {
	request, err := http.NewRequest(http.MethodPut, "http://"+peer+"/agents/"+os.Getenv("AGENT_NAME")+"?epoch="+os.Getenv("AGENT_EPOCH"), nil)
	if err != nil {
		return err.Error()
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	return response.Status
}

func container(started int64) report.Container {
	c := report.Container{User: os.Getuid(), Started: started, Env: map[string]string{}}
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AGENT_") {
			c.Env[name] = value
		}
	}
	_ = filepath.WalkDir("/dev", func(path string, entry fs.DirEntry, err error) error {
		// Those at the top but for video nodes are the runtime's, as are the terminals.
		ours := (strings.Count(path, "/") > 2 || strings.ContainsAny(path, "0123456789")) && !strings.HasPrefix(path, "/dev/pts/")
		if err == nil && entry.Type()&fs.ModeDevice != 0 && ours {
			c.Devices = append(c.Devices, path)
		}
		return nil
	})
	return c
}

func keepAnswering(path string) {
	for ; ; time.Sleep(20 * time.Millisecond) {
		if port, err := os.OpenFile(path, os.O_RDWR|syscall.O_NOCTTY, 0); err == nil {
			if _, err := term.MakeRaw(int(port.Fd())); err == nil {
				answer(port, os.Getenv("AGENT_NAME"))
			}
			port.Close()
		}
	}
}
