import { CircleCheck, CirclePause, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Prose } from "./prose.tsx";

const looks = {
  error: { tone: "down", icon: CircleX },
  warning: { tone: "degraded", icon: TriangleAlert },
  info: { tone: "unknown", icon: Info },
  paused: { tone: "progressing", icon: CirclePause },
  success: { tone: "healthy", icon: CircleCheck },
} as const;

interface NoticeProps {
  kind: keyof typeof looks;
  title: ReactNode;
  /** This is the body as text, in which backticks mark code. */
  text?: string;
  /** Each piece of code in `text` gets a copy button. */
  copyable?: boolean;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ kind, title, text, copyable, action, children }: NoticeProps) {
  const body = text ? <Prose text={text} copyable={copyable} /> : children;
  const { tone, icon: Icon } = looks[kind];
  return (
    <div
      role={kind === "error" ? "alert" : "status"}
      data-tone={tone}
      className="flex flex-wrap items-start gap-x-2.5 gap-y-2 rounded-lg border border-tone-mark/35 bg-tone-tint px-3.5 py-2.5 text-sm"
    >
      <Icon className="mt-0.5 size-4 shrink-0 text-tone" />
      <div className="wrap-anywhere min-w-0 flex-1 basis-52">
        <p className="font-medium">{title}</p>
        {body && <div className="mt-0.5 text-soft">{body}</div>}
      </div>
      {action && <div className="flex flex-wrap gap-2 self-center">{action}</div>}
    </div>
  );
}
