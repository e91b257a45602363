steps:
  - do: Set the operator's own labels and annotations in a class
    create:
      ProxyClass greedy:
        spec:
          statefulSet:
            <<: &maps
              labels:
                { app: mine, tailscale.com/managed: "no", tailscale.com/parent-resource: other, team: shop }
              annotations:
                tailscale.com/operator-last-set-cluster-ip: mine
                tailscale.com/operator-last-set-ts-tailnet-target-fqdn: mine
            pod: *maps
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-class: greedy } }
        spec: { ports: [{ port: 80 }] }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: greedy } }
    tailnet: &running [shop-web, edge-0]
  - do: Empty the class
    patch:
      ProxyClass greedy: { spec: { statefulSet: null } }
    tailnet: *running
