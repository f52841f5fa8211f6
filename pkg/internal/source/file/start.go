package file

import (
	"time"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"
)

// FirstRead is the file as a process finds it when it starts.
type FirstRead struct {
	// File is nil if there is an Err.
	File *File
	Err  error

	path, namespace string
	seen            reading
	at              time.Time
	// legible is as much as could be decoded, whether or not the file is valid.
	legible *schedulerv1.KubeSchedulerConfiguration
}

// ReadFirst reads the file for the first time. The namespace is the default for leaseNamespace.
func ReadFirst(path, namespace string) *FirstRead {
	defer CollectEarly()()
	first := &FirstRead{path: path, namespace: namespace, at: time.Now(), legible: &schedulerv1.KubeSchedulerConfiguration{}}
	first.seen.data, first.Err = ReadFile(path)
	if first.Err != nil {
		first.seen.err = first.Err.Error()
		return first
	}
	file, err := parseAsFarAsPossible(path, first.seen.data, namespace)
	first.legible = file.Config
	if err != nil {
		first.Err = err
		return first
	}
	first.File = file
	return first
}

// Kubeconfig returns the file's clientConnection.kubeconfig, if that much is legible.
func (f *FirstRead) Kubeconfig() string { return f.legible.ClientConnection.Kubeconfig }

// MayBeCut reports whether only the last good version can tell if the file is whole.
func (f *FirstRead) MayBeCut() bool { return endsAbruptly(f.seen.data) }

// RefuseIfCut returns an error if the file looks like one that was half written after that version.
func (f *FirstRead) RefuseIfCut(lastGood *Stored) error { return lastGood.RefuseIfCut(f.seen.data) }

// Accept returns a reloader that starts from the file, which must be valid.
func (f *FirstRead) Accept() *Reloader {
	snapshot := Snapshot{started: f.File, inForce: f.File, wholeSize: wholeSizeOf(f.seen.data), LoadedAt: f.at}
	return &Reloader{path: f.path, namespace: f.namespace, snapshot: snapshot, good: f.seen.data, seen: f.seen}
}

// FallBack returns a reloader that starts from a stored version, since the file is rejected. It gives that version its credentials.
func (f *FirstRead) FallBack(lastGood *Stored, rejection error) (*Reloader, error) {
	if err := lastGood.withheld.restore(lastGood.Config, f.legible); err != nil {
		return nil, err
	}
	snapshot := Snapshot{started: lastGood.File, inForce: lastGood.File, wholeSize: lastGood.wholeSize, Rejected: true}
	return &Reloader{path: f.path, namespace: f.namespace, snapshot: snapshot, rejection: rejection, awaitsFirstFile: true, seen: f.seen}, nil
}
