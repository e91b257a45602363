// The steps of a preview or a save whose cost grows with the YAML or the cluster. They take and give plain data.

import {
  type Draft,
  draftOf,
  proxyClassYaml,
  type Reading,
  readProxyClasses,
} from "@taildeck/reconcile/class/yaml";
import {
  type ObservedCluster,
  type Preview,
  previewClasses,
  usersOfClass,
} from "@taildeck/reconcile/preview";
import { omit, sumBy } from "es-toolkit";
import { unifiedDiff } from "../common/diff.ts";

/** A draft without its function, which cannot be sent to another thread. */
type PlainDraft = Omit<Draft, "locate">;

export const plainDraft = (draft: Draft): PlainDraft => omit(draft, ["locate"]);

/** A plan repeats a class for each proxy that uses it. This is room for a class of 16 kB on a thousand proxies. */
const maxPlanBytes = 16 * 2 ** 20;

function planBytesOf({ proxyClass }: PlainDraft, cluster: ObservedCluster): number {
  const { name } = proxyClass.metadata;
  const live = cluster.proxyClasses.find(({ metadata }) => metadata.name === name);
  const bytes = Math.max(JSON.stringify(proxyClass.spec).length, JSON.stringify(live?.spec ?? {}).length);
  return bytes * usersOfClass(name, cluster).length;
}

function plan(drafts: PlainDraft[], cluster: ObservedCluster): Preview {
  if (sumBy(drafts, (draft) => planBytesOf(draft, cluster)) <= maxPlanBytes)
    return previewClasses(drafts.map(draftOf), cluster);
  const message =
    "The size of a class times the number of proxies that use it is over 16 MiB, which is the limit. Send fewer classes at once, make the class smaller, or apply it with kubectl.";
  return { errors: [{ reason: "TooLarge", message }], warnings: [], affected: [], paused: [], trialPods: [] };
}

export const jobs = {
  read(yaml: string) {
    const { drafts, errors } = readProxyClasses(yaml);
    return { drafts: drafts.map(plainDraft), errors };
  },
  plan,
  yaml: proxyClassYaml,
  diffs: (changes: { name: string; before: string; after: string }[]) =>
    changes.map(({ name, before, after }) => unifiedDiff(name, before, after)),
};

export type Jobs = typeof jobs;

/** Runs a job, on whichever thread suits the program. */
export interface JobRunner {
  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
}

/** Runs each job on the calling thread. This suits the CLI, which has no other requests to answer. */
export const inlineRunner: JobRunner = {
  run: async (name, ...args) => Reflect.apply(jobs[name], undefined, args),
};

export async function readDrafts(worker: JobRunner, yaml: string): Promise<Reading> {
  const { drafts, errors } = await worker.run("read", yaml);
  return { drafts: drafts.map(draftOf), errors };
}
