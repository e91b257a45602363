import { ChevronsUpDown, type LucideIcon } from "lucide-react";
import { ToggleGroup } from "radix-ui";
import type { ComponentProps } from "react";
import { cn } from "./cn.ts";

const control =
  "h-8 w-full min-w-0 rounded-md border border-line-strong/70 bg-card px-2.5 text-sm shadow-card disabled:bg-sunken aria-invalid:border-down-mark";

export function Input({ className, ...props }: ComponentProps<"input">) {
  return <input autoComplete="off" spellCheck={false} className={cn(control, className)} {...props} />;
}

interface SelectProps extends ComponentProps<"select"> {
  icon?: LucideIcon;
  options: [value: string, label: string][];
}

export function Select({ className, icon: Icon, options, ...props }: SelectProps) {
  return (
    <span className={cn("relative inline-flex items-center", className)}>
      {Icon && <Icon className="pointer-events-none absolute left-2.5 size-4 text-muted" />}
      <select className={cn(control, "appearance-none truncate pr-8", Icon && "pl-8")} {...props}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronsUpDown className="pointer-events-none absolute right-2.5 size-3.5 text-muted" />
    </span>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
  iconsOnly?: boolean;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={props.label}
      value={props.value}
      onValueChange={(value: Value | "") => value && props.onChange(value)}
      className="inline-flex shrink-0 rounded-lg bg-hover p-0.5"
    >
      {props.options.map(({ value, label, icon: Icon }) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          className="inline-flex h-6.5 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted text-xs hover:text-ink aria-checked:bg-raised aria-checked:text-ink aria-checked:shadow-card"
        >
          {Icon && <Icon className="size-3.5" />}
          <span className={cn(props.iconsOnly && "sr-only")}>{label}</span>
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
