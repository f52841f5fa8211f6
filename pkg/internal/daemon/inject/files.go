//go:build linux

package inject

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/sys/unix"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

const fileMode = 0o666

// files is where one claim's files are.
type files struct {
	hostRoot string
	claim    types.UID
}

// hostDir is the directory that is bound into the containers, as the node knows it.
func (f files) hostDir() string { return path.Join(discover.StateDir, string(f.claim)) }

func (f files) dir() string    { return filepath.Join(f.hostRoot, f.hostDir()) }
func (f files) record() string { return f.dir() + recordSuffix }
func (f files) spec() string {
	return filepath.Join(f.hostRoot, discover.SpecDir, inventory.Driver+"-"+string(f.claim)+".json")
}

const recordSuffix = ".json"

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// link makes the containers' file lead to that device, or removes it if node is nil.
func (f files) link(file string, node *discover.Node) error {
	at := filepath.Join(f.dir(), file)
	if node == nil {
		return remove(at)
	}
	kind, number := uint32(unix.S_IFCHR), unix.Mkdev(node.Major, node.Minor)
	if node.Block {
		kind = unix.S_IFBLK
	}
	var stat unix.Stat_t
	if unix.Lstat(at, &stat) == nil && stat.Mode == kind|fileMode && stat.Rdev == number {
		return nil
	}
	if err := errors.Join(makeDir(filepath.Dir(at)), remove(at)); err != nil {
		return err
	}
	if err := unix.Mknod(at, kind, int(number)); err != nil {
		return fmt.Errorf("making the device file %s, which takes CAP_MKNOD: %w", at, err)
	}
	return os.Chmod(at, fileMode)
}

// makeDir makes a directory that any user of a container can enter, whatever the umask.
func makeDir(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.Chmod(dir, 0o755)
}

func (f files) removeAll() error {
	if err := errors.Join(remove(f.spec()), os.RemoveAll(f.dir())); err != nil {
		return err
	}
	return remove(f.record())
}
