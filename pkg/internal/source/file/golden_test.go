package file

import "testing"

// These values are stored on pods and Leases. If one changes, an upgrade
// replaces running agents: fix the code, never the table.
func TestStoredHashes(t *testing.T) {
	for _, tt := range []struct{ fields, revision, needs string }{
		{"", "82c712b90f36ac55", "ca3d163bab055381"},
		{"priority: 3, params: {}, nodeSelector: {}, devices: []", "82c712b90f36ac55", "ca3d163bab055381"},
		{"nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: k, operator: Exists}]}}]}", "82c712b90f36ac55", "ca3d163bab055381"},
		{"params: {b: '<é&>', a: '${name}'}, nodeParams: {z: zone}", "209606e50260aca2", "ca3d163bab055381"},
		{"nodeSelector: {b: 2, a: 1}", "82c712b90f36ac55", "75967c1e2210f334"},
		{"nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [matchExpressions: [{key: k, operator: In, values: [v]}]]}}", "82c712b90f36ac55", "5692ba30f26d2ead"},
		{"devices: [{name: z, label: l}, {name: d, label: 'x/*', values: [a], notValues: [b], ids: [c], notIds: [d], optional: true, all: true}]", "5637dcf9ae64fd9d", "ee65e300b92a72fc"},
	} {
		a := firstAgent(t, withAgent(tt.fields))
		same(t, []string{tt.fields, tt.revision, tt.needs}, []string{tt.fields, a.Revision(), a.Needs.Hash})
	}
	same(t, "51aec89d6bd5c762", firstAgent(t, withPool("reservedTaints: [c, b, a]\nagents: [{name: a, tolerates: [b]}]")).Needs.Hash)
}
