import { Search, X } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { Input, Select } from "@/ui/inputs.tsx";

interface FilterProps<Value extends string> {
  value: Value | null;
  onChange: (value: Value | null) => void;
  describe?: (value: Value) => string;
}

interface FilterSelectProps<Value extends string> extends FilterProps<Value> {
  label: string;
  /** The choice that filters nothing. */
  any: string;
  choices: readonly Value[];
}

export function FilterSelect<Value extends string>(props: FilterSelectProps<Value>) {
  const { label, any, value, choices, describe = String, onChange } = props;
  // A link may filter by something that no longer exists; it must still show, so that it can be cleared.
  const options = value && !choices.includes(value) ? [value, ...choices] : choices;
  return (
    <Select
      aria-label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange(options.find((option) => option === target.value) ?? null)}
      className="max-w-52"
    >
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {describe(option)}
        </option>
      ))}
    </Select>
  );
}

/** A filter that a link has set, and that has no control of its own. */
export function FilterChip<Value extends string>({ value, describe = String, onChange }: FilterProps<Value>) {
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
