#!/usr/bin/env bash
# Prints the path of promtool. conda-forge has none, so where it is missing it is unpacked from Debian's package,
# which starts no server as installing would.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$PWD/.tools/bin/promtool

command -v "$target" && exit
command -v promtool && exit
if ! command -v apt-get >/dev/null; then
  echo "promtool not found. Install Prometheus ('brew install prometheus') and run make again." >&2
  exit 1
fi

echo "Unpacking promtool into .tools/" >&2
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT
chmod 777 "$download"
cd "$download"
[ "$(id -u)" != 0 ] || apt-get update -qq >&2
# It has had a package of its own since Debian 13.
apt-get download -qq promtool 2>/dev/null || apt-get download -qq prometheus >&2
dpkg-deb --fsys-tarfile ./*.deb | tar -x ./usr/bin/promtool
install usr/bin/promtool "$target"
echo "$target"
