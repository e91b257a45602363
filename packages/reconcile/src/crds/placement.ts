import { z } from "zod";
import * as kubernetes from "./kubernetes.generated.ts";

export const affinity = kubernetes.affinity.describe(
  "Draws the Pods to, or keeps them from, certain nodes or other Pods.",
);
export const tolerations = z.array(kubernetes.toleration).describe("Node taints that the Pods put up with.");
