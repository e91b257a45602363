steps:
  - do: Create a group and a backend
    create:
      ProxyGroup edge: { spec: { type: ingress } }
      Service shop/web:
        { spec: { selector: { app: web }, ports: [{ name: http, port: 80 }, { name: https, port: 8443 }] } }
    tailnet: [edge-0, edge-1]
  - do: Publish an Ingress on it
    create:
      Ingress shop/wiki:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          ingressClassName: tailscale
          tls: [{ hosts: [wiki] }]
          defaultBackend: { service: { name: web, port: { number: 80 } } }
          rules:
            - http:
                paths:
                  [
                    {
                      path: /secure,
                      pathType: Prefix,
                      backend: { service: { name: web, port: { name: https } } },
                    },
                  ]
    tailnet: &all [edge-0, edge-1, svc:wiki]
  - do: Redirect port 80
    patch:
      Ingress shop/wiki: { metadata: { annotations: { tailscale.com/http-redirect: "true" } } }
    tailnet: *all
  - do: Serve port 80, under a new name
    patch:
      Ingress shop/wiki:
        metadata: { annotations: { tailscale.com/http-endpoint: enabled } }
        spec: { tls: [{ hosts: [docs] }] }
    tailnet: [edge-0, edge-1, svc:docs]
  - do: Delete it
    delete: [Ingress shop/wiki]
    tailnet: [edge-0, edge-1]
