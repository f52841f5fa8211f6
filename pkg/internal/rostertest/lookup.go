package rostertest

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// OnlyReplicaSets is embedded in a made-up cluster that has no StatefulSet and no LimitRange.
type OnlyReplicaSets struct{}

// StatefulSet finds none.
func (OnlyReplicaSets) StatefulSet(types.UID) *appsv1.StatefulSet { return nil }

// LimitRanges finds none.
func (OnlyReplicaSets) LimitRanges(string) []*corev1.LimitRange { return nil }
