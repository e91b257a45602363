import { isDeepStrictEqual } from "node:util";
import { diagnoseConnector } from "@taildeck/reconcile/health/connector";
import { underBrake } from "@taildeck/reconcile/health/paused";
import { dated } from "@taildeck/reconcile/health/since";
import { classNameOfConnector } from "@taildeck/reconcile/proxy/class-selection";
import { connectorParent, parentKey } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import type { Connector } from "@taildeck/reconcile/schemas/connector";
import { compact, union } from "es-toolkit";
import type { ConnectorRow } from "../shapes/connector.ts";
import { brakeOn } from "./brakes.ts";
import { classEvidenceOf } from "./groups.ts";
import type { ProxyEntry } from "./proxies.ts";
import { type Progress, progress, type Scene } from "./scene.ts";
import { shownTailnet } from "./tailnets.ts";

type Proxies = ReadonlyMap<string, ProxyEntry>;

interface ConnectorEntry {
  row: ConnectorRow;
  progress: Progress;
}

function rolesOf({ spec }: Connector): ConnectorRow["roles"] {
  return compact([
    spec.subnetRouter && "subnet-router",
    spec.exitNode && "exit-node",
    spec.appConnector && "app-connector",
  ] as const);
}

function connectorEntryOf(
  connector: Connector,
  before: ConnectorEntry | undefined,
  proxies: Proxies,
  scene: Scene,
): ConnectorEntry {
  const { indexes, tailnets, operator, clock, gap } = scene;
  const { name, uid = "", generation, creationTimestamp = "" } = connector.metadata;
  const [statefulSet] = indexes.statefulSetsOfParent(parentKey(connectorParent(connector)));
  const proxy = statefulSet && proxies.get(statefulSet.metadata.name)?.diagnosis;
  const tailnet = tailnets.evidence(shownTailnet(tailnetOf(connector)));
  const wanted = classEvidenceOf(classNameOfConnector(connector), scene);
  const told = proxy?.replicas.map(({ config }) => config?.advertiseRoutes);
  const stage = progress(
    before?.progress,
    [generation, told, tailnet.unusable, wanted.proxyClass?.metadata.resourceVersion],
    scene,
  );

  const poller = tailnets.poller(tailnet.name);
  const { verdict, serving, applied, replicas, routes, awaitsRoutes } = diagnoseConnector(
    {
      connector,
      tailnet,
      proxy,
      class: wanted,
      routes: poller ? poller.routes.reading : tailnet.devices?.gap && { gap: tailnet.devices.gap },
      changedAt: stage.changedAt,
    },
    clock,
  );
  if (awaitsRoutes) poller?.ask("routes");
  return {
    progress: stage,
    row: {
      name,
      uid,
      roles: rolesOf(connector),
      tailnet: tailnet.name,
      health: dated(
        gap ? { ...gap, status: "Unknown" } : underBrake(verdict, brakeOn("Connector", connector, scene)),
        before?.row.health,
        connector,
        clock.now,
      ),
      serving: gap ? null : serving,
      applied: gap ? null : applied,
      replicas,
      routes,
      proxy: statefulSet?.metadata.name ?? null,
      proxyClass: wanted.name ?? null,
      tags: connector.spec.tags ?? operator.settings?.proxyTags ?? [],
      createdAt: creationTimestamp,
    },
  };
}

/** The diagnosis of every Connector. They are few, so all are looked at together. */
export class Connectors {
  #entries = new Map<string, ConnectorEntry>();

  get rows(): ConnectorRow[] {
    return [...this.#entries.values()].map(({ row }) => row);
  }

  /** Returns the names of those of which something shown has changed. */
  update(proxies: Proxies, scene: Scene): string[] {
    const before = this.#entries;
    this.#entries = new Map(
      scene.caches.connectors.list().map((connector) => {
        const { name, uid } = connector.metadata;
        const past = before.get(name);
        return [name, connectorEntryOf(connector, past?.row.uid === uid ? past : undefined, proxies, scene)];
      }),
    );
    const routed = new Set(this.rows.filter(({ routes }) => routes.length > 0).map(({ tailnet }) => tailnet));
    for (const name of scene.tailnets.names) scene.tailnets.poller(name)?.followRoutes(routed.has(name));
    return union([...before.keys()], [...this.#entries.keys()]).filter(
      (name) => !isDeepStrictEqual(before.get(name)?.row, this.#entries.get(name)?.row),
    );
  }
}
