package lastgood

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"
	testingclock "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// site is a cluster whose schedulers lead in turn.
type site struct {
	t      *testing.T
	api    *fake.Clientset
	clock  *testingclock.FakeClock
	events *events.FakeRecorder
}

func newSite(t *testing.T) *site {
	return &site{t: t, api: fake.NewSimpleClientset(), clock: testingclock.NewFakeClock(time.Now()), events: events.NewFakeRecorder(100)}
}

func (s *site) note() *claim.Note {
	return claim.LastGoodFileNote(s.api.CoordinationV1().Leases("system"), claim.LastGoodFileLease)
}

// replica is one scheduler process.
type replica struct {
	*site
	keeper   *FileKeeper
	snapshot filesource.Snapshot
	// adopted is the content that it was last offered.
	adopted string
	// adoptErr is what it answers to that, and account its account's UID.
	adoptErr error
	account  string
	outdated bool
}

// start returns a replica whose roster has one agent of that name.
func (s *site) start(agent string) *replica {
	r := &replica{site: s, account: "installed"}
	r.load("", agent)
	r.keeper = NewFileKeeper(FileConfig{
		Note: s.note(), Snapshot: func() filesource.Snapshot { return r.snapshot }, Audit: audit.NewRecorder(klog.Logger{}, s.events, "system"), Clock: s.clock,
		Adopt: func(_ context.Context, content []byte) error {
			r.adopted = string(content)
			return r.adoptErr
		},
		MarkOutdated: func(context.Context) { r.outdated = true },
		Account:      func(context.Context) (string, error) { return r.account, nil },
	})
	return r
}

func (r *replica) load(args, agent string) {
	path := filepath.Join(r.t.TempDir(), "config.yaml")
	config := cluster.Config(args + "pools:\n" + cluster.Pool("plant", "field", "agent", "agents: [name: "+agent+"]"))
	rostertest.Same(r.t, "the error", os.WriteFile(path, []byte(config), 0o600), nil)
	r.snapshot = filesource.ReadFirst(path, "system").Accept().Snapshot()
	r.clock.Step(time.Second)
	r.snapshot.LoadedAt = r.clock.Now()
}

// syncTo syncs once, and wants the Lease's content, or the reason why it has none, to have that text.
func (r *replica) syncTo(want string) {
	r.t.Helper()
	r.keeper.syncAndReport(r.t.Context())
	note := r.note()
	rostertest.Same(r.t, "the error", note.Load(r.t.Context()), nil)
	content, err := stored.Decode(note.Text()).Content()
	if err != nil {
		content = []byte(err.Error())
	}
	if !strings.Contains(string(content), want) {
		r.t.Fatalf("the Lease has %s, want %s", content, want)
	}
}

func (s *site) writes() (count int) {
	for _, action := range s.api.Actions() {
		if action.GetVerb() != "get" {
			count++
		}
	}
	return count
}

func TestALeaderStoresEachEditOnceAndAlsoOneThatIsTakenBack(t *testing.T) {
	s := newSite(t)
	leader := s.start("first")
	for _, agent := range []string{"first", "second", "first"} {
		leader.load("", agent)
		leader.syncTo(agent)
		leader.syncTo(agent)
	}
	s.start("first").syncTo("first")
	rostertest.Same(t, "writes", s.writes(), 3)
}

func TestARestartWithAnEditedFileStoresItAtOnce(t *testing.T) {
	s := newSite(t)
	s.start("first").syncTo("first")
	s.start("second").syncTo("second")
}

func TestAFileThatMayBeStaleIsStoredOnlyWhenItHasLasted(t *testing.T) {
	for name, stale := range map[string]func(*site) *replica{
		"it was read before the stored one": func(s *site) *replica {
			standby := s.start("older")
			s.start("newer").syncTo("newer")
			return standby
		},
		"the stored one has replaced it": func(s *site) *replica {
			s.start("older").syncTo("older")
			s.start("newer").syncTo("newer")
			return s.start("older")
		},
	} {
		t.Run(name, func(t *testing.T) {
			next := stale(newSite(t))
			next.syncTo("newer")
			next.clock.Step(controller.StaleFileWindow - time.Second)
			next.syncTo("newer")
			next.clock.Step(time.Second)
			next.syncTo("older")
		})
	}
}

func TestAStandbyThatHasMissedTheLastGoodVersionTakesItAndNeverOverwritesIt(t *testing.T) {
	s := newSite(t)
	standby := s.start("older")
	s.start("newer").syncTo("newer")
	standby.snapshot.Rejected = true
	standby.keeper.Recover(t.Context())
	rostertest.Same(t, "it is offered the later one", strings.Contains(standby.adopted, "newer"), true)
	rostertest.Same(t, "it is outdated", standby.outdated, false)
	s.clock.Step(time.Hour)
	standby.syncTo("newer")
}

func TestAVersionThatIsRefusedLeavesNoOlderOneAndIsTriedAgain(t *testing.T) {
	s := newSite(t)
	leader := s.start("first")
	leader.syncTo("first")
	refusing := true
	s.api.PrependReactor("update", "leases", func(action clienttesting.Action) (bool, runtime.Object, error) {
		lease := action.(clienttesting.UpdateAction).GetObject().(*coordinationv1.Lease)
		if refusing && strings.Contains(lease.Annotations[claim.LastGoodKey], "gzip") {
			return true, nil, apierrors.NewForbidden(coordinationv1.Resource("leases"), lease.Name, errors.New("it is too long"))
		}
		return false, nil, nil
	})
	leader.load("", "second")
	leader.syncTo("the API server refused it")
	leader.syncTo("the API server refused it")
	rostertest.Same(t, "events", len(s.events.Events), 1)
	refusing = false
	leader.syncTo("second")
}

func TestTwoInstallationsThatShareTheLeaseGetNoVersion(t *testing.T) {
	s := newSite(t)
	ours := s.start("ours")
	ours.syncTo("ours")
	// By itself this is a change of leaseNamespace.
	theirs := s.start("theirs")
	theirs.load("leaseNamespace: other\n", "theirs")
	theirs.syncTo("theirs")
	ours.syncTo("two installations")
	theirs.syncTo("two installations")
	rostertest.Same(t, "events", len(s.events.Events), 2)
}

func TestAStandbyThatCannotTakeTheLaterVersionIsOutdated(t *testing.T) {
	for name, tt := range map[string]struct {
		spoil    func(stored.Version) stored.Version
		adoptErr error
	}{
		"too large": {spoil: func(v stored.Version) stored.Version { return v.WithoutContent(stored.TooLarge) }},
		"damaged":   {spoil: func(v stored.Version) stored.Version { return v.WithoutContent("") }},
		"shared":    {spoil: func(stored.Version) stored.Version { return stored.Version{Owner: sharedOwner} }},
		"refused":   {spoil: func(v stored.Version) stored.Version { return v }, adoptErr: errors.New("unknown field")},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			standby := s.start("older")
			s.start("newer").syncTo("newer")
			note := s.note()
			rostertest.Same(t, "the error", note.Load(t.Context()), nil)
			rostertest.Same(t, "the error", note.Save(t.Context(), tt.spoil(stored.Decode(note.Text())).Encode()), nil)
			standby.adoptErr = tt.adoptErr
			standby.snapshot.Rejected = true
			standby.keeper.Recover(t.Context())
			rostertest.Same(t, "it is outdated", standby.outdated, true)
		})
	}
}

func TestAReinstallReplacesTheStoredVersionAtOnce(t *testing.T) {
	for _, agent := range []string{"first", "second"} {
		s := newSite(t)
		s.start("first").syncTo("first")
		s.start("second").syncTo("second")
		reinstalled := s.start(agent)
		reinstalled.account = "reinstalled"
		reinstalled.syncTo(agent)
		rostertest.Same(t, "the account", stored.Decode(reinstalled.keeper.config.Note.Text()).Account, "reinstalled")
	}
}
