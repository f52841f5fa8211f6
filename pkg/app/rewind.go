package app

import (
	"context"
	"time"

	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rewind"
)

const rewindPeriod = 10 * time.Second

func (p *parts) newRewindDetector() *rewind.Detector {
	return &rewind.Detector{
		Watched: p.handle.SharedInformerFactory().Core().V1().Pods().Informer().LastSyncResourceVersion,
		Live:    rewind.ListOf(p.handle.ClientSet().CoreV1().Pods(p.roster.LeaseNamespace).List, "any"),
	}
}

// exitIfRewound takes a Detector's error. Of all that this process knows, only the epochs that the cluster has lost are worth keeping.
func (p *parts) exitIfRewound(ctx context.Context, rewound error) {
	if rewound == nil {
		return
	}
	logger := klog.FromContext(ctx)
	logger.Error(rewound, "Exiting to start afresh, since the watches can no longer be trusted")
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	if err := p.claims.RecordLostEpochs(ctx); err != nil {
		logger.Error(err, "Cannot record the epochs that were lost, so new holders may repeat them")
	}
	klog.FlushAndExit(klog.ExitFlushTimeout, 1)
}
