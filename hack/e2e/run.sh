#!/usr/bin/env bash
# Runs a command as process 1 of new namespaces, whose network has no link to the host's.
# When process 1 ends, the kernel removes their processes, mounts and links. That leaves the
# cgroups and the scratch directory, which this script removes.
set -euo pipefail
usage="usage: $0 NODE_TOOLS COMMAND..."
here=$(cd "$(dirname "$0")" && pwd)
tools=$(cd "${1:?$usage}" && pwd)
: "${2:?$usage}"
shift
source "$here/cgroups.sh"

logs=$here/../../bin/e2e/logs
rm -rf "$logs" && mkdir -p "$logs"
logs=$(cd "$logs" && pwd)
dir=$(mktemp -d -t agent-scheduler-e2e-XXXXXX)
cgroups=() child=

clean_up() {
  local status=$? cgroup deadline=$((SECONDS + 60))
  trap '' INT TERM HUP PIPE
  if [[ -n $child ]]; then
    { kill -KILL "$child" && wait "$child"; } 2>/dev/null || true
  fi
  # A cgroup can be removed only when its last process has gone.
  for cgroup in "${cgroups[@]}"; do
    until [[ ! -d $cgroup ]] || find "$cgroup" -depth -type d -exec rmdir {} + 2>/dev/null; do
      ((SECONDS < deadline)) || { echo "Could not remove $cgroup." >&2 && status=1 && break; }
      sleep 0.1
    done
  done
  rm -rf --one-file-system "$dir"
  ((status == 0)) || echo "The logs are in $logs." >&2
  exit "$status"
}
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM HUP

while read -r parent; do
  cgroups+=("$parent/${dir##*/}")
  make_cgroup "${cgroups[-1]}"
  if is_v2; then hand_down "${cgroups[-1]}"; fi
done < <(cgroup_parents)
printf '%s\n' "${cgroups[@]}" >"$dir/cgroups"

# The environment is made anew, so that no kubeconfig or proxy of the user's gets in.
env -i PATH="$PATH:/usr/sbin:/sbin" HOME="$dir" TMPDIR="$dir" E2E_DIR="$dir" E2E_LOGS="$logs" E2E_NODE_TOOLS="$tools" \
  E2E_KERNEL="${E2E_KERNEL:-}" KUBEBUILDER_ASSETS="${KUBEBUILDER_ASSETS:-}" setpriv --pdeathsig KILL \
  unshare --net --mount --uts --ipc --pid --fork --kill-child --mount-proc "$here/init.sh" "$@" &
child=$!
status=0
wait "$child" || status=$?
child=
exit "$status"
