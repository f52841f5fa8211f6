#!/usr/bin/env bash
# Searches every state of each model, and then shows that each shortcut named there is caught.
set -euo pipefail
models=$(cd "$(dirname "$0")" && pwd)
for program in spin gcc; do
  command -v $program >/dev/null || { echo "make model needs $program; on Debian: apt-get install spin gcc libc6-dev" >&2; exit 1; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Breadth first, since paths have no bound. It prints Spin's report.
search() {
  local model=$1
  shift
  spin "$@" -a "$models/$model.pml" >&2
  gcc -O1 -w -DBFS -DSAFETY -DNOREDUCE -DMEMLIM=4096 -o pan pan.c
  ./pan -n -w25
}

# check MODEL [FLAG] searches the model, and then each of its shortcuts.
check() {
  search "$@" >report
  if ! grep -q 'errors: 0$' report || grep -Eq 'not completed|too small|out of memory|MEMLIM' report; then
    cat report
    echo "The search of $* found a fault or did not finish." >&2
    exit 1
  fi
  echo "$*: no error in all $(awk '/states, stored/ { print $1 }' report) states"

  for shortcut in $(awk '$1 == "#ifdef" || $1 == "#ifndef" { print $2 }' "$models/$1.pml" | sort -u); do
    search "$@" "-D$shortcut" >report
    grep -q 'assertion violated' report || { cat report; echo "$shortcut was not caught." >&2; exit 1; }
    echo "  $shortcut: caught"
  done
}

check move -DONE_SCHEDULER
check move
check claim
check shared
check network
