#!/usr/bin/env bash
# Makes sure that the browser tests have a Chromium.
set -euo pipefail

for browser in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
  command -v "$browser" >/dev/null && exit 0
done

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  echo "Installing Chromium with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
  exit
fi

echo "Chromium not found. Install it ('sudo apt-get install chromium') or set CHROMIUM to a Chrome binary." >&2
exit 1
