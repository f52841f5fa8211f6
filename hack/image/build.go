package main

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

const (
	programName = "agent-scheduler"
	// user is numeric, or the kubelet could not verify runAsNonRoot.
	user = "65532:65532"
)

// epoch stands for every time, so that builds are reproducible.
var epoch = time.Unix(0, 0).UTC()

func readProgram(path, name string) (program file, arch string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return file{}, "", err
	}
	if arch, err = architecture(data); err != nil {
		return file{}, "", fmt.Errorf("%s: %w", path, err)
	}
	return file{name, 0o755, data}, arch, nil
}

// build returns an image that holds nothing but the program, and what else the options name.
func build(path string, o options) (v1.Image, error) {
	beside := o.beside
	program, arch, err := readProgram(path, programName)
	if err != nil {
		return nil, err
	}
	files := []file{program}
	if beside != "" {
		second, secondArch, err := readProgram(filepath.Join(filepath.Dir(path), beside), beside)
		if err != nil {
			return nil, err
		}
		if secondArch != arch {
			return nil, fmt.Errorf("%s is for %s, and %s beside it for %s", path, arch, beside, secondArch)
		}
		files = append(files, second)
	}
	if o.files != "" {
		further, err := readFiles(os.DirFS(o.files))
		if err != nil {
			return nil, err
		}
		files = append(files, further...)
	}
	var content bytes.Buffer
	if err := writeTar(&content, files); err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(
		func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil },
		tarball.WithMediaType(types.OCILayer), tarball.WithCompressionLevel(6), tarball.WithCompressedCaching,
	)
	if err != nil {
		return nil, err
	}
	base, err := mutate.ConfigFile(mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON), &v1.ConfigFile{
		OS: "linux", Architecture: arch, Created: v1.Time{Time: epoch}, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint: []string{"/" + programName}, User: user, WorkingDir: "/",
			Labels: map[string]string{"org.opencontainers.image.title": programName, "org.opencontainers.image.version": o.version},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.Append(base, mutate.Addendum{Layer: layer, History: v1.History{Created: v1.Time{Time: epoch}, CreatedBy: "make image"}})
}

func readFiles(dir fs.FS) (files []file, err error) {
	err = fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(dir, name)
		files = append(files, file{name, 0o755, data})
		return err
	})
	return files, err
}

// architecture reads it from the program, so that an image cannot claim another.
func architecture(program []byte) (string, error) {
	header, err := elf.NewFile(bytes.NewReader(program))
	if err != nil {
		return "", fmt.Errorf("it is not a Linux program: %w", err)
	}
	if slices.ContainsFunc(header.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		return "", errors.New("it is linked dynamically, and the image has no libraries; build it with CGO_ENABLED=0")
	}
	arch, known := map[elf.Machine]string{elf.EM_X86_64: "amd64", elf.EM_AARCH64: "arm64"}[header.Machine]
	if !known {
		return "", fmt.Errorf("it is for %s, not for amd64 or arm64", header.Machine)
	}
	return arch, nil
}

type file struct {
	name string
	mode int64
	data []byte
}

func writeTar(w io.Writer, files []file) error {
	archive := tar.NewWriter(w)
	for _, f := range files {
		if err := archive.WriteHeader(&tar.Header{Name: f.name, Mode: f.mode, Size: int64(len(f.data)), ModTime: epoch}); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// describe returns an index's entry for an image.
func describe(image v1.Image) (*v1.Descriptor, error) {
	config, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	manifest, err := image.RawManifest()
	if err != nil {
		return nil, err
	}
	digest, size, err := v1.SHA256(bytes.NewReader(manifest))
	return &v1.Descriptor{MediaType: types.OCIManifestSchema1, Digest: digest, Size: size, Platform: config.Platform()}, err
}
