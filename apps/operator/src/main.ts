import { messageOf } from "@taildeck/kube/errors";
import { readConfig } from "./config.ts";
import { runOperator } from "./operator.ts";

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());

try {
  await runOperator(readConfig(process.env), stopping.signal);
  process.exit(0);
} catch (error) {
  console.error(`The operator cannot run.\n${messageOf(error)}`);
  process.exit(1);
}
