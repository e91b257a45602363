steps:
  - do: Serve a default backend and paths of every sort
    create:
      Service shop/web:
        { spec: { selector: { app: web }, ports: [{ name: http, port: 80 }, { name: https, port: 8443 }] } }
      Ingress shop/wiki:
        spec:
          ingressClassName: tailscale
          tls: [{ hosts: [wiki] }]
          defaultBackend: &http { service: { name: web, port: { number: 80 } } }
          rules:
            - http:
                paths:
                  - {
                      path: /secure,
                      pathType: Prefix,
                      backend: { service: { name: web, port: { name: https } } },
                    }
                  - { path: /exact, pathType: Exact, backend: *http }
                  - {
                      path: /gone,
                      pathType: Prefix,
                      backend: { service: { name: gone, port: { number: 80 } } },
                    }
            - host: elsewhere.example.com
              http: { paths: [{ path: /other, pathType: Prefix, backend: *http }] }
    tailnet: [wiki]
  - do: Turn on Funnel and the redirect, which restarts nothing
    patch:
      Ingress shop/wiki:
        { metadata: { annotations: { tailscale.com/funnel: "true", tailscale.com/http-redirect: "true" } } }
    tailnet: [wiki]
  - do: Forward cluster traffic, under a class
    create:
      ProxyClass staging: { spec: { useLetsEncryptStagingEnvironment: true } }
    patch:
      Ingress shop/wiki:
        metadata:
          annotations:
            tailscale.com/experimental-forward-cluster-traffic-via-ingress: "true"
            tailscale.com/proxy-class: staging
    tailnet: [wiki]
