package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/cmd/kube-scheduler/app/options"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

// lookupTimeout keeps a start with a bad file from waiting long for an API server.
const lookupTimeout = 5 * time.Second

var errNoAnswer = errors.New("the API server does not answer")

func addLastGoodLeaseFlag(flags *pflag.FlagSet) {
	flags.String(preflight.LastGoodLeaseFlag, claim.LastGoodFileLease, "The name of the Lease, in $POD_NAMESPACE, that holds the last good version of --config. Two installations in one namespace need different ones.")
}

func lastGoodLeaseName(opts *options.Options) string {
	return opts.Flags.FlagSet(roster.DefaultName).Lookup(preflight.LastGoodLeaseFlag).Value.String()
}

func checkLastGoodLeaseName(name string) error {
	if problems := validation.IsDNS1123Subdomain(name); len(problems) > 0 {
		return fmt.Errorf("--%s: %q cannot name a Lease: %s", preflight.LastGoodLeaseFlag, name, problems[0])
	}
	return nil
}

// accountUID returns "" if the process's account has no UID, or may not ask for it.
func accountUID(ctx context.Context, api kubernetes.Interface) (string, error) {
	review, err := api.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("asking for the UID of the scheduler's account: %w", err)
	}
	return review.Status.UserInfo.UID, nil
}

// ownNamespace is known without the file, which leaseNamespace is not.
func ownNamespace() string { return cmp.Or(os.Getenv("POD_NAMESPACE"), roster.DefaultName) }

// configLoader finds the configuration that the process starts with: its file, or else the last good version.
type configLoader struct {
	cmd       *cobra.Command
	opts      *options.Options
	path      string
	leaseName string
	// adapt fits the process to the API server that a file leads to. Check, which depends on that, refuses a file with which it would not start.
	adapt, check func(*filesource.File) error
}

// load returns the configuration, and the reloader that follows the file from there.
func (l *configLoader) load(ctx context.Context) (*filesource.Reloader, *filesource.File, error) {
	first := filesource.ReadFirst(l.path, ownNamespace())
	earlier, err := l.versionToCompareWith(ctx, first)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot tell whether %s is half written: %w", l.path, err)
	}
	rejection := cmp.Or(first.Err, l.refuseIfCut(first, earlier), l.refuseKubeconfig(first.Kubeconfig()))
	if rejection == nil {
		if err := l.adapt(first.File); err != nil {
			return nil, nil, err
		}
		if rejection = l.check(first.File); rejection == nil {
			return first.Accept(), first.File, nil
		}
	}
	if l.opts.WriteConfigTo != "" {
		return nil, nil, invalid(l.cmd, rejection)
	}
	lastGood, err := l.readLastGood(ctx, first)
	var reloader *filesource.Reloader
	if err == nil {
		reloader, err = first.FallBack(lastGood, rejection)
	}
	if err == nil {
		err = l.adapt(lastGood.File)
	}
	if err == nil {
		err = l.check(lastGood.File)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%w, and Lease %s/%s cannot stand in for it: %w", invalid(l.cmd, rejection), ownNamespace(), l.leaseName, err)
	}
	klog.FromContext(ctx).Error(rejection, "Starting from the last good version, since the file is rejected", "roster", lastGood.Roster.Hash)
	return reloader, lastGood.File, nil
}

// versionToCompareWith returns the last good version if only that can tell whether a valid file is whole, and otherwise nil.
// It waits for the API server, since a power cut both leaves a file half written and has the two start together.
func (l *configLoader) versionToCompareWith(ctx context.Context, first *filesource.FirstRead) (*filesource.Stored, error) {
	if first.Err != nil || !first.MayBeCut() || l.opts.WriteConfigTo != "" {
		return nil, nil
	}
	return preflight.Ask(ctx, patience, func(ctx context.Context) (*filesource.Stored, error) {
		lastGood, err := l.readLastGood(ctx, first)
		if err != nil && !errors.Is(err, errNoAnswer) {
			return nil, nil
		}
		return lastGood, err
	})
}

// refuseIfCut gives a valid file the benefit of the doubt if there is no earlier version.
func (l *configLoader) refuseIfCut(first *filesource.FirstRead, earlier *filesource.Stored) error {
	if earlier == nil {
		return nil
	}
	if err := first.RefuseIfCut(earlier); err != nil {
		return fmt.Errorf("%s: %w", l.path, err)
	}
	return nil
}

// checkEdit refuses a file with which the next process would not start.
func (l *configLoader) checkEdit(file *filesource.File) error {
	return cmp.Or(l.refuseKubeconfig(file.Config.ClientConnection.Kubeconfig), l.check(file))
}

// refuseKubeconfig refuses a file that names a kubeconfig which cannot be loaded.
func (l *configLoader) refuseKubeconfig(kubeconfig string) error {
	if kubeconfig == "" || l.cmd.Flags().Changed("kubeconfig") || l.opts.WriteConfigTo != "" {
		return nil
	}
	if _, err := connection(l.cmd, l.opts, kubeconfig); err != nil {
		return fmt.Errorf("%s: clientConnection.kubeconfig: %w", l.path, filesource.ExternalError{Err: err})
	}
	return nil
}

func (l *configLoader) readLastGood(ctx context.Context, first *filesource.FirstRead) (*filesource.Stored, error) {
	config, err := connection(l.cmd, l.opts, first.Kubeconfig())
	if err != nil {
		config, err = connection(l.cmd, l.opts, "")
	}
	if err != nil {
		return nil, err
	}
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	note := claim.LastGoodFileNote(client.CoordinationV1().Leases(ownNamespace()), l.leaseName)
	if err := note.Load(ctx); err != nil {
		return nil, markUnanswered(err)
	}
	if !note.Exists() {
		return nil, errors.New("no last good version is stored")
	}
	account, err := accountUID(ctx, client)
	if err != nil {
		return nil, markUnanswered(err)
	}
	version := stored.Decode(note.Text())
	if version.IsOfAnotherAccount(account) {
		return nil, errors.New("it was stored by another installation, whose account had another UID")
	}
	content, err := version.Content()
	if err != nil {
		return nil, err
	}
	return filesource.ParseStored(content, ownNamespace())
}

// markUnanswered wraps a request's error in errNoAnswer, unless the API server has refused the request.
func markUnanswered(err error) error {
	if claim.IsRefusal(err) || apierrors.IsUnauthorized(err) {
		return err
	}
	return fmt.Errorf("%w: %w", errNoAnswer, err)
}

// invalid prints a roster's errors one to a line, which a log entry would not.
func invalid(cmd *cobra.Command, err error) error {
	cmd.PrintErrln(err)
	return errors.New("the configuration cannot be used")
}
