# shellcheck shell=bash
# Functions for both cgroup layouts. The other scripts here source this file.

# The controllers without which a kubelet does not start on cgroup v2.
v2_controllers=(cpu cpuset memory pids)

is_v2() { [[ -e /sys/fs/cgroup/cgroup.controllers ]]; }

# Prints "DIRECTORY CGROUP" for each hierarchy of cgroup v1 that is mounted: where it is
# under /sys/fs/cgroup, and this process's place in it.
v1_hierarchies() {
  local name path
  while IFS=: read -r _ name path; do
    name=${name#name=}
    if [[ -e /sys/fs/cgroup/${name:=unified}/cgroup.procs ]]; then echo "$name ${path%/}"; fi
  done </proc/self/cgroup
}

# Prints the directories in which a run makes its cgroups. On v1 they are the caller's own, so
# its limits hold. On v2 a cgroup with processes cannot hand controllers down, so it is the
# nearest ancestor that already does; this fails if none does.
cgroup_parents() {
  local name path controller
  if ! is_v2; then
    while read -r name path; do echo "/sys/fs/cgroup/$name$path"; done < <(v1_hierarchies)
    return
  fi
  path=/sys/fs/cgroup$(sed -n 's/^0:://p' /proc/self/cgroup)
  for ((;;)); do
    [[ $path == /sys/fs/cgroup* ]] || return 1
    for controller in "${v2_controllers[@]}"; do
      grep -qsw "$controller" "$path/cgroup.subtree_control" || { path=${path%/*} && continue 2; }
    done
    echo "${path%/}"
    return
  done
}

# Makes a cgroup that can take processes. A new cpuset of v1 has no CPUs.
make_cgroup() {
  mkdir "$1"
  if ! is_v2 && [[ -e $1/cpuset.cpus ]]; then
    cat "$1/../cpuset.cpus" >"$1/cpuset.cpus"
    cat "$1/../cpuset.mems" >"$1/cpuset.mems"
  fi
}

# Moves this shell into a new cgroup of that name in each of the run's own.
join_cgroups() {
  local parent
  while read -r parent; do
    make_cgroup "$parent/$1"
    echo $$ >"$parent/$1/cgroup.procs"
  done <"$E2E_DIR/cgroups"
}

# Gives the children of a v2 cgroup, which must have no process, all its controllers.
hand_down() { sed -E 's/[^ ]+/+&/g' "$1/cgroup.controllers" >"$1/cgroup.subtree_control"; }
