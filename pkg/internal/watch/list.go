package watch

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/pager"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// Listed is a cluster as it was read once, for kubectl agents.
type Listed struct {
	Fleet status.Objects
	// Others is the further objects that the filters read.
	Others []runtime.Object
	// Unread is the kinds that the user may not list, or not in all namespaces.
	Unread sets.Set[string]
	// Partial is set if it was read from files, which need not have every object.
	Partial bool
}

// Add files an object under its kind.
func (l *Listed) Add(object runtime.Object) {
	switch typed := object.(type) {
	case *corev1.Node:
		l.Fleet.Nodes = append(l.Fleet.Nodes, typed)
	case *corev1.Pod:
		l.Fleet.Pods = append(l.Fleet.Pods, typed)
	case *coordinationv1.Lease:
		if pool, text, ok := claim.ConditionsNote.In(typed); ok {
			if l.Fleet.Conditions == nil {
				l.Fleet.Conditions = map[roster.PoolKey]status.Conditions{}
			}
			l.Fleet.Conditions[pool] = status.DecodeConditions(text)
		} else if typed.Labels[claim.KindLabel] != "" {
			l.Fleet.Leases = append(l.Fleet.Leases, ledger.DecodeLease(typed))
		}
	case *appsv1.Deployment:
		l.Fleet.Deployments = append(l.Fleet.Deployments, typed)
	case *appsv1.ReplicaSet:
		l.Fleet.Sets = append(l.Fleet.Sets, typed)
		l.Others = append(l.Others, typed)
	case *appsv1.StatefulSet:
		l.Fleet.Admission.StatefulSets = append(l.Fleet.Admission.StatefulSets, typed)
		l.Others = append(l.Others, typed)
	case *corev1.ResourceQuota:
		l.Fleet.Admission.ResourceQuotas = append(l.Fleet.Admission.ResourceQuotas, typed)
	case *corev1.LimitRange:
		l.Fleet.Admission.Limits = append(l.Fleet.Admission.Limits, typed)
	default:
		l.Others = append(l.Others, object)
	}
}

type listFunc[L runtime.Object] func(context.Context, metav1.ListOptions) (L, error)

// collect adds all the pages of a list.
func collect[L runtime.Object](ctx context.Context, l *Listed, list listFunc[L], options metav1.ListOptions) error {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	})
	return pages.EachListItem(ctx, options, func(object runtime.Object) error {
		object.(metav1.Object).SetManagedFields(nil)
		l.Add(object)
		return nil
	})
}

// collectIfAllowed notes a kind that the user may not list. One that the server does not serve has no objects.
func collectIfAllowed[L runtime.Object](ctx context.Context, l *Listed, list listFunc[L], options metav1.ListOptions) error {
	err := collect(ctx, l, list, options)
	if apierrors.IsForbidden(err) {
		l.Unread.Insert(strings.TrimSuffix(reflect.TypeFor[L]().Elem().Name(), "List"))
	} else if !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}

var (
	all     = metav1.ListOptions{}
	unended = metav1.ListOptions{FieldSelector: "status.phase!=Succeeded,status.phase!=Failed"}
)

// ListHolders reads enough to tell who holds the agents of the pools in those namespaces.
func ListHolders(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l := &Listed{Unread: sets.New[string]()}
	return l, l.listHolders(ctx, api, r, namespaces)
}

func (l *Listed) listHolders(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) error {
	for _, namespace := range namespaces {
		if err := collect(ctx, l, api.CoreV1().Pods(namespace).List, unended); err != nil {
			return err
		}
	}
	leases := api.CoordinationV1().Leases(r.LeaseNamespace).List
	return errors.Join(
		collectIfAllowed(ctx, l, leases, metav1.ListOptions{LabelSelector: claim.Selector}),
		collectIfAllowed(ctx, l, leases, metav1.ListOptions{LabelSelector: claim.ConditionsNote.Selector()}))
}

// ListForDiscovery reads what tells the generated agents of the pools in those namespaces, as far as the user may.
func ListForDiscovery(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l := &Listed{Unread: sets.New[string]()}
	errs := []error{l.listHolders(ctx, api, r, nil), collectIfAllowed(ctx, l, api.CoreV1().Nodes().List, all)}
	for _, namespace := range namespaces {
		errs = append(errs, collectIfAllowed(ctx, l, api.CoreV1().Pods(namespace).List, unended))
	}
	return l, errors.Join(errs...)
}

// ListOwn also reads the Deployments of those namespaces, and needs no rights beyond them.
func ListOwn(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l, err := ListHolders(ctx, api, r, namespaces)
	for _, namespace := range namespaces {
		err = errors.Join(err, collectIfAllowed(ctx, l, api.AppsV1().Deployments(namespace).List, all), collectIfAllowed(ctx, l, api.AppsV1().ReplicaSets(namespace).List, all))
	}
	return l, err
}

// ListDevices reads the nodes, and who holds their devices.
func ListDevices(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l := &Listed{Unread: sets.New[string]()}
	return l, l.listNodesAndPods(ctx, api, r, namespaces)
}

// listNodesAndPods falls back on the pods of those namespaces.
func (l *Listed) listNodesAndPods(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) error {
	if err := collectIfAllowed(ctx, l, api.CoreV1().Pods(metav1.NamespaceAll).List, unended); err != nil {
		return err
	}
	if !l.Unread.Has("Pod") {
		namespaces = nil
	}
	if err := l.listHolders(ctx, api, r, namespaces); err != nil {
		return err
	}
	return collect(ctx, l, api.CoreV1().Nodes().List, all)
}

// ListConditions reads what the leader has found amiss in each pool.
func ListConditions(ctx context.Context, api kubernetes.Interface, r *roster.Roster) (map[roster.PoolKey]status.Conditions, error) {
	l := &Listed{}
	err := collect(ctx, l, api.CoordinationV1().Leases(r.LeaseNamespace).List, metav1.ListOptions{LabelSelector: claim.ConditionsNote.Selector()})
	return l.Fleet.Conditions, err
}

// ListWorkloads also reads the nodes, what else runs on them, and what decides whether the pools' pods are made.
func ListWorkloads(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l, err := ListDevices(ctx, api, r, namespaces)
	if err != nil {
		return nil, err
	}
	for _, namespace := range namespaces {
		err = errors.Join(err, collect(ctx, l, api.AppsV1().Deployments(namespace).List, all), collect(ctx, l, api.AppsV1().ReplicaSets(namespace).List, all))
		err = errors.Join(err,
			collectIfAllowed(ctx, l, api.AppsV1().StatefulSets(namespace).List, all),
			collectIfAllowed(ctx, l, api.CoreV1().ResourceQuotas(namespace).List, all),
			collectIfAllowed(ctx, l, api.CoreV1().LimitRanges(namespace).List, all))
	}
	return l, err
}

// UnverifiedForSuccessors names what bears on whether a holder's successor is made, and could not be read.
func (l *Listed) UnverifiedForSuccessors() (unverified []string) {
	for _, kind := range []string{"LimitRange", "ResourceQuota", "StatefulSet"} {
		if l.Unread.Has(kind) {
			unverified = append(unverified, "the objects of kind "+kind)
		}
	}
	for _, quota := range l.Fleet.Admission.ResourceQuotas {
		if l.Partial && len(quota.Status.Hard) == 0 {
			unverified = append(unverified, "ResourceQuota "+quota.Namespace+"/"+quota.Name+", which has no status")
		}
	}
	return unverified
}

// ListAll also reads all that the filters look at for the pods of those namespaces.
func ListAll(ctx context.Context, api kubernetes.Interface, r *roster.Roster, namespaces []string) (*Listed, error) {
	l, err := ListWorkloads(ctx, api, r, namespaces)
	if err != nil {
		return nil, err
	}
	core, storage, resource := api.CoreV1(), api.StorageV1(), api.ResourceV1()
	errs := []error{collectIfAllowed(ctx, l, core.Namespaces().List, all)}
	for _, namespace := range namespaces {
		errs = append(errs, collectIfAllowed(ctx, l, core.Services(namespace).List, all))
	}
	if l.anyPod(namespaces, hasVolumeClaims) {
		errs = append(errs,
			collectIfAllowed(ctx, l, core.PersistentVolumeClaims(metav1.NamespaceAll).List, all), collectIfAllowed(ctx, l, core.PersistentVolumes().List, all),
			collectIfAllowed(ctx, l, storage.StorageClasses().List, all), collectIfAllowed(ctx, l, storage.VolumeAttachments().List, all),
			collectIfAllowed(ctx, l, storage.CSINodes().List, all), collectIfAllowed(ctx, l, storage.CSIDrivers().List, all),
			collectIfAllowed(ctx, l, storage.CSIStorageCapacities(metav1.NamespaceAll).List, all))
	}
	if l.anyPod(namespaces, mayUseDevices) {
		errs = append(errs,
			collectIfAllowed(ctx, l, resource.DeviceClasses().List, all), collectIfAllowed(ctx, l, resource.ResourceSlices().List, all),
			collectIfAllowed(ctx, l, resource.DeviceTaintRules().List, all), collectIfAllowed(ctx, l, resource.ResourceClaims(metav1.NamespaceAll).List, all))
		for _, namespace := range namespaces {
			errs = append(errs, collectIfAllowed(ctx, l, resource.ResourceClaimTemplates(namespace).List, all))
		}
	}
	return l, errors.Join(errs...)
}

// anyPod looks at the pods and the Deployments' templates in those namespaces.
func (l *Listed) anyPod(namespaces []string, has func(*corev1.PodSpec) bool) bool {
	wanted := sets.New(namespaces...)
	return slices.ContainsFunc(l.Fleet.Pods, func(pod *corev1.Pod) bool { return wanted.Has(pod.Namespace) && has(&pod.Spec) }) ||
		slices.ContainsFunc(l.Fleet.Deployments, func(d *appsv1.Deployment) bool {
			return has(&owners.PodFrom(d.Namespace, &d.Spec.Template, corev1.DefaultSchedulerName).Spec)
		})
}

func hasVolumeClaims(spec *corev1.PodSpec) bool {
	return slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil })
}

func mayUseDevices(spec *corev1.PodSpec) bool {
	return len(spec.ResourceClaims) > 0 || slices.ContainsFunc(slices.Concat(spec.InitContainers, spec.Containers), func(c corev1.Container) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(c.Resources.Limits)), schedulerutil.IsDRAExtendedResourceName)
	})
}
