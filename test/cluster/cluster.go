// Package cluster runs a real control plane on loopback, with simulated
// kubelets, for the tests, the benchmarks and the demo. It never reads the
// user's kubeconfig.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Options are the differences from a default control plane.
type Options struct {
	// Assets is the directory with etcd, kube-apiserver and kube-controller-manager. It defaults to Assets().
	Assets string
	// ControllerQPS replaces the controller manager's rate limit, if it is not 0.
	ControllerQPS int
	// Controllers are run as well as those for workloads.
	Controllers []string
	// NoKubelets leaves bound pods Pending.
	NoKubelets bool
	// APIServerFlags are set on the API server, by name without the dashes.
	APIServerFlags map[string]string
}

// Cluster is a running control plane.
type Cluster struct {
	// Dir holds its files and logs, and is removed by Stop.
	Dir string
	// Config, Client, Objects and Kubeconfig are an administrator's.
	Config     *rest.Config
	Client     kubernetes.Interface
	Objects    client.Client
	Kubeconfig string
	Kubelets   *Kubelets

	env   *envtest.Environment
	stops []func() error
	// kineURL is empty unless $KINE names that program.
	kineURL string
}

// Root returns the directory of the checkout.
func Root() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}

// Assets returns the directory of the control plane's programs.
func Assets() string {
	return cmp.Or(os.Getenv("KUBEBUILDER_ASSETS"), filepath.Join(Root(), "bin", "envtest"))
}

// Start starts etcd, the API server, the controller manager and the kubelets.
func Start(options Options) (_ *Cluster, err error) {
	log.SetLogger(logr.Discard())
	assets := cmp.Or(options.Assets, Assets())
	if _, err := os.Stat(filepath.Join(assets, "kube-apiserver")); err != nil {
		return nil, fmt.Errorf("run make envtest first: %w", err)
	}
	c := &Cluster{}
	if c.Dir, err = os.MkdirTemp("", "agent-scheduler-"); err != nil {
		return nil, err
	}
	c.stops = append(c.stops, func() error { return os.RemoveAll(c.Dir) })
	defer func() {
		if err != nil {
			err = errors.Join(err, c.Stop())
		}
	}()
	if err := c.startAPIServer(assets, options.APIServerFlags); err != nil {
		return nil, err
	}
	if err := c.startControllers(assets, options); err != nil {
		return nil, err
	}
	if !options.NoKubelets {
		c.Kubelets = startKubelets(c.Client)
		c.stops = append(c.stops, c.Kubelets.stop)
	}
	return c, nil
}

func (c *Cluster) startAPIServer(assets string, flags map[string]string) error {
	output, err := os.Create(filepath.Join(c.Dir, "kube-apiserver.log"))
	if err != nil {
		return err
	}
	c.stops = append(c.stops, output.Close)
	c.env = &envtest.Environment{
		UseExistingCluster:       new(false),
		ControlPlaneStartTimeout: 3 * time.Minute,
		ControlPlaneStopTimeout:  time.Minute,
	}
	c.env.ControlPlane.Etcd = &envtest.Etcd{Path: filepath.Join(assets, "etcd"), DataDir: filepath.Join(c.Dir, "etcd")}
	server := c.env.ControlPlane.GetAPIServer()
	server.CertDir, server.Out, server.Err = c.Dir, output, output
	if server.Path, err = c.recordingPID(filepath.Join(assets, "kube-apiserver")); err != nil {
		return err
	}
	server.Configure().
		// Nothing here would take the not-ready taint off a new node.
		Append("disable-admission-plugins", "ServiceAccount", "TaintNodesByCondition").
		Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none").
		Set("service-cluster-ip-range", "10.96.0.0/24,fd00:96::/112").
		Set("shutdown-watch-termination-grace-period", "1s")
	if kine := os.Getenv("KINE"); kine != "" {
		if c.kineURL, err = c.startKine(kine); err != nil {
			return err
		}
		server.Configure().Set("etcd-servers", c.kineURL)
	}
	for name, value := range flags {
		server.Configure().Set(name, value)
	}
	config, err := c.env.Start()
	c.stops = append(c.stops, c.env.Stop)
	if err != nil {
		return fmt.Errorf("starting the control plane: %w\n%s", err, Tail(output.Name(), 20))
	}
	c.Config = rest.CopyConfig(config)
	c.Config.QPS, c.Config.ContentType, c.Config.WarningHandler = -1, runtime.ContentTypeProtobuf, rest.NoWarnings{}
	if c.Client, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	if c.Objects, err = objectClient(c.Config); err != nil {
		return err
	}
	c.Kubeconfig = filepath.Join(c.Dir, "admin.kubeconfig")
	return os.WriteFile(c.Kubeconfig, c.env.KubeConfig, 0o600)
}

// objectClient uses protobuf for the kinds that have it.
func objectClient(config *rest.Config) (client.Client, error) {
	config = rest.CopyConfig(config)
	config.ContentType = ""
	return client.New(config, client.Options{Scheme: Scheme})
}

// startControllers leaves out the node lifecycle controller, since the simulated nodes send no heartbeats.
func (c *Cluster) startControllers(assets string, options Options) error {
	controllers := append([]string{
		"deployment-controller", "replicaset-controller", "statefulset-controller", "job-controller",
		"disruption-controller", "garbage-collector-controller", "pod-garbage-collector-controller", "taint-eviction-controller",
	}, options.Controllers...)
	args := []string{"--kubeconfig", c.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--controllers", strings.Join(controllers, ",")}
	if qps := options.ControllerQPS; qps != 0 {
		args = append(args, fmt.Sprintf("--kube-api-qps=%d", qps), fmt.Sprintf("--kube-api-burst=%d", qps))
	}
	process, err := StartProcess(filepath.Join(c.Dir, "kube-controller-manager.log"), filepath.Join(assets, "kube-controller-manager"), args...)
	if err != nil {
		return err
	}
	c.stops = append(c.stops, func() error { process.Kill(); return nil })
	return nil
}

// Stop ends every process and removes Dir.
func (c *Cluster) Stop() error {
	var errs []error
	for ; len(c.stops) > 0; c.stops = c.stops[:len(c.stops)-1] {
		errs = append(errs, c.stops[len(c.stops)-1]())
	}
	return errors.Join(errs...)
}

// CreateNamespace creates a namespace if it does not exist.
func (c *Cluster) CreateNamespace(ctx context.Context, name string) error {
	_, err := c.Client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// Await polls until check returns nil. After the timeout it returns check's last error.
func Await(ctx context.Context, timeout time.Duration, check func() error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 40*time.Millisecond, timeout, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		return fmt.Errorf("gave up waiting: %w", cmp.Or(last, err))
	}
	return nil
}
