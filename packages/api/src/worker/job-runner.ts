import { draftOf } from "@taildeck/reconcile/class/yaml/draft";
import type { Reading } from "@taildeck/reconcile/class/yaml/read";
import { type Jobs, jobs } from "./jobs.ts";

/** Runs the costly steps of a preview or a save. */
export interface JobRunner {
  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
}

/** Runs each step on the calling thread. This suits the CLI, which has no other requests to answer. */
export const inlineRunner: JobRunner = {
  run: async (name, ...args) => Reflect.apply(jobs[name], undefined, args),
};

export async function readDrafts(worker: JobRunner, yaml: string): Promise<Reading> {
  const { drafts, errors } = await worker.run("read", yaml);
  return { drafts: drafts.map(draftOf), errors };
}
