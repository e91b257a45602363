steps:
  - do: Run two recorders with every setting, and one that nobody could read
    create:
      Secret tailscale/bucket: { stringData: { AWS_ACCESS_KEY_ID: id } }
      Recorder mute: { spec: {} }
      Recorder audit:
        spec:
          replicas: 2
          enableUI: true
          tags: ["tag:web"]
          storage:
            s3: { endpoint: s3.example.com, bucket: sessions, credentials: { secret: { name: bucket } } }
          statefulSet:
            labels: { team: audit, app.kubernetes.io/name: mine }
            annotations: { note: outer }
            pod:
              labels: { tier: gold, app.kubernetes.io/instance: mine }
              annotations: { note: inner }
              serviceAccount: { name: uploader, annotations: { eks.amazonaws.com/role-arn: writer } }
              nodeSelector: { kubernetes.io/os: linux }
              tolerations: [{ key: spot, operator: Exists }]
              affinity:
                podAntiAffinity:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    - { weight: 1, podAffinityTerm: { topologyKey: zone } }
              securityContext: { fsGroup: 1000 }
              imagePullSecrets: [{ name: registry }]
              container:
                image: registry.example.com/tsrecorder:v1
                imagePullPolicy: Always
                env: [{ name: TZ, value: UTC }, { name: TSRECORDER_UI, value: "false" }]
                resources: { requests: { cpu: 100m }, limits: { memory: 1Gi } }
                securityContext: { runAsUser: 1000 }
    tailnet: [audit-0, audit-1]
  - do: Scale down, and mend the other
    patch:
      Recorder audit: { spec: { replicas: 1 } }
      Recorder mute: { spec: { enableUI: true } }
    tailnet: [audit-0, mute-0]
    differences:
      keeps-spare-volumes: |
        Pod tailscale/audit-0 new: true => false
        StatefulSet tailscale/audit spec.template.spec.volumes: *
        StatefulSet tailscale/audit spec.template.spec.containers.0.volumeMounts: *
        Secret tailscale/audit-auth-1: only Taildeck
