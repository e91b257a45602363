import { proxyClassYaml } from "@taildeck/reconcile/proxy-class/yaml/write";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { TRPCError } from "@trpc/server";
import { parse } from "yaml";
import { z } from "zod";
import type { CallerContext } from "../context.ts";
import { pageInput, pageOf } from "../paging.ts";
import { unifiedDiff } from "../proxy-classes/diff.ts";
import { auditRefusal, saveClass } from "../proxy-classes/save.ts";
import { withSecretsFrom } from "../proxy-classes/secret-values.ts";
import { objectName } from "../shapes/common.ts";
import { basedOn, planHash, revisionDetail, revisionSummary, saved } from "../shapes/proxy-class.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Revisions"];
const path = "/proxy-classes/{name}/revisions";
const numbered = z.object({ name: objectName, number: z.int32().min(1) });

async function readRevision(
  { access, store, classEdits }: CallerContext,
  { name, number }: z.infer<typeof numbered>,
) {
  await access.require("get", proxyClasses, { name });
  const found = await store.revisions.find(name, number);
  if (!found) {
    throw new TRPCError({
      code: "NOT_FOUND",
      message: `ProxyClass "${name}" has no revision ${number}, or no longer has.`,
    });
  }
  const restorable = withSecretsFrom(await classEdits.read(name), parse(found.revision.yaml));
  return { ...found, restorableYaml: proxyClassYaml(restorable) };
}

export const revisionsRouter = router({
  list: procedure
    .meta({ openapi: { method: "GET", path, tags, summary: "A ProxyClass's revisions, newest first" } })
    .input(pageInput.extend({ name: objectName }))
    .output(pageOf(revisionSummary))
    .query(async ({ ctx, input: { name, ...range } }) => {
      await ctx.access.require("get", proxyClasses, { name });
      const page = await ctx.store.revisions.list(name, range);
      return {
        ...page,
        items: page.items.map((revision) => ({ ...revision, at: revision.at.toISOString() })),
      };
    }),

  get: procedure
    .meta({
      openapi: { method: "GET", path: `${path}/{number}`, tags, summary: "A revision and what it changed" },
    })
    .input(numbered)
    .output(revisionDetail)
    .query(async ({ ctx, input }) => {
      const { revision, previous, restorableYaml } = await readRevision(ctx, input);
      const previousYaml =
        previous && revision.action !== "create" && previous.action !== "delete" ? previous.yaml : "";
      const diff = unifiedDiff(input.name, previousYaml, revision.action === "delete" ? "" : revision.yaml);
      return { ...revision, at: revision.at.toISOString(), previousYaml, diff, restorableYaml };
    }),

  rollback: procedure
    .meta({
      openapi: {
        method: "POST",
        path: `${path}/{number}/rollback`,
        tags,
        summary: "Save an earlier revision as a new one",
      },
    })
    .input(numbered.extend({ resourceVersion: basedOn, planHash }).strict())
    .output(saved)
    .mutation(async ({ ctx, input }) => {
      const { name, number, ...conditions } = input;
      const attempt = { action: "rollback", proxyClass: name } as const;
      const { restorableYaml: yaml } = await auditRefusal(ctx, attempt, readRevision(ctx, input));
      return saveClass(ctx, { name, yaml, ...conditions, restoredFrom: number });
    }),
});
