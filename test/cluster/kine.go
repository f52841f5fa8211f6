package cluster

import (
	"context"
	"fmt"
	"net"
	"path/filepath"
	"time"
)

// startKine runs kine on SQLite, and returns its URL. The etcd that envtest insists on starting then stays empty.
func (c *Cluster) startKine(program string) (url string, err error) {
	port, err := FreePort()
	if err != nil {
		return "", err
	}
	address := fmt.Sprint("127.0.0.1:", port)
	database := "sqlite://" + filepath.Join(c.Dir, "kine.db") + "?_journal=WAL&_busy_timeout=30000&_txlock=immediate"
	process, err := StartProcess(filepath.Join(c.Dir, "kine.log"), program, "--listen-address", address, "--endpoint", database, "--metrics-bind-address", "0")
	if err != nil {
		return "", err
	}
	c.stops = append(c.stops, func() error {
		process.Kill()
		return nil
	})
	return "http://" + address, Await(context.Background(), time.Minute, func() error {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			return fmt.Errorf("%w\n%s", err, Tail(process.Log, 10))
		}
		return connection.Close()
	})
}
