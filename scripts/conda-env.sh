#!/usr/bin/env bash
# Usage: conda-env.sh FILE PREFIX CONTENTS
# Installs the programs pinned in FILE into PREFIX, with whichever conda client there is.
set -euo pipefail
file=$1 prefix=$2 contents=$3

# The copy is made last, so an interrupted install starts over.
cmp -s "$file" "$prefix/environment.yml" && exit

for client in micromamba mamba conda; do
  command -v "$client" >/dev/null || continue
  echo "Installing $contents into $prefix/ with $client"
  rm -rf "$prefix"
  "$client" env create --yes --quiet --prefix "$PWD/$prefix" --file "$file"
  exec cp "$file" "$prefix/environment.yml"
done

echo "No conda client found. Install micromamba (https://mamba.readthedocs.io, or 'brew install micromamba') and run make again." >&2
exit 1
