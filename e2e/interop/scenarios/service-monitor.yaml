steps:
  - do: Install the Prometheus operator's CRD
    create:
      CustomResourceDefinition servicemonitors.monitoring.coreos.com:
        spec:
          group: monitoring.coreos.com
          scope: Namespaced
          names: { kind: ServiceMonitor, plural: servicemonitors }
          versions:
            - name: v1
              served: true
              storage: true
              schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } }
    tailnet: []
  - do: Ask for ServiceMonitors
    create:
      ProxyClass watched:
        { spec: { metrics: { enable: true, serviceMonitor: { enable: true, labels: { release: a } } } } }
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-class: watched } }
        spec: { ports: [{ port: 80 }] }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: watched } }
    tailnet: &all [shop-web, edge-0]
  - do: Turn them off
    patch:
      ProxyClass watched: { spec: { metrics: { serviceMonitor: { enable: false } } } }
    tailnet: *all
