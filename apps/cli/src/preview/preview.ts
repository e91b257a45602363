import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { Authorizer } from "@taildeck/api/access/authorizer";
import { inlinePlanner } from "@taildeck/api/planner/planner";
import { type PreviewContext, previewYaml } from "@taildeck/api/proxy-classes/preview";
import { messageOf } from "@taildeck/kube/errors";
import { yamlLimits } from "@taildeck/reconcile/class/yaml/parse";
import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { Cluster, workloadCaches } from "../inspect/cluster.ts";
import { ExitCode, type Verdict } from "../inspect/command.ts";
import { asJson } from "../inspect/text.ts";
import type { PreviewOptions } from "./command.ts";
import { withoutSecrets } from "./redact.ts";
import { asMarkdown, asText } from "./report.ts";

/** Stops just past the limit, which is enough for the parser to refuse it. */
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

async function contextOf(cluster: Cluster): Promise<PreviewContext> {
  const { kube, caches, namespace } = cluster;
  const operator = await cluster.operator();
  // These two tell whether a limited rollout has halted.
  const ofRollouts = operator.settings.maxRestarts ? (["pods", "secrets"] as const) : [];
  await cluster.read(workloadCaches, ["priorityClasses", "peerRelays", ...ofRollouts]);
  const authorizer = new Authorizer(kube, { asSelf: true });
  const self = { username: cluster.context, groups: [] };
  return {
    kube,
    kubeIsCaller: true,
    planner: inlinePlanner,
    observer: { cluster: caches, namespace, operator: () => operator, unreadable: undefined },
    classEdits: {
      read: (name) => kube.get(proxyClasses, { name }),
      // kubectl apply is as strict.
      isEditedSince: (live, resourceVersion) => live.metadata.resourceVersion !== resourceVersion,
      hasExisted: () => false,
    },
    // Whatever is in the caches, this user has listed.
    access: {
      can: (verb, resource, target) => authorizer.allows(self, { verb, resource, ...target }),
      require: async () => {},
      filter: async (items) => items,
    },
  };
}

export async function preview(options: PreviewOptions): Promise<Verdict> {
  const yaml = await readInput(options.filename);
  await using cluster = new Cluster(options);
  const result = withoutSecrets(await previewYaml(await contextOf(cluster), yaml));

  const file = options.filename === "-" ? "<stdin>" : options.filename;
  const output = { text: asText, markdown: asMarkdown, json: asJson }[options.output](result, file);
  if (!result.valid) return { output, exitCode: ExitCode.found };
  return { output, exitCode: result.restarts && options.failOnRestart ? ExitCode.restarts : ExitCode.fine };
}
