#!/usr/bin/env bash
# Builds what the "files" of package.json name.
set -euo pipefail
cd "$(dirname "$0")/.."

# make has done this already, if it is the caller.
if [ ! -f node_modules/.installed ]; then
  pnpm install --frozen-lockfile --ignore-scripts --loglevel=warn --config.confirm-modules-purge=false
  pnpm --silent --filter @taildeck/api generate
  touch node_modules/.installed
fi

scripts/build-console.sh
node apps/cli/scripts/bundle.ts
node scripts/write-notices.ts
