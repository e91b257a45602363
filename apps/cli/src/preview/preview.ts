import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { previewLocally } from "@taildeck/api/local-preview";
import { messageOf } from "@taildeck/kube";
import { yamlLimits } from "@taildeck/reconcile/class/yaml";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import { difference } from "es-toolkit";
import { Cluster } from "../inspect/cluster.ts";
import { type CommandResult, ExitCode } from "../inspect/command.ts";
import { asJson } from "../inspect/text.ts";
import type { PreviewOptions } from "./command.ts";
import { asMarkdown, asText } from "./report.ts";

/** The caches that a preview must read. They include no Secrets, so a pipeline needs no right to read those. */
const workloadCaches = [
  "services",
  "ingresses",
  "connectors",
  "proxyGroups",
  "proxyClasses",
  "tailnets",
  "statefulSets",
] as const;

/** Stops reading once past the size limit, which is enough for the parser to refuse it. */
async function* head(input: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let bytes = 0;
  for await (const chunk of input) {
    yield chunk;
    bytes += chunk.length;
    if (bytes > 2 * yamlLimits.bytes) return;
  }
}

function readInput(filename: string): Promise<string> {
  return text(head(filename === "-" ? process.stdin : createReadStream(filename))).catch((error) => {
    throw new Error(`cannot read ${filename}: ${messageOf(error)}`);
  });
}

export async function preview(options: PreviewOptions): Promise<CommandResult> {
  const yaml = await readInput(options.filename);
  await using cluster = new Cluster(options);
  const { kube, caches, namespace } = cluster;
  const operator = await cluster.operator();
  // Pods and Secrets tell whether a limited rollout has halted.
  const ofRollouts = operator.settings.maxRestarts ? (["pods", "secrets"] as const) : [];
  const ofClassUsers = proxyKinds.flatMap((kind) => (kind.classNameOf ? kind.listName : []));
  await cluster.read(workloadCaches, [
    "priorityClasses",
    ...difference(ofClassUsers, workloadCaches),
    ...ofRollouts,
  ]);
  const view = { cluster: caches, namespace, operator: () => operator, unreadable: undefined };
  const result = await previewLocally(kube, view, yaml);

  const file = options.filename === "-" ? "<stdin>" : options.filename;
  const output = { text: asText, markdown: asMarkdown, json: asJson }[options.output](result, file);
  if (!result.valid) return { output, exitCode: ExitCode.found };
  return { output, exitCode: result.restarts && options.failOnRestart ? ExitCode.restarts : ExitCode.fine };
}
