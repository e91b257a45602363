# A nameserver for ts.net names, and an egress Service whose target it then resolves.
# Forward ts.net to the address that `kubectl get dnsconfig` shows: see docs/dns.md.
apiVersion: tailscale.com/v1alpha1
kind: DNSConfig
metadata:
  name: ts-dns
spec:
  nameserver:
    replicas: 2
---
apiVersion: v1
kind: Service
metadata:
  name: warehouse
  annotations:
    tailscale.com/tailnet-fqdn: warehouse.tail37a8e.ts.net
spec:
  type: ExternalName
  externalName: placeholder
