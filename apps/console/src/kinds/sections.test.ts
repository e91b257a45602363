import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { hrefOf, sections } from "./sections.ts";

test("the sections keep their order, shortcuts and links", () => {
  expect(sections.map((section) => `${section.key} ${section.label} ${hrefOf(section, "qa")}`)).toEqual([
    "o Overview /?tailnet=qa",
    "s Services /services?tailnet=qa",
    "p Proxies /proxies?tailnet=qa",
    "r ProxyGroups /proxy-groups?tailnet=qa",
    "n Connectors /connectors?tailnet=qa",
    "l PeerRelays /peer-relays?tailnet=qa",
    "e Recorders /recorders?tailnet=qa",
    "t Tailnets /tailnets",
    "d DNS /dns",
    "c ProxyClasses /proxy-classes",
    "y ProxyGroupPolicies /proxy-group-policies",
    "a Audit log /audit",
    "i Sessions /sessions",
  ]);
});

test.for(sections)("Next has a page at $path", ({ path }) => {
  expect(existsSync(`${import.meta.dirname}/../app/(console)${path}/page.tsx`)).toBe(true);
});
