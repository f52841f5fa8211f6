package source

import (
	"maps"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

const invalidPool = "agents: [name: 'a{3..1}']"

// compressed spares the property test most of its time.
var compressed = map[string]stored.Version{}

// storedVersions returns what a leader stores for the last outcomes.
func (s *story) storedVersions() StoredVersions {
	versions := StoredVersions{}
	for _, outcome := range s.outcomes {
		if outcome.LastGood == nil {
			continue
		}
		content, err := outcome.LastGood.Encode()
		if err != nil {
			s.t.Fatal(err)
		}
		key := outcome.LastGood.Owner() + string(content)
		if _, known := compressed[key]; !known {
			compressed[key] = stored.NewVersion(outcome.LastGood.Owner(), content)
		}
		versions[outcome.Group.Pool.PoolOf()] = compressed[key]
	}
	return versions
}

// restarted returns the story of a new scheduler, which compiles the objects by itself before it leads and reads the stored versions.
func (s *story) restarted(versions StoredVersions) *story {
	next := &story{t: s.t, n: NewNamespace("plant"), setting: s.setting, groups: s.groups}
	for key, group := range s.groups {
		next.n.Set(key.Name, group)
	}
	next.n.Compile(next.setting, nil)
	next.n.Restore(maps.Clone(versions))
	return next
}

func (s *story) agentsInForce() (count int) {
	for _, outcome := range s.outcomes {
		if outcome.InForce != nil {
			count += len(outcome.InForce.Agents) + len(outcome.InForce.Disabled)
		}
	}
	return count
}

func TestAnAgentKeepsWhatItInheritedWhenItWasLastValid(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "defaults: {params: {v: '1'}}\nagents: [name: a, name: b]"), agent("p", "x", ""))
	s.expect("p: a1 b1 x1")
	s.are(pool("p", "defaults: {params: {v: '2'}}\nagents: [name: a, name: b]"), agent("p", "x", "priority: high"), agent("p", "b", "priority: high"))
	const want = "p: a2 b1 x1 [x Invalid] [b Invalid]"
	s.expect(want)
	s = s.restarted(s.storedVersions())
	s.expect(want)
	parts := s.outcomes["p"].InForce.Stored
	rostertest.Same(t, "what is stored", [3]bool{parts.Covers("a"), parts.Covers("b"), parts.Covers("x")}, [3]bool{false, true, true})
}

func TestAVersionCountsAsStoredOnlyForASchedulerThatNeverSawItValid(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: a]"))
	s.expect("p: a")
	s.are(pool("p", invalidPool))
	s.n.Restore(s.storedVersions())
	s.expect("p: a [Invalid]")
	rostertest.Same(t, "for a standby", s.outcomes["p"].InForce.Stored.Any(), false)

	s = s.restarted(s.storedVersions())
	s.expect("p: a [Invalid]")
	rostertest.Same(t, "after a restart", s.outcomes["p"].InForce.Stored.Pool, true)
	s.are(pool("p", "agents: [name: a]"))
	s.expect("p: a")
	rostertest.Same(t, "once it is mended", s.outcomes["p"].InForce.Stored.Any(), false)
}

func TestAnotherAgentPoolOfTheSameNameInheritsNoVersion(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: a]"))
	s.expect("p: a")
	versions := s.storedVersions()
	s.are(pool("p", invalidPool))
	key := roster.PoolKey{Namespace: "plant", Name: "p"}
	remade := *s.groups[key].Pool
	remade.UID = "another"
	s.groups[key] = resource.Group{Pool: &remade}
	s.n.Set("p", s.groups[key])
	s.expect("p: frozen [Invalid]")
	s.restarted(versions).expect("p: frozen [Invalid]")
}

func TestAPoolAboveALoweredLimitCanShrink(t *testing.T) {
	s := newStory(t, "")
	p := pool("p", "agents: [name: 'a{1..2}']")
	s.are(p, agent("p", "x", ""), agent("p", "z", ""))
	s.expect("p: a1 a2 x z")
	s.grant("maxAgents: 1")
	s = s.restarted(s.storedVersions())
	s.expect("p: a1 a2 x z [NotGranted]")
	s.are(p, agent("p", "x", ""))
	s.expect("p: a1 a2 x [NotGranted]")
}

func TestALastGoodVersionOutlastsASlipInTheGrant(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: a]"))
	s.expect("p: a")
	s.are(pool("p", invalidPool))
	s.setting.Tenant = roster.Revoked
	s.expect("p: absent [NotGranted]")
	s.grant("")
	s.expect("p: a [Invalid]")
}

// drawManifests draws the objects of two pools, valid and invalid.
func drawManifests(t *rapid.T) (manifests []string) {
	poolSpecs := []string{
		"", "agents: [name: a1]", "agents: [name: 'a{1..3}']", "deployment: d", "defaults: {params: {v: p}, tolerates: []}\nagents: [name: a1]",
		"defaults: {params: {v: '${index}'}}\nagents: [name: 'a{1..2}']", invalidPool, "-",
	}
	agentSpecs := []string{"", "params: {v: '1'}", "params: {v: '${'}", "unset: [params]", "disabled: true", "-"}
	for _, name := range []string{"p", "q"} {
		if spec := rapid.SampledFrom(poolSpecs).Draw(t, name); spec != "-" {
			manifests = append(manifests, pool(name, spec))
		}
	}
	for _, name := range []string{"a1", "x", "z"} {
		if spec := rapid.SampledFrom(agentSpecs).Draw(t, name); spec != "-" {
			manifests = append(manifests, agent(rapid.SampledFrom([]string{"p", "p", "q"}).Draw(t, "pool"), name, spec))
		}
	}
	return manifests
}

func TestARestartChangesNothingThatIsInForce(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := newStory(t, "")
		for range 5 {
			s.grant("maxAgents: " + rapid.SampledFrom([]string{"2", "5", "9", "9"}).Draw(r, "limit"))
			s.are(drawManifests(r)...)
			s.outcomes = s.n.Compile(s.setting, nil)
			versions := s.storedVersions()
			next := s.restarted(versions)
			next.outcomes = next.n.Compile(next.setting, nil)
			for _, name := range slices.Sorted(maps.Keys(s.outcomes)) {
				if s.outcomes[name].LastGood == nil {
					continue
				}
				if diff := gocmp.Diff(meaningsOf(s.outcomes[name].InForce), meaningsOf(next.outcomes[name].InForce)); diff != "" {
					r.Fatalf("pool %s (-before +after):\n%s", name, diff)
				}
			}
			after := next.storedVersions()
			for key, version := range versions {
				if after[key].Digest != version.Digest {
					r.Fatalf("a restart would store something else for %s", key)
				}
			}
			// A pool that had no version may get one, if there is room for it.
			if before, now := s.agentsInForce(), next.agentsInForce(); now > max(before, s.setting.Tenant.MaxAgents) {
				r.Fatalf("a restart makes %d agents of %d", now, before)
			}
			if rapid.Bool().Draw(r, "go on after the restart") {
				s = next
			}
		}
	})
}
