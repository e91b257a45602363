import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Prose } from "./prose.tsx";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** This is the body as text, in which backticks mark code. */
  text?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, action, children }: EmptyProps) {
  const body = text ? <Prose text={text} /> : children;
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-xl border bg-sunken text-muted">
        <Icon className="size-5" />
      </span>
      <p className="font-semibold">{title}</p>
      {body && <div className="wrap-anywhere mt-1 max-w-lg text-muted text-sm">{body}</div>}
      {action && <div className="mt-4">{action}</div>}
    </div>
  );
}

/** Fills a card that has nothing to show. Backticks in the text mark code. */
export function Note({ text }: { text: string }) {
  return (
    <p className="p-4 text-muted text-sm">
      <Prose text={text} />
    </p>
  );
}
