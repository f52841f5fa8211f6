#!/usr/bin/env bash
# Lists all that make e2e needs and this machine lacks, with the way to get it. A kernel's directory adds the needs of make e2e-vm.
set -euo pipefail
tools=${1:?usage: $0 NODE_TOOLS [KERNEL]} kernel=${2:-}
source "$(dirname "$0")/cgroups.sh"
PATH=$PATH:/usr/sbin:/sbin

if [[ $(uname -s) != Linux ]]; then
  echo "make e2e needs Linux." >&2
  exit 1
fi

missing=() programs=() packages=() files=()
for entry in runc:runc ip:iproute2 mount:mount unshare:util-linux nsenter:util-linux setpriv:util-linux \
  iptables:iptables mosquitto:mosquitto mosquitto_pub:mosquitto-clients \
  ${kernel:+qemu-system-x86_64:qemu-system-x86 busybox:busybox-static modprobe:kmod ser2net:ser2net}; do
  if ! command -v "${entry%:*}" >/dev/null; then
    programs+=("${entry%:*}")
    [[ " ${packages[*]} " == *" ${entry#*:} "* ]] || packages+=("${entry#*:}")
  fi
done
((${#programs[@]} == 0)) || missing+=("${programs[*]} on PATH. On Debian:
    apt-get install ${packages[*]}")

for file in bin/kubelet bin/kube-proxy bin/coredns lib/cni/{bridge,host-local,loopback}; do
  [[ -x $tools/$file ]] || files+=("$file")
done
((${#files[@]} == 0)) || missing+=("${files[*]} in $tools. Set NODE_TOOLS to a directory that has them, or:
    micromamba create --yes --prefix $tools --override-channels --channel conda-forge kubernetes-node=1.34 coredns cni-plugins")

if [[ -n $kernel && $(uname -m) != x86_64 ]]; then
  missing+=("an x86-64 machine, since the virtual machine runs this one's programs.")
elif [[ -n $kernel ]] && ! compgen -G "$kernel/lib/modules/*/modules.dep" >/dev/null; then
  missing+=("Debian 12's kernel, unpacked in $kernel. Set KERNEL to a directory that has it, or:
    apt-get download \$(apt-cache depends linux-image-amd64 | awk '/Depends/ { print \$2 }')
    dpkg-deb -x linux-image-*.deb $kernel && depmod --basedir $kernel \$(ls $kernel/lib/modules)")
fi

if ((EUID != 0)); then
  missing+=("root, to make namespaces and cgroups:
    sudo env PATH=\"\$PATH\" make e2e")
elif command -v unshare >/dev/null && ! refusal=$(unshare --net --mount --cgroup --pid --fork true 2>&1); then
  missing+=("the right to make namespaces ($refusal). Use a virtual machine or a privileged container.")
fi

if ! parents=$(cgroup_parents) || [[ -z $parents ]]; then
  missing+=("a cgroup that hands down the controllers ${v2_controllers[*]}. With systemd:
    systemd-run --scope --property Delegate=yes make e2e")
elif ((EUID == 0)) && [[ ! -w ${parents%%$'\n'*} ]]; then
  missing+=("a writable /sys/fs/cgroup. Use a virtual machine or a privileged container.")
fi

if ((${#missing[@]} > 0)); then
  echo "make e2e lacks:" >&2
  printf -- '- %s\n' "${missing[@]}" >&2
  exit 1
fi
