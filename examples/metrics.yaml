# An ingress ProxyGroup whose replicas Prometheus can scrape through the Service `monitored-metrics`.
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: monitored
spec:
  metrics:
    enable: true
    # With the Prometheus operator installed:
    # serviceMonitor: {enable: true, labels: {release: prometheus}}
  statefulSet:
    pod:
      tailscaleContainer:
        # Otherwise metrics open the debug endpoint too.
        debug: { enable: false }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: monitored
spec:
  type: ingress
  proxyClass: monitored
