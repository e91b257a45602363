export { type Draft, draftOf } from "./draft.ts";
export { yamlLimits } from "./parse.ts";
export { type Reading, readProxyClasses } from "./read.ts";
export { cleanProxyClass, lastAppliedAnnotation, proxyClassJson, proxyClassYaml, toYaml } from "./write.ts";
