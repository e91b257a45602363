#!/usr/bin/env bash
# Usage: build.sh TAILSCALE-VERSION ACME-DIRECTORY-URL ACME-CERTIFICATE
# No image can be pulled here, so this makes a stand-in for each from local files. It expects to run under builder.sh.
set -euo pipefail
version=$1 acme_url=$2 acme_certificate=$3
here=$(cd "$(dirname "$0")" && pwd)

# Starts an image, whose files are then under $root.
from() {
  container=$(buildah from --quiet --pull=never "$1")
  root=$(buildah mount "$container")
}

# Copies programs and the libraries that they load. A program from conda-forge finds its own in ../lib.
add() {
  for name; do
    program=$(command -v "$name")
    install -D "$program" "$root/usr/local/bin/$name"
    for library in $(ldd "$program" 2>/dev/null | grep -o '/[^ ]*'); do
      case $library in
      */bin/../lib/*) install -D "$library" "$root/usr/local/lib/${library##*/}" ;;
      *) install -D "$library" "$root$library" ;;
      esac
    done
  done
}

# Ends the image under this name, with the given options of `buildah config`.
commit() {
  image=$1
  shift
  buildah config "$@" "$container"
  buildah commit --quiet --rm "$container" "$image" >/dev/null
}

# The nodes look for every image in the one registry, whatever registry its name has.
publish() {
  commit "registry.example.com/$1" "${@:2}"
  buildah push --quiet "registry.example.com/$1"
}

from scratch
install -D "$(command -v busybox)" "$root/bin/busybox"
chroot "$root" /bin/busybox --install -s /bin
mkdir -p "$root"/{etc,root,run,tmp,usr/bin,var}
chmod 1777 "$root/tmp"
ln -s /run "$root/var/run"
ln -s /bin/env "$root/usr/bin/env"
printf 'root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/home/node:/bin/sh\n' >"$root/etc/passwd"
commit base --env PATH=/usr/local/bin:/usr/bin:/bin

from base
publish pause:1 --entrypoint '["sleep", "2147483647"]'

from base
publish no-program:1 --cmd containerboot

from base
add coredns
publish coredns:1 --entrypoint '["coredns"]'

# This has the name of the Dockerfile's base, so that the manual's build command finds it.
from base
add node
npm=$(dirname "$(dirname "$(realpath "$(command -v npm)")")")
cp -r "$npm" "$root/usr/local/lib/npm"
ln -s ../lib/npm/bin/npm-cli.js "$root/usr/local/bin/npm"
node_image=$(sed -n 's/^ARG NODE_IMAGE=//p' "$here/../../../deploy/Dockerfile")
commit "$node_image" --cmd node

from "$node_image"
add curl
cp "$here"/{echo,load}.ts "$root"
publish app:1 --entrypoint '["node", "/echo.ts"]' --cmd '' --env NODE_NO_WARNINGS=1

# Tailscale's programs get their certificates from the suite's ACME server, and upload no logs.
from base
install -D "$acme_certificate" "$root/etc/ssl/certs/ca-certificates.crt"
commit tailscale-base --env "TS_DEBUG_ACME_DIRECTORY_URL=$acme_url" --env TS_NO_LOGS_NO_SUPPORT=true

# In Tailscale's own image, too, iptables is the legacy one.
from tailscale-base
add containerboot tailscaled tailscale xtables-legacy-multi
for name in iptables ip6tables; do ln -s xtables-legacy-multi "$root/usr/local/bin/$name"; done
cp -r --parents /usr/lib/*/xtables "$root"
publish "tailscale/tailscale:$version" --cmd containerboot

from tailscale-base
add k8s-proxy
publish tailscale/k8s-proxy:latest --cmd k8s-proxy

from tailscale-base
add k8s-nameserver
publish tailscale/k8s-nameserver:stable --cmd k8s-nameserver
