// With `node --import`, applies the mutant that CHAOS_MUTANT names as its file is loaded.
import { registerHooks } from "node:module";
import { mutants } from "./mutants.ts";

const mutant = mutants[process.env.CHAOS_MUTANT ?? ""];
if (!mutant) throw new Error(`CHAOS_MUTANT: must be one of ${Object.keys(mutants).join("; ")}`);
const { file, text, becomes } = mutant;

registerHooks({
  load(url, context, nextLoad) {
    const loaded = nextLoad(url, context);
    if (!url.endsWith(`/${file}`)) return loaded;
    const parts = String(loaded.source).split(text);
    if (parts.length !== 2)
      throw new Error(`${file} has "${text}" ${parts.length - 1} times; update mutants.ts`);
    return { ...loaded, source: parts.join(becomes) };
  },
});
