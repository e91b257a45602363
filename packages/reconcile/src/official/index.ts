export { isGenerated, officialGroupsOf } from "./admission.ts";
export { withOfficialCauses } from "./conditions.ts";
export { officialContainerOf, officialSettings, runningOfficialOf } from "./deployment.ts";
export { withoutOtherNamespaces } from "./events.ts";
