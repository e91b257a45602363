import { expect, test } from "vitest";
import { iptablesWarning, iptablesWarnings } from "./iptables.ts";

const [short, full] = ["fd7a:115c:a1e0::1:2", "fd7a:115c:a1e0:ab12:4843:cd96:1:2"];

test.for([
  ["an address of eight groups", [], { ip: full }, 80, true],
  ["a name that has one", ["iptables"], { fqdn: "full.x.ts.net." }, 80, true],
  ["a port of five digits", [], { fqdn: "short.x.ts.net" }, 27_017, true],
  ["a short address and port", [], { fqdn: "short.x.ts.net" }, 5_432, false],
  ["an IPv4 address", [], { ip: "100.64.0.1" }, 27_017, false],
  ["a name that the tailnet lacks", [], { fqdn: "typo.x.ts.net" }, 27_017, false],
  ["auto", ["auto"], { ip: full }, 80, false],
  ["a class that overrides the operator's mode", ["iptables", "nftables"], { ip: full }, 80, false],
])("%s", ([, modes, target, targetPort, warns]) => {
  const env = modes.map((value) => ({ name: "TS_DEBUG_FIREWALL_MODE", value }));
  const statefulSet = {
    spec: { template: { spec: { containers: [{ name: "sidecar" }, { name: "tailscale", env }] } } },
  };
  const entries = new Map([
    ["ts-db", { tailnetTarget: { ip: "", fqdn: "", ...target }, ports: [{ targetPort }] }],
  ]);
  const known = { "short.x.ts.net": ["100.64.0.1", short], "full.x.ts.net": ["100.64.0.2", full] };
  expect(iptablesWarnings(statefulSet, entries, (name) => known[name] ?? [])).toEqual(
    warns ? [iptablesWarning] : [],
  );
});
