import { styleText } from "node:util";
import type { Trial } from "./api.ts";

/** Tells the person who started the trial what it cannot see, and how to get in. */
export function welcome(trial: Trial): void {
  for (const { message, fix } of trial.notices()) console.log(`\n${message}\n${styleText("dim", fix)}`);
  console.log(
    `\n${styleText("bold", "Taildeck is ready.")} In the context ${trial.kubeContext}, it acts as ${trial.username}. Ctrl-C stops it.`,
  );
  trial.offerLinks((link) => console.log(`This link signs you in once:\n\n  ${styleText("cyan", link)}\n`));
}
