package invariant

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// statement is something that a message may say of the cluster. A cause can be true while the sentence that explains it is not.
type statement struct {
	kind    string
	pattern *regexp.Regexp
	isTrue  func(said) bool
}

// said is one place in a message where a statement's pattern matches.
type said struct {
	*Fleet
	roster Roster
	pool   Pool
	// agent is the one that the message is about, and holder its holder. Either may be missing.
	agent  Agent
	holder *trackedPod
	// words has the pattern's groups, from 1.
	words []string
}

// ofNodes matches one node or a list of them, before what is said of each.
const ofNodes = `(?:; |\()(?:each of )?([\w-]+(?:(?:, | and )[\w-]+)*)(?: more)? `

var statements = []statement{
	{"cordoned", regexp.MustCompile(ofNodes + `is cordoned`), ofEachNode(func(_ said, node *corev1.Node) bool { return node.Spec.Unschedulable })},
	{"tainted", regexp.MustCompile(ofNodes + `(?:has a taint|is not Ready)`), ofEachNode(func(_ said, node *corev1.Node) bool { return len(node.Spec.Taints) > 0 || isUnknown(node) })},
	{"too little cpu", regexp.MustCompile(ofNodes + `has too little cpu`), ofEachNode(func(s said, node *corev1.Node) bool { return s.freeMilliCPU(node, s.holder) < s.agent.size() })},
	{"label lost", regexp.MustCompile(`node (\S+) no longer has ([^\s=]+)=([\w-]+)`), ofEachNode(func(s said, node *corev1.Node) bool { return node.Labels[s.words[2]] != s.words[3] })},
	{"device held", regexp.MustCompile(`([\w-]+) held by ([a-z][\w-]*)`), said.isDeviceHeld},
	{"device reserved", regexp.MustCompile(`([\w-]+) reserved for ([\w-]+)`), func(s said) bool {
		return slices.ContainsFunc(s.roster.Agents, func(a Agent) bool { return a.Port == s.words[1] && a.Declared() == s.words[2] })
	}},
	{"place kept", regexp.MustCompile(`(replica is )?kept for (?:a pod|another pod|([\w-]+))`), func(s said) bool {
		if s.words[1] != "" {
			return true // that is no place, and isTrue judges it
		}
		isMeant := func(key reservationKey) bool { return s.words[2] == "" || key.agent == s.words[2] }
		return slices.ContainsFunc(slices.Collect(maps.Keys(s.reservations)), isMeant)
	}},
	{"too few replicas", regexp.MustCompile(`Deployment (\S+) has (\d+) replicas? for (\d+) agents?`), func(s said) bool {
		d := s.deployments[s.words[1]].latest()
		return d != nil && s.words[2] == fmt.Sprint(*d.Spec.Replicas) && s.words[3] == strconv.Itoa(len(s.roster.Enabled(s.pool.App)))
	}},
	{"pods refused", regexp.MustCompile(`cannot create (?:its )?pods`), func(s said) bool { return s.refusesNewPods() }},
	{"successor refused", regexp.MustCompile(`its successor (?:could not be created|would need other resources|might be refused)`), func(s said) bool { return s.mayRefuseSuccessor(s.agent) }},
	{"earlier ordinal", regexp.MustCompile(`StatefulSet (\S+) has podManagementPolicy OrderedReady`), said.awaitsOtherOrdinal},
	{"spare", sparePattern, func(s said) bool { return !s.hasFreeAgent(s.roster, s.pool) }},
	{"nowhere to run", regexp.MustCompile(`the agent would have nowhere to run`), func(s said) bool {
		return s.holder != nil && (!s.hasUncontestedPlace(s.roster, s.agent, s.holder) || s.mayRefuseSuccessor(s.agent) || s.holder.isOfStatefulSet())
	}},
	{"no controller", regexp.MustCompile(`no controller would replace`), func(s said) bool { return s.holder != nil && !s.holder.controlled() }},
	{"budget refuses", regexp.MustCompile(`a disruption budget refuses`), func(s said) bool { return s.budgets[s.pool.App] != nil }},
	{"mass removal", regexp.MustCompile(`holders have lost their names`), func(s said) bool { return s.holder != nil && s.mayBeSpared(s.roster, s.holder) }},
	{"not Ready again", regexp.MustCompile(`since (\S+) has not been Ready again`), func(s said) bool {
		p := s.holderOf(Namesake(s.words[1], s.pool.App))
		return p == nil || !p.runs()
	}},
	{"new pod not Ready", regexp.MustCompile(`its pod (\S+), which holds \S+, is not Ready`), func(s said) bool {
		return s.pods[s.words[1]] != nil && !s.pods[s.words[1]].runs()
	}},
	// Every failoverAfter is over by the time that a fleet rests, so something must refuse the failover.
	{"fails over by itself", regexp.MustCompile(`It fails over by itself`), func(s said) bool {
		return s.agent.FailsOver && (s.refuses(LeaseQuota) || s.mayRefuseSuccessor(s.agent))
	}},
}

var sparePattern = regexp.MustCompile(`waits as a spare`)

// ofEachNode is for a pattern whose first group names nodes.
func ofEachNode(isTrue func(said, *corev1.Node) bool) func(said) bool {
	return func(s said) bool {
		for _, name := range strings.Fields(strings.ReplaceAll(s.words[1], ",", "")) {
			if node := s.nodes[name].latest(); node != nil && !isTrue(s, node) {
				return false
			}
		}
		return true
	}
}

func (s said) isDeviceHeld() bool {
	return slices.ContainsFunc(s.holding(), func(p *trackedPod) bool {
		hasIt := slices.ContainsFunc(p.deviceLabels(), func(label string) bool { return strings.HasSuffix(label, "/"+s.words[1]) })
		return hasIt && withoutSuffix(p.Annotations[prefix+"agent"]) == withoutSuffix(s.words[2])
	})
}

// awaitsOtherOrdinal reports whether a StatefulSet's pod before the holder is missing, or does not run.
func (s said) awaitsOtherOrdinal() bool {
	if s.holder == nil {
		return false
	}
	ordinal, _ := strconv.Atoi(strings.TrimPrefix(s.holder.Name, s.words[1]+"-")) // another name has no pod before it
	for i := range ordinal {
		if p := s.pods[fmt.Sprint(s.words[1], "-", i)]; p == nil || !p.runs() || !p.controlled() {
			return true
		}
	}
	return false
}

func (f *Fleet) hasFreeAgent(r Roster, pool Pool) bool {
	return slices.ContainsFunc(r.Enabled(pool.App), func(agent Agent) bool { return f.isFree(r, agent) })
}

// falseStatement returns the first words of a condition that are not true of the cluster, or "".
func (f *Fleet) falseStatement(r Roster, pool Pool, c Condition) string {
	about, _ := c.Vacant()
	if len(about) == 0 {
		about = []string{c.Agent}
	}
	for _, known := range statements {
		for _, words := range known.pattern.FindAllStringSubmatch(c.Message, -1) {
			f.statementsChecked.Insert(known.kind)
			for _, declared := range about {
				name := Namesake(declared, pool.App)
				agent, _ := r.findAnywhere(name)
				if !known.isTrue(said{Fleet: f, roster: r, pool: pool, agent: agent, holder: f.holderOf(name), words: words}) {
					return strings.TrimLeft(words[0], "; (")
				}
			}
		}
	}
	return ""
}

// checkWaitingPods looks only for a pool all of whose pods call themselves spares, since of several that wait only the first is tried again.
func (f *Fleet) checkWaitingPods(r Roster, pool Pool) error {
	pods := f.waitingPods(pool.App, false)
	saysOtherwise := func(p *trackedPod) bool {
		return !slices.ContainsFunc(p.Status.Conditions, func(c corev1.PodCondition) bool { return sparePattern.MatchString(c.Message) })
	}
	if len(pods) > 0 && !slices.ContainsFunc(pods, saysOtherwise) && f.hasFreeAgent(r, pool) {
		return fmt.Errorf("%w: pod %s waits as a spare, while an agent of pool %s has no holder", ErrFalseCause, pods[0].Name, pool.Name)
	}
	return nil
}

// checkProblems is for those in an AgentPool's status, which has each cause once.
func (f *Fleet) checkProblems(r Roster, pool Pool, problems []agentsv1.Problem) error {
	for i, problem := range problems {
		p := f.holderOf(Namesake(problem.Agent, pool.App))
		untrue := f.falseStatement(r, pool, Condition{Cause: problem.Cause, Agent: problem.Agent, Message: problem.Message})
		if problem.Cause == "NotReady" && (p == nil || p.runs()) {
			untrue = problem.Cause
		}
		if untrue != "" {
			return fmt.Errorf("%w: AgentPool %s has %+v, in which %q is false", ErrFalseCause, pool.Name, problem, untrue)
		}
		if slices.Contains(problems[:i], problem) {
			return fmt.Errorf("%w: AgentPool %s has %+v twice", ErrFalseStatus, pool.Name, problem)
		}
	}
	return nil
}

// StatementKinds names what the checker can compare with the cluster.
func StatementKinds() (kinds []string) {
	for _, known := range statements {
		kinds = append(kinds, known.kind)
	}
	return kinds
}

// TakeStatementKinds returns the kinds that have been compared since it was last called.
func (f *Fleet) TakeStatementKinds() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer clear(f.statementsChecked)
	return slices.Collect(maps.Keys(f.statementsChecked))
}
