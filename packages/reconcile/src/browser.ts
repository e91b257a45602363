// This entry point has what the pages need. None of it may import anything of Node's, and a lint rule checks that.

export { type ValuesByPath, withValues } from "./class/free-text.ts";
export { type FieldPath, formatFieldPath, type Problem, parseFieldPath, podPath } from "./class/problem.ts";
export { classTemplates } from "./class/templates.ts";
export { parseDocuments, yamlLimits } from "./class/yaml/parse.ts";
export { readProxyClasses } from "./class/yaml/read.ts";
export { isNull, needsQuotes } from "./class/yaml/scalars.ts";
export * from "./class/yaml/write.ts";
export { pageUnder } from "./common/kind.ts";
export { Label } from "./common/names.ts";
export type { WriteBlock } from "./common/operator-state.ts";
export { labelMap, stringMap } from "./crds/fields.ts";
export { type FieldSchema, toFieldSchema } from "./crds/json-schema.ts";
export { type ProxyClass, proxyClassSchema } from "./crds/proxy-class.ts";
export * from "./health/health.ts";
export { type KindName, kinds, proxyKinds } from "./kinds/table.ts";
