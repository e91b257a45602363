import { attempt } from "es-toolkit";
import type { CallFacts } from "./call.ts";

const verbs: Record<string, string> = { POST: "create", PUT: "update", PATCH: "patch", DELETE: "delete" };

/** Without the parts that derive from a UID or a testbed's tailnet, and so differ from run to run. */
export const stableName = (name: string): string =>
  name
    .replace(/^(ts-.+?)-[b-df-hj-np-tv-xz24-9]{5}(?=-|$)/, "$1")
    .replace(/^(taildeck-\w+)-\d$/, "$1")
    .replace(/\.tail\w+\.ts\.net$/, ".ts.net");

export function describeKubeCall(
  method: string,
  url: URL,
  body: string,
): Pick<CallFacts, "name" | "isWrite"> {
  const path = url.pathname.replace(/^\/(api|apis\/[^/]+)\/[^/]+\/(namespaces\/[^/]+\/)?/, "");
  const [plural, addressed, subresource] = path.split("/");
  const [, created] = attempt(() => JSON.parse(body).metadata.name as string);
  // A list of one only asks for the resource's version.
  const listing = url.searchParams.get("limit") === "1" ? "version" : "list";
  const reads = addressed ? "get" : url.searchParams.has("watch") ? "watch" : listing;
  const object = plural === "events" ? undefined : (addressed ?? created);
  // A part of the ledger is created once and patched ever after.
  const verb = /^taildeck-\w+-\d$/.test(object ?? "") ? "write" : verbs[method];
  const parts = [verb ?? reads, subresource ? `${plural}.${subresource}` : plural];
  return {
    name: [...parts, ...(object ? [stableName(object)] : [])].join(":"),
    isWrite: method !== "GET" && plural !== "leases" && subresource !== "token",
  };
}
