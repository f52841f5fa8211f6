package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/pager"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// objects is the part of a cluster that decides where agents go.
type objects struct {
	nodes       []*corev1.Node
	pods        []*corev1.Pod
	leases      []*coordinationv1.Lease
	deployments []*appsv1.Deployment
	sets        []*appsv1.ReplicaSet
}

// add passes over other kinds of object.
func (c *objects) add(object runtime.Object) {
	switch typed := object.(type) {
	case *corev1.Node:
		c.nodes = append(c.nodes, typed)
	case *corev1.Pod:
		c.pods = append(c.pods, typed)
	case *coordinationv1.Lease:
		c.leases = append(c.leases, typed)
	case *appsv1.Deployment:
		c.deployments = append(c.deployments, typed)
	case *appsv1.ReplicaSet:
		c.sets = append(c.sets, typed)
	}
}

// collect adds all the pages of a list.
func collect[L runtime.Object](ctx context.Context, c *objects, list func(context.Context, metav1.ListOptions) (L, error), options metav1.ListOptions) error {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	})
	return pages.EachListItem(ctx, options, func(object runtime.Object) error {
		object.(metav1.Object).SetManagedFields(nil)
		c.add(object)
		return nil
	})
}

var unended = metav1.ListOptions{FieldSelector: "status.phase!=Succeeded,status.phase!=Failed"}

// fetchHolders reads enough to tell who holds the pools' agents.
func (o *options) fetchHolders(ctx context.Context, api kubernetes.Interface, r *roster.Roster, pools []*roster.Pool) (*objects, error) {
	c := &objects{}
	for _, namespace := range namespacesOf(pools) {
		if err := collect(ctx, c, api.CoreV1().Pods(namespace).List, unended); err != nil {
			return nil, err
		}
	}
	return c, o.fetchLeases(ctx, api, r, c)
}

func (o *options) fetchLeases(ctx context.Context, api kubernetes.Interface, r *roster.Roster, c *objects) error {
	err := collect(ctx, c, api.CoordinationV1().Leases(r.LeaseNamespace).List, metav1.ListOptions{LabelSelector: claim.Selector})
	if apierrors.IsForbidden(err) {
		o.warn("you may not list the Leases in namespace " + r.LeaseNamespace + ", so this goes by the pods' annotations alone")
		return nil
	}
	return err
}

// fetchAll also reads the nodes, what else runs on them, and the pools' workloads.
func (o *options) fetchAll(ctx context.Context, api kubernetes.Interface, r *roster.Roster, pools []*roster.Pool) (*objects, error) {
	c := &objects{}
	err := collect(ctx, c, api.CoreV1().Pods(metav1.NamespaceAll).List, unended)
	if apierrors.IsForbidden(err) {
		o.warn("you may not list the pods of all namespaces, so nodes may have less room than this says")
		c, err = o.fetchHolders(ctx, api, r, pools)
	} else if err == nil {
		err = o.fetchLeases(ctx, api, r, c)
	}
	if err != nil {
		return nil, err
	}
	err = collect(ctx, c, api.CoreV1().Nodes().List, metav1.ListOptions{})
	for _, namespace := range namespacesOf(pools) {
		err = errors.Join(err,
			collect(ctx, c, api.AppsV1().Deployments(namespace).List, metav1.ListOptions{}),
			collect(ctx, c, api.AppsV1().ReplicaSets(namespace).List, metav1.ListOptions{}))
	}
	return c, err
}

// readObjects reads manifests, or what kubectl get -o yaml printed. An object with no namespace gets that one.
func readObjects(paths []string, namespace string) (*objects, error) {
	c := &objects{}
	seen := map[string]bool{}
	err := resource.NewLocalBuilder().Unstructured().FilenameParam(false, &resource.FilenameOptions{Filenames: paths}).Flatten().Do().
		Visit(func(info *resource.Info, err error) error {
			if err != nil {
				return err
			}
			kind := info.Object.GetObjectKind().GroupVersionKind()
			object, unknown := scheme.Scheme.New(kind)
			meta, named := object.(metav1.Object)
			if unknown != nil || !named {
				return nil
			}
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(info.Object.(*unstructured.Unstructured).Object, object); err != nil {
				return fmt.Errorf("%s: %s %s: %w", info.Source, kind.Kind, info.Name, err)
			}
			if kind.Kind != "Node" {
				meta.SetNamespace(cmp.Or(meta.GetNamespace(), namespace))
			}
			id := kind.Kind + "/" + meta.GetNamespace() + "/" + meta.GetName()
			if seen[id] {
				return fmt.Errorf("%s: %s %s is given a second time", info.Source, kind.Kind, info.Name)
			}
			seen[id] = true
			meta.SetUID(cmp.Or(meta.GetUID(), types.UID(id)))
			c.add(object)
			return nil
		})
	if err != nil {
		return nil, err
	}
	if len(c.nodes) == 0 {
		return nil, errors.New("--objects has no Node; save them with kubectl get nodes -o yaml")
	}
	return c, c.setDefaults()
}

// setDefaults fills in what the API server would, as far as it bears on room.
func (c *objects) setDefaults() error {
	for _, node := range c.nodes {
		if len(node.Status.Allocatable) == 0 {
			node.Status.Allocatable = node.Status.Capacity
		}
		if _, ok := node.Status.Allocatable[corev1.ResourcePods]; !ok {
			return fmt.Errorf("node %s has no status.allocatable.pods, so nothing would fit it", node.Name)
		}
	}
	for _, pod := range c.pods {
		defaultRequests(&pod.Spec)
	}
	c.leases = slices.DeleteFunc(c.leases, func(l *coordinationv1.Lease) bool { return l.Labels[claim.KindLabel] == "" })
	return nil
}

// defaultRequests makes a limit stand for a missing request, as it does once a pod is created.
func defaultRequests(spec *corev1.PodSpec) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			resources := &containers[i].Resources
			for name, limit := range resources.Limits {
				if _, ok := resources.Requests[name]; ok {
					continue
				}
				if resources.Requests == nil {
					resources.Requests = corev1.ResourceList{}
				}
				resources.Requests[name] = limit
			}
			for j, port := range containers[i].Ports {
				if spec.HostNetwork && port.HostPort == 0 {
					containers[i].Ports[j].HostPort = port.ContainerPort
				}
			}
		}
	}
}
