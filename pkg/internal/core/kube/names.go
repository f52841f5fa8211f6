package kube

import (
	"strings"
)

// EndsInOrdinal reports whether a pod is named as a StatefulSet's are.
func EndsInOrdinal(podName string) bool {
	return strings.HasSuffix(strings.TrimRight(podName, "0123456789"), "-")
}
