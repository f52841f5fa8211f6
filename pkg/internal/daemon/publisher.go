//go:build linux

package daemon

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/dynamic-resource-allocation/resourceslice"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

const (
	// A cable that flaps for ever costs one write in each writeEvery, after a burst that lets a hub be filled.
	writeEvery = 5 * time.Second
	writeBurst = 10

	writeTimeout = 30 * time.Second
)

// publisher keeps the node's labels, its report and its slots true. It is safe for concurrent use.
type publisher struct {
	api    kubernetes.Interface
	config Config
	nodes  cache.Store
	watch  cache.Controller
	due    signal
	// retention belongs to run.
	retention retention

	mu sync.Mutex
	// devices and sizes are labels. The first scan comes before run. Sizes is nil until it is known, and the node's are left alone until then.
	devices, sizes map[string]string
	report         inventory.Report
	// prepared is the labels of the devices that containers have been given.
	prepared sets.Set[string]
	disks    diskHistory
}

func newPublisher(api kubernetes.Interface, config Config) *publisher {
	p := &publisher{api: api, config: config, due: newSignal()}
	p.report.Paths = sets.List(sets.KeySet(config.Discovery.Mapped))
	p.retention = retention{api: api, config: config, wake: p.due.raise, devices: map[string]*retained{}}
	p.nodes, p.watch = cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(api.CoreV1().RESTClient(), "nodes", "", fields.OneTermEqualSelector(metav1.ObjectNameField, config.Node)),
		ObjectType:    &corev1.Node{},
		Handler:       cache.ResourceEventHandlerFuncs{AddFunc: func(any) { p.due.raise() }, UpdateFunc: func(_, _ any) { p.due.raise() }},
	})
	return p
}

// update changes what is to be published.
func (p *publisher) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.due.raise()
}

func (p *publisher) node() *corev1.Node {
	object, _, _ := p.nodes.GetByKey(p.config.Node) // a store cannot fail
	node, _ := object.(*corev1.Node)
	return node
}

// run publishes until ctx ends.
func (p *publisher) run(ctx context.Context, publishSlots func(context.Context, resourceslice.DriverResources) error) {
	go p.watch.RunWithContext(ctx)
	logger, limiter := klog.FromContext(ctx), rate.NewLimiter(rate.Every(writeEvery), writeBurst)
	published, written := -1, (*corev1.Node)(nil)
	for p.due.await(ctx) {
		node := p.node()
		if node == nil {
			continue
		}
		// The watch may be behind the last write.
		if written != nil && written.UID == node.UID && kube.IsNewerVersion(written.ResourceVersion, node.ResourceVersion) {
			node = written
		}
		p.refreshRetention(ctx, node)
		slots, whyNone := slotsFor(node, p.config.AssumeCDI)
		var err error
		if p.patchFor(node, whyNone) != nil && limiter.Wait(ctx) == nil {
			written, err = p.write(ctx, node, whyNone)
		}
		if slots != published && err == nil {
			logger.Info("Publishing slots", "slots", slots, "whyNone", whyNone)
			if err = publishSlots(ctx, resourcesFor(node.Name, slots)); err == nil {
				published = slots
			}
		}
		if err != nil && ctx.Err() == nil {
			logger.Error(err, "Cannot publish the node's devices, and will try again")
			time.AfterFunc(time.Second, p.due.raise)
		}
	}
}

// refreshRetention holds nothing else up if it fails, since the labels in question then stay as they are.
func (p *publisher) refreshRetention(ctx context.Context, node *corev1.Node) {
	p.mu.Lock()
	prepared := p.prepared
	p.mu.Unlock()
	if err := p.retention.refresh(ctx, node, prepared); err != nil && ctx.Err() == nil {
		klog.FromContext(ctx).Error(err, "Cannot tell whether one of the node's own devices needs its label, and will try again")
		time.AfterFunc(askAfter, p.due.raise)
	}
}

// nodePatch is a JSON merge patch, in which null removes a key.
type nodePatch struct {
	Metadata struct {
		Labels      map[string]*string `json:"labels,omitempty"`
		Annotations map[string]string  `json:"annotations,omitempty"`
	} `json:"metadata"`
}

// patchFor returns nil if the node says all that it should.
func (p *publisher) patchFor(node *corev1.Node, noSlots string) *nodePatch {
	p.mu.Lock()
	defer p.mu.Unlock()
	wanted, changes := maps.Clone(p.devices), map[string]*string{}
	maps.Copy(wanted, p.sizes)
	stored, _ := inventory.ReportOf(node)
	report := p.report
	report.NoSlots = noSlots
	report.GivenBlank = p.disks.update(stored.GivenBlank)
	report.NodesOwn = map[string]inventory.OwnDevice{}
	for label, device := range p.report.NodesOwn {
		hasAgentsData := slices.Contains(report.GivenBlank, label)
		if !hasAgentsData {
			report.NodesOwn[label] = device
		}
		if hasAgentsData || p.retention.keepsLabel(node, label) {
			wanted[label] = device.Value
		}
	}
	for label := range node.Labels {
		if _, kept := wanted[label]; !kept && (inventory.IsDevice(label) || (inventory.KindOf(label) == inventory.Size && p.sizes != nil)) {
			changes[label] = nil
		}
	}
	for label, value := range wanted {
		if present, has := node.Labels[label]; !has || present != value {
			changes[label] = &value
		}
	}
	if len(changes) == 0 && node.Annotations[inventory.ReportKey] == report.Encode() {
		return nil
	}
	patch := &nodePatch{}
	patch.Metadata.Labels, patch.Metadata.Annotations = changes, map[string]string{inventory.ReportKey: report.Encode()}
	return patch
}

// write sends what is due by now, which may be nothing, and returns the node as it is then.
func (p *publisher) write(ctx context.Context, node *corev1.Node, noSlots string) (*corev1.Node, error) {
	patch := p.patchFor(node, noSlots)
	if patch == nil {
		return node, nil
	}
	data, _ := json.Marshal(patch) // it is plain data
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	node, err := p.api.CoreV1().Nodes().Patch(ctx, node.Name, types.MergePatchType, data, metav1.PatchOptions{})
	if err != nil {
		return nil, fmt.Errorf("writing node %s: %w", p.config.Node, err)
	}
	for label, value := range patch.Metadata.Labels {
		if value == nil {
			klog.FromContext(ctx).Info("Removed a label", "label", label)
		} else {
			klog.FromContext(ctx).Info("Set a label", "label", label, "value", *value)
		}
	}
	return node, nil
}
