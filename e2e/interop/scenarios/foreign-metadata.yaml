steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
    tailnet: [edge-0]
  - do: Label its children as another tool would
    patch:
      StatefulSet tailscale/edge: &labelled { metadata: { labels: { cost-centre: shop } } }
      ServiceAccount tailscale/edge: *labelled
    tailnet: [edge-0]
    differences:
      keeps-foreign-metadata: |
        ServiceAccount tailscale/edge metadata.labels.cost-centre: (absent) => shop
        StatefulSet tailscale/edge metadata.labels.cost-centre: (absent) => shop
