import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { intentOf } from "../../exposure/service-intent.ts";
import { reasons } from "../../health/reasons.ts";
import { dated } from "../../health/since.ts";
import { proxyKinds } from "../table.ts";
import { longAgo, now } from "../testing/world.ts";
import { hasPath, isListed, pathlessFinding } from "./health.ts";

const group = { "tailscale.com/proxy-group": "edge" };
const exposed = { "tailscale.com/expose": "true" };
const finalizers = ["tailscale.com/service-pg-finalizer"];
const iso = (time) => new Date(time).toISOString();

test.for([
  ["an ordinary Service", {}, "unlisted"],
  ["one that opts out", { annotations: { ...group, "tailscale.com/expose": "false" } }, "unlisted"],
  ["an exposed one", { annotations: exposed }, "has a path"],
  ["a group without expose", { annotations: group }, "Down/NotSelected"],
  ["an empty group", { annotations: { ...exposed, "tailscale.com/proxy-group": "" } }, "Down/NotSelected"],
  ["expose: yes", { annotations: { "tailscale.com/expose": "yes" } }, "Down/NotSelected"],
  [
    "the deprecated target on a group",
    { annotations: { ...group, "tailscale.com/ts-tailnet-target-ip": "100.64.0.1" } },
    "Down/NotSelected",
  ],
  [
    "egress on a group",
    { annotations: { ...group, "tailscale.com/tailnet-ip": "100.64.0.1" } },
    "has a path",
  ],
  [
    "one being deleted",
    { annotations: exposed, finalizers, deletionTimestamp: iso(now - 1_000) },
    "Progressing/Deleting",
  ],
  [
    "one deleted long ago",
    { annotations: exposed, finalizers, deletionTimestamp: longAgo },
    "Degraded/StuckDeleting",
  ],
  ["one that only another finalizer holds", { annotations: exposed, deletionTimestamp: longAgo }, "unlisted"],
  ["one that lost its annotations but not its finalizer", { finalizers }, "Degraded/StuckDeleting"],
])("%s", ([, metadata, expected]) => {
  const service = {
    metadata: { namespace: "shop", name: "web", ...metadata },
    spec: { clusterIP: "10.96.0.9" },
  };
  const intent = intentOf(service, { defaultLoadBalancer: false });
  const finding = pathlessFinding(service, intent, 0, { now, graceMs: 120_000 });
  const verdict = hasPath(service, intent) ? "has a path" : `${finding.status}/${finding.reason}`;
  expect(isListed(service, intent) ? verdict : "unlisted").toBe(expected);
});

test.for([
  ["a status that lasts keeps its time", { status: "Down", since: longAgo }, iso(now - 5_000), longAgo],
  ["a change that was watched began now", { status: "Healthy", since: longAgo }, iso(now - 5_000), iso(now)],
  [
    "an unwatched one began when the evidence says",
    undefined,
    "2026-01-02T12:00:00+01:00",
    "2026-01-02T11:00:00.000Z",
  ],
  ["but not before the object did", undefined, "2020-01-01T00:00:00Z", longAgo],
  ["nor in the future", undefined, iso(now + 5_000), iso(now)],
  ["and now, if the evidence gives no time", undefined, "", iso(now)],
])("since: %s", ([, before, since, expected]) => {
  expect(
    dated({ status: "Down", since }, before, { metadata: { creationTimestamp: longAgo } }, now).since,
  ).toBe(expected);
});

test("docs/health.md explains every reason, and no other", () => {
  const page = readFileSync(new URL("../../../../../docs/health.md", import.meta.url), "utf8");
  const section = page.split(/^## /m).find((text) => text.startsWith("Reasons")) ?? "";
  const documented = [...section.matchAll(/^\| `(\w+)` +\|/gm)].map(([, reason]) => reason);
  // A ProxyGroup has the official reason ProxyGroupInvalid instead.
  const invalid = proxyKinds.flatMap(({ name }) => (name === "ProxyGroup" ? [] : `Invalid${name}`));
  expect(documented.toSorted()).toEqual([...reasons, ...invalid].toSorted());
});
