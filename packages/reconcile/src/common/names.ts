// The keys that Taildeck shares with Tailscale's operator and proxies. Those under `taildeck/` are ours alone.

export const Label = {
  managed: "tailscale.com/managed",
  parentName: "tailscale.com/parent-resource",
  parentNamespace: "tailscale.com/parent-resource-ns",
  parentType: "tailscale.com/parent-resource-type",
  secretType: "tailscale.com/secret-type",
  proxyClass: "tailscale.com/proxy-class",
  proxyGroup: "tailscale.com/proxy-group",
  domain: "tailscale.com/domain",
  metricsTarget: "tailscale.com/metrics-target",
  serviceType: "tailscale.com/svc-type",

  app: "app",
  appName: "app.kubernetes.io/name",
  appInstance: "app.kubernetes.io/instance",
  appManagedBy: "app.kubernetes.io/managed-by",
  serviceName: "kubernetes.io/service-name",
  ledger: "taildeck/ledger",
} as const;

/** The values of `Label.parentType` that code below the kinds has to know. */
export const ParentType = {
  service: "svc",
  ingress: "ingress",
  group: "proxygroup",
  recorder: "recorder",
} as const;

/** What users write on a Service or Ingress. */
export const Annotation = {
  expose: "tailscale.com/expose",
  hostname: "tailscale.com/hostname",
  tags: "tailscale.com/tags",
  tailnetIp: "tailscale.com/tailnet-ip",
  deprecatedTailnetIp: "tailscale.com/ts-tailnet-target-ip",
  tailnetFqdn: "tailscale.com/tailnet-fqdn",
  proxyClass: "tailscale.com/proxy-class",
  proxyGroup: "tailscale.com/proxy-group",
  /** This one works on every kind. */
  paused: "taildeck/paused",
} as const;

export const IngressAnnotation = {
  funnel: "tailscale.com/funnel",
  httpRedirect: "tailscale.com/http-redirect",
  httpEndpoint: "tailscale.com/http-endpoint",
  forwardClusterTraffic: "tailscale.com/experimental-forward-cluster-traffic-via-ingress",
} as const;

/** What the operator writes on a StatefulSet or its Pod template. */
export const Stamp = {
  operatorVersion: "tailscale.com/operator-last-version",
  clusterIp: "tailscale.com/operator-last-set-cluster-ip",
  clusterDnsName: "tailscale.com/operator-last-set-cluster-dns-name",
  tailnetIp: "tailscale.com/operator-last-set-ts-tailnet-target-ip",
  tailnetFqdn: "tailscale.com/operator-last-set-ts-tailnet-target-fqdn",
  classKeys: "taildeck/proxy-class-keys",
  /** The default image that a Recorder ran when it was taken over. */
  inheritedImage: "taildeck/inherited-image",
  /** On a Service or ServiceAccount, this lists the annotations that the operator has set and so may remove. */
  ownAnnotations: "taildeck/own-annotations",
  /** A StatefulSet has this while its restart counts against the limit. */
  restartedAt: "taildeck/restarted-at",
} as const;

export const Finalizer = {
  default: "tailscale.com/finalizer",
  dnsRecords: "tailscale.com/dns-records-reconciler",
  haService: "tailscale.com/service-pg-finalizer",
  haIngress: "tailscale.com/ingress-pg-finalizer",
  apiServer: "tailscale.com/kube-apiserver-finalizer",
} as const;

/** The reason of the Event by which the operator tells that it has created a deleted Tailscale Service again. */
export const serviceRecreatedReason = "TailscaleServiceRecreated";

/** The condition types that several kinds write or read. A kind keeps the others in its own folder. */
export const ConditionType = {
  proxyClassReady: "ProxyClassReady",
  proxyReady: "TailscaleProxyReady",
  groupReady: "ProxyGroupReady",
  groupAvailable: "ProxyGroupAvailable",

  tailnetReady: "TailnetReady",

  haServiceValid: "TailscaleIngressSvcValid",
  haServiceConfigured: "TailscaleIngressSvcConfigured",
  egressValid: "TailscaleEgressSvcValid",
  egressConfigured: "TailscaleEgressSvcConfigured",
  egressReady: "TailscaleEgressSvcReady",
  // The rest are ours.
  proxyRunning: "TailscaleProxyRunning",
  https: "TailscaleHTTPSReady",
  haServicePublished: "TailscaleServicePublished",

  /** This is present only while a device's tags are not the ones asked for. */
  deviceTags: "TailscaleDeviceTagsMatch",
  /** This is present while an object works but deserves attention, with one warning on each line. */
  warnings: "TailscaleWarnings",

  paused: "TailscalePaused",
  restartPending: "TailscaleRestartPending",
} as const;

/** The brakes are the pause and the limit on restarts. Each condition is present only while its brake keeps a change from the object. */
export const brakeConditions: string[] = [ConditionType.paused, ConditionType.restartPending];

/** `spec.tailnet` of whatever uses the operator's own credentials. */
export const defaultTailnet = "";

export const defaultLoginUrl = "https://controlplane.tailscale.com";
