#!/usr/bin/env bash
# npm runs this before it packs, and so when it installs from Git, where there may be only Node and npm.
set -euo pipefail
cd "$(dirname "$0")/.."

# pnpm runs it too, after each install in a checkout, and there is nothing to pack then.
# The user agent would not tell: npm inherits it from a pnpm that started it.
[[ $(basename "${npm_execpath:-}") == pnpm* ]] && exit

if [ "$(node -p 'parseInt(process.versions.node)')" -lt 24 ]; then
  echo "taildeck: needs Node 24 or newer to build, and this is $(node --version)." >&2
  exit 1
fi

# What the user asked of their own install must not reach ours.
unset npm_config_global npm_config_location npm_config_omit npm_config_production NODE_ENV
export CHECKPOINT_DISABLE=1 NEXT_TELEMETRY_DISABLED=1 PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD=1

pinned=$(sed -n 's/.*- pnpm=//p' environment.yml)
[ "$(pnpm --version 2>/dev/null)" = "$pinned" ] && exec scripts/build-package.sh
exec npm exec --yes --package="pnpm@$pinned" --call scripts/build-package.sh
