package disruption

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// lostReply is the code of a request that gets no answer.
const lostReply = 0

// evictionAPI is an Eviction API in memory, and the events that go with it.
type evictionAPI struct {
	code int32
	// asked is the UID precondition of each request.
	asked []string
	// live, unless nil, is the pod that a read finds.
	live   *corev1.Pod
	events *events.FakeRecorder
}

func newEvictionAPI(t *testing.T) (*evictionAPI, kubernetes.Interface, *audit.Recorder) {
	t.Helper()
	a := &evictionAPI{code: http.StatusCreated, events: events.NewFakeRecorder(100)}
	config := &rest.Config{Host: "http://api.invalid", QPS: -1, ContentConfig: rest.ContentConfig{ContentType: "application/json"}}
	client, err := kubernetes.NewForConfigAndClient(config, &http.Client{Transport: a})
	if err != nil {
		t.Fatal(err)
	}
	return a, client, audit.NewRecorder(klog.Logger{}, a.events, "leases")
}

func (a *evictionAPI) RoundTrip(request *http.Request) (*http.Response, error) {
	header := http.Header{"Content-Type": {"application/json"}}
	if request.Method == http.MethodGet {
		body, err := json.Marshal(a.live)
		return &http.Response{StatusCode: http.StatusOK, Header: header, Body: io.NopCloser(bytes.NewReader(body))}, err
	}
	if request.URL.Query().Has("dryRun") {
		return &http.Response{StatusCode: http.StatusConflict, Body: http.NoBody}, nil // it has passed admission
	}
	var eviction policyv1.Eviction
	if err := json.NewDecoder(request.Body).Decode(&eviction); err != nil {
		return nil, err
	}
	a.asked = append(a.asked, string(*eviction.DeleteOptions.Preconditions.UID))
	status := metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusFailure, Code: a.code, Message: "no"}
	switch a.code {
	case lostReply:
		return nil, io.ErrUnexpectedEOF
	case http.StatusCreated:
		status.Status = metav1.StatusSuccess
	case http.StatusTooManyRequests:
		header.Set("Retry-After", "10")
		status.Details = &metav1.StatusDetails{Causes: []metav1.StatusCause{{Type: policyv1.DisruptionBudgetCause, Message: "It needs 3"}}}
	}
	body, err := json.Marshal(status)
	return &http.Response{StatusCode: int(a.code), Header: header, Body: io.NopCloser(bytes.NewReader(body))}, err
}

// heard returns the events since it was last called.
func (a *evictionAPI) heard() (lines []string) {
	for len(a.events.Events) > 0 {
		lines = append(lines, <-a.events.Events)
	}
	return lines
}

const (
	evictedEvent = "Normal AgentEvicted Evicted. It is outdated"
	budgetEvent  = "It is outdated, but a disruption budget refuses the eviction, which is retried. " +
		"It needs 3. Let the budget allow one pod to be down"
)

func testEvictor(t *testing.T) (*evictor, *evictionAPI, disruption.Finding) {
	t.Helper()
	api, client, recorder := newEvictionAPI(t)
	return newEvictor(client, recorder), api,
		disruption.Finding{Holder: &ledger.Holder{Agent: field.Agent("a"), Pod: rostertest.Pod("pod", "v1")}, Cause: disruption.Outdated, Why: "It is outdated"}
}

func refusalsOf(e *evictor, f disruption.Finding) (notes []string) {
	for _, entry := range e.refusals([]disruption.Eviction{{Finding: f}}) {
		notes = append(notes, entry.Message())
	}
	slices.Sort(notes)
	return notes
}

func viewOf(pods ...*corev1.Pod) *ledger.View {
	v := &ledger.View{Holders: map[roster.AgentKey]*ledger.Holder{}}
	for _, pod := range pods {
		v.Holders[field.Agent(pod.Name)] = &ledger.Holder{Pod: pod}
	}
	return v
}

func TestARefusalIsRetriedWithBackoffAndReportedOnce(t *testing.T) {
	e, api, f := testEvictor(t)
	api.code = http.StatusTooManyRequests
	now := dawn
	var waits []string
	for range 8 {
		wait := e.evict(t.Context(), f, 0, now)
		rostertest.Same(t, "the wait just before it ends", e.evict(t.Context(), f, 0, now.Add(wait-1)), 1)
		waits, now = append(waits, wait.String()), now.Add(wait)
	}
	rostertest.SameLines(t, waits, "500ms", "1s", "2s", "4s", "8s", "16s", "30s", "30s")
	rostertest.Same(t, "requests", len(api.asked), 8)
	rostertest.SameLines(t, refusalsOf(e, f), budgetEvent)

	api.code = http.StatusCreated
	rostertest.Same(t, "the wait after success", e.evict(t.Context(), f, 0, now), 0)
	rostertest.SameLines(t, api.heard(), evictedEvent)
	e.catchUp(viewOf(f.Holder.Pod))
	rostertest.Same(t, "remembered while in the view", e.done[f.Holder.Pod.UID], true)
	e.catchUp(viewOf())
	rostertest.Same(t, "pods remembered", len(e.done)+len(e.failures), 0)
}

func TestAPodThatHasLeftItsControllerUnseenIsNotEvicted(t *testing.T) {
	e, api, finding := testEvictor(t)
	api.live = finding.Holder.Pod.DeepCopy()
	api.live.OwnerReferences = nil
	retryAfter := e.evict(t.Context(), finding, 0, time.Unix(0, 0))
	rostertest.SameLines(t, slices.Concat(api.asked, refusalsOf(e, finding)))

	api.live = finding.Holder.Pod
	e.evict(t.Context(), finding, 0, time.Unix(0, 0).Add(retryAfter))
	rostertest.Same(t, "evictions once the cache agrees", len(api.asked), 1)
}

func TestAPassingFaultDoesNotHideABudget(t *testing.T) {
	e, api, f := testEvictor(t)
	now := dawn
	for range 2 {
		for _, api.code = range []int32{http.StatusServiceUnavailable, http.StatusTooManyRequests} {
			now = now.Add(e.evict(t.Context(), f, 0, now))
		}
	}
	rostertest.SameLines(t, refusalsOf(e, f), budgetEvent, "It is outdated, but the eviction failed, and is retried: no")
}

func TestARefusalIsNotReportedOnceSomethingElseStandsInTheWay(t *testing.T) {
	for name, test := range map[string]struct {
		next func(*poolState, *evictionAPI, disruption.Finding)
		want []string
	}{
		"an obstacle, after which the eviction is no longer tried": {
			next: func(own *poolState, _ *evictionAPI, f disruption.Finding) {
				own.noteObstacle(disruption.Eviction{Finding: f}, "its successor is refused", dawn)
			},
		},
		"a policy": {
			next: func(own *poolState, api *evictionAPI, f disruption.Finding) {
				api.code = http.StatusForbidden
				own.evictor.evict(t.Context(), f, 0, dawn.Add(time.Minute))
			},
			want: []string{"It is outdated, but the eviction failed, and is retried: no"},
		},
		"another reason to evict": {
			next: func(own *poolState, _ *evictionAPI, f disruption.Finding) {
				f.Why = "It is removed"
				own.evictor.evict(t.Context(), f, 0, dawn.Add(time.Minute))
			},
			want: []string{strings.Replace(budgetEvent, "outdated", "removed", 1)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			e, api, f := testEvictor(t)
			api.code = http.StatusTooManyRequests
			e.evict(t.Context(), f, 0, dawn)
			test.next(&poolState{evictor: e, refused: refusals{}}, api, f)
			rostertest.SameLines(t, refusalsOf(e, f), test.want...)
		})
	}
}

func TestAnEvictionIsAuditedOnceIfItMayHaveBeenOurs(t *testing.T) {
	for _, test := range []struct {
		name  string
		codes []int32
		want  int
	}{
		{"a lost reply", []int32{lostReply}, 1},
		{"a timeout", []int32{http.StatusGatewayTimeout}, 1},
		{"a lost reply, then success", []int32{lostReply, http.StatusCreated}, 1},
		{"a lost reply, then no such pod", []int32{lostReply, http.StatusNotFound}, 1},
		{"a lost reply, then another pod of that name", []int32{lostReply, http.StatusConflict}, 1},
		{"a lost reply, then a refusal", []int32{lostReply, http.StatusTooManyRequests}, 0},
		{"a server's fault, after which the pod is deleted by hand", []int32{http.StatusInternalServerError}, 0},
		{"a lost reply, after which the pod is deleted by hand", []int32{lostReply}, 0},
		{"no such pod", []int32{http.StatusNotFound}, 0},
		{"another pod of that name", []int32{http.StatusConflict}, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			e, api, f := testEvictor(t)
			for i, code := range test.codes {
				api.code = code
				e.evict(t.Context(), f, 0, dawn.Add(time.Duration(i)*time.Minute))
				e.catchUp(viewOf(f.Holder.Pod))
			}
			f.Holder.Pod.DeletionTimestamp = &metav1.Time{Time: dawn}
			if !strings.HasSuffix(test.name, "by hand") {
				f.Holder.Pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "EvictionByEvictionAPI"}}
			}
			e.catchUp(viewOf(f.Holder.Pod))
			e.catchUp(viewOf())
			audited := 0
			for _, event := range api.heard() {
				if event == evictedEvent {
					audited++
				}
			}
			rostertest.Same(t, "AgentEvicted events", audited, test.want)
		})
	}
}
