#!/usr/bin/env bash
# Builds the console's pages, unless nothing that they are made from has changed since the last build.
# They take only types from the API, so a change there needs no build.
set -euo pipefail
cd "$(dirname "$0")/.."

stamp=apps/console/dist/.built
# Folders count too: their times are what shows a deleted file.
sources=(apps/console/{src,scripts,pages.ts,next.config.js,*.json} packages/reconcile/src pnpm-lock.yaml)
[ -f "$stamp" ] && [ -z "$(find "${sources[@]}" -newer "$stamp" -print -quit)" ] && exit

echo "Building the console"
started=$(mktemp) log=$(mktemp)
trap 'rm -f "$started" "$log"' EXIT
pnpm --filter @taildeck/console build >"$log" 2>&1 || { cat "$log" >&2; exit 1; }
# Dated from the start, so that an edit made during the build is not missed.
touch -r "$started" "$stamp"
