package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	schedulercache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"

	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
)

// newSimulator builds a second framework that reads what the live one reads. Of an
// embedding program's plugins it has a second instance of each that filters or scores.
func newSimulator(ctx context.Context, live framework.Framework, profile *fit.Profile, plugins frameworkruntime.Registry) (*fit.Simulator, error) {
	listed, judging := live.ListPlugins(), frameworkruntime.Registry{}
	for _, plugin := range slices.Concat(listed.PreFilter.Enabled, listed.Filter.Enabled, listed.PreScore.Enabled, listed.Score.Enabled) {
		if factory := plugins[plugin.Name]; factory != nil {
			judging[plugin.Name] = factory
		}
	}
	return fit.NewSimulator(ctx, profile, fit.Sources{
		Informers: live.SharedInformerFactory(), DRA: live.SharedDRAManager(), Extenders: live.Extenders(), Plugins: judging,
		Nominated: live.NominatedPodsForNode,
		Template: func(ctx context.Context, namespace, name string) (*resourcev1.ResourceClaimTemplate, error) {
			ctx, cancel := context.WithTimeout(ctx, templateTimeout)
			defer cancel()
			return live.ClientSet().ResourceV1().ResourceClaimTemplates(namespace).Get(ctx, name, metav1.GetOptions{})
		},
		Options: []frameworkruntime.Option{
			frameworkruntime.WithClientSet(live.ClientSet()), frameworkruntime.WithKubeConfig(live.KubeConfig()),
			frameworkruntime.WithEventRecorder(live.EventRecorder()), frameworkruntime.WithPodGroupManager(live.PodGroupManager()),
		},
	})
}

// templateTimeout is short, since a scheduling cycle may be waiting.
const templateTimeout = 5 * time.Second

// nodesOf copies the scheduler's nodes, with the pods that are being bound. It must not
// use UpdateSnapshot, which would take the changes from the scheduling cycle's own snapshot.
func nodesOf(c schedulercache.Cache) []fwk.NodeInfo {
	var nodes []fwk.NodeInfo
	for _, info := range c.Dump().Nodes {
		if info.Node() != nil { // a deleted node stays until its pods have gone
			nodes = append(nodes, info)
		}
	}
	slices.SortFunc(nodes, func(a, b fwk.NodeInfo) int { return cmp.Compare(a.Node().Name, b.Node().Name) })
	return nodes
}
