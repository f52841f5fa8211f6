package file

import (
	"strings"
	"testing"
	"time"
)

func TestPoolPolicy(t *testing.T) {
	type policy struct {
		Deployment, Service       string
		PublishNotReady, OnDelete bool
		MaxUnavailable            int
		HardwareLostAfter         time.Duration
	}
	for fields, want := range map[string]policy{
		"":                      {Service: "field", MaxUnavailable: 1},
		"deployment: agent":     {Deployment: "agent", Service: "field", MaxUnavailable: 1},
		"dns: {enabled: false}": {MaxUnavailable: 1},
		"dns: {serviceName: peers, publishNotReady: true}": {Service: "peers", PublishNotReady: true, MaxUnavailable: 1},
		"update: {strategy: OnDelete, maxUnavailable: 3}":  {Service: "field", OnDelete: true, MaxUnavailable: 3},
		"update: {maxUnavailable: 25%}":                    {Service: "field", MaxUnavailable: 2},
		"update: {maxUnavailable: 1%}":                     {Service: "field", MaxUnavailable: 1},
		"hardwareLostAfter: 2m":                            {Service: "field", MaxUnavailable: 1, HardwareLostAfter: 2 * time.Minute},
	} {
		t.Run(fields, func(t *testing.T) {
			p := mustParse(t, withPool("agents: [name: 'a{1..10}']\n"+fields)).Pools[0]
			same(t, want, policy{p.Deployment, p.Service, p.PublishNotReady, p.OnDelete, p.MaxUnavailable, p.HardwareLostAfter})
		})
	}
}

func TestDelays(t *testing.T) {
	for fields, want := range map[string][]time.Duration{
		"": {10 * time.Minute, 10 * time.Second},
		"update: {removalDelay: 0s, minReady: 0s}": {0, 0},
		"update: {removalDelay: 1h, minReady: 1m}": {time.Hour, time.Minute},
	} {
		pool := mustParse(t, withPool("agents: []\n"+fields)).Pools[0]
		same(t, want, []time.Duration{pool.RemovalDelay, pool.MinReady})
	}
}

func TestBadPoolPolicy(t *testing.T) {
	for fields, want := range map[string]string{
		"deployment: deployment/agent":    "deployment: \"deployment/agent\" is not a Deployment's name",
		"dns: {serviceName: 1st}":         "dns.serviceName: \"1st\" cannot name a Service",
		"update: {strategy: Recreate}":    "update.strategy: \"Recreate\" must be RollingUpdate or OnDelete",
		"update: {maxUnavailable: 0}":     "update.maxUnavailable: \"0\" must be a number from 1 up",
		"update: {maxUnavailable: 101%}":  "update.maxUnavailable: \"101%\" must be",
		"update: {minReady: -1s}":         "update.minReady: must not be negative",
		"update: {minReady: 10}":          `update.minReady: "10" must be a duration`,
		"rebalance: [stranded]":           `rebalance[0]: "stranded" must be Stranded, BetterPlace or NodeChanged`,
		"rebalance: [Stranded, Stranded]": `rebalance[1]: "Stranded" is in this list twice`,
		"rebalance: Stranded":             "rebalance: must be a list",
		"rebalanceAfter: 0s":              "rebalanceAfter: must be more than 0, such as 90s or 2m",
		"rebalanceAfter: 2 minutes":       `rebalanceAfter: "2 minutes" must be a duration, such as 90s or 2m`,
		"defaults: {failoverAfter: 300}":  `defaults.failoverAfter: "300" must be a duration, such as 90s or 2m`,
		"defaults: {failoverAfter: -5m}":  "defaults.failoverAfter: must be more than 0, such as 5m",
		"hardwareLostAfter: 0s":           "hardwareLostAfter: must be more than 0",
		"hardwareLostAfter: 120":          "hardwareLostAfter: ",
	} {
		t.Run(fields, func(t *testing.T) {
			if err := mustRefuse(t, withPool(fields)); !strings.Contains(err.Error(), "roster.yaml:11: pools[0]."+want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}
