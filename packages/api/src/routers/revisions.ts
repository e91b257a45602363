import { objectName } from "@taildeck/observer/views";
import { proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { z } from "zod";
import { unifiedDiff } from "../common/diff.ts";
import { notFound } from "../common/errors.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { restorationOf, rollbackYamlOf } from "../history/restore.ts";
import { auditRefusal, saveClass } from "../proxy-classes/save.ts";
import type { CallerContext } from "../runtime/context.ts";
import {
  deletedClass,
  expectedVersion,
  planHash,
  revisionDetail,
  revisionSummary,
  saved,
} from "../shapes/proxy-class.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Revisions");
const path = "/proxy-classes/{name}/revisions";
const numbered = z.object({ name: objectName, number: z.int32().min(1) });

const values = z
  .record(z.string(), z.string().nullable())
  .optional()
  .describe("By the `path` of each of the revision's `missingValues`, its value, or null to leave it out.");
const keptValues = z.array(z.string()).describe("The credentials that kept their live value.");

const withIsoTime = <Row extends { at: Date }>({ at, ...row }: Row) => ({ ...row, at: at.toISOString() });

async function readRevision(
  { access, store, classEdits }: CallerContext,
  { name, number }: z.infer<typeof numbered>,
) {
  await access.require("get", proxyClasses, { name });
  const found = await store.revisions.find(name, number);
  if (!found) throw notFound(`ProxyClass "${name}" has no revision ${number}, or no longer has.`);
  const live = await classEdits.read(name);
  return { ...found, restoration: restorationOf(found.revision, live, classEdits.valueAges) };
}

export const revisionsRouter = router({
  list: route("GET", path, "A ProxyClass's revisions, newest first")
    .input(pageInput.extend({ name: objectName }))
    .output(pageOf(revisionSummary))
    .query(async ({ ctx, input: { name, ...range } }) => {
      await ctx.access.require("get", proxyClasses, { name });
      const page = await ctx.store.revisions.list(name, range);
      return { ...page, items: page.items.map(withIsoTime) };
    }),

  deleted: route(
    "GET",
    "/deleted-proxy-classes",
    "The ProxyClasses that only their revisions remain of, newest first",
  )
    .input(pageInput)
    .output(pageOf(deletedClass))
    .query(async ({ ctx: { access, observer, store }, input }) => {
      await access.require("list", proxyClasses);
      const gone = (await store.revisions.deletions())
        .filter(({ proxyClass }) => !observer.cluster.proxyClasses.get(proxyClass))
        .map(({ proxyClass, number, at }) => ({ name: proxyClass, revision: number, at: at.toISOString() }));
      return paginate(gone, { ...input, order: "desc" }, ({ at, name }) => [at, name]);
    }),

  get: route("GET", `${path}/{number}`, "A revision and what it changed")
    .input(numbered)
    .output(revisionDetail)
    .query(async ({ ctx, input }) => {
      const { revision, previous, restoration } = await readRevision(ctx, input);
      const previousYaml =
        previous && revision.action !== "create" && previous.action !== "delete" ? previous.yaml : "";
      const diff = unifiedDiff(input.name, previousYaml, revision.action === "delete" ? "" : revision.yaml);
      return {
        ...withIsoTime(revision),
        previousYaml,
        diff,
        restorableYaml: proxyClassYaml(restoration.proxyClass),
        missingValues: restoration.missing,
      };
    }),

  rollback: route("POST", `${path}/{number}/rollback`, "Save an earlier revision as a new one")
    .input(numbered.extend({ resourceVersion: expectedVersion, planHash, values }).strict())
    .output(saved.extend({ keptValues }))
    .mutation(async ({ ctx, input }) => {
      const { name, number, values, ...conditions } = input;
      const attempt = { action: "rollback", proxyClass: name } as const;
      const { restoration } = await auditRefusal(ctx, attempt, readRevision(ctx, input));
      const { yaml, keptValues } = rollbackYamlOf(restoration, values ?? {});
      return { ...(await saveClass(ctx, { name, yaml, ...conditions, restoredFrom: number })), keptValues };
    }),
});
