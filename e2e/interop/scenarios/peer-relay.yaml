steps:
  - do: Run two relays under a class, and one without a load balancer
    create:
      ProxyClass relays:
        spec:
          metrics: { enable: true }
          tailscale: { acceptRoutes: true }
          useLetsEncryptStagingEnvironment: true
          statefulSet:
            labels: { team: net, tailscale.com/parent-resource: mine }
            annotations: { note: outer }
            pod:
              labels: { app: relay, tailscale.com/managed: "false" }
              annotations: { note: inner }
              nodeSelector: { kubernetes.io/os: linux }
              tolerations: [{ key: spot, operator: Exists }]
              dnsPolicy: Default
              tailscaleInitContainer: { image: registry.example.com/init:v1 }
              tailscaleContainer:
                image: registry.example.com/tailscale:v1
                imagePullPolicy: Always
                env: [{ name: TZ, value: UTC }]
                resources: { requests: { cpu: 100m }, limits: { memory: 1Gi } }
                securityContext: { runAsUser: 1000 }
      PeerRelay bare: { spec: { service: { annotations: { sandbox/load-balancer: none } } } }
      PeerRelay east:
        spec:
          replicas: 2
          hostnamePrefix: relay
          tags: ["tag:web"]
          proxyClass: relays
          service:
            annotations:
              service.beta.kubernetes.io/aws-load-balancer-attributes: deletion_protection.enabled=false
              service.beta.kubernetes.io/aws-load-balancer-scheme: internal
          aws:
            elasticIPs:
              - { allocationID: eipalloc-0a, subnetID: subnet-0a }
              - { allocationID: eipalloc-0b, subnetID: subnet-0b }
    tailnet: [bare-0, relay-0, relay-1]
  - do: Scale down
    patch:
      PeerRelay east: { spec: { replicas: 1 } }
    tailnet: [bare-0, relay-0]
