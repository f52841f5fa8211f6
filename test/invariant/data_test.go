package invariant

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestDataNamesEachBrokenPromise(t *testing.T) {
	start := func(pod, agent, volume string) []metav1.Object {
		return []metav1.Object{
			&corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: pod + "-data"}, Spec: corev1.PersistentVolumeClaimSpec{VolumeName: volume}},
			&corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: pod, UID: types.UID(pod), Annotations: map[string]string{prefix + "agent": agent}},
				Spec:       corev1.PodSpec{NodeName: "a", Volumes: []corev1.Volume{{Name: DataVolume, VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{}}}}},
			},
		}
	}
	volume := func(ref *corev1.ObjectReference, deletion *metav1.Time) []metav1.Object {
		return []metav1.Object{&corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "one", DeletionTimestamp: deletion}, Spec: corev1.PersistentVolumeSpec{ClaimRef: ref}}}
	}
	copyOf := func(original string) []metav1.Object {
		source := corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{VolumeAttributes: map[string]string{DataAttribute: original}}}
		return []metav1.Object{&corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "copy"}, Spec: corev1.PersistentVolumeSpec{PersistentVolumeSource: source}}}
	}
	for name, tt := range map[string]struct {
		then []metav1.Object
		want error
	}{
		"it returns":               {start("next", "left", "one"), nil},
		"it is renamed":            {start("next", "left"+RenameMark+"2", "one"), nil},
		"it is renamed and empty":  {start("next", "left"+RenameMark+"2", "two"), ErrWrongVolume},
		"a copy of its own":        {append(copyOf("one"), start("next", "left", "copy")...), nil},
		"a copy of another's":      {append(copyOf("one"), start("next", "right", "copy")...), ErrWrongVolume},
		"a copy of something else": {append(copyOf("two"), start("next", "left", "copy")...), ErrWrongVolume},
		"it is rebound":            {volume(&corev1.ObjectReference{Namespace: "plant"}, nil), nil},
		"an empty volume":          {start("next", "left", "two"), ErrWrongVolume},
		"another's volume":         {start("next", "right", "one"), ErrWrongVolume},
		"no volume yet":            {start("next", "left", ""), ErrWrongVolume},
		"free for anybody":         {volume(nil, nil), ErrWrongVolume},
		"another namespace":        {volume(&corev1.ObjectReference{Namespace: "lab"}, nil), ErrWrongVolume},
		"deleted":                  {volume(&corev1.ObjectReference{Namespace: "plant"}, &metav1.Time{}), ErrVolumeLost},
	} {
		data := NewData()
		for _, object := range append(start("first", "left", "one"), tt.then...) {
			data.Observe(object, false)
		}
		if err := data.Err(); !errors.Is(err, tt.want) {
			t.Errorf("%s: got %v, want %v", name, err, tt.want)
		}
	}
}
