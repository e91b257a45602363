#!/usr/bin/env bash
# Prints the path of a Chromium for the browser tests, installing one if it may.
set -euo pipefail

if [ -n "${CHROMIUM:-}" ]; then
  command -v "$CHROMIUM" && exit
  echo "CHROMIUM is '$CHROMIUM', which is not a program. Set it to a Chrome binary, or unset it." >&2
  exit 1
fi

# The headless shell opens a page in half the CPU time of the whole browser.
command -v chromium-headless-shell && exit

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  echo "Installing Chromium with apt-get" >&2
  apt-get update -qq >&2 || true
  for package in chromium-headless-shell chromium; do
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package" >/dev/null && break
  done
fi

for browser in chromium-headless-shell chromium chromium-browser google-chrome; do
  command -v "$browser" && exit
done

echo "Chromium not found. Install it ('sudo apt-get install chromium') or set CHROMIUM to a Chrome binary." >&2
exit 1
