import { compact } from "es-toolkit";
import { checkSpec, type Planner } from "../../cluster/planner.ts";
import type { Recorder } from "../../crds/recorder.ts";
import { stateSecretIn } from "../../proxy/layout.ts";
import type { CommonBlocker, DesiredProxies } from "../../proxy/plan.ts";
import { authSecret, recorderAccountName, recorderLayout } from "./children.ts";
import { recorderKind } from "./kind.ts";
import { recorderStatefulSet } from "./stateful-set.ts";
import { recorderViolation } from "./validate.ts";

export const recorderPlanner: Planner<Recorder, DesiredProxies | CommonBlocker> = {
  kind: recorderKind,

  plan(recorder, inputs) {
    const { view } = inputs;
    const { settings } = view;
    const account = view.sources.serviceAccounts?.get(view.keyOf(recorderAccountName(recorder)));
    const spec = checkSpec(recorderKind, recorder, inputs, compact([recorderViolation(recorder, account)]));
    if (spec.action === "blocked") return spec;
    const layout = recorderLayout(recorder, settings.namespace);
    const current = view.statefulSetIn(layout);
    return {
      ...spec,
      layout,
      statefulSet: recorderStatefulSet({ recorder, settings, loginUrl: spec.loginUrl, current }),
      stateSecret: (replica, recorded) => stateSecretIn(layout, replica, recorded),
      spareConfig: (ordinal) => authSecret(layout, ordinal),
    };
  },
};
