# Named so that `kubectl apply -f deploy/rbac` creates it before what lives in it.
apiVersion: v1
kind: Namespace
metadata:
  name: tailscale
