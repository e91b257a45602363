steps:
  - do: Expose a Service with a tag
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/tags: "tag:web" } }
        spec: { ports: [{ port: 80 }] }
    tailnet: [shop-web]
  - do: Change the tag, which leaves the device as it is
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/tags: "tag:db" } } }
    tailnet: [shop-web]
    differences:
      more-conditions: |
        Service shop/web status.conditions.TailscaleDeviceTagsMatch: (absent) => False DeviceTagsDiffer: *
