// The entry point of the thread that ThreadRunner starts.
import { parentPort } from "node:worker_threads";
import { type Jobs, jobs } from "./jobs.ts";

// A job that throws ends the thread, and ThreadRunner gets the error.
parentPort?.on("message", ({ name, args }: { name: keyof Jobs; args: unknown[] }) =>
  parentPort?.postMessage(Reflect.apply(jobs[name], undefined, args)),
);
