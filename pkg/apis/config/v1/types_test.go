package v1

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestJSONRoundTrip(t *testing.T) {
	for name, agent := range map[string]string{
		"left out": `{"name":"a"}`,
		"null":     `{"name":"a","disabled":null,"priority":null,"nodeSelector":null,"nodeAffinity":null,"tolerates":null,"devices":null,"params":null,"nodeParams":null}`,
		"zero":     `{"name":"a","disabled":false,"priority":0,"nodeSelector":{},"nodeAffinity":{},"tolerates":[],"devices":[],"params":{"a":"","b":null}}`,
		"device":   `{"name":"a","devices":[{"name":"d","label":"l","values":["1"],"notValues":null,"ids":["i"],"notIds":[],"optional":true,"all":false}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			text := `{"pools":[{"name":"p","namespace":"n","podSelector":{},"defaults":{"priority":1},"agents":[` + agent +
				`],"reservedTaints":["t"]}],"leaseNamespace":"l","unmatchedPods":"Wait"}`
			var args AgentIdentityArgs
			if err := json.Unmarshal([]byte(text), &args); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(Set[int32](1), args.Pools[0].Defaults.Priority); diff != "" {
				t.Errorf("priority (-want +got):\n%s", diff)
			}
			got, err := json.Marshal(args)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(text, string(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
