#!/usr/bin/env bash
# Usage: builder.sh FOLDER COMMAND...
# Runs a command for which `docker` is Buildah, and registry.example.com is the suite's registry.
# It expects to run under protect.sh. Images are stored in FOLDER.
set -euo pipefail
folder=$1
shift

mkdir -p "$folder/bin" "$folder/.config/containers"
ln -sf "$(command -v buildah)" "$folder/bin/docker"
cd "$folder/.config/containers"
printf '[storage]\ndriver = "overlay"\ngraphroot = "%s"\nrunroot = "%s"\n' "$folder/storage" "$folder/run" >storage.conf
printf '[[registry]]\nlocation = "registry.example.com"\ninsecure = true\n' >registries.conf
# The registry is a step away, so compressing harder would only take time.
printf '[engine]\ncompression_level = 1\n' >containers.conf
# No build uses a network, but Buildah will not start unless it finds netavark.
printf 'helper_binaries_dir = ["%s"]\n' "$(dirname "$(command -v netavark)")" >>containers.conf
# By default Buildah raises these limits, which not every machine allows.
printf '[containers]\ndefault_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]\n' >>containers.conf
echo '{"default": [{"type": "insecureAcceptAnything"}]}' >policy.json
printf '127.0.0.1 localhost\n10.0.0.1 registry.example.com\n' >hosts
mount --bind hosts /etc/hosts
export CONTAINERS_STORAGE_CONF=$PWD/storage.conf CONTAINERS_REGISTRIES_CONF=$PWD/registries.conf CONTAINERS_CONF=$PWD/containers.conf
cd "$OLDPWD"

# A chroot, unlike a container, needs no cgroup.
HOME=$folder PATH=$folder/bin:$PATH BUILDAH_ISOLATION=chroot exec "$@"
