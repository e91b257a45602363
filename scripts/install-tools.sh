#!/usr/bin/env bash
# Installs the programs pinned in environment.yml into .tools/.
set -euo pipefail
cd "$(dirname "$0")/.."
exec scripts/conda-env.sh environment.yml .tools "Node, pnpm, etcd, Kubernetes and PostgreSQL"
