import { describe, expect, test } from "vitest";
import { onlyEventConditions } from "../../common/report.ts";
import { controlRefused } from "../../exposure/tailscale-service/status.ts";
import { siteFor } from "../../proxy/formats/serve-config.ts";
import { ownReport } from "../testing/changes.ts";
import {
  clock,
  common,
  groupOf,
  longAgo,
  now,
  outcome,
  ownedBy,
  planned,
  slice,
  unpublish,
  world,
} from "../testing/world.ts";
import { assessHaIngress } from "./health-on-group.ts";
import { assessStandaloneIngress } from "./health-standalone.ts";
import { ingressPlanner } from "./plan.ts";

const domain = "shop-web.tail1.ts.net";
const dayMs = 86_400_000;
const backend = (name, number = 80) => ({ service: { name, port: { number } } });
const serviceAt = (name, clusterIP) => ({
  metadata: { namespace: "shop", name },
  spec: { clusterIP, selector: { app: name }, ports: [{ port: 80 }] },
});

function ingressWorld(replicaCount) {
  const w = world(replicaCount);
  w.services[0].ports = ["tcp:443"];
  for (const { state } of w.replicas) Object.assign(state, { https: state.fqdn, capabilityVersion: 142 });
  if (replicaCount === 1) w.replicas[0].state.fqdn = domain;
  const finalizers = ["tailscale.com/ingress-pg-finalizer"];
  return {
    ...w,
    ingress: {
      metadata: { namespace: "shop", name: "web", creationTimestamp: longAgo, annotations: {}, finalizers },
      spec: { ingressClassName: "tailscale", tls: [{ hosts: ["shop-web"] }], defaultBackend: backend("web") },
    },
    conditions: [],
    clusterServices: [serviceAt("web", "10.96.0.9"), serviceAt("api", "10.96.0.10")],
    unready: [],
    handlers: { "/": { Proxy: "http://10.96.0.9:80/" } },
    certificate: { issuer: "CN=E7", notBefore: now - dayMs, notAfter: now + 89 * dayMs },
  };
}

function evidenceOf(w, changes) {
  for (const change of changes) change(w);
  return { ...common(w), ...planned(w, ingressPlanner, w.ingress), site: w.handlers && { domain, ...w } };
}

function onGroup(changes) {
  const w = ingressWorld(2);
  w.ingress.metadata.annotations["tailscale.com/proxy-group"] = "edge";
  const evidence = evidenceOf(w, changes);
  const group = groupOf(w, evidence);
  const site = w.handlers && siteFor(domain, w.handlers, w.plainHttp);
  const placements = site ? [{ group, name: "svc:shop-web", site }] : [];
  const own = { group, placements, operatorId: "us", certificateOf: () => w.certificate };
  return outcome(assessHaIngress({ ...evidence, ...own }, clock));
}

const alone = (changes) => outcome(assessStandaloneIngress(evidenceOf(ingressWorld(1), changes), clock));

const set = (fields) => (w) => Object.assign(w, fields);
const spec = (fields) => (w) => Object.assign(w.ingress.spec, fields);
const annotate = (key, value) => (w) =>
  Object.assign(w.ingress.metadata.annotations, { [`tailscale.com/${key}`]: value });
const rule = (path, to, host) => spec({ rules: [{ host, http: { paths: [{ path, backend: to }] } }] });
const serving = (path, target) => (w) =>
  Object.assign(w.handlers, { [path]: { Proxy: `http://${target}${path}` } });
const expiringIn = (days) => (w) =>
  Object.assign(w.certificate, { notBefore: now + (days - 90) * dayMs, notAfter: now + days * dayMs });
const inStates = (fields) => (w) => w.replicas.map(({ state }) => Object.assign(state, fields));
const reported = (type, reason, message) => set({ conditions: [{ type, status: "False", reason, message }] });
const port = (fields) => (w) => Object.assign(w.clusterServices[0].spec.ports[0], fields);
const secondPort = (w) => w.clusterServices[0].spec.ports.push({ name: "admin", port: 81 });
const noCertificate = set({ certificate: undefined });
const unserved = set({ handlers: undefined });
const port80 = (plainHttp, key, value) => [
  set({ plainHttp }),
  annotate(key, value),
  (w) => w.services[0].ports.push("tcp:80"),
];

// Each row: what is wrong, how it is made so, the verdict with its failing hops, whether it serves, and some of its words.
const check =
  (assess) =>
  ([, changes, summary, isServing, words = ""]) => {
    const found = assess(changes);
    expect([found.summary, found.serving]).toEqual([summary, isServing]);
    expect(`${found.message} ${found.fix}`).toContain(words);
  };

describe.for([
  ["on a group", onGroup],
  ["with a proxy of its own", alone],
])("paths %s", ([, assess]) => {
  test.for([
    ["all is well", [], "Healthy/Healthy", true],
    [
      "a backend that does not exist yet",
      [unserved, spec({ defaultBackend: backend("cart") })],
      "Down/NoValidPaths ingress",
      false,
      '"cart" not found',
    ],
    [
      "only a rule for another host",
      [unserved, spec({ defaultBackend: undefined }), rule("/", backend("web"), "store.example.org")],
      "Down/NoValidPaths ingress",
      false,
      `"store.example.org" ignored, unsupported. Remove the rule's host`,
    ],
    [
      "a typo while the old path serves",
      [spec({ defaultBackend: backend("wbe") })],
      "Degraded/NoValidPaths ingress",
      true,
    ],
    ["a backend that was deleted", [set({ clusterServices: [] })], "Down/NoValidPaths ingress", false],
    [
      "one path of two dropped",
      [rule("/cart", backend("cart"))],
      "Degraded/PathDropped ingress",
      true,
      "/cart",
    ],
    ["no endpoints", [set({ unready: ["shop/web"] })], "Down/NoReadyEndpoints backend", false, "app=web"],
    [
      "no endpoints for one path of two",
      [rule("/api", backend("api")), serving("/api", "10.96.0.10:80"), set({ unready: ["shop/api"] })],
      "Degraded/NoReadyEndpoints backend",
      true,
      "/api",
    ],
    [
      "a target port in place of the port",
      [spec({ defaultBackend: backend("web", 8080) }), serving("/", "10.96.0.9:8080")],
      "Down/BackendPortMissing backend",
      false,
      "8080",
    ],
    [
      "a named target port that the Pod lacks",
      [port({ targetPort: "http" }), (w) => set({ slices: [slice(w.endpoints, { ports: [] })] })(w)],
      "Down/NoEndpointsForPort backend",
      false,
      'targetPort "http"',
    ],
    ["a dead port that no path uses", [secondPort], "Healthy/Healthy", true],
    [
      "a dead port that one path of two uses",
      [secondPort, rule("/admin", backend("web", 81)), serving("/admin", "10.96.0.9:81")],
      "Degraded/NoEndpointsForPort backend",
      true,
      "Nothing answers for /admin,",
    ],
    ["a port that is not TCP", [port({ protocol: "UDP" })], "Down/BackendPortMissing backend", false],
    [
      "a backend that only serves its own node",
      [(w) => Object.assign(w.clusterServices[0].spec, { internalTrafficPolicy: "Local" })],
      "Down/NoLocalEndpoints backend",
      false,
    ],
    ["an invalid edit", [annotate("tags", "k8s")], "Degraded/InvalidIngress ingress", true, "k8s"],
    ["HTTPS off", [noCertificate, inStates({ https: false })], "Down/HTTPSNotEnabled certificate", false],
  ])("%s", check(assess));

  const paths = (...entries) => [
    spec({
      rules: [
        {
          http: {
            paths: entries.map(([path, pathType, to = "web"]) => ({ path, pathType, backend: backend(to) })),
          },
        },
      ],
    }),
    ...entries.map(([path, , to]) => serving(path, to ? "10.96.0.10:80" : "10.96.0.9:80")),
  ];
  const foreign =
    (...keys) =>
    (w) =>
      keys.map((key) => Object.assign(w.ingress.metadata.annotations, { [key]: "x" }));
  /** The backend's only port, how the Ingress gives it, and the scheme that the operator then chooses. */
  const through = (fields, given, scheme, targetPort = 8080) => [
    port(fields),
    spec({ defaultBackend: { service: { name: "web", port: given } } }),
    set({
      handlers: { "/": { Proxy: `${scheme}://10.96.0.9:${fields.port}/` } },
      slices: [slice([{ addresses: ["10.2.0.1"] }], { ports: [{ name: fields.name, port: targetPort }] })],
    }),
  ];
  const https = { name: "https", port: 8443, appProtocol: "https" };
  const tls = "https+insecure";
  const probedWithTls = set({
    backendPods: [{ metadata: {}, ips: ["10.2.0.1"], ports: [], probes: [{ port: 8080, usesTls: true }] }],
  });

  test.for([
    ["plain paths", paths(["/shop"], ["/c++/$metadata"], ["/.well-known/"]), {}],
    ["a regular expression", paths(["/shop(/|$)(.*)"]), { PathTakenLiterally: "/shop(/|$)(.*)" }],
    ["a wildcard", paths(["/*"]), { PathTakenLiterally: '"/*"' }],
    ["an escape", paths(["/a%20b"]), { PathTakenLiterally: "%20" }],
    ["an exact path", paths(["/health", "Exact"]), { ExactPathIsPrefix: "/health" }],
    ["one path twice", paths(["/a"], ["/a", "Prefix", "api"]), { PathRepeated: '"/a"' }],
    ["its full name as the host", [spec({ tls: [{ hosts: [domain] }] })], {}],
    [
      "another tailnet's name",
      [spec({ tls: [{ hosts: ["shop-web.tail2.ts.net"] }] })],
      { HostIgnored: domain },
    ],
    [
      "a manifest for nginx",
      [
        spec({ tls: [{ hosts: ["shop-web.example.com"], secretName: "wildcard" }] }),
        foreign(
          ...["auth-url", "whitelist-source-range", "rewrite-target"].map(
            (key) => `nginx.ingress.kubernetes.io/${key}`,
          ),
        ),
      ],
      {
        AccessControlIgnored: "auth-url, nginx.ingress.kubernetes.io/whitelist-source-range are",
        IgnoredAnnotation: "rewrite-target",
        HostIgnored: "shop-web.example.com",
        CertificateIgnored: "wildcard",
      },
    ],
    [
      "Traefik's middlewares",
      [foreign("traefik.ingress.kubernetes.io/router.middlewares")],
      { AccessControlIgnored: "traefik" },
    ],
    ["annotations of other tools", [foreign("meta.helm.sh/release-name", "example.com/author")], {}],
    ["a TLS port by name", through(https, { name: "https" }, tls), {}],
    [
      "a TLS port by number",
      through(https, { number: 8443 }, "http"),
      { BackendProtocolMismatch: "{name: https}" },
    ],
    [
      "a port that leads to 8443",
      through({ port: 80 }, { number: 80 }, "http", 8443),
      { BackendProtocolMismatch: "expect TLS" },
    ],
    [
      "one named http that does",
      through({ name: "http", port: 80 }, { number: 80 }, "http", 8443),
      { BackendProtocolMismatch: "expect TLS" },
    ],
    ["port 443 that leads to 8443", through({ port: 443 }, { number: 443 }, tls, 8443), {}],
    [
      "port 443 that leads to 8080",
      through({ port: 443 }, { number: 443 }, tls),
      { BackendProtocolMismatch: "expect plain" },
    ],
    ["that, probed with TLS", [...through({ port: 443 }, { number: 443 }, tls), probedWithTls], {}],
    [
      "port 80 that leads to one probed with TLS",
      [...through({ port: 80 }, { number: 80 }, "http"), probedWithTls],
      { BackendProtocolMismatch: "expect TLS" },
    ],
    [
      "a port named https that leads to 80",
      through({ name: "https", port: 443 }, { name: "https" }, tls, 80),
      { BackendProtocolMismatch: "expect plain" },
    ],
    ["that, said to be TLS", through({ port: 443, appProtocol: "https" }, { number: 443 }, tls), {}],
    [
      "a NetworkPolicy that denies everything",
      [
        set({
          backendPods: [{ metadata: { namespace: "shop" }, ips: ["10.2.0.1"], ports: [] }],
          networkPolicies: [
            { metadata: { namespace: "shop", name: "deny" }, spec: { policyTypes: ["Ingress"] } },
          ],
        }),
      ],
      { BlockedByNetworkPolicy: "shop/deny" },
    ],
  ])("warnings for %s", ([, changes, expected]) => {
    const { summary, warnings } = assess(changes);
    expect(summary).toBe("Healthy/Healthy");
    expect(warnings.map(({ reason, message, fix }) => [reason, `${message} ${fix}`])).toEqual(
      Object.entries(expected).map(([reason, words]) => [reason, expect.stringContaining(words)]),
    );
  });
});

describe("on a group", () => {
  test.for([
    ["a rule for its full name", [rule("/", backend("web"), domain)], "Healthy/Healthy", true],
    [
      "a path that never came",
      [rule("/api", backend("api"))],
      "Degraded/OperatorNotResponding tailscaleService",
      true,
    ],
    [
      "a certificate on its way",
      [noCertificate, set({ changedAt: now - 10_000 })],
      "Progressing/CertificatePending certificate",
      false,
    ],
    [
      "one that never comes",
      [noCertificate],
      "Down/CertificatePending certificate",
      false,
      "tailscale.com/http-endpoint: enabled",
    ],
    [
      "none, with plain HTTP",
      [noCertificate, ...port80("serve", "http-endpoint", "enabled")],
      "Degraded/CertificatePending certificate",
      true,
    ],
    [
      "none, with a redirect to HTTPS",
      [noCertificate, ...port80("redirect", "http-redirect", "true")],
      "Down/CertificatePending certificate",
      false,
    ],
    ["renewal is due", [expiringIn(16)], "Healthy/Healthy", true],
    ["renewal is overdue", [expiringIn(14)], "Degraded/CertificateExpiring certificate", true, "2026-01-16"],
    ["it has expired", [expiringIn(-1)], "Down/CertificateExpired certificate", false, "2026-01-01"],
    [
      "it is for another name",
      [set({ certificate: "invalid" })],
      "Down/CertificateInvalid certificate",
      false,
    ],
    [
      "no IngressClass",
      [set({ classProblem: 'IngressClass "tailscale" does not exist' })],
      "Degraded/IngressClassInvalid ingress",
      true,
    ],
    [
      "a Service has the name",
      [unserved, set({ rival: { kind: "Service", namespace: "shop", name: "web", isOwner: true } })],
      "Down/DuplicateHostname ingress",
      false,
      "The Service web already has",
    ],
    [
      "a name that no operator made",
      [unserved, (w) => Object.assign(w.services[0], { annotations: {} })],
      "Down/NameTaken tailscaleService",
      false,
      "spec.tls[0].hosts[0]",
    ],
    [
      "a refusal in the ledger",
      [
        unserved,
        unpublish,
        set(
          ownReport(
            {},
            ...onlyEventConditions({ conditions: controlRefused("svc:shop-web", "403") }).conditions,
          ).status,
        ),
      ],
      "Down/ControlRefused tailscaleService",
      false,
      "403",
    ],
    [
      "another cluster opens port 80",
      [
        (w) =>
          Object.assign(w.services[0], {
            ports: ["tcp:443", "tcp:80"],
            annotations: ownedBy({ operatorID: "us" }, { operatorID: "them" }),
          }),
      ],
      "Degraded/ClustersDisagree tailscaleService",
      true,
      "tcp:80",
    ],
    [
      "a replica that does not advertise",
      [(w) => w.replicas[1].state.profile.advertised.clear()],
      "Degraded/NotAdvertising edge-1",
      true,
    ],
  ])("%s", check(onGroup));
});

test("an approved host that the tailnet does not call ready is worth a warning", () => {
  expect(onGroup([(w) => Object.assign(w.hosts[1], { configured: "partial" })])).toMatchObject({
    summary: "Healthy/Healthy",
    warnings: [{ reason: "HostNotReady", message: expect.stringContaining('"partial"') }],
  });
});

describe("with a proxy of its own", () => {
  test.for([
    ["no request has asked for a certificate", [noCertificate], "Healthy/Healthy", true, "first request"],
    [
      "it has just asked for one",
      [noCertificate, set({ issuance: "asked", changedAt: now })],
      "Progressing/CertificatePending certificate",
      false,
    ],
    [
      "it has asked for one in vain",
      [noCertificate, set({ issuance: "asked" })],
      "Down/CertificatePending certificate",
      false,
      "certificate authority",
    ],
    [
      "none has renewed it",
      [expiringIn(-1)],
      "Degraded/CertificateExpired certificate",
      true,
      "next request",
    ],
    ["a path that never came", [rule("/api", backend("api"))], "Degraded/OperatorNotResponding edge-0", true],
    [
      "a serve config that is not loaded",
      [inStates({ https: undefined })],
      "Down/RouteNotApplied edge-0",
      false,
    ],
    [
      "no auth key",
      [
        unserved,
        set({ statefulSet: undefined }),
        reported("TailscaleProxyReady", "ProxyFailed", "failed to provision: 403"),
      ],
      "Down/ProvisioningFailed Proxy",
      false,
      "403",
    ],
  ])("%s", check(alone));

  test.for([
    ["neverAsked", []],
    ["obtained", [{ reason: "CertificatePending" }]],
  ])("the lack of a certificate is a warning only after a rename: %s", ([issuance, warnings]) => {
    expect(alone([noCertificate, set({ issuance })])).toMatchObject({ summary: "Healthy/Healthy", warnings });
  });
});
