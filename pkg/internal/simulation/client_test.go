package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	restfake "k8s.io/client-go/rest/fake"
)

// network carries one request. It calls serve when the request arrives, if it ever does, and that may be after it has returned.
type network func(ctx context.Context, request string, serve func() error) error

func directly(_ context.Context, _ string, serve func() error) error { return serve() }

// apiClient is a clientset for a server. A request that the protocol does not make panics.
type apiClient struct {
	kubernetes.Interface
	server  *server
	network network
}

type coreClient struct {
	coreclient.CoreV1Interface
	api *apiClient
}

type coordinationClient struct {
	coordinationclient.CoordinationV1Interface
	api *apiClient
}

type podClient struct {
	coreclient.PodInterface
	api *apiClient
}

type leaseClient struct {
	coordinationclient.LeaseInterface
	api *apiClient
}

func (c *apiClient) CoreV1() coreclient.CoreV1Interface { return coreClient{api: c} }

func (c *apiClient) CoordinationV1() coordinationclient.CoordinationV1Interface {
	return coordinationClient{api: c}
}

func (c coreClient) Pods(string) coreclient.PodInterface { return podClient{api: c.api} }

func (c coordinationClient) Leases(string) coordinationclient.LeaseInterface {
	return leaseClient{api: c.api}
}

func call[T metav1.Object](ctx context.Context, c *apiClient, request string, serve func() (T, error)) (T, error) {
	var reply, none T
	if err := c.network(ctx, request, func() (err error) { reply, err = serve(); return err }); err != nil {
		return none, err
	}
	return reply, nil
}

func (c podClient) Get(ctx context.Context, name string, _ metav1.GetOptions) (*corev1.Pod, error) {
	return call(ctx, c.api, "get "+name, func() (*corev1.Pod, error) { return c.api.server.pods.get(name) })
}

func (c podClient) Create(ctx context.Context, pod *corev1.Pod, _ metav1.CreateOptions) (*corev1.Pod, error) {
	return call(ctx, c.api, "create "+pod.Name, func() (*corev1.Pod, error) { return c.api.server.pods.create(pod.DeepCopy()) })
}

func (c podClient) Patch(ctx context.Context, name string, _ types.PatchType, data []byte, options metav1.PatchOptions, _ ...string) (*corev1.Pod, error) {
	return call(ctx, c.api, "patch "+name, func() (*corev1.Pod, error) { return c.api.server.patchPod(name, data, options.DryRun...) })
}

func (c podClient) Bind(ctx context.Context, binding *corev1.Binding, options metav1.CreateOptions) error {
	return c.api.network(ctx, "bind "+binding.Name, func() error { return c.api.server.bind(binding, options.DryRun...) })
}

func (c podClient) Delete(ctx context.Context, name string, options metav1.DeleteOptions) error {
	return c.api.network(ctx, "delete "+name, func() error { return c.api.server.deletePod(name, options) })
}

// RESTClient serves evictions, and nothing else.
func (c coreClient) RESTClient() rest.Interface {
	return &restfake.RESTClient{
		NegotiatedSerializer: scheme.Codecs.WithoutConversion(), GroupVersion: corev1.SchemeGroupVersion,
		Client: restfake.CreateHTTPClient(func(request *http.Request) (*http.Response, error) {
			var eviction policyv1.Eviction
			if err := json.NewDecoder(request.Body).Decode(&eviction); err != nil {
				return nil, err
			}
			status := metav1.Status{Status: metav1.StatusSuccess, Code: http.StatusCreated}
			err := c.api.network(request.Context(), "evict "+eviction.Name, func() error { return c.api.server.deletePod(eviction.Name, *eviction.DeleteOptions) })
			if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
				status = refusal.ErrStatus
			} else if err != nil {
				return nil, err
			}
			status.APIVersion, status.Kind = "v1", "Status"
			reply := httptest.NewRecorder()
			reply.Header().Set("Content-Type", "application/json")
			reply.WriteHeader(int(status.Code))
			err = json.NewEncoder(reply).Encode(status)
			return reply.Result(), err
		}),
	}
}

func (c leaseClient) Get(ctx context.Context, name string, _ metav1.GetOptions) (*coordinationv1.Lease, error) {
	return call(ctx, c.api, "get "+name, func() (*coordinationv1.Lease, error) { return c.api.server.leases.get(name) })
}

func (c leaseClient) Create(ctx context.Context, lease *coordinationv1.Lease, options metav1.CreateOptions) (*coordinationv1.Lease, error) {
	return call(ctx, c.api, "create "+lease.Name, func() (*coordinationv1.Lease, error) { return c.api.server.createLease(lease, options) })
}

func (c leaseClient) Update(ctx context.Context, lease *coordinationv1.Lease, options metav1.UpdateOptions) (*coordinationv1.Lease, error) {
	return call(ctx, c.api, "update "+lease.Name, func() (*coordinationv1.Lease, error) { return c.api.server.updateLease(lease, options.DryRun...) })
}

func (c leaseClient) Delete(ctx context.Context, name string, options metav1.DeleteOptions) error {
	return c.api.network(ctx, "delete "+name, func() error { return c.api.server.deleteLease(name, options) })
}
