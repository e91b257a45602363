import { parseKey } from "@taildeck/reconcile/kubernetes/objects";
import { pods } from "@taildeck/reconcile/kubernetes/resources";
import type { Pod } from "@taildeck/reconcile/kubernetes/types";
import type { Jail } from "@taildeck/sandbox/real/jail";
import { expect } from "vitest";
import { useApi } from "../../api/support/api.ts";
import { briskPolling, diagnose } from "../../api/support/health.ts";
import { eventually } from "../../support/eventually.ts";
import { useInteropCluster } from "../support/cluster.ts";
import { joinTailnet } from "../support/tailnet-host.ts";
import { type Echo, request } from "./request.ts";

/** A way to a Service: from where, and by which URL. */
export interface Path {
  service: string;
  from: Jail;
  url: string;
}

/** Real proxies, the API that diagnoses them, and a laptop on their tailnet. Await it at the top of a test file. */
export async function useScene() {
  const cluster = await useInteropCluster({ realProxies: true, operator: { OPERATOR_POLL_SECONDS: "1" } });
  const api = await useApi(cluster, {
    ...briskPolling,
    DATA_DIR: cluster.installation.sandbox.workspace.path("data"),
  });
  const { verdict } = diagnose(api);
  const laptop = await joinTailnet(cluster, "laptop");

  /** Waits until requests succeed and the API gives this verdict, then holds both to it. */
  async function works({ service, from, url }: Path, health = "Healthy/Healthy"): Promise<Echo> {
    await eventually(async () => expect(await request(from, url), url).toBeDefined(), { timeoutMs: 120_000 });
    await verdict(service, health, { serving: true });
    const echo = await request(from, url);
    if (!echo) throw new Error(`${url} does not answer, though ${service} is ${health}`);
    return echo;
  }

  async function fails({ service, from, url }: Path, health: string): Promise<void> {
    await eventually(async () => expect(await request(from, url), url).toBeUndefined());
    await verdict(service, health, { serving: false });
    expect(await request(from, url), `${url} answers, though ${service} is ${health}`).toBeUndefined();
  }

  const readyPod = (key: string) =>
    eventually(async () => {
      const { namespace, name } = parseKey(key);
      const [pod] = await cluster.list(pods, namespace, `app=${name}`);
      expect(pod?.status?.phase).toBe("Running");
      return `${namespace}/${(pod as Pod).metadata.name}`;
    });

  const addressOf = async (pod: string) => (await cluster.get(pods, pod)).status?.podIP;

  return { cluster, api, laptop, works, fails, readyPod, addressOf };
}
