//go:build linux

package daemon

import (
	"context"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// watchSpecs calls changed when a vendor's CDI spec does, which no uevent announces. Without it that waits for the next scan.
func watchSpecs(ctx context.Context, hostRoot string, changed func()) {
	logger := klog.FromContext(ctx)
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		logger.Error(err, "Cannot watch the vendors' CDI specs, so a new one takes up to a minute to count")
		return
	}
	for _, dir := range discover.SpecDirs {
		_ = watcher.Add(filepath.Join(hostRoot, dir)) // a node may lack it
	}
	go func() {
		defer watcher.Close()
		for {
			select {
			case <-ctx.Done():
				return
			case err := <-watcher.Errors:
				logger.Error(err, "May have missed a change to a vendor's CDI spec")
				changed()
			case event := <-watcher.Events:
				if discover.IsVendorsSpec(filepath.Base(event.Name)) {
					changed()
				}
			}
		}
	}()
}
