package assignment

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAnnotations(t *testing.T) {
	for name, tc := range map[string]struct {
		in   Assignment
		want map[string]string
	}{
		"empty maps are not null": {
			in: Assignment{Agent: "a", Pool: "p", Node: "n"},
			want: map[string]string{
				"agent-scheduler.io/agent":      "a",
				"agent-scheduler.io/pool":       "p",
				"agent-scheduler.io/assignment": `{"agent":"a","pool":"p","node":"n","params":{},"devices":{}}`,
			},
		},
		"params and devices": {
			in: Assignment{
				Agent: "a", Pool: "p", Node: "n", Params: map[string]string{"query": "x<1&y"},
				Devices: map[string][]Device{"port": {{Label: "tty/1", ID: "1", Value: "u"}, {Label: "tty/2", ID: "2", Value: "v"}}},
			},
			want: map[string]string{
				"agent-scheduler.io/agent":          "a",
				"agent-scheduler.io/pool":           "p",
				"param.agent-scheduler.io/query":    "x<1&y",
				"device.agent-scheduler.io/port":    "u,v",
				"device-id.agent-scheduler.io/port": "1,2",
				"agent-scheduler.io/assignment": `{"agent":"a","pool":"p","node":"n","params":{"query":"x<1&y"},` +
					`"devices":{"port":[{"label":"tty/1","id":"1","value":"u"},{"label":"tty/2","id":"2","value":"v"}]}}`,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, tc.in.Annotations()); diff != "" {
				t.Errorf("annotations (-want +got):\n%s", diff)
			}
			parsed, err := Parse([]byte(tc.want[AssignmentKey]))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(tc.want, parsed.Annotations()); diff != "" {
				t.Errorf("after a round trip (-want +got):\n%s", diff)
			}
		})
	}
}

func TestParse(t *testing.T) {
	for text, agent := range map[string]string{
		`{"agent":"a","addedLater":1}`: "a",
		`{"agent":"a","params":[]}`:    "",
		`{"pool":"p"}`:                 "",
		`null`:                         "",
		``:                             "",
	} {
		got, err := Parse([]byte(text))
		if got.Agent != agent || (err != nil) != (agent == "") {
			t.Errorf("Parse(%q) = %+v, %v; want agent %q", text, got, err, agent)
		}
	}
}

func TestIsKey(t *testing.T) {
	for key, want := range map[string]bool{
		EpochKey: true, ParamPrefix + "x": true, DevicePrefix + "x": true, DeviceIDPrefix + "x": true,
		InjectKey: false, InjectDevicesKey: false, "agent-scheduler.io": false, "my-agent-scheduler.io/x": false, "example.com/agent-scheduler.io": false,
	} {
		if got := IsKey(key); got != want {
			t.Errorf("IsKey(%q) = %t, want %t", key, got, want)
		}
	}
}
