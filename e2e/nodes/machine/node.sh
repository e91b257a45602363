#!/usr/bin/env bash
# Usage: node.sh NAME ADDRESS DISK
# Boots one Kubernetes node, as process 1 of its own namespaces and under protect.sh. When it ends, so do its Pods.
# DISK becomes its /var/lib, and holds the configuration that e2e/nodes/support/node.ts wrote.
set -euo pipefail
name=$1 address=$2 disk=$3

mount --bind "$disk" /var/lib
mount -t tmpfs tmpfs /run
export TMPDIR=/run
mount -o remount,bind,ro /
hostname "$name"
# This setting belongs to the node's network namespace.
echo 1 >/proc/sys/net/ipv4/ip_forward

# The kubelet writes these settings unless they have the values that it wants, so it is shown files that have them.
for setting in kernel/panic=10 kernel/panic_on_oops=1 vm/overcommit_memory=1; do
  file=$(mktemp)
  echo "${setting#*=}" >"$file"
  mount --bind "$file" "/proc/sys/${setting%=*}"
done
# The kubelet's volumes must reach containers that are running. No mount is shared with the machine any more.
mount --make-rshared /

config=/var/lib/config
containerd --config=$config/containerd.toml &>>/var/lib/containerd.log &
# Zero leaves each alone. The size of the connection table is the whole machine's, not the namespace's.
kube-proxy --kubeconfig=$config/kubeconfig --proxy-mode=nftables --oom-score-adj=0 --conntrack-max-per-core=0 \
  --conntrack-tcp-timeout-established=0 --conntrack-tcp-timeout-close-wait=0 &>>/var/lib/kube-proxy.log &
# The kubelet exits if containerd does not answer.
timeout 120 sh -c 'until ctr version >/dev/null 2>&1; do sleep 0.1; done'
kubelet --config=$config/kubelet.json --kubeconfig=$config/kubeconfig --node-ip="$address" \
  --node-labels="topology.kubernetes.io/zone=$name" &
echo $! >/run/kubelet.pid
wait $!
