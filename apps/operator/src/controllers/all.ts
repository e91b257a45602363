import type { WorkQueue } from "@taildeck/kube";
import type { KindName } from "@taildeck/reconcile/kinds";
import type { Context } from "../runtime/context.ts";
import type { Controller } from "../runtime/controller.ts";
import type { Reconciled } from "../runtime/pass.ts";
import { startController } from "../runtime/start.ts";
import { connectorController } from "./connector/controller.ts";
import { dnsConfigController, recordsFinalizerController } from "./dns-config/controller.ts";
import { readinessGateController } from "./egress/gate.ts";
import { egressSlicesController } from "./egress/slices.ts";
import { ingressController } from "./ingress/controller.ts";
import { peerRelayController } from "./peer-relay/controller.ts";
import { restartStampController } from "./proxies/restart-stamp.ts";
import { proxyClassController } from "./proxy-class/controller.ts";
import { proxyGroupController } from "./proxy-group/controller.ts";
import { proxyGroupPolicyController } from "./proxy-group-policy/controller.ts";
import { recorderController } from "./recorder/controller.ts";
import { serviceController } from "./service/controller.ts";
import { tailnetController } from "./tailnet/controller.ts";

const starter =
  <T extends Reconciled>(make: (context: Context) => Controller<T>) =>
  (context: Context) =>
    startController(make(context), context);

const ofKinds = {
  ProxyClass: starter(proxyClassController),
  DNSConfig: starter(dnsConfigController),
  Tailnet: starter(tailnetController),
  ProxyGroup: starter(proxyGroupController),
  ProxyGroupPolicy: starter(proxyGroupPolicyController),
  Service: starter(serviceController),
  Ingress: starter(ingressController),
  Connector: starter(connectorController),
  Recorder: starter(recorderController),
  PeerRelay: starter(peerRelayController),
} satisfies Record<KindName, unknown>;

const ofChildren = [
  starter(recordsFinalizerController),
  starter(egressSlicesController),
  starter(restartStampController),
  starter(readinessGateController),
];

export function startControllers(context: Context): WorkQueue[] {
  return [...Object.values(ofKinds), ...ofChildren].map((start) => start(context));
}
