import type { Preview, Problem } from "@taildeck/api/shapes/proxy-class";
import { describeReason } from "@/health/reason.ts";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";

/** An error or a warning about a draft. */
export interface Flag extends Problem {
  severity: "error" | "warning";
}

export function flagsOf({ errors, warnings }: Pick<Preview, "errors" | "warnings">): Flag[] {
  return [
    ...errors.map((problem): Flag => ({ ...problem, severity: "error" })),
    ...warnings.map((problem): Flag => ({ ...problem, severity: "warning" })),
  ];
}

export function FlagList({ flags, onReveal }: { flags: Flag[]; onReveal?: (flag: Flag) => void }) {
  return flags.map((flag) => (
    <Notice
      key={`${flag.line} ${flag.path} ${flag.message}`}
      kind={flag.severity}
      title={describeReason(flag.reason)}
    >
      <Prose text={flag.message} />
      {onReveal && flag.line && (
        <Button size="small" onClick={() => onReveal(flag)} className="mt-2 flex">
          Go to line {flag.line}
        </Button>
      )}
    </Notice>
  ));
}
