# Taildeck would refuse the names a step earlier, without a finalizer, had a poll shown them first.
settings:
  OPERATOR_POLL_SECONDS: "60"
steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Ask for names that a person and an API server proxy hold, and one whose owners are unreadable
    addTailscaleServices:
      svc:by-hand: { ports: ["tcp:443"] }
      svc:api:
        annotations:
          tailscale.com/owner-references: '{"ownerRefs":[{"operatorID":"nOtherCNTRL","resource":{"kind":"ProxyGroup","name":"api","uid":"1"}}]}'
      svc:garbled: { annotations: { tailscale.com/owner-references: "{" } }
    create:
      Service shop/by-hand:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/hostname: by-hand } }
        spec: &spec { type: LoadBalancer, loadBalancerClass: tailscale, ports: [{ port: 80 }] }
      Service shop/api:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/hostname: api } }
        spec: *spec
      Service shop/garbled:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/hostname: garbled } }
        spec: *spec
    tailnet: &all [edge-0, edge-1, svc:by-hand, svc:api, svc:garbled]
    differences:
      clearer-messages: |
        Service shop/api status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: *owned by another resource* annotaion => False IngressSvcInvalid: *owned by another resource* annotation
        Service shop/by-hand status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: *does not contain owner annotation* annotaion => False IngressSvcInvalid: *does not contain owner annotation* annotation
        Service shop/garbled status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: *JSON* annotaion => False IngressSvcInvalid: *JSON* annotation
      more-conditions: |
        Service * status.conditions.TailscaleIngressSvcConfigured: (absent) => False *: 0/2 *
  - do: Delete the last
    delete: [Service shop/garbled]
    tailnet: *all
    differences:
      clearer-messages: |
        Service shop/api status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: *owned by another resource* annotaion => False IngressSvcInvalid: *owned by another resource* annotation
        Service shop/by-hand status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: *does not contain owner annotation* annotaion => False IngressSvcInvalid: *does not contain owner annotation* annotation
      more-conditions: |
        Service * status.conditions.TailscaleIngressSvcConfigured: (absent) => False *: 0/2 *
      leaves-unreadable-owners: |
        Service shop/garbled: only official
afterwards:
  tailnet: [svc:by-hand, svc:api, svc:garbled]
  differences:
    leaves-unreadable-owners: |
      Service shop/garbled: only official
      Event ProxyGroupNotFound on Service shop/garbled: only official
