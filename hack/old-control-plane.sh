#!/usr/bin/env bash
# Makes a directory for KUBEBUILDER_ASSETS with an older API server and controller
# manager. They come from SOURCE, or else from conda-forge. The other programs are
# those in CURRENT.
set -euo pipefail
usage="usage: $0 MINOR_VERSION OUTPUT CURRENT [SOURCE]"
version=${1:?$usage} output=${2:?$usage} current=${3:?$usage} source=${4:-}

fail() {
  echo "$*" >&2
  exit 1
}

if [[ -z $source ]]; then
  prefix=$PWD/bin/tools/kubernetes-$version
  source=$prefix/bin
  if [[ ! -x $source/kube-apiserver ]]; then
    command -v micromamba >/dev/null ||
      fail "micromamba is needed to install Kubernetes $version from conda-forge, and is not on PATH." \
        "Install it, or set KUBE_${version/./_} to a directory with kube-apiserver and kube-controller-manager $version."
    echo "Installing Kubernetes $version from conda-forge. This happens once."
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "kubernetes-server=$version"
  fi
fi

mkdir -p "$output"
for program in kube-apiserver kube-controller-manager; do
  [[ -x $source/$program ]] || fail "$source has no $program."
  found=$("$source/$program" --version)
  [[ $found == "Kubernetes v$version."* ]] || fail "$source/$program is $found, not $version."
  ln -sf "$(cd "$source" && pwd)/$program" "$output/"
  echo "Using $program of $found."
done
for program in etcd kube-scheduler kubectl; do
  ln -sf "$(cd "$current" && pwd)/$program" "$output/"
done
