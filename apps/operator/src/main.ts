import { setFlagsFromString } from "node:v8";
import { messageOf } from "@taildeck/kube";

// On a large node V8 lets garbage pile up to several times the caches. These trade a little CPU for under half the memory.
setFlagsFromString("--semi-space-growth-factor=1");
setFlagsFromString("--heap-growing-percent=10");
// These are imported after the flags are set, or loading them would grow the heap for good.
const { readConfig } = await import("./config/config.ts");
const { runOperator } = await import("./operator.ts");

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());

try {
  await runOperator(readConfig(process.env), stopping.signal);
  process.exit(0);
} catch (error) {
  console.error(`The operator cannot run.\n${messageOf(error)}`);
  process.exit(1);
}
