#!/usr/bin/env bash
# Process 1 of run.sh's namespaces: makes the control plane's side of the network, and
# becomes the command.
set -euo pipefail
(($$ == 1)) || { echo "Only run.sh may start this: it would change the host's network." >&2 && exit 1; }
source "$(dirname "$0")/cgroups.sh"

join_cgroups control-plane
mount --no-mtab -t tmpfs tmpfs /run

ip link set lo up
ip link add nodes up type bridge
ip address add 10.200.0.1/24 dev nodes
# The kubernetes Service's address. With the API server listening on it, pods need no kube-proxy.
ip address add 10.96.0.1/32 dev nodes
echo 1 >/proc/sys/net/ipv4/ip_forward

exec "$@"
