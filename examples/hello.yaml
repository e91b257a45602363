# A web server on the tailnet as `hello`, served by both replicas of the ProxyGroup `ingress`.
# Without the proxy-group annotation it gets a proxy of its own.
apiVersion: v1
kind: Service
metadata:
  name: hello
  annotations:
    tailscale.com/proxy-group: ingress
    tailscale.com/hostname: hello
spec:
  type: LoadBalancer
  loadBalancerClass: tailscale
  selector:
    app: hello
  ports:
    - name: http
      port: 80
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hello
spec:
  selector:
    matchLabels:
      app: hello
  template:
    metadata:
      labels:
        app: hello
    spec:
      containers:
        - name: web
          image: nginx:1.28
