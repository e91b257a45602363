// Deliberate differences that turn up in many scenarios. One that a scenario provokes is declared in its own file.

const ofProxies = ["DeviceTagsDiffer", "ProxyFailed", "ProxyPending"];
const ofAnnotations = ["IgnoredAnnotation", "UnknownAnnotation"];
const ofPublishing = [
  "ClustersDisagree",
  "ControlUnavailable",
  "InvalidTailscaleService",
  "ProxyGroupNotFound",
  "ProxyGroupNotReady",
  "TailnetUnavailable",
];

/** The Warning Events that Taildeck may raise where the official operator raises none. No scenario reaches a limit. */
const extraEvents = {
  Service: [
    ...ofProxies,
    ...ofAnnotations,
    ...ofPublishing,
    "ConfigurationFailed",
    "DeprecatedAnnotation",
    "ExternalNameContested",
    "IngressSvcInvalid",
    "INVALIDSERVICE",
    "TargetNotResolved",
  ],
  Ingress: [
    ...ofProxies,
    ...ofAnnotations,
    ...ofPublishing,
    "CertificatePending",
    "HTTPSNotEnabled",
    "InvalidIngressBackend",
    "InvalidIngressClass",
    "InvalidIngressConfiguration",
    "NoValidBackends",
    "UnsupportedPathTypeExact",
  ],
  ProxyGroup: [
    "DeviceTagsDiffer",
    "IptablesRefusesIPv6",
    "ProxyGroupCreating",
    "ProxyGroupCreationFailed",
    "ProxyGroupInvalid",
    "ProxyGroupTailnetUnavailable",
  ],
  Connector: [
    "ConnectorCreating",
    "ConnectorCreationFailed",
    "ConnectorInvalid",
    "DeviceTagsDiffer",
    "SharedHostname",
  ],
  Recorder: [
    "DeviceDeleted",
    "DeviceTagsDiffer",
    "RecorderCreationFailed",
    "RecorderTailnetUnavailable",
    "S3CredentialsMissing",
    "S3Incomplete",
  ],
  PeerRelay: [
    "AnnotationOverridden",
    "AWSConfigInvalid",
    "DeviceTagsDiffer",
    "PeerRelayCreationFailed",
    "PeerRelayInvalid",
    "ProxyClassNotReady",
    "TailnetUnavailable",
  ],
  DNSConfig: ["ClusterIPNotApplied", "MultipleDNSConfigsPresent", "NameserverCreationFailed"],
  ProxyGroupPolicy: ["ProxyGroupNotFound", "ProxyGroupPolicyInvalid"],
  ProxyClass: ["CustomTSEnvVar", "ProxyClassInvalid"],
  Tailnet: ["InvalidLoginURL", "InvalidOAuth", "InvalidSecret", "TailnetInUse", "TailnetUnreachable"],
};

/** By their names in docs/compatibility.md; each is a list of patterns. */
export const generalDifferences: Record<string, string[]> = {
  "no-operator-node": [
    "Device tailscale-operator: only official",
    "Secret tailscale/operator: only official",
    "AuthKey tag:k8s-operator: only official",
  ],
  "own-records": [
    "ConfigMap tailscale/taildeck-operator: only Taildeck",
    "ConfigMap tailscale/taildeck-conditions-*: only Taildeck",
    "ConfigMap tailscale/taildeck-ledger-*: only Taildeck",
    "StatefulSet * metadata.annotations.taildeck/proxy-class-keys: (absent) => *",
    "Service tailscale/* metadata.annotations.taildeck/replaced-spec: (absent) => *",
    "Service* tailscale/* metadata.annotations.taildeck/own-annotations: (absent) => *",
  ],
  "version-annotation": [
    "StatefulSet * metadata.annotations.tailscale.com/operator-last-version: (absent) => v*",
  ],
  "reserved-keys": [
    "StatefulSet * metadata.annotations.tailscale.com/operator-last-version: * => v*",
    "StatefulSet * metadata.annotations.taildeck/proxy-class-keys: * => {*}",
    "StatefulSet * spec.template.metadata.annotations.tailscale.com/operator-last-version: * => (absent)",
    "StatefulSet * spec.template.metadata.annotations.taildeck/proxy-class-keys: * => (absent)",
  ],
  "leaves-specs-alone": [
    "Recorder * spec.*: {} => (absent)",
    "Connector * spec.exitNode: false => (absent)",
    "ProxyClass * spec.statefulSet.pod.tailscale*Container.resources: {} => (absent)",
  ],
  "own-admission-rules": [
    "ValidatingAdmissionPolicy* ts-* metadata.labels.tailscale.com/managed: (absent) => true",
    'ValidatingAdmissionPolicy ts-* spec.matchConstraints.resourceRules.*.resources: * => [*/status"]',
    "ValidatingAdmissionPolicy ts-* spec.variables: (absent) => *",
    "ValidatingAdmissionPolicy ts-ingress-* spec.validations: * => *",
    "ValidatingAdmissionPolicy ts-egress-* spec.validations.0.expression: * => *",
  ],
  "described-keys": ["AuthKey * described: false => true"],
  "more-conditions": [
    "* status.conditions.TailscaleProxyRunning: (absent) => *",
    "Service * status.conditions.TailscaleServicePublished: (absent) => True Published: *",
    "Service * status.conditions.TailscaleIngressSvcValid: (absent) => True IngressSvcValid: IngressSvcValid",
    "ProxyGroupPolicy * status.conditions.ProxyGroupPolicyReady: (absent) => True ProxyGroupPolicyEnforced (current): *",
    "* status.conditions.TailscaleWarnings: (absent) => True *",
    "* status.conditions.*Cause: (absent) => True *",
  ],
  "more-events": Object.entries(extraEvents).flatMap(([kind, reasons]) =>
    reasons.map((reason) => `Event ${reason} on ${kind} *: only Taildeck`),
  ),
};
