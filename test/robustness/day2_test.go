package robustness

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// What the day-2 histories count beside their operations.
const (
	rests            = "rests"
	conditionsFound  = "conditions found true"
	explanations     = "explanations compared"
	statusesCompared = "statuses compared"
	// These are in milliseconds.
	inBursts = "in bursts"
	settling = "settling"
	atRest   = "at rest"
)

// sites is what each seed runs. A site spends most of its time waiting, so many share two cores.
var sites = []plan{
	{schedulers: 1}, {schedulers: 1, heals: true}, {schedulers: 1, volumes: true}, {schedulers: 1, volumes: true, heals: true},
	{schedulers: 2, volumes: true}, {schedulers: 2, heals: true},
	{schedulers: 1, stateful: appsv1.OrderedReadyPodManagement, heals: true}, {schedulers: 1, stateful: appsv1.ParallelPodManagement, claims: true},
}

func operationKinds() (names []string) {
	for _, op := range allOperations {
		names = append(names, op.name)
	}
	return names
}

func (t *tally) operations() int { return t.get(operationKinds()...) }

// time counts the milliseconds until stop is called.
func (t *tally) time(kind string) (stop func()) {
	started := time.Now()
	return func() { t.add(kind, int(time.Since(started).Milliseconds())) }
}

// neverHappened names what a day-2 run must have had, to be proof of anything, and has not.
func (t *tally) neverHappened() []string {
	return slices.DeleteFunc(slices.Concat(operationKinds(), causeKinds(), []string{weighed, awaited, conditionsFound, explanations, statusesCompared, volumesKept}), func(kind string) bool { return t.get(kind) > 0 })
}

func day2Seeds(t *testing.T) (numbers []uint64) {
	t.Helper()
	for _, field := range strings.Fields(strings.ReplaceAll(*seeds, ",", " ")) {
		number, err := strconv.ParseUint(field, 10, 64)
		if err != nil {
			t.Fatalf("-seeds: %v", err)
		}
		numbers = append(numbers, number)
	}
	if len(numbers) == 0 {
		return []uint64{*seed}
	}
	return numbers
}

func TestPromisesHoldOnDay2(t *testing.T) {
	if *operations == 0 {
		t.Skip("make robustness runs it")
	}
	started, total, numbers := time.Now(), &tally{}, day2Seeds(t)
	t.Cleanup(func() {
		t.Logf("total, seeds %v, %v: %s", numbers, time.Since(started).Round(time.Second), total.day2Summary())
		if missing := total.neverHappened(); len(missing) > 0 {
			t.Errorf("%v: there were no %s", errTooLittleTraffic, strings.Join(missing, ", no "))
		}
	})
	share := 1 + (*operations-1)/(len(numbers)*len(sites))
	for _, number := range numbers {
		for i, p := range sites {
			p.seed = number
			p.stream = uint64(i)
			t.Run(fmt.Sprintf("seed %d site %d", number, i), func(t *testing.T) {
				t.Parallel()
				runSite(t, p, share, total)
			})
		}
	}
}

// runSite makes a site's share of the operations, in one history unless a violation ends that and the run is to keep going.
func runSite(t *testing.T, p plan, share int, total *tally) {
	t.Helper()
	own := &tally{total: total}
	for history := 1; !own.suffices(share); history++ {
		before := own.operations()
		passed := t.Run(fmt.Sprint("history ", history), func(t *testing.T) {
			s := startSite(t, p, own)
			for !own.suffices(share) {
				if err := s.round(t.Context()); err != nil {
					t.Fatalf("FAILED: %v\n%s", err, s.report())
				}
				t.Logf("%d operations here, and %d in all", own.operations(), total.operations())
			}
		})
		if !passed && (!*keepGoing || own.operations() == before) {
			return
		}
		p.stream += uint64(len(sites))
	}
}

// suffices lets a site go on for up to twice its share while some rare kind has yet to happen at any.
func (t *tally) suffices(share int) bool {
	return t.operations() >= 2*share || (t.operations() >= share && len(t.total.neverHappened()) == 0)
}

func (t *tally) day2Summary() string {
	spent := func(kind string) time.Duration {
		return (time.Duration(t.get(kind)) * time.Millisecond).Round(time.Second)
	}
	return strings.Join([]string{
		fmt.Sprint(t.operations(), " operations"),
		t.pairTable(operationKinds()),
		"evictions: " + t.list(causeKinds()...),
		"rests at which a statement was compared with the cluster: " + t.list(invariant.StatementKinds()...),
		t.list(assigned, rests, weighed, awaited, conditionsFound, explanations, statusesCompared, volumesKept, gpuFilled, revisions),
		fmt.Sprintf("the sites spent %v %s, %v %s and %v %s", spent(inBursts), inBursts, spent(settling), settling, spent(atRest), atRest),
		fmt.Sprintf("CPU: %v in the test, with its checkers, kubelets and proxies, and %v in the programs that it ran", cpuTime(syscall.RUSAGE_SELF), cpuTime(syscall.RUSAGE_CHILDREN)),
	}, "\n")
}

func cpuTime(who int) time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(who, &usage) // it fails only for an unknown who
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Round(time.Second)
}

func TestADay2RunWithoutEveryKindOfOperationIsNotEnough(t *testing.T) {
	total := &tally{}
	for _, kind := range total.neverHappened()[1:] {
		total.add(kind, 1000)
	}
	if got, want := total.neverHappened(), operationKinds()[:1]; !slices.Equal(got, want) {
		t.Errorf("the run lacks %q, want %q", got, want)
	}
}
