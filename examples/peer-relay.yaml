# Two peer relays, each behind a public UDP load balancer of its own. See docs/peer-relays.md.
apiVersion: tailscale.com/v1alpha1
kind: PeerRelay
metadata:
  name: cluster
spec:
  replicas: 2
  hostnamePrefix: relay
