//go:build linux

// Package daemon is agent-devices on a node. Package discover finds the devices, package inject hands
// them to containers, and this one keeps the two and the node's object in step. It writes
// only its own node and that node's ResourceSlices, and may not import k8s.io/kubernetes.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/dynamic-resource-allocation/kubeletplugin"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/inject"
)

// Config is what the flags say.
type Config struct {
	Node, LeaseNamespace, KubeletDir string
	AssumeCDI                        bool
	Discovery                        discover.Options
}

// Run serves until ctx ends. It leaves the labels and the containers' devices as they are.
func Run(ctx context.Context, api kubernetes.Interface, config Config) error {
	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	if err := start(running, api, config, fail); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

// start returns once ctx has ended and the kubelet's sockets are gone.
func start(ctx context.Context, api kubernetes.Interface, config Config, fail func(error)) error {
	logger, p := klog.FromContext(ctx), newPublisher(api, config)
	s := &scanner{sysfs: discover.NewScanner(config.Discovery), publisher: p, changed: newSignal(), asked: make(chan chan struct{})}
	// Before the first scan, so that no change falls between the two.
	uevents, err := discover.Listen()
	if err != nil {
		return err
	}
	s.driver, err = inject.NewDriver(logger, api, inject.Config{
		Node: config.Node, LeaseNamespace: config.LeaseNamespace, Discovery: config.Discovery, Clock: clock.RealClock{}, Rescan: s.rescan, Fail: fail,
	})
	if err != nil {
		return err
	}
	next, err := s.scan(logger)
	if err != nil {
		return err
	}
	go func() {
		if err := uevents.Run(ctx, s.driver.Withdraw, s.changed.raise); err != nil {
			fail(err)
		}
	}()
	go s.run(ctx, next)
	go wait.UntilWithContext(ctx, func(context.Context) { measure(logger, p) }, scanEvery)

	helper, err := serve(ctx, api, config, s.driver)
	if err != nil {
		return err
	}
	defer helper.Stop()
	go announce(ctx, helper, p)
	p.run(ctx, helper.PublishResources)
	return nil
}

func measure(logger klog.Logger, p *publisher) {
	sizes, err := discover.Sizes(p.config.Discovery)
	if err != nil {
		logger.Error(err, "A file system gets no label")
	}
	p.update(func() { p.sizes = sizes })
}

func serve(ctx context.Context, api kubernetes.Interface, config Config, driver *inject.Driver) (*kubeletplugin.Helper, error) {
	registry, own := filepath.Join(config.KubeletDir, "plugins_registry"), filepath.Join(config.KubeletDir, "plugins", inventory.Driver)
	if _, err := os.Stat(registry); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%w; set --kubelet-dir to the kubelet's root directory", err)
	}
	if err := os.MkdirAll(own, 0o700); err != nil {
		return nil, err
	}
	return kubeletplugin.Start(ctx, driver,
		kubeletplugin.DriverName(inventory.Driver), kubeletplugin.KubeClient(api), kubeletplugin.NodeName(config.Node),
		kubeletplugin.RegistrarDirectoryPath(registry), kubeletplugin.PluginDataDirectoryPath(own),
		kubeletplugin.HealthService(false), kubeletplugin.Serialize(false))
}

// announce has the pods woken that the kubelet could not start while it had no driver.
func announce(ctx context.Context, helper *kubeletplugin.Helper, p *publisher) {
	registered := func(context.Context) (bool, error) { return helper.RegistrationStatus().GetPluginRegistered(), nil }
	if wait.PollUntilContextCancel(ctx, time.Second/4, true, registered) == nil {
		klog.FromContext(ctx).Info("Registered with the kubelet")
		p.update(func() { p.report.Retry = time.Now().UnixMilli() })
	}
}
