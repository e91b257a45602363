import { listedKind } from "@taildeck/observer/views";
import { z } from "zod";

export const hidden = z
  .array(listedKind)
  .describe("The kinds of which your role may hide some or all from this answer. Empty if it is complete.");
