import { expect, test } from "vitest";
import { intentOf } from "../../exposure/service-intent.ts";
import { serviceViolations } from "../../exposure/service-validation.ts";

const service = (annotations, spec = {}, name = "web") => ({
  metadata: {
    namespace: "shop",
    name,
    annotations: Object.fromEntries(
      Object.entries(annotations).map(([key, value]) => [`tailscale.com/${key}`, value]),
    ),
  },
  spec: { type: "ClusterIP", clusterIP: "10.0.0.1", ...spec },
});
const balancer = (loadBalancerClass) => ({ type: "LoadBalancer", loadBalancerClass });
const alias = { type: "ExternalName", externalName: "db.example", clusterIP: undefined };
const standalone = (direction, kind, value) => ({ mode: "standalone", direction, target: { kind, value } });
const invalid = (text) => ({ mode: "invalid", problem: expect.stringContaining(text) });
const unmanaged = { mode: "unmanaged" };

test.for([
  [{}, {}, unmanaged],
  [{ expose: "True" }, {}, unmanaged],
  [{}, balancer(undefined), unmanaged],
  [{}, balancer("other"), unmanaged],
  [{}, balancer("tailscale"), standalone("ingress", "clusterIp", "10.0.0.1")],
  [{ expose: "true", "tailnet-ip": "100.64.0.1" }, {}, standalone("ingress", "clusterIp", "10.0.0.1")],
  [{ expose: "true" }, alias, standalone("ingress", "clusterDnsName", "db.example")],
  [
    { "tailnet-ip": "", "ts-tailnet-target-ip": "100.64.0.2" },
    alias,
    standalone("egress", "tailnetIp", "100.64.0.2"),
  ],
  [{ "tailnet-fqdn": "a.b.ts.net." }, alias, standalone("egress", "tailnetFqdn", "a.b.ts.net.")],
  [{ "proxy-group": "edge" }, balancer("tailscale"), { mode: "haIngress", group: "edge" }],
  [{ "proxy-group": "" }, balancer("tailscale"), invalid("is empty")],
  [{ "proxy-group": "out", "ts-tailnet-target-ip": "100.64.0.2" }, alias, invalid("rename it")],
  [{ "proxy-group": "edge", expose: "true" }, alias, invalid("cannot expose an ExternalName Service")],
  [{ "proxy-group": "edge" }, {}, unmanaged],
  [{ "proxy-group": "out", "tailnet-fqdn": "a.b.ts.net" }, alias, { mode: "haEgress", group: "out" }],
])("%j on %j asks for %j", ([annotations, spec, intent]) => {
  expect(intentOf(service(annotations, spec), { defaultLoadBalancer: false })).toEqual(intent);
});

test("the default load balancer setting reaches Services on a group too", () => {
  expect(
    intentOf(service({ "proxy-group": "edge" }, balancer(undefined)), { defaultLoadBalancer: true }).mode,
  ).toBe("haIngress");
});

test.for([
  [{ hostname: "Web-1", tags: " tag:a ,tag:B-2", "tailnet-ip": "fd7a:115c:a1e0::1" }, []],
  [{ hostname: "" }, ['invalid Tailscale hostname specified "": empty DNS label']],
  [{ hostname: "-a" }, ["must start with a letter or number"]],
  [{ hostname: "a-" }, ["must end with a letter or number"]],
  [{ hostname: "a.b" }, ["contains invalid character '.'"]],
  [{ hostname: "a\nb" }, ["contains invalid character '\\n'"]],
  [{ tags: "" }, [`invalid tag "": tags must start with 'tag:'`]],
  [
    { tags: "tag:,tag:1,tag:a_b" },
    ["must not be empty", "must start with a letter", "can only contain numbers, letters, or dashes"],
  ],
  [
    { "tailnet-ip": "100.64.0.1/32", "tailnet-fqdn": "db.ts.net" },
    ["only one of annotations", "valid MagicDNS name", "valid IP Address"],
  ],
  [{ "tailnet-fqdn": `${"a".repeat(64)}.b.ts.net` }, ["valid MagicDNS name"]],
  [{ "ts-tailnet-target-ip": "db" }, ['tailscale.com/ts-tailnet-target-ip: "db" could not be parsed']],
])("%j has the violations %j", ([annotations, texts]) => {
  expect(serviceViolations(service(annotations))).toEqual(texts.map((text) => expect.stringContaining(text)));
});

test("a default hostname that is too long points at the annotation", () => {
  expect(serviceViolations(service({}, {}, "x".repeat(60)))).toEqual([
    expect.stringMatching(
      /use "tailscale.com\/hostname" annotation to override: .* is too long, max length is 63 bytes$/,
    ),
  ]);
});
