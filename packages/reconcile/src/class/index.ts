export { changedFields, fieldChanges } from "./changed-fields.ts";
export { type FreeText, freeTextIn, type ValuesByPath, withValues } from "./free-text.ts";
export { gitOpsManagerOf, withoutGitOpsMarks } from "./gitops.ts";
export { type Finding, formatFieldPath, type Problem, parseFieldPath, podPath } from "./problem.ts";
export { hiddenIn, looksSecret, namesCredential, secretsIn, withSecretsHidden } from "./secret-values.ts";
export { type ClusterFacts, describeViolations, validateProxyClass } from "./validate.ts";
export { customEnvWarnings } from "./warnings.ts";
