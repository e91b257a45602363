import { ConditionType } from "@taildeck/reconcile/common/names";
import { invalidService } from "@taildeck/reconcile/kinds/service/status";
import type { Mode } from "../modes.ts";

/** For a Service that asks for a proxy in a way that no mode can serve. It says why, and whatever is running stays. */
export const heldMode: Mode = {
  conditionTypes: [ConditionType.proxyReady],

  isInUse: () => false,
  tearDown: async () => true,
  failure: () => ({}),

  async prepare(pass, intent) {
    if (intent.mode === "held") pass.report({ conditions: [invalidService([intent.problem])] });
    return undefined;
  },
};
