package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// defaultTimeout keeps a server that never answers from hanging a command.
const defaultTimeout = 30 * time.Second

// options is the flags that all subcommands share, and what follows from them.
type options struct {
	genericiooptions.IOStreams
	clock clock.WithTicker
	kube  *genericclioptions.ConfigFlags

	filenames          []string
	schedulerNamespace string
	allNamespaces      bool
	extraPlugins       []string
	output             format
	// needsNodes is set by a command that the objects' status cannot answer.
	needsNodes bool
	// needsFileAsWritten is set by a command that judges the installed file, for which no last good version stands in.
	needsFileAsWritten bool
}

func (o *options) addFlags(cmd *cobra.Command) {
	flags := cmd.PersistentFlags()
	o.kube.AddFlags(flags)
	flags.StringArrayVarP(&o.filenames, "filename", "f", nil, "Read the scheduler's file, or AgentPools and Agents, from this file or directory, or from standard input if it is -; may be repeated")
	flags.StringVar(&o.schedulerNamespace, "scheduler-namespace", "", "The namespace in which the scheduler is installed; needed only if there are several")
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Take the pools of all namespaces")
	flags.StringSliceVar(&o.extraPlugins, "extra-plugins", nil, "The names of the plugins that a program which embeds agent-scheduler adds, for validate and check")
	flags.VarP(&o.output, "output", "o", "Output format: wide, json or yaml")
	flags.Lookup("namespace").Usage = "The pool's namespace"
	flags.Lookup("request-timeout").Usage = "How long to wait for one request, such as 5s or 2m. 0 means 30s, except in a watch"
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{wide, asJSON, asYAML}, cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("namespace", o.complete(func(r *roster.Roster) []string { return namespacesOf(r.Pools) }))
}

// connect returns a client whose requests time out, unless timeout is 0.
func (o *options) connect(timeout time.Duration) (kubernetes.Interface, error) {
	config, err := o.restConfig(timeout)
	if err != nil {
		return nil, err
	}
	return kubernetes.NewForConfig(config)
}

func (o *options) restConfig(timeout time.Duration) (*rest.Config, error) {
	// The loader would take a missing cluster to mean localhost:8080.
	raw, err := o.kube.ToRawKubeConfigLoader().RawConfig()
	if err == nil && cmp.Or(*o.kube.APIServer, *o.kube.Context, *o.kube.ClusterName, raw.CurrentContext, os.Getenv("KUBERNETES_SERVICE_HOST")) == "" {
		return nil, errNoCluster
	}
	config, err := o.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	config.QPS, config.ContentType, config.WarningHandler = -1, runtime.ContentTypeProtobuf, rest.NoWarnings{}
	config.Timeout = cmp.Or(config.Timeout, timeout)
	return config, nil
}

var errNoCluster = errors.New("no cluster is configured: set $KUBECONFIG, --kubeconfig or --context; validate -f FILE and plan -f FILE --objects FILE need none")

// namespace returns that of --namespace, or else of the kubeconfig's context.
func (o *options) namespace() string {
	namespace, _, _ := o.kube.ToRawKubeConfigLoader().Namespace() // without a kubeconfig there is only the default
	return cmp.Or(*o.kube.Namespace, namespace, "default")
}

// pools returns the pools that a command reports on. If the namespace is only
// the context's and has no pool, that is all of them.
func (o *options) pools(r *roster.Roster) ([]*roster.Pool, error) {
	pools, err := o.poolsStrictly(r)
	if err != nil && *o.kube.Namespace == "" {
		return r.Pools, nil
	}
	return pools, err
}

func (o *options) poolsStrictly(r *roster.Roster) ([]*roster.Pool, error) {
	if o.allNamespaces {
		return r.Pools, nil
	}
	namespace := o.namespace()
	pools := slices.DeleteFunc(slices.Clone(r.Pools), func(p *roster.Pool) bool { return p.Namespace != namespace })
	if len(r.Pools) == 0 {
		return nil, errors.New("the roster has no pools")
	} else if len(pools) == 0 {
		return nil, fmt.Errorf("the roster has no pool in namespace %s; use -n %s, or -A", namespace, strings.Join(namespacesOf(r.Pools), ", -n "))
	}
	return pools, nil
}

// poolsOfFile is pools for commands about the whole file, which only --namespace narrows.
func (o *options) poolsOfFile(r *roster.Roster) ([]*roster.Pool, error) {
	if *o.kube.Namespace == "" {
		return r.Pools, nil
	}
	return o.poolsStrictly(r)
}

func namespacesOf(pools []*roster.Pool) []string {
	namespaces := make([]string, len(pools))
	for i, pool := range pools {
		namespaces[i] = pool.Namespace
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}

// complete offers the words that have the typed prefix.
func (o *options) complete(words func(*roster.Roster) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		var offers []string
		if !o.readsStdin() {
			if source, err := o.sourceAlone(cmd.Context()); err == nil {
				o.tryToGenerate(cmd.Context(), source)
				offers = slices.DeleteFunc(words(source.Roster), func(word string) bool { return !strings.HasPrefix(word, typed) })
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
