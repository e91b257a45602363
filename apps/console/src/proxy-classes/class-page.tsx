"use client";

import type { ProxyClassDetail } from "@taildeck/api/shapes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CopyPlus, Download, Pencil, Trash2 } from "lucide-react";
import { parseAsBoolean, parseAsStringLiteral, useQueryState } from "nuqs";
import { Tabs } from "radix-ui";
import { useState } from "react";
import { api, client } from "@/api/client.ts";
import { errorCodeOf } from "@/api/errors.ts";
import { FailureNotice, Loaded } from "@/api/loaded.tsx";
import { BrakeNotice, BrakesCard, HaltNotice } from "@/brakes/brakes.tsx";
import { YamlView } from "@/code/yaml-view.tsx";
import { Verdict } from "@/health/verdict.tsx";
import { ReferenceLink } from "@/kinds/links.tsx";
import { routes } from "@/kinds/routes.ts";
import { sectionOf } from "@/kinds/sections.ts";
import { useObjectName } from "@/objects/use-object-name.ts";
import { useSession } from "@/session/session.tsx";
import { Button, LinkButton } from "@/ui/button.tsx";
import { CopyButton } from "@/ui/copy.tsx";
import { Note } from "@/ui/empty.tsx";
import { Card, Page, Tag, TextLink } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { plural } from "@/ui/prose.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { downloadYaml } from "./draft/download.ts";
import { whyForbidden } from "./review/permission.ts";
import { Revisions } from "./revisions.tsx";
import { ClassStatusBadge, ClassUsers, isInUse } from "./users.tsx";

const tabParser = parseAsStringLiteral(["overview", "revisions"]).withDefault("overview");
const tabStyle =
  "-mb-px border-transparent border-b-2 pb-2 font-medium text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink";

export function ClassPage() {
  const { name } = useObjectName();
  const query = useQuery(api.proxyClasses.get.queryOptions({ name }));
  const cannotCreate = whyForbidden(useSession().can.createProxyClasses, "create");
  const [tab, setTab] = useQueryState("tab", tabParser);
  const [saved, setSaved] = useQueryState("saved", parseAsBoolean);
  const [deleting, setDeleting] = useState(false);
  const exporting = useMutation({
    mutationFn: () => client.proxyClasses.export.query({ name }),
    onSuccess: ({ filename, yaml }) => downloadYaml(filename, yaml),
  });
  const gone = errorCodeOf(query.error) === "NOT_FOUND";
  const live = gone ? undefined : query.data;

  const actions = live && (
    <>
      <Button disabledReason={whyForbidden(live.can.delete, "delete")} onClick={() => setDeleting(true)}>
        <Trash2 />
        Delete
      </Button>
      <LinkButton href={routes.newProxyClass({ from: name })} disabledReason={cannotCreate}>
        <CopyPlus />
        Duplicate
      </LinkButton>
      <Button onClick={() => exporting.mutate()}>
        <Download />
        Export
      </Button>
      <LinkButton
        href={routes.editProxyClass(name)}
        variant="primary"
        disabledReason={whyForbidden(live.can.update, "update")}
      >
        <Pencil />
        Edit
      </LinkButton>
    </>
  );
  const badges = live && (
    <>
      <ClassStatusBadge {...live} />
      {live.isDefault && <Tag>The operator's default</Tag>}
    </>
  );

  return (
    <Page title={name} parent={sectionOf("ProxyClass")} badge={badges} actions={actions}>
      {saved && live && (
        <Notice
          kind="success"
          title="Saved"
          action={
            <>
              {isInUse(live) && (
                <LinkButton size="small" href={routes.proxies({ proxyClass: name })}>
                  Watch its proxies
                </LinkButton>
              )}
              <Button size="small" onClick={() => setSaved(null)}>
                Dismiss
              </Button>
            </>
          }
        />
      )}
      <FailureNotice title="Not exported" error={exporting.error} />
      <BrakeNotice kind="ProxyClass" name={name} />
      <HaltNotice proxyClass={name} />
      {live && <Cautions {...live} />}
      {gone && (
        <Notice kind="info" title="This class does not exist now">
          If it was deleted, rolling back to one of its revisions creates it again.
        </Notice>
      )}
      <Tabs.Root value={tab} onValueChange={(value) => setTab(tabParser.parse(value))}>
        <Tabs.List aria-label="Sections" className="mb-5 flex gap-6 border-b">
          <Tabs.Trigger value="overview" className={tabStyle}>
            Overview
          </Tabs.Trigger>
          <Tabs.Trigger value="revisions" className={tabStyle}>
            Revisions
          </Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="overview" className="space-y-5">
          <Loaded query={query} what="this ProxyClass">
            {(proxyClass) => <Summary proxyClass={proxyClass} />}
          </Loaded>
        </Tabs.Content>
        <Tabs.Content value="revisions" className="space-y-5">
          <Revisions name={name} refusal={live ? whyForbidden(live.can.update, "update") : cannotCreate} />
        </Tabs.Content>
      </Tabs.Root>
      {deleting && live && (
        <DeleteDialog
          proxyClass={live}
          onExport={() => exporting.mutate()}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}

function Cautions({ name, ready, message, gitOps, proxies }: ProxyClassDetail) {
  const broken = proxies.filter(({ health }) => health.status === "Down" || health.status === "Degraded");
  const [worst] = broken;
  return (
    <>
      {worst && (
        <Verdict health={worst.health}>
          <p className="mt-1.5 text-sm">
            This is the proxy of <ReferenceLink reference={worst.parent} />.{" "}
            <TextLink href={routes.proxies({ proxyClass: name })}>
              {broken.length} of {plural(proxies.length, "proxy", "proxies")} with this class{" "}
              {broken.length === 1 ? "needs" : "need"} attention
            </TextLink>
          </p>
        </Verdict>
      )}
      {ready === false && (
        <Notice kind="error" title="The operator refuses this class, so its proxies stay as they were">
          {message}
        </Notice>
      )}
      {gitOps && (
        <Notice kind="info" title={`${gitOps} manages this class, and would undo an edit made here`}>
          Draft and preview here, then download the YAML and commit it.
        </Notice>
      )}
    </>
  );
}

function Summary({ proxyClass }: { proxyClass: ProxyClassDetail }) {
  const { name, yaml } = proxyClass;
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <Card title="YAML" actions={<CopyButton text={yaml} label="Copy the YAML" />}>
        <YamlView label={`YAML of ${name}`} yaml={yaml} />
      </Card>
      <div className="min-w-0 space-y-5">
        <BrakesCard proxyClass={name} />
        <Card title="Used by">
          {isInUse(proxyClass) ? (
            <ClassUsers {...proxyClass} />
          ) : (
            <Note
              text={`Nothing yet. Label a Service \`tailscale.com/proxy-class: ${name}\`, or set a ProxyGroup's \`spec.proxyClass\`.`}
            />
          )}
        </Card>
      </div>
    </div>
  );
}
