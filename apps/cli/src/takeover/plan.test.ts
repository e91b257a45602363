import { admissionPolicy } from "@taildeck/reconcile/internal/kinds/proxy-group-policy/admission";
import { recorderStatefulSet } from "@taildeck/reconcile/internal/kinds/recorder/stateful-set";
import { nameserverDeployment } from "@taildeck/reconcile/kinds/dns-config";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { planTakeover } from "./plan.ts";
import { asText } from "./report.ts";
import { exposed, findings, secretValue } from "./testing/findings.ts";
import { imageValuesOf } from "./values.ts";

const planOf = (variation?, more?) => planTakeover({ ...findings(variation), ...more });
const commandsOf = (steps) => steps.flatMap(({ script = "" }) => script.split(" &&\n")).filter(Boolean);
/** Such as `kubectl scale`. */
const verbsOf = (steps) =>
  commandsOf(steps).flatMap(
    (line) =>
      line
        .match(/^(kubectl|helm) \S+ -n \S+ (\w+)/)
        ?.slice(1)
        .join(" ") ?? [],
  );
const account = (name, namespace = "tailscale") => ({ kind: "ServiceAccount", namespace, name });
const authProxy = account("kube-apiserver-auth-proxy");
const digest = `sha256:${"a".repeat(64)}`;

describe("the values", () => {
  test("of a default install are complete, and are those that the steps write", () => {
    const plan = planOf();
    const written = plan.steps.takeover[1].script.split("\n").slice(1, -1).join("\n");
    expect(parse(written)).toEqual({
      installCRDs: true,
      ingressClass: { name: "tailscale", enabled: true },
      operatorConfig: {
        id: "nOurs",
        image: { repository: "example.com/taildeck", tag: "1" },
        defaultLoadBalancer: false,
      },
      proxyConfig: {
        image: { repository: "tailscale/tailscale", tag: "v1.102.3" },
        defaultTags: "tag:k8s",
        firewallMode: "auto",
      },
      apiServerProxyConfig: { allowImpersonation: "false" },
      console: { enabled: false },
    });
    expect(plan).toMatchObject({ ready: true, notes: [] });
  });

  const image = (image) => ({ proxyConfig: { image } });
  const extraEnv = (...extraEnv) => ({ operatorConfig: { extraEnv } });
  test.for([
    [{ PROXY_IMAGE: "" }, image({ repository: "tailscale/tailscale", tag: "latest" })],
    [{ PROXY_IMAGE: "r.example:5000/ts:1.80" }, image({ repository: "r.example:5000/ts", tag: "1.80" })],
    [{ PROXY_IMAGE: `ts@${digest}` }, image({ repository: "ts", tag: undefined, digest })],
    [{ PROXY_IMAGE: `ts:v1@${digest}` }, image({ repository: "ts", tag: `v1@${digest}`, digest: undefined })],
    [{ PROXY_IMAGE: "r.example:5000/ts" }, extraEnv({ name: "PROXY_IMAGE", value: "r.example:5000/ts" })],
    [
      { K8S_PROXY_IMAGE: "r.example/k8s-proxy:v1" },
      { apiServerProxyConfig: { image: "r.example/k8s-proxy:v1" } },
    ],
    [{ PROXY_FIREWALL_MODE: "" }, { proxyConfig: { firewallMode: "" } }],
    [{ PROXY_TAGS: "tag:a,tag:b" }, { proxyConfig: { defaultTags: "tag:a,tag:b" } }],
    [{ PROXY_PRIORITY_CLASS_NAME: "high" }, { proxyConfig: { priorityClassName: "high" } }],
    [{ PROXY_DEFAULT_CLASS: "prod" }, { proxyConfig: { defaultProxyClass: "prod" } }],
    [{ OPERATOR_DEFAULT_LOAD_BALANCER: "true" }, { operatorConfig: { defaultLoadBalancer: true } }],
    [{ OPERATOR_DEFAULT_LOAD_BALANCER: "True" }, { operatorConfig: { defaultLoadBalancer: false } }],
    [{ OPERATOR_INGRESS_CLASS_NAME: "private" }, { ingressClass: { name: "private" } }],
    [{ OPERATOR_LOGIN_SERVER: "https://hs.example.com" }, { loginServer: "https://hs.example.com" }],
    [{ OPERATOR_LOGGING: "dev" }, { operatorConfig: { logging: "debug" } }],
    [{ HTTPS_PROXY: "http://squid:3128" }, extraEnv({ name: "HTTPS_PROXY", value: "http://squid:3128" })],
  ])("carry %j", ([env, values]) => {
    expect(planOf({ env })).toMatchObject({ ready: true, values });
  });

  const csi = { driver: "secrets-store.csi.k8s.io" };
  const token = { name: "oidc-jwt", projected: { sources: [{ serviceAccountToken: { audience: "ts/1" } }] } };
  const federated = { env: { CLIENT_ID: "k1" }, pod: { volumes: [token] } };
  const fromSecret = { name: "HTTPS_PROXY", valueFrom: { secretKeyRef: { name: "private", key: "url" } } };
  test.for([
    ["federation", federated, { oauth: { clientId: "k1", audience: "ts/1" } }],
    ["a credentials volume", { pod: { volumes: [{ name: "oauth", csi }] } }, { oauthSecretVolume: { csi } }],
    [
      "where it may run",
      { pod: { tolerations: [{ key: "infra" }] } },
      { operatorConfig: { tolerations: [{ key: "infra" }] } },
    ],
    [
      "its Pod's labels",
      { podLabels: { egress: "yes" } },
      { operatorConfig: { podLabels: { egress: "yes" } }, console: { podLabels: { egress: "yes" } } },
    ],
    ["a secret by reference", { moreEnv: [fromSecret] }, extraEnv(fromSecret)],
    [
      "the right to impersonate",
      { impersonators: [authProxy] },
      { apiServerProxyConfig: { allowImpersonation: "true" } },
    ],
    [
      "that only another install may impersonate",
      { impersonators: [account(authProxy.name, "elsewhere")] },
      { apiServerProxyConfig: { allowImpersonation: "false" } },
    ],
    ["a later version's CRDs", { tag: "v1.104.0" }, { installCRDs: false }],
    [
      "someone else's IngressClass",
      { release: { name: "other", namespace: "tailscale" } },
      { ingressClass: { enabled: false } },
    ],
  ])("respect %s", ([, variation, values]) => {
    const plan = planOf(variation);
    expect(plan).toMatchObject({ ready: true, values });
    expect(JSON.stringify(plan)).not.toContain("hunter2");
  });

  test.for([
    [
      "a console that is installed already",
      { running: { deployments: [{ metadata: { name: "taildeck-console" } }] } },
      /would remove it/,
    ],
    ["a password in a variable", { env: { HTTPS_PROXY: secretValue } }, /^HTTPS_PROXY may hold a secret/],
    ["one in a setting", { env: { OPERATOR_LOGIN_SERVER: secretValue } }, /^OPERATOR_LOGIN_SERVER may hold/],
    ["credentials from an injector", { env: { CLIENT_ID_FILE: "/vault/id" } }, /chart cannot repeat/],
    [
      "credentials from a sidecar",
      { pod: { volumes: [{ name: "oauth", emptyDir: {} }] } },
      /chart cannot repeat/,
    ],
    [
      "federation as another account",
      { ...federated, pod: { volumes: [token], serviceAccountName: "ts" } },
      /not ts\./,
    ],
  ])("leave %s to a person", ([, variation, decision]) => {
    const plan = planOf(variation);
    expect(plan).toMatchObject({ ready: false, decisions: [expect.stringMatching(decision)] });
    expect(JSON.stringify(plan)).not.toContain("hunter2");
  });

  test("mark an image and an ID that are not known", () => {
    const recovery = { source: "undecided", cause: "two fit", candidates: ["nA", "nB"] };
    expect(planOf({}, { image: imageValuesOf(undefined), recovery })).toMatchObject({
      ready: false,
      decisions: [expect.stringMatching(/^A person must choose .* nA or nB\./)],
      notes: [expect.stringContaining("--image")],
      values: {
        operatorConfig: { id: "<CHOOSE THE OPERATOR ID>", image: { repository: "<YOUR TAILDECK IMAGE>" } },
      },
    });
  });

  test("name a variable that is dropped, but not its value", () => {
    const text = asText(planOf({ env: { SSL_CERT_FILE: "/ca/root.pem" } }));
    expect(text).toContain("not carried over: SSL_CERT_FILE.");
    expect(text).not.toContain("root.pem");
  });
});

describe("what stands in the way", () => {
  const runningOf = (...pairs) => ({
    running: {
      services: pairs.flatMap(([service]) => service ?? []),
      statefulSets: pairs.map(([, set]) => set),
    },
  });

  test("is each Pod whose template would change, with the fields", () => {
    const plan = planOf(runningOf(exposed("same"), exposed("old", { firewallMode: "iptables" })));
    expect(plan).toMatchObject({
      ready: false,
      restarts: [
        { pod: "ts-old-0", cause: "changes spec.containers.tailscale.env.TS_DEBUG_FIREWALL_MODE.value" },
      ],
    });
  });

  test("is a proxy that its Service has left behind", () => {
    const [service, statefulSet] = exposed("moved");
    service.metadata.annotations["tailscale.com/proxy-group"] = "edge";
    const { running } = runningOf([service, statefulSet]);
    const status = { conditions: [{ type: "ProxyGroupAvailable", status: "True" }] };
    const proxyGroups = [{ metadata: { name: "edge" }, spec: { type: "ingress" }, status }];
    expect(planOf({ running: { ...running, proxyGroups } }).restarts).toEqual([
      { pod: "ts-moved-0", cause: expect.stringContaining("may be removed") },
    ]);
  });

  test.for([
    ["names a group that does not exist", { "tailscale.com/proxy-group": "egde" }],
    ["has an empty group annotation", { "tailscale.com/proxy-group": "" }],
    ["is paused", { "taildeck/paused": "true" }],
    ["is paused and no longer exposed", { "taildeck/paused": "true", "tailscale.com/expose": "false" }],
  ])("is not the outdated proxy of a Service that %s", ([, annotations]) => {
    const [service, statefulSet] = exposed("stuck", { proxyImage: "old:1" });
    Object.assign(service.metadata.annotations, annotations);
    expect(planOf(runningOf([service, statefulSet]))).toMatchObject({
      restarts: [],
      notes: [expect.stringMatching(/as they are.*: ts-stuck\.$/)],
    });
  });

  const monitored = {
    metadata: { name: "wanted", generation: 1 },
    spec: { metrics: { enable: true, serviceMonitor: { enable: true } } },
    status: { conditions: [{ type: "ProxyClassReady", status: "False", observedGeneration: 1 }] },
  };

  test.for([
    ["missing", []],
    ["invalid only in this cluster", [monitored]],
  ])("is not a proxy whose class is %s, and the steps do not wait for that one", ([, proxyClasses]) => {
    const [service, statefulSet] = exposed("stuck", { proxyImage: "old:1" });
    service.metadata.annotations["tailscale.com/proxy-class"] = "wanted";
    const { running } = runningOf([service, statefulSet], exposed("same"));
    const plan = planOf({ running: { ...running, proxyClasses } });
    expect(plan).toMatchObject({ ready: true, notes: [expect.stringMatching(/as they are.*: ts-stuck\.$/)] });
    expect(plan.steps.takeover.at(-1).script).toContain("tailscale.com/parent-resource notin (stuck)");
  });

  test.for([
    ["stable", []],
    ["v2", [{ pod: "nameserver-x", cause: "changes spec.containers.nameserver.image" }]],
  ])("is the nameserver, if its tag %s is not the one that runs", ([tag, restarts]) => {
    const config = (tag) => ({ metadata: { name: "dns" }, spec: { nameserver: { image: { tag } } } });
    const running = {
      dnsConfigs: [config(tag)],
      deployments: [nameserverDeployment(config("stable"), "tailscale")],
      nameserverPods: [{ metadata: { name: "nameserver-x" } }],
    };
    expect(planOf({ running }).restarts).toEqual(restarts);
  });

  test.for([
    ["APISERVER_PROXY of tailscale/operator", { APISERVER_PROXY: "noauth" }],
    ["AUTH_PROXY of tailscale/operator", { AUTH_PROXY: "true" }],
  ])("is %s, with the way off it", ([user, env]) => {
    const plan = planOf({ env });
    expect(plan).toMatchObject({ ready: false, lacking: [{ usedBy: [user] }] });
    expect(asText(plan)).toMatch(new RegExp(`\\(${user}\\).* create a ProxyGroup of type kube-apiserver`));
  });

  const recorder = (name, spec = {}) => ({
    metadata: { name, uid: name },
    spec: { enableUI: true, ...spec },
  });
  const setOf = (recorder) => {
    const { settings } = findings().install;
    return recorderStatefulSet({ recorder, settings, loginUrl: settings.loginUrl });
  };

  test("is a Recorder whose template would change, and the steps wait for the valid ones", () => {
    const recorders = [
      recorder("same"),
      recorder("edited", { storage: { s3: {} } }),
      recorder("bad", { enableUI: false }),
    ];
    const statefulSets = recorders.map(({ metadata }) => setOf(recorder(metadata.name)));
    const plan = planOf({ running: { recorders, statefulSets } });
    expect(plan.restarts).toEqual([{ pod: "edited-0", cause: expect.stringContaining("TSRECORDER_DST") }]);
    expect(commandsOf([plan.steps.takeover.at(-1)])).toEqual([
      expect.stringContaining("app.kubernetes.io/instance notin (bad)"),
      expect.stringMatching(/managed=true.*proxies\.txt -$/),
      expect.stringMatching(/name=recorder.*recorders\.txt -$/),
    ]);
  });

  test("is no policy, though the plan says what becomes of each namespace's admission", () => {
    const running = {
      proxyGroupPolicies: [{ metadata: { namespace: "shop", name: "groups" }, spec: {} }],
      admissionPolicies: ["shop", "left"].map((namespace) => admissionPolicy("egress", namespace, [], {})),
    };
    expect(planOf({ running })).toMatchObject({
      ready: true,
      notes: [expect.stringMatching(/rewrites .*: shop\. /), expect.stringMatching(/removes .*: left\.$/)],
    });
  });
});

describe("the steps", () => {
  const [check, stop, install] = [
    ["kubectl get", "kubectl get", "helm upgrade", "kubectl annotate"],
    ["kubectl get", "kubectl scale", "kubectl wait"],
    "helm upgrade",
  ];
  const [remove, start] = [
    ["helm uninstall", "kubectl wait"],
    ["kubectl scale", "kubectl rollout"],
  ];

  test("hide a Helm release before anything stops, and give it back before it runs again", () => {
    const plan = planOf();
    expect(verbsOf(plan.steps.takeover)).toEqual([...check, "kubectl label", install, ...stop]);
    expect(verbsOf(plan.steps.wayBack)).toEqual([...remove, "kubectl annotate", "kubectl label", ...start]);
    expect(asText(plan).match(/ uninstall [a-z]+\b/g)).toEqual([
      " uninstall ts",
      " uninstall it",
      " uninstall taildeck",
    ]);
    expect(asText(plan)).toContain("NEVER run helm uninstall ts,");
  });

  test("leave Helm's records out for a static manifest", () => {
    const plan = planOf({ release: undefined });
    expect(verbsOf(plan.steps.takeover)).toEqual([...check, install, ...stop]);
    expect(verbsOf(plan.steps.wayBack)).toEqual([...remove, ...start]);
    expect(asText(plan)).toContain("NEVER run kubectl delete -f");
  });

  test("suspend a GitOps tool before the first change, and resume it last", () => {
    const { takeover, wayBack } = planOf({ labels: { "helm.toolkit.fluxcd.io/name": "ts" } }).steps;
    expect([takeover[3].text, wayBack.at(-1).text]).toEqual([
      expect.stringMatching(/^Suspend Flux/),
      "Resume Flux.",
    ]);
  });

  test("take the right to impersonate from the operator's account, and give it back", () => {
    const all = [account("operator"), authProxy];
    const { takeover, wayBack } = planOf({ impersonators: all }).steps;
    const patchIn = (steps) => split(commandsOf(steps).find((line) => line.includes(" patch "))).at(-1);
    expect([takeover, wayBack].map(patchIn)).toEqual(
      [all.slice(1), all].map((subjects) => `--patch=${JSON.stringify({ subjects })}`),
    );
  });

  test.for([
    [[authProxy], true],
    [[authProxy, account("operator", "elsewhere")], false],
    [undefined, false],
  ])("with the impersonators %j, delete the old binding in the cleanup: %s", ([impersonators, deletes]) => {
    const { takeover, cleanup } = planOf({ impersonators }).steps;
    expect(cleanup[0].script.includes("clusterrolebinding/tailscale-auth-proxy")).toBe(deletes);
    expect(verbsOf(takeover)).not.toContain("kubectl patch");
  });

  test("refuse to install over the official release", () => {
    expect(() => planOf({}, { release: "ts" })).toThrow("Give Taildeck another with --release");
  });

  test("name the context in every command, and keep odd text in one word", () => {
    const [context, chart] = [`it's $(id); "prod"`, "/My Charts/`x`"];
    const { steps } = planOf({}, { context, chart });
    const commands = commandsOf(Object.values(steps).flat()).filter((line) => /^(kubectl|helm)/.test(line));
    expect(new Set(commands.map((line) => split(line)[1]))).toEqual(
      new Set([`--context=${context}`, `--kube-context=${context}`]),
    );
    expect(commands.filter((line) => split(line).includes(chart))).toHaveLength(2);
  });

  test("keep a value from ending the file that it is written to", () => {
    const { script } = planOf({ env: { PROXY_TAGS: "a\nVALUES\nrm x" } }).steps.takeover[1];
    const lines = script.split("\n");
    expect(lines.indexOf("VALUES")).toBe(lines.length - 1);
  });
});
