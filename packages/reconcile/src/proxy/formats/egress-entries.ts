// What an egress group's proxies are told in its ConfigMap, and what they say back in their state Secrets.
import { isEqual, xorBy } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import { perObject } from "../../common/memoize.ts";
import { textOf, toBase64 } from "../../kubernetes/objects.ts";
import type { ConfigMap } from "../../kubernetes/types.ts";

/** The ConfigMap and the state Secrets both use this key. */
export const entriesKey = "egress-services";

const tailnetTarget = z.object({ ip: z.string(), fqdn: z.string() });
const rule = z.object({ protocol: z.string(), matchPort: z.int(), targetPort: z.int() });
const entry = z.object({ healthCheckEndpoint: z.string(), tailnetTarget, ports: z.array(rule) });
const appliedEntry = z.object({
  tailnetTarget,
  ports: z.array(rule),
  tailnetTargetIPs: z.array(z.string()).nullish(),
});

export const appliedEntries = z.object({
  podIPv4: z.string().optional(),
  podIPv6: z.string().optional(),
  services: z.record(z.string(), appliedEntry).nullish(),
});

/** A target has an IP address or a name, and the other field is empty. */
export type TailnetTarget = z.infer<typeof tailnetTarget>;
/** Forwards `matchPort` of a proxy's Pod to `targetPort` of the target. */
export type Rule = z.infer<typeof rule>;
export type AppliedEntries = z.infer<typeof appliedEntries>;

export interface Entry extends z.infer<typeof entry> {
  key: string;
}

/** A group's entries, by the name of the backing Service that each belongs to. */
export type Entries = ReadonlyMap<string, Entry>;

/** Keys are ambiguous (`a-b/c`, `a/b-c`), so an entry's owner is read from its health URL. */
const backingNameOf = (url: string): string => URL.parse(url)?.hostname.split(".")[0] ?? "";

const parseEntries = perObject(({ binaryData }: ConfigMap): Entries => {
  const byKey = parseJson(
    textOf(binaryData, entriesKey),
    z.record(z.string(), entry.optional().catch(undefined)),
  );
  return new Map(
    Object.entries(byKey ?? {}).flatMap(([key, each]) =>
      each ? [[backingNameOf(each.healthCheckEndpoint), { key, ...each }] as const] : [],
    ),
  );
});

/** A malformed entry counts as absent. */
export function entriesOf(configMap: ConfigMap | undefined): Entries {
  return configMap ? parseEntries(configMap) : new Map();
}

/** Byte for byte as the official operator writes the same entries, so that a takeover makes no proxy reload. */
export function encodeEntries(entries: Entries): string {
  const sorted = [...entries.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
  return toBase64(JSON.stringify(Object.fromEntries(sorted.map(({ key, ...value }) => [key, value]))));
}

export type Forwarding = Pick<Entry, "tailnetTarget" | "ports">;

/** The order of ports means nothing. */
export function isSameForwarding(a: Forwarding | undefined, b: Forwarding): boolean {
  const idOf = ({ protocol, matchPort, targetPort }: Rule) => `${protocol}/${matchPort}/${targetPort}`;
  return isEqual(a?.tailnetTarget, b.tailnetTarget) && xorBy(a?.ports ?? [], b.ports, idOf).length === 0;
}

export function describeTarget({ ip, fqdn }: TailnetTarget): string {
  return ip || fqdn.replace(/\.$/, "").toLowerCase();
}
