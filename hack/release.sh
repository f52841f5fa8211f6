#!/usr/bin/env bash
# Packs the programs in bin/OS-ARCH/, the images, the chart and the manifests into
# dist/. Run it through make release, which builds them and sets VERSION, IMAGE and
# RELEASE_URL. The arguments are platforms, such as linux/amd64.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C TZ=UTC KUBECONFIG=/dev/null
umask 022

fail() {
  echo "release: $*" >&2
  exit 1
}

[[ $# -gt 0 ]] || fail "PLATFORMS is empty"
[[ $VERSION == "$(cat hack/VERSION)" ]] || fail "the chart would not have version $VERSION; edit hack/VERSION and run make manifests"
[[ $IMAGE == *":$VERSION" ]] || fail "IMAGE must end in :$VERSION, since the chart and the image have one version"
tar=$(command -v gtar || command -v tar)
[[ $("$tar" --version) == *GNU* ]] || fail "GNU tar is needed, as tar or gtar"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dist=$scratch/dist
mkdir "$dist"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# pack PROGRAM OS ARCH [SUFFIX] writes an archive, and leaves its name in $archive.
pack() {
  archive=$1_${VERSION}_$2_$3.tar.gz
  local content=$scratch/$archive.d
  mkdir "$content"
  install -m 755 "bin/$2-$3/$1" "$content/$1${4:-}"
  install -m 644 README.md "$content/"
  "$tar" -C "$content" --format=ustar --mtime=@0 --owner=0 --group=0 --numeric-owner -cf - "$1${4:-}" README.md | gzip -n >"$dist/$archive"
}

cat >"$dist/agents.yaml" <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: agents
spec:
  version: $VERSION
  shortDescription: Inspect the agents of agent-scheduler
  description: |
    Lists the agents in agent-scheduler's roster, explains why one is not
    running, validates and plans a roster, and checks an installation.
  platforms:
END

for platform; do
  os=${platform%/*} arch=${platform#*/} suffix=
  [[ $os != windows ]] || suffix=.exe
  pack kubectl-agents "$os" "$arch" "$suffix"
  cat >>"$dist/agents.yaml" <<END
  - selector:
      matchLabels: {os: $os, arch: $arch}
    uri: ${RELEASE_URL%/}/$archive
    sha256: "$(sha256 "$dist/$archive" | cut -d ' ' -f 1)"
    bin: kubectl-agents$suffix
END
  if [[ $os == linux ]]; then
    pack agent-scheduler "$os" "$arch"
    pack agent-devices "$os" "$arch"
    bin/tools/image -name "$IMAGE" -version "$VERSION" -beside agent-devices -output "$dist/agent-scheduler-image_${VERSION}_${os}_$arch.tar" "bin/$os-$arch/agent-scheduler" >/dev/null
  fi
done

# The chart and the install file name the image that is released with them.
cp -R manifests "$scratch/"
chart=$scratch/manifests/chart
sed "s|^  repository: .*|  repository: ${IMAGE%:*}|" manifests/chart/values.yaml >"$chart/values.yaml"
hack/helm/manifests.sh bin/tools/helm "$scratch/manifests"
grep -qF "image: \"$IMAGE\"" "$scratch/manifests/install.yaml" || fail "install.yaml does not name $IMAGE"
cp "$scratch"/manifests/{setup,install,install-devices,inject}.yaml manifests/roster.schema.json "$dist/"
find "$chart" -exec touch -t 198001010000 {} +
bin/tools/helm package "$chart" --destination "$dist" >/dev/null

(cd "$dist" && sha256 -- *) >"$scratch/checksums.txt"
mv "$scratch/checksums.txt" "$dist/"
rm -rf dist
mv "$dist" dist
printf '%s\n' dist/*
