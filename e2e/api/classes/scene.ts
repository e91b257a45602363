import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";

export const cluster = await useCluster({
  operator: { PROXY_DEFAULT_CLASS: "subject", PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical" },
  users: { editor: [], nobody: [] },
});
export const api = await useApi(cluster);
