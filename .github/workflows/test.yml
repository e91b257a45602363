name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # Only the client: make installs the programs, as it does on a developer's machine.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # promtool comes from apt, whose lists only root can refresh.
      - run: sudo apt-get update
      - run: .ci/run
        env:
          CHROMIUM: google-chrome

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: make package-test package
      - name: Build the image, and run it as a Pod would
        run: |
          docker build --file deploy/Dockerfile --tag taildeck .
          docker run --rm --read-only --cap-drop=ALL --network=none taildeck --version
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: dist/taildeck-*.tgz
          if-no-files-found: error
