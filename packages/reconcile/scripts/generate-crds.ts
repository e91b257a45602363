import { writeFileSync } from "node:fs";
import { crdFiles } from "../src/kinds/crd-files.ts";

for (const { name, text } of crdFiles()) {
  writeFileSync(new URL(`../../../deploy/chart/files/crds/${name}`, import.meta.url), text);
}
