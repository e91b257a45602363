// The forms that an object of each kind with proxies can take. A kind that is missing here fails the test.

import type { ProxyKindName } from "@taildeck/reconcile/internal/kinds/table";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import { pickBy } from "es-toolkit";
import * as build from "../../support/builders.ts";

export const namespace = "shop";

export interface Choices {
  name: string;
  /** No other object has this number. */
  serial: number;
  replicas: number;
  proxyClass?: string;
  tailnet?: string;
  group?: string;
  hostname?: string;
}

export interface Form {
  /** The object comes last, after whatever it needs. */
  make(choices: Choices): KubeObject[];
  /** A patch that the API server accepts and the operator refuses. */
  invalid: object;
  /** The type of ProxyGroup that can serve it. Such an object has no Tailnet of its own. */
  groupType?: "ingress" | "egress";
}

const annotationsOf = ({ proxyClass, group, hostname }: Choices) =>
  pickBy({ [build.classKey]: proxyClass, [build.groupKey]: group, [build.hostnameKey]: hostname }, Boolean);

/** One Deployment is the backend of every Service. */
export const backends = build.workload(`${namespace}/web`);
const spec = { selector: { app: "web" } };

export const targetKey = "tailscale.com/tailnet-ip";
const badTags = { metadata: { annotations: { "tailscale.com/tags": "bad" } } };
const tooManyReplicas = { spec: { replicas: 101 } };

const groupOfType = (type: "ingress" | "egress" | "kube-apiserver", more = {}): Form => ({
  make: ({ name, replicas, proxyClass, tailnet }) => [
    build.proxyGroup(name, { type, replicas, proxyClass, tailnet, ...more }),
  ],
  invalid: tooManyReplicas,
});

export const forms: Record<ProxyKindName, Form[]> = {
  ProxyGroup: [
    groupOfType("ingress"),
    groupOfType("egress"),
    groupOfType("kube-apiserver", { kubeAPIServer: { mode: "noauth" } }),
  ],
  Service: [
    {
      groupType: "ingress",
      make: (choices) => [
        build.loadBalancer(`${namespace}/${choices.name}`, { annotations: annotationsOf(choices), spec }),
      ],
      invalid: badTags,
    },
    {
      groupType: "egress",
      make: (choices) => [
        build.egressService(`${namespace}/${choices.name}`, {
          ...annotationsOf({ ...choices, hostname: undefined }),
          [targetKey]: `100.64.0.${choices.serial}`,
        }),
      ],
      invalid: { metadata: { annotations: { "tailscale.com/tailnet-fqdn": "also.example.ts.net" } } },
    },
  ],
  Ingress: [
    {
      groupType: "ingress",
      make: ({ hostname: host, ...choices }) => [
        build.service(`${namespace}/${choices.name}`, { spec }),
        build.ingress(`${namespace}/${choices.name}`, { annotations: annotationsOf(choices), host }),
      ],
      invalid: badTags,
    },
  ],
  Connector: [
    {
      make: ({ name, replicas, proxyClass, tailnet }) => [
        build.connector(name, { exitNode: true, hostnamePrefix: name, replicas, proxyClass, tailnet }),
      ],
      invalid: tooManyReplicas,
    },
  ],
  Recorder: [
    {
      make: ({ name, tailnet }) => [build.recorder(name, { enableUI: true, tailnet })],
      invalid: { spec: { enableUI: false } },
    },
  ],
  PeerRelay: [
    {
      make: ({ name, replicas, proxyClass, tailnet }) => [
        build.peerRelay(name, { replicas, proxyClass, tailnet }),
      ],
      invalid: { spec: { service: { annotations: { "not a key": "" } } } },
    },
  ],
};
