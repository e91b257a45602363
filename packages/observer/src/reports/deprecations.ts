import { Annotation } from "@taildeck/reconcile/common";
import { annotationOf } from "@taildeck/reconcile/kubernetes";
import { z } from "zod";
import type { Observer } from "../observer.ts";
import type { DeprecatedUse, ServiceRow } from "../views/rows.ts";

const { deprecatedTailnetIp, tailnetIp, tailnetFqdn } = Annotation;
const ipAddress = z.union([z.ipv4(), z.ipv6()]);

/** Finds the Services that use a deprecated annotation. The advised edits keep the target, so no proxy restarts. */
export function deprecatedUsesIn(observer: Observer, rows: ServiceRow[]): DeprecatedUse[] {
  return rows.flatMap(({ kind, namespace, name }) => {
    const service = kind === "Service" ? observer.service({ kind, namespace, name })?.object : undefined;
    const value = annotationOf(service, deprecatedTailnetIp);
    if (!value) return [];
    const use = (change: string, ...edits: string[]): DeprecatedUse => ({
      kind,
      namespace,
      name,
      annotation: deprecatedTailnetIp,
      value,
      change,
      command: `kubectl -n ${namespace} annotate --overwrite service ${name} ${[...edits, `${deprecatedTailnetIp}-`].join(" ")}`,
    });
    if (annotationOf(service, tailnetIp)) return use(`Remove it: ${tailnetIp} is set too, and wins.`);

    // The command is made to be pasted into a shell, so nothing but an address goes into it.
    const isAddress = ipAddress.safeParse(value).success;
    const set = `${tailnetIp}=${isAddress ? value : "ADDRESS"}`;
    const rename = `Rename it to ${tailnetIp}${isAddress ? "" : ", with an IP address as its value"}`;
    return annotationOf(service, tailnetFqdn)
      ? use(`${rename}, and remove ${tailnetFqdn}, which it overrides.`, set, `${tailnetFqdn}-`)
      : use(`${rename}.`, set);
  });
}
