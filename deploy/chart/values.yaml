# docs/install.md explains these. Where Tailscale's chart has the same value, it means the same here.

# The default tailnet's credentials. The first of these that is set is used:
#   oauthSecretVolume                    a volume with the files client_id and client_secret
#   oauth.clientId, oauth.audience       workload identity federation
#   oauth.clientId, oauth.clientSecret   an OAuth client, which the chart stores in a Secret
# With none, the Secret operator-oauth must exist.
oauth:
  clientId: ""
  clientSecret: ""
  audience: ""
oauthSecretVolume: {}

# The default tailnet's control server, if it is not Tailscale's.
loginServer: ""

# The tag of the proxies' image. Changing it restarts every proxy that uses that image.
tailscaleVersion: v1.102.3

# Turning this off leaves installed CRDs in place.
installCRDs: true

ingressClass:
  name: tailscale
  enabled: true

imagePullSecrets: []

operatorConfig:
  # With false the release holds none of the objects that Tailscale's chart has, CRDs included.
  enabled: true
  image:
    # Required. No image is published: build the Dockerfile, and push it to a registry of yours.
    repository: ""
    # Defaults to the chart's appVersion. A digest wins over it.
    tag: ""
    digest: ""
    pullPolicy: IfNotPresent
  # One leads, and the others stand by.
  replicas: 2
  # info or debug. The console follows it.
  logging: info
  # The ID under which this cluster owns Tailscale Services. Found or derived if empty.
  id: ""
  # Logs each write that it would make, and makes none.
  observeOnly: false
  # After a restore from another cluster's backup, the operator's log gives the value to set.
  restoredAs: ""
  # How many proxies an edit may restart at once. 0 is no limit.
  maxRestarts: 0
  # Also serves LoadBalancer Services that have no class.
  defaultLoadBalancer: false
  # ProxyGroupPolicies take the right to change any ValidatingAdmissionPolicy. Turn it off if you use none.
  proxyGroupPolicies: true
  resources:
    requests:
      cpu: 50m
      memory: 256Mi
    limits:
      memory: 1Gi
  # Each replaces the chart's variable of the same name.
  extraEnv: []
  annotations: {}
  podAnnotations: {}
  podLabels: {}
  serviceAccountAnnotations: {}
  nodeSelector:
    kubernetes.io/os: linux
  tolerations: []
  affinity: {}
  # If empty, the replicas prefer different nodes.
  topologySpreadConstraints: []
  priorityClassName: ""
  # On OpenShift an ID of 1000 is left out, so that the cluster assigns one.
  podSecurityContext: &podSecurityContext
    runAsNonRoot: true
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  securityContext: &securityContext
    allowPrivilegeEscalation: false
    readOnlyRootFilesystem: true
    capabilities:
      drop: [ALL]

proxyConfig:
  image:
    repository: docker.io/tailscale/tailscale
    # Defaults to tailscaleVersion. A digest wins over it.
    tag: ""
    digest: ""
  # Separated by commas. The operator's credential must own each.
  defaultTags: tag:k8s
  # auto, iptables or nftables. Egress ProxyGroups need nftables: see docs/ha-egress.md.
  firewallMode: auto
  defaultProxyClass: ""
  # For standalone proxies and Connectors.
  priorityClassName: ""
  # An admission policy lets a standalone proxy write no Secret but its own.
  confineWrites: true

# For ProxyGroups of type kube-apiserver: see docs/api-server-proxy.md.
apiServerProxyConfig:
  # Auth mode needs this. It installs a ServiceAccount that may impersonate any user and group.
  allowImpersonation: "false"
  # A whole image reference. Defaults to docker.io/tailscale/k8s-proxy:latest, as under Tailscale's operator.
  image: ""

console:
  enabled: true
  # Takes the keys of operatorConfig.image, and is that image unless a repository is given here.
  image: {}
  # More than one needs console.database.
  replicas: 1
  # The address that people use, such as https://taildeck.example.ts.net. OIDC needs it.
  url: ""
  clusterName: ""
  # Other clusters on the same tailnet: {<operator ID>: {name: eu-west, consoleUrl: https://...}}
  clusters: {}
  # With false it gets no credentials for the default tailnet, and shows what Kubernetes knows.
  tailnetCredentials: true
  # Lets it make tokens of the operator's ServiceAccount, to read Tailnets that use federation.
  # null is true beside this chart's operator, and false on its own.
  federatedTailnets: null
  # Lets a preview try its Pods in a dry run. An admission policy refuses the console any real Pod.
  # null is true only if the console may make the operator's tokens, so that it gains nothing by default.
  podDryRun: null
  # A Secret that holds a PostgreSQL URL. Without one, the database is embedded.
  database:
    secretName: ""
    key: uri
  # The embedded database's volume. With false, history and sessions go with the Pod.
  persistence:
    enabled: true
    existingClaim: ""
    storageClassName: ""
    size: 2Gi
  # docs/access.md has the defaults of those that are empty.
  oidc:
    issuerUrl: ""
    clientId: ""
    # A Secret that holds the client secret. A public client has none.
    secretName: ""
    key: client_secret
    # client_secret_basic or client_secret_post. By default, whichever the provider accepts.
    clientAuthMethod: ""
    providerName: ""
    scopes: []
    usernameClaim: ""
    usernamePrefix: ""
    groupsClaim: ""
    groupsPrefix: ""
  # Serves it at https://<hostname>.<tailnet>.ts.net, through an Ingress.
  expose:
    enabled: false
    hostname: taildeck
    # An ingress ProxyGroup. Without one, the console gets a proxy of its own.
    proxyGroup: ""
    proxyClass: ""
    tags: []
  resources:
    requests:
      cpu: 100m
      memory: 512Mi
    limits:
      # The embedded database peaks when it is first made.
      memory: 2Gi
  extraEnv: []
  annotations: {}
  podAnnotations: {}
  podLabels: {}
  serviceAccountAnnotations: {}
  nodeSelector:
    kubernetes.io/os: linux
  tolerations: []
  affinity: {}
  topologySpreadConstraints: []
  priorityClassName: ""
  podSecurityContext: *podSecurityContext
  securityContext: *securityContext

# How operator and console reach Tailscale and the identity provider. Proxies take theirs from a ProxyClass.
outboundProxy:
  url: ""
  # Besides the Kubernetes API and the cluster's Services.
  noProxy: []

# A ConfigMap with certificate authorities in PEM, which operator and console trust besides the public ones.
extraCA:
  configMapName: ""
  key: ca.crt

metrics:
  # A Service in front of the operator's metrics. A ServiceMonitor implies it.
  enabled: false
  # These two need the Prometheus Operator's CRDs, and the labels that your Prometheus selects.
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}
  prometheusRule:
    enabled: false
    labels: {}
