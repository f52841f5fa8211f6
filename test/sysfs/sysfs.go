// Package sysfs records the part of a sysfs that describes devices as text, and makes a tree from such text.
//
// A line is "dir PATH", "link PATH TARGET" or "file PATH CONTENT". The last two fields are quoted as in Go.
package sysfs

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	indexes = []string{"class/tty", "class/video4linux", "class/drm", "class/block", "block", "bus/usb/devices", "bus/media/devices", "dev/char", "dev/block"}
	// wanted is what is kept of each directory. The rest is large, changes, or has effects when it is read.
	wanted = []string{
		"uevent", "dev", "type", "index", "name", "size", "hidden", "diskseq", "partition", "wwid", "serial", "vendor", "device", "class", "port_number",
		"idVendor", "idProduct", "devnum", "busnum", "product", "bDeviceClass", "bInterfaceNumber", "bInterfaceClass", "subsystem", "driver", "holders", "net",
		"bInterfaceSubClass", "active",
	}
)

// Record keeps one virtual device of each index, and all others.
func Record(root string) string {
	lines := map[string]string{}
	for _, index := range indexes {
		entries, _ := os.ReadDir(filepath.Join(root, index))
		virtual := 0
		for _, entry := range entries {
			link := filepath.Join(index, entry.Name())
			target, _ := os.Readlink(filepath.Join(root, link))
			if strings.Contains(target, "/virtual/") {
				if virtual++; virtual > 1 {
					continue
				}
			}
			record(lines, root, link)
			for dir := filepath.Join(index, target); strings.Count(dir, "/") > 0; dir = filepath.Dir(dir) {
				for _, name := range wanted {
					record(lines, root, filepath.Join(dir, name))
				}
			}
		}
	}
	var text strings.Builder
	for _, path := range slices.Sorted(maps.Keys(lines)) {
		text.WriteString(lines[path] + "\n")
	}
	return text.String()
}

func record(lines map[string]string, root, path string) {
	at := filepath.Join(root, path)
	if target, err := os.Readlink(at); err == nil {
		lines[path] = fmt.Sprintf("link %q %q", path, target)
	} else if info, err := os.Stat(at); err == nil && info.IsDir() {
		lines[path] = fmt.Sprintf("dir %q", path)
	} else if data, err := os.ReadFile(at); err == nil {
		lines[path] = fmt.Sprintf("file %q %q", path, data)
	}
}

// Restore adds a recording to a directory.
func Restore(root, recording string) error {
	for line := range strings.Lines(recording) {
		var kind, path, content string
		if n, err := fmt.Sscanf(line, "%s %q %q", &kind, &path, &content); n < 2 {
			return fmt.Errorf("%q: %w", line, err)
		}
		path = filepath.Join(root, path)
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		switch kind {
		case "dir":
			err = errors.Join(err, os.MkdirAll(path, 0o755))
		case "link":
			err = errors.Join(err, os.Symlink(content, path))
		default:
			err = errors.Join(err, os.WriteFile(path, []byte(content), 0o644))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
