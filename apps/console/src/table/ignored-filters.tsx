import { useSearchParams } from "next/navigation";
import { Notice } from "@/ui/notice.tsx";

type Parsers = Record<string, { parse(value: string): unknown }>;

/** A mistyped link shows more rows than its author meant, so the page says which part of it had no effect. */
export function IgnoredFilters({ parsers }: { parsers: Parsers }) {
  const isUnderstood = ([key, value]: [string, string]) =>
    key === "page" || value === "" || (Object.hasOwn(parsers, key) && parsers[key]?.parse(value) !== null);
  const ignored = [...useSearchParams()].filter((entry) => !isUnderstood(entry));
  if (ignored.length === 0) return null;
  return (
    <Notice kind="warning" title="Part of this link has no effect">
      This page has no filter{" "}
      <code>
        {ignored
          .map((entry) => entry.join("="))
          .join(", ")
          .slice(0, 200)}
      </code>
      .
    </Notice>
  );
}
