# The demo's Services that work. The demo adds a stand-in Deployment for each selector.
---
# Highly available: a Tailscale Service that every replica of the group hosts.
# Two other clusters share this one.
apiVersion: v1
kind: Service
metadata:
  name: storefront
  namespace: shop
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: shop
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: storefront }
  ports: [{ name: http, port: 80 }]
---
apiVersion: v1
kind: Service
metadata:
  name: orders-api
  namespace: shop
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: orders
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: orders-api }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: v1
kind: Service
metadata:
  name: inventory
  namespace: shop
  annotations:
    tailscale.com/proxy-group: ingress
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: inventory }
  ports: [{ name: grpc, port: 9090 }]
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
  namespace: payments
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: ledger
    tailscale.com/tags: tag:payments
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: ledger }
  ports: [{ name: https, port: 8443 }]
---
apiVersion: v1
kind: Service
metadata:
  name: grafana
  namespace: observability
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: grafana
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: grafana }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: prometheus
  namespace: observability
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: prometheus
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: prometheus }
  ports: [{ name: http, port: 9090 }]
---
apiVersion: v1
kind: Service
metadata:
  name: alertmanager
  namespace: observability
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: alerts
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: alertmanager }
  ports: [{ name: http, port: 9093 }]
---
apiVersion: v1
kind: Service
metadata:
  name: argocd-server
  namespace: platform
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: argocd
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: argocd-server }
  ports: [{ name: https, port: 443 }]
---
apiVersion: v1
kind: Service
metadata:
  name: vault
  namespace: platform
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: vault
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: vault }
  ports: [{ name: http, port: 8200 }]
---
apiVersion: v1
kind: Service
metadata:
  name: registry
  namespace: platform
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: registry
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: registry }
  ports: [{ name: http, port: 5000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: jupyterhub
  namespace: data
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: notebooks
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: jupyterhub }
  ports: [{ name: http, port: 8000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: metabase
  namespace: data
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/hostname: metabase
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: metabase }
  ports: [{ name: http, port: 3000 }]
---
# The same hostname on another tailnet is no duplicate.
apiVersion: v1
kind: Service
metadata:
  name: storefront
  namespace: staging
  annotations:
    tailscale.com/proxy-group: ingress-staging
    tailscale.com/hostname: shop
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: storefront }
  ports: [{ name: http, port: 80 }]
---
apiVersion: v1
kind: Service
metadata:
  name: orders-api
  namespace: staging
  annotations:
    tailscale.com/proxy-group: ingress-staging
    tailscale.com/hostname: orders
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: orders-api }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: v1
kind: Service
metadata:
  name: mailpit
  namespace: staging
  annotations:
    tailscale.com/proxy-group: ingress-staging
    tailscale.com/hostname: mail
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: mailpit }
  ports: [{ name: http, port: 8025 }]
---
# Standalone: without a group, a Service gets a proxy and a device of its own.
apiVersion: v1
kind: Service
metadata:
  name: postgres
  namespace: data
  annotations:
    tailscale.com/hostname: postgres
    tailscale.com/proxy-class: production
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector: { app: postgres }
  ports: [{ name: postgres, port: 5432 }]
---
apiVersion: v1
kind: Service
metadata:
  name: bastion
  namespace: platform
  annotations:
    tailscale.com/expose: "true"
    tailscale.com/proxy-class: previous-release
spec:
  selector: { app: bastion }
  ports: [{ name: ssh, port: 22 }]
---
# Egress: Pods reach a machine on the tailnet through this name.
apiVersion: v1
kind: Service
metadata:
  name: warehouse
  namespace: data
  annotations:
    tailscale.com/tailnet-fqdn: warehouse.tail37a8e.ts.net
spec:
  type: ExternalName
  externalName: set-by-the-operator
---
# The same through every replica of the ProxyGroup `egress`.
apiVersion: v1
kind: Service
metadata:
  name: orders-db
  namespace: shop
  annotations:
    tailscale.com/proxy-group: egress
    tailscale.com/tailnet-fqdn: orders-db.tail37a8e.ts.net
spec:
  type: ExternalName
  externalName: set-by-the-operator
  ports: [{ name: postgres, port: 5432 }]
---
# An Ingress on a group, with two backends.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: backoffice
  namespace: shop
  annotations:
    tailscale.com/proxy-group: internal
    tailscale.com/http-redirect: "true"
spec:
  ingressClassName: tailscale
  tls: [{ hosts: [backoffice] }]
  defaultBackend: { service: { name: backoffice-ui, port: { name: http } } }
  rules:
    - http:
        paths:
          - {
              path: /api,
              pathType: Prefix,
              backend: { service: { name: backoffice-api, port: { name: http } } },
            }
---
apiVersion: v1
kind: Service
metadata:
  name: backoffice-ui
  namespace: shop
spec:
  selector: { app: backoffice-ui }
  ports: [{ name: http, port: 80 }]
---
apiVersion: v1
kind: Service
metadata:
  name: backoffice-api
  namespace: shop
spec:
  selector: { app: backoffice-api }
  ports: [{ name: http, port: 80 }]
---
# An Ingress with a proxy of its own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: status-page
  namespace: platform
spec:
  ingressClassName: tailscale
  tls: [{ hosts: [status-page] }]
  defaultBackend: { service: { name: status-page, port: { name: http } } }
---
apiVersion: v1
kind: Service
metadata:
  name: status-page
  namespace: platform
spec:
  selector: { app: status-page }
  ports: [{ name: http, port: 80 }]
---
# The namespace may use the production groups, and no others.
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroupPolicy
metadata:
  name: production-only
  namespace: payments
spec:
  ingress: [ingress]
  egress: [egress]
