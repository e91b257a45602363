steps:
  - do: Ask for a Tailscale load balancer
    create:
      Service shop/web:
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [shop-web]
  - do: Rename it, which restarts nothing
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/hostname: Store } } }
    tailnet: [store]
