// Package stored is the form in which the last good version of the file, or of an AgentPool, is kept
// in a Lease. It may not know what a version's content means.
package stored

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// maxCompressedBytes leaves room for base64 and the other fields in the 256 KiB that an object's annotations may have.
	maxCompressedBytes = 180 << 10
	// maxContentBytes is the limit of the scheduler's file, and bounds what a damaged Lease can expand to.
	maxContentBytes = 16 << 20
)

// TooLarge is the Problem of a version that does not fit a Lease.
const TooLarge = "it is too large: a Lease holds 180 KiB after compression, and 16 MiB before. Shorten it with ranges and defaults"

// Version is a last good version, or the record that it could not be stored. Its JSON may only gain fields.
type Version struct {
	// Owner is the UID of the AgentPool, or the installation that the file belongs to.
	Owner string `json:"owner"`
	// Digest stands for the content, also if that is absent.
	Digest string `json:"digest"`
	// Gzip is the content. It is absent if there is a Problem.
	Gzip []byte `json:"gzip,omitempty"`
	// Problem says why the content is not stored.
	Problem string `json:"problem,omitempty"`

	// Account is the UID of the account that has stored the file, or "" if it has none. A reinstall makes a new one.
	Account string `json:"account,omitempty"`
	// LoadedAt is when the writer had read this version of the file.
	LoadedAt time.Time `json:"loadedAt,omitzero"`
	// FileRejected is set while the leader rejects its file, and so runs on this version.
	FileRejected bool `json:"fileRejected,omitempty"`
	// Replaced has the digests of the file's versions before this one, the latest first.
	Replaced []string `json:"replaced,omitempty"`
}

// DigestOf returns the Digest that a version with that content has.
func DigestOf(content []byte) string { return roster.Digest(content) }

// NewVersion compresses content. The result has a Problem if it does not fit a Lease.
func NewVersion(owner string, content []byte) Version {
	version := Version{Owner: owner, Digest: DigestOf(content)}
	if len(content) > maxContentBytes {
		return version.WithoutContent(TooLarge)
	}
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(content) // a buffer takes everything
	_ = writer.Close()
	if compressed.Len() > maxCompressedBytes {
		return version.WithoutContent(TooLarge)
	}
	version.Gzip = compressed.Bytes()
	return version
}

// WithoutContent returns what is written in place of a version that cannot be stored, so that no older one passes for the last.
func (v Version) WithoutContent(problem string) Version {
	v.Gzip = nil
	v.Problem = problem
	return v
}

// Content returns what NewVersion was given.
func (v Version) Content() ([]byte, error) {
	if v.Problem != "" {
		return nil, errors.New("the last good version was not stored, since " + v.Problem)
	}
	reader, err := gzip.NewReader(bytes.NewReader(v.Gzip))
	if err != nil {
		return nil, fmt.Errorf("the stored version is damaged: %w", err)
	}
	content, err := io.ReadAll(io.LimitReader(reader, maxContentBytes))
	if err != nil {
		return nil, fmt.Errorf("the stored version is damaged: %w", err)
	}
	if DigestOf(content) != v.Digest {
		return nil, errors.New("the stored version is damaged: it does not match its digest")
	}
	return content, nil
}

// IsOfAnotherAccount reports whether the version is known not to be from the account with that UID, which may be "".
func (v Version) IsOfAnotherAccount(uid string) bool {
	return v.Account != "" && uid != "" && v.Account != uid
}

// Encode returns the text of the Lease's annotation.
func (v Version) Encode() string {
	text, _ := json.Marshal(v) // plain data
	return string(text)
}

// Decode returns the zero Version for text that is empty or damaged. That has no content, and is like no other.
func Decode(text string) Version {
	var version Version
	if err := json.Unmarshal([]byte(text), &version); err != nil {
		return Version{}
	}
	return version
}
