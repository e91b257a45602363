import type { OperatorView } from "@taildeck/observer/views";

export function describeOperator({ flavor, version }: OperatorView): string {
  if (flavor === "none") return "No operator found";
  return `${flavor === "official" ? "Tailscale's operator" : "Taildeck"} ${version ?? ""}`.trim();
}
