SHELL := /bin/bash
.SHELLFLAGS := -o pipefail -c
MAKEFLAGS += --no-print-directory
.NOTPARALLEL:

export PATH := $(CURDIR)/.tools/bin:$(PATH)
# Nothing phones home, or downloads a binary from anywhere but a package registry.
export CHECKPOINT_DISABLE := 1
export NEXT_TELEMETRY_DISABLED := 1
export PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD := 1
export npm_config_update_notifier := false
# Halves the time that each operator, console and test worker takes to start.
export NODE_COMPILE_CACHE ?= $(CURDIR)/node_modules/.cache/node

DEMO_DIR ?= .demo
prisma_client := packages/api/src/store/generated/client.ts

.PHONY: help demo test lint unit cluster browser interop node-test chaos chaos-mutants bench package package-test install tools console

help:
	@echo "make demo     Run the operator and console on a local control plane, with sample workloads"
	@echo "make test     Run all of the following"
	@echo "make lint     Lint and check types"
	@echo "make unit     Test what needs no cluster"
	@echo "make cluster  Test the operator, API, sandbox and demo on a real API server"
	@echo "make browser  Test the console in Chromium"
	@echo "make interop  Test against Tailscale's own programs; needs Linux and Go, and is no part of make test"
	@echo "make node-test  Run the image and the chart on real kubelets, with real traffic; needs root too"
	@echo "make package  Write the npm package to dist/"
	@echo "make package-test  Install the package from Git as a user would; no part of make test"
	@echo "make chaos    Test the operator under every fault schedule, or under SEED=...; make test runs a sample"
	@echo "make bench    Measure speed and memory beside the official operator; QUICK=1 takes minutes, WORK=... runs a part"
	@echo "make install  Only install what these need; each of them does so too"

# exec, so that a SIGTERM which make passes on reaches the demo itself.
demo: console
	@exec node apps/cli/src/main.ts demo --stop-with-parent --state-dir "$(DEMO_DIR)"

test: install
	@exec node scripts/run-tests.ts lint unit cluster browser

lint unit cluster browser interop node-test package-test: install
	@exec node scripts/run-tests.ts $@

package: install
	@rm -rf dist && mkdir dist
	@npm pack --loglevel=warn --pack-destination=dist | tail -1 | sed 's|^|Wrote dist/|'

chaos: install
	@exec node e2e/chaos/main.ts $(SEED)

chaos-mutants: install
	@exec node e2e/chaos/mutation/main.ts

bench: console
	@exec scripts/bench.sh $(if $(QUICK),--quick) $(WORK)

install: tools $(prisma_client)

tools:
	@scripts/install-tools.sh

console: install
	@scripts/build-console.sh

node_modules/.installed: pnpm-lock.yaml pnpm-workspace.yaml | tools
	@echo "Installing npm packages"
	@pnpm install --frozen-lockfile --loglevel=warn --config.confirm-modules-purge=false
	@touch $@

$(prisma_client): packages/api/prisma/schema.prisma node_modules/.installed
	@pnpm --silent --filter @taildeck/api generate
	@touch $@
