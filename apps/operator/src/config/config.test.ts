import { expect, test } from "vitest";
import { clusterDomainOf, readConfig } from "./config.ts";

const anyFile = import.meta.filename;
const minimal = { OPERATOR_NAMESPACE: "tailscale", CLIENT_ID_FILE: anyFile, CLIENT_SECRET_FILE: anyFile };

test("an empty value counts as unset", () => {
  expect(
    readConfig({ ...minimal, PROXY_TAGS: "", OPERATOR_LOGIN_SERVER: "", PROXY_DEFAULT_CLASS: "" }).settings,
  ).toMatchObject({
    proxyTags: ["tag:k8s"],
    loginUrl: "https://controlplane.tailscale.com",
    defaultProxyClass: undefined,
  });
});

test("values are tidied", () => {
  const config = readConfig({
    ...minimal,
    PROXY_TAGS: "tag:a, tag:b",
    OPERATOR_LOGIN_SERVER: "https://login.example/",
    OPERATOR_LISTEN: "[::1]:9000",
  });
  expect(config).toMatchObject({
    listen: { host: "::1", port: 9000 },
    settings: { proxyTags: ["tag:a", "tag:b"], loginUrl: "https://login.example" },
  });
});

test.for([
  ["OPERATOR_NAMESPACE", "Tail Scale", "must be a Kubernetes name"],
  ["OPERATOR_LOGGING", "loud", "must be one of info, debug, dev"],
  ["OPERATOR_LOGIN_SERVER", "login.example", "must be an http or https URL"],
  ["OPERATOR_DEFAULT_LOAD_BALANCER", "yes", "must be one of true, false"],
  ["OPERATOR_LISTEN", "8080", "must be host:port"],
  ["OPERATOR_POLL_SECONDS", "soon", "must be a number"],
  ["PROXY_TAGS", "tag:a,b", `"b" is not valid: tags must start with 'tag:'`],
  ["PROXY_IMAGE", "FOO bar", '"FOO bar" is not valid: invalid reference format'],
  ["APISERVER_PROXY", "true", "the API server proxy inside the operator is not supported"],
  ["CLIENT_SECRET_FILE", "tskey-client-pasted", "must name a readable file (ENOENT)"],
])("%s=%s is refused by name", ([variable, value, message]) => {
  expect(() => readConfig({ ...minimal, [variable]: value })).toThrow(`${variable}: ${message}`);
});

test("missing credentials are named, and several faults are told at once", () => {
  expect(() => readConfig({ OPERATOR_NAMESPACE: "tailscale" })).toThrow(
    "CLIENT_ID_FILE and CLIENT_SECRET_FILE must be set",
  );
  expect(() => readConfig({ ...minimal, OPERATOR_LOGGING: "x", PROXY_FIREWALL_MODE: "x" })).toThrow(
    /OPERATOR_LOGGING.*\nPROXY_FIREWALL_MODE/,
  );
});

test.for([
  [
    "search ts.svc.corp.internal svc.corp.internal corp.internal ec2.internal\nnameserver 10.96.0.10",
    "corp.internal",
  ],
  ["search ts.svc.k8s. svc.k8s. k8s.", "k8s"],
  ["search other.svc.k8s svc.k8s k8s", "cluster.local"],
  ["nameserver 127.0.0.53", "cluster.local"],
])("the cluster domain of %j is %s", ([resolvConf, domain]) => {
  expect(clusterDomainOf(resolvConf, "ts")).toBe(domain);
});
