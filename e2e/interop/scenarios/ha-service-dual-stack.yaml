steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Publish a Service with both address families
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          type: LoadBalancer
          loadBalancerClass: tailscale
          ipFamilyPolicy: RequireDualStack
          selector: { app: web }
          ports: [{ port: 80 }]
    tailnet: [edge-0, edge-1, svc:shop-web]
    differences:
      reports-both-families: |
        Service shop/web status.loadBalancer.ingress: [{"ip":"<IPv4 of svc:shop-web>",*}] => [{"ip":"<IPv4 of svc:shop-web>",*},{"ip":"<IPv6 of svc:shop-web>",*}]
