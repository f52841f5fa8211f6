#!/usr/bin/env bash
# Searches every state of claim.pml, and then shows that each shortcut named there is caught.
set -euo pipefail
model=$(cd "$(dirname "$0")" && pwd)/claim.pml
for program in spin gcc; do
  command -v $program >/dev/null || { echo "make model needs $program; on Debian: apt-get install spin gcc libc6-dev" >&2; exit 1; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Breadth first, since paths have no bound. It prints Spin's report.
search() {
  spin "$@" -a "$model" >&2
  gcc -O1 -w -DBFS -DSAFETY -DNOREDUCE -DMEMLIM=4096 -o pan pan.c
  ./pan -n -w25
}

search >report
if ! grep -q 'errors: 0$' report || grep -Eq 'not completed|too small|out of memory|MEMLIM' report; then
  cat report
  echo "The search found a fault or did not finish." >&2
  exit 1
fi
echo "protocol: no error in all $(awk '/states, stored/ { print $1 }' report) states"

for shortcut in $(awk '$1 == "#ifdef" || $1 == "#ifndef" { print $2 }' "$model" | sort -u); do
  search "-D$shortcut" >report
  grep -q 'assertion violated' report || { cat report; echo "$shortcut was not caught." >&2; exit 1; }
  echo "$shortcut: caught"
done
