package invariant

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// DataVolume is the name, in a pod, of the volume that belongs to its agent.
const DataVolume = "data"

// What DataOf reads: an attribute of a CSI volume, or the name of a local one's directory under a root.
const (
	DataAttribute = "data"
	LocalRoot     = "/disks"
)

// DataOf stands for what a volume holds. That is the name of the volume which was made empty, and of which this one may be a copy.
func DataOf(volume *corev1.PersistentVolume) string {
	switch source := volume.Spec.PersistentVolumeSource; {
	case source.CSI != nil:
		return cmp.Or(source.CSI.VolumeAttributes[DataAttribute], volume.Name)
	case source.Local != nil && path.Dir(source.Local.Path) == LocalRoot:
		return path.Base(source.Local.Path)
	}
	return volume.Name
}

// Data checks that an agent starts with its own data or not at all, and that no such volume is lost. It takes
// pods, claims and volumes in the order in which they were stored, and is safe for concurrent use.
type Data struct {
	mu      sync.Mutex
	claims  map[types.NamespacedName]*corev1.PersistentVolumeClaim
	started sets.Set[types.UID]
	// contents has what each volume holds, if that is not just its name.
	contents map[string]string
	// data has what each agent first started with, and agents is the reverse within a namespace.
	data   map[types.NamespacedName]string
	agents map[types.NamespacedName]string
	// used has the volumes that must stay, each with the agent that has started on it.
	used map[string]types.NamespacedName
	// returns counts the starts on a volume that the agent had before.
	returns    int
	violations []error
}

// NewData returns a checker that has seen nothing.
func NewData() *Data {
	return &Data{
		claims: map[types.NamespacedName]*corev1.PersistentVolumeClaim{}, started: sets.New[types.UID](),
		contents: map[string]string{}, data: map[types.NamespacedName]string{}, agents: map[types.NamespacedName]string{}, used: map[string]types.NamespacedName{},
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
	d.contents[volume.Name] = DataOf(volume)
	agent, used := d.used[volume.Name]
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
	agent := types.NamespacedName{Namespace: pod.Namespace, Name: withoutSuffix(pod.Annotations[prefix+"agent"])}
	claim := d.claims[types.NamespacedName{Namespace: pod.Namespace, Name: ClaimOf(pod)}]
	if claim == nil || claim.Spec.VolumeName == "" {
		d.violate(ErrWrongVolume, pod, "it was bound before its claim had a volume")
		return
	}
	volume := claim.Spec.VolumeName
	content := types.NamespacedName{Namespace: pod.Namespace, Name: cmp.Or(d.contents[volume], volume)}
	own, hasOne := d.data[agent]
	switch other, isTaken := d.agents[content]; {
	case hasOne && own == content.Name:
		d.returns++
	case hasOne:
		d.violate(ErrWrongVolume, pod, fmt.Sprintf("%s starts with %s, and its data is that of %s", agent, volume, own))
		return
	case IsBorrower(pod) && !isTaken:
		return // it adopts no volume
	case isTaken:
		d.violate(ErrWrongVolume, pod, fmt.Sprintf("%s starts with %s, which has the data of %s", agent, volume, other))
		return
	}
	d.data[agent] = content.Name
	d.agents[content] = agent.Name
	d.used[volume] = agent
}

// Lose must be called before a test deletes a volume of which it has a backup. The agent must still start with that data.
func (d *Data) Lose(volume string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.used, volume)
}

// GiveUp must be called before a test takes an agent's volume away, or gives it another.
func (d *Data) GiveUp(namespace, agent string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	key := types.NamespacedName{Namespace: namespace, Name: agent}
	maps.DeleteFunc(d.used, func(_ string, user types.NamespacedName) bool { return user == key })
	delete(d.agents, types.NamespacedName{Namespace: namespace, Name: d.data[key]})
	delete(d.data, key)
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
