import type { ApiServerView } from "@taildeck/observer/views";
import { Warnings } from "@/health/verdict.tsx";
import { CertificateCard } from "@/services/certificate-card.tsx";
import { TrafficPath } from "@/services/traffic-path.tsx";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { Card, Facts } from "@/ui/layout.tsx";

const modes: Record<ApiServerView["mode"], string> = {
  auth: "auth: callers act under their tailnet identity",
  noauth: "noauth: callers bring their own Kubernetes credentials",
};

/** A kube-apiserver group's page shows these cards in place of Services. */
export function ApiServerCards({ apiServer, cause }: { apiServer: ApiServerView; cause: string }) {
  const { mode, tailscaleService, url, addresses, path, certificate, warnings } = apiServer;
  return (
    <>
      <Warnings warnings={warnings} />
      {path.length > 0 && <TrafficPath path={path} cause={cause} />}
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <Card title="Kubernetes API">
          <Facts
            facts={{
              URL: url && <Copyable text={url} />,
              Connect: url && <Copyable text={`tailscale configure kubeconfig ${url}`} />,
              Mode: modes[mode],
              "Tailscale Service": <Copyable text={tailscaleService} />,
              Addresses: <CopyableList texts={addresses} />,
            }}
          />
        </Card>
        {certificate && <CertificateCard {...certificate} />}
      </div>
    </>
  );
}
