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
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rewind"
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
	// retention and slots belong to run.
	retention retention
	slots     slotPublisher

	mu sync.Mutex
	// The first scan comes before run.
	devices devices
	// sizes has labels. It is nil until they are known, and the node's are left alone until then.
	sizes  map[string]string
	report inventory.Report
	disks  diskHistory
}

func newPublisher(api kubernetes.Interface, config Config) *publisher {
	p := &publisher{api: api, config: config, due: newSignal(), slots: slotPublisher{api: api}}
	p.report.Paths = sets.List(sets.KeySet(config.Discovery.Mapped))
	p.report.Kinds = sets.List(sets.KeySet(config.Discovery.Kinds))
	p.retention = retention{api: api, config: config, wake: p.due.raise, devices: map[string]*retained{}}
	p.nodes, p.watch = cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(api.CoreV1().RESTClient(), "nodes", "", fields.OneTermEqualSelector(metav1.ObjectNameField, config.Node)),
		ObjectType:    &corev1.Node{},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(any) { p.due.raise() },
			UpdateFunc: func(_, _ any) { p.due.raise() },
			DeleteFunc: func(any) { p.due.raise() },
		},
	})
	return p
}

// rewindPeriod is long, since every node asks.
const rewindPeriod = time.Minute

func (p *publisher) newRewindDetector() *rewind.Detector {
	return &rewind.Detector{Watched: p.watch.LastSyncResourceVersion, Live: rewind.ListOf(p.api.CoreV1().Nodes().List, p.config.Node)}
}

// update changes what is to be published.
func (p *publisher) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.due.raise()
}

// setObjects is mounts.Config's Publish.
func (p *publisher) setObjects(objects map[string]inventory.Access, arrived bool) {
	p.update(func() {
		p.report.Objects = objects
		if arrived {
			p.report.Retry = time.Now().UnixMilli()
		}
	})
}

func (p *publisher) node() *corev1.Node {
	object, _, _ := p.nodes.GetByKey(p.config.Node) // a store cannot fail
	node, _ := object.(*corev1.Node)
	return node
}

// run publishes until ctx ends.
func (p *publisher) run(ctx context.Context) {
	go p.watch.RunWithContext(ctx)
	logger, limiter := klog.FromContext(ctx), rate.NewLimiter(rate.Every(writeEvery), writeBurst)
	defer p.slots.stop()
	var written *corev1.Node
	for p.due.await(ctx) {
		node := p.node()
		if node == nil {
			p.slots.stop()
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
		if err == nil {
			err = p.slots.publish(ctx, node, slots, whyNone)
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
	inUse := p.devices.inUse
	p.mu.Unlock()
	if err := p.retention.refresh(ctx, node, inUse); err != nil && ctx.Err() == nil {
		klog.FromContext(ctx).Error(err, "Cannot tell whether a device that is not offered needs its label, and will try again")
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
	stored, _ := inventory.ReportOf(node)
	report := p.report
	report.NoSlots = noSlots
	report.GivenBlank = p.disks.update(stored.GivenBlank)
	offered := p.devices.offerFor(node, report.GivenBlank, func(label string) bool { return p.retention.keepsLabel(node, label) })
	report.NodesOwn = offered.nodesOwn
	report.Withheld = offered.withheld
	wanted := offered.labels
	maps.Copy(wanted, p.sizes)
	changes := map[string]*string{}
	for label := range node.Labels {
		if _, kept := wanted[label]; !kept && p.isOurs(label, stored) {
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
	patch.Metadata.Labels = changes
	patch.Metadata.Annotations = map[string]string{inventory.ReportKey: report.Encode()}
	return patch
}

// isOurs reports whether a label is this daemon's to remove. So is one of a kind that only the last daemon was given.
func (p *publisher) isOurs(label string, stored inventory.Report) bool {
	kind := inventory.KindOf(label)
	if kind == inventory.Size {
		return p.sizes != nil
	}
	discovery := &p.config.Discovery
	return discovery.Mapped[label] == "" && (discovery.Makes(kind) || slices.Contains(stored.Kinds, kind))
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
