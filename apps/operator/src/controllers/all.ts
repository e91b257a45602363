import type { WorkQueue } from "@taildeck/kube/work-queue";
import type { Context } from "../context.ts";
import { type RunOptions, startController } from "../runtime/controller.ts";
import { connectorController } from "./connector.ts";
import { dnsConfigController } from "./dns/controller.ts";
import { recordsFinalizerController } from "./dns/finalizer.ts";
import { readinessGateController } from "./egress/gate.ts";
import { egressRelayController } from "./egress/relay.ts";
import { ingressController } from "./ingress/controller.ts";
import { peerRelayController } from "./peer-relay/controller.ts";
import { proxyClassController } from "./proxy-class.ts";
import { proxyGroupController } from "./proxy-group/controller.ts";
import { proxyGroupPolicyController } from "./proxy-group-policy.ts";
import { recorderController } from "./recorder.ts";
import { restartStampController } from "./restart-stamp.ts";
import { serviceController } from "./service/controller.ts";
import { tailnetController } from "./tailnet.ts";

export function startControllers(context: Context, options: RunOptions): WorkQueue[] {
  return [
    startController(proxyClassController(context), context, options),
    startController(dnsConfigController(context), context, options),
    startController(recordsFinalizerController(context), context, options),
    startController(tailnetController(context), context, options),
    startController(proxyGroupController(context), context, options),
    startController(proxyGroupPolicyController(context), context, options),
    startController(serviceController(context), context, options),
    startController(ingressController(context), context, options),
    startController(connectorController(context), context, options),
    startController(recorderController(context), context, options),
    startController(peerRelayController(context), context, options),
    startController(egressRelayController(context), context, options),
    startController(restartStampController(context), context, options),
    startController(readinessGateController(context), context, options),
  ];
}
