import { isLedger } from "@taildeck/reconcile/common";
import type { ConfigMap, KubeObject } from "@taildeck/reconcile/kubernetes";
import { isUsable, type Tailnet } from "@taildeck/sandbox";
import { attempt, pick } from "es-toolkit";
import { Aliases } from "../../interop/differential/aliases.ts";
import { referenceTo, type Snapshot } from "../../interop/differential/observer.ts";
import { viewOf } from "../../interop/differential/views.ts";
import type { Monitor } from "./monitor.ts";

type Entry = [reference: string, view: unknown];

/** A group that has once served something keeps these, empty, which says the same as having none. */
const groupFiles = ["ingress-config.json", "serve-config.json", "egress-services"];

/** Which ConfigMap holds a record depends on a UID, and an emptied one stays. */
function entriesOfObject(object: KubeObject): Entry[] {
  if (!isLedger(object)) return [[referenceTo(object), viewOf(object)]];
  return Object.entries((object as ConfigMap).data ?? {}).map(([key, text]) => [`Ledger ${key}`, text]);
}

function entriesOfTailnet(where: string, { devices, services, keys }: Tailnet): Entry[] {
  return [
    ...devices.values().map(
      (device): Entry => [
        `Device ${device.name.split(".")[0]}${where}`,
        {
          ...pick(device, ["hostname", "tags", "connected", "advertisedRoutes"]),
          advertises: [...device.advertisedServices].sort(),
        },
      ],
    ),
    ...services.values().map((service): Entry => [`TailscaleService ${service.name}${where}`, service]),
    ...keys
      .values()
      .filter(isUsable)
      .map(({ description }): Entry => [`Unused auth key "${description}"${where}`, {}]),
  ];
}

/** Opens JSON that is stored as text, where the order of keys and of names tells only who came first. */
function opened(key: string, value: unknown): unknown {
  // A proxy keeps this from whatever it once served. An Ingress's status shows it where it matters.
  if (key === "https_endpoint") return undefined;
  if (typeof value !== "string" || !/^[[{]/.test(value)) return value;
  if (groupFiles.includes(key) && !/"svc:|"tailnetTarget"/.test(value)) return undefined;
  const sorted = (_: string, each: unknown) => (Array.isArray(each) ? each.toSorted() : each);
  return attempt(() => JSON.parse(value, sorted))[1] ?? value;
}

/** The cluster and its tailnets, with each random value replaced by what it now stands for. A stale reference stays as it is, and so differs. */
export function snapshotOf({ objects, tailnets }: Monitor): Snapshot {
  const aliases = new Aliases();
  aliases.learnObjects(objects);
  for (const tailnet of Object.values(tailnets)) aliases.learnTailnet(tailnet);
  const entries = [
    ...objects.flatMap(entriesOfObject),
    ...Object.entries(tailnets).flatMap((each) => entriesOfTailnet(...each)),
  ];
  // A second proxy for one parent has the same alias as the first.
  const snapshot: Snapshot = {};
  for (const [reference, view] of JSON.parse(aliases.apply(JSON.stringify(entries)), opened) as Entry[])
    snapshot[reference in snapshot ? `${reference} (again)` : reference] = view;
  return snapshot;
}
