// Command image makes the scheduler's container image from a program that has been
// built. It needs no container engine and pulls nothing, and the same program
// always gives the same bytes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
)

type options struct {
	name, version, output string
	// beside names a second program, which is in the same directory as each of the first.
	beside string
	// files names a directory whose files the image also has.
	files string
	push  bool
	// programs has the scheduler for each architecture.
	programs []string
}

func main() {
	var o options
	flag.StringVar(&o.name, "name", "", "the image's name and tag")
	flag.StringVar(&o.version, "version", "", "the version for its label")
	flag.StringVar(&o.output, "output", "", "the archive to write, for one program")
	flag.StringVar(&o.beside, "beside", "", "the name of a second program for the image, in the directory of each program")
	flag.StringVar(&o.files, "files", "", "a directory with further files for the image, as the end-to-end tests need")
	flag.BoolVar(&o.push, "push", false, "push one tag for all the programs, with the credentials of docker login")
	flag.Parse()
	o.programs = flag.Args()
	if err := run(context.Background(), o, authn.DefaultKeychain, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, keychain authn.Keychain, out io.Writer) error {
	tag, err := name.NewTag(o.name)
	switch {
	case err != nil:
		return fmt.Errorf("%q is not an image's name: %w", o.name, err)
	case len(o.programs) == 0 || (o.output == "" && !o.push):
		return errors.New("usage: image -name NAME:TAG [-version VERSION] [-beside NAME] [-files DIR] [-output FILE] [-push] PROGRAM")
	case o.output != "" && len(o.programs) > 1:
		return errors.New("an archive holds one architecture; give one program")
	case o.push && !namesRegistry(o.name):
		return fmt.Errorf("%s names no registry to push to; set IMAGE=REGISTRY/NAME:TAG", o.name)
	}
	images := make([]v1.Image, len(o.programs))
	for i, program := range o.programs {
		if images[i], err = build(program, o); err != nil {
			return err
		}
	}
	if o.output != "" {
		digest, err := save(o.output, tag, images[0])
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %s@%s to %s\n", o.name, digest, o.output)
	}
	if o.push {
		digest, err := push(ctx, tag, images, keychain)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Pushed %s@%s\n", o.name, digest)
	}
	return nil
}
