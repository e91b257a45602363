import { differenceBy } from "es-toolkit";
import type { Logger } from "pino";
import type { Fleet } from "./fleet.ts";
import type { Notice } from "./views.ts";

/** Logs the start and the end of each notice, so that the log tells what the pages told. */
export function logNotices(fleet: Fleet, log: Logger): void {
  const identity = ({ tailnet, reason }: Notice) => `${tailnet} ${reason}`;
  let before: Notice[] = [];
  fleet.onChange(({ kind }) => {
    if (kind !== "Notice") return;
    const now = fleet.notices();
    for (const { severity, reason, tailnet, message, fix } of differenceBy(now, before, identity))
      log[severity === "warning" ? "warn" : severity](
        { reason, tailnet, cause: message, fix },
        "a notice began",
      );
    for (const { reason, tailnet } of differenceBy(before, now, identity))
      log.info({ reason, tailnet }, "a notice ended");
    before = now;
  });
}
