//go:build linux

package mounts

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/util/validation"
)

// A directory is laid out as a kubelet's volume is, so programs that watch for changes need no new habits. Each key
// is a link into ..data, and that is a link to the present version. Only one rename changes what the keys lead to.
// The kubelet's own writer is in k8s.io/kubernetes, which the daemon may not import.
const (
	dataLink = "..data"
	nextLink = "..data_tmp"

	dirMode  = 0o755
	fileMode = 0o644
)

// keys is the content of an object.
type keys map[string][]byte

// writeDirectory makes a directory have just those files. It completes a write that was cut short.
func writeDirectory(dir string, content keys) error {
	for key := range content {
		if len(validation.IsConfigMapKey(key)) > 0 {
			return fmt.Errorf("the key %q cannot name a file", key)
		}
	}
	if err := errors.Join(os.MkdirAll(dir, dirMode), os.Chmod(dir, dirMode)); err != nil {
		return err
	}
	if !hasContent(filepath.Join(dir, dataLink), content) {
		if err := swapIn(dir, content); err != nil {
			return err
		}
	}
	for key := range content {
		if err := os.Symlink(filepath.Join(dataLink, key), filepath.Join(dir, key)); err != nil && !errors.Is(err, os.ErrExist) {
			return err
		}
	}
	return removeOthers(dir, content)
}

func hasContent(version string, content keys) bool {
	entries, err := os.ReadDir(version)
	if err != nil || len(entries) != len(content) {
		return false
	}
	for key, wanted := range content {
		if stored, err := os.ReadFile(filepath.Join(version, key)); err != nil || !bytes.Equal(stored, wanted) {
			return false
		}
	}
	return true
}

// swapIn leaves the last version in force if it fails.
func swapIn(dir string, content keys) error {
	version, err := os.MkdirTemp(dir, "..")
	if err != nil {
		return err
	}
	err = os.Chmod(version, dirMode)
	for key, value := range content {
		file := filepath.Join(version, key)
		err = errors.Join(err, os.WriteFile(file, value, fileMode), os.Chmod(file, fileMode))
	}
	next := filepath.Join(dir, nextLink)
	err = errors.Join(err, os.RemoveAll(next), os.Symlink(filepath.Base(version), next))
	if err == nil {
		err = os.Rename(next, filepath.Join(dir, dataLink))
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(version))
	}
	return nil
}

// removeOthers removes earlier versions, and the links of keys that have gone.
func removeOthers(dir string, content keys) error {
	version, err := os.Readlink(filepath.Join(dir, dataLink))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if _, isKey := content[name]; !isKey && name != dataLink && name != version {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	return err
}
