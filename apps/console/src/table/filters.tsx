import { X } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { Select } from "@/ui/inputs.tsx";

interface FilterSelectProps<Value extends string> {
  label: string;
  /** The choice that filters nothing. */
  any: string;
  value: Value | null;
  choices: readonly Value[];
  describe?: (value: Value) => string;
  onChange: (value: Value | null) => void;
}

export function FilterSelect<Value extends string>({
  label,
  any,
  value,
  choices,
  describe = String,
  onChange,
}: FilterSelectProps<Value>) {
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
export function FilterChip({ label, onClear }: { label: string; onClear: () => void }) {
  return (
    <Button
      aria-label={`Clear the filter ${label}`}
      onClick={onClear}
      className="border-accent bg-accent-tint"
    >
      {label}
      <X />
    </Button>
  );
}
