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
    differences:
      relay-config: |
        Secret tailscale/peerrelay-bare-0-config data.cap-142.hujson: {"Version":"alpha0","Locked":false,"AuthKey":"<key>","Hostname":"bare-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641} => {"Version":"alpha0","Locked":false,"ServerURL":"<login URL>","Hostname":"bare-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641}
        Secret tailscale/peerrelay-east-0-config data.cap-142.hujson: {"Version":"alpha0","Locked":false,"AuthKey":"<key>","Hostname":"relay-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.29:41641"]} => {"Version":"alpha0","Locked":false,"ServerURL":"<login URL>","Hostname":"relay-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.29:41641"]}
        Secret tailscale/peerrelay-east-1-config data.cap-142.hujson: {"Version":"alpha0","Locked":false,"AuthKey":"<key>","Hostname":"relay-1","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.4:41641"]} => {"Version":"alpha0","Locked":false,"ServerURL":"<login URL>","Hostname":"relay-1","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.4:41641"]}
  - do: Scale down
    patch:
      PeerRelay east: { spec: { replicas: 1 } }
    tailnet: [bare-0, relay-0]
    differences:
      relay-config: |
        Secret tailscale/peerrelay-bare-0-config data.cap-142.hujson: {"Version":"alpha0","Locked":false,"AuthKey":"<key>","Hostname":"bare-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641} => {"Version":"alpha0","Locked":false,"ServerURL":"<login URL>","Hostname":"bare-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641}
        Secret tailscale/peerrelay-east-0-config data.cap-142.hujson: {"Version":"alpha0","Locked":false,"AuthKey":"<key>","Hostname":"relay-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.29:41641"]} => {"Version":"alpha0","Locked":false,"ServerURL":"<login URL>","Hostname":"relay-0","acceptDNS":false,"acceptRoutes":false,"RelayServerPort":41641,"RelayServerStaticEndpoints":["198.51.100.29:41641"]}
      keeps-spare-volumes: |
        Pod tailscale/peerrelay-east-0 new: true => false
        StatefulSet tailscale/peerrelay-east spec.template.spec.volumes: *
        StatefulSet tailscale/peerrelay-east spec.template.spec.containers.0.volumeMounts: *
        Secret tailscale/peerrelay-east-1-config: only Taildeck
