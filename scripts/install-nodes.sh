#!/usr/bin/env bash
# Installs what real nodes and an image build need into .tools/nodes/, once it has seen that this machine can run them.
set -euo pipefail
cd "$(dirname "$0")/.."

lacks() {
  echo "Running real kubelets needs $1" >&2
  exit 1
}

[ "$(id -u)" = 0 ] || lacks "root: sudo --preserve-env=PATH make node-test"
command -v apt-get >/dev/null || lacks "Debian, whose packages have containerd and an image registry."
grep -qw overlay /proc/filesystems || lacks "a kernel with overlayfs: modprobe overlay"
case $(pwd -P) in
/run/* | /var/lib/* | /var/log/* | /var/tmp/*) lacks "a checkout outside /run and /var, which the nodes cover with folders of their own." ;;
esac
scripts/install-interop.sh
refusal=$(scripts/isolate.sh e2e/nodes/machine/protect.sh true 2>&1) ||
  lacks "the right to make cgroups and kernel settings read-only in a mount namespace (${refusal//$'\n'/ })."

scripts/conda-env.sh e2e/nodes/environment.yml .tools/nodes "Buildah, runc, the CNI plugins, CoreDNS and jq"

# conda-forge has none of these. They are unpacked, because installing them would start system services.
debian=$PWD/.tools/nodes/debian
[ -d "$debian" ] && exit
echo "Unpacking containerd, an image registry, netavark and BusyBox into .tools/nodes/"
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT
chmod 777 "$download"
cd "$download"
apt-get update -qq
apt-get download -qq containerd docker-registry netavark busybox-static
for package in ./*.deb; do dpkg-deb --extract "$package" files; done
mkdir programs
mv files/usr/bin/{containerd*,ctr,docker-registry} files/usr/lib/podman/netavark programs
# Newer releases have it in /usr/bin.
find files -type f -path '*/bin/busybox' -exec mv {} programs \;
# The nodes need the setting disable_cgroup, which containerd 2 lacks.
[[ $(programs/containerd --version) =~ \ v?1\.[0-9]+\. ]] || lacks "containerd 1.x among apt's packages, as in Debian 12."
mv programs "$debian"
