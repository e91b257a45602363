# Pods reach a database on the tailnet at `orders-db:5432`, through every replica of the ProxyGroup `egress`.
# Without the proxy-group annotation it gets a proxy of its own.
apiVersion: v1
kind: Service
metadata:
  name: orders-db
  annotations:
    tailscale.com/proxy-group: egress
    # The machine's full MagicDNS name. This one is in the demo's tailnet.
    tailscale.com/tailnet-fqdn: warehouse.tail37a8e.ts.net
spec:
  type: ExternalName
  externalName: set-by-the-operator
  ports:
    - name: postgres
      port: 5432
