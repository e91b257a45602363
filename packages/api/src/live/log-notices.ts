import type { Observer } from "@taildeck/observer";
import type { Notice } from "@taildeck/observer/views";
import { differenceBy } from "es-toolkit";
import type { Logger } from "pino";

/** Logs the start and the end of each notice, so that the log has a record of what the console showed. */
export function logNotices(observer: Observer, log: Logger): void {
  const identity = ({ tailnet, reason }: Notice) => `${tailnet} ${reason}`;
  let before: Notice[] = [];
  observer.onChange(({ kind }) => {
    if (kind !== "Notice") return;
    const now = observer.notices();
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
