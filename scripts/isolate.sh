#!/usr/bin/env bash
# Runs a command in fresh network, mount and PID namespaces, with Tailscale's programs on PATH.
# It has no route out, cannot touch the host's network or firewall, and leaves nothing when killed.
set -euo pipefail
export PATH="$(cd "$(dirname "$0")/.." && pwd)/.tools/interop:$PATH:/usr/sbin:/sbin"

namespaces=(--net --mount --pid --fork --kill-child --mount-proc)
[ "$(id -u)" = 0 ] || namespaces+=(--user --map-root-user)

# The shell stays, as process 1, to reap orphans. The interface is the one that
# e2e/interop/support/network.ts expects; with loopback alone, a Tailscale node thinks itself offline.
exec setpriv --pdeathsig KILL unshare "${namespaces[@]}" bash -euc '
  mount -t tmpfs tmpfs /run
  # No name server can be reached from here, and with none configured a look-up fails at once.
  [ ! -f /etc/resolv.conf ] || mount --bind /dev/null /etc/resolv.conf
  export TMPDIR=/run/tmp
  mkdir $TMPDIR
  ip link set lo up
  ip link add isolated up type veth peer name unplugged
  ip link set unplugged up
  ip address add 10.0.0.1/32 dev isolated
  echo 1 >/proc/sys/net/ipv4/ip_forward
  "$@"
  exit
' isolate "$@"
