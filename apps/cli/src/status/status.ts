import type { Fleet } from "@taildeck/api/fleet/fleet";
import { operatorViewOf } from "@taildeck/api/fleet/operator";
import { tailnetCalled } from "@taildeck/api/fleet/query";
import { countStatuses, groupRowOf, tailnetRowOf } from "@taildeck/api/fleet/summaries";
import { defaultTailnetName, type Notice } from "@taildeck/api/fleet/views";
import { noticesFor } from "@taildeck/api/fleet/visible";
import { severity } from "@taildeck/reconcile/health/health";
import { namespaces } from "@taildeck/reconcile/kubernetes/resources";
import { compact, sortBy, union } from "es-toolkit";
import { Cluster } from "../inspect/cluster.ts";
import type { Verdict } from "../inspect/command.ts";
import { oauthSecretName, waitAtMost, watchFleet } from "../inspect/fleet.ts";
import { asJson } from "../inspect/text.ts";
import type { StatusOptions } from "./command.ts";
import { asTable, exitCodeOf, type Item } from "./report.ts";

type Filter = Pick<StatusOptions, "namespace" | "tailnet">;

const passes =
  (filter: Filter) =>
  ({ namespace, tailnet }: Pick<Item, "namespace" | "tailnet">): boolean =>
    (!filter.namespace || filter.namespace === namespace) && (!filter.tailnet || filter.tailnet === tailnet);

function itemsOf(fleet: Fleet, filter: Filter): Item[] {
  const services = fleet.services();
  const items: Item[] = [
    ...services,
    ...fleet.groups().map((group) => ({ kind: "ProxyGroup", ...groupRowOf(group, services) })),
    ...fleet.deviceSets.rosters.flatMap(({ resource: { kind }, rows }) =>
      rows.map((row) => ({ kind, ...row })),
    ),
    ...fleet.policies.rows.map((row) => ({ kind: "ProxyGroupPolicy", ...row })),
    ...fleet.dns.rows.map((row) => ({ kind: "DNSConfig", ...row, replicas: row.nameserver?.replicas })),
    // One that merely cannot be read has a notice.
    ...fleet.tailnets.names
      .map((name) => ({ kind: "Tailnet", tailnet: name, ...tailnetRowOf(fleet, name, services) }))
      .filter(({ health }) => health.status === "Down"),
  ];
  return items.filter(passes(filter));
}

function hasAnswers(fleet: Fleet, filter: Filter): boolean {
  const answers = (name: string) => fleet.tailnets.notices(name).length === 0;
  // A graver cause may hide behind a Service's present one until its hosts have been read.
  const isAwaited = fleet
    .entries()
    .some(({ row, awaits, tailnets }) => awaits.length > 0 && passes(filter)(row) && tailnets.every(answers));
  return !isAwaited && itemsOf(fleet, filter).every(({ health }) => health.reason !== "AwaitingTailnet");
}

/** A misspelt filter matches nothing, which must not pass for all being well. */
async function checkedFilter({ kube }: Cluster, fleet: Fleet, options: Filter): Promise<Filter> {
  const names = union(fleet.tailnets.names, compact(itemsOf(fleet, {}).map(({ tailnet }) => tailnet)));
  const { namespace } = options;
  const tailnet = options.tailnet && tailnetCalled(options.tailnet, names);
  if (options.tailnet && !tailnet)
    throw new Error(`there is no tailnet "${options.tailnet}". There are: ${names.join(", ")}.`);
  // A user who may not read namespaces gets the benefit of the doubt.
  if (namespace && !(await kube.get(namespaces, { name: namespace }).catch(() => true)))
    throw new Error(`there is no namespace "${namespace}".`);
  return { namespace, tailnet };
}

function withOwnAdvice(notice: Notice): Notice {
  if (notice.reason !== "NoTailnetCredentials" || notice.tailnet !== defaultTailnetName) return notice;
  return {
    ...notice,
    message: `The Secret ${oauthSecretName} holds no OAuth client, so devices, Tailscale Services and their approval on the default tailnet were not seen.`,
    fix: "Set CLIENT_ID_FILE and CLIENT_SECRET_FILE to the files of an OAuth client.",
  };
}

export async function status(options: StatusOptions): Promise<Verdict> {
  await using cluster = new Cluster(options);
  const { settings } = await cluster.operator();
  const fleet = await watchFleet(cluster, settings.loginUrl);
  const filter = await checkedFilter(cluster, fleet, options);
  await waitAtMost(options.timeout, () => hasAnswers(fleet, filter));

  const items = sortBy(itemsOf(fleet, filter), [
    ({ health }) => severity(health.status),
    ({ namespace }) => namespace ?? "",
    "name",
    "kind",
  ]);
  const tailnets = filter.namespace
    ? items.map(({ tailnet }) => tailnet ?? null)
    : fleet.tailnets.names.filter((tailnet) => passes(filter)({ tailnet }));
  const report = {
    context: cluster.context,
    operator: operatorViewOf(fleet.operator()),
    counts: countStatuses(items),
    items,
    notices: noticesFor(fleet, tailnets).map(withOwnAdvice),
  };
  return {
    output: options.output === "json" ? asJson(report) : asTable(report),
    exitCode: exitCodeOf(report, options.failOn),
  };
}
