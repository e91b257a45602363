steps:
  - do: Annotate an ordinary Service, which becomes an alias of its proxy
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { selector: { app: db }, ports: [{ port: 5432 }] }
    tailnet: [shop-db]
  - do: Remove the annotation
    patch:
      Service shop/db: { metadata: { annotations: null } }
    tailnet: []
    differences:
      restores-egress-service: |
        Service shop/db spec.type: ExternalName => ClusterIP
        Service shop/db spec.externalName: <proxy of shop/db>.* => (absent)
        Service shop/db spec.selector.app: (absent) => db
        Service shop/db spec.clusterIP*: (absent) => *
        Service shop/db spec.ipFamil*: (absent) => *
        Service shop/db spec.internalTrafficPolicy: (absent) => Cluster
