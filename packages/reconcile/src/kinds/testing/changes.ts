// Ways to change the world of an HA Service.
import { planStatus } from "../../common/status.ts";
import { withOfficialCauses } from "../../official/conditions.ts";
import { inContainerState, now, ownedBy } from "./world.ts";

export const justNow = now - 10_000;
export const annotate = (w, key, value) =>
  Object.assign(w.service.metadata.annotations, { [`tailscale.com/${key}`]: value });
export const report = (object, condition) =>
  Object.assign(object, { status: { conditions: [{ status: "False", ...condition }] } });
/** A condition of the official operator, as the observer passes it on. */
export const officialReport = (object, condition) =>
  Object.assign(object, withOfficialCauses(report(object, condition)));
/** Conditions of Taildeck's, as they are stored. */
export const ownReport = (object, ...conditions) =>
  Object.assign(object, { status: planStatus(object, { conditions }, new Date(now)).status });
export const both =
  (...changes) =>
  (w) => {
    for (const change of changes) change(w);
  };
export const set = (fields) => (w) => Object.assign(w, fields);
export const inReplica = (fields) => (w) => Object.assign(w.replicas[1], fields);
export const inState = (fields) => (w) => Object.assign(w.replicas[1].state, fields);
export const inPublished = (fields) => (w) => Object.assign(w.services[0], fields);
export const inDevice = (fields) => (w) => Object.assign(w.devices[1], fields);
export const inHost = (fields) => (w) => Object.assign(w.hosts[1], fields);
export const waitingFor = (reason) => (w) =>
  inContainerState(w.replicas[1], { waiting: { reason, message: "the kubelet's words" } });
export const rollingOut = (w) => Object.assign(w.statefulSet.status, { updateRevision: "b" });
export const noFinalizer = (w) => Object.assign(w.service.metadata, { finalizers: [] });
export const recent = set({ changedAt: justNow });
export const readEarlier = set({ readAt: justNow - 1 });
export const noPod = inReplica({ pod: undefined });
export const shared = { annotations: ownedBy({ operatorID: "us" }, { operatorID: "them" }) };
