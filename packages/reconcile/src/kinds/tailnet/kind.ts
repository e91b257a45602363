import { ageColumn, type Kind, pageUnder, statusColumn } from "../../common/kind.ts";
import { ConditionType } from "../../common/names.ts";
import { type Tailnet, tailnetSchema, tailnets } from "../../crds/tailnet.ts";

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
