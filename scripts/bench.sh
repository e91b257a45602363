#!/usr/bin/env bash
# Builds the contestants as they are shipped, then runs the benchmark. make bench calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

node apps/cli/scripts/bundle.ts
CHROMIUM=$(scripts/install-chromium.sh)
export CHROMIUM

if scripts/install-interop.sh >&2; then
  BENCH_OFFICIAL=true exec scripts/isolate.sh node e2e/bench/main.ts "$@"
fi
echo "Going on without the official operator." >&2
exec node e2e/bench/main.ts "$@"
