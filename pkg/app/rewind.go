package app

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rewind"
)

const rewindPeriod = 10 * time.Second

// newRewindDetector lists the pods of one name, which costs the server no more than a get.
func (p *parts) newRewindDetector() *rewind.Detector {
	pods := p.handle.ClientSet().CoreV1().Pods(p.roster.LeaseNamespace)
	options := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, "any").String()}
	return &rewind.Detector{
		Watched: p.handle.SharedInformerFactory().Core().V1().Pods().Informer().LastSyncResourceVersion,
		Live: func(ctx context.Context) (string, error) {
			list, err := pods.List(ctx, options)
			if err != nil {
				return "", err
			}
			return list.ResourceVersion, nil
		},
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
