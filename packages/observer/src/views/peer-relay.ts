import { relayAddress } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { deviceSetRow } from "./device-set.ts";

export const peerRelayRow = deviceSetRow.extend({
  addresses: z.array(relayAddress).describe("One entry for each replica."),
  proxyClass: z.string().nullable(),
});
export type PeerRelayRow = z.infer<typeof peerRelayRow>;
