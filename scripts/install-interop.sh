#!/usr/bin/env bash
# Builds the programs pinned in e2e/go.mod into .tools/interop/, once it has seen that this machine can run them.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PATH:/usr/sbin:/sbin"

lacks() {
  echo "Running Tailscale's programs needs $1" >&2
  exit 1
}

[ "$(uname -s)" = Linux ] || lacks "Linux, for its network namespaces."
command -v go >/dev/null || lacks "Go $(sed -n 's/^go //p' e2e/go.mod) or later on PATH: https://go.dev/dl"

missing=()
for need in ip:iproute2 nft:nftables iptables:iptables sysctl:procps curl:curl setpriv:util-linux; do
  command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
if [ ${#missing[@]} -gt 0 ]; then
  { [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; } || lacks "more packages: sudo apt-get install ${missing[*]}"
  echo "Installing ${missing[*]} with apt-get"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
fi

refusal=$(scripts/isolate.sh true 2>&1) ||
  lacks "the right to make namespaces (${refusal//$'\n'/ }). Run it as root, or allow unprivileged user namespaces."
[ -w /dev/net/tun ] || lacks "the right to open /dev/net/tun. In a container, pass --device /dev/net/tun."

cd e2e
export GOTOOLCHAIN=local CGO_ENABLED=0
version=$(go list -m -f '{{.Version}}' tailscale.com)
stamps="-X tailscale.com/version.longStamp=${version#v} -X tailscale.com/version.shortStamp=${version#v}"
echo "Building Tailscale $version into .tools/interop/; the first time takes minutes"
# Debug information would only lengthen the build. It is optimised, since the benchmark times it.
exec go build -o ../.tools/interop/ -gcflags=all=-dwarf=false -ldflags="-s -w $stamps" tool ./interop/control
