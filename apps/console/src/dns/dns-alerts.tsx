import type { DnsConfigRow } from "@taildeck/observer/views";
import { listPageOf } from "@/kinds/routes.ts";
import { TextLink } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";

export function DnsAlerts({ configs }: { configs: DnsConfigRow[] }) {
  return configs.map(({ name, health: { status, message } }) => (
    <Notice
      key={name}
      kind={status === "Down" ? "error" : "warning"}
      title={`DNSConfig ${name}: ${status}`}
      action={<TextLink href={listPageOf("DNSConfig")}>Open DNS</TextLink>}
      text={message}
    />
  ));
}
