// What the chart renders, without a cluster.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { readSettings } from "@taildeck/api/internal/runtime/settings";
import { readObserverConfig } from "@taildeck/observer";
import { chartDirectory, isolated, Workspace } from "@taildeck/sandbox";
import { isPlainObject, pick, toMerged } from "es-toolkit";
import { set } from "es-toolkit/compat";
import { afterAll, describe, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { readConfig } from "../../apps/operator/src/config/config.ts";
import manifest from "../../package.json" with { type: "json" };
import { samplesIn, sectionOf } from "../support/manual.ts";

const workspace = new Workspace();
afterAll(() => workspace.remove());
const mountedFile = workspace.write("mounted", "content");

const repository = "registry.example.com/taildeck";
const chartFile = (name) => parse(readFileSync(join(chartDirectory, name), "utf8"));

async function helm(args, values) {
  const env = isolated({ HOME: workspace.directory });
  const run = promisify(execFile)("helm", [...args, "--values=-"], { env });
  run.child.stdin.end(JSON.stringify(toMerged({ operatorConfig: { image: { repository } } }, values)));
  return (await run).stdout;
}

/** Objects by `Kind name`. The CRDs are left out unless asked for, since they are slow to parse. */
async function render(values = {}, flags = []) {
  const text = await helm(["template", "taildeck", chartDirectory, "--namespace=edge", ...flags], {
    installCRDs: false,
    ...values,
  });
  const objects = parseAllDocuments(text).flatMap((document) => {
    expect(document.errors).toEqual([]);
    return document.toJS() ?? [];
  });
  return Object.fromEntries(objects.map((object) => [`${object.kind} ${object.metadata.name}`, object]));
}

const podOf = (objects, component) => objects[`Deployment taildeck-${component}`].spec.template.spec;

/** What the kubelet would hand the program. A variable that names a mounted file names a real one instead. */
function environmentOf(objects, component) {
  const [{ env, volumeMounts }] = podOf(objects, component).containers;
  const textOf = ({ name, value, valueFrom }) => {
    if (valueFrom) return valueFrom.secretKeyRef ? "postgresql://db/taildeck" : "the-pod";
    const isMounted = volumeMounts.some(({ mountPath }) => value.startsWith(`${mountPath}/`));
    if (isMounted && name.endsWith("_FILE")) return mountedFile;
    return value.replace(/\$\$|\$\(\w+\)/g, (match) => (match === "$$" ? "$" : "expanded"));
  };
  return Object.fromEntries(env.map((entry) => [entry.name, textOf(entry)]));
}

function configsOf(objects) {
  const env = environmentOf(objects, "console");
  return {
    operator: readConfig(environmentOf(objects, "operator")),
    console: { ...readSettings(env), ...readObserverConfig(env) },
  };
}

const uid = "0b1c2d3e-0000-4000-8000-000000000001";
const everything = toMerged(
  samplesIn("install.md", "yaml")
    .map((sample) => parse(sample))
    .reduce(toMerged),
  {
    loginServer: "https://control.example.com/",
    tailscaleVersion: "v1.102.1",
    ingressClass: { name: "private" },
    operatorConfig: {
      logging: "debug",
      id: "n123CNTRL",
      observeOnly: true,
      restoredAs: `copy:${uid}`,
      maxRestarts: 3,
      defaultLoadBalancer: true,
    },
    proxyConfig: { defaultTags: "tag:a,tag:b", defaultProxyClass: "small", priorityClassName: "high" },
    console: {
      clusterName: "eu",
      clusters: { n456CNTRL: { name: "us" } },
      oidc: {
        providerName: "Dex",
        usernameClaim: "sub",
        usernamePrefix: "-",
        groupsClaim: "teams",
        groupsPrefix: "dex:",
      },
    },
  },
);

test("helm lint passes, and the chart has the product's version", async () => {
  for (const values of [{}, everything])
    expect(await helm(["lint", "--strict", chartDirectory], values)).toContain("0 chart(s) failed");
  expect(chartFile("Chart.yaml")).toMatchObject({ version: manifest.version, appVersion: manifest.version });
});

test("the manual names every value", () => {
  const page = sectionOf("install.md#values");
  const unnamed = Object.entries(chartFile("values.yaml")).flatMap(([key, value]) =>
    page.includes(`\`${key}\``) && !["operatorConfig", "console"].includes(key)
      ? []
      : (isPlainObject(value) ? Object.keys(value) : [""])
          .filter((child) => ![`${key}.${child}`, child].some((name) => page.includes(`\`${name}\``)))
          .map((child) => `${key}.${child}`),
  );
  expect(unnamed).toEqual([]);
});

describe("operator and console read what the chart renders", () => {
  test("by default", async () => {
    const objects = await render();
    const { operator, console } = configsOf(objects);
    const unset = readConfig({ OPERATOR_NAMESPACE: "edge", CLIENT_ID: "k", CLIENT_JWT_FILE: mountedFile });
    expect(operator.settings).toEqual({ ...unset.settings, firewallMode: "auto" });
    expect(operator).toMatchObject({ replicaName: "the-pod", observeOnly: false, listen: { port: 8080 } });
    expect(console).toMatchObject({ namespace: "edge", database: { directory: "/data/console" } });
    expect(podOf(objects, "console").containers[0].image).toBe(`${repository}:${manifest.version}`);
  });

  test("with everything set", async () => {
    const { operator, console } = configsOf(await render(everything));
    expect(operator).toMatchObject({
      logLevel: "debug",
      operatorId: "n123CNTRL",
      observeOnly: true,
      restoredAs: { role: "copy", clusterUid: uid },
      settings: {
        maxRestarts: 3,
        loginUrl: "https://control.example.com",
        ingressClassName: "private",
        defaultLoadBalancer: true,
        proxyImage: "docker.io/tailscale/tailscale:v1.102.1",
        proxyTags: ["tag:a", "tag:b"],
        firewallMode: "nftables",
        priorityClassName: "high",
        defaultProxyClass: "small",
      },
    });
    expect(console).toMatchObject({
      clusterName: "eu",
      clusters: new Map([["n456CNTRL", { name: "us" }]]),
      database: { url: "postgresql://db/taildeck" },
      oidc: {
        clientId: "taildeck",
        clientSecret: "content",
        redirectUri: new URL("https://taildeck.example.ts.net/api/auth/oidc/callback"),
        providerName: "Dex",
        scopes: "openid email profile groups",
        usernameClaim: "sub",
        usernamePrefix: "",
        groupsClaim: "teams",
        groupsPrefix: "dex:",
      },
    });
  });

  const [volume, federation, client] = samplesIn("install.md#credentials", "yaml").map((text) => parse(text));

  test.for([
    ["a volume", { ...client, ...volume }, volume.oauthSecretVolume, false],
    ["the chart's Secret", client, { secret: { secretName: "operator-oauth" } }, true],
    ["an existing Secret", { oauth: null }, { secret: { secretName: "operator-oauth" } }, false],
  ])("with credentials from %s", async ([, values, source, makesSecret]) => {
    const objects = await render(values);
    expect("Secret operator-oauth" in objects).toBe(makesSecret);
    for (const [component, { credentials }] of Object.entries(configsOf(objects))) {
      expect(podOf(objects, component).volumes).toContainEqual({ name: "oauth", ...source });
      expect(await credentials()).toEqual({ clientId: "content", clientSecret: "content" });
    }
  });

  test("with federation", async () => {
    const objects = await render(federation);
    const { operator, console } = configsOf(objects);
    expect(await operator.credentials()).toEqual({ clientId: federation.oauth.clientId, jwt: "content" });
    expect(podOf(objects, "operator").volumes[0].projected.sources).toMatchObject([
      { serviceAccountToken: { audience: federation.oauth.audience, path: "token" } },
    ]);
    expect(console.federation).toEqual(federation.oauth);
  });

  test("behind a proxy", async () => {
    const objects = await render(everything);
    for (const component of ["operator", "console"]) {
      expect(environmentOf(objects, component)).toMatchObject({
        HTTPS_PROXY: "http://proxy.example.com:3128",
        NO_PROXY: "expanded,localhost,.svc,.cluster.local,login.example.com",
        NODE_EXTRA_CA_CERTS: "/extra-ca/ca.crt",
      });
    }
  });
});

test("impersonation is granted only when asked for, and only to the API server proxy's own account", async () => {
  const impersonation = async (apiServerProxyConfig) => {
    const objects = await render({ apiServerProxyConfig });
    return {
      roles: Object.keys(objects).filter((key) =>
        objects[key].rules?.some(({ verbs }) => verbs.includes("impersonate")),
      ),
      subjects: objects["ClusterRoleBinding taildeck-auth-proxy"]?.subjects.map(({ name }) => name),
      hasAccount: "ServiceAccount kube-apiserver-auth-proxy" in objects,
      image: configsOf(objects).operator.settings.k8sProxyImage,
    };
  };
  expect(await impersonation({})).toEqual({ roles: [], hasAccount: false });
  expect(await impersonation({ allowImpersonation: "true", image: "tailscale/k8s-proxy:v1.102.3" })).toEqual({
    roles: ["ClusterRole taildeck-auth-proxy"],
    subjects: ["kube-apiserver-auth-proxy"],
    hasAccount: true,
    image: "tailscale/k8s-proxy:v1.102.3",
  });
});

test("a values file for Tailscale's chart works once it names our image", async () => {
  const digest = `sha256:${"ab".repeat(32)}`;
  const objects = await render({
    oauth: { clientId: "k1", clientSecret: "s", audience: "" },
    oauthSecretVolume: {},
    annotations: { team: "platform" },
    apiServerProxyConfig: { mode: "false", allowImpersonation: false },
    operatorConfig: {
      image: { tag: "", digest: "", pullPolicy: "Always" },
      hostname: "tailscale-operator",
      defaultTags: ["tag:k8s-operator"],
      resources: {},
      securityContext: {},
      podLabels: { team: "platform", "app.kubernetes.io/name": "tailscale" },
      extraEnv: [{ name: "PROXY_TAGS", value: "tag:extra" }],
    },
    proxyConfig: { image: { repo: "mirror.example.com:5000/tailscale", tag: "v1.102.0", digest } },
  });
  const { metadata, spec } = objects["Deployment taildeck-operator"];
  const [container] = spec.template.spec.containers;
  expect(metadata.annotations).toEqual({ team: "platform" });
  expect(spec.template.metadata.labels).toMatchObject({ ...spec.selector.matchLabels, team: "platform" });
  expect(container).toMatchObject({
    imagePullPolicy: "Always",
    securityContext: { readOnlyRootFilesystem: true },
  });
  expect(container.env.filter(({ name }) => name === "PROXY_TAGS")).toEqual([
    { name: "PROXY_TAGS", value: "tag:extra" },
  ]);
  expect(configsOf(objects).operator.settings.proxyImage).toBe(`mirror.example.com:5000/tailscale@${digest}`);
});

test.for([
  [
    "operatorConfig.image.repository",
    "",
    "operatorConfig.image.repository is required, since no image is published",
  ],
  [
    "operatorConfig.image.repository",
    "tailscale/k8s-operator",
    "is tailscale/k8s-operator, Tailscale's own operator. Build",
  ],
  ["operatorConfig.image.repo", "mirror.example.com/k8s-operator", "operatorConfig.image.repo is mirror"],
  [
    "operatorConfig.image.tag",
    "v1.102.3",
    "operatorConfig.image.tag is v1.102.3, a version of Tailscale. Remove it",
  ],
  [
    "apiServerProxyConfig.mode",
    "noauth",
    "apiServerProxyConfig.mode is noauth, but Taildeck has no API server proxy inside the operator. Move",
  ],
  [
    "operatorConfig.extraEnv",
    [{ name: "AUTH_PROXY", value: "true" }],
    "operatorConfig.extraEnv sets AUTH_PROXY",
  ],
  ["operatorConfig.resources.limits.memory", "128Mi", "limits.memory is 128Mi, which is too little"],
  ["operatorConfig.resources.limits.memory", "0.125Gi", "limits.memory is 0.125Gi, which is too little"],
  ["operatorConfig.resources.limits.memory", 2 ** 27, "which is too little"],
  ["operatorConfig.resources.limits.memory", "256M", "requests.memory is 256Mi, above"],
  ["operatorConfig.resources.limits.cpu", 0.02, "operatorConfig.resources.requests.cpu is 50m, above"],
  ["operatorConfig.resources.requests.memory", "1.5Gi", "limits.memory, which is 1Gi"],
  ["operatorConfig.podSecurityContext.runAsUser", 0, "operatorConfig.podSecurityContext.runAsUser is 0"],
  ["console.securityContext.runAsUser", 0, "set console.podSecurityContext.runAsNonRoot=false"],
  ["operatorConfig.securityContext.privileged", true, "securityContext.privileged grants privileges"],
  [
    "operatorConfig.securityContext.capabilities.add",
    ["CAP_SYS_ADMIN"],
    "capabilities.add grants privileges",
  ],
  ["installCRDs", "yes", "/installCRDs"],
  ["oauth.clientId", "k1", "oauth.clientId needs oauth.clientSecret, or oauth.audience"],
  ["oauth.audience", "api.tailscale.com/k1", "oauth.clientId is required"],
  ["console.replicas", 2, "Set console.database.secretName"],
  ["console.oidc", { issuerUrl: "https://login.example.com", clientId: "a" }, "console.url is required"],
  ["console.url", "https://example.com/taildeck", "/console/url"],
  ["operatorConfig.replica", 3, "additional properties 'replica' not allowed"],
  ["proxyConfig.firewallMode", "nft", "value must be one of 'auto', 'iptables', 'nftables'"],
  ["proxyConfig.defaultTags", "k8s", "/proxyConfig/defaultTags"],
  ["tailscaleVersion", "latest", "/tailscaleVersion"],
])("%s=%j is refused", async ([path, value, message]) => {
  await expect(render(set({}, path, value))).rejects.toThrow(message);
});

test.for([
  { podSecurityContext: { runAsUser: 0, runAsNonRoot: false } },
  { podSecurityContext: { runAsUser: 0 }, securityContext: { runAsUser: 65532 } },
  { securityContext: { privileged: true, allowPrivilegeEscalation: true } },
  { resources: { requests: { cpu: "500m", memory: "1024Mi" }, limits: { cpu: 0.5 } } },
  { podSecurityContext: null, securityContext: null, resources: null },
])("%j contradicts no default, and is passed on", async (operatorConfig) => {
  const pod = podOf(await render({ operatorConfig }), "operator");
  const [{ securityContext, resources }] = pod.containers;
  const rendered = { podSecurityContext: pod.securityContext, securityContext, resources };
  for (const [key, value] of Object.entries(operatorConfig)) {
    if (value) expect(rendered[key]).toMatchObject(value);
    else expect(rendered[key] ?? {}).toEqual({});
  }
});

test.for(["true", "false"])("a switch of Tailscale's chart may be the text %j", async (text) => {
  const objects = await render({ installCRDs: text, ingressClass: { enabled: text } });
  for (const key of ["CustomResourceDefinition proxygroups.tailscale.com", "IngressClass tailscale"])
    expect(String(key in objects), key).toBe(text);
});

test("on OpenShift the cluster assigns the IDs, and the operator may name Pods in its EndpointSlices", async () => {
  const values = { console: { podSecurityContext: { fsGroup: 1000650000 } } };
  const objects = await render(values, ["--api-versions=security.openshift.io/v1"]);
  const idsOf = (pod) => pick(pod.securityContext, ["runAsNonRoot", "runAsUser", "runAsGroup", "fsGroup"]);
  expect(idsOf(podOf(objects, "operator"))).toEqual({ runAsNonRoot: true });
  expect(idsOf(podOf(objects, "console"))).toEqual({ runAsNonRoot: true, fsGroup: 1000650000 });
  expect(idsOf(podOf(await render(), "operator"))).toMatchObject({ runAsUser: 1000, fsGroup: 1000 });
  expect(objects["Role taildeck-operator"].rules).toContainEqual({
    apiGroups: ["discovery.k8s.io"],
    resources: ["endpointslices/restricted"],
    verbs: ["create"],
  });
});

test("users' text stays text", async () => {
  const text = `a: "b" #c\n---\nkind: Secret\n{{ fail "d" }} $(OPERATOR_NAMESPACE) $$ \\ é 'e' <no value>`;
  const notes = { note: text };
  const pod = {
    annotations: notes,
    podAnnotations: notes,
    serviceAccountAnnotations: notes,
    nodeSelector: notes,
  };
  const objects = await render({
    oauth: { clientId: text, clientSecret: text },
    operatorConfig: pod,
    console: { ...pod, clusterName: text, clusters: { [text]: { name: text } } },
  });
  const { data } = objects["Secret operator-oauth"];
  expect(Buffer.from(data.client_secret, "base64").toString()).toBe(text);
  expect(configsOf(objects).console).toMatchObject({
    clusterName: text,
    clusters: new Map([[text, { name: text }]]),
  });
  for (const component of ["operator", "console"]) {
    expect(objects[`ServiceAccount ${component}`].metadata.annotations).toMatchObject(notes);
    expect(objects[`Deployment taildeck-${component}`]).toMatchObject({
      metadata: { annotations: notes },
      spec: { template: { metadata: { annotations: notes }, spec: { nodeSelector: notes } } },
    });
  }
});

test("operator and console alone share no object, and together make the whole", async () => {
  const only = async (values) => Object.keys(await render(toMerged({ installCRDs: true }, values)));
  const operator = await only({ console: { enabled: false } });
  const console = await only({ operatorConfig: { enabled: false } });
  expect([...operator, ...console].sort()).toEqual((await only({})).sort());
  expect(console.filter((key) => !/console|viewer|admin/.test(key))).toEqual([]);
  await expect(only({ console: { enabled: false }, operatorConfig: { enabled: false } })).rejects.toThrow(
    "nothing to install",
  );
});

const mayCreatePods = (rules) =>
  rules.some(({ resources, verbs }) => resources.includes("pods") && verbs.includes("create"));

test.for([
  [{}, true],
  [{ console: { federatedTailnets: false } }, false],
  [{ operatorConfig: { enabled: false } }, false],
  [{ operatorConfig: { enabled: false }, console: { federatedTailnets: true } }, true],
  [{ operatorConfig: { enabled: false }, oauth: { clientId: "k1", audience: "a" } }, true],
])("with %j, that the console may make the operator's tokens and try Pods is %s", async ([values, may]) => {
  const { rules } = (await render(values))["Role taildeck-console"];
  expect(rules.some(({ resources }) => resources.includes("serviceaccounts/token"))).toBe(may);
  expect(mayCreatePods(rules)).toBe(may);
});

test.for([
  [{ console: { podDryRun: false } }, false],
  [{ operatorConfig: { enabled: false }, console: { podDryRun: true } }, true],
])(
  "with %j, that the console may try Pods is %s, and a policy refuses it real ones",
  async ([values, may]) => {
    const objects = await render(values);
    expect(mayCreatePods(objects["Role taildeck-console"].rules)).toBe(may);
    expect(objects["ValidatingAdmissionPolicyBinding taildeck-console"].spec.validationActions).toEqual([
      "Deny",
    ]);
  },
);

test("no role has a wildcard, or reaches Secrets outside the namespace", async () => {
  const roles = Object.values(await render(everything)).filter(({ kind }) => kind.endsWith("Role"));
  expect(roles).toHaveLength(7);
  for (const { kind, rules } of roles) {
    expect(JSON.stringify(rules)).not.toMatch(/\*|escalate|"bind"|impersonate/);
    if (kind === "ClusterRole") expect(JSON.stringify(rules)).not.toContain("secrets");
  }
});

test("each ServiceMonitor finds its Service's port, and the alerts are the checked ones", async () => {
  const objects = await render(everything);
  for (const name of ["taildeck-operator", "taildeck-console"]) {
    const { metadata, spec } = objects[`ServiceMonitor ${name}`];
    expect(metadata.labels.release).toBe("prometheus");
    expect(objects[`Service ${name}`]).toMatchObject({
      metadata: { labels: spec.selector.matchLabels },
      spec: { ports: [{ name: spec.endpoints[0].port }] },
    });
  }
  expect(objects["PrometheusRule taildeck-operator"].spec).toEqual(chartFile("files/alerts.yaml"));
});

test("without proxyGroupPolicies, the operator may only read admission policies", async () => {
  const { rules } = (await render({ operatorConfig: { proxyGroupPolicies: false } }))[
    "ClusterRole taildeck-operator"
  ];
  const admission = rules.filter(({ apiGroups }) => apiGroups.includes("admissionregistration.k8s.io"));
  expect(admission.flatMap(({ verbs }) => verbs)).toEqual(["list", "watch"]);
});
