package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var (
	// notNames matches the parts of PromQL in which no metric is named: matchers, ranges, groupings, functions and operators.
	notNames  = regexp.MustCompile(`\{[^}]*\}|\[[^\]]*\]|\b(?:\w+ by|on) \([^)]*\)|\b\w+\(|\b(?:and|or|unless)\b`)
	word      = regexp.MustCompile(`\b[a-z_]\w*`)
	selector  = regexp.MustCompile(`(\w+)\{([^}]*)\}`)
	matcher   = regexp.MustCompile(`(\w+)=~?"([^"]*)"`)
	grouping  = regexp.MustCompile(`\bby \(([^)]*)\)`)
	metricRow = regexp.MustCompile("(?m)^\\| `(\\w*scheduler_\\w+)` \\| (\\w+) \\|([^|]*)\\|")
)

// scrape is the text of /metrics.
type scrape string

func (s scrape) series(metric string) string {
	return strings.Join(regexp.MustCompile(`(?m)^`+metric+`[{ ].*$`).FindAllString(string(s), -1), "\n")
}

// serves checks that the scrape has each metric, label and label value of a query.
func (s scrape) serves(query string) error {
	var errs []error
	var all string
	for _, metric := range word.FindAllString(notNames.ReplaceAllString(query, " "), -1) {
		all += s.series(metric)
		if s.series(metric) == "" {
			errs = append(errs, fmt.Errorf("there is no metric %s", metric))
		}
	}
	if all == "" {
		errs = append(errs, errors.New("it names no metric"))
	}
	for _, selected := range selector.FindAllStringSubmatch(query, -1) {
		for _, match := range matcher.FindAllStringSubmatch(selected[2], -1) {
			for value := range strings.SplitSeq(match[2], "|") {
				if strings.HasPrefix(value, "$") { // a variable of the dashboard
					errs = append(errs, hasLabel(s.series(selected[1]), match[1], ""))
				} else {
					errs = append(errs, hasLabel(s.series(selected[1]), match[1], value+`"`))
				}
			}
		}
	}
	for _, group := range grouping.FindAllStringSubmatch(query, -1) {
		for _, label := range word.FindAllString(group[1], -1) {
			errs = append(errs, hasLabel(all, label, ""))
		}
	}
	return errors.Join(errs...)
}

func hasLabel(series, label, prefix string) error {
	if pair := label + `="` + prefix; !strings.Contains(series, "{"+pair) && !strings.Contains(series, ","+pair) {
		return fmt.Errorf("no series has %s", pair)
	}
	return nil
}

func (f *fleet) read(path string) []byte {
	f.t.Helper()
	data, err := os.ReadFile(filepath.Join(cluster.Root(), path))
	f.must(err)
	return data
}

// alerts returns each alert's query.
func (f *fleet) alerts() map[string]string {
	var file struct {
		Groups []struct {
			Rules []struct{ Alert, Expr string }
		}
	}
	f.must(yaml.Unmarshal(f.read("manifests/chart/files/alerts.yaml"), &file))
	queries := map[string]string{}
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			queries[rule.Alert] = rule.Expr
		}
	}
	return queries
}

func (f *fleet) dashboardQueries() (queries []string) {
	var dashboard struct {
		Panels     []struct{ Targets []struct{ Expr string } }
		Templating struct {
			List []struct{ Type, Query string }
		}
	}
	f.must(json.Unmarshal(f.read("manifests/chart/files/dashboard.json"), &dashboard))
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, target.Expr)
		}
	}
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			queries = append(queries, regexp.MustCompile(`^label_values\((\w+), (\w+)\)$`).ReplaceAllString(variable.Query, "sum by ($2) ($1)"))
		}
	}
	return queries
}

// isAboutOneAgent is for a query whose states have series only while some agent is in them.
func isAboutOneAgent(query string) bool { return strings.Contains(query, "agent_scheduler_agent_info") }

func TestTheAlertsThatNameAnAgentMatchARealScrape(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9, "rs232=1", "role=media"))
	f.write(cluster.Config(f.pool(`agents:
- {name: sick, devices: [{name: port, label: rs232}]}
- name: slow
- {name: placeless, nodeSelector: {site: mars}}
- {name: "m-${node}", each: {node: {matchLabels: {role: media}}}}`)))
	s := f.leadServing()
	f.deploy(3)
	h := f.awaitAgents("m-a", "sick", "slow")
	f.setReady(h["sick"], false)
	f.Kubelets.Freeze(h["slow"])
	f.delete(h["slow"])
	f.unlabel("a", "role")
	f.awaitNodeEditsSeen()
	f.delete(h["m-a"])
	s.awaitMetrics(fmt.Sprintf(`agent_scheduler_agent_info{agent="sick",devices="rs232",node="a",pool="field",pool_namespace=%q,state="NotReady"} 1`, f.ns))
	queries := slices.DeleteFunc(slices.Collect(maps.Values(f.alerts())), func(query string) bool { return !isAboutOneAgent(query) })
	f.must(equal("such alerts", len(queries), 2))
	for _, query := range queries {
		f.await(func() error { return scrape(s.get("/metrics")).serves(query) })
	}
}

// The scheduler is scraped before any pod exists, since an alert on a counter needs it to start at 0.
func TestAlertsDashboardAndManualMatchARealScrape(t *testing.T) {
	f := newResourceFleet(t)
	f.write(cluster.Config("tenants: [{namespaces: [lab]}]\n" + f.pool(`agents: [{name: one}]`)))
	s := f.leadServing()
	alerts, queries, manual := f.alerts(), f.dashboardQueries(), string(f.read("docs/monitoring.md"))
	if len(alerts) == 0 || len(queries) == 0 {
		t.Fatalf("found %d alerts and %d queries in the dashboard", len(alerts), len(queries))
	}
	for alert, query := range alerts {
		if !isAboutOneAgent(query) {
			queries = append(queries, query)
		}
		if !strings.Contains(manual, "| `"+alert+"` |") {
			t.Errorf("docs/monitoring.md lacks the alert %s", alert)
		}
	}
	var got scrape
	f.await(func() error {
		got = scrape(s.get("/metrics"))
		for _, query := range queries {
			if err := got.serves(query); err != nil {
				return fmt.Errorf("%s: %w", query, err)
			}
		}
		return nil
	})
	for _, wrong := range []string{
		`agent_scheduler_agents + sum(missing_total)`, `agent_scheduler_agents{state="Idle"}`, `sum by (namespace) (agent_scheduler_agents)`,
	} {
		if got.serves(wrong) == nil {
			t.Errorf("the check passes %s", wrong)
		}
	}

	var documented []string
	for _, row := range metricRow.FindAllStringSubmatch(manual, -1) {
		metric, kind := row[1], row[2]
		documented = append(documented, metric)
		if !strings.Contains(string(got), "# TYPE "+metric+" "+kind+"\n") {
			t.Errorf("the scrape has no %s %s", kind, metric)
		}
		for _, label := range word.FindAllString(row[3], -1) {
			f.must(hasLabel(got.series(metric+"(_count)?"), label, ""))
		}
	}
	names := regexp.MustCompile(`(?:# TYPE |`+"`"+`)(agent_scheduler_\w+)`).FindAllStringSubmatch(string(got)+manual, -1)
	for _, name := range names {
		if !slices.Contains(documented, name[1]) {
			t.Errorf("the tables of docs/monitoring.md lack %s", name[1])
		}
	}
}
