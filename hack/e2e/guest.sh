# shellcheck shell=bash
# Process 1 of vm.sh's virtual machine, which has set the variables.
set -euo pipefail
(($$ == 1)) || { echo "Only vm.sh may start this." >&2 && exit 1; }
source "$here/kubelet.sh"

mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t cgroup2 cgroup2 /sys/fs/cgroup
mount -t devtmpfs devtmpfs /dev
mount -t tmpfs tmpfs /run
ln -s /proc/self/fd /dev/fd
mkdir /dev/{pts,shm}
mount -t devpts devpts /dev/pts

# There is no udev to load a driver when its hardware appears.
modprobe --dirname "$E2E_KERNEL" --all overlay bridge veth virtio_net virtio_blk virtio_gpu xhci_pci ftdi_sio usb_storage sd_mod usbhid hid_generic snd_usb_audio
modprobe --dirname "$E2E_KERNEL" vivid node_types=0x101 multiplanar=1

ip link set lo up
ip link set eth0 up
ip address add "$address/24" dev eth0
ip route add default via 10.200.0.1

for setting in vm/overcommit_memory=1 kernel/panic=10 kernel/panic_on_oops=1; do echo "${setting#*=}" >"/proc/sys/${setting%=*}"; done
mount_files
mount -t tmpfs tmpfs /var/lib
mount -t 9p -o trans=virtio logs /var/log
mount -t tmpfs tmpfs /tmp
run_node &>/var/log/kubelet.log
