#!/bin/sh
# Usage: enter-jail.sh ROOT [SHARED-DIRECTORY...] -- COMMAND...
# Expects new mount and PID namespaces, and makes COMMAND their process 1, as in a container.
set -eu

# The first child is process 1: when it ends, so does all that it started. It ends when we do.
if [ $$ != 1 ]; then
  # A command in the background would otherwise have no standard input.
  exec 3<&0
  setpriv --pdeathsig KILL "$0" "$@" <&3 3<&- &
  trap 'kill $!; wait $!; exit' TERM
  wait $!
  exit
fi

root=$1
shift
while [ "$1" != -- ]; do
  if [ -d "$1" ]; then mount --rbind -o ro,X-mount.mkdir "$1" "$root$1"; fi
  shift
done
shift
mount -t proc -o X-mount.mkdir proc "$root/proc"
exec chroot "$root" "$@"
