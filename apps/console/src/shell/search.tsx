import type { SearchResult } from "@taildeck/api/shapes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { type LucideIcon, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { api } from "@/api/client.ts";
import { describeError } from "@/api/errors.ts";
import { describeReason } from "@/health/reason.ts";
import { StatusLabel } from "@/health/status.tsx";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { pageOf, qualifiedName, routes } from "@/kinds/routes.ts";
import { sections } from "@/kinds/sections.ts";
import { isServiceKind, kindTable } from "@/kinds/table.ts";
import { cn } from "@/ui/cn.ts";
import { floatingPanel, Modal, ModalTitle } from "@/ui/dialog.tsx";
import { Kbd, Tag } from "@/ui/layout.tsx";

interface Option {
  heading: string;
  label: string;
  href: string;
  icon: LucideIcon;
  aside?: ReactNode;
}

function optionOf(result: SearchResult): Option {
  const { kind, health } = result;
  return {
    heading: kindTable[kind].plural,
    label: qualifiedName(result),
    href: pageOf(kind, result),
    icon: kindTable[kind].icon,
    aside: (
      <>
        {isServiceKind(kind) && kind !== "Service" && <Tag>{kind}</Tag>}
        {health && health.status !== "Healthy" && (
          <span className="text-muted text-xs max-sm:hidden">{describeReason(health.reason)}</span>
        )}
        {health && <StatusLabel status={health.status} />}
      </>
    ),
  };
}

/** Lists the options with the best match first, because Enter opens the first. */
function optionsFor(text: string, results: SearchResult[]): Option[] {
  const found = results.map(optionOf);
  const titled = sections
    .filter(({ label }) => label.toLowerCase().includes(text.toLowerCase()))
    .map(({ label, path, icon }) => ({ heading: "Pages", label, href: path, icon }));
  const isPageMeant = !results[0]?.isExact && titled[0]?.label.toLowerCase() === text.toLowerCase();
  const more = {
    heading: "More",
    label: `All Services that match “${text}”`,
    href: routes.services({ q: text }),
    icon: Search,
  };
  return [...(isPageMeant ? [...titled, ...found] : [...found, ...titled]), ...(text ? [more] : [])];
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const router = useRouter();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState("");
  const [isEnterPending, setEnterPending] = useState(false);
  const q = text.trim();
  const query = useQuery(api.search.find.queryOptions({ q }, { placeholderData: keepPreviousData }));
  const isAwaitingAnswer = query.isPending || query.isPlaceholderData;
  const options = optionsFor(q, query.data?.results ?? []);
  const groups = [...Map.groupBy(options, ({ heading }) => heading)];
  // Results arrive after the keystroke, so the choice goes back to the top whenever the best one changes.
  const [best, setBest] = useState(options[0]?.href);
  if (best !== options[0]?.href) {
    setBest(options[0]?.href);
    setChosen(options[0]?.href ?? "");
  }

  function open(href: string): void {
    router.push(href);
    onClose();
  }

  /** The options on screen may still be those of an earlier text, so Enter waits for the answer to this one. */
  function deferEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || !q || !isAwaitingAnswer) return;
    event.preventDefault();
    setEnterPending(true);
  }

  useEffect(() => {
    if (!isEnterPending || isAwaitingAnswer) return;
    setEnterPending(false);
    if (best && !query.isError) open(best);
  });

  return (
    <Modal onClose={onClose} className={cn(floatingPanel, "top-[12vh] max-w-xl")}>
      <ModalTitle className="sr-only">Search</ModalTitle>
      <Command
        label="Search"
        shouldFilter={false}
        value={chosen}
        onValueChange={setChosen}
        onKeyDown={deferEnter}
        loop
      >
        <div className="flex items-center gap-3 border-b px-4">
          <Search className="size-4 text-muted" />
          <Command.Input
            value={text}
            onValueChange={(value) => {
              setText(value);
              setEnterPending(false);
            }}
            maxLength={2048}
            placeholder="Name, address or URL"
            className="h-12 min-w-0 flex-1 outline-none"
          />
          <Kbd>Esc</Kbd>
        </div>
        <Command.List className="max-h-[60vh] overflow-y-auto p-2">
          {groups.map(([heading, members]) => (
            <Command.Group
              key={heading}
              heading={<p className="px-2 pt-2 pb-1 font-medium text-muted text-xs">{heading}</p>}
            >
              {members.map(({ label, href, icon: Icon, aside }) => (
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
        {query.isError && (
          <p role="alert" className="border-t px-4 py-2.5 text-down text-sm">
            {describeError(query.error)}
          </p>
        )}
        <HiddenNote hidden={query.data?.hidden} isFooter />
      </Command>
    </Modal>
  );
}
