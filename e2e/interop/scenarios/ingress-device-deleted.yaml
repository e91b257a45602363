steps:
  - do: Expose two Services
    create:
      Service shop/web: &exposed
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { ports: [{ port: 80 }] }
      Service shop/cart: *exposed
    tailnet: [shop-web, shop-cart]
  - do: Delete a Service whose device is gone already
    deleteDevices: [shop-cart]
    delete: [Service shop/cart]
    tailnet: [shop-web]
  - do: Restart a proxy whose device is gone
    deleteDevices: [shop-web]
    restart: [shop/web]
    tailnet: [shop-web]
    differences:
      reissues-standalone-keys: |
        Device shop-web: only Taildeck
        Secret tailscale/<proxy of shop/web>-0 data.reissue_authkey: "" => (absent)
