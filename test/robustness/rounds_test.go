package robustness

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	// burstLength is how many operations are made before a site is left to come to rest.
	burstLength = 125
	// trialsInRound and mostCircumstances are the size of a round's other part.
	trialsInRound     = 5
	mostCircumstances = 4
)

// round has trials of one change each, and then a burst of operations, a rest with whatever they have left broken, and often a repair.
func (s *site) round(ctx context.Context) error {
	for _, part := range []func(context.Context) error{s.trials, s.provokeHealing, s.burst, s.rest} {
		if err := part(ctx); err != nil {
			return err
		}
	}
	if s.spoilt == whole && s.random.IntN(2) == 0 {
		return nil
	}
	if err := s.repair(ctx); err != nil {
		return err
	}
	return s.rest(ctx)
}

func (s *site) burst(ctx context.Context) error {
	defer s.tally.time(inBursts)()
	s.fleet.SetCalm(false)
	for range burstLength {
		if _, err := s.draw(ctx, inBurst); err != nil || s.fleet.Err() != nil {
			return errors.Join(err, s.fleet.Err())
		}
		pause(ctx, between(s.random, 0, 500*time.Millisecond))
	}
	return nil
}

// trials leaves each one's circumstances standing for the next, unless there is a repair between them.
func (s *site) trials(ctx context.Context) error {
	for i := range trialsInRound {
		s.fleet.SetCalm(false)
		if i > 0 && s.random.IntN(3) == 0 {
			if err := s.repair(ctx); err != nil {
				return err
			}
		}
		if err := s.trial(ctx); err != nil {
			return err
		}
	}
	return s.rest(ctx)
}

// trial draws some circumstances, lets the fleet settle in them, and makes one change. Only then can it be told exactly what harm that does.
func (s *site) trial(ctx context.Context) error {
	// A circumstance such as a full node is one of a fleet that runs.
	if err := s.settle(ctx, time.Second); err != nil {
		return err
	}
	for range 1 + s.random.IntN(mostCircumstances) {
		if _, err := s.draw(ctx, asCircumstance); err != nil {
			return err
		}
	}
	if err := s.settle(ctx, briefStillness); err != nil {
		return err
	}
	s.beginCalm()
	change, err := s.draw(ctx, asChange)
	if err != nil {
		return err
	}
	if undo, canBeUndone := undoing[change.name]; canBeUndone && s.random.IntN(3) > 0 {
		if err := s.settle(ctx, briefStillness); err != nil {
			return err
		}
		s.beginCalm()
		if _, err := s.operate(ctx, undo); err != nil {
			return err
		}
	}
	// A replugged holder is replaced only after 10 s.
	if change.name == replugDevice.name {
		return s.rest(ctx)
	}
	defer s.endStretch()
	return s.settle(ctx, stillness)
}

// beginCalm does nothing for two active schedulers, since one may not know of a place that the other keeps.
func (s *site) beginCalm() {
	s.note("calm")
	s.fleet.SetCalm(s.schedulers == 1)
}

// repair undoes all damage, so that what follows meets a fleet that works.
func (s *site) repair(ctx context.Context) error {
	s.fleet.SetCalm(false)
	errs := []error{s.Objects.DeleteAllOf(ctx, &policyv1.PodDisruptionBudget{}, client.InNamespace(namespace))}
	for _, name := range quotaResources {
		errs = append(errs, client.IgnoreNotFound(s.Objects.Delete(ctx, quotaFor(name))))
	}
	for _, name := range policyNames {
		errs = append(errs, client.IgnoreNotFound(s.Objects.Delete(ctx, bindingOf(name))))
	}
	deleteCrashing := operation{name: "crash-looping pod deleted", do: onPod(isCrashLooping, (*site).deletePod)}
	for _, op := range []operation{returnNode, uncordonNode, emptyNodes, plugDevice, deleteLoosePod, removeGate, deleteCrashing} {
		for made, err := true, error(nil); made && err == nil; errs = append(errs, err) {
			made, err = s.operate(ctx, op)
		}
	}
	s.repairRoster()
	for _, pool := range s.roster.Pools {
		_, err := s.setImages(ctx, pool.App, slices.DeleteFunc(s.images[pool.App], func(image string) bool { return image == cluster.NeverReady }))
		errs = append(errs, err, s.setReplicas(ctx, pool.App, len(s.roster.Enabled(pool.App))))
	}
	s.note("all is repaired")
	return errors.Join(append(errs, s.declare(ctx, s.roster))...)
}

func (s *site) repairRoster() {
	s.roster = s.roster.Clone()
	s.spoilt = whole
	widenGrant(s, &s.roster)
	settingRemovalDelay(0)(s, &s.roster)
	clear(s.slipped)
	for i := range s.roster.Agents {
		a := &s.roster.Agents[i]
		a.NodeSelector = nil
		a.Disabled = false
		if strings.HasPrefix(a.Params["edit"], brokenMark) {
			a.Params = map[string]string{"edit": s.next("")}
		}
	}
}
