package integration

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	drav1 "k8s.io/kubelet/pkg/apis/dra/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	ownSecrets = unpaced + `
defaults:
  mounts: {/run/tls: {secret: "${name}-tls"}}
agents: [name: press, name: oven]
`
	// secretMark starts every value, so that a copy of one can be searched for.
	secretMark = "s3cr3t-"
	mountsDir  = "run/agent-scheduler"
)

// withRunInMemory stands in for the tmpfs that a node has on /run.
func (m *machine) withRunInMemory() *machine {
	dir, err := os.MkdirTemp("/dev/shm", "mounts")
	m.must(err)
	m.t.Cleanup(func() { m.must(os.RemoveAll(dir)) })
	m.must(errors.Join(os.MkdirAll(m.Path("run"), 0o755), os.Symlink(dir, m.Path(mountsDir))))
	return m
}

func (f *fleet) secret(name, version string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name}, StringData: map[string]string{"key": secretMark + name + version}}
}

// mounted returns the files that a claim's containers have at a path.
func (m *machine) mounted(claim *resourcev1.ResourceClaim, path string) map[string]string {
	files := map[string]string{}
	for _, mount := range m.edits(claim).Mounts {
		entries, _ := os.ReadDir(m.Path(mount.HostPath)) // a test expects the files that it needs
		for _, entry := range entries {
			if content, err := os.ReadFile(filepath.Join(m.Path(mount.HostPath), entry.Name())); err == nil && mount.ContainerPath == path {
				files[entry.Name()] = strings.TrimPrefix(string(content), secretMark)
			}
		}
	}
	return files
}

func (m *machine) awaitKey(claim *resourcev1.ResourceClaim, want string) {
	m.t.Helper()
	m.await(func() error { return equal("the files", m.mounted(claim, "/run/tls"), map[string]string{"key": want}) })
}

// grantMounts runs the command that check prints.
func (m *machine) grantMounts() {
	m.t.Helper()
	output, _ := m.agentsCommand(m.onFile("check")...).Output() // it fails, which is the point
	_, command, found := strings.Cut(string(output), "; run kubectl create role")
	m.must(equal(string(output)+" has a Role", found, true))
	command, _, _ = strings.Cut(command, "\n")
	m.shell("kubectl create role" + command)
}

// wantNoCopyOfASecret searches all but the mounts themselves, which are behind a link.
func (m *machine) wantNoCopyOfASecret() {
	m.t.Helper()
	copies := map[string]string{
		"the daemon's log":    m.daemon.Output(),
		"the scheduler's log": m.schedulers[0].Output(),
		"the cluster":         m.kubectl("get", "leases,pods,events,nodes,resourceclaims", "-A", "-o", "yaml"),
	}
	m.must(filepath.WalkDir(m.Root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			content, _ := os.ReadFile(path) // one that has gone has no copy
			copies[path] = string(content)
		}
		return nil
	}))
	for where, content := range copies {
		m.must(equal(where+" has a secret", strings.Contains(content, secretMark), false))
	}
}

func TestAnAgentGetsItsOwnSecretAndNoOther(t *testing.T) {
	m := newMachine(newFleet(t), withCDI).withRunInMemory()
	m.create(m.secret("press-tls", ""))
	elsewhere := m.secret("oven-tls", " of another namespace")
	elsewhere.Namespace = m.system
	m.create(elsewhere)
	claims := m.withHolders(2, ownSecrets)
	press, oven := claims["press"], claims["oven"]
	before := m.holders()

	m.must(contains(m.prepare(press), "agent-devices may not read Secret press-tls"))
	m.awaitSaid("explain press", "NoMount", "may not read Secret press-tls")
	m.grantMounts()
	m.await(func() error { return equal("the refusal", m.prepare(press), "") })
	m.await(func() error { return contains(m.prepare(oven), "Secret oven-tls does not exist") })
	m.create(m.secret("oven-tls", ""))
	m.await(func() error { return equal("the refusal", m.prepare(oven), "") })
	m.awaitKey(press, "press-tls")
	m.awaitKey(oven, "oven-tls")
	m.awaitSaid("check", "OK  Mounts")
	root, err := os.Stat(m.Path(mountsDir))
	m.must(errors.Join(err, equal("the mode of the directory above them", root.Mode().Perm(), 0o700)))

	ovensVersion := func() string {
		version, _ := os.Readlink(m.Path(m.edits(oven).Mounts[0].HostPath + "/..data")) // without one the files are missed too
		return version
	}
	untouched := ovensVersion()
	m.kubectl("patch", "secret/press-tls", "-p", `{"stringData":{"key":"`+secretMark+`rotated"}}`)
	m.awaitKey(press, "rotated")
	m.wantNoCopyOfASecret()

	// The files outlast the daemon and the Secret, and the next daemon catches up.
	m.stopDaemon()
	m.kubectl("delete", "secret/oven-tls")
	m.kubectl("patch", "secret/press-tls", "-p", `{"stringData":{"key":"`+secretMark+`again"}}`)
	m.startDaemon()
	m.awaitKey(press, "again")
	m.must(equal("the refusal after a kubelet's restart", m.prepare(oven), ""))
	m.awaitKey(oven, "oven-tls")
	m.must(equal("the other agent's version", ovensVersion(), untouched))

	m.kubectl("delete", "role/agent-secrets-field")
	m.await(func() error {
		return equal("files", len(m.mounted(press, "/run/tls"))+len(m.mounted(oven, "/run/tls")), 0)
	})

	_, err = m.daemon.Kubelet.NodeUnprepareResources(m.ctx, &drav1.NodeUnprepareResourcesRequest{Claims: []*drav1.Claim{{Namespace: press.Namespace, Name: press.Name, Uid: string(press.UID)}}})
	left, _ := filepath.Glob(m.Path(mountsDir + "/*")) // the pattern is valid
	m.must(errors.Join(err, equal("what is left", left, []string{m.Path(mountsDir + "/" + string(oven.UID))})))
	m.wantReplaced(before)
}

func TestAMountThatCannotBeServedEvictsNobody(t *testing.T) {
	const pool = unpaced + "agents: [{name: press%s}, name: oven]"
	m := newMachine(newFleet(t), withCDI).withRunInMemory()
	m.withHolders(2, fmt.Sprintf(pool, ""))
	before := m.awaitImage("v1", 2)

	m.change(fmt.Sprintf(pool, ", mounts: {/etc/agent: {configMap: settings}}"))
	m.awaitEvent("RolloutBlocked", "The mounts of press have changed", "may not read ConfigMap settings")
	m.grantMounts()
	m.awaitSaid("explain press", "its successor would not start, since ConfigMap settings does not exist")
	m.wantReplaced(before)

	m.create(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: m.ns, Name: "settings"}, Data: map[string]string{"text": "a"}, BinaryData: map[string][]byte{"bytes": {0}}})
	claim := m.claimOf(m.awaitSuccessor(before["press"]))
	m.await(func() error { return equal("the refusal", m.prepare(claim), "") })
	m.must(equal("the files", m.mounted(claim, "/etc/agent"), map[string]string{"text": "a", "bytes": "\x00"}))
	m.await(func() error {
		return equal("questions", strings.Contains(m.kubectl("get", "leases", "-A", "-l", "agent-scheduler.io/lease=mounts"), m.system+" "), false)
	})

	m.kubectl("create", "role", "all", "--verb=list,watch", "--resource=secrets")
	m.kubectl("create", "rolebinding", "all", "--role=all", "--serviceaccount="+cluster.Daemon+":"+cluster.Daemon)
	m.awaitSaid("check", "may read every Secret of the namespace")
}

func TestNoSecretIsWrittenToADisk(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	var stat unix.Statfs_t
	if unix.Statfs(m.Root, &stat) != nil || stat.Type == unix.TMPFS_MAGIC {
		t.Skip("the directory for temporary files is in memory")
	}
	m.create(m.secret("press-tls", ""))
	claims := m.withHolders(2, ownSecrets)
	m.grantMounts()
	m.must(contains(m.prepare(claims["press"]), "/run/agent-scheduler is on a disk"))
	m.wantNoCopyOfASecret()
}
