#!/usr/bin/env bash
# Usage: protect.sh COMMAND...
# Runs a command that would otherwise change the machine: a kubelet, a container runtime or an image builder.
# It gets a mount namespace in which cgroups and kernel settings are read-only, and its usual state folders are empty.
# If any of that fails, the command does not run.
set -euo pipefail
tools=$(cd "$(dirname "$0")/../../../.tools/nodes" 2>/dev/null && pwd -P || true)
export PATH="${tools:+$tools/bin:$tools/debian:}$PATH"

exec unshare --mount --propagation=private bash -euc '
  # With "bind", only this view of a mount becomes read-only, and not the file system behind it.
  for cgroup in $(findmnt --types cgroup,cgroup2 --noheadings --list --output TARGET); do
    mount -o remount,bind,ro "$cgroup"
  done
  for settings in /proc/sys/kernel /proc/sys/vm /proc/sys/fs; do
    mount --bind -o ro "$settings" "$settings"
  done
  for state in /var/lib /var/log /var/tmp; do
    mount -t tmpfs tmpfs "$state"
  done
  exec "$@"
' protect "$@"
