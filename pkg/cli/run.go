package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/spf13/cobra"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func runCommand(o *options) *cobra.Command {
	var request runRequest
	cmd := o.takeAgent(&cobra.Command{
		Use:   "run [POOL/]AGENT -- COMMAND [ARG...]",
		Short: "Run a command as an agent, on its devices, in place of its holder",
		Long: `Run a command as an agent, on its devices, in place of its holder.

It makes a Job that borrows the agent, prints the command's output, and exits with the command's status.
The agent comes back when the command ends, however that ends.
The Job copies one of the agent's containers. Its init containers and sidecars do not run.`,
		Example: `  kubectl agents run press -n plant --image example.com/flasher:2 -- flash /dev/agent/port`,
		RunE: func(cmd *cobra.Command, args []string) error {
			request.command = args[1:]
			return o.run(cmd, args[0], request)
		},
	})
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
			return errors.New("give an agent, then --, then the command, as in: kubectl agents run agent10 -- date")
		}
		return nil
	}
	flags := cmd.Flags()
	flags.StringVar(&request.image, "image", "", "The image, if it is not the agent's own")
	flags.StringVarP(&request.container, "container", "c", "", "The container to copy, if it is not the first that has the agent's devices")
	flags.DurationVar(&request.deadline, "deadline", time.Hour, "How long the command may take, with its wait for the agent")
	flags.BoolVar(&request.evenIfDisabled, "disabled", false, "Borrow the agent even if it is disabled")
	return cmd
}

func (o *options) run(cmd *cobra.Command, argument string, request runRequest) error {
	ctx := cmd.Context()
	if request.deadline < time.Second {
		return errors.New("--deadline must be at least 1s")
	}
	job, agent, err := o.planJob(ctx, argument, request)
	if err != nil {
		return err
	}
	api, err := o.connect(defaultTimeout)
	if err != nil {
		return err
	}
	// An interrupt must not leave a Job of which nothing is known here.
	job, err = api.BatchV1().Jobs(job.Namespace).Create(context.WithoutCancel(ctx), job, metav1.CreateOptions{})
	if err != nil {
		return fmt.Errorf("creating the Job: %w", err)
	}
	r := &jobRun{options: o, api: api, job: job, agent: agent}
	fmt.Fprintln(o.ErrOut, "Job "+job.Name+" borrows "+agent.Name+".")
	err = r.follow(cmd)
	if ctx.Err() != nil {
		err = interrupted
	}
	r.deleteJob(context.WithoutCancel(ctx))
	return err
}

func (o *options) planJob(ctx context.Context, argument string, request runRequest) (*batchv1.Job, roster.AgentKey, error) {
	s, err := o.surveyHolders(ctx, o.poolsStrictly, watch.ListHolders)
	if err != nil {
		return nil, roster.AgentKey{}, err
	}
	fleet := s.fleet()
	pool, name, err := findAgent(s.pools, fleet.View(), argument)
	if err != nil {
		return nil, roster.AgentKey{}, err
	}
	key := pool.Agent(name)
	agent := pool.FindEvenIfDisabled(name)
	switch {
	case agent == nil:
		return nil, key, fmt.Errorf("%s is not in force; kubectl agents explain %[1]s -n %s says why", name, pool.Namespace)
	case pool.Find(name) == nil && !request.evenIfDisabled:
		return nil, key, fmt.Errorf("%s is disabled, so somebody may be working on its hardware; give --disabled to borrow it anyway", name)
	}
	model, err := o.modelOf(ctx, fleet, pool, name)
	if err != nil {
		return nil, key, err
	}
	job, err := request.jobFor(pool, agent, model)
	return job, key, err
}

// modelOf returns the agent's holder, or else another pod of its pool, or else one from a Deployment's template.
func (o *options) modelOf(ctx context.Context, fleet *status.Fleet, pool *roster.Pool, agent string) (*corev1.Pod, error) {
	api, err := o.connect(defaultTimeout)
	if err != nil {
		return nil, err
	}
	observed := observe.NewPool(pool, fleet.PoolView(pool.PoolKey))
	if holder := observed.Holder(agent); holder != nil && !holder.Borrows() {
		return api.CoreV1().Pods(pool.Namespace).Get(ctx, holder.Pod.Name, metav1.GetOptions{})
	}
	for other := range observed.View.Pods() {
		if volumes.HasOrdinalClaims(other) {
			return nil, errors.New(agent + " has no holder, and the pool's other pods have claims of their own; write a Job that borrows it")
		}
		return api.CoreV1().Pods(pool.Namespace).Get(ctx, other.Name, metav1.GetOptions{})
	}
	deployments, err := api.AppsV1().Deployments(pool.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("looking for the pool's Deployment: %w", err)
	}
	model := &corev1.Pod{}
	for _, deployment := range deployments.Items {
		if pool.SelectsPodsOf(&deployment) {
			model = (&owners.Family{Deployment: &deployment}).TemplatePod(fleet.Roster().SchedulerName)
		}
	}
	return model, nil
}

// jobRun is a Job that kubectl agents run has made.
type jobRun struct {
	*options
	api   kubernetes.Interface
	job   *batchv1.Job
	agent roster.AgentKey
	// said is the reasons for waiting that have been printed.
	said []string
}

// follow returns the command's status. It outlasts an API server that is away for a time, since to give up would end the command.
func (r *jobRun) follow(cmd *cobra.Command) error {
	ctx := cmd.Context()
	pod, err := r.await(ctx, func(pod *corev1.Pod) bool { return runsOf(pod, "") > 0 || whyNoImage(pod) != "" })
	if err != nil {
		return err
	}
	if why := whyNoImage(pod); why != "" {
		return errors.New("the command cannot start: " + why)
	}
	arguments := append(kubectlArguments(cmd, pod, "image", "container", "deadline", "disabled"), "--follow")
	arguments[0] = "logs"
	if err := r.streamLogs(ctx, r.api, pod, arguments); err != nil && ctx.Err() == nil {
		fmt.Fprintln(r.ErrOut, "The output has broken off. Waiting for the command to end.")
	}
	pod, err = r.await(ctx, func(pod *corev1.Pod) bool { return endOf(pod) != nil })
	if err != nil {
		return err
	}
	// A program that is told to stop may well exit with 0.
	if pod.DeletionTimestamp != nil || history.SignsOf(pod).Disruption != "" {
		return fmt.Errorf("the command has not run to its end: its pod was stopped from outside, or the --deadline has passed. It exited with %d", endOf(pod).ExitCode)
	}
	r.awaitPhase(ctx)
	if code := endOf(pod).ExitCode; code != 0 {
		if message := endOf(pod).Message; message != "" {
			fmt.Fprintln(r.ErrOut, clean(message))
		}
		return exitStatus(code)
	}
	return nil
}

// awaitPhase gives the kubelet a moment to say that the pod has ended. If it were deleted sooner, the agent's history would say only that.
func (r *jobRun) awaitPhase(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for {
		pod, err := r.readPod(ctx)
		if err != nil || pod == nil || kube.HasPodEnded(pod) || r.pause(ctx) != nil {
			return
		}
	}
}

// whyNoImage returns "" unless a kubelet has failed to get the image. It would go on trying, with the agent down, until the deadline.
func whyNoImage(pod *corev1.Pod) string {
	for _, status := range pod.Status.ContainerStatuses {
		if waiting := status.State.Waiting; waiting != nil && slices.Contains([]string{"ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"}, waiting.Reason) {
			return waiting.Reason + " " + waiting.Message
		}
	}
	return ""
}

// endOf returns nil until the command has ended.
func endOf(pod *corev1.Pod) *corev1.ContainerStateTerminated {
	i := slices.IndexFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool { return status.Name == pod.Spec.Containers[0].Name })
	if i < 0 {
		return nil
	}
	return pod.Status.ContainerStatuses[i].State.Terminated
}

// await returns the Job's pod once it has got that far, or says why it never will.
func (r *jobRun) await(ctx context.Context, hasArrived func(*corev1.Pod) bool) (*corev1.Pod, error) {
	for {
		// The Job is read first, so that a pod which has ended by then is seen to have.
		job, jobErr := r.api.BatchV1().Jobs(r.job.Namespace).Get(ctx, r.job.Name, metav1.GetOptions{})
		pod, podErr := r.readPod(ctx)
		switch {
		case pod != nil && hasArrived(pod):
			return pod, nil
		case apierrors.IsNotFound(jobErr):
			return nil, errors.New("the Job has been deleted")
		case apierrors.IsForbidden(jobErr) || apierrors.IsForbidden(podErr):
			return nil, errors.Join(jobErr, podErr)
		case jobErr != nil || podErr != nil:
			r.say(errors.Join(jobErr, podErr).Error())
		case whyFailed(job) != "":
			return nil, errors.New("the command has not run to its end: " + whyFailed(job))
		default:
			r.sayWhyWaiting(ctx, pod)
		}
		if r.pause(ctx) != nil {
			return nil, interrupted
		}
	}
}

// readPod returns nil if the Job has none.
func (r *jobRun) readPod(ctx context.Context) (pod *corev1.Pod, _ error) {
	pods, err := r.api.CoreV1().Pods(r.job.Namespace).List(ctx, metav1.ListOptions{LabelSelector: batchv1.ControllerUidLabel + "=" + string(r.job.UID)})
	if err == nil && len(pods.Items) > 0 {
		pod = &pods.Items[0]
	}
	return pod, err
}

// whyFailed returns "" unless the Job has.
func whyFailed(job *batchv1.Job) string {
	for _, condition := range job.Status.Conditions {
		if condition.Type != batchv1.JobFailed || condition.Status != corev1.ConditionTrue {
			continue
		}
		if condition.Reason == batchv1.JobReasonDeadlineExceeded {
			return "the --deadline has passed"
		}
		return "its pod was ended from outside"
	}
	return ""
}

// noNodes begins each of kube-scheduler's messages, and makes the usual wait for the holder look like a failure.
var noNodes = regexp.MustCompile(`^0/\d+ nodes are available: `)

// sayWhyWaiting repeats the warnings about the Job and its pod, which may be nil. Those of a user who may not read events are left out.
func (r *jobRun) sayWhyWaiting(ctx context.Context, pod *corev1.Pod) {
	uid := r.job.UID
	if pod != nil {
		uid = pod.UID
	}
	warnings := fields.Set{"involvedObject.uid": string(uid), "type": corev1.EventTypeWarning}
	events, err := r.api.CoreV1().Events(r.job.Namespace).List(ctx, metav1.ListOptions{FieldSelector: warnings.String()})
	if err != nil {
		return
	}
	for _, event := range events.Items {
		r.say(noNodes.ReplaceAllString(event.Message, ""))
	}
}

func (r *jobRun) say(why string) {
	if !slices.Contains(r.said, why) {
		r.said = append(r.said, why)
		fmt.Fprintln(r.ErrOut, "Waiting: "+clean(why))
	}
}

func (r *jobRun) deleteJob(ctx context.Context) {
	options := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground), Preconditions: metav1.NewUIDPreconditions(string(r.job.UID))}
	if err := r.api.BatchV1().Jobs(r.job.Namespace).Delete(ctx, r.job.Name, options); err != nil && !apierrors.IsNotFound(err) {
		fmt.Fprintln(r.ErrOut, clean(fmt.Sprintf("Job %s is still there, and keeps %s until its command ends or its deadline passes: %v", r.job.Name, r.agent.Name, err)))
	}
}
