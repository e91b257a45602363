import {
  countStatuses,
  groupRowOf,
  noticesFor,
  type Observer,
  operatorViewOf,
  tailnetCalled,
  tailnetRowOf,
} from "@taildeck/observer";
import { defaultTailnetName, type Notice } from "@taildeck/observer/views";
import { severity } from "@taildeck/reconcile/health";
import { namespaces } from "@taildeck/reconcile/kubernetes";
import { compact, sortBy, union } from "es-toolkit";
import { Cluster } from "../inspect/cluster.ts";
import type { CommandResult } from "../inspect/command.ts";
import { oauthSecretName, startObserver, waitAtMost } from "../inspect/observe.ts";
import { asJson } from "../inspect/text.ts";
import type { StatusOptions } from "./command.ts";
import { asTable, exitCodeOf, type Item } from "./report.ts";

type Filter = Pick<StatusOptions, "namespace" | "tailnet">;

const passes =
  (filter: Filter) =>
  ({ namespace, tailnet }: Pick<Item, "namespace" | "tailnet">): boolean =>
    (!filter.namespace || filter.namespace === namespace) && (!filter.tailnet || filter.tailnet === tailnet);

function itemsOf(observer: Observer, filter: Filter): Item[] {
  const services = observer.services();
  const items: Item[] = [
    ...services,
    ...observer.groups().map((group) => ({ kind: "ProxyGroup", ...groupRowOf(group, services) })),
    ...observer.deviceSets.flatMap(({ kind, rows }) => rows.map((row) => ({ kind: kind.name, ...row }))),
    ...observer.byKind.ProxyGroupPolicy.rows.map((row) => ({ kind: "ProxyGroupPolicy", ...row })),
    ...observer.byKind.DNSConfig.rows.map((row) => ({
      kind: "DNSConfig",
      ...row,
      replicas: row.nameserver?.replicas,
    })),
    // Only a Tailnet that is Down is listed. One that cannot be read gets a notice instead.
    ...observer.tailnets.names
      .map((name) => ({ kind: "Tailnet", tailnet: name, ...tailnetRowOf(observer, name, services) }))
      .filter(({ health }) => health.status === "Down"),
  ];
  return items.filter(passes(filter));
}

function hasAnswers(observer: Observer, filter: Filter): boolean {
  const answers = (name: string) => observer.tailnets.notices(name).length === 0;
  // Until a Service's hosts have been read from the tailnet, its health may still turn out worse.
  const isAwaited = observer
    .entries()
    .some(({ row, awaits, tailnets }) => awaits.length > 0 && passes(filter)(row) && tailnets.every(answers));
  return !isAwaited && itemsOf(observer, filter).every(({ health }) => health.reason !== "AwaitingTailnet");
}

/** Refuses a misspelt filter, because an empty report would look as if all were well. */
async function checkedFilter({ kube }: Cluster, observer: Observer, options: Filter): Promise<Filter> {
  const names = union(observer.tailnets.names, compact(itemsOf(observer, {}).map(({ tailnet }) => tailnet)));
  const { namespace } = options;
  const tailnet = options.tailnet && tailnetCalled(options.tailnet, names);
  if (options.tailnet && !tailnet)
    throw new Error(`there is no tailnet "${options.tailnet}". There are: ${names.join(", ")}.`);
  // If the user may not read namespaces, the namespace is assumed to exist.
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

export async function status(options: StatusOptions): Promise<CommandResult> {
  await using cluster = new Cluster(options);
  const { settings } = await cluster.operator();
  const observer = await startObserver(cluster, settings.loginUrl);
  const filter = await checkedFilter(cluster, observer, options);
  await waitAtMost(options.timeout, () => hasAnswers(observer, filter));

  const items = sortBy(itemsOf(observer, filter), [
    ({ health }) => severity(health.status),
    ({ namespace }) => namespace ?? "",
    "name",
    "kind",
  ]);
  const tailnets = filter.namespace
    ? items.map(({ tailnet }) => tailnet ?? null)
    : observer.tailnets.names.filter((tailnet) => passes(filter)({ tailnet }));
  const report = {
    context: cluster.context,
    operator: operatorViewOf(observer.operator()),
    counts: countStatuses(items),
    items,
    notices: noticesFor(observer, tailnets).map(withOwnAdvice),
  };
  return {
    output: options.output === "json" ? asJson(report) : asTable(report),
    exitCode: exitCodeOf(report, options.failOn),
  };
}
