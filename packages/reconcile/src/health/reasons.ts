/** Every value of `health.reason`. docs/health.md explains each, and a test holds the two together. */
export const reasons = [
  "Healthy",

  "NotSelected",
  "InvalidService",
  "DuplicateHostname",
  "WaitingForOperator",
  "OperatorNotResponding",
  "ProvisioningFailed",
  "Deleting",
  "StuckDeleting",
  "NotSupported",

  "ProxyGroupNotFound",
  "ProxyGroupWrongType",
  "ProxyGroupInvalid",
  "ProxyClassNotFound",
  "ProxyClassInvalid",
  "ScaledToZero",
  "StaticEndpointsUnavailable",

  "DuplicateDNSConfig",
  "NameserverAddressDiffers",

  "TailnetUnusable",
  "NameTaken",
  "Publishing",
  "ControlRefused",
  "ClustersDisagree",

  "PriorityClassMissing",
  "PodCannotBeCreated",
  "PodUnschedulable",
  "ImagePullFailed",
  "ContainerCannotStart",
  "ReplicaCrashing",
  "ReplicaGone",
  "ReplicaNotReady",
  "ReplicaStarting",
  "RollingOut",
  "LoggingIn",
  "LoginFailed",
  "DeviceRemoved",
  "DeviceNotApproved",
  "DeviceOffline",

  "RouteNotApplied",
  "NotAdvertising",
  "HostNotApproved",
  "HostNotReady",

  "NoReadyEndpoints",
  "TargetOffline",
  "TargetNotFound",
  "RoutesNotAccepted",

  "AwaitingTailnet",
  "ConnectivityUnknown",
  "ClusterUnreadable",
  "NoTailnetCredentials",
  "TailnetSignInFailed",
  "TailnetScopeMissing",
  "TailnetRateLimited",
  "TailnetUnreachable",
  "DiagnosisFailed",
] as const;

export type Reason = (typeof reasons)[number];
