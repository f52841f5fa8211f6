package main

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

// anonymous keeps the tests from the user's credentials.
var anonymous = authn.NewMultiKeychain()

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// program writes the headers of a program with one segment.
func program(t *testing.T, machine elf.Machine, segment elf.ProgType) string {
	header := elf.Header64{Type: uint16(elf.ET_EXEC), Machine: uint16(machine), Version: 1, Phoff: 64, Ehsize: 64, Phentsize: 56, Phnum: 1}
	copy(header.Ident[:], elf.ELFMAG+"\x02\x01\x01")
	data := must(binary.Append(must(binary.Append(nil, binary.LittleEndian, header)), binary.LittleEndian, elf.Prog64{Type: uint32(segment)}))
	path := filepath.Join(t.TempDir(), "program")
	check(os.WriteFile(path, data, 0o600))
	return path
}

func archive(t *testing.T, program string) string {
	path := filepath.Join(t.TempDir(), "new", "image.tar")
	check(run(t.Context(), options{name: "agent-scheduler:v1.2.3", version: "v1.2.3", output: path, programs: []string{program}}, anonymous, io.Discard))
	return path
}

func untar(r io.Reader) (files []file) {
	for entries := tar.NewReader(r); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(err)
		files = append(files, file{header.Name, header.Mode, must(io.ReadAll(entries))})
	}
}

func asLayout(t *testing.T, archive string) v1.ImageIndex {
	dir := t.TempDir()
	check(os.MkdirAll(filepath.Join(dir, "blobs", "sha256"), 0o700))
	for _, f := range untar(bytes.NewReader(must(os.ReadFile(archive)))) {
		check(os.WriteFile(filepath.Join(dir, f.name), f.data, 0o600))
	}
	return must(layout.ImageIndexFromPath(dir))
}

func TestTheArchiveIsReadInBothFormats(t *testing.T) {
	for arch, machine := range map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64} {
		source := program(t, machine, elf.PT_LOAD)
		path := archive(t, source)
		index := asLayout(t, path)
		check(validate.Index(index))
		entry := must(index.IndexManifest()).Manifests[0]
		if got := entry.Annotations["io.containerd.image.name"]; !strings.HasSuffix(got, "/library/agent-scheduler:v1.2.3") || strings.HasPrefix(got, "index.") {
			t.Errorf("containerd would name it %s, where no kubelet looks", got)
		}
		tag := must(name.NewTag("agent-scheduler:v1.2.3"))
		for format, image := range map[string]v1.Image{"OCI": must(index.Image(entry.Digest)), "Docker": must(tarball.ImageFromPath(path, &tag))} {
			config := must(image.ConfigFile())
			got := append([]string{config.Platform().String(), config.Config.User, config.Config.Labels["org.opencontainers.image.version"]}, config.Config.Entrypoint...)
			if diff := cmp.Diff([]string{"linux/" + arch, "65532:65532", "v1.2.3", "/agent-scheduler"}, got); diff != "" {
				t.Errorf("%s config (-want +got):\n%s", format, diff)
			}
			want := []file{{"agent-scheduler", 0o755, must(os.ReadFile(source))}}
			if diff := cmp.Diff(want, untar(mutate.Extract(image)), cmp.AllowUnexported(file{})); diff != "" {
				t.Errorf("%s files (-want +got):\n%s", format, diff)
			}
		}
	}
}

func TestASecondProgramOfTheSameArchitectureGoesBesideTheFirst(t *testing.T) {
	first := program(t, elf.EM_X86_64, elf.PT_LOAD)
	second := filepath.Join(filepath.Dir(first), "agent-devices")
	check(os.Rename(program(t, elf.EM_AARCH64, elf.PT_LOAD), second))
	if _, err := build(first, options{beside: "agent-devices"}); err == nil || !strings.Contains(err.Error(), "beside it for arm64") {
		t.Errorf("two architectures in one image: got %v", err)
	}
	check(os.Rename(program(t, elf.EM_X86_64, elf.PT_NOTE), second))
	want := []file{{"agent-scheduler", 0o755, must(os.ReadFile(first))}, {"agent-devices", 0o755, must(os.ReadFile(second))}}
	if diff := cmp.Diff(want, untar(mutate.Extract(must(build(first, options{beside: "agent-devices"})))), cmp.AllowUnexported(file{})); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func TestOnlyTheProgramsContentCounts(t *testing.T) {
	first, second := program(t, elf.EM_X86_64, elf.PT_LOAD), program(t, elf.EM_X86_64, elf.PT_LOAD)
	check(errors.Join(os.Chtimes(second, epoch, epoch), os.Chmod(second, 0o700)))
	if !bytes.Equal(must(os.ReadFile(archive(t, first))), must(os.ReadFile(archive(t, second)))) {
		t.Error("two builds differ")
	}
}

func TestPushGivesEachArchitectureItsImage(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	o := options{name: server.Listener.Addr().String() + "/agent-scheduler:v1.2.3", version: "v1.2.3", push: true, programs: []string{
		program(t, elf.EM_X86_64, elf.PT_LOAD), program(t, elf.EM_AARCH64, elf.PT_LOAD),
	}}
	check(run(t.Context(), o, anonymous, io.Discard))
	for i, arch := range []string{"amd64", "arm64"} {
		pulled := must(remote.Image(must(name.NewTag(o.name)), remote.WithPlatform(v1.Platform{OS: "linux", Architecture: arch})))
		saved := must(asLayout(t, archive(t, o.programs[i])).IndexManifest()).Manifests[0]
		if got := must(pulled.Digest()); got != saved.Digest {
			t.Errorf("%s pulls %s, and its archive has %s", arch, got, saved.Digest)
		}
	}
}

func TestAPushMustNameItsRegistry(t *testing.T) {
	for image, want := range map[string]bool{"agent-scheduler:v1": false, "team/agent-scheduler:v1": false, "127.0.0.1:5000/agent-scheduler:v1": true} {
		if got := namesRegistry(image); got != want {
			t.Errorf("namesRegistry(%s) = %v", image, got)
		}
	}
}

func TestBadInputWritesNothing(t *testing.T) {
	good := program(t, elf.EM_X86_64, elf.PT_LOAD)
	for want, o := range map[string]options{
		"is not an image's name": {name: "Agent Scheduler", programs: []string{good}},
		"usage":                  {name: "agent"},
		"one architecture":       {name: "agent", programs: []string{good, good}},
		"not a Linux program":    {name: "agent", programs: []string{"go.mod"}},
		"linked dynamically":     {name: "agent", programs: []string{program(t, elf.EM_X86_64, elf.PT_INTERP)}},
		"not for amd64 or arm64": {name: "agent", programs: []string{program(t, elf.EM_RISCV, elf.PT_LOAD)}},
	} {
		o.output = filepath.Join(t.TempDir(), "image.tar")
		if err := run(t.Context(), o, anonymous, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
		if _, err := os.Stat(o.output); err == nil {
			t.Errorf("%s: an archive was written", want)
		}
	}
}
