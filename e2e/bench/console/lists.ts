import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { range } from "es-toolkit";
import { binding } from "../../api/support/rbac.ts";
import type { Load, Outcome, Query } from "./clients.ts";
import type { Fleet } from "./fleet.ts";
import { groups, type Member, namespaceOf } from "./members.ts";

/** Each is a user of their own, so no two share an answer of RBAC. One in five may see only one namespace. */
export const users = range(20).map((number) => ({
  name: `user-${number}`,
  namespace: number % 5 === 4 ? namespaceOf(number) : undefined,
}));

export const bindings = users.map(({ name, namespace }) => binding("taildeck-viewer", name, namespace));

/** What the Services page, the sidebar, the search box and a group's page ask for. */
function queriesOf(members: Member[], namespace: string): Query[] {
  const page = (input: Partial<Query["input"]>, test = (_: Member) => true): Query => ({
    input: { limit: 50, ...input },
    matching: members.filter(test).length,
  });
  const search = (q: string, limit: number) => page({ q, limit }, ({ name }) => name.includes(q));
  return [
    page({}),
    page({ limit: 1 }),
    search("check", 50),
    page({ sort: "since", order: "desc" }),
    page({ namespace }, (member) => member.namespace === namespace),
    page({ offset: 50 * Math.floor(members.length / 100) }),
    page({ status: "Down" }),
    search("billing-00", 6),
    page({ sort: "namespace" }),
    page({ mode: "ingress-proxy", sort: "tailnet" }, ({ group }) => !group),
    page({ proxyGroup: groups[0] }, ({ group }) => group === groups[0]),
  ];
}

export async function signIn(url: string, token: string): Promise<string> {
  const response = await fetch(`${url}/api/v1/session`, {
    method: "POST",
    headers: { "content-type": "application/json", connection: "close" },
    body: JSON.stringify({ token }),
  });
  const cookie = response.headers.getSetCookie()[0]?.split(";")[0];
  if (!cookie) throw new Error(`cannot sign in: ${await response.text()}`);
  return cookie;
}

/** Signs `count` users in. The function returned has them all ask for that long. */
export async function listClients(
  { cluster, members }: Fleet,
  url: string,
  { count = users.length, pauseMs = 0 } = {},
) {
  const clients = await Promise.all(
    users.slice(0, count).map(async ({ name, namespace }, number) => {
      const visible = members.filter((member) => !namespace || member.namespace === namespace);
      const queries = queriesOf(visible, namespaceOf(number));
      // Each begins at another query.
      queries.push(...queries.splice(0, number % queries.length));
      return { cookie: await signIn(url, cluster.tokenOf(name)), queries };
    }),
  );
  return async (seconds: number): Promise<Outcome> => {
    const workerData: Load = { url, seconds, pauseMs, clients };
    const [outcome] = await once(
      new Worker(new URL("./clients.ts", import.meta.url), { workerData }),
      "message",
    );
    return outcome;
  };
}
