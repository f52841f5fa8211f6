package cli

import (
	"context"
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/retry"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// lockOut disables the agents of a source's roster that are locked out, as the scheduler does. It comes after generate.
func (o *options) lockOut(ctx context.Context, api kubernetes.Interface, s *source) error {
	lists, problems, err := watch.ListLockOuts(ctx, api, namespacesOf(s.Roster.Pools))
	unreadable := sets.KeySet(problems)
	for _, namespace := range sets.List(unreadable) {
		o.warn(problems[namespace].Error())
	}
	s.lockOuts = lists
	s.Roster = (&lockout.Locker{ByNamespace: lists, Unreadable: unreadable}).Apply(s.Roster)
	return err
}

// findLockedOut finds an agent that has left the roster, and is still locked out.
func (s *source) findLockedOut(namespace, argument string) (agent roster.AgentKey, isFound bool) {
	poolName, name := splitAgentArgument(argument)
	for _, lockOut := range s.lockOuts[namespace] {
		agent = lockOut.Key(s.Roster, namespace)
		isNamed := agent.Name == name && (poolName == "" || agent.Pool.Name == poolName)
		if isNamed && !s.Roster.Declares(agent) && s.lockOuts[namespace].Of(s.Roster, agent) != nil {
			return agent, true
		}
	}
	return roster.AgentKey{}, false
}

// setLockOut reports whether it has changed anything.
func (o *options) setLockOut(ctx context.Context, api kubernetes.Interface, r *roster.Roster, agent roster.AgentKey, isWanted bool) (isChanged bool, err error) {
	leases := api.CoordinationV1().Leases(agent.Pool.Namespace)
	isRace := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	err = retry.OnError(retry.DefaultBackoff, isRace, func() error {
		lease, err := leases.Get(ctx, lockout.Lease, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			lease = &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: lockout.Lease}}
		} else if err != nil {
			return err
		}
		list, err := lockout.Decode(lease.Annotations[lockout.Key])
		isChanged = err == nil && isWanted != (list.Of(r, agent) != nil)
		switch {
		case !isChanged:
			return err
		case isWanted:
			list, err = list.With(r, agent, o.clock.Now().Unix())
		default:
			list = list.Without(r, agent)
		}
		if err != nil {
			return err
		}
		metav1.SetMetaDataAnnotation(&lease.ObjectMeta, lockout.Key, list.Encode())
		if lease.UID == "" {
			_, err = leases.Create(ctx, lease, metav1.CreateOptions{})
		} else {
			_, err = leases.Update(ctx, lease, metav1.UpdateOptions{})
		}
		return err
	})
	if err != nil {
		return false, fmt.Errorf("changing the lock-outs of namespace %s: %w", agent.Pool.Namespace, err)
	}
	return isChanged, nil
}
