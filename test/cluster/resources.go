package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// Scheme has the built-in kinds, CRDs, and AgentPool and Agent.
var Scheme = func() *runtime.Scheme {
	all := runtime.NewScheme()
	utilruntime.Must(errors.Join(scheme.AddToScheme(all), apiextensionsv1.AddToScheme(all), agentsv1.AddToScheme(all)))
	return all
}()

// InstallCRDs creates the objects of manifests/setup.yaml and the tenants' roles, unless they exist, and waits until both kinds are served.
func (c *Cluster) InstallCRDs(ctx context.Context) error {
	objects, err := shipped("setup.yaml", "base/tenant-roles.yaml")
	for _, object := range objects {
		err = errors.Join(err, client.IgnoreAlreadyExists(c.Create(ctx, object)))
	}
	if err != nil {
		return err
	}
	return Await(ctx, time.Minute, func() error {
		return errors.Join(c.Objects.List(ctx, &agentsv1.AgentPoolList{}, client.Limit(1)), c.Objects.List(ctx, &agentsv1.AgentList{}, client.Limit(1)))
	})
}

// AgentPool returns the manifest of a pool that selects the pods of Template(app). The rest of its spec is YAML with no indentation.
func AgentPool(namespace, name, app, rest string) string {
	return fmt.Sprintf("---\napiVersion: agent-scheduler.io/v1\nkind: AgentPool\nmetadata: {namespace: %s, name: %s}\nspec:\n  podSelector: {matchLabels: {app: %s}}\n%s",
		namespace, name, app, Indent(rest, 2))
}

// Agent returns the manifest of an agent. Its spec is YAML with no indentation.
func Agent(namespace, pool, name, spec string) string {
	return fmt.Sprintf("---\napiVersion: agent-scheduler.io/v1\nkind: Agent\nmetadata: {namespace: %s, name: %s, labels: {agent-scheduler.io/pool: %s}}\nspec:\n%s",
		namespace, name, pool, Indent(cmp.Or(spec, "{}"), 2))
}

// Apply applies manifests on the server's side, in order, as that client's user.
func Apply(ctx context.Context, user client.Client, manifests string) error {
	for documents := yaml.NewYAMLOrJSONDecoder(strings.NewReader(manifests), 4096); ; {
		object := &unstructured.Unstructured{}
		if err := documents.Decode(&object.Object); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if object.Object == nil {
			continue
		}
		if err := user.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("test"), client.ForceOwnership); err != nil {
			return err
		}
	}
}

// WriteTokenKubeconfig writes a kubeconfig for a configuration that ServiceAccount has returned.
func WriteTokenKubeconfig(path string, config *rest.Config) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"local": {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"local": {Token: config.BearerToken}},
		Contexts:       map[string]*clientcmdapi.Context{"local": {Cluster: "local", AuthInfo: "local"}},
		CurrentContext: "local",
	}, path)
}
