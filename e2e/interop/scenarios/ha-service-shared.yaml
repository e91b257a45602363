steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Publish a name that another cluster has published
    addTailscaleServices:
      svc:shop-web:
        tags: [tag:k8s]
        annotations:
          { tailscale.com/owner-references: '{"ownerRefs":[{"operatorID":"nOtherCNTRL"}]}', note: kept }
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [edge-0, edge-1, svc:shop-web]
afterwards:
  tailnet: [svc:shop-web]
