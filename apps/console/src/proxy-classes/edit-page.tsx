"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { errorCodeOf } from "@/api/errors.ts";
import { Loaded, Skeleton } from "@/api/loaded.tsx";
import { routes } from "@/kinds/routes.ts";
import { useObjectName } from "@/objects/use-object-name.ts";
import { Page } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Editor } from "./editor/editor.tsx";
import { whyForbidden } from "./review/permission.ts";

export function EditClassPage() {
  const { name } = useObjectName();
  const query = useQuery(api.proxyClasses.get.queryOptions({ name }));
  // A draft starts from a fresh response, never a cached one, and stays open if a later request fails.
  const live = query.isFetchedAfterMount ? query.data : undefined;
  return (
    <Page title={`Edit ${name}`} parent={{ label: name, path: routes.proxyClass(name) }}>
      {live ? (
        <>
          {errorCodeOf(query.error) === "NOT_FOUND" && (
            <Notice kind="warning" title="This class has been deleted">
              Saving your draft creates it again.
            </Notice>
          )}
          {!live.can.update && (
            <Notice kind="info" title="You can draft and preview, but not save">
              {whyForbidden(false, "update")}
            </Notice>
          )}
          <Editor id={`edit ${name}`} yaml={live.yaml} live={live} />
        </>
      ) : (
        <Loaded query={query} what="this ProxyClass">
          {() => <Skeleton what="this ProxyClass" />}
        </Loaded>
      )}
    </Page>
  );
}
