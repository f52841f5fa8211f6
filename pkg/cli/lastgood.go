package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

// installedOrStored returns what the scheduler runs on: the ConfigMap's file, or the last good version if the scheduler rejects that.
// Installed is nil if there is no ConfigMap. The source is then nil too, unless a version is stored.
func (o *options) installedOrStored(ctx context.Context, api kubernetes.Interface, installed *corev1.ConfigMap) (*source, error) {
	var given *source
	var invalid error
	if installed != nil {
		given, invalid = parseInstalled(installed)
	}
	if o.needsFileAsWritten {
		return given, invalid
	}
	lease := o.findLastGoodFile(ctx, api, installed)
	if lease == nil {
		return given, invalid
	}
	version := stored.Decode(lease.Annotations[claim.LastGoodKey])
	content, err := version.Content()
	var lastGood *filesource.Stored
	if err == nil {
		lastGood, err = filesource.ParseStored(content, lease.Namespace)
	}
	if err != nil {
		if given != nil {
			given.unstored = append(given.unstored, checks.NotStored("", "Lease "+lease.Namespace+"/"+lease.Name+": "+err.Error()))
		}
		return given, invalid
	}
	if invalid == nil && !version.FileRejected {
		return given, nil
	}
	rejection := invalid
	if given == nil {
		rejection = errors.New("the scheduler rejects its file, and its ConfigMap was not found")
	} else if invalid == nil {
		rejection = o.rejectionOfParsed(ctx, given, lastGood)
	}
	return &source{File: lastGood.File, name: "the last good version in Lease " + lease.Namespace + "/" + lease.Name, installed: installed, rejection: rejection}, nil
}

// rejectionOfParsed says why the scheduler rejects a file that parses, as far as that can be told from here.
func (o *options) rejectionOfParsed(ctx context.Context, given *source, lastGood *filesource.Stored) error {
	if err := cmp.Or(lastGood.RefuseIfCut(given.text), checks.Config(ctx, given.installation().Setup, o.extraPlugins)); err != nil {
		return fmt.Errorf("%s: %w", given.name, err)
	}
	return errors.New("the scheduler rejects its copy of " + given.name + ". An edit takes up to two minutes to arrive; the event RosterRejected has the cause")
}

// findLastGoodFile returns nil if the installation's Lease cannot be read, or cannot be told from another's.
func (o *options) findLastGoodFile(ctx context.Context, api kubernetes.Interface, installed *corev1.ConfigMap) *coordinationv1.Lease {
	namespace := cmp.Or(o.schedulerNamespace, roster.DefaultName)
	if installed != nil {
		namespace = installed.Namespace
	}
	leases, err := claim.ListLastGoodFiles(ctx, api.CoordinationV1().Leases(namespace))
	if err != nil {
		if !apierrors.IsForbidden(err) {
			o.warn(err.Error())
		}
		return nil
	}
	if len(leases) > 0 && installed != nil {
		if deployment, err := api.AppsV1().Deployments(namespace).Get(ctx, installed.Name, metav1.GetOptions{}); err == nil {
			return lastGoodFileOf(ctx, api, deployment, leases)
		}
	}
	if len(leases) > 1 {
		o.warn(fmt.Sprintf("namespace %s has %d last good versions of the file, and the scheduler's Deployment cannot be read to tell which is its own, so none is used", namespace, len(leases)))
	}
	if len(leases) != 1 {
		return nil
	}
	return &leases[0]
}

// lastGoodFileOf returns the one of leases that a Deployment's schedulers would start from, or nil.
func lastGoodFileOf(ctx context.Context, api kubernetes.Interface, deployment *appsv1.Deployment, leases []coordinationv1.Lease) *coordinationv1.Lease {
	name := preflight.LastGoodLeaseOf(deployment).Name
	i := slices.IndexFunc(leases, func(lease coordinationv1.Lease) bool { return lease.Name == name })
	if i < 0 {
		return nil
	}
	account, err := api.CoreV1().ServiceAccounts(deployment.Namespace).Get(ctx, cmp.Or(deployment.Spec.Template.Spec.ServiceAccountName, "default"), metav1.GetOptions{})
	if err == nil && stored.Decode(leases[i].Annotations[claim.LastGoodKey]).IsOfAnotherAccount(string(account.UID)) {
		return nil
	}
	return &leases[i]
}

// readStoredPools gives a source the AgentPools' last good versions, if the user may read them.
func (o *options) readStoredPools(ctx context.Context, api kubernetes.Interface, s *source) error {
	notes, err := claim.LastGoodPoolNote.ReadExisting(ctx, api.CoordinationV1().Leases(s.Roster.LeaseNamespace))
	if apierrors.IsForbidden(err) {
		return nil
	}
	s.storedPools = rostersource.StoredVersions{}
	for key, note := range notes {
		s.storedPools[key] = stored.Decode(note.Text())
	}
	return err
}

// lastGoodResults returns a result for each error of a rejected file, and for each version of those pools that is not stored.
func (s *source) lastGoodResults(pools []*roster.Pool) []checks.Result {
	var results []checks.Result
	if s.rejection != nil {
		results = checks.InvalidRoster(s.rejection)
	}
	results = append(results, s.unstored...)
	for _, pool := range pools {
		if problem := s.storedPools[pool.PoolKey].Problem; problem != "" {
			results = append(results, checks.NotStored(pool.String(), "the last good version was not stored, since "+problem))
		}
	}
	return results
}

func (o *options) warnIfRejected(s *source) {
	if s.rejection != nil {
		first, _, _ := strings.Cut(s.rejection.Error(), "\n")
		o.warn("the installed roster cannot be used, so this goes by " + s.name + ", as the scheduler does; run kubectl agents validate. " + first)
	}
}
