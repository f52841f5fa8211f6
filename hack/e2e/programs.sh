#!/usr/bin/env bash
# Copies programs of this machine and their libraries into a directory, from which the end-to-end tests make an image.
# A name that ends in .so is a library that a program loads when it needs it, so that ldd does not list it.
set -euo pipefail
root=${1:?usage: $0 DIR NAME...}
shift
rm -rf "$root"

files=()
for name; do
  if [[ $name == *.so ]]; then
    mapfile -t -O "${#files[@]}" files < <(find /usr/lib* -name "$name")
  else
    files+=("$(PATH=$PATH:/usr/sbin type -P "$name")")
  fi
done
mapfile -t libraries < <(ldd "${files[@]}" | grep -oP '/\S+(?= \()' | sort -u)
for file in "${files[@]}" "${libraries[@]}"; do
  install -D "$file" "$root$file"
done
