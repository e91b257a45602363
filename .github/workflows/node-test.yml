name: node-test

on:
  schedule:
    - cron: "43 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  node-test:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/setup-go@v5
        with:
          go-version-file: e2e/go.mod
          cache-dependency-path: e2e/go.sum
      # A kubelet needs root. Root is given our PATH, which has Go and micromamba, and our HOME, which has Go's cache.
      - run: sudo env "PATH=$PATH" "HOME=$HOME" CHROMIUM=google-chrome make node-test
