import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./button.tsx";
import { None } from "./layout.tsx";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState(false);
  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={copied ? "Copied" : label}
      className="size-6 align-middle [&_svg]:size-3.5"
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    />
  );
}

/** Shows an address, name or command with a button that copies it. */
export function Copyable({ text }: { text: string }) {
  return (
    <span className="inline-flex max-w-full items-center gap-1 align-middle">
      <code className="truncate text-soft text-xs" title={text}>
        {text}
      </code>
      <CopyButton text={text} label={`Copy ${text}`} />
    </span>
  );
}

export function CopyableList({ texts }: { texts: string[] }) {
  if (texts.length === 0) return <None />;
  return texts.map((text) => (
    <div key={text}>
      <Copyable text={text} />
    </div>
  ));
}
