package invariant

import (
	"errors"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// DataVolume is the name, in a pod, of the volume that belongs to its agent.
const DataVolume = "data"

// Data checks that an agent starts with its own data or not at all, and that no such volume is lost. It takes
// pods, claims and volumes in the order in which they were stored, and is safe for concurrent use.
type Data struct {
	mu      sync.Mutex
	claims  map[types.NamespacedName]*corev1.PersistentVolumeClaim
	started sets.Set[types.UID]
	// volumes has the volume that each agent first started with, and agents is the reverse.
	volumes map[types.NamespacedName]string
	agents  map[string]types.NamespacedName
	// returns counts the starts on a volume that the agent had before.
	returns    int
	violations []error
}

// NewData returns a checker that has seen nothing.
func NewData() *Data {
	return &Data{
		claims: map[types.NamespacedName]*corev1.PersistentVolumeClaim{}, started: sets.New[types.UID](),
		volumes: map[types.NamespacedName]string{}, agents: map[string]types.NamespacedName{},
	}
}

// Observe takes the next version of any object.
func (d *Data) Observe(object metav1.Object, deleted bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch o := object.(type) {
	case *corev1.PersistentVolumeClaim:
		d.claims[types.NamespacedName{Namespace: o.Namespace, Name: o.Name}] = o
	case *corev1.PersistentVolume:
		d.volume(o, deleted)
	case *corev1.Pod:
		if o.Spec.NodeName != "" && o.Annotations[prefix+"agent"] != "" && !d.started.Has(o.UID) {
			d.started.Insert(o.UID)
			d.start(o)
		}
	}
}

func (d *Data) violate(kind error, object metav1.Object, detail string) {
	d.violations = append(d.violations, fmt.Errorf("%w: version %s of %s: %s", kind, object.GetResourceVersion(), object.GetName(), detail))
}

func (d *Data) volume(volume *corev1.PersistentVolume, deleted bool) {
	agent, used := d.agents[volume.Name]
	switch ref := volume.Spec.ClaimRef; {
	case !used:
	case deleted || volume.DeletionTimestamp != nil:
		d.violate(ErrVolumeLost, volume, "it had the data of "+agent.String())
	case ref == nil || ref.Namespace != agent.Namespace:
		d.violate(ErrWrongVolume, volume, fmt.Sprintf("it has the data of %s, and its claimRef is %v", agent, ref))
	}
}

// ClaimOf returns the name of the claim of a pod's DataVolume, or "".
func ClaimOf(pod *corev1.Pod) string {
	for _, v := range pod.Spec.Volumes {
		if v.Name == DataVolume && v.Ephemeral != nil {
			return pod.Name + "-" + v.Name
		} else if v.Name == DataVolume && v.PersistentVolumeClaim != nil {
			return v.PersistentVolumeClaim.ClaimName
		}
	}
	return ""
}

func (d *Data) start(pod *corev1.Pod) {
	if ClaimOf(pod) == "" {
		return
	}
	agent := types.NamespacedName{Namespace: pod.Namespace, Name: pod.Annotations[prefix+"agent"]}
	claim := d.claims[types.NamespacedName{Namespace: pod.Namespace, Name: ClaimOf(pod)}]
	if claim == nil || claim.Spec.VolumeName == "" {
		d.violate(ErrWrongVolume, pod, "it was bound before its claim had a volume")
		return
	}
	volume := claim.Spec.VolumeName
	own, hasOne := d.volumes[agent]
	switch other, used := d.agents[volume]; {
	case hasOne && own == volume:
		d.returns++
	case hasOne:
		d.violate(ErrWrongVolume, pod, fmt.Sprintf("%s starts with %s, and its data is on %s", agent, volume, own))
	case used:
		d.violate(ErrWrongVolume, pod, fmt.Sprintf("%s starts with %s, which has the data of %s", agent, volume, other))
	default:
		d.volumes[agent], d.agents[volume] = volume, agent
	}
}

// GiveUp must be called before a test takes an agent's volume away, or gives it another.
func (d *Data) GiveUp(namespace, agent string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	key := types.NamespacedName{Namespace: namespace, Name: agent}
	delete(d.agents, d.volumes[key])
	delete(d.volumes, key)
}

// Returns counts the times that an agent has started with the volume that it had before.
func (d *Data) Returns() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.returns
}

// Err returns the first violations.
func (d *Data) Err() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return errors.Join(d.violations[:min(len(d.violations), 5)]...)
}
