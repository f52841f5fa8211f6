package dns

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 500) }

// store is the slices of one Service and family.
type store map[string]*discoveryv1.EndpointSlice

func (s store) plan(records map[string]*record) []*discoveryv1.EndpointSlice {
	return arrange(metav1.ObjectMeta{Namespace: "plant", Name: "field"}, discoveryv1.AddressTypeIPv4, slices.Collect(maps.Values(s)), records)
}

// settle makes every write until none is left, and counts them.
func (s store) settle(t rapid.TB, records map[string]*record) (writes int) {
	for range 3 {
		planned := s.plan(records)
		if len(planned) == 0 {
			return writes
		}
		for _, slice := range planned {
			s[slice.Name], writes = slice, writes+1
		}
	}
	t.Fatal("the slices do not settle in two passes")
	return 0
}

// answers is each name's address and ports.
func (s store) answers(t rapid.TB) map[string]string {
	got := map[string]string{}
	for _, slice := range s {
		if len(slice.Endpoints) > sliceSize {
			t.Fatalf("%s has %d endpoints", slice.Name, len(slice.Endpoints))
		}
		for _, e := range slice.Endpoints {
			if got[*e.Hostname] != "" {
				t.Fatalf("%s is listed twice", *e.Hostname)
			}
			got[*e.Hostname] = fmt.Sprint(e.Addresses[0], ":", *slice.Ports[0].Port)
		}
	}
	return got
}

func at(name string, host, number int) *record {
	return &record{name: name, address: fmt.Sprintf("10.0.%d.%d", host/256, host%256), ports: []port{{"modbus", "TCP", int32(number)}}}
}

func TestNoNameIsListedTwiceWhicheverWritesFail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, records := store{}, map[string]*record{}
		for range rapid.IntRange(1, 30).Draw(t, "steps") {
			name := rapid.SampledFrom([]string{"a", "b", "c", "d", "e"}).Draw(t, "agent")
			delete(records, name)
			if rapid.IntRange(0, 3).Draw(t, "held") > 0 {
				records[name] = at(name, rapid.IntRange(1, 9).Draw(t, "host"), rapid.IntRange(1, 3).Draw(t, "port"))
			}
			for _, slice := range s.plan(records) {
				if rapid.Bool().Draw(t, "written") {
					s[slice.Name] = slice
					s.answers(t)
				}
			}
		}
		s.settle(t, records)
		want := map[string]string{}
		for name, r := range records {
			want[name] = fmt.Sprint(r.address, ":", r.ports[0].number)
		}
		if diff := cmp.Diff(want, s.answers(t)); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	})
}

func TestAMoveAmongThousandsWritesOneSliceTwice(t *testing.T) {
	s, records := store{}, map[string]*record{}
	for i := range 2500 {
		name := fmt.Sprint("agent", i)
		records[name] = at(name, i, 502)
	}
	writes := []int{s.settle(t, records)}
	delete(records, "agent7")
	writes = append(writes, s.settle(t, records))
	records["agent7"] = at("agent7", 2600, 502)
	writes = append(writes, s.settle(t, records), s.settle(t, records))
	if diff := cmp.Diff([]int{3, 1, 1, 0}, writes); diff != "" || len(s.answers(t)) != 2500 {
		t.Errorf("%d names; writes (-want +got):\n%s", len(s.answers(t)), diff)
	}
}
