#!/usr/bin/env bash
# Runs one node inside run.sh's namespaces: containerd and a kubelet, with a network, a /dev
# and a cgroup tree of their own. Node NUMBER is 10.200.0.1NUMBER, and its pods 10.244.NUMBER.0/24.
# Each stage starts the next in further namespaces.
set -euo pipefail
usage="usage: $0 NAME NUMBER"
name=${1:?$usage} number=${2:?$usage} stage=${3:-connect}
: "${E2E_DIR:?only the tests of make e2e may start this}"
here=$(cd "$(dirname "$0")" && pwd)
source "$here/cgroups.sh"
source "$here/kubelet.sh"
home=$E2E_DIR/$name address=10.200.0.1$number pods=10.244.$number.0/24

connect() {
  # A node that boots again has left these.
  ip link delete "node$number" 2>/dev/null || true
  ip netns delete "$name" 2>/dev/null || true
  ip netns add "$name"
  ip link add "node$number" master nodes up type veth peer name eth0 netns "$name"
  ip neighbour flush to "$address"
  ip route replace "$pods" via "$address"
  ip -n "$name" link set lo up
  ip -n "$name" link set eth0 up
  ip -n "$name" address add "$address/24" dev eth0
  ip -n "$name" route add default via 10.200.0.1
  exec nsenter --net="/run/netns/$name" unshare --mount --uts --ipc --pid --fork --kill-child --mount-proc "$0" "$name" "$number" confine
}

confine() {
  join_cgroups "$name-$(date +%s%N)"
  exec unshare --cgroup "$0" "$name" "$number" boot
}

# The kubelet sees this node's links, and this node's cgroup as the root.
mount_sys() {
  local hierarchies hierarchy controller version=1
  if is_v2; then version=2; else hierarchies=$(v1_hierarchies); fi
  umount --recursive --lazy /sys
  mount -t sysfs -o ro sysfs /sys
  if ((version == 2)); then
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    mkdir /sys/fs/cgroup/init
    echo $$ >/sys/fs/cgroup/init/cgroup.procs
    hand_down /sys/fs/cgroup
    return
  fi
  mount -t tmpfs tmpfs /sys/fs/cgroup
  while read -r hierarchy _; do
    mkdir "/sys/fs/cgroup/$hierarchy"
    case $hierarchy in
    unified) mount -t cgroup2 cgroup2 /sys/fs/cgroup/unified ;;
    systemd) mount -t cgroup -o none,name=systemd cgroup /sys/fs/cgroup/systemd ;;
    *) mount -t cgroup -o "$hierarchy" cgroup "/sys/fs/cgroup/$hierarchy" ;;
    esac
    if [[ $hierarchy == *,* ]]; then
      for controller in ${hierarchy//,/ }; do ln -s "$hierarchy" "/sys/fs/cgroup/$controller"; done
    fi
  done <<<"$hierarchies"
}

# The tests add ports here, and a privileged pod finds none of the host's disks.
mount_dev() {
  mkdir -p dev devices
  mount -t tmpfs -o mode=755 tmpfs dev
  cp -a /dev/{null,zero,full,random,urandom,tty,kmsg} dev/
  # These are there from the start of each boot.
  cp -a devices/. dev/
  mkdir dev/{pts,shm,agents}
  mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
  ln -s pts/ptmx dev/ptmx
  ln -s /proc/self/fd dev/fd
  mount --rbind dev /dev
}

# A kubelet wants these values, which are the whole machine's. It is shown files that have
# them, and protectKernelDefaults keeps it from writing any.
mask_sysctls() {
  local setting file
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    file=$(mktemp -p "$home")
    echo "${setting#*=}" >"$file"
    mount --bind "$file" "/proc/sys/${setting%=*}"
  done
}

boot() {
  mkdir -p "$home/lib" "$E2E_LOGS/$name"
  cd "$home"
  mount -t tmpfs tmpfs /run
  mount_sys
  mount_dev
  mask_sysctls
  mount_files
  mount --bind "$E2E_LOGS/$name" /var/log
  mount --bind lib /var/lib
  run_node
}

case $stage,$$ in
connect,* | confine,1 | boot,1) "$stage" ;;
*) echo "$usage" >&2 && exit 1 ;;
esac
