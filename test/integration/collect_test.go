package integration

import (
	"errors"
	"fmt"
	"regexp"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const claimKey = "agent-scheduler.io/claim"

var deadSince = regexp.MustCompile(`"deadSince":\d+`)

// claimLeases returns the Leases of agents and devices, and those among them that are marked as dead.
func (f *fleet) claimLeases() (all int, dead []*coordinationv1.Lease) {
	f.t.Helper()
	list, err := f.Client.CoordinationV1().Leases(f.system).List(f.ctx, metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease in (agent,device)"})
	f.must(err)
	for _, lease := range list.Items {
		if deadSince.MatchString(lease.Annotations[claimKey]) {
			dead = append(dead, &lease)
		}
	}
	return len(list.Items), dead
}

func TestLeasesThatHaveBeenDeadForADayAreDeletedUnlessTheyHaveAHistory(t *testing.T) {
	const stay = "{name: running, devices: [{name: port, label: left}]}, {name: resting, disabled: %v}"
	const gone = ", {name: gone, devices: [{name: port, label: right}]}"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "left=1"), cluster.Node("b", 5, "right=1"))
	s := f.run("agents: ["+fmt.Sprintf(stay, false)+gone+"]", noElection)
	f.deploy(3)
	before := f.awaitHolders(3)
	f.change("agents: [" + fmt.Sprintf(stay, true) + "]")
	f.awaitWaiting(2)
	f.must(f.Objects.Delete(f.ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "b"}}))
	var dead []*coordinationv1.Lease
	f.await(func() (err error) {
		var all int
		all, dead = f.claimLeases()
		return errors.Join(equal("Leases", all, 5), equal("dead ones", len(dead), 2))
	})

	// The device's goes first, and the agent's once its history has expired.
	for round, age := range []time.Duration{25 * time.Hour, 31 * 24 * time.Hour} {
		s.kill()
		for _, lease := range dead {
			edit(f, lease, func(l *coordinationv1.Lease) {
				l.Annotations[claimKey] = deadSince.ReplaceAllString(l.Annotations[claimKey], fmt.Sprintf(`"deadSince":%d`, time.Now().Add(-age).Unix()))
			})
		}
		s = f.lead(noElection)
		f.await(func() error {
			var all int
			all, dead = f.claimLeases()
			return errors.Join(equal("Leases", all, 4-round), equal("dead ones", len(dead), 1-round))
		})
	}

	f.create(cluster.Node("b", 5, "right=1"))
	f.change("agents: [" + fmt.Sprintf(stay, true) + gone + "]")
	f.must(equal("the epoch has grown", epochOf(f.awaitSuccessor(before["gone"])) > epochOf(before["gone"]), true))
}
