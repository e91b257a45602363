steps:
  - do: Choose a class by label, by annotation and by both
    create:
      ProxyClass sized:
        spec: { statefulSet: { pod: { tailscaleContainer: { resources: { requests: { cpu: 40m } } } } } }
      ProxyClass routed: { spec: { tailscale: { acceptRoutes: true } } }
      Service shop/label:
        metadata:
          { labels: { tailscale.com/proxy-class: sized }, annotations: { tailscale.com/expose: "true" } }
        spec: &spec { ports: [{ port: 80 }] }
      Service shop/annotation:
        metadata: { annotations: &routed { tailscale.com/expose: "true", tailscale.com/proxy-class: routed } }
        spec: *spec
      Service shop/both:
        metadata: { labels: { tailscale.com/proxy-class: sized }, annotations: *routed }
        spec: *spec
      Service shop/neither:
        metadata: { labels: { tailscale.com/proxy-class: "" }, annotations: *routed }
        spec: *spec
    tailnet: &all [shop-label, shop-annotation, shop-both, shop-neither]
  - do: Edit both classes; only the first edit restarts Pods
    patch:
      ProxyClass sized:
        { spec: { statefulSet: { pod: { tailscaleContainer: { resources: { limits: { cpu: "1" } } } } } } }
      ProxyClass routed: { spec: { tailscale: null } }
    tailnet: *all
  - do: Drop the label
    patch:
      Service shop/label: { metadata: { labels: null } }
    tailnet: *all
