steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: &both [edge-0, edge-1]
  - do: Restart a replica whose device is gone; it gets a new key and a new device
    deleteDevices: [edge-0]
    restart: [edge]
    tailnet: *both
