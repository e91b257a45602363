export { crdNames } from "./crd-files.ts";
export { plannerOf, type Snapshot } from "./planners.ts";
export { type KindName, type KindObjects, kindOfParent, kinds, proxyKinds } from "./table.ts";
