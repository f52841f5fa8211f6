package integration

import (
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestARestoreOfEtcdMakesTheDaemonStartAfresh(t *testing.T) {
	f := newBareFleet(t, cluster.Installed)
	f.must(f.CreateNamespace(f.ctx, f.system))
	// The promises' checker needs one history.
	f.must(f.watch.Finish(f.ctx))
	m := newMachine(f, withCDI)
	restore, err := f.BackUp(f.ctx)
	f.must(err)
	f.raiseRevision(1000)
	m.startDaemon()
	m.awaitPorts(firstAdapter, secondAdapter)

	f.must(restore())
	f.checkPromises()
	f.must(cluster.Await(f.ctx, 3*time.Minute, func() error { return equal("the daemon has exited", m.daemon.Exited(), true) }))
	f.must(contains(m.daemon.Output(), "resourceVersions have gone back"))
	m.startDaemon()
	m.awaitPorts(firstAdapter, secondAdapter)
}
