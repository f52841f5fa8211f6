package checks

import (
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
)

// configMapOverhead is at least what the rest of the scheduler's ConfigMap adds to the copy that kubectl apply keeps in an annotation.
const configMapOverhead = 1 << 10

// SizeWarning says in which ways a configuration file is too large to be installed, or returns "".
func SizeWarning(file []byte) string {
	const wayOut = "move pools to custom resources with kubectl agents export"
	if len(file) > corev1.MaxSecretSize {
		return fmt.Sprintf("the file has %d KiB, and a ConfigMap holds at most 1 MiB, so neither Helm nor kubectl can install it; %s", len(file)>>10, wayOut)
	}
	if quoted, _ := json.Marshal(string(file)); len(quoted)+configMapOverhead > validation.TotalAnnotationSizeLimitB {
		return fmt.Sprintf("kubectl apply keeps a copy of the file in an annotation, which would have %d KiB and may have 256; install it with Helm or with --server-side, or %s",
			(len(quoted)+configMapOverhead)>>10, wayOut)
	}
	return ""
}
