#!/usr/bin/env bash
# Copies this machine's ser2net and its libraries into a directory, from which make e2e-vm makes an image.
set -euo pipefail
root=${1:?usage: $0 DIR}
program=$(PATH=$PATH:/usr/sbin command -v ser2net)
rm -rf "$root"
install -D "$program" "$root/usr/sbin/ser2net"

# ser2net loads the drivers for TCP and for serial ports when it needs them, so ldd does not list them.
mapfile -t drivers < <(find /usr/lib* -name libgensio_net.so -o -name libgensio_serialdev.so)
mapfile -t libraries < <(ldd "$program" "${drivers[@]}" | grep -oP '/\S+(?= \()' | sort -u)
for file in "${drivers[@]}" "${libraries[@]}"; do
  install -D "$file" "$root$file"
done
