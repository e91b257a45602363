# The demo's ProxyClasses and ProxyGroups. It makes the Tailnet `staging` itself, since that needs credentials.
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: network-critical
value: 1000000
description: Proxies that carry production traffic.
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: production
spec:
  metrics:
    enable: true
  staticEndpoints:
    nodePort:
      ports:
        - { port: 30010, endPort: 30029 }
  statefulSet:
    labels:
      team: platform
    pod:
      priorityClassName: network-critical
      nodeSelector:
        kubernetes.io/os: linux
      tailscaleContainer:
        debug: { enable: false }
        resources:
          requests: { cpu: 250m, memory: 128Mi }
          limits: { memory: 512Mi }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: small
spec:
  statefulSet:
    pod:
      tailscaleContainer:
        resources:
          requests: { cpu: 10m, memory: 48Mi }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: previous-release
spec:
  statefulSet:
    pod:
      tailscaleContainer:
        image: tailscale/tailscale:v1.98.4
---
# Valid, but no Pod can be created with it: there is no such PriorityClass.
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: payments
spec:
  statefulSet:
    pod:
      priorityClassName: payments-critical
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: ingress
spec:
  type: ingress
  replicas: 2
  proxyClass: production
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: egress
spec:
  type: egress
  replicas: 2
  proxyClass: production
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: ingress-staging
spec:
  type: ingress
  replicas: 2
  tailnet: staging
  proxyClass: small
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: kubernetes
spec:
  type: kube-apiserver
  replicas: 1
---
# The broken samples use the groups below, so that those above stay healthy.
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: internal
spec:
  type: ingress
  replicas: 2
  proxyClass: small
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: edge
spec:
  type: ingress
  replicas: 2
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: previews
spec:
  type: ingress
  replicas: 1
  tailnet: staging
  proxyClass: small
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: partners
spec:
  type: egress
  replicas: 1
  proxyClass: small
---
apiVersion: tailscale.com/v1alpha1
kind: DNSConfig
metadata:
  name: ts-dns
spec:
  nameserver: {}
---
apiVersion: tailscale.com/v1alpha1
kind: Connector
metadata:
  name: cluster-network
spec:
  replicas: 2
  hostnamePrefix: cluster-network
  exitNode: true
  subnetRouter:
    advertiseRoutes: [10.96.0.0/16]
---
# Its second route awaits approval in the tailnet.
apiVersion: tailscale.com/v1alpha1
kind: Connector
metadata:
  name: datacenter
spec:
  subnetRouter:
    advertiseRoutes: [172.20.0.0/16, 172.21.0.0/16]
---
apiVersion: tailscale.com/v1alpha1
kind: PeerRelay
metadata:
  name: frankfurt
spec:
  replicas: 2
  proxyClass: small
---
# The sandbox gives this one's load balancer no address.
apiVersion: tailscale.com/v1alpha1
kind: PeerRelay
metadata:
  name: singapore
spec:
  service:
    annotations:
      sandbox/load-balancer: none
---
apiVersion: tailscale.com/v1alpha1
kind: Recorder
metadata:
  name: ssh-sessions
spec:
  enableUI: true
  storage:
    s3: { endpoint: s3.example.com, bucket: ssh-sessions }
