package main

import (
	"context"
	"fmt"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// namesRegistry keeps a push from going to the default registry by mistake.
func namesRegistry(image string) bool {
	tag, err := name.NewTag(image, name.WithDefaultRegistry(""))
	return err == nil && tag.RegistryStr() != ""
}

// push tags an index of the images, from which each node pulls its own.
func push(ctx context.Context, tag name.Tag, images []v1.Image, keychain authn.Keychain) (v1.Hash, error) {
	var index v1.ImageIndex = empty.Index
	for _, image := range images {
		entry, err := describe(image)
		if err != nil {
			return v1.Hash{}, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: *entry})
	}
	if err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(keychain)); err != nil {
		return v1.Hash{}, fmt.Errorf("pushing %s: %w", tag, err)
	}
	return index.Digest()
}
