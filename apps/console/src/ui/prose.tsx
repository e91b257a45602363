import { Fragment } from "react";
import { CopyButton } from "./copy.tsx";

/** Renders text in which `backticks` mark code. No other markup is interpreted. */
export function Prose({ text, copyable }: { text: string; copyable?: boolean }) {
  return [...text.matchAll(/`([^`]+)`|[^`]+|`/g)].map(({ 0: whole, 1: code, index }) =>
    code ? (
      <Fragment key={index}>
        <code className="rounded bg-ink/6 box-decoration-clone px-1 py-px text-[0.9em] text-ink">{code}</code>
        {copyable && <CopyButton text={code} label={`Copy ${code}`} />}
      </Fragment>
    ) : (
      whole
    ),
  );
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;
}
