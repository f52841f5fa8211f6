package inventory

import "testing"

func TestCanHandOver(t *testing.T) {
	added := Report{Paths: []string{"lab.example.com/left"}, Kinds: []Kind{"lirc"}}.AddedLabels()
	for label, want := range map[string]bool{
		"sound.agent-scheduler.io/x": true, "tty*": true, "lirc.agent-scheduler.io/x": true, "lirc.agent-scheduler.io/*": true, "li*": true,
		"lab.example.com/left": true, "lab.example.com/*": true,
		"lab.example.com/right": false, "dvb.agent-scheduler.io/x": false, "size.agent-scheduler.io/x": false, "rs232": false,
	} {
		if got := CanHandOver(label, added); got != want {
			t.Errorf("%s: got %t", label, got)
		}
	}
}
