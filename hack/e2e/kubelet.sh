# shellcheck shell=bash
# What a node in namespaces and one in a virtual machine share. Each sets name, address,
# pods and here, and has a /run, a /var/lib and a /var/log of its own.

# What the node reads goes under /run, since its own /var/lib may hide the checkout.
mount_files() {
  mkdir /run/{tools,runtime,images,cni-config,etc,etc-work}
  mount --bind -o ro "$E2E_NODE_TOOLS" /run/tools
  mount --bind -o ro "$here/../../bin/tools/containerd" /run/runtime
  mount --bind -o ro "$here/../../bin/e2e/images" /run/images
  cp "$here"/{containerd.toml,kubelet.yaml} "$E2E_DIR/$name.kubeconfig" /run/
  if [[ -n ${E2E_DEFAULT_SYNC:-} ]]; then sed -i /^syncFrequency:/d /run/kubelet.yaml; fi
  sed "s|POD_SUBNET|$pods|" "$here/pods.conflist" >/run/cni-config/pods.conflist
  # The kubelet makes /etc/cdi for agent-devices, and a vendor's specs there are not for these nodes.
  mount -t overlay -o lowerdir=/etc,upperdir=/run/etc,workdir=/run/etc-work overlay /etc
  rm -rf /etc/cdi
}

# The kubelet starts again when the tests have killed it.
keep_kubelet() {
  local status=137
  while ((status == 137)); do
    /run/tools/bin/kubelet --config /run/kubelet.yaml --kubeconfig "/run/$name.kubeconfig" --node-ip "$address" -v 2 &
    echo $! >/run/kubelet.pid
    wait $! && status=0 || status=$?
  done
}

# As process 1, this shell reaps the containers' shims. The node ends with containerd or the kubelet.
run_node() {
  echo "$name" >/proc/sys/kernel/hostname
  echo 1 >/proc/sys/net/ipv4/ip_forward
  # Every mount is private to the node, so this shares them only with its containers.
  mount --make-rshared /
  PATH=/run/runtime:$PATH
  containerd --config /run/containerd.toml &>/var/log/containerd.log &
  until [[ -S /run/containerd/containerd.sock ]]; do kill -0 $! && sleep 0.1 || exit; done
  for image in /run/images/*.tar; do ctr -n k8s.io images import --local "$image"; done
  keep_kubelet &
  wait -n
}
