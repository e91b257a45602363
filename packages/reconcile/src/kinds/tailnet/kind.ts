import type { Kind } from "../../common/kind.ts";
import { ageColumn, pageUnder, statusColumn } from "../../common/kind.ts";
import { ConditionType } from "../../common/names.ts";
import type { Tailnet } from "../../crds/tailnet.ts";
import { tailnetSchema, tailnets } from "../../crds/tailnet.ts";

export const tailnetKind: Kind<Tailnet, "Tailnet", "tailnets"> = {
  name: "Tailnet",
  listName: "tailnets",
  resource: tailnets,
  isNamespaced: false,
  pageOf: pageUnder("/tailnets"),
  crd: {
    schema: tailnetSchema,
    shortNames: ["tn"],
    columns: [ageColumn, statusColumn(ConditionType.tailnetReady)],
  },
};
