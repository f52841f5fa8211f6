#!/usr/bin/env bash
# Runs one node inside run.sh's namespaces as a virtual machine, with Debian's kernel and cgroup v2.
# It sees this machine's files, which it cannot write, and has node.sh's addresses. Its console is the
# output of this script, and QEMU takes commands on E2E_DIR/NAME.qmp. The rest of the arguments are QEMU's.
set -euo pipefail
usage="usage: $0 NAME NUMBER [QEMU ARGUMENT]..."
name=${1:?$usage} number=${2:?$usage}
shift 2
: "${E2E_DIR:?only the tests of make e2e-vm may start this}" "${E2E_KERNEL:?run make e2e-vm}"
here=$(cd "$(dirname "$0")" && pwd)
home=$E2E_DIR/$name address=10.200.0.1$number pods=10.244.$number.0/24
kernels=("$E2E_KERNEL"/boot/vmlinuz-*)
release=${kernels[0]##*/vmlinuz-}

# The first program only mounts this machine's files, and guest.sh does the rest.
mkdir -p "$home"/initramfs/{modules,root} "$E2E_LOGS/$name"
cd "$home/initramfs"
cp "$(command -v busybox)" .
modprobe --dirname "$E2E_KERNEL" --set-version "$release" --all --show-depends virtio_pci 9pnet_virtio 9p |
  awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
  cp "$module" modules/
  echo "/busybox insmod /modules/${module##*/}"
done >load
{
  declare -p PATH E2E_DIR E2E_NODE_TOOLS E2E_KERNEL here name address pods
  echo 'source "$here/guest.sh"'
} >"$home/boot"
cat >init <<END
#!/busybox sh
set -e
. /load
/busybox mount -t 9p -o ro,trans=virtio,cache=loose,msize=512000 root /root
exec /busybox switch_root /root "$BASH" "$home/boot"
END
chmod +x init
find . | busybox cpio -o -H newc >"$home/initramfs.cpio"

ip tuntap add "node$number" mode tap
ip link set "node$number" master nodes up
ip route add "$pods" via "$address"

exec qemu-system-x86_64 -accel tcg -machine q35 -cpu max -smp 2 -m 3G -nodefaults -display none -no-reboot \
  -kernel "${kernels[0]}" -initrd "$home/initramfs.cpio" -append "console=ttyS0 panic=-1 mitigations=off" -serial stdio \
  -qmp "unix:$E2E_DIR/$name.qmp,server=on,wait=off" \
  -virtfs local,path=/,mount_tag=root,security_model=none,readonly=on,multidevs=remap \
  -virtfs "local,path=$E2E_LOGS/$name,mount_tag=logs,security_model=none" \
  -netdev "tap,id=nodes,ifname=node$number,script=no,downscript=no" -device virtio-net-pci,netdev=nodes,romfile= \
  "$@" </dev/null
