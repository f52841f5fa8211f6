package successor_test

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	ordered  = appsv1.OrderedReadyPodManagement
	parallel = appsv1.ParallelPodManagement
)

func TestWhichControllersReplaceAPod(t *testing.T) {
	ask(t, map[string]question{
		"a ReplicaSet":          {},
		"an unknown controller": {changes: given(ownedBy("apps.kruise.io/v1alpha1", "CloneSet"))},
		"another StatefulSet":   {changes: given(ownedBy("apps.kruise.io/v1beta1", "StatefulSet"))},
		"a Job":                 {given(ownedBy("batch/v1", "Job")), "belongs to a Job"},
		"none":                  {given(func(s *site) { s.holders[1].OwnerReferences = nil }), "no controller"},
		"other labels":          {given(func(s *site) { s.set.Spec.Template.Labels["app"] = "web" }), "no pool selects"},
		"another scheduler":     {given(func(s *site) { s.holders[1].Spec.SchedulerName = "old" }), "has the schedulerName old"},
	})
}

func TestWhenAReplicaSetMakesAPod(t *testing.T) {
	ask(t, map[string]question{
		"it is gone":                         {given(func(s *site) { s.set = nil }), "has been deleted"},
		"it is being deleted":                {given(func(s *site) { s.set.DeletionTimestamp = &metav1.Time{} }), "has been deleted"},
		"it could not be read":               {changes: given(func(s *site) { s.set.Spec.Replicas = nil })},
		"it has been scaled down":            {given(scaledTo(2)), "scaled to 2 replicas"},
		"and another pod has gone for that":  {changes: given(scaledTo(2), terminating(0, time.Minute))},
		"and this pod has gone for that":     {given(scaledTo(2), terminating(1, time.Minute)), "scaled to 2 replicas"},
		"and a successor has the last place": {given(scaledTo(2), terminating(0, time.Minute), evicted(0)), "scaled to 2 replicas"},
		"all the others are being replaced":  {changes: given(evicted(0, 2))},
		"this one is expected already":       {changes: given(evicted(0, 1, 2))},
		"it cannot create pods":              {given(failing("FailedCreate")), "ReplicaSet agent cannot create pods: no"},
		"it cannot delete pods":              {changes: given(failing("FailedDelete"))},
		"it cannot, and has a spare":         {changes: given(failing("FailedCreate"), withSpare)},
		"and the spare is another's":         {given(failing("FailedCreate"), withSpare, evicted(0)), "cannot create pods"},
		"a full quota accounts for that":     {changes: given(failing("FailedCreate"), withQuota("pods=3", "pods=3"))},
		"but not for a policy's refusal": {given(failing("FailedCreate"), withQuota("pods=3", "pods=3"), func(s *site) {
			s.set.Status.Conditions[0].Message = "ValidatingAdmissionPolicy 'frozen' with binding 'frozen' denied request: not now"
		}), "cannot create pods"},
		"a quota with room does not":          {given(failing("FailedCreate"), withQuota("pods=4", "pods=3")), "cannot create pods"},
		"nor does a quota of the pod's claim": {given(failing("FailedCreate"), withQuota("persistentvolumeclaims=0", "persistentvolumeclaims=0")), "cannot create pods"},
	})
}

func TestWhenAReplicaSetShouldTryAgain(t *testing.T) {
	failed := failing("FailedCreate")
	for name, tt := range map[string]struct {
		changes []change
		want    bool
	}{
		"it has not failed":        {nil, false},
		"no cause is known":        {given(failed), true},
		"the quota has room":       {given(failed, withQuota("cpu=400m", "cpu=300m")), true},
		"the quota has too little": {given(failed, withQuota("cpu=399m", "cpu=300m")), false},
		"a LimitRange refuses":     {given(failed, withLimits(corev1.LimitRangeItem{Min: list("cpu=1")})), false},
		"it is being deleted":      {given(failed, func(s *site) { s.set.DeletionTimestamp = &metav1.Time{} }), false},
	} {
		t.Run(name, func(t *testing.T) {
			s := siteWith(tt.changes)
			rostertest.Same(t, "ShouldTryAgain", successor.ShouldTryAgain(s, s.set), tt.want)
		})
	}
}

func atSecondRevision(set *appsv1.StatefulSet) {
	set.Status.UpdateRevision = "r2"
	set.Spec.Template.Spec.Containers[0].Resources.Requests = list("cpu=300m")
}

func partition(ordinal int32) func(*appsv1.StatefulSet) {
	return func(set *appsv1.StatefulSet) {
		set.Spec.UpdateStrategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
		set.Spec.UpdateStrategy.RollingUpdate = &appsv1.RollingUpdateStatefulSetStrategy{Partition: &ordinal}
	}
}

func strategy(kind appsv1.StatefulSetUpdateStrategyType) func(*appsv1.StatefulSet) {
	return func(set *appsv1.StatefulSet) { set.Spec.UpdateStrategy.Type = kind }
}

func TestWhenAStatefulSetMakesAPod(t *testing.T) {
	const untilFirst = "would not make the pod again until agent-0 is Ready; delete the StatefulSet with --cascade=orphan"
	startAt := func(first int32) func(*appsv1.StatefulSet) {
		return func(set *appsv1.StatefulSet) { set.Spec.Ordinals = &appsv1.StatefulSetOrdinals{Start: first} }
	}
	updated := func(s *site) { s.holders[1].Labels[appsv1.ControllerRevisionHashLabelKey] = "r2" }
	recreate := strategy(appsv1.RecreateStatefulSetStrategyType)
	ask(t, map[string]question{
		"all are Ready":                      {changes: given(stateful(ordered))},
		"an earlier pod is not Ready":        {given(stateful(ordered), unready(0)), untilFirst},
		"the policy is left out":             {given(stateful(""), unready(0)), untilFirst},
		"an earlier pod is terminating":      {given(stateful(ordered), terminating(0, time.Minute)), untilFirst},
		"an earlier pod is missing":          {given(stateful(ordered), func(s *site) { s.holders[0].Name = "other" }), untilFirst},
		"another's pod has its name":         {given(stateful(ordered), func(s *site) { s.holders[0].OwnerReferences = nil }), untilFirst},
		"an earlier pod is being evicted":    {given(stateful(ordered), evicted(0)), untilFirst},
		"and a plan takes them in turn":      {changes: given(stateful(ordered), evicted(0), func(s *site) { s.inTurn = true })},
		"the pod itself is not Ready":        {changes: given(stateful(ordered), unready(1))},
		"a later pod is not Ready":           {changes: given(stateful(ordered), unready(2))},
		"a later pod is being replaced":      {given(stateful(ordered), evicted(2)), "until it has made agent-2 again"},
		"and is stuck":                       {changes: given(stateful(ordered), terminating(2, -time.Hour), evicted(2))},
		"and this one is down anyway":        {changes: given(stateful(ordered), unready(1), evicted(2))},
		"the unready pod is below the start": {changes: given(stateful(ordered, startAt(1)), unready(0))},
		"in parallel":                        {changes: given(stateful(parallel), unready(0), evicted(2))},

		"it is gone":            {given(ownedBy("apps/v1", "StatefulSet")), "has been deleted"},
		"it is being deleted":   {given(stateful(parallel, func(set *appsv1.StatefulSet) { set.DeletionTimestamp = &metav1.Time{} })), "has been deleted"},
		"it could not be read":  {changes: given(stateful(ordered, func(set *appsv1.StatefulSet) { set.Spec.Replicas = nil }), unready(0))},
		"it is scaled below":    {given(stateful(parallel, func(set *appsv1.StatefulSet) { *set.Spec.Replicas = 1 })), "no longer has the ordinal 1"},
		"it starts above":       {given(stateful(parallel, startAt(2))), "no longer has the ordinal 1"},
		"its status is behind":  {given(stateful(parallel, func(set *appsv1.StatefulSet) { set.Generation = 2 })), "has yet to see"},
		"it would go back":      {given(stateful(parallel, atSecondRevision, partition(2)), updated), "its older revision r1"},
		"it recreates":          {given(stateful(parallel, atSecondRevision, recreate)), "makes no pod until agent-0 has gone"},
		"it has done with that": {changes: given(stateful(parallel, recreate))},
	})
}

func TestWhatALimitRangeRefuses(t *testing.T) {
	most := withLimits(corev1.LimitRangeItem{Max: list("cpu=1"), Default: list("cpu=1")})
	least := withLimits(corev1.LimitRangeItem{Min: list("cpu=200m")})
	ask(t, map[string]question{
		"nothing, with its default limit":   {changes: given(most)},
		"nor under an unknown controller":   {changes: given(most, ownedBy("example.com/v1", "Fleet"))},
		"the agent's size":                  {given(most, sizedAt("2")), "would need other resources, which would be refused: by LimitRange limits, maximum cpu usage"},
		"the template's size":               {given(least, sizedAt("300m")), "could not be created: by LimitRange limits, minimum cpu usage"},
		"unless a pod has been made before": {changes: given(least, sizedAt("300m"), withSpare)},
	})
}
