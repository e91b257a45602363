# Two subnet routers that offer one address range to the tailnet.
# The route needs approval in Tailscale's admin console, or autoApprovers in the tailnet policy.
apiVersion: tailscale.com/v1alpha1
kind: Connector
metadata:
  name: office
spec:
  replicas: 2
  hostnamePrefix: office
  subnetRouter:
    advertiseRoutes:
      - 10.40.0.0/14
