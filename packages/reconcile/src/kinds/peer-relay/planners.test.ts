import { describe, expect, test } from "vitest";
import { classWith, classWithPod, settings } from "../../class/testing/fixtures.ts";
import { planProxies } from "../../cluster/planner.ts";
import { viewOfSnapshot } from "../../cluster/view.ts";
import { intentOf } from "../../exposure/service-intent.ts";
import { updatedStatefulSet } from "../../proxy/stateful-set.ts";
import {
  balancerAddressesOf,
  overriddenAnnotationWarnings,
  relayEndpoints,
  relayService,
  updatedRelayService,
} from "./load-balancer.ts";
import { peerRelayPlanner } from "./plan.ts";
import { relayConfig } from "./secrets.ts";
import { relayStatefulSet } from "./stateful-set.ts";
import { relayBlocked, relayReadiness } from "./status.ts";

const relay = (spec = {}, name = "east") => ({ metadata: { name }, spec });
const plan = (proxyClass?) => relayStatefulSet({ relay: relay(), proxyClass, settings });
const aws = (...ids) => ({
  elasticIPs: ids.map((id) => ({ allocationID: `eipalloc-${id}`, subnetID: `subnet-${id}` })),
});
const endpoint = (replica, address) => ({ replica, address, port: 41641 });
const awsKey = (name) => `service.beta.kubernetes.io/aws-load-balancer-${name}`;

describe("a class", () => {
  test("changes nothing but through its statefulSet's Pod and main container", () => {
    const unrelated = classWith({
      metrics: { enable: true },
      useLetsEncryptStagingEnvironment: true,
      statefulSet: {
        pod: { tailscaleInitContainer: { image: "init:1" }, tailscaleContainer: { debug: { enable: true } } },
      },
    });
    expect(plan(unrelated)).toEqual(plan());
  });

  test("reaches the container tailscaled, and cannot change what selects the Pods", () => {
    const { template, selector } = plan(
      classWithPod({
        labels: { app: "relay", "tailscale.com/managed": "no" },
        tailscaleContainer: { image: "mine:1" },
      }),
    ).spec;
    expect(template.metadata.labels).toEqual({ ...selector.matchLabels, app: "relay" });
    expect(template.spec.containers).toMatchObject([{ name: "tailscaled", image: "mine:1" }]);
  });
});

test("a takeover keeps the Pod annotations of other tools, which the official operator leaves on a relay", () => {
  const official = plan();
  official.metadata.annotations = undefined;
  official.spec.template.metadata.annotations = { "reloader.example.com/hash": "1" };
  expect(updatedStatefulSet(official, plan()).restarts).toBe(false);
});

describe("a replica's Service", () => {
  const serviceOf = (spec = {}, ordinal = 0) => relayService(relay(spec), "tailscale", ordinal);
  const annotated = (annotations) => ({ service: { annotations } });

  test("has its own Elastic IP, and stays public with a warning", () => {
    const spec = {
      aws: aws("a", "b"),
      ...annotated({ [awsKey("scheme")]: "internal", [awsKey("attributes")]: "mine" }),
    };
    expect(serviceOf(spec, 1).metadata.annotations).toMatchObject({
      [awsKey("eip-allocations")]: "eipalloc-b",
      [awsKey("subnets")]: "subnet-b",
      [awsKey("scheme")]: "internet-facing",
      [awsKey("attributes")]: "mine",
    });
    expect(overriddenAnnotationWarnings(relay(spec))).toMatchObject([
      { message: expect.stringContaining(awsKey("scheme")) },
    ]);
  });

  test("loses what the spec loses, and keeps its node port and other tools' annotations", () => {
    const current = serviceOf({ aws: aws("a"), ...annotated({ mine: "1" }) });
    current.metadata.annotations.theirs = "2";
    current.spec.ports[0].nodePort = 30001;
    const next = updatedRelayService(current, serviceOf());
    expect(next.metadata.annotations).toEqual({ ...serviceOf().metadata.annotations, theirs: "2" });
    expect(next.spec).toEqual(current.spec);
    expect(updatedRelayService(next, serviceOf())).toBeUndefined();
  });

  test("is not one for the default load balancer", () => {
    const service = serviceOf();
    service.spec.clusterIP = "10.0.0.1";
    expect(intentOf(service, { defaultLoadBalancer: true })).toEqual({ mode: "unmanaged" });
  });

  test.for([
    [[{ hostname: "a.example" }, { ip: "203.0.113.7" }], undefined, { ips: ["203.0.113.7"], hostnames: [] }],
    [[{ hostname: "a.example" }], undefined, { ips: [], hostnames: ["a.example"] }],
    [[{ ip: "203.0.113.7" }], "2026-01-01T00:00:00Z", { ips: [], hostnames: [] }],
  ])("is reached through %j, deleted at %s", ([ingress, deletionTimestamp, front]) => {
    expect(
      balancerAddressesOf({ metadata: { deletionTimestamp }, status: { loadBalancer: { ingress } } }),
    ).toEqual(front);
  });
});

test("endpoints are sorted and unique, outlast a failed lookup, and go with their address or replica", () => {
  const known = {
    ...relay(),
    status: { endpoints: [0, 1, 2, 3].map((replica) => endpoint(replica, "192.0.2.1")) },
  };
  expect(relayEndpoints(known, [["203.0.113.9", "203.0.113.10", "203.0.113.9"], undefined, []])).toEqual([
    endpoint(0, "203.0.113.10"),
    endpoint(0, "203.0.113.9"),
    endpoint(1, "192.0.2.1"),
  ]);
});

describe("a replica's config", () => {
  const { loginUrl } = settings;
  const configOf = (replica, endpoints = []) =>
    JSON.parse(atob(relayConfig(relay(), { ordinal: 0, ...replica }, { loginUrl, endpoints })));

  test("lists only its own endpoints, IPv6 in brackets", () => {
    const endpoints = [endpoint(0, "2001:db8::1"), endpoint(1, "203.0.113.7")];
    expect(configOf({}, endpoints).RelayServerStaticEndpoints).toEqual(["[2001:db8::1]:41641"]);
  });

  test.for([
    ["is new", undefined, undefined, loginUrl],
    ["could not log in without one", "", {}, loginUrl],
    ["has logged in with one", "https://old.example.com", { deviceId: "n1" }, loginUrl],
    ["has logged in without one", "", { deviceId: "n1" }, undefined],
    ["has to log in again", "", { deviceId: "n1", wantsNewKey: true }, loginUrl],
  ])("names the server of a relay that %s", ([, current, state, expected]) => {
    const config = current === undefined ? undefined : { loginUrl: current };
    expect(configOf({ config, state }).ServerURL).toBe(expected);
  });
});

const planOf = (each) => planProxies(peerRelayPlanner, each, viewOfSnapshot({}, settings));

test.for([
  [relay({ replicas: 2, aws: aws("a") }), "AWSConfigInvalid", "has 1 entries but spec.replicas is 2"],
  [relay({ replicas: 2, aws: aws("a", "a") }), "AWSConfigInvalid", "lists eipalloc-a twice"],
  [relay({ replicas: 101 }), "PeerRelayInvalid", "the limit is 100"],
  [relay({}, "with.dot"), "PeerRelayInvalid", "no dot"],
  [relay({}, "a".repeat(43)), "PeerRelayInvalid", "at most 42 characters"],
  [
    relay({ service: { annotations: { "a b": "" } } }),
    "PeerRelayInvalid",
    "spec.service.annotations: Invalid value",
  ],
])("validation names the fault (%#)", ([invalid, reason, message]) => {
  expect(relayBlocked(planOf(invalid))).toMatchObject([
    { reason, message: expect.stringContaining(message) },
  ]);
});

test("a name at the limit is valid, and so are unused Elastic IPs", () => {
  expect(planOf(relay({ aws: aws("a", "a") }, "a".repeat(42))).action).toBe("apply");
});

test.for([
  [[0, 0], "True", "1 of 2 replicas have a public IP"],
  [[0, 1], "False", "0 of 2 pods are ready"],
  [[0, 1], "True", "PeerRelayReady"],
])("with endpoints for %j and Pods whose Ready is %s: %s", ([addressed, status, message]) => {
  const pod = { metadata: {}, status: { conditions: [{ type: "Ready", status }] } };
  const endpoints = addressed.map((replica) => endpoint(replica, "203.0.113.7"));
  expect(relayReadiness([{ pod }, { pod }], endpoints).message).toBe(message);
});
