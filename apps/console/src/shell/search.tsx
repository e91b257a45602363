import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { type LucideIcon, Search, Waypoints } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/api/client.ts";
import { describeReason } from "@/health/reason.ts";
import { StatusLabel } from "@/health/status.tsx";
import { type Kind, pages, qualifiedName, type Reference, routes } from "@/routes.ts";
import { useSession } from "@/session/session.tsx";
import { cn } from "@/ui/cn.ts";
import { floatingPanel, Modal, ModalTitle } from "@/ui/dialog.tsx";
import { Kbd } from "@/ui/layout.tsx";
import { type Section, sections } from "./sections.ts";

const perGroup = 6;

interface Result {
  label: string;
  href: string;
  icon: LucideIcon;
  aside?: ReactNode;
}

function useResults(text: string): Record<string, Result[]> {
  const { can } = useSession();
  const services = useQuery(
    api.services.list.queryOptions({ q: text, limit: perGroup }, { placeholderData: keepPreviousData }),
  );
  const all = { limit: 1000 };
  const groups = useQuery(api.proxyGroups.list.queryOptions(all, { enabled: can.listProxyGroups }));
  const connectors = useQuery(api.connectors.list.queryOptions(all, { enabled: can.listConnectors }));
  const relays = useQuery(api.peerRelays.list.queryOptions(all, { enabled: can.listPeerRelays }));
  const recorders = useQuery(api.recorders.list.queryOptions(all, { enabled: can.listRecorders }));
  const classes = useQuery(api.proxyClasses.list.queryOptions(all, { enabled: can.listProxyClasses }));
  const policies = useQuery(api.proxyGroupPolicies.list.queryOptions(all));
  const tailnets = useQuery(api.tailnets.list.queryOptions({}));

  const matching = (results: Result[]) =>
    results.filter(({ label }) => label.toLowerCase().includes(text.toLowerCase()));
  const named = (kind: Kind, { icon }: Section, page?: { items: Omit<Reference, "kind">[] }) => {
    const items = text && page ? page.items : [];
    const results = items.map((item) => ({
      label: qualifiedName(item),
      href: pages[kind]({ ...item, kind }),
      icon,
    }));
    return matching(results).slice(0, perGroup);
  };

  return {
    Services: (services.data?.items ?? []).map((service) => ({
      label: qualifiedName(service),
      href: routes.service(service),
      icon: Waypoints,
      aside: (
        <>
          {service.health.status !== "Healthy" && (
            <span className="text-muted text-xs max-sm:hidden">{describeReason(service.health.reason)}</span>
          )}
          <StatusLabel status={service.health.status} />
        </>
      ),
    })),
    ProxyGroups: named("ProxyGroup", sections.proxyGroups, groups.data),
    Connectors: named("Connector", sections.connectors, connectors.data),
    PeerRelays: named("PeerRelay", sections.peerRelays, relays.data),
    Recorders: named("Recorder", sections.recorders, recorders.data),
    ProxyClasses: named("ProxyClass", sections.proxyClasses, classes.data),
    ProxyGroupPolicies: named("ProxyGroupPolicy", sections.policies, policies.data),
    Tailnets: named("Tailnet", sections.tailnets, tailnets.data),
    Pages: matching(Object.values(sections).map(({ label, path, icon }) => ({ label, href: path, icon }))),
    More: text
      ? [{ label: `All Services that match “${text}”`, href: routes.services({ q: text }), icon: Search }]
      : [],
  };
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const router = useRouter();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState("");
  const groups = Object.entries(useResults(text.trim())).filter(([, results]) => results.length > 0);
  const hrefs = groups.flatMap(([, results]) => results.map(({ href }) => href));
  // Results arrive after the keystroke, so the choice goes back to the top whenever the best one changes.
  const [best, setBest] = useState(hrefs[0]);
  if (best !== hrefs[0]) {
    setBest(hrefs[0]);
    setChosen(hrefs[0] ?? "");
  }

  function open(href: string): void {
    router.push(href);
    onClose();
  }

  return (
    <Modal onClose={onClose} className={cn(floatingPanel, "top-[12vh] max-w-xl")}>
      <ModalTitle className="sr-only">Search</ModalTitle>
      <Command label="Search" shouldFilter={false} value={chosen} onValueChange={setChosen} loop>
        <div className="flex items-center gap-3 border-b px-4">
          <Search className="size-4 text-muted" />
          <Command.Input
            value={text}
            onValueChange={setText}
            maxLength={200}
            placeholder="Name, hostname or address"
            className="h-12 min-w-0 flex-1 outline-none"
          />
          <Kbd>Esc</Kbd>
        </div>
        <Command.List className="max-h-[60vh] overflow-y-auto p-2">
          {groups.map(([heading, results]) => (
            <Command.Group
              key={heading}
              heading={<p className="px-2 pt-2 pb-1 font-medium text-muted text-xs">{heading}</p>}
            >
              {results.map(({ label, href, icon: Icon, aside }) => (
                <Command.Item
                  key={href}
                  value={href}
                  onSelect={() => open(href)}
                  className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2 text-sm aria-selected:bg-hover"
                >
                  <Icon className="size-4 shrink-0 text-muted" />
                  <span className="flex-1 truncate">{label}</span>
                  {aside}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
