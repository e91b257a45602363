import type { CertificateView } from "@taildeck/reconcile/browser";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts } from "@/ui/layout.tsx";
import { formatMoment } from "@/ui/time.tsx";

const states: Record<CertificateView["state"], string> = {
  absent: "Not issued yet",
  valid: "Valid",
  expiring: "Expires soon",
  expired: "Expired",
  invalid: "Unreadable, or for another name",
};

export function CertificateCard({ domain, state, issuer, notAfter }: CertificateView) {
  return (
    <Card title="Certificate">
      <Facts
        facts={{
          State: states[state],
          "Valid until": notAfter && <time dateTime={notAfter}>{formatMoment(notAfter)}</time>,
          Name: <Copyable text={domain} />,
          Issuer: issuer,
        }}
      />
    </Card>
  );
}
