// Computes the numbers that a review shows. Where the user's role hides objects, a number is marked as partial.

import type { Preview } from "@taildeck/api/shapes";
import { sumBy, uniqBy } from "es-toolkit";
import { referenceKey } from "../../kinds/routes.ts";

export interface Figure {
  label: string;
  value: string;
  disrupts: boolean;
}

/** The preview says that some Pod restarts, but not whether it belongs to a proxy that the user may not see. */
const mayHideRestarts = ({ hasHiddenAffected, restarts }: Preview) => hasHiddenAffected && restarts;

function figure(count: number, isPartial: boolean, one: string, many: string): Figure {
  if (isPartial) return { label: many, value: count > 0 ? `${count}+` : "Some", disrupts: true };
  return { label: count === 1 ? one : many, value: String(count), disrupts: count > 0 };
}

export function figuresOf(preview: Preview): Figure[] {
  const { affected, hasHiddenAffected, hasHiddenInterrupts } = preview;
  const pods = sumBy(affected, ({ restarts, replicas }) => (restarts ? replicas : 0));
  const interrupted = uniqBy(
    affected.flatMap(({ interrupts }) => interrupts),
    referenceKey,
  );
  return [
    { ...figure(affected.length, hasHiddenAffected, "Proxy changes", "Proxies change"), disrupts: false },
    figure(pods, mayHideRestarts(preview), "Pod restarts", "Pods restart"),
    figure(interrupted.length, hasHiddenInterrupts, "Service interrupted", "Services interrupted"),
  ];
}

export function confirmButtonLabel(verb: string, preview: Preview): string {
  if (mayHideRestarts(preview)) return `${verb} and restart proxies`;
  const count = preview.affected.filter(({ restarts }) => restarts).length;
  return count > 0 ? `${verb} and restart ${count} ${count === 1 ? "proxy" : "proxies"}` : verb;
}
