import { Search, X } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { Button } from "@/ui/button.tsx";
import { Input, Select } from "@/ui/inputs.tsx";
import { Notice } from "@/ui/notice.tsx";

interface FilterProps<Value extends string> {
  value: Value | null;
  onChange: (value: Value | null) => void;
}

interface FilterSelectProps<Value extends string> extends FilterProps<Value> {
  label: string;
  /** This labels the choice that turns the filter off. */
  any: string;
  /** These are the values, or each value with its label. */
  choices: Value[] | Record<Value, string>;
}

export function FilterSelect<Value extends string>(props: FilterSelectProps<Value>) {
  const { label, any, value, choices, onChange } = props;
  const labels = new Map<string, string>(
    Array.isArray(choices) ? choices.map((each) => [each, each]) : Object.entries<string>(choices),
  );
  // A link may filter by something that no longer exists; it must still show, so that it can be cleared.
  const stale: [string, string][] = value && !labels.has(value) ? [[value, value]] : [];
  return (
    <Select
      aria-label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange((target.value as Value) || null)}
      options={[["", any], ...stale, ...labels]}
      className="max-w-52"
    />
  );
}

/** Shows a filter that only a link can set, as a button that clears it. */
export function FilterChip<Value extends string>(
  props: FilterProps<Value> & { describe?: (value: Value) => string },
) {
  const { value, describe = String, onChange } = props;
  if (!value) return null;
  const label = describe(value);
  return (
    <Button
      aria-label={`Clear the filter ${label}`}
      onClick={() => onChange(null)}
      className="border-accent bg-accent-tint"
    >
      {label}
      <X />
    </Button>
  );
}

export function FilterSearch({ label, value, onChange }: FilterProps<string> & { label: string }) {
  return (
    <span className="relative inline-flex w-full items-center sm:w-64">
      <Search className="pointer-events-none absolute left-2.5 size-4 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value ?? ""}
        onChange={(event) => onChange(event.target.value || null)}
        className="pl-8"
      />
    </span>
  );
}

type Parsers = Record<string, { parse(value: string): unknown }>;

/** A mistyped link shows more rows than its author meant, so the page says which part of it had no effect. */
export function IgnoredFilters({ parsers }: { parsers: Parsers }) {
  const isUnderstood = ([key, value]: [string, string]) =>
    key === "page" || value === "" || (Object.hasOwn(parsers, key) && parsers[key]?.parse(value) !== null);
  const ignored = [...useSearchParams()].filter((entry) => !isUnderstood(entry));
  if (ignored.length === 0) return null;
  const text = ignored.map((entry) => entry.join("=")).join(", ");
  return (
    <Notice kind="warning" title="Part of this link has no effect">
      This page has no filter <code>{text.slice(0, 200)}</code>.
    </Notice>
  );
}
