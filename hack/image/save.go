package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// save writes what docker save does: an OCI layout, which containerd reads, with
// the manifest.json that Docker's own image store reads.
func save(path string, tag name.Tag, image v1.Image) (v1.Hash, error) {
	entry, err := describe(image)
	if err != nil {
		return v1.Hash{}, err
	}
	entry.Annotations = map[string]string{"io.containerd.image.name": fullName(tag), "org.opencontainers.image.ref.name": tag.TagStr()}
	manifest, manifestErr := image.RawManifest()
	config, configErr := image.RawConfigFile()
	layer, layerErr := onlyLayer(image)
	index, indexErr := json.Marshal(v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Manifests: []v1.Descriptor{*entry}})
	configBlob, layerBlob := blob(config), blob(layer)
	docker, dockerErr := json.Marshal(tarball.Manifest{{Config: configBlob.name, RepoTags: []string{fullName(tag)}, Layers: []string{layerBlob.name}}})
	if err := errors.Join(manifestErr, configErr, layerErr, indexErr, dockerErr); err != nil {
		return v1.Hash{}, err
	}
	return entry.Digest, writeArchive(path, []file{
		{"oci-layout", 0o644, []byte(`{"imageLayoutVersion":"1.0.0"}`)}, {"index.json", 0o644, index}, {"manifest.json", 0o644, docker},
		blob(manifest), configBlob, layerBlob,
	})
}

// fullName is the name under which a kubelet looks an image up. For the default
// registry, that has a shorter host than the one which serves it.
func fullName(tag name.Tag) string {
	if tag.RegistryStr() == name.DefaultRegistry {
		return strings.TrimPrefix(tag.Name(), "index.")
	}
	return tag.Name()
}

func blob(data []byte) file {
	return file{fmt.Sprintf("blobs/sha256/%x", sha256.Sum256(data)), 0o644, data}
}

func onlyLayer(image v1.Image) ([]byte, error) {
	layers, err := image.Layers()
	if err != nil {
		return nil, err
	}
	content, err := layers[0].Compressed()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func writeArchive(path string, files []file) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	archive, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(writeTar(archive, files), archive.Close())
}
