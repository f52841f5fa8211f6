package claim

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func answer(code int32, message string, causes ...metav1.StatusCause) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{Code: code, Message: message, Details: &metav1.StatusDetails{Causes: causes}}}
}

func TestWhichRefusedResizeIsOnlyAboutTheHolder(t *testing.T) {
	invalidSpec := metav1.StatusCause{Type: metav1.CauseTypeForbidden, Field: "spec"}
	holder := rostertest.Pod("node-red-1", "v1")
	onOldKubelet := holder.DeepCopy()
	onOldKubelet.Status.ContainerStatuses = []corev1.ContainerStatus{{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}}
	for name, tt := range map[string]struct {
		holder *corev1.Pod
		err    error
		want   bool
	}{
		"a quota, in words that have node in them": {holder, answer(http.StatusForbidden, `pods "node-red-1" is forbidden: exceeded quota`), false},
		"its node is too small":                    {holder, answer(http.StatusForbidden, "", metav1.StatusCause{Type: causeNodeCapacity}), true},
		"its node is not Linux":                    {holder, answer(http.StatusForbidden, "", metav1.StatusCause{Type: causeUnsupportedPlatform}), true},
		"a policy":                                 {onOldKubelet, answer(http.StatusUnprocessableEntity, "", metav1.StatusCause{Message: "no"}), false},
		"its kubelet cannot resize":                {onOldKubelet, answer(http.StatusUnprocessableEntity, "", invalidSpec), true},
		"and something else is invalid too":        {onOldKubelet, answer(http.StatusUnprocessableEntity, "", invalidSpec, invalidSpec), false},
		"no such pod can be resized":               {holder, answer(http.StatusUnprocessableEntity, "", invalidSpec), false},
		"another revision's pod":                   {rostertest.Pod("old", "v0"), answer(http.StatusUnprocessableEntity, "", invalidSpec), true},
	} {
		t.Run(name, func(t *testing.T) {
			rostertest.Same(t, "isOnlyAboutHolder", isOnlyAboutHolder(tt.err, tt.holder, holder), tt.want)
		})
	}
}

func TestWhichAnswerToADryRunIsAnObstacle(t *testing.T) {
	for code, want := range map[int32]string{
		http.StatusBadRequest:          "refuses",
		http.StatusForbidden:           "refuses",
		http.StatusUnprocessableEntity: "refuses",
		http.StatusTeapot:              "fails",
		http.StatusInternalServerError: "fails",
		http.StatusConflict:            "",
		http.StatusNotFound:            "",
	} {
		got, err := asObstacle("it needs a write", answer(code, "no"))
		if err != nil || !strings.Contains(got, want) || (want == "" && got != "") {
			t.Errorf("%d: got %q and %v, want %q", code, got, err, want)
		}
	}
	if _, err := asObstacle("it needs a write", io.ErrUnexpectedEOF); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("with no answer: got %v", err)
	}
}
