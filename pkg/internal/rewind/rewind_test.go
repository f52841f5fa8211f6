package rewind

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyALowerLiveVersionIsARewind(t *testing.T) {
	// A step's live version is empty if the list fails.
	type step struct{ watched, live string }
	for name, test := range map[string]struct {
		steps []step
		want  bool
	}{
		"the watch is behind":        {steps: []step{{"5", "9"}, {"5", "12"}}},
		"nothing changes":            {steps: []step{{"9", "9"}, {"9", "9"}}},
		"the watch has not begun":    {steps: []step{{"", "9"}, {"", "10"}}},
		"the server is down":         {steps: []step{{"9", "9"}, {"9", ""}}},
		"versions are not numbers":   {steps: []step{{"b", "b"}, {"b", "a"}}},
		"the watch is ahead":         {steps: []step{{"100", "99"}}, want: true},
		"an earlier list was ahead":  {steps: []step{{"5", "100"}, {"5", "20"}}, want: true},
		"the watch has listed again": {steps: []step{{"100", ""}, {"20", "20"}}, want: true},
		"it has reset in the outage": {steps: []step{{"100", "100"}, {"", ""}, {"", "20"}}, want: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var now step
				d := Detector{Watched: func() string { return now.watched }, Live: func(context.Context) (string, error) {
					if now.live == "" {
						return "", errors.New("connection refused")
					}
					return now.live, nil
				}}
				for i, next := range test.steps {
					now = next
					err := d.Check(t.Context())
					if want := test.want && i == len(test.steps)-1; (err != nil) != want {
						t.Errorf("step %d: got %v", i, err)
					}
				}
			})
		})
	}
}

func TestAServerThatIsBrieflyBehindHasNotGoneBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		caughtUpAt := time.Now().Add(time.Second)
		d := Detector{Watched: func() string { return "100" }, Live: func(context.Context) (string, error) {
			if time.Now().Before(caughtUpAt) {
				return "99", nil
			}
			return "100", nil
		}}
		if err := d.Check(t.Context()); err != nil {
			t.Error(err)
		}
	})
}
