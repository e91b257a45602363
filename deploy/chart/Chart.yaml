apiVersion: v2
name: taildeck
description: A Kubernetes operator, API and console for Tailscale
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.30.0-0"
keywords: [tailscale, operator, ingress, egress]
