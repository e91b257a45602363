#!/usr/bin/env bash
# Installs the programs pinned in environment.yml into .tools/, with whichever conda client there is.
set -euo pipefail
cd "$(dirname "$0")/.."

# The copy is made last, so an interrupted install starts over.
cmp -s environment.yml .tools/environment.yml && exit

for client in micromamba mamba conda; do
  command -v "$client" >/dev/null || continue
  echo "Installing Node, pnpm, etcd, Kubernetes and PostgreSQL into .tools/ with $client"
  rm -rf .tools
  "$client" env create --yes --quiet --prefix "$PWD/.tools" --file environment.yml
  exec cp environment.yml .tools/environment.yml
done

echo "No conda client found. Install micromamba (https://mamba.readthedocs.io, or 'brew install micromamba') and run make again." >&2
exit 1
