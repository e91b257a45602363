steps:
  - do: Give a namespace two policies
    create:
      ProxyGroupPolicy guarded/public: { spec: { ingress: [edge] } }
      ProxyGroupPolicy guarded/more: { spec: { ingress: [edge, blue], egress: [out] } }
    tries: &tries
      Service guarded/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec: &balancer { type: LoadBalancer, loadBalancerClass: tailscale, ports: [{ port: 80 }] }
      Service guarded/web-on-out:
        metadata: { annotations: { tailscale.com/proxy-group: out } }
        spec: *balancer
      Service guarded/exposed-on-out:
        metadata: { annotations: { tailscale.com/proxy-group: out, tailscale.com/expose: "true" } }
        spec: &plain { ports: [{ port: 80 }] }
      Service guarded/db:
        metadata: { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: &alias { type: ExternalName, externalName: placeholder }
      Service guarded/db-on-edge:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: *alias
      Service guarded/standalone:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: *plain
      Ingress guarded/wiki:
        metadata: { annotations: { tailscale.com/proxy-group: blue } }
        spec:
          &wiki {
            ingressClassName: tailscale,
            defaultBackend: { service: { name: web, port: { number: 80 } } },
          }
      Ingress guarded/wiki-on-out:
        metadata: { annotations: { tailscale.com/proxy-group: out } }
        spec: *wiki
    tailnet: []
  - do: Try what the two operators judge differently
    tries:
      Service guarded/bare: { spec: *plain }
      Ingress guarded/bare: { spec: *wiki }
      Service guarded/blank:
        metadata: { annotations: { tailscale.com/proxy-group: "" } }
        spec: *plain
      Service guarded/egress-in-disguise:
        metadata:
          annotations:
            {
              tailscale.com/proxy-group: edge,
              tailscale.com/expose: "true",
              tailscale.com/tailnet-ip: 100.64.0.9,
            }
        spec: *alias
    tailnet: []
    differences:
      admits-without-group: |
        Trying Service guarded/bare answer: *no such key: annotations* => admitted
        Trying Ingress guarded/bare answer: *no such key: annotations* => admitted
        Trying Service guarded/blank answer: If set, * => admitted
      judges-by-real-use: |
        Trying Service guarded/egress-in-disguise answer: admitted => If set, * must be one of [out]
  - do: Delete one, which empties the egress list
    delete: [ProxyGroupPolicy guarded/more]
    tries: *tries
    tailnet: []
  - do: Delete a binding
    delete: [ValidatingAdmissionPolicyBinding ts-egress-guarded]
    tailnet: []
    differences:
      repairs-admission: |
        ValidatingAdmissionPolicyBinding ts-egress-guarded: only Taildeck
