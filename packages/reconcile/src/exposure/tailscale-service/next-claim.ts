import { isAdvertising } from "../../proxy/group/replicas.ts";
import type { Claim } from "./claims.ts";
import type { TailscaleServiceView } from "./view.ts";

/** The claim on `group`. After a move the old group goes on serving until the new one does, so no connection finds neither. */
export function claimOnGroup(claim: Claim, group: string, view: TailscaleServiceView): Claim {
  const { previousGroup, ...rest } = claim;
  const isServedBy = (name: string | undefined): boolean => {
    const found = name === undefined ? undefined : view.group(name);
    return found !== undefined && view.replicas(found).some((replica) => isAdvertising(replica, claim.name));
  };
  const fallback = [claim.group, previousGroup].find((name) => name !== group && isServedBy(name));
  return { ...rest, group, ...(fallback && !isServedBy(group) && { previousGroup: fallback }) };
}
