apiVersion: v2
name: stand-in
description: A test's stand-in for the chart of Tailscale's operator. It has that chart's object names, and nothing that survives an uninstall.
version: 0.0.0
appVersion: v1.102.3
