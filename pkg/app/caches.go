package app

import (
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
	"k8s.io/klog/v2"
	serverconfig "k8s.io/kubernetes/cmd/kube-scheduler/app/config"
)

const slowCachePeriod = 10 * time.Second

// reportSlowCaches makes kube-scheduler say which caches it waits for. It still
// waits without limit, and unready, since a large cluster's may take minutes.
func reportSlowCaches(logger klog.Logger, config *serverconfig.CompletedConfig) {
	config.InformerFactory = typedCaches{config.InformerFactory, logger}
	config.DynInformerFactory = dynamicCaches{config.DynInformerFactory, logger}
}

type typedCaches struct {
	informers.SharedInformerFactory
	logger klog.Logger
}

func (c typedCaches) WaitForCacheSync(stop <-chan struct{}) map[reflect.Type]bool {
	return waitAloud(c.logger, c.SharedInformerFactory.WaitForCacheSync, stop, func(t reflect.Type) string { return t.Elem().Name() })
}

type dynamicCaches struct {
	dynamicinformer.DynamicSharedInformerFactory
	logger klog.Logger
}

func (c dynamicCaches) WaitForCacheSync(stop <-chan struct{}) map[schema.GroupVersionResource]bool {
	return waitAloud(c.logger, c.DynamicSharedInformerFactory.WaitForCacheSync, stop, func(r schema.GroupVersionResource) string { return r.GroupResource().String() })
}

func waitAloud[K comparable](logger klog.Logger, wait func(<-chan struct{}) map[K]bool, stop <-chan struct{}, name func(K) string) map[K]bool {
	result, now := make(chan map[K]bool), make(chan struct{})
	close(now)
	go func() { result <- wait(stop) }()
	ticker := time.NewTicker(slowCachePeriod)
	defer ticker.Stop()
	for {
		select {
		case synced := <-result:
			return synced
		case <-ticker.C:
		}
		var kinds []string
		for kind, synced := range wait(now) {
			if !synced {
				kinds = append(kinds, name(kind))
			}
		}
		slices.Sort(kinds)
		if len(kinds) > 0 {
			logger.Error(nil, "No pod is placed until the API server has listed these kinds; check that it serves them, and that the scheduler may list and watch them", "kinds", kinds)
		}
	}
}
