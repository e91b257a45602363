steps:
  - do: Create an egress group with tags
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 3, tags: [tag:web, tag:db] } }
    tailnet: &all [out-0, out-1, out-2]
  - do: Move its health port, which drops the drain hook
    create:
      ProxyClass moved:
        spec:
          {
            statefulSet:
              { pod: { tailscaleContainer: { env: [{ name: TS_LOCAL_ADDR_PORT, value: ":9100" }] } } },
          }
    patch:
      ProxyGroup out: { spec: { proxyClass: moved } }
    tailnet: *all
