# Services that the demo breaks, each in its own way. Some faults lie in the simulated tailnet or
# node, and are made by apps/cli/src/demo/samples.ts.
---
# No ready backend.
apiVersion: v1
kind: Service
metadata:
  name: recommendations
  namespace: shop
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: recommendations
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: recommendations }
  ports: [{ name: http, port: 8080 }]
---
# data/jupyterhub has this hostname already.
apiVersion: v1
kind: Service
metadata:
  name: jupyterhub
  namespace: research
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: notebooks
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: jupyterhub }
  ports: [{ name: http, port: 8000 }]
---
# Its hosts await approval in the tailnet.
apiVersion: v1
kind: Service
metadata:
  name: wiki
  namespace: platform
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: wiki
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: wiki }
  ports: [{ name: http, port: 3000 }]
---
# Someone made a Tailscale Service of this name by hand.
apiVersion: v1
kind: Service
metadata:
  name: backups
  namespace: platform
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: nas
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: backups }
  ports: [{ name: http, port: 9000 }]
---
# There is no such ProxyGroup.
apiVersion: v1
kind: Service
metadata:
  name: airflow
  namespace: data
  annotations:
    tailscale.com/proxy-group: analytics
    tailscale.com/hostname: airflow
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: airflow }
  ports: [{ name: http, port: 8080 }]
---
# One of its group's two replicas has been killed.
apiVersion: v1
kind: Service
metadata:
  name: search
  namespace: shop
  annotations:
    tailscale.com/proxy-group: edge
    tailscale.com/hostname: search
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: search }
  ports: [{ name: http, port: 9200 }]
---
# Its group's only device is offline.
apiVersion: v1
kind: Service
metadata:
  name: pr-4182
  namespace: staging
  annotations:
    tailscale.com/proxy-group: previews
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: pr-4182 }
  ports: [{ name: http, port: 80 }]
---
# Its ProxyClass names a PriorityClass that does not exist.
apiVersion: v1
kind: Service
metadata:
  name: fraud-check
  namespace: payments
  annotations:
    tailscale.com/proxy-class: payments
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: fraud-check }
  ports: [{ name: http, port: 8080 }]
---
# Works, but tailscale.com/tailnet-ip has replaced this annotation.
apiVersion: v1
kind: Service
metadata:
  name: mainframe
  namespace: payments
  annotations:
    tailscale.com/ts-tailnet-target-ip: 100.81.14.7
spec:
  type: ExternalName
  externalName: set-by-the-operator
---
# No machine has this name.
apiVersion: v1
kind: Service
metadata:
  name: crm
  namespace: data
  annotations:
    tailscale.com/proxy-group: partners
    tailscale.com/tailnet-fqdn: warehuose.tail37a8e.ts.net
spec:
  type: ExternalName
  externalName: set-by-the-operator
  ports: [{ name: https, port: 443 }]
---
# The Service behind /search does not exist.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: docs
  namespace: platform
  annotations:
    tailscale.com/proxy-group: internal
spec:
  ingressClassName: tailscale
  tls: [{ hosts: [docs] }]
  defaultBackend: { service: { name: docs-site, port: { name: http } } }
  rules:
    - http:
        paths:
          - {
              path: /search,
              pathType: Prefix,
              backend: { service: { name: docs-search, port: { name: http } } },
            }
---
apiVersion: v1
kind: Service
metadata:
  name: docs-site
  namespace: platform
spec:
  selector: { app: docs-site }
  ports: [{ name: http, port: 80 }]
