steps:
  - do: Run a subnet router that is an exit node too, and an app connector
    create:
      Connector office:
        spec:
          hostname: gateway
          tags: [tag:web]
          exitNode: true
          subnetRouter: { advertiseRoutes: [10.40.0.0/14, 10.1.0.0/24, "fd7a:115c:a1e0:b1a:0:7:a01:100/120"] }
      Connector apps: { spec: { appConnector: { routes: [192.0.2.0/24] } } }
    tailnet: &all [gateway, apps-connector]
  - do: Change the routes, which restarts nothing
    patch:
      Connector office: { spec: { exitNode: null, subnetRouter: { advertiseRoutes: [10.2.0.0/24] } } }
    tailnet: *all
  - do: Give a route with host bits set, which leaves the old ones
    patch:
      Connector office: { spec: { subnetRouter: { advertiseRoutes: [10.2.0.1/24] } } }
    tailnet: *all
