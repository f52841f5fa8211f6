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
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/dynamic-resource-allocation/kubeletplugin"
	"k8s.io/klog/v2"
	registerapi "k8s.io/kubelet/pkg/apis/pluginregistration/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/inject"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/mounts"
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
	logger := klog.FromContext(ctx)
	lock, err := lockPluginDir(ctx, config)
	if err != nil {
		return err
	}
	defer lock.Close()
	p := newPublisher(api, config)
	s := &scanner{sysfs: discover.NewScanner(config.Discovery), publisher: p, changed: newSignal(), asked: make(chan chan struct{})}
	store := mounts.NewStore(ctx, api, mounts.Config{HostRoot: config.Discovery.HostRoot, Clock: clock.RealClock{}, Publish: p.setObjects})
	s.driver, err = inject.NewDriver(logger, api, inject.Config{
		Node: config.Node, LeaseNamespace: config.LeaseNamespace, Discovery: config.Discovery, Clock: clock.RealClock{}, Rescan: s.rescan, Fail: fail,
		Mounts: store,
	})
	if err != nil {
		return err
	}
	s.exposures = &exposures{api: api, due: newSignal(), config: config, forget: func(pod types.UID, cleared inventory.Exposure) {
		s.driver.Forget(pod, cleared)
		s.rescan(ctx)
	}}
	// These come before the first scan, so that no change falls between.
	uevents, err := discover.Listen()
	if err != nil {
		return err
	}
	watchSpecs(ctx, config.Discovery.HostRoot, s.changed.raise)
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
	go s.exposures.run(ctx)
	go func() {
		if err := p.newRewindDetector().Await(ctx, rewindPeriod); err != nil {
			fail(fmt.Errorf("exiting to start afresh: %w", err))
		}
	}()
	go store.Answer(ctx, api, config.LeaseNamespace, config.Node)
	go wait.UntilWithContext(ctx, func(context.Context) { measure(logger, p) }, scanEvery)

	helper, err := kubeletplugin.Start(ctx, s.driver,
		kubeletplugin.DriverName(inventory.Driver), kubeletplugin.KubeClient(api), kubeletplugin.NodeName(config.Node),
		kubeletplugin.RegistrarDirectoryPath(config.registry()), kubeletplugin.PluginDataDirectoryPath(config.Discovery.PluginDir),
		kubeletplugin.HealthService(false), kubeletplugin.Serialize(false), kubeletplugin.GRPCInterceptor(announce(logger, p)))
	if err != nil {
		return err
	}
	defer helper.Stop()
	p.run(ctx)
	return nil
}

func (c Config) registry() string { return filepath.Join(c.KubeletDir, "plugins_registry") }

// lockPluginDir waits for the last daemon to end. Its pod is deleted with no grace period, so the next may start before then.
func lockPluginDir(ctx context.Context, config Config) (*os.File, error) {
	if _, err := os.Stat(config.registry()); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%w; set --kubelet-dir to the kubelet's root directory", err)
	}
	if err := os.MkdirAll(config.Discovery.PluginDir, 0o700); err != nil {
		return nil, err
	}
	dir, err := os.Open(config.Discovery.PluginDir)
	if err != nil {
		return nil, err
	}
	sayWaiting := sync.OnceFunc(func() { klog.FromContext(ctx).Info("Waiting for another agent-devices on this node to end") })
	err = wait.PollUntilContextCancel(ctx, time.Second/10, true, func(context.Context) (bool, error) {
		err := unix.Flock(int(dir.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if errors.Is(err, unix.EWOULDBLOCK) {
			sayWaiting()
			return false, nil
		}
		return true, err
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("locking %s: %w", dir.Name(), err), dir.Close())
	}
	return dir, nil
}

func measure(logger klog.Logger, p *publisher) {
	sizes, err := discover.Sizes(p.config.Discovery)
	if err != nil {
		logger.Error(err, "A file system gets no label")
	}
	p.update(func() { p.sizes = sizes })
}

// announce has the pods woken that the kubelet could not start while it had no driver. It does so at each registration,
// since after a reboot a kubelet may register the driver for its old socket, drop it, and register it again.
func announce(logger klog.Logger, p *publisher) grpc.UnaryServerInterceptor {
	return func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		if status, isStatus := request.(*registerapi.RegistrationStatus); isStatus && status.PluginRegistered {
			logger.Info("Registered with the kubelet")
			p.update(func() { p.report.Retry = time.Now().UnixMilli() })
		}
		return handle(ctx, request)
	}
}
